//! Finds a name in a list that is sorted by name.

use std::hash::BuildHasher;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

/// A shorter list is searched by halves as quickly.
const HASHED_FROM: usize = 64;

/// The positions of a long list's names. The list is given again to each search.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lookup(Option<Box<(RandomState, HashTable<usize>)>>);

impl Lookup {
    pub(crate) fn new<T>(sorted: &[T], name_of: impl Fn(&T) -> &str) -> Lookup {
        Lookup::of_names(sorted.len(), &|position| sorted.get(position).map_or("", &name_of))
    }

    fn of_names<'a>(count: usize, name_at: &dyn Fn(usize) -> &'a str) -> Lookup {
        Lookup((count >= HASHED_FROM).then(|| {
            let (state, mut table) = (RandomState::default(), HashTable::with_capacity(count));
            let hash_at = |position: &usize| state.hash_one(name_at(*position));
            for position in 0..count {
                table.insert_unique(hash_at(&position), position, hash_at);
            }
            Box::new((state, table))
        }))
    }

    pub(crate) fn position<T>(&self, sorted: &[T], name_of: impl Fn(&T) -> &str, name: &str) -> Option<usize> {
        match &self.0 {
            Some(hashed) => find(hashed, name, &|position| sorted.get(position).map(&name_of) == Some(name)),
            None => sorted.binary_search_by(|item| name_of(item).cmp(name)).ok(),
        }
    }
}

fn find((state, table): &(RandomState, HashTable<usize>), name: &str, is_at: &dyn Fn(usize) -> bool) -> Option<usize> {
    table.find(state.hash_one(name), |position| is_at(*position)).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_and_long_lists_answer_alike() {
        for count in [0, 1, HASHED_FROM - 1, HASHED_FROM, 1000] {
            let names: Vec<String> = (0..count).map(|number| format!("{:04}", number * 2)).collect();
            let lookup = Lookup::new(&names, String::as_str);
            for number in 0..count * 2 + 2 {
                let expected = (number % 2 == 0 && number / 2 < count).then_some(number / 2);
                assert_eq!(lookup.position(&names, String::as_str, &format!("{number:04}")), expected);
            }
        }
    }
}
