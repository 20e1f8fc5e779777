//! One table's columns.

use std::collections::hash_map::Entry;

use foldhash::HashMap;

use super::budget::{Budget, Spent};
use crate::base::limits::MAX_SQL_COLUMNS;

/// A table that exists. By default its columns are unknown.
#[derive(Debug, Default)]
pub struct Table {
    columns: Option<Vec<Column>>,
    /// By name in lower case.
    positions: HashMap<String, usize>,
    /// The marked tables whose rows it has.
    pub holds: Vec<Held>,
}

/// A column, generated ones included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    /// As declared, without quotes.
    pub name: String,
    /// What its declaration says.
    pub declared_type: ColumnType,
    /// Whether it is computed from others.
    pub is_generated: bool,
    /// The marked columns whose values it has.
    pub holds: Vec<Held>,
}

/// A declared type, as far as the platform tells them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnType {
    /// Its name contains `BOOL`.
    Boolean,
    /// Failing that, `INT`.
    Integer,
    /// Any other, or none.
    Other,
}

/// The data of a table or column that [`Database::mark`](super::Database::mark) has numbered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Held {
    /// Lists are sorted by it.
    pub number: u32,
    /// For rows, whether all are there; for values, whether they are unchanged.
    pub is_exact: bool,
}

impl Held {
    pub(super) fn merge(holds: &mut Vec<Held>, more: Vec<Held>, budget: &mut Budget) -> Result<(), Spent> {
        budget.keep(holds.len(), 0)?;
        holds.extend(more);
        holds.sort_unstable_by_key(|held| (held.number, !held.is_exact));
        holds.dedup_by_key(|held| held.number);
        Ok(())
    }
}

impl Column {
    pub(super) fn named(name: String) -> Column {
        Column { name, declared_type: ColumnType::Other, is_generated: false, holds: Vec::new() }
    }
}

impl Table {
    /// The columns in order, unless they cannot be known.
    pub fn columns(&self) -> Option<&[Column]> {
        self.columns.as_deref()
    }

    /// The column `name`, in any letter case.
    pub fn column(&self, name: &str) -> Option<&Column> {
        self.columns()?.get(*self.positions.get(&name.to_ascii_lowercase())?)
    }

    pub(super) fn without_columns() -> Table {
        Table { columns: Some(Vec::new()), ..Table::default() }
    }

    /// What it holds, and then what each column does.
    pub(super) fn all_holdings(&mut self) -> impl Iterator<Item = &mut Vec<Held>> {
        std::iter::once(&mut self.holds).chain(self.columns.iter_mut().flatten().map(|column| &mut column.holds))
    }

    pub(super) fn hold(&mut self, key: &str, values: Vec<Held>, budget: &mut Budget) -> Result<(), Spent> {
        let column = self.positions.get(key).and_then(|&position| self.columns.as_mut()?.get_mut(position));
        column.map_or(Ok(()), |column| Held::merge(&mut column.holds, values, budget))
    }

    pub(super) fn add_column(&mut self, column: Column) {
        let key = column.name.to_ascii_lowercase();
        let Some(columns) = &mut self.columns else { return };
        if columns.len() == MAX_SQL_COLUMNS {
            // Only a build of SQLite with a raised limit takes this.
            *self = Table::default();
        } else if let Entry::Vacant(position) = self.positions.entry(key) {
            position.insert(columns.len());
            columns.push(column);
        }
    }

    pub(super) fn drop_column(&mut self, key: &str) {
        if self.columns.is_none() {
            self.holds.iter_mut().for_each(|held| held.is_exact = false);
        }
        if let Some(columns) = self.columns.as_mut().filter(|columns| columns.len() > 1)
            && let Some(dropped) = self.positions.remove(key)
        {
            columns.remove(dropped);
            self.positions.values_mut().filter(|position| **position > dropped).for_each(|position| *position -= 1);
        }
    }

    pub(super) fn rename_column(&mut self, key: &str, name: String) {
        let new_key = name.to_ascii_lowercase();
        if (new_key == key || !self.positions.contains_key(&new_key))
            && let Some(position) = self.positions.remove(key)
            && let Some(column) = self.columns.as_mut().and_then(|columns| columns.get_mut(position))
        {
            column.name = name;
            self.positions.insert(new_key, position);
        }
    }
}
