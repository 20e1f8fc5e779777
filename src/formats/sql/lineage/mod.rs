//! Follows rows and values from table to table, to tell a rebuild from a loss without running it.
//!
//! Once the applied migrations are replayed, [`Database::mark`] numbers each table and column. Every later statement
//! passes those numbers on to wherever it puts the data, with a [`Gap`] where some may be left behind. What cannot be
//! shown to keep everything leaves a gap.

mod conditions;
mod constraints;
mod definitions;
mod deletes;
mod expressions;
mod holdings;
mod inserts;
mod joins;
mod query;
mod relation;
mod updates;

use std::collections::BTreeSet;

use foldhash::{HashMap, HashSet};
use sqlite3_parser::ast::{InsertBody, Stmt};
use sqlite3_parser::lexer::sql::TokenType::{TK_UPDATE, TK_WITH};

pub(crate) use self::constraints::Constraint;
use self::constraints::Demand;
pub(crate) use self::definitions::Trigger;
pub(crate) use self::holdings::{Gap, Held, Holdings};
use self::inserts::Insert;
use self::updates::Update;
use super::budget::{Budget, Spent};
use super::replay::Effect;
use super::{Column, Database, Slot, Statement, Table, key};

/// What is known of a table's rows.
#[derive(Clone, Debug, Default)]
pub(crate) struct Rows {
    /// The marked tables that they come from.
    pub holds: Holdings,
    /// What the table and its unique indexes enforce.
    pub constraints: Vec<Constraint>,
    /// What else the rows satisfy, because of where they were copied from.
    inherited: Vec<Constraint>,
    /// The triggers on the table.
    pub triggers: Vec<Trigger>,
    /// The names of its indexes.
    indexes: Vec<String>,
}

/// What is known of a column's values.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Values {
    /// The marked columns that they come from.
    pub holds: Holdings,
    /// Whether any may be other than null.
    pub is_filled: bool,
    fallback: Fallback,
    /// In lower case, unless it is `BINARY`.
    collation: Option<String>,
}

/// The value that a column gets from an `INSERT` that leaves it out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Fallback {
    #[default]
    Null,
    Default,
    /// A number that no other row has.
    Rowid,
}

/// A table as it was when it was marked.
#[derive(Debug)]
pub(crate) struct MarkedTable {
    /// In lower case.
    pub name: String,
    /// The number that stands for its rows in a [`Held`]. Its columns have the next numbers, in order.
    pub number: u32,
    /// Empty if the columns are unknown.
    pub columns: Vec<Column>,
    /// Its constraints and triggers.
    pub rows: Rows,
}

/// What following rows needs to know besides the tables. Names are in lower case.
#[derive(Debug, Default)]
pub(super) struct Lineage {
    pub is_on: bool,
    is_marked: bool,
    /// For each parent table, the tables with a foreign key to it. The parent may be gone.
    children: HashMap<String, BTreeSet<String>>,
    table_of_index: HashMap<String, String>,
    table_of_trigger: HashMap<String, String>,
    /// Each view's `CREATE` statement.
    views: HashMap<String, String>,
    /// The marked tables and columns of which a complete copy was dropped, emptied, overwritten or renamed.
    changed: Vec<u32>,
    dropped_indexes: HashSet<String>,
    dropped_triggers: HashSet<String>,
}

impl Lineage {
    /// Whether a data statement may copy, change or delete marked data. Seed rows do not.
    pub(super) fn follows(&self, statement: &Statement<'_>) -> bool {
        self.is_marked && (statement.has_from || matches!(statement.verb, Some(TK_UPDATE | TK_WITH)))
    }

    /// Notes that this copy of marked data is about to change, so that a loss can be blamed on the right migration.
    fn note_changed(&mut self, holds: &Holdings) {
        self.changed.extend(holds.iter().filter(|held| held.gap.is_none()).map(|held| held.number));
    }
}

impl Table {
    /// The holdings of its rows, and then those of each column.
    fn all_holdings(&mut self) -> impl Iterator<Item = &mut Holdings> {
        let columns = self.columns.iter_mut().flatten();
        std::iter::once(&mut self.rows.holds).chain(columns.map(|column| &mut column.values.holds))
    }

    fn values_mut(&mut self, position: usize) -> Option<&mut Values> {
        Some(&mut self.columns.as_mut()?.get_mut(position)?.values)
    }

    /// The number of columns, holdings and constrained columns, which the budget charges for going through the table.
    fn size(&self) -> usize {
        let columns = self.columns().unwrap_or_default().iter().map(|column| 1 + column.values.holds.len());
        let constraints = self.rows.constraints.iter().chain(&self.rows.inherited).map(|it| it.columns.len());
        1 + self.rows.holds.len() + columns.chain(constraints).sum::<usize>()
    }
}

fn present<'a>(tables: &'a mut HashMap<String, Slot>, name: &str) -> Option<&'a mut Table> {
    match tables.get_mut(name)? {
        Slot::Present(table) => Some(table),
        _ => None,
    }
}

impl Database {
    /// A database that follows rows. It also reads the columns of `AS SELECT`, and treats a temporary table as an
    /// ordinary one.
    pub(crate) fn following_rows() -> Database {
        Database { lineage: Lineage { is_on: true, ..Lineage::default() }, ..Database::default() }
    }

    /// Gives a number to each table that may exist and to each of its columns. At first, each holds just its own
    /// number.
    pub(crate) fn mark(&mut self) -> Vec<MarkedTable> {
        let mut slots: Vec<_> = self.tables.iter_mut().collect();
        slots.sort_unstable_by_key(|(name, _)| *name);
        let (mut marked, mut next) = (Vec::new(), 0);
        for (name, slot) in slots {
            if matches!(slot, Slot::Unknown) {
                *slot = Slot::Present(Box::default());
            }
            let Slot::Present(table) = slot else { continue };
            let columns = table.columns().unwrap_or_default().to_vec();
            marked.push(MarkedTable { name: name.clone(), number: next, columns, rows: table.rows.clone() });
            for holds in table.all_holdings() {
                *holds = Holdings::whole(next);
                next += 1;
            }
            table.columns.iter_mut().flatten().for_each(|column| column.values.is_filled = true);
        }
        marked.iter().for_each(|table| self.note_value_sets(table, &marked));
        self.lineage.is_marked = true;
        self.lineage.dropped_indexes.clear();
        self.lineage.dropped_triggers.clear();
        marked
    }

    /// Notes where each column's values are sure to be found: in the column itself, and in the parent of its foreign
    /// key. A join on such a pair of columns leaves out no row that has a value.
    fn note_value_sets(&mut self, table: &MarkedTable, all: &[MarkedTable]) {
        let mut value_sets: Vec<(usize, u32)> = (0..table.columns.len()).zip(table.number + 1..).collect();
        for constraint in &table.rows.constraints {
            if let (Demand::Reference(reference), &[column]) = (&constraint.demand, constraint.columns.as_slice())
                && let Ok(found) = all.binary_search_by_key(&&reference.parent, |table| &table.name)
                && let (Some(marked), Some(parent)) = (all.get(found), present(&mut self.tables, &reference.parent))
                && let Some(position) = reference.parent_position(parent)
            {
                value_sets.push((column, marked.number + 1 + position as u32));
            }
        }
        if let Some(table) = present(&mut self.tables, &table.name) {
            let among = |(column, number)| Constraint::new(Demand::Among(number), vec![column]);
            table.rows.inherited = value_sets.into_iter().map(among).collect();
        }
    }

    /// The numbers of the marked tables and columns of which a complete copy has changed since the last call.
    pub(crate) fn take_changed(&mut self) -> impl Iterator<Item = u32> {
        self.lineage.changed.drain(..)
    }

    /// Whether a `DROP INDEX` has named it since the tables were marked.
    pub(crate) fn has_dropped_index(&self, name: &str) -> bool {
        self.lineage.dropped_indexes.contains(name)
    }

    /// Whether a `DROP TRIGGER` has named it since the tables were marked.
    pub(crate) fn has_dropped_trigger(&self, name: &str) -> bool {
        self.lineage.dropped_triggers.contains(name)
    }

    /// Takes note of a statement that has been replayed. `sql` is its text.
    pub(super) fn follow(&mut self, tree: &Stmt, effect: Effect, sql: &str, budget: &mut Budget) -> Result<(), Spent> {
        match tree {
            Stmt::Insert { with, or_conflict, tbl_name, columns, body: InsertBody::Select(select, upsert), .. } => {
                let (name, mut reader) = (key(tbl_name.name.0), self.query_reader(with.as_ref(), budget)?);
                reader.target = Some(name.clone());
                let source = reader.select(select, None)?;
                let insert = Insert {
                    columns: columns.as_ref().map(|names| names.as_slice()),
                    or_conflict: *or_conflict,
                    upsert: *upsert,
                    skips_present_rows: reader.skips_present_rows,
                };
                self.follow_insert(&name, &insert, source, budget)
            }
            Stmt::Update { with, or_conflict, tbl_name, sets, from, where_clause, limit, .. } => {
                let (with, from, condition) = (with.as_ref(), from.as_ref(), where_clause.as_ref());
                let update =
                    Update { with, or_conflict: *or_conflict, sets, from, condition, is_limited: limit.is_some() };
                self.follow_update(tbl_name, &update, budget)
            }
            Stmt::Delete { tbl_name, where_clause, limit, .. } => {
                self.follow_delete(&key(tbl_name.name.0), where_clause.as_ref(), limit.is_some(), budget)
            }
            _ => self.follow_definition(tree, effect, sql, budget),
        }
    }
}
