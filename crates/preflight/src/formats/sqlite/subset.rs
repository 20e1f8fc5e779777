//! The part of a database that some migrations touch. They are tried on a copy of that part alone, so only
//! those tables are filled with sample rows.

use std::collections::BTreeSet;

use foldhash::HashMap;
use renox_artifact::internal::sql::TokenType::*;
use rusqlite::config::DbConfig::{SQLITE_DBCONFIG_ENABLE_FKEY, SQLITE_DBCONFIG_ENABLE_TRIGGER};
use rusqlite::params_from_iter;
use rusqlite::types::Value;

use super::engine::{Engine, quoted};
use super::samples::{Sampler, Samples, Table};
use super::schema::{self, Definition};
use super::{Database, Failure, Statement, script};

/// Of the rows that earlier migrations have put into a table, the copy gets this many.
const MAX_SEED_ROWS: usize = 200;

pub(crate) struct Subset {
    definitions: Vec<Definition>,
    /// Each with its seed rows.
    tables: Vec<(Table, Vec<Vec<Value>>)>,
}

/// The words of some statements, in lower case.
#[derive(Default)]
struct Mentions {
    all: BTreeSet<String>,
    /// The words of the statements that delete rows, or that rename a table which may then be dropped.
    emptied: BTreeSet<String>,
    writes_rows: bool,
}

impl Database {
    /// The tables that `files` touch. Call it before they run. `None` if existing rows cannot matter to them.
    pub(crate) fn subset(&self, files: &[String]) -> Result<Option<Subset>, Failure> {
        let statements = || files.iter().flat_map(|sql| script::statements(sql));
        if !statements().any(|statement| statement.puts_rows_at_risk()) {
            return Ok(None);
        }
        let mut definitions = schema::definitions(&self.engine)?;
        let wanted = tied_to(&definitions, &Mentions::of(statements()));
        definitions.retain(|definition| wanted.contains(&definition.table.to_ascii_lowercase()));
        let mut tables = Vec::new();
        for definition in definitions.iter().filter(|definition| definition.kind == "table") {
            let table = Table::of(&self.engine, definition)?;
            let columns = table.stored_columns();
            let sql = format!("select {} from {} limit {MAX_SEED_ROWS}", list_of(&columns), quoted(&table.name));
            // Text that is not UTF-8 cannot be read as a value, and its row is left out.
            let seeds: Vec<Option<Vec<Value>>> =
                self.engine.query(&sql, [], |row| Ok((0..columns.len()).map(|at| row.get(at).ok()).collect()))?;
            tables.push((table, seeds.into_iter().flatten().collect()));
        }
        Ok((!tables.is_empty()).then_some(Subset { definitions, tables }))
    }
}

impl Mentions {
    fn of<'a>(statements: impl Iterator<Item = Statement<'a>>) -> Mentions {
        let mut mentions = Mentions::default();
        for statement in statements {
            let words: Vec<String> = statement.words().map(|word| word.to_ascii_lowercase()).collect();
            if matches!(statement.verb, Some(TK_DROP | TK_DELETE)) || statement.new_name().is_some() {
                mentions.emptied.extend(words.iter().cloned());
            }
            mentions.writes_rows |= !matches!(statement.verb, Some(TK_CREATE | TK_ALTER));
            mentions.all.extend(words);
        }
        mentions
    }
}

/// The tables and views that are mentioned, those that their views and triggers need, and those a foreign key away.
fn tied_to(definitions: &[Definition], mentions: &Mentions) -> BTreeSet<String> {
    let by_name: HashMap<String, &Definition> =
        definitions.iter().map(|it| (it.name.to_ascii_lowercase(), it)).collect();
    let named_by = |definition: &Definition| {
        let statement = Statement::of(&definition.sql);
        Vec::from_iter(statement.words().filter_map(|word| by_name.get(&word.to_ascii_lowercase()).copied()))
    };
    let mut pending: Vec<&Definition> = mentions.all.iter().filter_map(|word| by_name.get(word).copied()).collect();
    if mentions.writes_rows {
        let emptied = mentions.emptied.iter().filter_map(|word| by_name.get(word).copied());
        pending.extend(children_of(emptied.collect(), definitions));
        let parents: Vec<_> = pending.iter().flat_map(|definition| named_by(definition)).collect();
        pending.extend(parents);
    }
    let mut bodies: HashMap<String, Vec<&Definition>> = HashMap::default();
    for definition in definitions.iter().filter(|it| matches!(it.kind.as_str(), "view" | "trigger")) {
        bodies.entry(definition.table.to_ascii_lowercase()).or_default().push(definition);
    }
    let mut wanted = BTreeSet::new();
    while let Some(definition) = pending.pop() {
        let table = definition.table.to_ascii_lowercase();
        for needed in bodies.remove(&table).into_iter().flatten().flat_map(named_by) {
            // A trigger that writes to a table needs its parents too.
            pending.extend(named_by(needed));
        }
        wanted.insert(table);
    }
    wanted
}

/// The tables that refer to these, or to one that a delete may cascade to.
fn children_of<'a>(mut emptied: Vec<&'a Definition>, definitions: &'a [Definition]) -> Vec<&'a Definition> {
    let tables = definitions.iter().filter(|definition| !emptied.is_empty() && definition.kind == "table");
    let mut others: Vec<_> = tables.map(|table| (table, table.sql.to_ascii_lowercase())).collect();
    let mut children = Vec::new();
    while let Some(parent) = emptied.pop() {
        let name = parent.name.to_ascii_lowercase();
        for (child, sql) in others.extract_if(.., |(_, sql)| sql.contains(&name) && Statement::of(sql).mentions(&name))
        {
            emptied.extend(sql.contains("cascade").then_some(child));
            children.push(child);
        }
    }
    children
}

fn list_of(columns: &[String]) -> String {
    Vec::from_iter(columns.iter().map(|name| quoted(name))).join(", ")
}

impl Subset {
    /// A new database with these tables and sample rows. `CHECK`s stay off, since made-up values may not meet them.
    pub(super) fn filled(&self, samples: Samples) -> Result<Engine, Failure> {
        let engine = Engine::blank()?;
        engine.run("pragma ignore_check_constraints = on")?;
        engine.begin()?;
        self.definitions.iter().try_for_each(|definition| engine.run(&definition.sql))?;
        let sampler = Sampler::new(self.tables.iter().map(|(table, _)| table), samples);
        engine.without(&[SQLITE_DBCONFIG_ENABLE_FKEY, SQLITE_DBCONFIG_ENABLE_TRIGGER], || {
            self.tables
                .iter()
                .try_for_each(|(table, seeds)| insert(&engine, table, seeds.iter().chain(&sampler.rows(table))))
        })??;
        engine.run("commit")?;
        Ok(engine)
    }
}

fn insert<'a>(engine: &Engine, table: &Table, rows: impl Iterator<Item = &'a Vec<Value>>) -> Result<(), Failure> {
    let columns = table.stored_columns();
    let slots = vec!["?"; columns.len()].join(", ");
    let sql = format!("insert or ignore into {} ({}) values ({slots})", quoted(&table.name), list_of(&columns));
    let mut prepared = engine.connection().prepare(&sql)?;
    for row in rows {
        match prepared.execute(params_from_iter(row)).map_err(Failure::from) {
            // A generated column or an index may refuse a sample value.
            Ok(_) | Err(Failure::Error(..)) => {}
            Err(limit) => return Err(limit),
        }
    }
    Ok(())
}
