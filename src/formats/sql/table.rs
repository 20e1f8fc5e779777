//! One table's columns.

use std::collections::hash_map::Entry;

use foldhash::HashMap;

use crate::base::limits::MAX_SQL_COLUMNS;

/// A table that exists. By default its columns are unknown.
#[derive(Debug, Default)]
pub struct Table {
    columns: Option<Vec<Column>>,
    /// By name in lower case.
    positions: HashMap<String, usize>,
}

/// A column, generated ones included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    /// As declared, without quotes.
    pub name: String,
    /// As declared, such as `varchar(9)`; empty if there is none.
    pub declared_type: String,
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
        Table { columns: Some(Vec::new()), positions: HashMap::default() }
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
