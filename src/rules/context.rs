//! What a rule sees, and how it reports.

use std::borrow::Cow;
use std::fmt::Arguments;

use crate::analysis::{Facts, layout};
use crate::base::{Findings, Id, NotUtf8, Place, Recorded, Rule, Severity, Skipped};
use crate::input::{File, Tree};
use crate::model::features::Feature;
use crate::model::manifest::Manifest;
use crate::model::read::file_bytes;

/// Records a violation of the running rule: `fault!(cx, "id", place, "reason {}", …)`.
macro_rules! fault {
    ($cx:expr, $id:literal, $($rest:tt)+) => { fault!($cx, id!($id), $($rest)+) };
    ($cx:expr, $id:expr, $place:expr, $($reason:tt)+) => {
        $cx.record($crate::base::Severity::Violation, $id, $place.into(), format_args!($($reason)+))
    };
}

/// As `fault!`, for what is legal but probably a mistake.
macro_rules! caution {
    ($cx:expr, $id:literal, $($rest:tt)+) => { caution!($cx, id!($id), $($rest)+) };
    ($cx:expr, $id:expr, $place:expr, $($reason:tt)+) => {
        $cx.record($crate::base::Severity::Warning, $id, $place.into(), format_args!($($reason)+))
    };
}

pub(crate) struct Context<'a> {
    pub rule: Rule,
    pub facts: &'a Facts<'a>,
    pub findings: &'a Findings,
}

impl<'a> Context<'a> {
    pub fn record(&self, severity: Severity, id: Id, place: Place<'_>, reason: Arguments<'_>) -> Recorded<'a> {
        self.findings.record(severity, self.rule, id, place, reason)
    }

    pub fn skip(&self, reason: &str) {
        self.findings.skip(self.rule, reason);
    }

    /// As [`Context::skip`], for a check that lacks only `option`, which is named as JavaScript has it.
    pub(super) fn skip_without(&self, option: &str, reason: &str) {
        let (reason, option) = (reason.to_owned(), Some(option.to_owned()));
        self.findings.add_skipped(Skipped { rule: self.rule, reason, option });
    }

    pub fn read<'t>(&self, tree: &'t Tree<'_>, file: &File) -> Option<Cow<'t, [u8]>> {
        file_bytes(tree, file, self.rule, self.findings)
    }

    /// Reports a file that is not UTF-8. For one that a stream let go, the stream has the answer.
    pub(super) fn require_text(&self, tree: &Tree<'_>, file: &File) {
        let passed = tree.origin.not_utf8.as_ref();
        let bytes = if passed.is_some() { tree.read(file) } else { self.read(tree, file) };
        let as_passed = || Some(passed?.get(passed?.binary_search_by(|(path, _)| path.cmp(&file.path)).ok()?)?.1);
        if let Some(fault) = bytes.map_or_else(as_passed, |bytes| NotUtf8::decode(&bytes).err()) {
            self.findings.not_utf8(Severity::Violation, self.rule, &file.path, fault);
        }
    }

    pub(super) fn has(&self, feature: Feature) -> bool {
        feature.is_in(self.facts.options.contract)
    }

    /// Help for what only a later contract allows.
    pub(super) fn later(&self, feature: Feature) -> Option<String> {
        feature.help_under(self.facts.options.contract)
    }

    /// Whether V1 allows this top-level entry. If not, what it holds is listed as skipped.
    pub(super) fn may_judge(&self, manifest: &Manifest, tree: &Tree<'_>, entry: &str) -> bool {
        let is_allowed = layout::allows(manifest, entry);
        if !is_allowed && layout::first_file(tree, entry).is_some() {
            self.skip(&format!("the contents of {entry} are not checked: V1 does not allow it here"));
        }
        is_allowed
    }
}
