//! Which rows of each side a join is sure to keep.

use sqlite3_parser::ast::{Expr, FromClause, JoinConstraint, JoinOperator, JoinType, JoinedSelectTable, Operator};

use super::Gap;
use super::constraints::Demand;
use super::expressions::{is_always_true, terms};
use super::query::QueryReader;
use super::relation::Relation;
use crate::formats::sql::budget::{Spent, name_cost};
use crate::formats::sql::key;

/// The condition of a join.
#[derive(Default)]
pub(super) struct Pairing {
    /// Each field of the left side that must equal a field of the right side, with that field.
    equal_fields: Vec<(usize, usize)>,
    /// Whether the condition has other terms too, so that no row is sure to find a match.
    has_other_terms: bool,
}

impl QueryReader<'_> {
    /// The rows of a `FROM` that pass its `WHERE`.
    pub(super) fn read_from(
        &mut self,
        from: Option<&FromClause>,
        mut condition: Option<&Expr>,
    ) -> Result<Relation, Spent> {
        let mut left = match from.and_then(|from| from.select) {
            Some(first) => self.source(first)?,
            None => Relation { is_one_row: true, ..Relation::default() },
        };
        let joins = from.and_then(|from| from.joins.as_deref()).unwrap_or_default();
        for JoinedSelectTable { operator, table, constraint } in joins {
            let mut right = self.source(table)?;
            let kind = match operator {
                JoinOperator::TypedJoin(Some(kind)) => *kind,
                _ => JoinType::INNER,
            };
            let pairing = match constraint {
                Some(JoinConstraint::On(on)) => self.pairing(&left, &right, Some(on))?,
                Some(JoinConstraint::Using(names)) => {
                    self.pairing_by_name(&left, &mut right, names.iter().map(|name| key(name.0)).collect())?
                }
                None if kind.contains(JoinType::NATURAL) => {
                    let names = right.fields.iter().map(|field| field.name.clone()).collect();
                    self.pairing_by_name(&left, &mut right, names)?
                }
                // In `FROM a, b WHERE a.x = b.y`, the `WHERE` is the join's condition.
                None if joins.len() == 1 && !kind.contains(JoinType::OUTER) && !right.is_one_row => {
                    self.pairing(&left, &right, condition.take())?
                }
                None => Pairing::default(),
            };
            let is_outer = [kind.contains(JoinType::LEFT), kind.contains(JoinType::RIGHT)];
            left = pairing.join([left, right], is_outer).charged_to(self.budget)?;
        }
        if let Some(condition) = condition {
            self.filter(&mut left, condition)?;
        }
        Ok(left)
    }

    pub(super) fn pairing(&mut self, left: &Relation, right: &Relation, on: Option<&Expr>) -> Result<Pairing, Spent> {
        let mut pairing = Pairing::default();
        for term in on.map(|on| terms(on, Operator::And)).unwrap_or_default() {
            let mut pair = None;
            if let Expr::Binary(first, Operator::Equals, second) = term {
                for (own, other) in [(first, second), (second, first)] {
                    // A name that both sides have is the left side's, so it cannot stand for the right's.
                    if left.find(other, self.budget)?.is_none() {
                        pair = pair.or(left.find(own, self.budget)?.zip(right.find(other, self.budget)?));
                    }
                }
            }
            match pair {
                Some(pair) => pairing.equal_fields.push(pair),
                None => pairing.has_other_terms |= !is_always_true(term),
            }
        }
        self.budget.compare(pairing.equal_fields.len(), left.facts_size() + right.facts_size())?;
        Ok(pairing)
    }

    fn pairing_by_name(&mut self, left: &Relation, right: &mut Relation, names: Vec<String>) -> Result<Pairing, Spent> {
        let mut pairing = Pairing::default();
        for name in names {
            self.budget.compare(left.fields.len() + right.fields.len(), name_cost(&name))?;
            let position =
                |side: &Relation| side.fields.iter().position(|field| field.name.eq_ignore_ascii_case(&name));
            if let Some((own, other)) = position(left).zip(position(right)) {
                pairing.equal_fields.push((own, other));
                if let Some(field) = right.fields.get_mut(other) {
                    field.is_hidden = true;
                }
            }
        }
        Ok(pairing)
    }
}

impl Pairing {
    /// The compared fields of the left side, and those of the right.
    fn fields(&self) -> (Vec<usize>, Vec<usize>) {
        self.equal_fields.iter().copied().unzip()
    }

    /// The left side's fields come first. An outer side keeps its rows that find no match.
    pub(super) fn join(
        &self,
        [mut left, mut right]: [Relation; 2],
        [is_left_outer, is_right_outer]: [bool; 2],
    ) -> Relation {
        let (left_fields, right_fields) = &self.fields();
        let (is_left_unique, is_right_unique) = (left.is_unique(left_fields), right.is_unique(right_fields));
        let left_matches = self.matches(&left, left_fields, &right, right_fields);
        let right_matches = self.matches(&right, right_fields, &left, left_fields);
        let is_left_complete = drop_unmatched(&mut left, left_matches, is_left_outer);
        let is_right_complete = drop_unmatched(&mut right, right_matches, is_right_outer);
        // A row that finds several matches is repeated, and one that is kept without any is filled up with nulls.
        keep_facts(&mut left, is_right_unique, is_right_outer && !is_right_complete);
        keep_facts(&mut right, is_left_unique, is_left_outer && !is_left_complete);

        let offset = left.fields.len();
        left.facts.extend(right.facts.iter().filter_map(|fact| fact.moved(|field| Some(offset + field))));
        left.rows.merge(&right.rows);
        left.fields.extend(right.fields);
        left.is_one_row &= right.is_one_row;
        left
    }

    /// Joins each row of `right` to no more than one of `left`, as a subquery or `UPDATE … FROM` does.
    pub(super) fn look_up(&self, mut left: Relation, right: Relation) -> Relation {
        let (fields, _) = &self.fields();
        if !left.is_unique(fields) {
            left.leave_gap(&Gap::Grouping, fields);
        }
        self.join([left, right], [false; 2])
    }

    /// Whether every row of the right side finds a match.
    pub(super) fn matches_all_right(&self, left: &Relation, right: &Relation) -> bool {
        let (left_fields, right_fields) = &self.fields();
        match self.matches(right, right_fields, left, left_fields) {
            Matches::All => true,
            Matches::Filled(field) => right.is_never_null(field),
            Matches::Unknown => false,
        }
    }

    fn matches(&self, own: &Relation, fields: &[usize], other: &Relation, other_fields: &[usize]) -> Matches {
        match (fields, other_fields) {
            _ if self.has_other_terms => Matches::Unknown,
            ([], _) if other.is_one_row => Matches::All,
            (&[field], &[theirs]) if other.fields.get(theirs).is_some_and(|theirs| own.is_among(field, theirs)) => {
                Matches::Filled(field)
            }
            _ => Matches::Unknown,
        }
    }
}

/// The rows of one side that are sure to find a match.
enum Matches {
    All,
    /// Those with a value in this field.
    Filled(usize),
    Unknown,
}

/// Leaves out the rows that may find no match, unless the side is outer. Returns whether all are sure to find one.
fn drop_unmatched(side: &mut Relation, matches: Matches, is_outer: bool) -> bool {
    match matches {
        Matches::All => return true,
        Matches::Filled(field) if side.is_never_null(field) => return true,
        _ if is_outer => {}
        Matches::Filled(field) => side.keep_filled(field, &Gap::Join),
        Matches::Unknown => side.leave_gap(&Gap::Join, &[]),
    }
    false
}

/// Keeps the facts of one side that survive the join. `is_padded` says that an outer join may fill the side with nulls.
fn keep_facts(side: &mut Relation, is_matched_once: bool, is_padded: bool) {
    side.facts.retain(|fact| match fact.demand {
        Demand::Key(_) => is_matched_once && !is_padded,
        Demand::Among(_) => true,
        _ => !is_padded,
    });
}
