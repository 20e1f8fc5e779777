//! A table's columns, unique keys and foreign keys, as SQLite reports them.

use super::engine::{Engine, quoted};
use super::{Failure, Statement};

pub(super) struct Shape {
    pub columns: Vec<Column>,
    /// The columns of each unique key, the primary one included. For an expression, those that it names.
    pub keys: Vec<Vec<String>>,
}

pub(super) struct Column {
    pub name: String,
    /// In upper case.
    pub declared_type: String,
    pub is_required: bool,
    /// Its place in the primary key, from 1; else 0.
    pub primary: u32,
    pub is_generated: bool,
}

/// One column of a foreign key.
pub(super) struct Reference {
    pub column: String,
    pub parent: String,
    /// `None` for the column of the parent's primary key that has the same `place`.
    pub parent_column: Option<String>,
    /// Its place in the key, from 1.
    pub place: u32,
    /// The same for all the columns of one key.
    pub key: u32,
    pub on_delete: String,
}

pub(super) fn contains(names: &[String], name: &str) -> bool {
    names.iter().any(|other| other.eq_ignore_ascii_case(name))
}

pub(super) fn is_subset(some: &[String], all: &[String]) -> bool {
    some.iter().all(|name| contains(all, name))
}

/// None, if there is no such table.
pub(super) fn columns(engine: &Engine, table: &str) -> Result<Vec<Column>, Failure> {
    engine.query(&format!("pragma table_xinfo({})", quoted(table)), [], |row| {
        Ok(Column {
            name: row.get(1)?,
            declared_type: row.get::<_, String>(2)?.to_ascii_uppercase(),
            is_required: row.get(3)?,
            primary: row.get(5)?,
            is_generated: row.get(6)?,
        })
    })
}

pub(super) fn references(engine: &Engine, table: &str) -> Result<Vec<Reference>, Failure> {
    engine.query(&format!("pragma foreign_key_list({})", quoted(table)), [], |row| {
        Ok(Reference {
            key: row.get(0)?,
            place: row.get::<_, u32>(1)? + 1,
            parent: row.get(2)?,
            column: row.get(3)?,
            parent_column: row.get(4)?,
            on_delete: row.get(6)?,
        })
    })
}

impl Shape {
    pub(super) fn of(engine: &Engine, table: &str) -> Result<Shape, Failure> {
        let mut shape = Shape { columns: columns(engine, table)?, keys: Vec::new() };
        // An INTEGER PRIMARY KEY has no index.
        let primary = shape.names(|column| column.primary > 0);
        shape.keys.extend((!primary.is_empty()).then_some(primary));
        let indexes = engine.query(&format!("pragma index_list({})", quoted(table)), [], |row| {
            Ok((row.get::<_, String>(1)?, row.get::<_, bool>(2)? && row.get::<_, String>(3)? != "pk"))
        })?;
        for (index, _) in indexes.iter().filter(|(_, is_further_key)| *is_further_key) {
            let named: Vec<Option<String>> =
                engine.query(&format!("pragma index_info({})", quoted(index)), [], |row| row.get(2))?;
            let key = match named.into_iter().collect() {
                Some(key) => key,
                None => {
                    let sql = "select sql from sqlite_schema where name = ?1";
                    let sql = engine.query(sql, [index], |row| row.get::<_, String>(0))?.concat();
                    shape.names(|column| Statement::of(&sql).mentions(&column.name))
                }
            };
            shape.keys.push(key);
        }
        Ok(shape)
    }

    pub(super) fn names(&self, is_wanted: impl Fn(&Column) -> bool) -> Vec<String> {
        self.columns.iter().filter(|column| is_wanted(column)).map(|column| column.name.clone()).collect()
    }

    pub(super) fn column(&self, name: &str) -> Option<&Column> {
        self.columns.iter().find(|column| column.name.eq_ignore_ascii_case(name))
    }

    /// Whether no two rows can agree in all these columns.
    pub(super) fn keeps_unique(&self, columns: &[String]) -> bool {
        self.keys.iter().any(|key| is_subset(key, columns))
    }
}
