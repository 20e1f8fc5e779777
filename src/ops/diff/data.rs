//! What the new migrations do to the data that the active deployment has stored.

use std::fmt;

use foldhash::HashMap;

use super::{ChangeKind, Changes, Deployment, Level};
use crate::base::limits::MAX_TABLE_NAME_CHARS;
use crate::base::text::shorten;
use crate::formats::sql::{Budget, Column, Database, Marked, Table, TableState};
use crate::ops::migration_order::Migration;

const STILL_USED: &str = "but the active deployment uses the old name until it has drained";

/// The database keeps the effects of every applied migration, so a rollback or a removed module loses nothing.
pub(super) fn compare(
    changes: &mut Changes,
    (active, applied): (&Deployment<'_>, &[Migration]),
    (next, added): (&Deployment<'_>, &[&Migration]),
) {
    let mut budget = Budget::default();
    for applied in applied.chunk_by(|a, b| a.owner == b.owner) {
        let is_own = |new: &&&Migration| applied.first().is_some_and(|old| old.owner == new.owner);
        let mut added = added.iter().filter(is_own).peekable();
        let Some(&&first) = added.peek() else { continue };
        let mut database = Database::following_rows();
        for migration in applied {
            apply(&mut database, active, migration, &mut budget);
        }
        if !database.is_whole() {
            report_unread(changes, first, "the migrations before it could not all be read");
            continue;
        }
        let marked = database.mark();
        let mut new = NewMigrations { is_read: true, last: &first.path, last_to_drop: HashMap::default() };
        for migration in added {
            if let Some(reason) = apply(&mut database, next, migration, &mut budget) {
                report_unread(changes, migration, &reason);
                new.is_read = false;
            }
            new.last = &migration.path;
            new.last_to_drop.extend(database.take_let_go().map(|number| (number, new.last)));
        }
        if database.is_whole() {
            let holders = holders(&database);
            marked.iter().for_each(|table| compare_table(changes, table, &database, &holders, &new));
        }
    }
}

/// One owner's.
struct NewMigrations<'a> {
    is_read: bool,
    last: &'a str,
    /// By the number of a marked table or column.
    last_to_drop: HashMap<u32, &'a str>,
}

impl NewMigrations<'_> {
    fn report_loss(&self, changes: &mut Changes, number: u32, subject: &str, message: fmt::Arguments<'_>) {
        let path = self.last_to_drop.get(&number).unwrap_or(&self.last);
        changes.add(Level::Flagged, ChangeKind::DataLoss, subject, message).caused_by(path);
    }
}

/// Returns why some of the file was not read.
fn apply(database: &mut Database, side: &Deployment<'_>, migration: &Migration, budget: &mut Budget) -> Option<String> {
    let bytes = side.tree.find(&migration.path).and_then(|file| side.tree.read(file));
    let Some(sql) = bytes.as_deref().and_then(|bytes| str::from_utf8(bytes).ok()) else {
        database.lose_track();
        return Some("it could not be read as UTF-8".to_owned());
    };
    database.apply(sql, budget).into_iter().next().map(|problem| problem.reason)
}

fn report_unread(changes: &mut Changes, Migration { path, .. }: &Migration, reason: &str) {
    let message = format_args!("{path} is not checked for data loss: {reason}");
    changes.add(Level::Flagged, ChangeKind::MigrationNotRead, path, message);
}

/// A table that holds the rows of a marked one.
#[derive(Clone, Copy)]
struct Holder<'a> {
    name: &'a str,
    /// Among the tables, by name.
    position: usize,
    table: &'a Table,
    has_all_rows: bool,
}

/// By the number of a marked table or column.
#[derive(Default)]
struct Holders<'a> {
    of_rows: HashMap<u32, Vec<Holder<'a>>>,
    /// By table too: the column that has the very same values.
    of_values: HashMap<(u32, usize), &'a Column>,
    /// The tables that have such a column.
    tables_with_values: HashMap<u32, Vec<usize>>,
}

fn holders(database: &Database) -> Holders<'_> {
    let mut holders = Holders::default();
    for (position, name) in database.table_names().enumerate() {
        let TableState::Present(table) = database.table(name) else { continue };
        for held in &table.holds {
            holders.of_rows.entry(held.number).or_default().push(Holder {
                name,
                position,
                table,
                has_all_rows: held.is_exact,
            });
        }
        for column in table.columns().unwrap_or_default() {
            for held in column.holds.iter().filter(|held| held.is_exact) {
                holders.of_values.entry((held.number, position)).or_insert(column);
                holders.tables_with_values.entry(held.number).or_default().push(position);
            }
        }
    }
    holders
}

/// The table that goes on in place of `old`: its namesake, or else the one that has most of its data.
fn successor<'a>(old: &Marked, holders: &Holders<'a>) -> Option<Holder<'a>> {
    let candidates = holders.of_rows.get(&old.number)?;
    let mut columns_kept: HashMap<usize, usize> = HashMap::default();
    for &position in (old.number + 1..)
        .take(old.columns.len())
        .filter_map(|number| holders.tables_with_values.get(&number))
        .flatten()
    {
        *columns_kept.entry(position).or_default() += 1;
    }
    let kept = |holder: &Holder<'_>| columns_kept.get(&holder.position).copied().unwrap_or_default();
    let heirs =
        candidates.iter().filter(|holder| holder.name == old.name || kept(holder) > 0 || old.columns.is_empty());
    heirs.max_by_key(|holder| (holder.name == old.name, holder.has_all_rows, kept(holder))).copied()
}

fn compare_table(
    changes: &mut Changes,
    old: &Marked,
    database: &Database,
    holders: &Holders<'_>,
    added: &NewMigrations<'_>,
) {
    let name = old.name.as_str();
    let Some(new) = successor(old, holders) else {
        let how = match database.table(name) {
            // The statement that leaves it open is flagged.
            TableState::Unknown if !added.is_read => return,
            TableState::Present(table) if !added.is_read && table.columns().is_none() => return,
            TableState::Unknown => "may be dropped: a ROLLBACK leaves it open",
            TableState::Present(_) => "is emptied, or made again without its rows",
            TableState::Gone | TableState::Never => "is dropped with its rows",
        };
        added.report_loss(changes, old.number, name, format_args!("the table {name} {how}"));
        return;
    };
    if new.name != name {
        let message = format_args!("the table {name} becomes {}, {STILL_USED}", new.name);
        changes.add(Level::Listed, ChangeKind::TableRenamed, name, message).before(&name).after(&new.name);
    }
    if !new.has_all_rows {
        let why = if old.columns.is_empty() { "its columns cannot be read" } else { "only some rows are copied" };
        added.report_loss(changes, old.number, name, format_args!("the table {name} may lose data: {why}"));
    }
    for (column, number) in old.columns.iter().zip(old.number + 1..) {
        let namesake = new.table.column(&column.name);
        let is_kept = |new: &Column| new.holds.binary_search_by_key(&number, |held| held.number).is_ok();
        if new.table.columns().is_none() || namesake.is_some_and(|new| column.is_generated || is_kept(new)) {
            continue;
        }
        let subject = format!("{}.{}", shorten(name, MAX_TABLE_NAME_CHARS), column.name);
        if let Some(Column { name: new_name, .. }) = holders.of_values.get(&(number, new.position)) {
            let message = format_args!("the column {subject} becomes {new_name}, {STILL_USED}");
            changes
                .add(Level::Listed, ChangeKind::ColumnRenamed, &subject, message)
                .before(&column.name)
                .after(new_name);
        } else {
            let how =
                if namesake.is_some() { "is made again without its values" } else { "is dropped with its values" };
            added.report_loss(changes, number, &subject, format_args!("the column {subject} {how}"));
        }
    }
}
