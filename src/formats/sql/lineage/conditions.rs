//! Which rows a `WHERE` is sure to let through.

use sqlite3_parser::ast::{Expr, Literal, OneSelect, Operator, Select, SelectBody, SelectTable, UnaryOperator};

use super::Gap;
use super::constraints::{Constraint, Demand};
use super::expressions::{is_always_true, terms, tested_for_value};
use super::query::QueryReader;
use super::relation::{Field, Relation};
use crate::formats::sql::budget::Spent;
use crate::formats::sql::key;

/// The rows for which a condition is sure to be true.
pub(super) enum Passing {
    All,
    /// The rows that have a value in any of these fields. If the list is empty, no row is sure to pass.
    Filled(Vec<usize>),
}

impl QueryReader<'_> {
    pub(super) fn filter(&mut self, source: &mut Relation, condition: &Expr) -> Result<(), Spent> {
        if let Passing::Filled(fields) = self.passing(source, condition)? {
            source.leave_gap(&Gap::Filter, &fields);
        }
        for term in terms(condition, Operator::And) {
            if let Some(tested) = tested_for_value(term) {
                let field = source.find(tested, self.budget)?;
                source.facts.extend(field.map(Constraint::not_null));
            }
        }
        Ok(())
    }

    pub(super) fn passing(&mut self, source: &Relation, condition: &Expr) -> Result<Passing, Spent> {
        let mut passing = Passing::All;
        for term in terms(condition, Operator::And) {
            passing = match (passing, self.passing_any(source, term)?) {
                (Passing::All, other) | (other, Passing::All) => other,
                (Passing::Filled(mut fields), Passing::Filled(others)) => {
                    self.budget.compare(fields.len(), others.len())?;
                    fields.retain(|field| others.contains(field));
                    Passing::Filled(fields)
                }
            };
        }
        Ok(passing)
    }

    /// For a condition that may be several, joined by `OR`.
    fn passing_any(&mut self, source: &Relation, condition: &Expr) -> Result<Passing, Spent> {
        let mut fields = Vec::new();
        for term in terms(condition, Operator::Or) {
            self.budget.compare(1, source.facts_size())?;
            let tested = match term {
                _ if is_always_true(term) => return Ok(Passing::All),
                Expr::Exists(select) if self.finds_a_row_for_each(source, select)? => return Ok(Passing::All),
                // This term skips the rows that the target table has already. `follow_insert` decides whether that
                // loses anything.
                _ if self.target.is_some() && table_tested_for_absence(term) == self.target => {
                    self.skips_present_rows = true;
                    return Ok(Passing::All);
                }
                Expr::InSelect { lhs, not: false, rhs } => {
                    let list = self.select(rhs, None)?;
                    let field = source.find(lhs, self.budget)?;
                    field.filter(|&field| list.fields.first().is_some_and(|list| source.is_among(field, list)))
                }
                // `x <> ''` loses no value of `x` that is worth keeping. But it can drop rows even if `x` is never
                // null, so it must not get to the test below.
                Expr::Binary(tested, Operator::NotEquals, Expr::Literal(Literal::String("''"))) => {
                    fields.extend(source.find(tested, self.budget)?);
                    continue;
                }
                _ => tested_for_value(term).map_or(Ok(None), |tested| source.find(tested, self.budget))?,
            };
            if tested.is_some_and(|field| source.is_never_null(field)) {
                return Ok(Passing::All);
            }
            fields.extend(tested);
        }
        Ok(Passing::Filled(fields))
    }

    fn finds_a_row_for_each(&mut self, source: &Relation, select: &Select) -> Result<bool, Spent> {
        let Some((table, condition)) = plain_search(select) else { return Ok(false) };
        let searched = self.source(table)?;
        Ok(self.pairing(&searched, source, condition)?.matches_all_right(&searched, source))
    }
}

/// The table and the condition of a query that has no other clause.
fn plain_search<'e, 'a>(select: &'e Select<'a>) -> Option<(&'e SelectTable<'a>, Option<&'e Expr<'a>>)> {
    let Select { with: None, body: SelectBody { select, compounds: None }, limit: None, .. } = select else {
        return None;
    };
    match select {
        OneSelect::Select { from: Some(from), where_clause, having: None, .. } if from.joins.is_none() => {
            Some((from.select?, *where_clause))
        }
        _ => None,
    }
}

/// The `t` of `x NOT IN (SELECT y FROM t)` or of `NOT EXISTS (SELECT … FROM t WHERE …)`, in lower case.
fn table_tested_for_absence(condition: &Expr) -> Option<String> {
    let (Expr::InSelect { not: true, rhs: select, .. } | Expr::Unary(UnaryOperator::Not, Expr::Exists(select))) =
        condition
    else {
        return None;
    };
    match plain_search(select)? {
        (SelectTable::Table(table, ..), _) => Some(key(table.name.0)),
        _ => None,
    }
}

impl Relation {
    /// Whether each value of the field that is not null is sure to be in `other` too.
    pub(super) fn is_among(&self, field: usize, other: &Field) -> bool {
        self.facts.iter().any(|fact| match fact.demand {
            Demand::Among(number) if fact.columns == [field] => {
                other.holds.get(number).is_some_and(|it| it.is_intact())
            }
            _ => false,
        })
    }
}
