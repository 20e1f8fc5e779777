//! What a file loses without saying so. Only `DROP TABLE` can, so each table that a drop reaches is looked at just
//! before it, and compared with what stands in its place at the end of the file.

use std::ops::Range;

use foldhash::{HashMap, HashSet};
use renox_artifact::internal::sql::TokenType::*;

use super::authority::{Change, Touched};
use super::census::Census;
use super::engine::Engine;
use super::table_info::{self, Shape, contains, is_subset};
use super::{Failure, Remark, Statement};

/// What a rebuilt table has lost. A count is of the rows that the file ran on.
pub(crate) enum Loss {
    Rows(u64, LeftOut),
    /// `column` has the values that `source` had.
    Swapped {
        column: String,
        source: String,
        rows: u64,
    },
    /// The column is still there, and its values are not.
    Values {
        column: String,
        rows: u64,
    },
    UniqueKey(Vec<String>),
    Trigger(String),
}

/// Which rows a rebuild leaves out.
pub(crate) enum LeftOut {
    /// Nothing is copied.
    All,
    /// Those that its query does not select.
    Unselected,
    /// Those that the new table refuses: for a null in one of these columns, or a repeat of this key.
    Refused { required: Vec<String>, key: Vec<String> },
}

/// A position in [`Witness::tables`]. It stays the same when the table is renamed.
type TableId = usize;

/// Follows the statements of one file. Offsets in the file stand for time.
#[derive(Default)]
pub(super) struct Witness {
    tables: Vec<Table>,
    /// Those that exist now, by name in lower case.
    by_name: HashMap<String, TableId>,
    drops: Vec<Dropping>,
    /// The words of statements that change a column outright, in lower case.
    rewritten: HashSet<String>,
    /// The words of copies that work out new values, in lower case.
    calculated: HashSet<String>,
}

#[derive(Default)]
struct Table {
    first_name: String,
    /// The one that it has now, or had when it was dropped.
    name: String,
    created: Option<usize>,
    dropped: Option<usize>,
    /// The last statement after which fewer rows in it are no loss.
    excused: Option<usize>,
    copies: Vec<Copying>,
}

/// A statement that fills a table from others.
struct Copying {
    at: Range<usize>,
    sources: Vec<TableId>,
    filters: bool,
}

/// A `DROP TABLE`, and how things stood before it.
struct Dropping {
    at: Range<usize>,
    table: TableId,
    shape: Shape,
    census: Census,
    triggers: Vec<String>,
    children: Vec<Child>,
}

/// A table with rows that refers to a dropped one.
struct Child {
    table: TableId,
    on_delete: String,
    /// Of the columns that refer.
    census: Census,
}

impl Witness {
    /// Does `run`, which runs the statement.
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
        self.tables.get_mut(id).map(change);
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

    /// The table that stands for this one now: itself, or one that the file has made to take its name and its rows.
    fn heir_of(&self, id: TableId) -> Option<&Table> {
        let table = self.tables.get(id)?;
        let Some(dropped) = table.dropped else { return Some(table) };
        let named = |name: &String| self.tables.get(*self.by_name.get(&name.to_ascii_lowercase())?);
        let heir = named(&table.name).or_else(|| named(&table.first_name))?;
        // To drop a table, and only then make an empty one of its name, says outright that the rows go.
        (heir.created? < dropped || !heir.copies.is_empty()).then_some(heir)
    }

    /// For the end of the file.
    pub(super) fn losses(&self, engine: &Engine) -> Result<Vec<(Range<usize>, Remark)>, Failure> {
        let (mut found, mut harmed) = (Vec::new(), HashSet::default());
        for dropping in &self.drops {
            let mut harms = Vec::new();
            for child in &dropping.children {
                let Some(heir) = self.heir_of(child.table) else { continue };
                let rows = child.rows_harmed(engine, heir, dropping.at.start)?;
                if rows > 0 && harmed.insert(heir.name.as_str()) {
                    harms.push((heir.name.clone(), child.on_delete.clone(), rows));
                }
            }
            let parent = self.tables.get(dropping.table).map(|table| table.name.clone()).unwrap_or_default();
            if !harms.is_empty() {
                found.push((dropping.at.clone(), Remark::ParentDropped { parent, children: harms }));
            }
        }
        for dropping in &self.drops {
            let was_there = self.tables.get(dropping.table).is_some_and(|table| table.created.is_none());
            let Some(heir) = self.heir_of(dropping.table).filter(|_| was_there) else { continue };
            let shape = Shape::of(engine, &heir.name)?;
            let remark = |loss| Remark::Lost { table: heir.name.clone(), loss };
            if heir.excused.is_none()
                && !harmed.contains(heir.name.as_str())
                && let Some(loss) = self.lost_data(engine, dropping, heir, &shape)?
            {
                found.push((heir.copies.last().map_or(&dropping.at, |copy| &copy.at).clone(), remark(loss)));
            }
            let forgotten = dropping.forgotten(&shape, &triggers_on(engine, &heir.name)?);
            found.extend(forgotten.into_iter().map(|loss| (dropping.at.clone(), remark(loss))));
        }
        Ok(found)
    }

    fn lost_data(&self, engine: &Engine, old: &Dropping, heir: &Table, shape: &Shape) -> Result<Option<Loss>, Failure> {
        if old.census.rows == 0 {
            return Ok(None);
        }
        let kept = shape.names(|column| !column.is_generated && old.census.tally(&column.name).is_some());
        let now = Census::of(engine, &heir.name, kept)?;
        if now.rows < old.census.rows {
            let takes_some = |copy: &Copying| copy.filters && copy.sources.contains(&old.table);
            let others = self.tables.iter().filter(|other| other.dropped.is_none() && other.name != heir.name);
            let is_split = others.flat_map(|other| &other.copies).any(takes_some);
            return Ok((!is_split).then(|| Loss::Rows(old.census.rows - now.rows, old.left_out(heir, shape))));
        }
        let changed = now.columns.iter().filter(|(name, tally)| {
            now.rows == old.census.rows
                && old.census.tally(name) != Some(*tally)
                && !self.rewritten.contains(&name.to_ascii_lowercase())
        });
        let mut lost = None;
        for (column, tally) in changed {
            let had = old.census.tally(column).unwrap_or_default().values;
            let is_calculated = self.calculated.contains(&column.to_ascii_lowercase());
            let is_calculated = is_calculated || self.calculated.contains(ANY_COLUMN);
            let mut sources = old.census.columns.iter().filter(|(_, other)| other == tally && tally.values > 0);
            let column = column.clone();
            match sources.next() {
                // The column takes over from one that leaves the schema.
                Some((source, _)) if shape.column(source).is_none() => {}
                Some((source, _)) if !is_calculated || now.tally(source) != Some(*tally) => {
                    return Ok(Some(Loss::Swapped { column, source: source.clone(), rows: tally.values }));
                }
                None if !is_calculated && had > 0 => _ = lost.get_or_insert(Loss::Values { column, rows: had }),
                _ => {}
            }
        }
        Ok(lost)
    }

    /// The drop to blame if a deferred foreign key fails at the commit.
    pub(super) fn deferred_refusal(&self) -> Option<(Range<usize>, Remark)> {
        self.drops.iter().find_map(|dropping| {
            let child = dropping.children.iter().find(|child| child.on_delete == "NO ACTION")?;
            let child = self.tables.get(child.table).filter(|table| table.dropped.is_none())?.name.clone();
            let parent = self.tables.get(dropping.table)?.name.clone();
            Some((dropping.at.clone(), Remark::DropRefused { parent, child }))
        })
    }
}

/// Among words, this stands for every column.
const ANY_COLUMN: &str = "";

impl Child {
    /// The rows that the drop at `offset` has deleted or cut loose, and that were not put back.
    fn rows_harmed(&self, engine: &Engine, heir: &Table, offset: usize) -> Result<u64, Failure> {
        if heir.excused.is_some_and(|excused| excused > offset) {
            return Ok(0);
        }
        if self.on_delete == "CASCADE" {
            return Ok(self.census.rows.saturating_sub(Census::of(engine, &heir.name, Vec::new())?.rows));
        }
        let Some((column, before)) = self.census.columns.first().filter(|_| self.on_delete.starts_with("SET")) else {
            return Ok(0);
        };
        let is_kept = Shape::of(engine, &heir.name)?.column(column).is_some();
        let now = Census::of(engine, &heir.name, Vec::from_iter(is_kept.then(|| column.clone())))?.tally(column);
        Ok(match now {
            Some(now) if self.on_delete == "SET DEFAULT" && now != *before => before.values,
            Some(now) => before.values.saturating_sub(now.values),
            None => 0,
        })
    }
}

impl Dropping {
    fn left_out(&self, heir: &Table, shape: &Shape) -> LeftOut {
        if heir.copies.is_empty() {
            return LeftOut::All;
        }
        let may_be_null = |name: &str| self.shape.column(name).is_some_and(|old| !old.is_required && old.primary == 0);
        let required = shape.names(|column| column.is_required && may_be_null(&column.name));
        let key = shape.keys.iter().find(|key| !self.shape.keeps_unique(key)).cloned().unwrap_or_default();
        if heir.copies.iter().any(|copy| copy.filters) || required.is_empty() && key.is_empty() {
            return LeftOut::Unselected;
        }
        LeftOut::Refused { required, key }
    }

    /// The unique keys and triggers that the heir lacks.
    fn forgotten(&self, heir: &Shape, triggers: &[String]) -> Vec<Loss> {
        let columns = heir.names(|_| true);
        // A new key that has all the columns of an old one, and more, is meant to replace it.
        let is_widened =
            |old: &[String]| heir.keys.iter().any(|new| is_subset(old, new) && !self.shape.keys.contains(new));
        let keys = self.shape.keys.iter().filter(|key| is_subset(key, &columns));
        let keys = keys.filter(|key| !heir.keeps_unique(key) && !is_widened(key));
        let mut lost: Vec<Loss> = keys.cloned().map(Loss::UniqueKey).collect();
        // A trigger of a new name may be an old one's successor.
        let successors = triggers.iter().filter(|name| !contains(&self.triggers, name)).count();
        let missing: Vec<&String> = self.triggers.iter().filter(|name| !contains(triggers, name)).collect();
        if missing.len() > successors {
            lost.extend(missing.into_iter().cloned().map(Loss::Trigger));
        }
        lost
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
    // SQLite reads each of them.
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
