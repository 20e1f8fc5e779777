//! What the new migrations do to the data that the active deployment has stored.

mod columns;
mod holders;
mod safeguards;
mod tables;

use std::fmt;

use foldhash::HashMap;

use self::holders::Holders;
use super::changes::Added;
use super::{ChangeKind, Changes, Deployment, Level};
use crate::base::limits::MAX_TABLE_NAME_CHARS;
use crate::base::text::shorten;
use crate::formats::sql::{Budget, Database, Gap};
use crate::ops::migration_order::Migration;

const OLD_NAME_IN_USE: &str = "but the active deployment uses the old name until it has drained";

/// The new names of tables and columns, by their old ones in lower case.
#[derive(Default)]
pub(super) struct Renames {
    tables: HashMap<String, String>,
    /// By table, then by column.
    columns: HashMap<String, HashMap<String, String>>,
}

impl Renames {
    pub(super) fn table<'a>(&'a self, table: &'a str) -> &'a str {
        self.tables.get(&table.to_ascii_lowercase()).map_or(table, String::as_str)
    }

    pub(super) fn column<'a>(&'a self, table: &str, column: &'a str) -> &'a str {
        let renamed = self.columns.get(&table.to_ascii_lowercase());
        renamed.and_then(|renamed| renamed.get(&column.to_ascii_lowercase())).map_or(column, String::as_str)
    }
}

/// Reports what the `added` migrations do to stored data, and returns what they rename.
///
/// An owner without a new migration is skipped. The database keeps the effects of every applied migration, so a
/// rollback or a removed module loses nothing.
pub(super) fn compare(
    changes: &mut Changes,
    (active, applied): (&Deployment<'_>, &[Migration]),
    (next, added): (&Deployment<'_>, &[&Migration]),
) -> Renames {
    let (mut budget, mut renames) = (Budget::default(), Renames::default());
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
        let mut is_read = true;
        let mut last = first.path.as_str();
        let mut culprits = HashMap::default();
        for migration in added {
            if let Some(reason) = apply(&mut database, next, migration, &mut budget) {
                report_unread(changes, migration, &reason);
                is_read = false;
            }
            last = &migration.path;
            culprits.extend(database.take_changed().map(|number| (number, last)));
        }
        if database.is_whole() {
            let (database, holders, renames) = (&database, &Holders::new(&database), &mut renames);
            let mut outcome = Outcome { changes, renames, database, holders, is_read, last, culprits };
            marked.iter().for_each(|table| outcome.compare_table(table));
        }
    }
    renames
}

/// Replays one migration. Returns the reason if a part of it could not be read.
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

/// What one owner's new migrations leave, and where to report it.
struct Outcome<'a> {
    changes: &'a mut Changes,
    renames: &'a mut Renames,
    database: &'a Database,
    holders: &'a Holders<'a>,
    /// Whether every statement could be read.
    is_read: bool,
    /// The path of the last new migration.
    last: &'a str,
    /// By the number of a marked table or column, the last migration to drop or change a whole copy of it.
    culprits: HashMap<u32, &'a str>,
}

impl Outcome<'_> {
    /// Flags what has happened to the marked table or column that has this number.
    fn flag(&mut self, kind: ChangeKind, number: u32, subject: &str, message: fmt::Arguments<'_>) {
        let path = self.culprits.get(&number).unwrap_or(&self.last);
        self.changes.add(Level::Flagged, kind, subject, message).caused_by(path);
    }

    fn list(&mut self, kind: ChangeKind, subject: &str, message: fmt::Arguments<'_>) -> Added<'_> {
        self.changes.add(Level::Listed, kind, subject, message)
    }
}

/// A gap, in words that follow "may lose data:".
struct GapReason<'a>(&'a Gap);

impl fmt::Display for GapReason<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reason = match self.0 {
            Gap::Unread => "its columns cannot be read",
            Gap::Filter => "only some rows are copied",
            Gap::Join => "a row that finds no match in a join or a subquery is not copied",
            Gap::Limit => "a LIMIT cuts the copy short",
            Gap::Grouping => "rows that agree are copied as one",
            Gap::Conflict => "a row that breaks a constraint is skipped or replaced without an error",
            Gap::Delete => "a DELETE removes some rows",
            Gap::Update => "an UPDATE overwrites it",
            Gap::Cascade(parent) | Gap::Reset(parent) => {
                let action = if matches!(self.0, Gap::Cascade(_)) { "CASCADE" } else { "SET NULL or SET DEFAULT" };
                let parent = shorten(parent, MAX_TABLE_NAME_CHARS);
                return write!(f, "dropping {parent} or deleting from it sets off ON DELETE {action}");
            }
        };
        f.write_str(reason)
    }
}
