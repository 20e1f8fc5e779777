//! Prepares a statement of the code's as the worker does on a request. Nothing is run.

use std::collections::BTreeSet;

use foldhash::HashSet;
use renox_artifact::internal::sql::TokenType::*;
use renox_artifact::internal::sql::Tokens;
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_DQS_DML;

use super::engine::{Engine, misquoted_name};
use super::syntax_tree::Insert;
use super::{Database, Failure, Owner, Refusal, Statement, script};
use crate::worker::AUDIT_VIEW;

/// What SQLite knows of a statement that it accepts.
pub(crate) struct Prepared {
    /// The highest position of a placeholder.
    pub parameter_count: usize,
    /// The first, such as `:id`.
    pub named_parameter: Option<String>,
    /// The first name that two columns of the result have.
    pub repeated_column: Option<String>,
    /// All that it reads or writes, in lower case, through views, triggers and foreign keys too.
    pub tables: BTreeSet<String>,
    pub omission: Option<Omission>,
    /// A name in double quotes that is no column's.
    pub taken_for_string: Option<String>,
    pub doubt: Option<Doubt>,
    /// The offset of a second statement.
    pub second: Option<usize>,
}

/// The `NOT NULL` columns without a default that an insert leaves out.
#[derive(Clone)]
pub(crate) struct Omission {
    /// In lower case.
    pub table: String,
    pub columns: Vec<String>,
    /// False if it fails only once its query finds a row, or if it ignores the row instead.
    pub always_fails: bool,
}

/// What the contract allows, and the worker's authorizer is known to have refused.
#[derive(Clone)]
pub(crate) enum Doubt {
    JsonFunction(String),
    /// No column of this common table expression is read.
    ColumnlessCte(String),
    /// No column of this table of the owner's is read, and its prefix is not written in lower case.
    UpperCaseTable(String),
}

impl Database {
    /// `None` for a text without a statement. The offset of a failure counts from the start of `sql`.
    pub(crate) fn prepare_query(&self, owner: Owner, sql: &str) -> Result<Option<Prepared>, Failure> {
        self.engine.hand_to(owner);
        let mut statements = script::statements(sql);
        let Some(first) = statements.next() else { return Ok(None) };
        let mut prepared = prepare(&self.engine, &first)?;
        // The worker prepares what follows too, and gives its failure if it has one.
        if let Some(second) = statements.next() {
            prepare(&self.engine, &second)?;
            prepared.second = Some(second.first_line().start);
        }
        Ok(Some(prepared))
    }

    /// Whether a statement of a migration that did not run here has this name in it.
    pub(crate) fn may_lack(&self, name: &str) -> bool {
        self.gaps.has(name)
    }
}

fn prepare(engine: &Engine, statement: &Statement<'_>) -> Result<Prepared, Failure> {
    let (compiled, request) = engine.prepare_request(statement.text).map_err(|it| restated(it, statement))?;
    // SQLite asks the authorizer about `VACUUM` only when it runs.
    if statement.verb == Some(TK_VACUUM) {
        return Err(Failure::Refused(Refusal::Statement("VACUUM")));
    }
    let doubt = match engine.judge_reads(&request.touched) {
        Ok(name) => name.map(Doubt::ColumnlessCte),
        Err(Failure::Refused(Refusal::Read(name))) if engine.is_own(&name.to_ascii_lowercase()) => {
            Some(Doubt::UpperCaseTable(name))
        }
        Err(failure) => return Err(failure),
    };
    let parameter_count = compiled.parameter_count();
    let mut parameters = (1..=parameter_count).filter_map(|position| compiled.parameter_name(position));
    let mut columns = HashSet::default();
    Ok(Prepared {
        parameter_count,
        named_parameter: parameters.find(|name| !name.starts_with('?')).map(str::to_owned),
        repeated_column: compiled.column_names().find(|name| !columns.insert(*name)).map(str::to_owned),
        tables: request.tables,
        omission: Insert::of(statement).map(|insert| omission(engine, insert)).transpose()?.flatten(),
        taken_for_string: taken_for_string(engine, statement)?,
        doubt: request.json_function.map(Doubt::JsonFunction).or(doubt),
        second: None,
    })
}

/// A failure in the terms of the statement as it is written.
fn restated(failure: Failure, statement: &Statement<'_>) -> Failure {
    match failure {
        // The authorizer first refuses their write to SQLite's own tables, which would be a confusing reason.
        Failure::Refused(refusal) => Failure::Refused(match statement.verb {
            _ if statement.changes_schema() => Refusal::Statement("CREATE, ALTER or DROP"),
            Some(TK_ANALYZE | TK_REINDEX) => Refusal::Statement("ANALYZE or REINDEX"),
            _ => refusal,
        }),
        // The platform's tables lack their columns here. On the platform, SQLite finds them and asks the authorizer.
        Failure::Error(reason, offset) => {
            let is_platforms = |word: &String| word.starts_with("renox__") && word != AUDIT_VIEW;
            match statement.words().find(is_platforms).filter(|_| reason.contains(" column")) {
                Some(name) => Failure::Refused(Refusal::Outside { verb: "use", name }),
                None => Failure::Error(reason, offset.map(|offset| statement.first_line().start + offset)),
            }
        }
        limit => limit,
    }
}

fn taken_for_string(engine: &Engine, statement: &Statement<'_>) -> Result<Option<String>, Failure> {
    if !statement.may_misquote() {
        return Ok(None);
    }
    let strictly = engine.without(&[SQLITE_DBCONFIG_DQS_DML], || engine.prepare_request(statement.text).map(drop))?;
    let Err(Failure::Error(reason, _)) = strictly else { return Ok(None) };
    Ok(misquoted_name(&reason).filter(|name| statement.mentions(name)))
}

/// A primary key that has no index is the row's id, which SQLite fills in.
const REQUIRED_COLUMNS: &str = "
    select name from pragma_table_info(?1)
    where \"notnull\" and coalesce(lower(dflt_value), 'null') = 'null'
    and not (pk and not exists (select 1 from pragma_index_list(?1) where origin = 'pk'))";

fn omission(engine: &Engine, insert: Insert) -> Result<Option<Omission>, Failure> {
    let mut columns: Vec<String> = engine.query(REQUIRED_COLUMNS, [&insert.table], |row| row.get(0))?;
    columns.retain(|column| !insert.columns.contains(&column.to_ascii_lowercase()));
    if columns.is_empty() {
        return Ok(None);
    }
    // With RAISE(IGNORE) a trigger can put a whole row in this one's place, and a column can be ON CONFLICT IGNORE.
    let definitions = "select sql from sqlite_schema where lower(tbl_name) = ?1 and sql is not null";
    let definitions: Vec<String> = engine.query(definitions, [&insert.table], |row| row.get(0))?;
    let may_ignore = definitions.iter().any(|sql| Tokens::new(sql).any(|token| token.kind == Ok(TK_IGNORE)));
    Ok((!may_ignore).then_some(Omission { table: insert.table, columns, always_fails: insert.must_add_row }))
}
