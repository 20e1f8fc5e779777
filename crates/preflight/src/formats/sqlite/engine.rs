//! A connection that is set up like the worker's, with a price on all that it does.
//!
//! SQLite reports its steps, but not what a step costs: one may copy a long value, or parse the whole schema again.
//! So values are held to a length, each step is charged that length, and parsing is charged beforehand.

use std::cell::{Cell, RefCell};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rusqlite::StatementStatus::MemUsed;
use rusqlite::config::DbConfig::{self, *};
use rusqlite::hooks::{AuthContext, Authorization};
use rusqlite::limits::Limit::{SQLITE_LIMIT_FUNCTION_ARG, SQLITE_LIMIT_LENGTH};
use rusqlite::{Connection, Error, ErrorCode, OpenFlags, Params, Row};

use super::authority::{Change, Touched};
use super::meter::Meter;
use super::unfolding::Unfolding;
use super::{Limit, Owner, Refusal, Statement, Stop, clock, functions};
use crate::limits::{MAX_DATABASE_BYTES, MAX_SQL_ARGUMENTS, MAX_SQL_VALUE_BYTES, MAX_SQLITE_HEAP_BYTES};
use crate::worker::PLATFORM_SCHEMA;

const PAGE_BYTES: usize = 4096;
/// The work of a statement, however short; of one byte of it; and of a step that meets none of an app's values.
const STATEMENT_WORK: u64 = 2000;
const BYTE_WORK: u64 = 12;
const PLAIN_STEP_WORK: u64 = 48;
/// Of a question to the authorizer, which stands for a column or a function that is compiled.
const ACCESS_WORK: u64 = 100;
/// The size of a program depends on the machine, so it counts only above this.
const ORDINARY_PROGRAM_WORK: u64 = 1 << 20;

/// SQLite has one limit on memory for a whole process, so natively one rehearsal runs at a time.
static HEAP: Mutex<()> = Mutex::new(());

#[derive(Default)]
struct Watch {
    owner: Owner,
    /// There while one of the owner's statements is prepared. Ours are not held to the authorizer.
    touched: Option<Touched>,
}

/// Every statement so far that has defined or altered something, dropped or not.
#[derive(Clone, Copy, Default)]
struct Schema {
    /// In bytes.
    longest: usize,
    /// Of parsing them all.
    work: u64,
}

pub(super) struct Engine {
    connection: Connection,
    pub meter: Arc<Meter>,
    watch: Arc<Mutex<Watch>>,
    schema: Cell<Schema>,
    unfolding: RefCell<Unfolding>,
    _heap: MutexGuard<'static, ()>,
}

impl From<Error> for Stop {
    fn from(error: Error) -> Stop {
        let (code, reason, offset) = match error {
            Error::SqliteFailure(error, reason) => {
                (Some(error.code), reason.unwrap_or_else(|| error.to_string()), None)
            }
            Error::SqlInputError { msg, offset, .. } => (None, msg, usize::try_from(offset).ok()),
            Error::Empty => (None, "the statement starts with a NUL byte".to_owned(), None),
            other => (None, other.to_string(), None),
        };
        Stop::Limit(match code {
            Some(ErrorCode::OperationInterrupted) => Limit::Work,
            Some(ErrorCode::TooBig) => Limit::ValueBytes,
            Some(ErrorCode::DiskFull) => Limit::DatabaseBytes,
            Some(ErrorCode::OutOfMemory) => Limit::Memory,
            _ if reason.starts_with("too many arguments on function") => Limit::Arguments,
            _ if reason == "Recursion limit" || reason.ends_with("nested too deep") => Limit::Nesting,
            _ => return Stop::Failed(reason, offset),
        })
    }
}

/// A name in double quotes.
pub(super) fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

/// SQLite compares each column, and each constant of an expression, with those before it.
fn parsing_work(statement: &Statement<'_>) -> u64 {
    statement.text.len() as u64 * BYTE_WORK + statement.operators.pow(2) / 2
}

impl Engine {
    pub(super) fn open() -> Result<Engine, Stop> {
        let heap = HEAP.lock().unwrap_or_else(PoisonError::into_inner);
        let mut connection = Connection::open_in_memory_with_flags_and_vfs(OpenFlags::default(), clock::vfs())?;
        let pages = MAX_DATABASE_BYTES / PAGE_BYTES;
        connection.execute_batch(&format!(
            "pragma page_size = {PAGE_BYTES}; pragma max_page_count = {pages}; pragma temp_store = memory;
            pragma hard_heap_limit = {MAX_SQLITE_HEAP_BYTES}; pragma soft_heap_limit = {MAX_SQLITE_HEAP_BYTES};
            pragma foreign_keys = on; pragma trusted_schema = off; {PLATFORM_SCHEMA}"
        ))?;
        connection.set_db_config(SQLITE_DBCONFIG_DEFENSIVE, true)?;
        connection.set_limit(SQLITE_LIMIT_FUNCTION_ARG, MAX_SQL_ARGUMENTS)?;

        let (meter, watch) = (Arc::<Meter>::default(), Arc::<Mutex<Watch>>::default());
        functions::install(&connection, &meter)?;
        let (steps, accesses, seen) = (Arc::clone(&meter), Arc::clone(&meter), Arc::clone(&watch));
        connection.progress_handler(1, Some(move || steps.step().is_err()))?;
        connection.authorizer(Some(move |context: AuthContext<'_>| {
            if accesses.spend(ACCESS_WORK).is_err() {
                return Authorization::Deny;
            }
            let Watch { owner, touched } = &mut *seen.lock().unwrap_or_else(PoisonError::into_inner);
            touched.as_mut().map_or(Authorization::Allow, |touched| touched.authorize(owner, &context))
        }))?;
        Ok(Engine { connection, meter, watch, schema: Cell::default(), unfolding: RefCell::default(), _heap: heap })
    }

    fn watch(&self) -> MutexGuard<'_, Watch> {
        self.watch.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn hand_to(&self, owner: Owner) {
        self.watch().owner = owner;
    }

    pub(super) fn is_own(&self, name: &str) -> bool {
        self.watch().owner.owns(name)
    }

    /// Runs a query of ours.
    pub(super) fn query<T>(
        &self,
        sql: &str,
        parameters: impl Params,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>, Stop> {
        self.meter.spend(STATEMENT_WORK)?;
        self.price_schema_steps();
        let rows = self.connection.prepare(sql).and_then(|mut query| query.query_map(parameters, read)?.collect());
        self.meter.spend(0)?;
        Ok(rows?)
    }

    pub(super) fn run(&self, sql: &str) -> Result<(), Stop> {
        self.query(sql, [], |_| Ok(())).map(drop)
    }

    pub(super) fn has_rows(&self, table: &str) -> Result<bool, Stop> {
        Ok(!self.query(&format!("select 1 from {} limit 1", quoted(table)), [], |_| Ok(()))?.is_empty())
    }

    /// A step over the schema may copy a definition.
    fn price_schema_steps(&self) {
        self.meter.price_steps(PLAIN_STEP_WORK + self.schema.get().longest as u64 / 256);
    }

    fn pages(&self) -> Result<u64, Stop> {
        Ok(self.query("pragma page_count", [], |row| row.get::<_, u32>(0))?.pop().unwrap_or_default().into())
    }

    pub(super) fn roll_back(&self) {
        // It fails if SQLite has rolled back already, or if the work is used up, after which nothing runs.
        _ = self.meter.spend(self.schema.get().work).and_then(|()| self.run("rollback"));
    }

    /// Does `work` with these features switched off.
    pub(super) fn without<T>(&self, features: &[DbConfig], work: impl FnOnce() -> T) -> Result<T, Stop> {
        let switch = |on| features.iter().try_for_each(|&feature| self.connection.set_db_config(feature, on).map(drop));
        switch(false)?;
        let result = work();
        switch(true)?;
        Ok(result)
    }

    /// Compiles a statement of the owner's under the authorizer.
    pub(super) fn prepare(&self, statement: &Statement<'_>) -> Result<(rusqlite::Statement<'_>, Touched), Stop> {
        // The checks and triggers of a table are compiled into each statement that writes to it.
        let parsing = STATEMENT_WORK + parsing_work(statement);
        self.meter.spend(parsing + self.schema.get().longest as u64)?;
        self.meter.spend(self.unfolding.borrow_mut().work_of(statement))?;
        self.meter.price_steps(STATEMENT_WORK / 4);
        self.watch().touched = Some(Touched::default());
        let prepared = self.connection.prepare(statement.text);
        let mut touched = self.watch().touched.take().unwrap_or_default();
        // Merging subqueries can double an expression at each level, which only the size of the program shows.
        let program = prepared.as_ref().map_or(0, |prepared| prepared.get_status(MemUsed).unsigned_abs());
        self.meter.spend((u64::from(program) * 4).saturating_sub(parsing * 4 + ORDINARY_PROGRAM_WORK))?;
        match touched.refusal.take() {
            Some(refusal) => Err(Stop::Refused(refusal)),
            None => Ok((prepared?, touched)),
        }
    }

    /// The first name in double quotes that SQLite takes for a string, since no column has it.
    pub(super) fn misquoted(&self, statement: &Statement<'_>) -> Result<Option<String>, Stop> {
        let strict = [SQLITE_DBCONFIG_DQS_DML, SQLITE_DBCONFIG_DQS_DDL];
        let Err(Stop::Failed(reason, _)) = self.without(&strict, || self.prepare(statement).map(drop))? else {
            return Ok(None);
        };
        let name = reason.strip_prefix("no such column: \"").and_then(|rest| rest.rsplit_once("\" - should this be"));
        Ok(name.map(|(name, _)| name.to_owned()))
    }

    /// Refuses the indirect reads that no public view accounts for. Returns a name among them that is of no table.
    pub(super) fn judge_reads(&self, touched: &Touched) -> Result<Option<String>, Stop> {
        let unexplained = touched.read_indirectly.iter().filter(|_| touched.public_view.is_none());
        for name in unexplained.clone() {
            match self.run(&format!("select 1 from {} limit 0", quoted(name))) {
                Ok(()) => return Err(Stop::Refused(Refusal::Read(name.clone()))),
                Err(Stop::Failed(..)) => {}
                Err(stop) => return Err(stop),
            }
        }
        Ok(unexplained.min().cloned())
    }

    /// Runs a statement to its end. Its values may be as long as its text suggests, and at least `least_bytes`.
    pub(super) fn step(
        &self,
        mut prepared: rusqlite::Statement<'_>,
        statement: &Statement<'_>,
        touched: &Touched,
        least_bytes: usize,
    ) -> Result<(), Stop> {
        let (meets_rows, longest) = match &touched.change {
            None => (true, statement.longest_token),
            Some((change, name)) => {
                (self.meets_rows(*change, name, touched)?, self.redefine(*change, name, statement)?)
            }
        };
        let bytes = (longest * 2).clamp(least_bytes, MAX_SQL_VALUE_BYTES);
        if meets_rows {
            // One step counts a table's rows, page by page.
            let pages = if touched.counts { self.pages()? } else { 0 };
            self.meter.price_steps(bytes as u64 + pages * 4);
        } else {
            self.price_schema_steps();
        }
        let length = if meets_rows { bytes } else { MAX_SQL_VALUE_BYTES };
        let unlimited = self.connection.set_limit(SQLITE_LIMIT_LENGTH, length as i32)?;
        let mut rows = prepared.raw_query();
        let result = loop {
            match rows.next() {
                Ok(Some(_)) => {}
                end => break end.map(drop),
            }
        };
        self.connection.set_limit(SQLITE_LIMIT_LENGTH, unlimited)?;
        self.meter.spend(0)?;
        Ok(result?)
    }

    /// Whether a change to the schema computes anything from rows.
    fn meets_rows(&self, change: Change, name: &str, touched: &Touched) -> Result<bool, Stop> {
        Ok(match change {
            Change::CreateTable => touched.selects,
            Change::CreateIndex | Change::Alter | Change::DropTable => self.has_rows(name)?,
            Change::Create | Change::Drop => false,
        })
    }

    /// Charges for a change to the schema. Returns the length of the longest definition that it handles.
    fn redefine(&self, change: Change, name: &str, statement: &Statement<'_>) -> Result<usize, Stop> {
        let unfolding = &mut *self.unfolding.borrow_mut();
        match change {
            Change::Drop | Change::DropTable => {
                unfolding.forget(name, statement);
                return Ok(0);
            }
            Change::Create => unfolding.define(name, statement),
            _ => {}
        }
        self.schema.update(|Schema { longest, work }| Schema {
            longest: longest.max(statement.text.len()),
            work: work + parsing_work(statement) + STATEMENT_WORK / 8,
        });
        if change != Change::Alter {
            self.meter.spend(parsing_work(statement))?;
            return Ok(statement.text.len());
        }
        // ALTER parses the whole schema again, and several times more if it must find each use of a name.
        let schema = self.schema.get();
        self.meter.spend(schema.work)?;
        if statement.mentions("rename") || statement.mentions("drop") {
            self.meter.spend(schema.work.saturating_add(unfolding.work_of_views()).saturating_mul(4))?;
        }
        Ok(schema.longest)
    }
}
