//! Follows a file's statements, and notes what `losses` needs. Only `DROP TABLE` loses anything without saying so, so
//! each table that a drop reaches is looked at just before it.

use std::ops::Range;

use foldhash::{HashMap, HashSet};
use renox_artifact::internal::sql::TokenType::*;

use super::authority::{Change, Touched};
use super::census::Census;
use super::engine::Engine;
use super::table_info::{self, Shape};
use super::{Failure, Statement};

/// In [`LossTracker::calculated`], this stands for every column.
pub(super) const ANY_COLUMN: &str = "";

/// A position in [`LossTracker::tables`]. It stays the same when the table is renamed.
pub(super) type TableId = usize;

/// Follows the statements of one file. A statement's byte offset says when it ran.
#[derive(Default)]
pub(super) struct LossTracker {
    pub tables: Vec<Table>,
    /// Those that exist now, by name in lower case.
    pub by_name: HashMap<String, TableId>,
    pub drops: Vec<Dropping>,
    /// The words of statements that change a column outright, in lower case.
    pub rewritten: HashSet<String>,
    /// The words of copies that work out new values, in lower case.
    pub calculated: HashSet<String>,
}

#[derive(Default)]
pub(super) struct Table {
    pub first_name: String,
    /// The one that it has now, or had when it was dropped.
    pub name: String,
    pub created: Option<usize>,
    pub dropped: Option<usize>,
    /// The offset of the last statement that explains why it has fewer rows, such as a `DELETE`.
    pub excused: Option<usize>,
    pub copies: Vec<Copying>,
}

/// A statement that fills a table from others.
pub(super) struct Copying {
    pub at: Range<usize>,
    pub sources: Vec<TableId>,
    pub filters: bool,
}

/// A `DROP TABLE`, and how things stood before it.
pub(super) struct Dropping {
    pub at: Range<usize>,
    pub table: TableId,
    pub shape: Shape,
    pub census: Census,
    pub triggers: Vec<String>,
    pub children: Vec<Child>,
}

/// A table with rows that refers to a dropped one.
pub(super) struct Child {
    pub table: TableId,
    pub on_delete: String,
    /// The census of its foreign key's columns.
    pub census: Census,
}

impl LossTracker {
    /// Calls `run`, which runs the statement, and records what that does to the tables.
    pub(super) fn watch(
        &mut self,
        engine: &Engine,
        statement: &Statement<'_>,
        touched: &Touched,
        run: impl FnOnce() -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let now = statement.first_line().start;
        if let Some((Change::DropTable, name)) = &touched.change {
            let dropping = self.before_drop(engine, statement, touched, name)?;
            run()?;
            self.edit(name, |table| table.dropped = Some(now));
            self.by_name.remove(&name.to_ascii_lowercase());
            self.drops.push(dropping);
            return Ok(());
        }
        run()?;
        match (&touched.change, &touched.written) {
            (Some((Change::CreateTable, name)), _) => {
                self.edit(name, |table| table.created = Some(now));
                self.note_copy(statement, touched, name);
            }
            (Some((Change::Alter, name)), _) => match statement.new_name() {
                Some(new_name) => self.rename(name, new_name),
                None => self.rewritten.extend(lower_words(statement)),
            },
            (None, Some((TK_INSERT, name))) => self.note_copy(statement, touched, name),
            (None, Some((TK_UPDATE, _))) => self.rewritten.extend(lower_words(statement)),
            // A DELETE is meant, and so is what it cascades to, which SQLite reads.
            (None, Some((_, name))) => touched.read.iter().chain([name]).for_each(|name| self.excuse(name, now)),
            _ => {}
        }
        Ok(())
    }

    /// Nothing is said of rows that this table lacks after the statement at `offset`.
    pub(super) fn excuse(&mut self, name: &str, offset: usize) {
        self.edit(name, |table| table.excused = Some(offset));
    }

    fn id_of(&mut self, name: &str) -> TableId {
        *self.by_name.entry(name.to_ascii_lowercase()).or_insert_with(|| {
            self.tables.push(Table { first_name: name.to_owned(), name: name.to_owned(), ..Table::default() });
            self.tables.len() - 1
        })
    }

    fn edit(&mut self, name: &str, change: impl FnOnce(&mut Table)) {
        let id = self.id_of(name);
        if let Some(table) = self.tables.get_mut(id) {
            change(table);
        }
    }

    fn rename(&mut self, old: &str, new: String) {
        let (id, key) = (self.id_of(old), new.to_ascii_lowercase());
        self.edit(old, |table| table.name = new);
        self.by_name.remove(&old.to_ascii_lowercase());
        self.by_name.insert(key, id);
    }

    fn note_copy(&mut self, statement: &Statement<'_>, touched: &Touched, target: &str) {
        // Foreign keys and triggers read tables too.
        if touched.read.is_empty() || !statement.has_any(&[TK_SELECT]) {
            return;
        }
        let sources = touched.read.iter().map(|name| self.id_of(name)).collect();
        let copying = Copying { at: statement.first_line(), sources, filters: statement.filters() };
        self.edit(target, |table| table.copies.push(copying));
        if statement.looks_at_values() {
            self.calculated.extend(lower_words(statement));
            // Without a list of columns, it may work out any of them.
            if !statement.lists_columns() {
                self.calculated.insert(ANY_COLUMN.to_owned());
            }
        }
    }

    fn before_drop(
        &mut self,
        engine: &Engine,
        statement: &Statement<'_>,
        touched: &Touched,
        name: &str,
    ) -> Result<Dropping, Failure> {
        let mut children = Vec::new();
        for (child, references) in referrers(engine, touched, name)? {
            let on_delete = references.first().map(|it| it.on_delete.clone()).unwrap_or_default();
            let census = Census::of(engine, &child, references.into_iter().map(|it| it.column).collect())?;
            if census.columns.iter().any(|(_, tally)| tally.values > 0) {
                children.push(Child { table: self.id_of(&child), on_delete, census });
            }
        }
        let shape = Shape::of(engine, name)?;
        let census = Census::of(engine, name, shape.names(|column| !column.is_generated))?;
        let (at, table) = (statement.first_line(), self.id_of(name));
        Ok(Dropping { at, table, shape, census, triggers: triggers_on(engine, name)?, children })
    }
}

fn lower_words(statement: &Statement<'_>) -> impl Iterator<Item = String> {
    statement.words().map(|word| word.to_ascii_lowercase())
}

pub(super) fn triggers_on(engine: &Engine, table: &str) -> Result<Vec<String>, Failure> {
    let sql = "select name from sqlite_schema where type = 'trigger' and tbl_name = ?1 collate nocase";
    engine.query(sql, [table], |row| row.get(0))
}

/// The tables that refer to one that is dropped, or to one that this cascades to, each with those references.
pub(super) fn referrers(
    engine: &Engine,
    dropping: &Touched,
    parent: &str,
) -> Result<Vec<(String, Vec<table_info::Reference>)>, Failure> {
    // To compile the drop, SQLite reads every table that it may reach, so the authorizer has seen them all.
    let mut unreached = Vec::new();
    for table in dropping.read.iter().filter(|table| !table.eq_ignore_ascii_case(parent)) {
        unreached.push((table.clone(), table_info::references(engine, table)?));
    }
    let (mut found, mut emptied) = (Vec::new(), vec![parent.to_owned()]);
    while let Some(parent) = emptied.pop() {
        let leads_there = |reference: &table_info::Reference| reference.parent.eq_ignore_ascii_case(&parent);
        for (table, mut references) in unreached.extract_if(.., |(_, references)| references.iter().any(leads_there)) {
            references.retain(leads_there);
            references.sort_by_key(|reference| reference.on_delete != "CASCADE");
            if references.first().is_some_and(|reference| reference.on_delete == "CASCADE") {
                emptied.push(table.clone());
            }
            found.push((table, references));
        }
    }
    Ok(found)
}
