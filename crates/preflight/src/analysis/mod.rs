//! Facts that several rules share. Each is worked out once, by whichever rule asks first.

mod attempts;
pub(crate) mod code;
mod probe;

use std::cell::OnceCell;

use renox_artifact::internal::Context;
use renox_artifact::{Manifest, Report, Tree};

pub(crate) use self::attempts::Attempts;
pub use self::attempts::{History, Journal, Stop};
pub(crate) use self::probe::probed_route;

/// The artifact, and what is known of it besides the engine's own facts.
pub(crate) struct Rehearsal<'a> {
    /// Decoded as far as it could be: values at fault are placeholders.
    pub manifest: &'a Manifest,
    pub tree: &'a Tree<'a>,
    /// What `validate` says.
    pub contract_report: &'a Report,
    attempts: &'a Attempts<'a>,
    code: OnceCell<Option<code::Code>>,
}

impl<'a> Rehearsal<'a> {
    pub(crate) fn new(
        manifest: &'a Manifest,
        tree: &'a Tree<'a>,
        contract_report: &'a Report,
        attempts: &'a Attempts<'a>,
    ) -> Rehearsal<'a> {
        Rehearsal { manifest, tree, contract_report, attempts, code: OnceCell::new() }
    }
}

impl Rehearsal<'_> {
    /// Whether the contract refuses this file, so that a second finding would only repeat the fault.
    pub(crate) fn is_refused(&self, path: &str) -> bool {
        self.contract_report.violations.iter().any(|finding| finding.path.as_deref() == Some(path))
    }

    /// Gives a file to an engine that may run out of stack or memory on it. `None` if it has done so in an earlier
    /// run, which is reported here.
    pub(crate) fn attempt<T>(&self, cx: &Context<'_>, path: &str, work: impl FnOnce() -> T) -> Option<T> {
        self.attempts.attempt(cx, path, work)
    }

    /// A warning and a skipped entry that read "… is not checked: `reason`".
    pub(crate) fn not_checked(&self, cx: &Context<'_>, path: &str, reason: &str) {
        attempts::not_checked(cx, path, reason);
    }
}
