//! What an `UPDATE` copies and overwrites.

use sqlite3_parser::ast::{Expr, FromClause, Literal, Operator, QualifiedName, ResolveType, Set, With};

use super::conditions::Passing;
use super::expressions::{bare, terms, tested_for_null};
use super::query::QueryReader;
use super::relation::{Field, Relation};
use super::{Gap, present};
use crate::formats::sql::budget::{Budget, Spent, name_cost};
use crate::formats::sql::{Column, Database, key};

pub(super) struct Update<'s, 'a> {
    pub with: Option<&'s With<'a>>,
    pub or_conflict: Option<ResolveType>,
    pub sets: &'s [Set<'a>],
    pub from: Option<&'s FromClause<'a>>,
    pub condition: Option<&'s Expr<'a>>,
    pub is_limited: bool,
}

/// Which of a column's old values an assignment overwrites.
#[derive(PartialEq)]
enum Overwritten {
    /// Only nulls are filled in.
    Nulls,
    /// Certain values get another spelling, as in `SET state = 'open' WHERE state = 'new'`.
    Translation,
    Some,
    All,
}

struct Assignment {
    column: String,
    new: Field,
    overwritten: Overwritten,
}

impl Database {
    pub(super) fn follow_update(
        &mut self,
        target: &QualifiedName,
        update: &Update,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        let name = key(target.name.0);
        let assignments = self.query_reader(update.with, budget)?.assignments(target, update)?;
        let Some(table) = present(&mut self.tables, &name) else { return Ok(()) };
        let mut replaces_rows = false;
        for Assignment { column, mut new, overwritten } in assignments {
            let Some(position) = table.position(&column) else { continue };
            budget.compare(1, table.size())?;
            table.rows.inherited.retain(|fact| !fact.columns.contains(&position));
            for constraint in table.rows.constraints.iter().filter(|it| it.columns.contains(&position)) {
                match update.or_conflict.or(constraint.on_conflict) {
                    Some(ResolveType::Replace) => replaces_rows |= constraint.is_key(),
                    Some(ResolveType::Ignore) if !holds_the_same(&new, table.column(&column)) => {
                        new.holds.leave_gap(&Gap::Conflict);
                    }
                    _ => {}
                }
            }
            let Some(values) = table.values_mut(position) else { continue };
            let before = values.holds.clone();
            match overwritten {
                Overwritten::Nulls => {}
                Overwritten::Translation => values.holds = before.clone().computed(),
                Overwritten::Some | Overwritten::All => values.holds.overwrite_some(&new.holds, &Gap::Update),
            }
            if overwritten == Overwritten::All {
                values.holds.forget(&new.holds);
            }
            values.holds.merge(&new.holds);
            values.is_filled = new.is_filled || (values.is_filled && overwritten != Overwritten::All);
            if values.holds != before {
                self.lineage.note_changed(&before);
            }
        }
        if replaces_rows { self.delete_some(&name, &Gap::Conflict, None, budget) } else { Ok(()) }
    }
}

fn holds_the_same(new: &Field, old: Option<&Column>) -> bool {
    old.is_some_and(|old| new.holds.iter().all(|held| old.values.holds.get(held.number).is_some()))
}

impl QueryReader<'_> {
    fn assignments(&mut self, target: &QualifiedName, update: &Update) -> Result<Vec<Assignment>, Spent> {
        let table = self.table(target)?;
        let (mut source, mut passing) = (table.clone(), Passing::All);
        if update.from.is_some() {
            let from = self.read_from(update.from, None)?;
            let pairing = self.pairing(&from, &table, update.condition)?;
            if !pairing.matches_all_right(&from, &table) {
                passing = Passing::Filled(Vec::new());
            }
            source = pairing.look_up(from, source).charged_to(self.budget)?;
        } else if let Some(condition) = update.condition {
            passing = self.passing(&table, condition)?;
        }
        let tests = self.tests(&table, update.condition)?;
        let mut assignments = Vec::new();
        for (name, expression) in update.sets.iter().flat_map(each_column) {
            let column = key(name);
            self.budget.compare(table.fields.len() + tests.len(), name_cost(&column))?;
            let found = table.fields.iter().enumerate().find(|(_, field)| field.name.eq_ignore_ascii_case(&column));
            let Some((position, old)) = found else { continue };
            let mut new = self.value(expression, &source)?.field;
            let test = tests.iter().find(|(tested, _)| *tested == position).map(|(_, test)| *test);
            let overwritten = match (&passing, test) {
                (_, Some(Test::IsNull)) => Overwritten::Nulls,
                (Passing::All, _) if !update.is_limited => Overwritten::All,
                (_, Some(Test::IsOneOf)) if new.is_filled => Overwritten::Translation,
                _ => Overwritten::Some,
            };
            // `SET x = … WHERE x IS NULL` skips only rows that have a value. That loses nothing if the column was
            // empty, or held the same data already.
            let had_it = !old.is_filled || new.holds.iter().all(|held| old.holds.get(held.number).is_some());
            let fills_all_nulls =
                overwritten == Overwritten::Nulls && had_it && update.condition.and_then(tested_for_null).is_some();
            if let Passing::Filled(fields) = &passing
                && update.from.is_none()
                && !fills_all_nulls
            {
                let mut passed = table.clone();
                passed.leave_gap(&Gap::Filter, fields);
                let passed = passed.charged_to(self.budget)?;
                new = self.value(expression, &passed)?.field;
            }
            if update.is_limited {
                new.holds.leave_gap(&Gap::Limit);
            }
            assignments.push(Assignment { column, new, overwritten });
        }
        Ok(assignments)
    }

    /// The terms of a condition that test a single column, each with the position of that column.
    fn tests(&mut self, table: &Relation, condition: Option<&Expr>) -> Result<Vec<(usize, Test)>, Spent> {
        let mut tests = Vec::new();
        for term in condition.map(|condition| terms(condition, Operator::And)).unwrap_or_default() {
            let alternatives: Option<Vec<_>> = terms(term, Operator::Or).into_iter().map(test_of).collect();
            let mut all = Vec::new();
            for (tested, test) in alternatives.unwrap_or_default() {
                all.push((table.find(tested, self.budget)?, test));
            }
            // `x IS NULL OR x = ''` is one test of one column.
            if let Some(&(Some(column), _)) = all.first()
                && all.iter().all(|(other, _)| *other == Some(column))
            {
                let is_null = all.iter().all(|(_, test)| *test == Test::IsNull);
                tests.push((column, if is_null { Test::IsNull } else { Test::IsOneOf }));
            }
        }
        Ok(tests)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Test {
    /// `x IS NULL`, or `x = ''`: an empty text is no value either.
    IsNull,
    IsOneOf,
}

fn test_of<'e, 'a>(term: &'e Expr<'a>) -> Option<(&'e Expr<'a>, Test)> {
    match term {
        Expr::Binary(tested, Operator::Equals, Expr::Literal(Literal::String("''"))) => Some((tested, Test::IsNull)),
        Expr::Binary(tested, Operator::Equals, Expr::Literal(_)) | Expr::InList { lhs: tested, not: false, .. } => {
            Some((tested, Test::IsOneOf))
        }
        _ => Some((tested_for_null(term)?, Test::IsNull)),
    }
}

/// Each column of `a = x` or `(a, b) = (x, y)`, with its value. Those of `(a, b) = (SELECT …)` are not told apart.
fn each_column<'e, 'a>(set: &'e Set<'a>) -> impl Iterator<Item = (&'a str, &'e Expr<'a>)> {
    const UNKNOWN: &Expr = &Expr::Variable("?");
    let values = match bare(&set.expr) {
        Expr::Parenthesized(values) => values.as_slice(),
        value => std::slice::from_ref(value),
    };
    set.col_names.iter().enumerate().map(|(position, name)| (name.0, values.get(position).unwrap_or(UNKNOWN)))
}
