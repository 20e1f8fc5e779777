//! What a rule sees besides the facts, and how it reports.

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt::Arguments;

use renox_artifact::internal::text::one_line;
use renox_artifact::internal::{Facts, File, Findings, Id, Place, Recorded, Severity};
use renox_artifact::limits::MAX_FINDINGS_PER_RULE;
use renox_artifact::{Rule, Tree};

use crate::analysis::{Shared, Unchecked};
use crate::table::{H2, NOT_CHECKED, Row};

/// Records a violation of the running rule: `fault!(cx, "id", place, "reason {}", …)`.
macro_rules! fault {
    ($cx:expr, $id:literal, $($rest:tt)+) => { fault!($cx, id!($id), $($rest)+) };
    ($cx:expr, $id:expr, $place:expr, $($reason:tt)+) => {
        $cx.record(renox_artifact::internal::Severity::Violation, $id, $place.into(), format_args!($($reason)+))
    };
}

/// As `fault!`, for a warning.
macro_rules! caution {
    ($cx:expr, $id:literal, $($rest:tt)+) => { caution!($cx, id!($id), $($rest)+) };
    ($cx:expr, $id:expr, $place:expr, $($reason:tt)+) => {
        $cx.record(renox_artifact::internal::Severity::Warning, $id, $place.into(), format_args!($($reason)+))
    };
}

pub(crate) struct Context<'a> {
    row: &'static Row,
    pub facts: &'a Facts<'a>,
    pub findings: &'a Findings,
    pub shared: &'a Shared<'a>,
    unchecked_files: Cell<usize>,
}

impl<'a> Context<'a> {
    /// Lists what the caller allows of the rule as skipped.
    pub(crate) fn new(
        row: &'static Row,
        facts: &'a Facts<'a>,
        findings: &'a Findings,
        shared: &'a Shared<'a>,
    ) -> Context<'a> {
        let cx = Context { row, facts, findings, shared, unchecked_files: Cell::new(0) };
        let only_warnings = if cx.is_control_planes() { " as a warning" } else { "" };
        for allowance in shared.allowed.iter().filter(|allowance| row.ids.contains(&allowance.id)) {
            let (id, start) = (allowance.id, &allowance.path_start);
            let scope = if start.is_empty() { String::new() } else { format!(" where a path starts with {start}") };
            cx.skip(&format!("{id} is not reported{only_warnings}{scope}: it is allowed"));
        }
        cx
    }

    pub(crate) fn rule(&self) -> Rule {
        self.row.rule
    }

    /// The control plane's verdict is no guess about a worker, so its violations cannot be allowed.
    fn is_control_planes(&self) -> bool {
        self.row.rule == H2.rule
    }

    /// Whether the caller allows such a finding. A check that stops at a fault, or reports it only once, must ask, since
    /// an allowed finding is no fault.
    pub(crate) fn allows(&self, id: Id, place: &Place<'_>) -> bool {
        self.shared.allowed.allows(id, place)
    }

    pub(crate) fn record(&self, severity: Severity, id: Id, place: Place<'_>, reason: Arguments<'_>) -> Recorded<'a> {
        debug_assert!(self.row.ids.contains(&id.as_str()) || id.as_str() == NOT_CHECKED, "{} lacks {id}", self.rule());
        if self.allows(id, &place) && !(self.is_control_planes() && severity == Severity::Violation) {
            return Recorded::default();
        }
        self.findings.record(severity, self.rule(), id, place, reason)
    }

    pub(crate) fn skip(&self, reason: &str) {
        self.findings.skip(self.rule(), &one_line(reason));
    }

    /// What is not checked does not pass. It is listed as skipped too, so that it still shows once it is allowed.
    /// `remedy` says what to split.
    pub(crate) fn not_checked(&self, place: Place<'_>, why: &Unchecked, remedy: &str) {
        let path = place.subject();
        let (noun, name) = match path.chars().last() {
            None => ("rule", "the rule"),
            Some('/') => ("folder", path.as_str()),
            Some(_) => ("file", path.as_str()),
        };
        if self.unchecked_files.replace(self.unchecked_files.get() + 1) < MAX_FINDINGS_PER_RULE {
            self.skip(&format!("{name} is not checked: {why}"));
        } else {
            self.skip("further files are not checked, too many to list");
        }
        let remedy = match why {
            Unchecked::BudgetSpent => "mend the other files that are not checked, or make the artifact smaller",
            _ => remedy,
        };
        let allowance = if path.is_empty() { NOT_CHECKED.to_owned() } else { format!("{NOT_CHECKED}:{path}") };
        fault!(self, "not-checked", place, "the {noun} is not checked: {why}").help(&match self.is_control_planes() {
            true => remedy.to_owned(),
            false => format!("{remedy}; to deploy it unchecked, allow \"{allowance}\""),
        });
    }

    /// A reader that let go of bytes which a rule needs must not make the rule pass.
    pub(crate) fn read<'t>(&self, tree: &'t Tree<'_>, file: &File) -> Option<Cow<'t, [u8]>> {
        let bytes = tree.read(file);
        if bytes.is_none() {
            self.not_checked(Place::File(&file.path), &Unchecked::NotKept, "read the input again for preflight");
        }
        bytes
    }
}
