//! A database's definitions at one moment, from which a copy without rows can be made.

use std::rc::Rc;

use foldhash::HashSet;

use super::engine::Engine;
use super::gaps::Gaps;
use super::{Database, Failure};

/// A row of `sqlite_schema`.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Definition {
    /// `table`, `index`, `view` or `trigger`.
    pub kind: String,
    pub name: String,
    /// What an index or a trigger is on. For a table or a view, its own name.
    pub table: String,
    pub sql: String,
}

impl Definition {
    pub(super) fn of_row(row: &rusqlite::Row<'_>) -> rusqlite::Result<Definition> {
        // The index of a key has none.
        let sql: Option<String> = row.get(3)?;
        Ok(Definition { kind: row.get(0)?, name: row.get(1)?, table: row.get(2)?, sql: sql.unwrap_or_default() })
    }
}

/// All but SQLite's own, in an order in which they can be made.
pub(super) fn definitions(engine: &Engine) -> Result<Vec<Definition>, Failure> {
    definitions_after(engine, 0)
}

fn definitions_after(engine: &Engine, rowid: i64) -> Result<Vec<Definition>, Failure> {
    let sql = "select type, name, tbl_name, sql from sqlite_schema where rowid > ?1";
    let mut all = engine.query(sql, [rowid], Definition::of_row)?;
    all.retain(|definition| !definition.name.starts_with("sqlite_"));
    all.sort_by_key(|definition| matches!(definition.kind.as_str(), "index" | "trigger"));
    Ok(all)
}

pub(crate) struct Schema {
    definitions: Vec<Rc<Definition>>,
    gaps: Gaps,
    /// The highest rowid in `sqlite_schema`.
    last_rowid: i64,
    /// [`Database::alters_and_drops`] at that moment.
    alters_and_drops: usize,
}

impl Schema {
    /// A database with these definitions and no rows.
    pub(crate) fn open(&self) -> Result<Database, Failure> {
        let engine = Engine::blank()?;
        self.definitions.iter().try_for_each(|definition| engine.run(&definition.sql))?;
        Ok(Database { gaps: self.gaps.clone(), ..Database::on(engine) })
    }
}

impl Database {
    /// It shares with an `earlier` one the definitions that have not changed.
    pub(crate) fn schema(&self, earlier: Option<&Schema>) -> Result<Schema, Failure> {
        let Database { engine, gaps, alters_and_drops, .. } = self;
        let definitions = match earlier {
            // `CREATE` only appends to `sqlite_schema`. Reading all of it after each file would take quadratic time.
            Some(earlier) if earlier.alters_and_drops == *alters_and_drops => {
                let added = definitions_after(engine, earlier.last_rowid)?.into_iter().map(Rc::new);
                earlier.definitions.iter().cloned().chain(added).collect()
            }
            _ => {
                let known: HashSet<Rc<Definition>> = earlier.iter().flat_map(|it| &it.definitions).cloned().collect();
                let share = |definition| known.get(&definition).cloned().unwrap_or_else(|| Rc::new(definition));
                definitions(engine)?.into_iter().map(share).collect()
            }
        };
        let last_rowid = engine.query("select max(rowid) from sqlite_schema", [], |row| row.get(0))?.pop().flatten();
        let last_rowid = last_rowid.unwrap_or(0);
        Ok(Schema { definitions, gaps: gaps.clone(), last_rowid, alters_and_drops: *alters_and_drops })
    }
}
