//! Sorting and comparing, shaped for wasm.
//!
//! Each use of the standard library's sort adds several kilobytes of its own, and its comparison of strings is a loop
//! over single bytes there. Here all callers share one sort, and names are compared eight bytes at a time.

use std::cmp::Ordering;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

/// The byte order of two names.
pub(crate) fn compare(a: &str, b: &str) -> Ordering {
    let (mut a, mut b) = (a.as_bytes(), b.as_bytes());
    while let (Some((x, a_rest)), Some((y, b_rest))) = (split_word(a), split_word(b)) {
        if x != y {
            let first_difference = (x ^ y).trailing_zeros() & !7;
            return ((x >> first_difference) as u8).cmp(&((y >> first_difference) as u8));
        }
        (a, b) = (a_rest, b_rest);
    }
    loop {
        match (a, b) {
            ([x, a_rest @ ..], [y, b_rest @ ..]) if *x == *y => (a, b) = (a_rest, b_rest),
            ([x, ..], [y, ..]) => return x.cmp(y),
            _ => return a.len().cmp(&b.len()),
        }
    }
}

#[inline(always)]
fn split_word(bytes: &[u8]) -> Option<(u64, &[u8])> {
    match *bytes {
        [b0, b1, b2, b3, b4, b5, b6, b7, ref rest @ ..] => {
            Some((u64::from_le_bytes([b0, b1, b2, b3, b4, b5, b6, b7]), rest))
        }
        _ => None,
    }
}

/// A cheap hash, only for telling most names apart.
pub(crate) fn fingerprint(name: &str) -> u32 {
    let (mut bytes, mut hash) = (name.as_bytes(), name.len() as u64);
    let mut mix = |word: u64| hash = (hash.rotate_left(23) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    while let Some((word, rest)) = split_word(bytes) {
        mix(word);
        bytes = rest;
    }
    while let [byte, rest @ ..] = bytes {
        mix(u64::from(*byte));
        bytes = rest;
    }
    (hash >> 32) as u32
}

/// Searches names that are sorted. It tries the one after its last find first, since rules ask in order.
#[derive(Debug, Default)]
pub(crate) struct Finder(AtomicUsize);

impl Finder {
    #[inline(always)]
    pub(crate) fn find<T>(&self, items: &[T], name: impl Fn(&T) -> &str, wanted: &str) -> Option<usize> {
        self.search(items.len(), &|at| items.get(at).map_or(Ordering::Greater, |item| compare(name(item), wanted)))
    }

    fn search(&self, len: usize, order: &dyn Fn(usize) -> Ordering) -> Option<usize> {
        let (mut low, mut high) = (0, len);
        let mut probe = self.0.load(Relaxed) + 1;
        while low < high {
            probe = if probe < high && probe >= low { probe } else { low.midpoint(high) };
            match order(probe) {
                Ordering::Less => low = probe + 1,
                Ordering::Greater => high = probe,
                Ordering::Equal => {
                    self.0.store(probe, Relaxed);
                    return Some(probe);
                }
            }
        }
        None
    }
}

impl Clone for Finder {
    fn clone(&self) -> Finder {
        Finder::default()
    }
}

/// A stable sort.
pub(crate) fn sort_by<T>(items: &mut [T], order: impl Fn(&T, &T) -> Ordering) {
    if items.len() < 2 {
        return;
    }
    let at = |a: usize, b: usize| match (items.get(a), items.get(b)) {
        (Some(a), Some(b)) => order(a, b),
        _ => Ordering::Equal,
    };
    for (a, b) in swaps(items.len(), &at) {
        items.swap(a, b);
    }
}

pub(crate) fn sort_by_name<T>(items: &mut [T], name: impl Fn(&T) -> &str) {
    sort_by(items, |a, b| compare(name(a), name(b)));
}

/// Positions in the given order, by a merge sort that passes over what is in order already.
fn sorted_positions(len: usize, order: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut positions: Vec<usize> = (0..len).collect();
    let mut merged = Vec::with_capacity(len);
    let mut width = 1;
    while width < len {
        for pair in positions.chunks(2 * width) {
            let (mut left, mut right) = pair.split_at_checked(width).unwrap_or((pair, &[]));
            if matches!((left, right), (&[.., a], &[b, ..]) if order(a, b).is_gt()) {
                while let (&[a, ref left_rest @ ..], &[b, ref right_rest @ ..]) = (left, right) {
                    let is_right_first = matches!(order(a, b), Ordering::Greater);
                    merged.push(if is_right_first { b } else { a });
                    (left, right) = if is_right_first { (left, right_rest) } else { (left_rest, right) };
                }
            }
            merged.extend_from_slice(left);
            merged.extend_from_slice(right);
        }
        std::mem::swap(&mut positions, &mut merged);
        merged.clear();
        width *= 2;
    }
    positions
}

/// The swaps that put positions into the given order.
fn swaps(len: usize, order: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let mut sources = sorted_positions(len, order);
    let mut swaps = Vec::new();
    for start in 0..len {
        // Walks one cycle of the permutation, marking each position as settled.
        let mut position = start;
        while let Some(source) = sources.get_mut(position).map(|source| std::mem::replace(source, position))
            && source != start
            && source != position
        {
            swaps.push((position, source));
            position = source;
        }
    }
    swaps
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_the_standard_library() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let name = |rng: &mut fastrand::Rng| {
                "pages/a/".repeat(rng.usize(..3)) + &"é/ab".chars().filter(|_| rng.bool()).collect::<String>()
            };
            let mut names: Vec<(String, usize)> = (0..rng.usize(..40)).map(|index| (name(&mut rng), index)).collect();
            let mut expected = names.clone();
            expected.sort();
            sort_by_name(&mut names, |(name, _)| name);
            assert_eq!(names, expected);

            names.dedup_by(|a, b| a.0 == b.0);
            let finder = Finder::default();
            for wanted in (0..20).map(|_| name(&mut rng)) {
                assert_eq!(
                    finder.find(&names, |(name, _)| name, &wanted),
                    names.iter().position(|(name, _)| *name == wanted)
                );
            }
        }
    }
}
