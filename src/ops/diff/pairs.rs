//! Lines up the items of two lists by their keys.

/// An item of either list or of both.
pub(super) enum Pair<'a, T> {
    Removed(&'a T),
    Added(&'a T),
    Kept(&'a T, &'a T),
}

/// The removed items in their order, then the items of `next` in theirs. Keys are unique within a list.
pub(super) fn pairs<'a, T>(
    active: &'a [T],
    next: &'a [T],
    key: fn(&'a T) -> &'a str,
) -> impl Iterator<Item = Pair<'a, T>> {
    let positions = align(&mut active.iter().map(key), &mut next.iter().map(key));
    positions.into_iter().filter_map(|(from, to)| {
        match (from.and_then(|from| active.get(from)), to.and_then(|to| next.get(to))) {
            (Some(before), Some(after)) => Some(Pair::Kept(before, after)),
            (Some(before), None) => Some(Pair::Removed(before)),
            (None, after) => after.map(Pair::Added),
        }
    })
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

fn align(
    active: &mut dyn Iterator<Item = &str>,
    next: &mut dyn Iterator<Item = &str>,
) -> Vec<(Option<usize>, Option<usize>)> {
    let active: Vec<&str> = active.collect();
    let mut unmatched: foldhash::HashMap<&str, usize> = active.iter().copied().zip(0..).collect();
    let in_next: Vec<_> = next.enumerate().map(|(to, key)| (unmatched.remove(key), Some(to))).collect();
    let removed = active.iter().filter_map(|key| Some((Some(*unmatched.get(key)?), None)));
    removed.chain(in_next).collect()
}
