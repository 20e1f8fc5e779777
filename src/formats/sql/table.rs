//! One table's columns.

use std::collections::hash_map::Entry;

use foldhash::HashMap;

use super::lineage::{Rows, Values};
use crate::base::limits::MAX_SQL_COLUMNS;

/// A table that exists. By default its columns are unknown.
#[derive(Debug, Default)]
pub struct Table {
    pub(super) columns: Option<Vec<Column>>,
    /// By name in lower case.
    positions: HashMap<String, usize>,
    /// The new name of each column that was renamed, by its old one in lower case.
    renamed: HashMap<String, String>,
    /// Filled in only by a [`following_rows`](super::Database::following_rows) database.
    pub(crate) rows: Rows,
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
    /// Filled in only by a [`following_rows`](super::Database::following_rows) database.
    pub(crate) values: Values,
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

impl Column {
    pub(super) fn named(name: String) -> Column {
        Column { name, declared_type: ColumnType::Other, is_generated: false, values: Values::default() }
    }
}

impl Table {
    /// The columns in order, unless they cannot be known.
    pub fn columns(&self) -> Option<&[Column]> {
        self.columns.as_deref()
    }

    /// The column `name`, in any letter case.
    pub fn column(&self, name: &str) -> Option<&Column> {
        self.columns()?.get(self.position(name)?)
    }

    /// What a column that is gone is called now, if it was only renamed.
    pub fn new_name_of(&self, name: &str) -> Option<&str> {
        Some(&self.column(super::last_name(&self.renamed, name)?)?.name)
    }

    /// Where the column `name` is among the others.
    pub fn position(&self, name: &str) -> Option<usize> {
        self.positions.get(&name.to_ascii_lowercase()).copied()
    }

    pub(super) fn without_columns() -> Table {
        Table { columns: Some(Vec::new()), ..Table::default() }
    }

    pub(super) fn add_column(&mut self, column: Column) {
        let key = column.name.to_ascii_lowercase();
        let Some(columns) = &mut self.columns else { return };
        if columns.len() == MAX_SQL_COLUMNS {
            // Only a build of SQLite with a raised limit takes this.
            *self = Table::default();
        } else if let Entry::Vacant(position) = self.positions.entry(key) {
            self.renamed.remove(position.key());
            position.insert(columns.len());
            columns.push(column);
        }
    }

    /// Returns the column, and where it was.
    pub(super) fn drop_column(&mut self, key: &str) -> Option<(usize, Column)> {
        let columns = self.columns.as_mut().filter(|columns| columns.len() > 1)?;
        let dropped = self.positions.remove(key)?;
        self.positions.values_mut().filter(|position| **position > dropped).for_each(|position| *position -= 1);
        Some((dropped, columns.remove(dropped)))
    }

    pub(super) fn rename_column(&mut self, key: &str, name: String) {
        let new_key = name.to_ascii_lowercase();
        if (new_key == key || !self.positions.contains_key(&new_key))
            && let Some(position) = self.positions.remove(key)
            && let Some(column) = self.columns.as_mut().and_then(|columns| columns.get_mut(position))
        {
            self.renamed.insert(key.to_owned(), name.clone());
            self.renamed.remove(&new_key);
            column.name = name;
            self.positions.insert(new_key, position);
        }
    }
}
