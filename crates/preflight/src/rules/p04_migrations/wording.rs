//! What happened in a file, as findings.

use std::ops::Range;

use renox_artifact::When;
use renox_artifact::internal::text::{Grouped, Quoted};
use renox_artifact::internal::{Context, Place};

use super::help::{self, Names};
use crate::analysis::Rehearsal;
use crate::formats::sqlite::{Cause, Limit, Refusal, Remark, Statement, Stop, Unusable};
use crate::limits::{MAX_DATABASE_BYTES, MAX_SQL_ARGUMENTS, MAX_SQL_VALUE_BYTES, MAX_SQL_WORK, MAX_SQLITE_HEAP_BYTES};

pub(super) struct Source<'a> {
    pub cx: &'a Context<'a>,
    pub owner: &'a str,
    pub path: &'a str,
    pub sql: &'a str,
}

impl Source<'_> {
    fn place(&self, range: Range<usize>) -> Place<'_> {
        Place::Source { path: self.path, text: self.sql, range }
    }

    fn line(&self, offset: usize) -> usize {
        1 + memchr::memchr_iter(b'\n', self.sql.as_bytes().get(..offset).unwrap_or_default()).count()
    }

    /// `range` is the first line of `statement`.
    pub(super) fn report_stop(
        &self,
        rehearsal: &Rehearsal<'_>,
        range: Range<usize>,
        stop: &Stop,
        statement: &Statement<'_>,
        names: Names<'_>,
    ) {
        let cx = self.cx;
        match stop {
            Stop::Failed(reason, offset) => {
                let (range, later_line) = match offset.map(|offset| range.start + offset) {
                    Some(at) if range.contains(&at) => (at..at, String::new()),
                    Some(at) => (range, format!(" (line {})", self.line(at))),
                    None => (range, String::new()),
                };
                fault!(cx, "sql-fails", self.place(range), "SQLite refuses the statement: {reason}{later_line}")
                    .help_with(|| help::for_failure(self.owner, reason, statement, names))
                    .when(When::Activation);
            }
            Stop::Refused(refusal) => self.report_refusal(range, refusal, statement),
            Stop::Limit(limit) => {
                let reason = format!("the statement on line {} {}", self.line(range.start), excess(*limit));
                rehearsal.not_checked(cx, self.path, &reason);
            }
        }
    }

    fn report_refusal(&self, range: Range<usize>, refusal: &Refusal, statement: &Statement<'_>) {
        let Source { cx, owner, .. } = *self;
        let place = self.place(range);
        let refuse = |place: Place<'_>, what: &str| {
            fault!(cx, "sql-refused", place, "not authorized: a migration may not use {what}")
        };
        let outside = |place: Place<'_>, verb: &str, name: &str| {
            let name = Quoted(name);
            let reason = format_args!("{owner} may not {verb} {name}, which is outside its prefix {owner}__");
            fault!(cx, "sql-outside-prefix", place, "not authorized: {reason}")
        };
        match refusal {
            Refusal::Outside { verb, name } => outside(place, verb, name),
            Refusal::Read(name) if name.contains("__") => outside(place, "read", name),
            Refusal::Read(name) => refuse(place, &format!("the table-valued function {name}")),
            Refusal::Transaction => refuse(place, "a transaction or a savepoint of its own"),
            Refusal::Pragma(name) => refuse(place, &format!("PRAGMA {name}")),
            Refusal::Temporary => refuse(place, "TEMP objects"),
            Refusal::VirtualTable => refuse(place, "virtual tables"),
            Refusal::Function(name) => refuse(place, &format!("the function {name}")),
            Refusal::Statement(kind) => refuse(place, kind),
        }
        .help_with(|| help::for_refusal(owner, refusal, statement))
        .when(When::Activation);
    }

    pub(super) fn report_remark(&self, range: Range<usize>, remark: &Remark) {
        let (cx, place) = (self.cx, self.place(range.clone()));
        match remark {
            Remark::FailsWithRows { table, reason } => {
                caution!(cx, "fails-with-rows", place, "this fails once there are rows for {table}: {reason}")
                    .help(help::for_new_column(reason));
            }
            Remark::ParentDropped { parent, child, action } => {
                let harm = match action.as_str() {
                    "CASCADE" => format!("deletes every row of {child} that refers to it"),
                    "SET NULL" | "SET DEFAULT" => format!("clears every reference to it in {child}"),
                    _ => format!("fails once a row of {child} refers to it"),
                };
                caution!(cx, "parent-dropped", place, "dropping {parent} {harm} (ON DELETE {action})")
                    .help(help::DROP_CHILDREN_FIRST);
            }
            Remark::TakenForString(name) => self.report_misquoted(range, name),
            Remark::DownSection => {
                caution!(
                    cx,
                    "down-section",
                    place,
                    "the worker runs the whole file, so this section undoes the migration"
                )
                .help("delete the section; to undo a migration, add a new one");
            }
            Remark::EndlessComment => {
                caution!(
                    cx,
                    "cr-line-endings",
                    place,
                    "the lines end in CR alone, so the rest of the file is a comment"
                )
                .help("save the file with LF line endings");
            }
            Remark::TriggerCut => {
                caution!(
                    cx,
                    "trigger-cut",
                    place,
                    "the worker takes this END for the end of the trigger, which then fails"
                )
                .help("end the statement with something else, such as WHERE true");
            }
            Remark::ReadsPublicView(view) => {
                let reason = "the worker may run the app's migrations before any module's";
                caution!(cx, "module-view-too-early", place, "{reason}, and then {view} cannot be read")
                    .help("read the view from a job or a function instead");
            }
            Remark::ColumnlessCte(name) => {
                let reason = format_args!("no column of {} is read", Quoted(name));
                caution!(
                    cx,
                    "cte-without-columns",
                    place,
                    "{reason}, so the worker may refuse it as another owner's table"
                )
                .help(&format!("read one of its columns, or start its name with {}__", self.owner));
            }
        }
    }

    fn report_misquoted(&self, range: Range<usize>, name: &str) {
        let reason = format_args!("{} names no column, so SQLite takes it for a string", Quoted(name));
        caution!(self.cx, "quoted-name-is-string", self.place(range), "{reason}")
            .help("correct the name; if a string is meant, write it in single quotes");
    }

    pub(super) fn report_unusable(&self, unusable: &Unusable, names: Names<'_>) {
        let Unusable { kind, name, origin, cause } = unusable;
        let (cx, place) = (self.cx, self.place(origin.range.clone()));
        let what = match kind.as_str() {
            "table" => format!("no row can be added to {name}"),
            _ => format!("the {kind} {name} fails when it is used"),
        };
        match cause {
            Cause::TakenForString(name) => self.report_misquoted(origin.range.clone(), name),
            Cause::Failed(reason) => {
                caution!(cx, "unusable-definition", place, "{what}: {reason}")
                    .help_with(|| help::for_failure(self.owner, reason, &Statement::default(), names));
            }
            Cause::Foreign(table) => {
                caution!(cx, "unusable-definition", place, "{what}: it needs {table}, which is not {}'s", self.owner)
                    .help(help::ONLY_PUBLIC_VIEWS);
            }
        }
    }
}

fn excess(limit: Limit) -> String {
    match limit {
        Limit::Work => format!("had not ended when the migrations had taken {} units of work", Grouped(MAX_SQL_WORK)),
        Limit::ValueBytes => format!("makes a value or a row of more than {} MiB", MAX_SQL_VALUE_BYTES >> 20),
        Limit::Arguments => format!("calls a function with more than {MAX_SQL_ARGUMENTS} arguments"),
        Limit::Nesting => "is nested too deeply for SQLite".to_owned(),
        Limit::DatabaseBytes => format!("takes the database past {} MiB", MAX_DATABASE_BYTES >> 20),
        Limit::Memory => format!("needs more than {} MiB of memory", MAX_SQLITE_HEAP_BYTES >> 20),
    }
}
