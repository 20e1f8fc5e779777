//! Turns Cedar's errors and our own into diagnostics.

use std::fmt::Display;

use cedar_policy_core::parser::Loc;
use renox_artifact_text::{Grouped, one_line};

use super::tokens::Range;
use crate::{Diagnostic, DiagnosticKind, Location, SourceFile};

impl Diagnostic {
    pub(super) fn new(kind: DiagnosticKind, reason: &str, place: Location) -> Diagnostic {
        use DiagnosticKind::{PolicyUnknownColumn, PolicyWarning, SchemaWarning};
        let warning = matches!(kind, PolicyUnknownColumn | PolicyWarning | SchemaWarning);
        Diagnostic { kind, warning, reason: sentence(reason), help: None, place }
    }

    /// Keeps Cedar's message. Its help, or else the label of its place, becomes the help.
    pub(super) fn from_cedar(kind: DiagnosticKind, error: &dyn miette::Diagnostic, place: Location) -> Diagnostic {
        let label = || error.labels()?.next()?.label().map(str::to_owned);
        let help = error.help().map(|help| help.to_string()).or_else(label);
        Diagnostic { help: help.as_deref().map(sentence), ..Diagnostic::new(kind, &error.to_string(), place) }
    }

    pub(super) fn with_help(self, help: &str) -> Diagnostic {
        Diagnostic { help: Some(one_line(help)), ..self }
    }
}

impl SourceFile {
    pub(super) fn place(&self, range: Option<Range>) -> Location {
        Location::File { path: self.path.clone(), range }
    }
}

/// A count that is past its cap.
pub(super) struct Excess {
    reason: String,
    range: Option<Range>,
    help: Option<&'static str>,
}

impl Excess {
    pub fn new(before: &str, cap: impl Display, after: &str) -> Excess {
        Excess { reason: format!("{before} {} {after}", Grouped(cap)), range: None, help: None }
    }

    pub fn at(self, range: impl Into<Option<Range>>) -> Excess {
        Excess { range: range.into(), ..self }
    }

    pub fn with_help(self, help: &'static str) -> Excess {
        Excess { help: Some(help), ..self }
    }

    /// Without a file, it is a fault of the whole.
    pub fn report(self, kind: DiagnosticKind, file: Option<&SourceFile>) -> Diagnostic {
        let place = file.map_or(Location::Whole, |file| file.place(self.range));
        Diagnostic { help: self.help.map(str::to_owned), ..Diagnostic::new(kind, &self.reason, place) }
    }
}

pub(super) fn range_of(loc: Option<&Loc>) -> Option<Range> {
    loc.map(|loc| (loc.start(), loc.end()))
}

/// The places that an error points at.
pub(super) fn labelled_ranges(error: &dyn miette::Diagnostic) -> impl Iterator<Item = Range> + '_ {
    error.labels().into_iter().flatten().map(|label| (label.offset(), label.offset() + label.len()))
}

/// One line, lower-case first, with no final stop.
fn sentence(text: &str) -> String {
    let mut line = one_line(text.trim_end_matches('.'));
    if line.chars().nth(1).is_some_and(|second| second.is_ascii_lowercase())
        && let Some(first) = line.get_mut(..1)
    {
        first.make_ascii_lowercase();
    }
    line
}
