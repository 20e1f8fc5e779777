//! Sample rows: the worst that a schema allows, with a null where one may be, a repeat where one may be, and foreign
//! keys that hold. Each value says which cell it is of, so a census shows where it has gone.

use std::ops::RangeInclusive;

use foldhash::{HashMap, HashSet};
use rusqlite::types::Value;

use super::engine::Engine;
use super::schema::Definition;
use super::table_info::{self, Column, Reference, Shape, contains};
use super::{Failure, Statement};

/// Every table has these rows, so that row `n` of a child can refer to row `n` of its parent.
const COMMON_ROWS: u32 = 5;
/// The rows that have nulls. There are two, so that filling the nulls with one default makes a repeat.
const NULL_ROWS: RangeInclusive<u32> = 3..=4;
/// The row that the last common one repeats, as do any further ones.
const REPEATED_ROW: u32 = 2;
/// Further rows each repeat a key of several columns in all but one.
const MAX_FURTHER_ROWS: usize = 8;
/// Keys that lead on to other keys are followed this far, since they may go round in a circle.
const MAX_REFERENCE_DEPTH: u32 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Samples {
    Worst,
    /// With the nulls, and without the repeats.
    Nulls,
    /// Without nulls and repeats. A statement that fails on these rows too fails for another reason.
    Plain,
}

/// A table to fill.
pub(super) struct Table {
    pub name: String,
    pub shape: Shape,
    references: Vec<Reference>,
    checked_for_null: Vec<String>,
}

impl Table {
    pub(super) fn of(engine: &Engine, Definition { name, sql, .. }: &Definition) -> Result<Table, Failure> {
        Ok(Table {
            name: name.clone(),
            shape: Shape::of(engine, name)?,
            references: table_info::references(engine, name)?,
            checked_for_null: Statement::of(sql).checked_for_null(),
        })
    }

    pub(super) fn stored_columns(&self) -> Vec<String> {
        self.shape.names(|column| !column.is_generated)
    }

    fn reference(&self, column: &str) -> Option<&Reference> {
        self.references.iter().find(|reference| reference.column.eq_ignore_ascii_case(column))
    }

    /// Whether the column is unique, or is part of a compound foreign key, whose columns must match one parent row.
    fn never_repeats(&self, column: &str) -> bool {
        let is_compound = |own: &Reference| self.references.iter().any(|other| other.key == own.key && other.place > 1);
        self.shape.keeps_unique(&[column.to_owned()]) || self.reference(column).is_some_and(is_compound)
    }
}

pub(super) struct Sampler<'a> {
    /// By name in lower case.
    tables: HashMap<String, &'a Table>,
    /// The columns that a foreign key leads to, with their tables.
    referred_to: HashSet<(&'a str, &'a str)>,
    samples: Samples,
}

impl<'a> Sampler<'a> {
    pub(super) fn new(tables: impl Iterator<Item = &'a Table>, samples: Samples) -> Sampler<'a> {
        let tables = tables.map(|table| (table.name.to_ascii_lowercase(), table)).collect();
        let mut sampler = Sampler { tables, referred_to: HashSet::default(), samples };
        let references = sampler.tables.values().flat_map(|table| &table.references);
        let targets = references.filter_map(|reference| sampler.target(reference));
        sampler.referred_to = targets.map(|(table, column)| (table.name.as_str(), column.name.as_str())).collect();
        sampler
    }

    /// A value for each stored column. A unique key may refuse some of the rows.
    pub(super) fn rows(&self, table: &Table) -> Vec<Vec<Value>> {
        let in_keys = table.shape.names(|column| table.shape.keys.iter().any(|key| contains(key, &column.name)));
        let row = |number: u32, is_fresh: &dyn Fn(&str) -> bool| {
            let stored = table.shape.columns.iter().filter(|column| !column.is_generated);
            Vec::from_iter(stored.map(|column| match self.samples {
                Samples::Worst | Samples::Nulls if NULL_ROWS.contains(&number) && self.may_be_null(table, column) => {
                    Value::Null
                }
                Samples::Worst
                    if number >= COMMON_ROWS && !is_fresh(&column.name) && !table.never_repeats(&column.name) =>
                {
                    self.value(table, column, REPEATED_ROW, 0)
                }
                _ => self.value(table, column, number, 0),
            }))
        };
        let mut rows: Vec<_> = (1..=COMMON_ROWS).map(|number| row(number, &|name| contains(&in_keys, name))).collect();
        if self.samples == Samples::Worst {
            let in_wide_keys = in_keys.iter().filter(|name| !table.never_repeats(name)).take(MAX_FURTHER_ROWS);
            rows.extend(in_wide_keys.zip(COMMON_ROWS + 1..).map(|(fresh, number)| row(number, &|name| name == fresh)));
        }
        rows
    }

    fn may_be_null(&self, table: &Table, column: &Column) -> bool {
        !column.is_required
            && column.primary == 0
            && !self.referred_to.contains(&(table.name.as_str(), column.name.as_str()))
            && !contains(&table.checked_for_null, &column.name)
    }

    fn target(&self, reference: &Reference) -> Option<(&'a Table, &'a Column)> {
        let parent = *self.tables.get(&reference.parent.to_ascii_lowercase())?;
        let column = match &reference.parent_column {
            Some(name) => parent.shape.column(name),
            None => parent.shape.columns.iter().find(|column| column.primary == reference.place),
        };
        Some((parent, column?))
    }

    fn value(&self, table: &Table, column: &Column, row: u32, depth: u32) -> Value {
        let target = table.reference(&column.name).and_then(|reference| self.target(reference));
        let Some((parent, key)) = target.filter(|_| depth < MAX_REFERENCE_DEPTH) else {
            return own_value(table, column, row);
        };
        // A table that refers to itself holds a tree, so that a query which walks it comes to an end.
        match if row > COMMON_ROWS { 1 } else { row - u32::from(parent.name == table.name) } {
            0 if !column.is_required => Value::Null,
            row => self.value(parent, key, row.max(1), depth + 1),
        }
    }
}

/// The tests of the type are those by which SQLite gives a column its affinity.
fn own_value(table: &Table, column: &Column, row: u32) -> Value {
    let has = |part: &str| column.declared_type.contains(part);
    // In quotes it is JSON too, so a function that reads JSON finds nothing in it and does not fail.
    let text = format!("\"{} {} {row}\"", table.name, column.name);
    if !has("INT") && (has("CHAR") || has("CLOB") || has("TEXT") || column.declared_type.is_empty()) {
        return Value::Text(text);
    }
    if !has("INT") && has("BLOB") {
        return Value::Blob(text.into_bytes());
    }
    // Far above the keys that a migration writes out.
    let place = table.shape.columns.iter().take_while(|other| other.name != column.name).count() as i64;
    Value::Integer(70_000_000 + 1000 * place + i64::from(row))
}
