//! What happened in a file, as findings.

use std::ops::Range;

use renox_artifact::When;
use renox_artifact::internal::{Id, Place};

use super::{help, rows};
use crate::analysis::Unchecked;
use crate::analysis::migrations::{Rows, id_of};
use crate::formats::sqlite::{Defect, Failure, Gap, Loss, Remark, Statement, Unusable, statement_at};
use crate::rules::shared::sql_help::{self, Names};
use crate::rules::{Context, shared};

/// The file that findings are about.
pub(super) struct Migration<'a> {
    pub cx: &'a Context<'a>,
    pub owner: &'a str,
    pub path: &'a str,
    pub sql: &'a str,
    pub rows: Rows,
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
                    shared::sql_refusal("a migration", self.owner, refusal)
                )
                .help_with(|| help::for_refusal(self.owner, refusal, statement))
                .when(When::Activation);
            }
            Failure::Limit(limit) => {
                let why = format!("the statement on line {} {}", self.line(range.start), limit.excess());
                cx.not_checked(self.place(range), &Unchecked::Because(why), help::for_excess(self.rows));
            }
        }
    }

    /// Reports a statement that failed only because an earlier one did not run. `range` is its first line.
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

    pub(super) fn report_remark(&self, range: Range<usize>, remark: &Remark) {
        let (cx, id, place) = (self.cx, id_of_remark(remark), self.place(range.clone()));
        let warn = |(reason, help): rows::ReasonAndHelp| {
            let may_be_applied = self.rows == Rows::Unknown && remark.depends_on_rows();
            let hint = if may_be_applied { "; --active would confine this to new files" } else { "" };
            caution!(cx, id, self.place(range.clone()), "{reason}").help(&format!("{help}{hint}"));
        };
        match remark {
            Remark::FailsWithRows { needs, reason } => warn(rows::fails_with_rows(needs, reason)),
            Remark::FailsWithoutRows(reason) => warn(rows::fails_without_rows(reason)),
            Remark::ParentDropped { parent, children } => warn(rows::cascade(parent, children, self.rows)),
            Remark::DropRefused { parent, child } => warn(rows::refused_drop(parent, child)),
            Remark::Lost { table, loss } => warn(rows::loss(table, loss, self.rows)),
            Remark::LeftAsItWas { kind, name, missing } => warn(rows::left_as_it_was(kind, name, missing)),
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
                caution!(cx, id, place, "{}", shared::no_column_read(name))
                    .help(&sql_help::for_columnless_cte(self.owner));
            }
        }
    }

    fn report_misquoted(&self, range: Range<usize>, name: &str) {
        caution!(self.cx, "quoted-name-is-string", self.place(range), "{}", shared::taken_for_string(name))
            .help(sql_help::FOR_MISQUOTED);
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
                    .help(sql_help::ONLY_PUBLIC_VIEWS);
            }
        }
    }
}

pub(super) fn id_of_remark(remark: &Remark) -> Id {
    match remark {
        Remark::FailsWithRows { .. } => id!("fails-with-rows"),
        Remark::FailsWithoutRows(_) => id!("fails-without-rows"),
        Remark::ParentDropped { .. } | Remark::DropRefused { .. } => id!("parent-dropped"),
        Remark::Lost { loss: Loss::Rows(..), .. } => id!("rows-lost"),
        Remark::Lost { loss: Loss::Swapped { .. }, .. } => id!("columns-swapped"),
        Remark::Lost { loss: Loss::Values { .. }, .. } => id!("values-lost"),
        Remark::Lost { loss: Loss::UniqueKey(_), .. } => id!("unique-key-lost"),
        Remark::Lost { loss: Loss::Trigger(_), .. } => id!("trigger-lost"),
        Remark::LeftAsItWas { .. } => id!("left-as-it-was"),
        Remark::TakenForString(_) => id!("quoted-name-is-string"),
        Remark::DownSection => id!("down-section"),
        Remark::EndlessComment => id!("cr-line-endings"),
        Remark::TriggerCut => id!("trigger-cut"),
        Remark::Lookalike(_) => id!("lookalike-character"),
        Remark::ReadsPublicView(_) => id!("module-view-too-early"),
        Remark::ColumnlessCte(_) => id!("cte-without-columns"),
    }
}
