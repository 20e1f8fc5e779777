//! Runs migrations on sample rows. It keeps the failures and losses that a migration causes, and drops those that only
//! the made-up values cause.

use std::ops::Range;

use foldhash::HashSet;
use renox_artifact::internal::sql::TokenType::*;
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_ENABLE_FKEY;

use super::authority::{Change, Touched};
use super::engine::Engine;
use super::samples::Samples;
use super::subset::Subset;
use super::tracker::{LossTracker, referrers};
use super::{Failure, Owner, Remark, Statement, if_not_exists, schema, script, table_info};

/// What the rows must be like for a statement to fail.
pub(crate) enum Needs {
    AnyRow,
    TwoRows,
    /// A null in this column, where that is known.
    Null(Option<String>),
    /// Two rows that agree in these columns, where they are known.
    Repeat(Vec<String>),
    /// A row that refers to one that is deleted.
    Referrer,
}

type Remarks = Vec<(Range<usize>, Remark)>;

/// What came of one file.
#[derive(Default)]
struct FileTrial {
    remarks: Remarks,
    failures: Vec<Failed>,
}

/// A statement that failed in a way that may be the migration's fault.
struct Failed {
    at: Range<usize>,
    reason: String,
    /// Whether the values at fault were worked out from sample values.
    is_in_doubt: bool,
}

struct Trial {
    engine: Engine,
    /// Columns, in lower case, whose values would differ on real rows in a way that the schema does not show.
    in_doubt: HashSet<String>,
}

impl Subset {
    /// Runs the files one after another on the same rows. The remarks are in the order of the files.
    pub(crate) fn try_on_samples(&self, owner: &Owner, files: &[&str]) -> Result<Vec<Remarks>, Failure> {
        let worst = self.run(Samples::Worst, owner, files)?;
        // Running again without the repeats, and without the nulls too, shows which of them a failure needs.
        let has_failures = worst.iter().any(|file| !file.failures.is_empty());
        let run = |samples| if has_failures { self.run(samples, owner, files) } else { Ok(Vec::new()) };
        let milder = [(Samples::Plain, run(Samples::Plain)?), (Samples::Nulls, run(Samples::Nulls)?)];
        let judge = |(position, FileTrial { mut remarks, failures }): (usize, FileTrial)| {
            for failed in failures {
                let passes = |file: &FileTrial| file.failures.iter().all(|other| other.at != failed.at);
                let mildest = milder.iter().find(|(_, trials)| !trials.get(position).is_some_and(passes));
                if let Some(needs) = failed.needs(mildest.map_or(Samples::Worst, |(samples, _)| *samples)) {
                    remarks.push((failed.at, Remark::FailsWithRows { needs, reason: failed.reason }));
                }
            }
            remarks
        };
        Ok(worst.into_iter().enumerate().map(judge).collect())
    }

    fn run(&self, samples: Samples, owner: &Owner, files: &[&str]) -> Result<Vec<FileTrial>, Failure> {
        let mut trial = Trial { engine: self.filled(samples)?, in_doubt: HashSet::default() };
        trial.engine.hand_to(owner.clone());
        let mut trials = Vec::new();
        for sql in files {
            if !trial.run_file(sql, trials.push_mut(FileTrial::default()))? {
                break;
            }
        }
        Ok(trials)
    }
}

impl Failed {
    /// `mildest` are the first rows on which it fails. `None` if the sample values may be the cause.
    fn needs(&self, mildest: Samples) -> Option<Needs> {
        let (kind, mut columns) = (self.reason.split(' ').next()?, columns_in(&self.reason));
        Some(match (kind, mildest) {
            (_, Samples::Plain) if self.is_in_doubt => return None,
            ("FOREIGN", _) => Needs::Referrer,
            ("UNIQUE", Samples::Plain) => Needs::TwoRows,
            (_, Samples::Plain) => Needs::AnyRow,
            ("UNIQUE", Samples::Nulls) => Needs::Null(None),
            (_, Samples::Nulls) => Needs::Null(columns.pop()),
            ("UNIQUE", Samples::Worst) => Needs::Repeat(columns),
            (_, Samples::Worst) => Needs::Repeat(Vec::new()),
        })
    }
}

/// The column names in `UNIQUE constraint failed: t.a, t.b` or `NOT NULL constraint failed: t.a`.
pub(super) fn columns_in(reason: &str) -> Vec<String> {
    let list = ["UNIQUE", "NOT NULL"].iter().find_map(|kind| reason.strip_prefix(kind)?.split_once("failed: "));
    let names = list.into_iter().flat_map(|(_, list)| list.split(", "));
    names.filter_map(|name| Some(name.split_once('.')?.1.to_owned())).collect()
}

impl Trial {
    /// False if the file was rolled back, so that no later one can be tried.
    fn run_file(&mut self, sql: &str, found: &mut FileTrial) -> Result<bool, Failure> {
        self.engine.begin()?;
        let mut tracker = LossTracker::default();
        for statement in script::statements(sql) {
            self.run_statement(&statement, &mut tracker, found)?;
            if !self.engine.is_in_transaction() {
                return Ok(false);
            }
        }
        // Lost keys and triggers show without rows, so the run on the whole database has already reported them.
        found.remarks.extend(tracker.losses(&self.engine)?.into_iter().filter(|(_, remark)| remark.depends_on_rows()));
        let is_committed = reason_of(self.engine.run("commit"))?.is_none();
        found.remarks.extend(tracker.deferred_refusal().filter(|_| !is_committed));
        Ok(is_committed)
    }

    fn run_statement(
        &mut self,
        statement: &Statement<'_>,
        tracker: &mut LossTracker,
        found: &mut FileTrial,
    ) -> Result<(), Failure> {
        let (engine, at) = (&self.engine, statement.first_line());
        if if_not_exists::existing(engine, statement)?.is_some() {
            return Ok(());
        }
        let (prepared, touched) = match engine.prepare(statement) {
            Ok(ready) => ready,
            Err(limit @ Failure::Limit(_)) => return Err(limit),
            // It needs what a failed statement would have made. Any of its words may name what it would have filled.
            Err(_) => {
                for word in statement.words() {
                    tracker.excuse(&word, at.start);
                    self.in_doubt.insert(word.to_ascii_lowercase());
                }
                return Ok(());
            }
        };
        let failure = reason_of(tracker.watch(engine, statement, &touched, || engine.step(prepared)))?;
        let is_about_values = statement.looks_at_values() || self.takes_doubt_from(statement);
        let mut has_run = failure.is_none();
        if let Some(reason) = failure {
            if reason.starts_with("FOREIGN KEY") {
                note_foreign_key(engine, statement, &touched, reason, found)?;
                // A new foreign key may rest on what no schema says. The rest of the file is tried as if it held.
                let run = || tracker.watch(engine, statement, &touched, || engine.run(statement.text));
                has_run = reason_of(engine.without(&[SQLITE_DBCONFIG_ENABLE_FKEY], run)?)?.is_none();
            } else if let Some(is_in_doubt) = self.doubt(statement, is_about_values, &reason)? {
                found.failures.push(Failed { at: at.clone(), reason, is_in_doubt });
            }
        }
        let table = match (&touched.change, &touched.written) {
            (Some((Change::CreateTable, table)), _) | (None, Some((TK_INSERT | TK_UPDATE, table))) => table,
            _ => return Ok(()),
        };
        // A function may return null for a sample value, and `OR IGNORE` then drops every row.
        let is_emptied_by_samples =
            || statement.calculates() && !statement.filters() && engine.connection().changes() == 0;
        if !has_run || touched.change.is_none() && is_emptied_by_samples() {
            tracker.excuse(table, at.start);
        }
        if !has_run || is_about_values && statement.has_any(&[TK_SELECT, TK_SET]) {
            let columns =
                table_info::columns(engine, table)?.into_iter().map(|column| column.name.to_ascii_lowercase());
            self.in_doubt.extend(columns.filter(|column| statement.may_write(column)));
        }
        Ok(())
    }

    fn takes_doubt_from(&self, statement: &Statement<'_>) -> bool {
        !self.in_doubt.is_empty() && statement.words().any(|word| self.in_doubt.contains(&word.to_ascii_lowercase()))
    }

    /// Whether sample values may be the cause of a failure that plain rows give too. `None` if they surely are.
    fn doubt(&self, statement: &Statement<'_>, is_about_values: bool, reason: &str) -> Result<Option<bool>, Failure> {
        if reason.to_ascii_lowercase().starts_with("cannot add a ") {
            return Ok(Some(false));
        }
        if reason.contains("constraint failed") {
            let columns = columns_in(reason);
            let is_in_doubt = |column: &String| {
                self.in_doubt.contains(&column.to_ascii_lowercase()) || is_about_values && statement.may_write(column)
            };
            return Ok(Some(columns.is_empty() || columns.iter().any(is_in_doubt)));
        }
        // A trigger that raises this for every row, as one does that keeps a table from being changed.
        let raised = format!("'{}'", reason.replace('\'', "''"));
        let always_raises = |it: &schema::Definition| {
            it.kind == "trigger"
                && it.sql.contains(&raised)
                && !Statement::of(&it.sql).has_any(&[TK_WHEN, TK_WHERE, TK_FROM])
                && !Statement::of(&it.sql).mentions("iif")
        };
        Ok(schema::definitions(&self.engine)?.iter().any(always_raises).then_some(false))
    }
}

fn note_foreign_key(
    engine: &Engine,
    statement: &Statement<'_>,
    touched: &Touched,
    reason: String,
    found: &mut FileTrial,
) -> Result<(), Failure> {
    let at = statement.first_line();
    match (&touched.change, &touched.written) {
        (Some((Change::DropTable, parent)), _) => {
            let refuses = |it: &table_info::Reference| it.on_delete != "CASCADE" && it.on_delete != "SET NULL";
            let mut children = referrers(engine, touched, parent)?;
            children.sort_by_key(|(_, references)| !references.iter().any(refuses));
            for (child, _) in children {
                if engine.has_rows(&child)? {
                    found.remarks.push((at, Remark::DropRefused { parent: parent.clone(), child }));
                    break;
                }
            }
        }
        (None, Some((TK_DELETE, _))) => found.failures.push(Failed { at, reason, is_in_doubt: statement.filters() }),
        _ => {}
    }
    Ok(())
}

/// SQLite's reason for an error. A limit of ours ends the trial.
fn reason_of(result: Result<(), Failure>) -> Result<Option<String>, Failure> {
    match result {
        Ok(()) => Ok(None),
        Err(Failure::Error(reason, _)) => Ok(Some(reason)),
        Err(other) => Err(other),
    }
}
