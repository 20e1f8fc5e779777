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
    let sql = "select type, name, tbl_name, sql from sqlite_schema";
    let mut all = engine.query(sql, [], Definition::of_row)?;
    all.retain(|definition| !definition.name.starts_with("sqlite_"));
    all.sort_by_key(|definition| matches!(definition.kind.as_str(), "index" | "trigger"));
    Ok(all)
}

pub(crate) struct Schema {
    definitions: Vec<Rc<Definition>>,
    gaps: Gaps,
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
        let known: HashSet<Rc<Definition>> = earlier.iter().flat_map(|schema| &schema.definitions).cloned().collect();
        let share = |definition| known.get(&definition).cloned().unwrap_or_else(|| Rc::new(definition));
        Ok(Schema { definitions: definitions(&self.engine)?.into_iter().map(share).collect(), gaps: self.gaps.clone() })
    }
}
