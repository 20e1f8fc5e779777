//! Follows rows and values from table to table, to tell a rebuild from a loss.
//!
//! It reads tokens, not the parser's tree: nothing then depends on how deep a query is.

use foldhash::{HashMap, HashSet};
use sqlite3_parser::lexer::sql::TokenType::{self, *};

use super::budget::{Budget, Spent};
use super::split::{Statement, Token, Tokens};
use super::table::Held;
use super::{Column, Database, Slot, Table, key, unquoted};

/// A table as it was when it was marked.
#[derive(Debug)]
pub struct Marked {
    /// In lower case.
    pub name: String,
    /// What stands for its rows in a [`Held`]. Its columns have the numbers that follow.
    pub number: u32,
    /// None, if they are unknown.
    pub columns: Vec<Column>,
}

/// A token, and how many brackets are open around it.
type Nested<'a> = (Token<'a>, usize);

impl Database {
    /// One that follows rows. It reads the columns of `AS SELECT`, and takes a temporary table for a lasting one.
    pub fn following_rows() -> Database {
        Database { follows_rows: true, ..Database::default() }
    }

    /// Numbers each table that may exist and each of its columns, and has them hold themselves.
    pub fn mark(&mut self) -> Vec<Marked> {
        let mut slots: Vec<_> = self.tables.iter_mut().collect();
        slots.sort_unstable_by_key(|(name, _)| *name);
        let (mut marked, mut next) = (Vec::new(), 0);
        for (name, slot) in slots {
            if matches!(slot, Slot::Unknown) {
                *slot = Slot::Present(Box::default());
            }
            let Slot::Present(table) = slot else { continue };
            let columns = table.columns().unwrap_or_default().to_vec();
            marked.push(Marked { name: name.clone(), number: next, columns });
            for holds in table.all_holdings() {
                *holds = vec![Held { number: next, is_exact: true }];
                next += 1;
            }
        }
        marked
    }

    /// The numbers of the rows and values of which a copy was dropped or deleted since the last call.
    pub fn take_let_go(&mut self) -> impl Iterator<Item = u32> {
        self.let_go.drain(..).map(|held| held.number)
    }

    /// Takes note of what a statement that has been replayed copies or deletes.
    pub(super) fn follow_rows(&mut self, statement: &Statement<'_>, budget: &mut Budget) -> Result<(), Spent> {
        if !statement.has_from && statement.verb != Some(TK_UPDATE) {
            return Ok(());
        }
        budget.read(statement)?;
        let tokens = nested(statement.text);
        let verb = find(&tokens, &[TK_CREATE, TK_INSERT, TK_REPLACE, TK_UPDATE, TK_DELETE]);
        let Some(((verb, _), rest)) = verb.and_then(|at| tokens.get(at..)?.split_first()) else { return Ok(()) };
        match verb.kind {
            Ok(TK_DELETE) if !is_filtered(rest) => {
                let target = rest.get(1..).and_then(table_name);
                if let Some(table) = target.and_then(|(name, _)| self.present(&name)) {
                    budget.keep(table.columns().unwrap_or_default().len(), 0)?;
                    let held: Vec<Held> = table.all_holdings().flat_map(std::mem::take).collect();
                    self.let_go.extend(held);
                }
                Ok(())
            }
            Ok(TK_UPDATE) => self.follow_update(rest, budget),
            Ok(TK_CREATE | TK_INSERT | TK_REPLACE) => self.follow_copy(&tokens, verb.kind == Ok(TK_CREATE), budget),
            _ => Ok(()),
        }
    }

    fn present(&mut self, name: &str) -> Option<&mut Table> {
        match self.tables.get_mut(name)? {
            Slot::Present(table) => Some(table),
            _ => None,
        }
    }

    /// `UPDATE t SET new = old` keeps a column's values under another name.
    fn follow_update(&mut self, tokens: &[Nested<'_>], budget: &mut Budget) -> Result<(), Spent> {
        let Some((target, rest)) = split_at(tokens, &[TK_SET]) else { return Ok(()) };
        let target = target.get(if kind(target.first()) == Some(TK_OR) { 2 } else { 0 }..).and_then(table_name);
        let Some(table) = target.and_then(|(name, _)| self.present(&name)) else { return Ok(()) };
        let assignments = split_at(rest, &[TK_FROM, TK_WHERE, TK_RETURNING]).map_or(rest, |(before, _)| before);
        for assignment in items(assignments) {
            let [(column, _), _, value @ ..] = assignment else { continue };
            let held = held_by(value, &|name| table.column(name), budget)?;
            table.hold(&key(column.text), held, budget)?;
        }
        Ok(())
    }

    /// `INSERT INTO t … SELECT`, or `CREATE TABLE t AS SELECT`.
    fn follow_copy(&mut self, tokens: &[Nested<'_>], creates: bool, budget: &mut Budget) -> Result<(), Spent> {
        let Some((opening, query)) = split_at(tokens, &[TK_SELECT]) else { return Ok(()) };
        let target = split_at(opening, &[TK_EXISTS]).or_else(|| split_at(opening, &[TK_TABLE, TK_INTO]));
        let Some((target, after_name)) = target.and_then(|(_, rest)| table_name(rest)) else { return Ok(()) };
        let Some((results, clauses)) = split_at(query, &[TK_FROM]) else { return Ok(()) };
        let (mut rows, results) = self.select(tokens, results, budget)?;
        rows.iter_mut().for_each(|held| held.is_exact &= !is_filtered(clauses));

        let Some(table) = self.present(&target) else { return Ok(()) };
        if creates {
            if table.columns().is_some() || !table.holds.is_empty() || results.is_empty() {
                return Ok(());
            }
            *table = Table::without_columns();
            results.iter().for_each(|result| table.add_column(Column::named(result.name.clone())));
        }
        let names: Vec<String> = match after_name {
            [(open, _), list @ ..] if open.kind == Ok(TK_LP) => {
                let list = list.iter().take_while(|(_, depth)| *depth > 0);
                list.filter(|(token, _)| token.kind != Ok(TK_COMMA)).map(|(token, _)| key(token.text)).collect()
            }
            _ => {
                let stored = table.columns().unwrap_or_default().iter().filter(|column| !column.is_generated);
                stored.take(results.len()).map(|column| column.name.to_ascii_lowercase()).collect()
            }
        };
        budget.keep(table.columns().unwrap_or_default().len() / 64, names.iter().map(String::len).sum())?;
        for (name, result) in names.iter().zip(results) {
            table.hold(name, result.holds, budget)?;
        }
        Held::merge(&mut table.holds, rows, budget)
    }

    /// The rows that a statement reads, and its results as columns.
    fn select(
        &self,
        statement: &[Nested<'_>],
        results: &[Nested<'_>],
        budget: &mut Budget,
    ) -> Result<(Vec<Held>, Vec<Column>), Spent> {
        let (mut rows, mut columns, mut seen) = (Vec::new(), Vec::new(), HashSet::default());
        for (at, _) in
            statement.iter().enumerate().filter(|(_, (token, _))| matches!(token.kind, Ok(TK_FROM | TK_JOIN)))
        {
            let Some((name, _)) = statement.get(at + 1..).and_then(table_name) else { continue };
            let Some(Slot::Present(table)) = self.tables.get(&name).filter(|_| seen.insert(name)) else { continue };
            let is_known = table.columns().is_some();
            budget.keep(table.holds.len(), 0)?;
            rows.extend(table.holds.iter().map(|held| Held { is_exact: held.is_exact && is_known, ..*held }));
            for column in table.columns().unwrap_or_default() {
                budget.keep(1, column.name.len())?;
                columns.push(column);
            }
        }
        // Of two columns with one name, the first table's is taken.
        let by_name: HashMap<String, &Column> =
            columns.iter().rev().map(|column| (column.name.to_ascii_lowercase(), *column)).collect();
        let mut selected = Vec::new();
        for item in items(results) {
            let Some((last, _)) = item.last() else { continue };
            if last.kind == Ok(TK_STAR) {
                for &column in &columns {
                    budget.keep(1 + column.holds.len(), column.name.len())?;
                    selected.push(column.clone());
                }
            } else {
                let value = split_at(item, &[TK_AS]).map_or(item, |(value, _)| value);
                let holds = held_by(value, &|name| by_name.get(name).copied(), budget)?;
                selected.push(Column { holds, ..Column::named(unquoted(last.text)) });
            }
        }
        Ok((rows, selected))
    }
}

/// What the columns that an expression names hold. It is exact if the expression is a name and no more.
fn held_by<'t>(
    value: &[Nested<'_>],
    column: &dyn Fn(&str) -> Option<&'t Column>,
    budget: &mut Budget,
) -> Result<Vec<Held>, Spent> {
    let is_bare = value.len() == 1 || value.len() == 3 && kind(value.get(1)) == Some(TK_DOT);
    let mut holds = Vec::new();
    for column in
        value.iter().filter(|(token, _)| token.kind != Ok(TK_STRING)).filter_map(|(token, _)| column(&key(token.text)))
    {
        budget.keep(column.holds.len(), 0)?;
        holds.extend(column.holds.iter().map(|held| Held { is_exact: held.is_exact && is_bare, ..*held }));
    }
    Ok(holds)
}

fn nested(sql: &str) -> Vec<Nested<'_>> {
    let mut depth = 0_usize;
    let place = |token: Token<'_>| {
        depth = depth.saturating_sub(usize::from(token.kind == Ok(TK_RP)));
        let around = depth;
        depth += usize::from(token.kind == Ok(TK_LP));
        around
    };
    let tokens = Tokens::new(sql).filter(|token| token.kind != Ok(TK_SEMI));
    tokens.clone().zip(tokens.map(place)).collect()
}

fn kind(token: Option<&Nested<'_>>) -> Option<TokenType> {
    token?.0.kind.ok()
}

/// The first of these keywords outside any brackets.
fn find(tokens: &[Nested<'_>], keywords: &[TokenType]) -> Option<usize> {
    tokens.iter().position(|(token, depth)| *depth == 0 && token.kind.is_ok_and(|kind| keywords.contains(&kind)))
}

/// What is before that keyword, and what is after it.
fn split_at<'t, 'a>(tokens: &'t [Nested<'a>], keywords: &[TokenType]) -> Option<(&'t [Nested<'a>], &'t [Nested<'a>])> {
    let at = find(tokens, keywords)?;
    Some((tokens.get(..at)?, tokens.get(at + 1..)?))
}

fn items<'t, 'a>(list: &'t [Nested<'a>]) -> impl Iterator<Item = &'t [Nested<'a>]> {
    list.split(|(token, depth)| *depth == 0 && token.kind == Ok(TK_COMMA))
}

/// The table that `tokens` start with, and the tokens after it.
fn table_name<'t, 'a>(tokens: &'t [Nested<'a>]) -> Option<(String, &'t [Nested<'a>])> {
    let (name, rest) = tokens.get(if kind(tokens.get(1)) == Some(TK_DOT) { 2 } else { 0 }..)?.split_first()?;
    Some((key(name.0.text), rest))
}

/// Whether these clauses may leave rows out. `WHERE true`, which an upsert needs, does not.
fn is_filtered(clauses: &[Nested<'_>]) -> bool {
    let is_true = |condition: &[Nested<'_>]| {
        condition.first().is_some_and(|(first, _)| first.text == "1" || first.text.eq_ignore_ascii_case("true"))
            && matches!(kind(condition.get(1)), None | Some(TK_ON | TK_ORDER))
    };
    find(clauses, &[TK_LIMIT, TK_GROUP]).is_some()
        || split_at(clauses, &[TK_WHERE]).is_some_and(|(_, condition)| !is_true(condition))
}
