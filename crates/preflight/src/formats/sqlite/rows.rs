//! What one file would do to the rows that a deployed app has, and the deployment has not.

use std::collections::BTreeMap;
use std::ops::Range;

use foldhash::HashSet;
use renox_artifact::internal::sql::TokenType::*;

use super::authority::{Change, Touched};
use super::engine::Engine;
use super::{Failure, Remark, Statement};

/// A drop of a table that another refers to.
struct Orphaning {
    at: Range<usize>,
    parent: String,
    action: String,
}

/// Tables are named in lower case.
#[derive(Default)]
pub(super) struct Rows {
    /// Made or emptied by this file, so that they hold here what they will hold anywhere.
    known: HashSet<String>,
    /// Those whose rows this file has copied into another.
    copied: HashSet<String>,
    /// By child.
    orphanings: BTreeMap<String, Orphaning>,
}

impl Rows {
    /// Takes note of a statement that is about to run.
    pub(super) fn follow(
        &mut self,
        engine: &Engine,
        statement: &Statement<'_>,
        touched: &Touched,
        remarks: &mut Vec<Remark>,
    ) -> Result<(), Failure> {
        match (&touched.change, &touched.written) {
            // IF NOT EXISTS may leave an earlier table as it is.
            (Some((Change::CreateTable, table)), _) if !exists(engine, table)? => {
                self.known.insert(table.to_ascii_lowercase());
                self.copy(statement, touched, table);
            }
            (Some((Change::Alter, table)), _) => match statement.new_name() {
                Some(name) => self.rename(&table.to_ascii_lowercase(), name.to_ascii_lowercase()),
                None if touched.tests_rows && !self.is_known(table) => {
                    remarks.extend(needs_no_rows(engine, statement, table)?)
                }
                None => {}
            },
            (Some((Change::DropTable, table)), _) => self.drop_table(engine, statement, touched, table)?,
            (None, Some(table)) if statement.empties() => _ = self.known.insert(table.to_ascii_lowercase()),
            (None, Some(table)) if touched.selects && statement.verb != Some(TK_DELETE) => {
                let takes_unknown_rows = self.copy(statement, touched, table);
                remarks.extend(if takes_unknown_rows { unfilled_column(engine, statement, table)? } else { None });
            }
            _ => {}
        }
        Ok(())
    }

    fn is_known(&self, table: &str) -> bool {
        self.known.contains(&table.to_ascii_lowercase())
    }

    fn stays_empty(&self, engine: &Engine, table: &str) -> Result<bool, Failure> {
        Ok(self.is_known(table) && !engine.has_rows(table)?)
    }

    /// Whether `table` takes rows from one whose rows are not known.
    fn copy(&mut self, statement: &Statement<'_>, touched: &Touched, table: &str) -> bool {
        let mut sources: Vec<String> = touched.read.iter().map(|name| name.to_ascii_lowercase()).collect();
        sources.retain(|name| !self.known.contains(name) && !name.eq_ignore_ascii_case(table));
        if !sources.is_empty() {
            // Foreign keys and triggers read tables too.
            let words: HashSet<String> = statement.words().map(|word| word.to_ascii_lowercase()).collect();
            sources.retain(|name| words.contains(name));
        }
        if sources.is_empty() {
            return false;
        }
        self.known.remove(&table.to_ascii_lowercase());
        self.copied.extend(sources);
        true
    }

    fn rename(&mut self, old: &str, new: String) {
        for set in [&mut self.known, &mut self.copied] {
            set.remove(&new);
            if set.remove(old) {
                set.insert(new.clone());
            }
        }
    }

    fn drop_table(
        &mut self,
        engine: &Engine,
        statement: &Statement<'_>,
        touched: &Touched,
        table: &str,
    ) -> Result<(), Failure> {
        let key = table.to_ascii_lowercase();
        // Rows that a cascade took are no loss if their table goes too, unless they were to be copied first.
        if !self.copied.remove(&key) && self.orphanings.get(&key).is_some_and(|orphaning| acts(&orphaning.action)) {
            self.orphanings.remove(&key);
        }
        if self.stays_empty(engine, table)? {
            return Ok(());
        }
        // SQLite reads each table that refers to this one.
        for child in touched.read.iter().filter(|child| *child != table) {
            let sql = "select on_delete from pragma_foreign_key_list(?1) where \"table\" = ?2 collate nocase";
            let Some(action) = engine.query(sql, [child, table], |row| row.get::<_, String>(0))?.pop() else {
                continue;
            };
            // Where the rows are known and the drop would fail, it is about to.
            if self.stays_empty(engine, child)? || self.is_known(child) && !acts(&action) {
                continue;
            }
            let child = child.to_ascii_lowercase();
            // A copy that was made before can put them back.
            if !(acts(&action) && self.copied.contains(&child)) {
                let orphaning = Orphaning { at: statement.first_line(), parent: table.to_owned(), action };
                self.orphanings.entry(child).or_insert(orphaning);
            }
        }
        Ok(())
    }

    /// One remark for each drop that harms another table.
    pub(super) fn harm(self) -> impl Iterator<Item = (Range<usize>, Remark)> {
        let mut seen = HashSet::default();
        let first_children = self.orphanings.into_iter().filter(move |(_, orphaning)| seen.insert(orphaning.at.start));
        first_children
            .map(|(child, Orphaning { at, parent, action })| (at, Remark::ParentDropped { parent, child, action }))
    }
}

fn exists(engine: &Engine, table: &str) -> Result<bool, Failure> {
    Ok(!engine.query("select 1 from pragma_table_info(?1) limit 1", [table], |_| Ok(()))?.is_empty())
}

/// Whether an `ON DELETE` action changes the child's rows, where the others refuse.
fn acts(action: &str) -> bool {
    action == "CASCADE" || action.starts_with("SET")
}

/// SQLite compiles its refusal of some new columns into the program, to be raised by the table's first row.
fn needs_no_rows(engine: &Engine, statement: &Statement<'_>, table: &str) -> Result<Option<Remark>, Failure> {
    let operands =
        engine.query(&format!("explain {}", statement.text), [], |row| Ok(row.get::<_, String>("p4").ok()))?;
    let reason = operands.into_iter().flatten().find(|text| text.to_ascii_lowercase().starts_with("cannot add a "));
    Ok(reason.map(|reason| Remark::FailsWithRows { table: table.to_owned(), reason }))
}

/// A rebuild that adds a required column, and gives the copied rows no value for it.
fn unfilled_column(engine: &Engine, statement: &Statement<'_>, table: &str) -> Result<Option<Remark>, Failure> {
    let Some(filled) = statement.copied_columns() else { return Ok(None) };
    let filled: HashSet<String> = filled.iter().map(|name| name.to_ascii_lowercase()).collect();
    let sql = "select name from pragma_table_info(?1)
        where \"notnull\" and dflt_value is null and not (pk and type = 'integer' collate nocase)";
    let required = engine.query(sql, [table], |row| row.get::<_, String>(0))?;
    let unfilled = required.into_iter().find(|name| !filled.contains(&name.to_ascii_lowercase()));
    Ok(unfilled.map(|column| Remark::FailsWithRows {
        table: table.to_owned(),
        reason: format!("NOT NULL constraint failed: {table}.{column}"),
    }))
}
