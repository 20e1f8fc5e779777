//! Where the marked rows and values are once the new migrations have run.

use foldhash::HashMap;

use crate::formats::sql::{Column, Database, Held, MarkedTable, Table, TableState};

/// A table that holds the rows of a marked one.
#[derive(Clone, Copy)]
pub(super) struct RowHolder<'a> {
    pub name: &'a str,
    pub table: &'a Table,
    pub held: &'a Held,
}

/// A column that holds values of a marked one unchanged, though perhaps not all of them.
#[derive(Clone, Copy)]
pub(super) struct ValueHolder<'a> {
    pub table: &'a str,
    pub position: usize,
    pub column: &'a Column,
    pub held: &'a Held,
}

/// By the number of a marked table or column, and then in the order of the tables' names.
#[derive(Default)]
pub(super) struct Holders<'a> {
    of_rows: HashMap<u32, Vec<RowHolder<'a>>>,
    of_values: HashMap<u32, Vec<ValueHolder<'a>>>,
}

impl<'a> Holders<'a> {
    pub(super) fn new(database: &'a Database) -> Holders<'a> {
        let mut holders = Holders::default();
        for name in database.table_names() {
            let TableState::Present(table) = database.table(name) else { continue };
            for held in table.rows.holds.iter() {
                holders.of_rows.entry(held.number).or_default().push(RowHolder { name, table, held });
            }
            for (position, column) in table.columns().unwrap_or_default().iter().enumerate() {
                for held in column.values.holds.iter().filter(|held| !held.is_computed) {
                    let holder = ValueHolder { table: name, position, column, held };
                    holders.of_values.entry(held.number).or_default().push(holder);
                }
            }
        }
        holders
    }

    pub(super) fn of_values(&self, number: u32) -> impl Iterator<Item = ValueHolder<'a>> {
        self.of_values.get(&number).into_iter().flatten().copied()
    }

    /// The table that takes the place of `old`: the one with the same name, or else the one that has most of its data.
    pub(super) fn successor(&self, old: &MarkedTable) -> Option<RowHolder<'a>> {
        let mut columns_kept: HashMap<&str, usize> = HashMap::default();
        for holder in (old.number + 1..).take(old.columns.len()).flat_map(|number| self.of_values(number)) {
            *columns_kept.entry(holder.table).or_default() += 1;
        }
        let kept = |holder: &RowHolder<'_>| columns_kept.get(holder.name).copied().unwrap_or_default();
        let candidates = self.of_rows.get(&old.number)?.iter();
        let heirs = candidates.filter(|holder| holder.name == old.name || kept(holder) > 0 || old.columns.is_empty());
        heirs.max_by_key(|holder| (holder.name == old.name, holder.held.gap.is_none(), kept(holder))).copied()
    }
}
