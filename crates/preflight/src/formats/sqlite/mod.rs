//! Runs migrations on SQLite as the worker does, and says what happened.

mod authority;
mod clock;
mod engine;
mod functions;
mod meter;
mod probes;
mod rows;
mod script;
mod unfolding;

use std::ops::Range;

use foldhash::HashMap;

use self::authority::{Change, Touched};
pub(crate) use self::authority::{Owner, Refusal};
use self::engine::Engine;
pub(crate) use self::probes::{Cause, Unusable};
use self::rows::Rows;
pub(crate) use self::script::Statement;
use crate::limits::MAX_SQL_VALUE_BYTES;

/// The bytes of a value that every step is charged for. Longer values are allowed, and charged, once they turn up.
const SHORT_VALUE_BYTES: usize = 256;
/// Our own work on a byte, before SQLite sees it.
const SPLITTING_WORK: u64 = 12;

/// Why a statement did not run to its end.
#[derive(Debug)]
pub(crate) enum Stop {
    /// SQLite's reason, and the offset in the statement if it gives one.
    Failed(String, Option<usize>),
    Refused(Refusal),
    /// The worker may well run it; we cannot.
    Limit(Limit),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Limit {
    Work,
    ValueBytes,
    Arguments,
    Nesting,
    DatabaseBytes,
    Memory,
}

/// Something about a statement that runs here, on a database without an app's rows.
pub(crate) enum Remark {
    /// With rows in `table`, SQLite gives `reason`.
    FailsWithRows { table: String, reason: String },
    /// Dropping `parent` deletes its rows first, which sets off this `ON DELETE` action in `child`.
    ParentDropped { parent: String, child: String, action: String },
    /// A name in double quotes that is no column's.
    TakenForString(String),
    /// A comment before the statement opens the part that undoes the migration.
    DownSection,
    /// This comment runs to the end of a file whose lines end in CR alone.
    EndlessComment,
    /// The worker's splitter ends the trigger here.
    TriggerCut,
    /// It reads this view of another owner's.
    ReadsPublicView(String),
    /// It reads no column of this common table expression.
    ColumnlessCte(String),
}

/// What came of a file.
#[derive(Default)]
pub(crate) struct Outcome {
    pub remarks: Vec<(Range<usize>, Remark)>,
    /// The file is rolled back if there is one.
    pub stop: Option<(Range<usize>, Stop)>,
}

/// A statement of the running owner's: the position of its file, and its first line.
#[derive(Clone)]
pub(crate) struct Origin {
    pub file: usize,
    pub range: Range<usize>,
}

/// The statements to blame for what is wrong in the end, by the name of a table, view or trigger in lower case.
#[derive(Default)]
struct Origins {
    defined: HashMap<String, Origin>,
    dropped: HashMap<String, Origin>,
    /// Whether a Down section has run, which is then to blame for everything.
    is_undone: bool,
}

/// An artifact's database.
pub(crate) struct Database {
    engine: Engine,
    origins: Origins,
}

impl Database {
    pub(crate) fn open() -> Result<Database, Stop> {
        Ok(Database { engine: Engine::open()?, origins: Origins::default() })
    }

    pub(crate) fn is_exhausted(&self) -> bool {
        self.engine.meter.is_exhausted()
    }

    /// Makes `owner` the one whose files run.
    pub(crate) fn hand_to(&mut self, owner: Owner) {
        self.engine.hand_to(owner);
        self.origins = Origins::default();
    }

    /// Runs the owner's file of this position in one transaction.
    pub(crate) fn migrate(&mut self, file: usize, sql: &str) -> Outcome {
        let mut least_bytes = SHORT_VALUE_BYTES;
        loop {
            let (mut outcome, mut at) = (Outcome::default(), 0..0);
            let Err(stop) = self.run_file(file, sql, least_bytes, &mut at, &mut outcome.remarks) else {
                return outcome;
            };
            self.engine.roll_back();
            if !matches!(stop, Stop::Limit(Limit::ValueBytes)) || least_bytes == MAX_SQL_VALUE_BYTES {
                outcome.stop = Some((at, stop));
                return outcome;
            }
            least_bytes = (least_bytes * 4).min(MAX_SQL_VALUE_BYTES);
        }
    }

    /// `at` follows the running statement.
    fn run_file(
        &mut self,
        file: usize,
        sql: &str,
        least_bytes: usize,
        at: &mut Range<usize>,
        remarks: &mut Vec<(Range<usize>, Remark)>,
    ) -> Result<(), Stop> {
        self.engine.meter.spend(sql.len() as u64 * SPLITTING_WORK)?;
        self.engine.run("begin")?;
        let (mut rows, mut is_undoing) = (Rows::default(), false);
        for statement in script::statements(sql) {
            *at = statement.first_line();
            let mut found = Vec::new();
            let touched = self.run_statement(&statement, least_bytes, &mut rows, &mut found)?;
            self.origins.note(&statement, &touched, Origin { file, range: at.clone() });
            // What a Down section does is all one fault.
            if is_undoing {
                continue;
            }
            if let Some(comment) = statement.down_marker() {
                remarks.push((comment, Remark::DownSection));
                (is_undoing, self.origins.is_undone) = (true, true);
                continue;
            }
            remarks.extend(statement.early_end.clone().map(|end| (end, Remark::TriggerCut)));
            remarks.extend(found.into_iter().map(|remark| (at.clone(), remark)));
        }
        remarks.extend(script::endless_comment(sql).map(|comment| (comment, Remark::EndlessComment)));
        if !is_undoing {
            remarks.extend(rows.harm());
        }
        self.engine.run("commit").map_err(|stop| match stop {
            Stop::Failed(reason, _) => Stop::Failed(format!("{reason}, when the file is committed"), None),
            other => other,
        })
    }

    fn run_statement(
        &self,
        statement: &Statement<'_>,
        least_bytes: usize,
        rows: &mut Rows,
        remarks: &mut Vec<Remark>,
    ) -> Result<Touched, Stop> {
        let engine = &self.engine;
        if statement.may_misquote() {
            let name = engine.misquoted(statement)?.filter(|name| statement.mentions(name));
            remarks.extend(name.map(Remark::TakenForString));
        }
        let (prepared, touched) = engine.prepare(statement)?;
        remarks.extend(engine.judge_reads(&touched)?.map(Remark::ColumnlessCte));
        remarks.extend(touched.public_view.clone().map(Remark::ReadsPublicView));
        if let Some(name) = statement.new_name().filter(|name| !engine.is_own(name)) {
            return Err(Stop::Refused(Refusal::Outside { verb: "rename a table to", name }));
        }
        rows.follow(engine, statement, &touched, remarks)?;
        engine.step(prepared, statement, &touched, least_bytes)?;
        Ok(touched)
    }

    /// The owner's definitions that SQLite has accepted and cannot use.
    pub(crate) fn unusable(&self) -> Result<Vec<Unusable>, Stop> {
        if self.origins.is_undone { Ok(Vec::new()) } else { probes::unusable(&self.engine, &self.origins) }
    }

    /// The tables and views, and the columns of those that `statement` names.
    pub(crate) fn names_near(&self, statement: &Statement<'_>) -> Vec<String> {
        probes::names_near(&self.engine, statement).unwrap_or_default()
    }
}

impl Origins {
    fn note(&mut self, statement: &Statement<'_>, touched: &Touched, origin: Origin) {
        let Some((change, name)) = &touched.change else { return };
        let name = statement.new_name().unwrap_or_else(|| name.clone()).to_ascii_lowercase();
        match change {
            Change::CreateTable | Change::Create | Change::Alter => self.defined.insert(name, origin),
            Change::DropTable | Change::Drop => self.dropped.insert(name, origin),
            Change::CreateIndex => None,
        };
    }
}

/// The statement that starts at `offset`.
pub(crate) fn statement_at(sql: &str, offset: usize) -> Option<Statement<'_>> {
    script::statements(sql.get(offset..)?).next()
}
