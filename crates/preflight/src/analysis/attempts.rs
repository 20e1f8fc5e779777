//! Files on which an engine stops, and how they are reported.

use renox_artifact::internal::text::one_line;
use renox_artifact::internal::{Context, Place, Severity};

/// Watches a run from outside, so that what it knows outlasts a trap.
pub trait Supervisor {
    /// An engine is about to get this file. Answers with the reason if it must not.
    fn begin(&self, path: &str) -> Option<String>;
    /// The engine is through with the file.
    fn end(&self);
}

/// For native code, which nothing can restart.
pub(crate) struct Unsupervised;

impl Supervisor for Unsupervised {
    fn begin(&self, _: &str) -> Option<String> {
        None
    }

    fn end(&self) {}
}

pub(crate) fn not_checked(cx: &Context<'_>, path: &str, reason: &str) {
    if cx.findings.has_room(Severity::Warning, cx.rule) {
        cx.skip(&one_line(&format!("{path} is not checked: {reason}")));
    } else {
        cx.skip("further files are not checked, too many to list");
    }
    caution!(cx, "not-checked", Place::File(path), "the file is not checked: {reason}");
}
