//! What happened in a file, as findings.

use std::ops::Range;

use renox_artifact::When;
use renox_artifact::internal::text::Quoted;
use renox_artifact::internal::{Id, Place};

use super::help::{self, Names};
use crate::analysis::Unchecked;
use crate::analysis::migrations::id_of;
use crate::formats::sqlite::{Defect, Failure, Gap, Limit, Refusal, Remark, Statement, Unusable, statement_at};
use crate::rules::Context;

/// The file that findings are about.
pub(super) struct Migration<'a> {
    pub cx: &'a Context<'a>,
    pub owner: &'a str,
    pub path: &'a str,
    pub sql: &'a str,
}

impl Migration<'_> {
    fn place(&self, range: Range<usize>) -> Place<'_> {
        Place::Source { path: self.path, range }
    }

    fn line(&self, offset: usize) -> usize {
        1 + memchr::memchr_iter(b'\n', self.sql.as_bytes().get(..offset).unwrap_or_default()).count()
    }

    /// `range` is the first line of the statement.
    pub(super) fn report_failure(&self, range: Range<usize>, failure: &Failure, names: Names<'_>) {
        let (cx, statement) = (self.cx, &statement_at(self.sql, range.start).unwrap_or_default());
        match failure {
            Failure::Error(reason, offset) => {
                let (range, later_line) = match offset.map(|offset| range.start + offset) {
                    Some(at) if range.contains(&at) => (at..at, String::new()),
                    Some(at) => (range, format!(" (line {})", self.line(at))),
                    None => (range, String::new()),
                };
                fault!(cx, "sql-fails", self.place(range), "SQLite refuses the statement: {reason}{later_line}")
                    .help_with(|| help::for_failure(self.owner, reason, statement, names))
                    .when(When::Activation);
            }
            Failure::Refused(refusal) => {
                fault!(
                    cx,
                    id_of(failure).unwrap_or(id!("sql-refused")),
                    self.place(range),
                    "not authorized: {}",
                    self.refused(refusal)
                )
                .help_with(|| help::for_refusal(self.owner, refusal, statement))
                .when(When::Activation);
            }
            Failure::Limit(limit) => {
                let why = format!("the statement on line {} {}", self.line(range.start), excess(*limit));
                cx.not_checked(self.place(range), &Unchecked::Because(why), help::MAKE_SMALLER);
            }
        }
    }

    /// `range` is the first line of a statement that needs what an earlier one did not make here.
    pub(super) fn report_gap(&self, range: Range<usize>, gap: Gap) {
        let needs = format!("the statement on line {} needs an earlier one", self.line(range.start));
        match gap {
            Gap::Allowed => self.cx.skip(&format!("{} is not run whole: {needs}, whose fault is allowed", self.path)),
            Gap::NotChecked => {
                let why = Unchecked::Because(format!("{needs} that is not checked"));
                self.cx.not_checked(self.place(range), &why, "mend the earlier migration first");
            }
        }
    }

    fn refused(&self, refusal: &Refusal) -> String {
        let owner = self.owner;
        let refuse = |what: &str| format!("a migration may not use {what}");
        let outside = |verb: &str, name: &str| {
            format!("{owner} may not {verb} {}, which is outside its prefix {owner}__", Quoted(name))
        };
        match refusal {
            Refusal::Outside { verb, name } => outside(verb, name),
            Refusal::Read(name) if name.contains("__") => outside("read", name),
            Refusal::Read(name) => refuse(&format!("the table-valued function {name}")),
            Refusal::Transaction => refuse("a transaction or a savepoint of its own"),
            Refusal::Pragma(name) => refuse(&format!("PRAGMA {name}")),
            Refusal::Temporary => refuse("TEMP objects"),
            Refusal::VirtualTable => refuse("virtual tables"),
            Refusal::Function(name) => refuse(&format!("the function {name}")),
            Refusal::Statement(kind) => refuse(kind),
        }
    }

    pub(super) fn report_remark(&self, range: Range<usize>, remark: &Remark) {
        let (cx, id, place) = (self.cx, id_of_remark(remark), self.place(range.clone()));
        match remark {
            Remark::FailsWithRows { table, reason } => {
                caution!(cx, id, place, "this fails once there are rows for {table}: {reason}")
                    .help(help::for_new_column(reason));
            }
            Remark::ParentDropped { parent, child, action } => {
                let harm = match action.as_str() {
                    "CASCADE" => format!("deletes every row of {child} that refers to it"),
                    "SET NULL" | "SET DEFAULT" => format!("clears every reference to it in {child}"),
                    _ => format!("fails once a row of {child} refers to it"),
                };
                caution!(cx, id, place, "dropping {parent} {harm} (ON DELETE {action})")
                    .help(help::DROP_CHILDREN_FIRST);
            }
            Remark::TakenForString(name) => self.report_misquoted(range, name),
            Remark::DownSection => {
                caution!(cx, id, place, "the worker runs the whole file, so this section undoes the migration")
                    .help("delete the section; to undo a migration, add a new one");
            }
            Remark::EndlessComment => {
                caution!(cx, id, place, "the lines end in CR alone, so the rest of the file is a comment")
                    .help("save the file with LF line endings");
            }
            Remark::TriggerCut => {
                caution!(cx, id, place, "the worker takes this END for the end of the trigger, which then fails")
                    .help("end the statement with something else, such as WHERE true");
            }
            Remark::Lookalike(character) => {
                caution!(cx, id, place, "{}", help::lookalike(*character)).help(help::RETYPE);
            }
            Remark::ReadsPublicView(view) => {
                let reason = "the worker may run the app's migrations before any module's";
                caution!(cx, id, place, "{reason}, and then {view} cannot be read")
                    .help("read the view from a job or a function instead");
            }
            Remark::ColumnlessCte(name) => {
                let reason = format_args!("no column of {} is read", Quoted(name));
                caution!(cx, id, place, "{reason}, so the worker may refuse it as another owner's table")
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
        let Unusable { kind, name, site, defect } = unusable;
        let (cx, place) = (self.cx, self.place(site.range.clone()));
        let what = match kind.as_str() {
            "table" => format!("no row can be added to {name}"),
            _ => format!("the {kind} {name} fails when it is used"),
        };
        match defect {
            Defect::TakenForString(name) => self.report_misquoted(site.range.clone(), name),
            Defect::Failed(reason) => {
                caution!(cx, "unusable-definition", place, "{what}: {reason}")
                    .help_with(|| help::for_failure(self.owner, reason, &Statement::default(), names));
            }
            Defect::Foreign(table) => {
                caution!(cx, "unusable-definition", place, "{what}: it needs {table}, which is not {}'s", self.owner)
                    .help(help::ONLY_PUBLIC_VIEWS);
            }
        }
    }
}

pub(super) fn id_of_remark(remark: &Remark) -> Id {
    match remark {
        Remark::FailsWithRows { .. } => id!("fails-with-rows"),
        Remark::ParentDropped { .. } => id!("parent-dropped"),
        Remark::TakenForString(_) => id!("quoted-name-is-string"),
        Remark::DownSection => id!("down-section"),
        Remark::EndlessComment => id!("cr-line-endings"),
        Remark::TriggerCut => id!("trigger-cut"),
        Remark::Lookalike(_) => id!("lookalike-character"),
        Remark::ReadsPublicView(_) => id!("module-view-too-early"),
        Remark::ColumnlessCte(_) => id!("cte-without-columns"),
    }
}

fn excess(limit: Limit) -> &'static str {
    match limit {
        Limit::Work => "takes more work than preflight allows",
        Limit::Nesting => "is nested too deeply for SQLite",
        Limit::Memory => "takes more memory than preflight has",
    }
}
