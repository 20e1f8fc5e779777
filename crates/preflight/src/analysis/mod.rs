//! Facts that several rules share. Each is worked out once, by whichever rule asks first.

use renox_artifact::{Manifest, Report, Tree};

/// The artifact, and what is known of it besides the engine's own facts.
pub(crate) struct Rehearsal<'a> {
    /// Decoded as far as it could be: values at fault are placeholders.
    pub manifest: &'a Manifest,
    pub tree: &'a Tree<'a>,
    /// What `validate` says.
    pub contract_report: &'a Report,
}

impl Rehearsal<'_> {
    /// Whether the contract refuses this file, so that a second finding would only repeat the fault.
    pub(crate) fn is_refused(&self, path: &str) -> bool {
        self.contract_report.violations.iter().any(|finding| finding.path.as_deref() == Some(path))
    }
}
