//! Lines up the items of two lists by their keys.

use std::hash::Hash;

/// An item of either list or of both.
pub(super) enum Pair<'a, T> {
    Removed(&'a T),
    Added(&'a T),
    Kept(&'a T, &'a T),
}

/// The removed items in their order, then the items of `next` in theirs. Keys are unique within a list.
pub(super) fn pairs<'a, T, K: Eq + Hash>(
    active: &'a [T],
    next: &'a [T],
    key: impl Fn(&'a T) -> K,
) -> impl Iterator<Item = Pair<'a, T>> {
    let mut unmatched: foldhash::HashMap<K, &T> = active.iter().map(|item| (key(item), item)).collect();
    let mut pair = |after| unmatched.remove(&key(after)).map_or(Pair::Added(after), |before| Pair::Kept(before, after));
    let in_next: Vec<_> = next.iter().map(&mut pair).collect();
    active.iter().filter(move |item| unmatched.contains_key(&key(item))).map(Pair::Removed).chain(in_next)
}

/// The names that only `active` has, and those that only `next` has.
pub(super) fn removed_and_added<'a, T: AsRef<str>>(active: &'a [T], next: &'a [T]) -> [Vec<&'a str>; 2] {
    let [mut removed, mut added] = [Vec::new(), Vec::new()];
    for pair in pairs(active, next, T::as_ref) {
        match pair {
            Pair::Removed(name) => removed.push(name.as_ref()),
            Pair::Added(name) => added.push(name.as_ref()),
            Pair::Kept(..) => {}
        }
    }
    [removed, added]
}

/// A set as one value, which its order does not change.
pub(super) fn as_set(names: &[String]) -> String {
    let mut names: Vec<&str> = names.iter().map(String::as_str).collect();
    names.sort_unstable();
    names.join(", ")
}
