//! A connection that is set up like the worker's.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rusqlite::config::DbConfig::{self, *};
use rusqlite::hooks::{AuthContext, Authorization};
use rusqlite::{Connection, Error, ErrorCode, OpenFlags, Params, Row};

use super::authority::Touched;
use super::request::Request;
use super::{Failure, Limit, Owner, Refusal, Statement, clock, file, random};
use crate::worker::PLATFORM_SCHEMA;

#[derive(Default)]
struct AuthorizerState {
    owner: Owner,
    /// Set while a statement of a migration is prepared. Preflight's own statements skip the authorizer.
    touched: Option<Touched>,
    /// Set while a statement of the owner's code is prepared.
    request: Option<Request>,
}

pub(super) struct Engine {
    connection: Connection,
    /// Behind a mutex only because SQLite's callbacks must be `Send`.
    state: Arc<Mutex<AuthorizerState>>,
    /// Whether the rows are a tenant's own, which no message may quote.
    pub has_real_rows: bool,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        let (code, reason, offset) = match error {
            Error::SqliteFailure(error, reason) => {
                (Some(error.code), reason.unwrap_or_else(|| error.to_string()), None)
            }
            Error::SqlInputError { msg, offset, .. } => (None, msg, usize::try_from(offset).ok()),
            Error::Empty => (None, "the statement starts with a NUL byte".to_owned(), None),
            other => (None, other.to_string(), None),
        };
        Failure::Limit(match code {
            Some(ErrorCode::OperationInterrupted) => Limit::Work,
            Some(ErrorCode::OutOfMemory) => Limit::Memory,
            _ if reason == "Recursion limit" || reason.ends_with("nested too deep") => Limit::Nesting,
            _ => return Failure::Error(reason, offset),
        })
    }
}

/// A name in double quotes.
pub(super) fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

/// The name in the error that SQLite gives for an unknown `"name"` when double-quoted strings are switched off.
pub(super) fn misquoted_name(reason: &str) -> Option<String> {
    Some(reason.strip_prefix("no such column: \"")?.rsplit_once("\" - should this be")?.0.to_owned())
}

/// A native build, which only tests and fuzzers run, has no meter. This keeps a query that never ends from hanging them.
#[cfg(not(target_arch = "wasm32"))]
fn bound_natively(connection: &mut Connection) -> rusqlite::Result<()> {
    const STEPS_PER_STATEMENT: i32 = 20_000_000;
    connection.execute_batch("pragma hard_heap_limit = 1000000000")?;
    connection.progress_handler(STEPS_PER_STATEMENT, Some(|| true))
}

impl Engine {
    /// A database with the platform's own tables, as it is before any migration.
    pub(super) fn open() -> Result<Engine, Failure> {
        let engine = Engine::blank()?;
        engine.connection.execute_batch(PLATFORM_SCHEMA)?;
        Ok(engine)
    }

    pub(super) fn blank() -> Result<Engine, Failure> {
        let mut connection = Connection::open_in_memory_with_flags_and_vfs(OpenFlags::default(), clock::vfs())?;
        connection.execute_batch(
            "pragma page_size = 4096; pragma temp_store = memory; pragma foreign_keys = on; pragma trusted_schema = off",
        )?;
        connection.set_db_config(SQLITE_DBCONFIG_DEFENSIVE, true)?;
        random::install(&connection)?;
        #[cfg(not(target_arch = "wasm32"))]
        bound_natively(&mut connection)?;

        let state = Arc::<Mutex<AuthorizerState>>::default();
        let seen = Arc::clone(&state);
        connection.authorizer(Some(move |context: AuthContext<'_>| {
            let AuthorizerState { owner, touched, request } = &mut *seen.lock().unwrap_or_else(PoisonError::into_inner);
            if let Some(request) = request {
                return request.authorize(owner, &context);
            }
            touched.as_mut().map_or(Authorization::Allow, |touched| touched.authorize(owner, &context))
        }))?;
        Ok(Engine { connection, state, has_real_rows: false })
    }

    pub(super) fn connection(&self) -> &Connection {
        &self.connection
    }

    fn state(&self) -> MutexGuard<'_, AuthorizerState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn hand_to(&self, owner: Owner) {
        self.state().owner = owner;
    }

    pub(super) fn is_own(&self, name: &str) -> bool {
        self.state().owner.owns(name)
    }

    /// Runs one of preflight's own queries, without the authorizer.
    pub(super) fn query<T>(
        &self,
        sql: &str,
        parameters: impl Params,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>, Failure> {
        Ok(self.connection.prepare(sql).and_then(|mut query| query.query_map(parameters, read)?.collect())?)
    }

    pub(super) fn run(&self, sql: &str) -> Result<(), Failure> {
        self.step(self.connection.prepare(sql)?)
    }

    pub(super) fn has_rows(&self, table: &str) -> Result<bool, Failure> {
        Ok(!self.query(&format!("select 1 from {} limit 1", quoted(table)), [], |_| Ok(()))?.is_empty())
    }

    /// Runs a statement of the owner's that has been prepared.
    pub(super) fn step(&self, prepared: rusqlite::Statement<'_>) -> Result<(), Failure> {
        Ok(run_to_end(prepared)
            .map_err(|error| if self.has_real_rows { file::without_values(error) } else { error })?)
    }

    pub(super) fn is_in_transaction(&self) -> bool {
        !self.connection.is_autocommit()
    }

    /// Does nothing inside a transaction.
    pub(super) fn begin(&self) -> Result<(), Failure> {
        if self.is_in_transaction() { Ok(()) } else { self.run("begin") }
    }

    pub(super) fn roll_back(&self) {
        // It fails only if SQLite has rolled back already.
        _ = self.run("rollback");
    }

    /// Does `work` with these features switched off.
    pub(super) fn without<T>(&self, features: &[DbConfig], work: impl FnOnce() -> T) -> Result<T, Failure> {
        let switch = |on| features.iter().try_for_each(|&feature| self.connection.set_db_config(feature, on).map(drop));
        switch(false)?;
        let result = work();
        switch(true)?;
        Ok(result)
    }

    /// Compiles a statement of the owner's under the authorizer.
    pub(super) fn prepare(&self, statement: &Statement<'_>) -> Result<(rusqlite::Statement<'_>, Touched), Failure> {
        self.state().touched = Some(Touched::default());
        let prepared = self.connection.prepare(statement.text);
        let mut touched = self.state().touched.take().unwrap_or_default();
        match touched.refusal.take() {
            Some(refusal) => Err(Failure::Refused(refusal)),
            None => Ok((prepared?, touched)),
        }
    }

    /// Compiles a statement of the owner's code under the authorizer of a request.
    pub(super) fn prepare_request(&self, sql: &str) -> Result<(rusqlite::Statement<'_>, Request), Failure> {
        self.state().request = Some(Request::default());
        let prepared = self.connection.prepare(sql);
        let mut request = self.state().request.take().unwrap_or_default();
        request.touched.refusal.take().map(Failure::Refused).map_or_else(|| Ok((prepared?, request)), Err)
    }

    /// The first name in double quotes that SQLite takes for a string, since no column has it.
    pub(super) fn misquoted(&self, statement: &Statement<'_>) -> Result<Option<String>, Failure> {
        let strict = [SQLITE_DBCONFIG_DQS_DML, SQLITE_DBCONFIG_DQS_DDL];
        let Err(Failure::Error(reason, _)) = self.without(&strict, || self.prepare(statement).map(drop))? else {
            return Ok(None);
        };
        Ok(misquoted_name(&reason))
    }

    /// Judges the names that a statement reads no column of, as in `select count(*) from name`. One that is a table
    /// is another owner's, and is refused. Otherwise they are common table expressions, and the first is returned.
    pub(super) fn judge_reads(&self, touched: &Touched) -> Result<Option<String>, Failure> {
        for name in &touched.read_without_columns {
            match self.run(&format!("select 1 from {} limit 0", quoted(name))) {
                Ok(()) => return Err(Failure::Refused(Refusal::Read(name.clone()))),
                Err(Failure::Error(..)) => {}
                Err(failure) => return Err(failure),
            }
        }
        Ok(touched.read_without_columns.first().cloned())
    }
}

/// Steps through a statement, and drops its rows.
fn run_to_end(mut prepared: rusqlite::Statement<'_>) -> rusqlite::Result<()> {
    let mut rows = prepared.raw_query();
    while rows.next()?.is_some() {}
    Ok(())
}
