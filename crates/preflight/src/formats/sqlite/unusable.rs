//! SQLite accepts a view, a trigger or a foreign key without looking at what it names. This compiles a use of each.

use std::collections::BTreeMap;

use renox_artifact::internal::sql::TokenType::*;
use renox_artifact::internal::sql::Tokens;
use rusqlite::config::DbConfig::{SQLITE_DBCONFIG_ENABLE_FKEY, SQLITE_DBCONFIG_ENABLE_TRIGGER};

use super::engine::{Engine, quoted};
use super::schema::{self, Definition};
use super::{Failure, LastChanges, Refusal, Statement, StatementPlace};

/// A definition that fails whenever it is used.
pub(crate) struct Unusable {
    /// `table`, `view` or `trigger`.
    pub kind: String,
    pub name: String,
    /// The statement that made it so.
    pub site: StatementPlace,
    pub defect: Defect,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Defect {
    Failed(String),
    /// It reads or writes this table of another owner's.
    Foreign(String),
    /// This name in double quotes is no column's.
    TakenForString(String),
}

/// All but the indexes, which SQLite checks when they are made.
fn definitions(engine: &Engine) -> Result<Vec<Definition>, Failure> {
    Ok(schema::definitions(engine)?.into_iter().filter(|definition| definition.kind != "index").collect())
}

fn columns(engine: &Engine, table: &str) -> Result<Vec<String>, Failure> {
    match engine.query("select name from pragma_table_info(?1)", [table], |row| row.get(0)) {
        // A broken view has no columns to list.
        Err(Failure::Error(..)) => Ok(Vec::new()),
        columns => columns,
    }
}

/// Gives one result for each defect, however many definitions it affects.
pub(super) fn unusable(engine: &Engine, last_changes: &LastChanges) -> Result<Vec<Unusable>, Failure> {
    let definitions = definitions(engine)?;
    let mut by_defect: BTreeMap<Defect, Vec<&Definition>> = BTreeMap::new();
    for definition in definitions.iter().filter(|definition| engine.is_own(&definition.name)) {
        // A table is tried with triggers off, and the rest with foreign keys off, so that each shows its own faults.
        let other =
            if definition.kind == "table" { SQLITE_DBCONFIG_ENABLE_TRIGGER } else { SQLITE_DBCONFIG_ENABLE_FKEY };
        let usage = usage(engine, definition)?;
        let defect = engine.without(&[other], || defect(engine, &Statement::of(&usage), definition))??;
        // A table-valued function is refused in a migration, but may not be at a request.
        let is_table = |name: &str| definitions.iter().any(|other| other.name.eq_ignore_ascii_case(name));
        if let Some(defect) = defect.filter(|defect| !matches!(defect, Defect::Foreign(name) if !is_table(name))) {
            by_defect.entry(defect).or_default().push(definition);
        }
    }
    Ok(by_defect.into_iter().filter_map(|(defect, affected)| blame(defect, &affected, last_changes)).collect())
}

/// A statement that needs the definition.
fn usage(engine: &Engine, definition: &Definition) -> Result<String, Failure> {
    let table = quoted(&definition.table);
    let event = match definition.kind.as_str() {
        "view" => return Ok(format!("select * from {table}")),
        "table" => None,
        _ => Tokens::new(&definition.sql)
            .flat_map(|token| token.kind)
            .find(|kind| matches!(kind, TK_INSERT | TK_UPDATE | TK_DELETE)),
    };
    Ok(match event {
        Some(TK_DELETE) => format!("delete from {table}"),
        Some(TK_UPDATE) => {
            let columns = columns(engine, &definition.table)?;
            if columns.is_empty() {
                return Ok(format!("select * from {table}"));
            }
            let assignments: Vec<String> = columns.iter().map(|name| format!("{} = null", quoted(name))).collect();
            format!("update {table} set {}", assignments.join(", "))
        }
        _ => format!("insert into {table} default values"),
    })
}

fn defect(engine: &Engine, usage: &Statement<'_>, definition: &Definition) -> Result<Option<Defect>, Failure> {
    match engine.prepare(usage).and_then(|(_, touched)| engine.judge_reads(&touched)) {
        Ok(_) if definition.kind != "table" && definition.sql.contains('"') => {
            Ok(engine.misquoted(usage)?.map(Defect::TakenForString))
        }
        Ok(_) => Ok(None),
        Err(Failure::Error(reason, _)) => Ok(Some(Defect::Failed(reason))),
        Err(Failure::Refused(Refusal::Read(name) | Refusal::Outside { name, .. })) => Ok(Some(Defect::Foreign(name))),
        Err(Failure::Refused(_)) => Ok(None),
        Err(limit) => Err(limit),
    }
}

/// Picks the definition that names the defect, and the last statement that defined it or dropped something it names.
fn blame(defect: Defect, affected: &[&Definition], last_changes: &LastChanges) -> Option<Unusable> {
    let (Defect::Failed(text) | Defect::Foreign(text) | Defect::TakenForString(text)) = &defect;
    let subject = text.trim_end_matches(['(', ')', '"']).rsplit([' ', '.', '"']).next()?;
    let definition =
        affected.iter().find(|definition| Statement::of(&definition.sql).mentions(subject)).or(affected.first())?;
    let statement = Statement::of(&definition.sql);
    let drops = statement.words().filter_map(|word| last_changes.dropped.get(&word.to_ascii_lowercase()));
    let candidates = drops.chain(last_changes.defined.get(&definition.name.to_ascii_lowercase()));
    let site = candidates.max_by_key(|site| (site.file, site.range.start))?.clone();
    Some(Unusable { kind: definition.kind.clone(), name: definition.name.clone(), site, defect })
}

pub(super) fn names_near(engine: &Engine, statement: &Statement<'_>) -> Result<Vec<String>, Failure> {
    let words: foldhash::HashSet<String> = statement.words().map(|word| word.to_ascii_lowercase()).collect();
    let mut names = Vec::new();
    for Definition { name, .. } in definitions(engine)?.into_iter().filter(|definition| definition.kind != "trigger") {
        if words.contains(&name.to_ascii_lowercase()) {
            names.extend(columns(engine, &name)?);
        }
        names.push(name);
    }
    Ok(names)
}
