//! Which of the marked data a table, a column or a query has.

use std::sync::Arc;

/// One piece of marked data that a table, a column or a query holds: the rows of a marked table, or the values of a
/// marked column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Held {
    /// The number that [`Database::mark`](crate::formats::sql::Database::mark) gave that table or column.
    pub number: u32,
    /// Whether the values are computed from the marked ones, and not the very same.
    pub is_computed: bool,
    /// The first reason why some may be missing. A null does not count as a value.
    pub gap: Option<Gap>,
}

/// Why rows or values may be missing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Gap {
    /// The table's columns could not be read.
    Unread,
    /// A `WHERE`, `HAVING`, `EXCEPT` or `INTERSECT`.
    Filter,
    /// A join or a subquery that may find no match.
    Join,
    /// A `LIMIT`.
    Limit,
    /// A `DISTINCT`, `GROUP BY`, `UNION` or aggregate.
    Grouping,
    /// `IGNORE`, `REPLACE` or an upsert, on a constraint that the rows may break.
    Conflict,
    /// A `DELETE`.
    Delete,
    /// An `UPDATE`.
    Update,
    /// `ON DELETE CASCADE`, when this table lost rows.
    Cascade(Arc<str>),
    /// `ON DELETE SET NULL` or `SET DEFAULT`, when this table lost rows.
    Reset(Arc<str>),
}

/// All the marked data that one table, column or query holds. Sorted by number, each number once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Holdings(Vec<Held>);

impl Holdings {
    pub(super) fn whole(number: u32) -> Holdings {
        Holdings(vec![Held { number, is_computed: false, gap: None }])
    }

    /// Keeps the best copy of each number: one without a gap, and after that one that is not computed.
    pub(super) fn best_of(mut all: Vec<Held>) -> Holdings {
        all.sort_by_key(|held| (held.number, held.gap.is_some(), held.is_computed));
        all.dedup_by_key(|held| held.number);
        Holdings(all)
    }

    /// Everything that is held, by number.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Held> {
        self.0.iter()
    }

    /// What is held of one marked table or column.
    pub(crate) fn get(&self, number: u32) -> Option<&Held> {
        self.0.get(self.0.binary_search_by_key(&number, |held| held.number).ok()?)
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn merge(&mut self, more: &Holdings) {
        *self = Holdings::best_of(self.iter().chain(more.iter()).cloned().collect());
    }

    pub(super) fn leave_gap(&mut self, gap: &Gap) {
        self.0.iter_mut().for_each(|held| held.leave_gap(gap));
    }

    /// Replaces some of the values with `new` ones. The old values get `gap`, unless the new ones are made from them.
    pub(super) fn overwrite_some(&mut self, new: &Holdings, gap: &Gap) {
        for held in &mut self.0 {
            match new.get(held.number) {
                Some(new) => held.is_computed |= new.is_computed,
                None => held.leave_gap(gap),
            }
        }
    }

    /// Removes every number that `other` holds.
    pub(super) fn forget(&mut self, other: &Holdings) {
        self.0.retain(|held| other.get(held.number).is_none());
    }

    pub(super) fn computed(mut self) -> Holdings {
        self.0.iter_mut().for_each(|held| held.is_computed = true);
        self
    }
}

impl Held {
    /// Whether every value is there, unchanged.
    pub(crate) fn is_intact(&self) -> bool {
        !self.is_computed && self.gap.is_none()
    }

    /// An earlier gap stays, since the report gives the first reason.
    fn leave_gap(&mut self, gap: &Gap) {
        self.gap.get_or_insert_with(|| gap.clone());
    }
}
