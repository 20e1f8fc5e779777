//! Runs migrations on SQLite as the worker does, and says what happened.

mod authority;
mod census;
mod clauses;
mod clock;
mod engine;
mod file;
mod gaps;
mod if_not_exists;
mod losses;
mod outcome;
mod query;
mod random;
mod removals;
mod request;
mod samples;
mod schema;
mod script;
mod subset;
mod syntax_tree;
mod table_info;
mod tracker;
mod trial;
mod unseen;
mod unusable;

use std::ops::Range;

use foldhash::{HashMap, HashSet};
use renox_artifact::internal::sql::TokenType::{TK_ALTER, TK_DROP};

use self::authority::{Change, Touched};
pub(crate) use self::authority::{Owner, Refusal};
use self::engine::Engine;
pub use self::file::DatabaseFile;
pub(crate) use self::file::{Checksums, Unreadable};
pub(crate) use self::gaps::Gap;
use self::gaps::Gaps;
pub(crate) use self::losses::{LeftOut, Loss};
pub(crate) use self::outcome::{Outcome, Remark};
pub(crate) use self::query::{Doubt, Omission, Prepared};
pub(crate) use self::removals::{Removals, change_of};
pub(crate) use self::schema::Schema;
pub(crate) use self::script::Statement;
pub(crate) use self::subset::Subset;
pub(crate) use self::syntax_tree::{Unprovable, unprovable};
use self::table_info::Shape;
use self::tracker::LossTracker;
pub(crate) use self::trial::Needs;
use self::unseen::UnseenRows;
pub(crate) use self::unusable::{Defect, Unusable};

/// Why a statement did not run to its end.
#[derive(Debug)]
pub(crate) enum Failure {
    /// SQLite's reason, and the offset in the statement if it gives one.
    Error(String, Option<usize>),
    Refused(Refusal),
    /// It is past a limit of preflight's, which the worker may not have.
    Limit(Limit),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Limit {
    Work,
    Nesting,
    Memory,
}

impl Limit {
    /// Ends a sentence that starts with the statement that is past this limit.
    pub(crate) fn excess(self) -> &'static str {
        match self {
            Limit::Work => "takes more work than preflight allows",
            Limit::Nesting => "is nested too deeply for SQLite",
            Limit::Memory => "takes more memory than preflight has",
        }
    }
}

/// Where a statement is: the index of its file among the owner's new ones, and the byte range of its first line.
#[derive(Clone)]
pub(crate) struct StatementPlace {
    pub file: usize,
    pub range: Range<usize>,
}

/// The last statement that defined or dropped each table, view and trigger, by its name in lower case. A definition
/// that is unusable after the last file is blamed on one of these.
#[derive(Default)]
struct LastChanges {
    defined: HashMap<String, StatementPlace>,
    dropped: HashMap<String, StatementPlace>,
    /// Whether a Down section has run, which is then to blame for everything.
    is_undone: bool,
}

/// An artifact's database.
pub(crate) struct Database {
    engine: Engine,
    last_changes: LastChanges,
    gaps: Gaps,
    /// `None` if this database has all the rows that the real one has.
    unseen_rows: Option<UnseenRows>,
    /// The count of `ALTER` and `DROP` statements that `migrate` has met. No other kind changes an existing definition.
    alters_and_drops: usize,
}

impl Database {
    pub(crate) fn open() -> Result<Database, Failure> {
        Engine::open().map(Database::on)
    }

    /// A copy of the tenant's database file, and the migrations that it lists as applied.
    pub(crate) fn copy_of(file: DatabaseFile<'_>, memory_bytes: u64) -> Result<(Database, Checksums), Unreadable> {
        file::open(file, memory_bytes).map(|(engine, applied)| (Database::on(engine), applied))
    }

    fn on(engine: Engine) -> Database {
        Database {
            engine,
            last_changes: LastChanges::default(),
            gaps: Gaps::default(),
            unseen_rows: None,
            alters_and_drops: 0,
        }
    }

    /// Makes `owner` the one whose files run.
    pub(crate) fn hand_to(&mut self, owner: Owner) {
        self.engine.hand_to(owner);
        self.last_changes = LastChanges::default();
    }

    /// From now on, assumes that the existing tables have rows in production that this database lacks.
    pub(crate) fn assume_rows(&mut self) {
        self.unseen_rows = Some(UnseenRows::default());
    }

    /// Runs a file that the platform has applied. Nothing in it is a fault, and nothing is said of it.
    pub(crate) fn replay(&mut self, sql: &str) -> Result<(), Failure> {
        self.replay_statements(sql).inspect_err(|_| self.engine.roll_back())
    }

    fn replay_statements(&mut self, sql: &str) -> Result<(), Failure> {
        for statement in script::statements(sql) {
            self.engine.begin()?;
            match self.engine.prepare(&statement).and_then(|(prepared, _)| self.engine.step(prepared)) {
                Ok(()) => {}
                Err(limit @ Failure::Limit(_)) => return Err(limit),
                // It succeeded in production, on rows that this database lacks. The schema does not depend on it.
                Err(Failure::Error(reason, _))
                    if reason.contains("constraint failed") && !statement.changes_schema() => {}
                Err(failure) => self.run_allowed(&statement, &failure),
            }
        }
        self.engine.begin()?;
        self.engine.run("commit")
    }

    /// Runs the owner's file with the index `file` in one transaction. It goes on after a failure that `is_allowed`.
    pub(crate) fn migrate(&mut self, file: usize, sql: &str, is_allowed: &dyn Fn(&Failure) -> bool) -> Outcome {
        let (mut outcome, mut at) = (Outcome::default(), 0..0);
        if let Err(failure) = self.run_file(file, sql, is_allowed, &mut at, &mut outcome) {
            self.engine.roll_back();
            // `run_file` skips a statement whose failure is excused, so here an excused failure is the commit's.
            match self.gap_behind(&failure).or_else(|| is_allowed(&failure).then_some(Gap::Allowed)) {
                Some(gap) => {
                    self.leave_out(sql, gap);
                    outcome.behind_gap.get_or_insert((at, gap));
                }
                None => outcome.failure = Some((at, failure)),
            }
        }
        outcome
    }

    /// Takes note of a file that does not run here, so that no later one is blamed for what it would have made.
    pub(crate) fn leave_out(&mut self, sql: &str, gap: Gap) {
        self.gaps.add(&Statement::of(sql), gap);
    }

    /// Takes note that `edited` runs in place of the file that was `applied`. The real database still has whatever the
    /// edit has removed, so no later statement is blamed for needing that.
    pub(crate) fn note_edit(&mut self, applied: &str, edited: &str) {
        let kept: HashSet<String> = Statement::of(edited).words().collect();
        self.gaps.add_words(Statement::of(applied).words().filter(|word| !kept.contains(word)), Gap::Allowed);
    }

    /// The gap that a failure may follow from, in which case it is no fault of its own.
    pub(crate) fn gap_behind(&self, failure: &Failure) -> Option<Gap> {
        if let Failure::Error(reason, _) = failure { self.gaps.behind(reason) } else { None }
    }

    /// Keeps `at` on the first line of the running statement, so that the caller can place a failure.
    fn run_file(
        &mut self,
        file: usize,
        sql: &str,
        is_allowed: &dyn Fn(&Failure) -> bool,
        at: &mut Range<usize>,
        Outcome { remarks, behind_gap, .. }: &mut Outcome,
    ) -> Result<(), Failure> {
        self.engine.begin()?;
        let (mut tracker, mut is_undoing) = (LossTracker::default(), false);
        for statement in script::statements(sql) {
            *at = statement.first_line();
            self.alters_and_drops += usize::from(matches!(statement.verb, Some(TK_ALTER | TK_DROP)));
            let mut found = Vec::new();
            let touched = match self.run_statement(&statement, &mut tracker, &mut found) {
                Ok(touched) => touched,
                Err(failure) => {
                    match self.gap_behind(&failure) {
                        Some(gap) => {
                            self.gaps.add(&statement, gap);
                            if behind_gap.as_ref().is_none_or(|(_, earlier)| *earlier < gap) {
                                *behind_gap = Some((at.clone(), gap));
                            }
                        }
                        None if is_allowed(&failure) => self.run_allowed(&statement, &failure),
                        None => return Err(failure),
                    }
                    // The failure may have ended the transaction.
                    self.engine.begin()?;
                    continue;
                }
            };
            self.last_changes.note(&statement, &touched, StatementPlace { file, range: at.clone() });
            // What a Down section does is all one fault.
            if is_undoing {
                continue;
            }
            if let Some(comment) = statement.down_marker() {
                remarks.push((comment, Remark::DownSection));
                (is_undoing, self.last_changes.is_undone) = (true, true);
                continue;
            }
            remarks.extend(statement.early_end.clone().map(|end| (end, Remark::TriggerCut)));
            remarks.extend(statement.lookalike.clone().map(|(at, character)| (at, Remark::Lookalike(character))));
            remarks.extend(found.into_iter().map(|remark| (at.clone(), remark)));
        }
        remarks.extend(script::endless_comment(sql).map(|comment| (comment, Remark::EndlessComment)));
        if !is_undoing {
            remarks.extend(tracker.losses(&self.engine)?);
        }
        self.engine.run("commit").map_err(|failure| match failure {
            Failure::Error(reason, _) => Failure::Error(format!("{reason}, when the file is committed"), None),
            other => other,
        })
    }

    /// Handles a statement whose failure the caller allows. If it only reaches outside its prefix, it runs without the
    /// authorizer, since later statements may need what it makes. Otherwise it leaves a gap.
    fn run_allowed(&mut self, statement: &Statement<'_>, failure: &Failure) {
        let is_reach =
            matches!(failure, Failure::Refused(Refusal::Outside { .. } | Refusal::Read(_) | Refusal::Temporary));
        let changes_nothing = matches!(failure, Failure::Refused(Refusal::Transaction | Refusal::Pragma(_)));
        if !(changes_nothing || is_reach && self.engine.run(statement.text).is_ok()) {
            self.gaps.add(statement, Gap::Allowed);
        }
    }

    fn run_statement(
        &mut self,
        statement: &Statement<'_>,
        tracker: &mut LossTracker,
        remarks: &mut Vec<Remark>,
    ) -> Result<Touched, Failure> {
        let engine = &self.engine;
        if statement.may_misquote() {
            let name = engine.misquoted(statement)?.filter(|name| statement.mentions(name));
            remarks.extend(name.map(Remark::TakenForString));
        }
        let (prepared, touched) = engine.prepare(statement)?;
        remarks.extend(engine.judge_reads(&touched)?.map(Remark::ColumnlessCte));
        remarks.extend(touched.public_view.clone().map(Remark::ReadsPublicView));
        if let Some(name) = statement.new_name().filter(|name| !engine.is_own(name)) {
            return Err(Failure::Refused(Refusal::Outside { verb: "rename a table to", name }));
        }
        if let Some(existing) = if_not_exists::existing(engine, statement)? {
            remarks.extend(if_not_exists::difference(engine, statement, existing)?);
            return Ok(Touched::default());
        }
        let result = tracker.watch(engine, statement, &touched, || engine.step(prepared));
        let Some(unseen_rows) = &mut self.unseen_rows else { return result.map(|()| touched) };
        let has_run = result.is_ok();
        match result {
            Err(Failure::Error(reason, _))
                if engine.is_in_transaction()
                    && self.gaps.behind(&reason).is_none()
                    && unseen_rows.may_prevent(engine, statement, &touched, &reason)? =>
            {
                remarks.push(Remark::FailsWithoutRows(reason));
            }
            result => result?,
        }
        unseen_rows.follow(statement, &touched, has_run);
        Ok(touched)
    }

    /// Whether a later statement has made what a remark says is missing.
    pub(crate) fn has_made_up_for(&self, remark: &Remark) -> bool {
        let shape = |table| Shape::of(&self.engine, table);
        match remark {
            Remark::Lost { table, loss: Loss::UniqueKey(key) } => shape(table).is_ok_and(|it| it.keeps_unique(key)),
            Remark::Lost { table, loss: Loss::Trigger(name) } => {
                tracker::triggers_on(&self.engine, table).is_ok_and(|triggers| table_info::contains(&triggers, name))
            }
            Remark::LeftAsItWas { name, missing, .. } if !missing.is_empty() => {
                shape(name).is_ok_and(|it| table_info::is_subset(missing, &it.names(|_| true)))
            }
            _ => false,
        }
    }

    /// The owner's definitions that SQLite has accepted and cannot use.
    pub(crate) fn unusable(&self) -> Result<Vec<Unusable>, Failure> {
        if self.last_changes.is_undone {
            return Ok(Vec::new());
        }
        let mut found = unusable::unusable(&self.engine, &self.last_changes)?;
        found.retain(|it| !matches!(&it.defect, Defect::Failed(reason) if self.gaps.behind(reason).is_some()));
        Ok(found)
    }

    /// The tables and views, and the columns of those that `statement` names.
    pub(crate) fn names_near(&self, statement: &Statement<'_>) -> Vec<String> {
        unusable::names_near(&self.engine, statement).unwrap_or_default()
    }
}

impl LastChanges {
    fn note(&mut self, statement: &Statement<'_>, touched: &Touched, site: StatementPlace) {
        let Some((change, name)) = &touched.change else { return };
        let name = statement.new_name().unwrap_or_else(|| name.clone()).to_ascii_lowercase();
        match change {
            Change::CreateTable | Change::Create | Change::Alter => self.defined.insert(name, site),
            Change::DropTable | Change::Drop => self.dropped.insert(name, site),
            Change::CreateIndex => None,
        };
    }
}

/// The statement that starts at `offset`.
pub(crate) fn statement_at(sql: &str, offset: usize) -> Option<Statement<'_>> {
    script::statements(sql.get(offset..)?).next()
}
