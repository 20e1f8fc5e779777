//! What a validation says.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::analysis::Facts;
use crate::base::{
    Contract, Digest, Draft, Family, Finding, Findings, Place, ReadFile, Rejection, Rule, Skipped, Written,
};
use crate::catalogue::ErrorCode;
use crate::input::Tree;

/// Why the rules are skipped for an input that a reader refused.
pub const REFUSED_UNREAD: &str = "the input was refused before its files were read";

/// The verdict on an artifact or a document, and everything that led to it.
///
/// Its JSON form is the same from native code and from the npm package.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Report {
    /// Whether there is no violation.
    pub ok: bool,
    /// The content hash. `None` for a single document, and for a tree that could not be read whole.
    pub hash: Option<Digest>,
    /// The error code of a rejection.
    #[cfg_attr(feature = "typescript", ts(type = "RejectionCode | null"))]
    pub code: Option<ErrorCode>,
    /// The faults that refuse the input, by rule, then by path and position.
    pub violations: Vec<Finding>,
    /// What is legal but probably a mistake, in the same order.
    pub warnings: Vec<Finding>,
    /// The checks that did not run.
    pub skipped: Vec<Skipped>,
    /// The number of files that were hashed.
    pub file_count: usize,
    /// Their bytes together.
    pub size_bytes: u64,
    /// The manifest, if it fits the schema. In Rust it is JSON text.
    #[serde(serialize_with = "embed_json")]
    #[cfg_attr(feature = "typescript", ts(type = "Manifest | null"))]
    pub manifest: Option<String>,
}

fn embed_json<S: Serializer>(text: &Option<String>, serializer: S) -> Result<S::Ok, S::Error> {
    let raw = text.as_deref().map(serde_json::from_str::<&serde_json::value::RawValue>).transpose();
    raw.map_err(serde::ser::Error::custom)?.serialize(serializer)
}

impl Report {
    /// The report on something that is no artifact, such as one document. `read` gives its bytes.
    pub(crate) fn new(findings: Findings, read: ReadFile<'_, '_>) -> Report {
        let Written { violations, warnings, skipped } = findings.write(read);
        let (ok, code) = (violations.is_empty(), rejection_code(&violations));
        Report { ok, hash: None, code, violations, warnings, skipped, file_count: 0, size_bytes: 0, manifest: None }
    }

    pub(crate) fn about(facts: &Facts<'_>, hash: Option<Digest>, findings: Findings) -> Report {
        facts.locate(&findings);
        Report {
            hash,
            file_count: facts.tree.map_or(0, |tree| tree.files().len()),
            size_bytes: facts.tree.map_or(0, Tree::size_bytes),
            manifest: facts.document.as_ref().filter(|_| facts.fits_schema).map(|document| document.text().to_owned()),
            ..Report::new(findings, &|path, module| facts.bytes_at(path, module))
        }
    }

    /// The report on an input that was refused before any rule could run.
    #[doc(hidden)]
    pub fn refusal(violations: impl IntoIterator<Item = Draft>) -> Box<Report> {
        let findings = Findings::default();
        for violation in violations {
            findings.add(violation, Place::Artifact);
        }
        // A reader does not know the contract, so these are the rules that every version has.
        for &rule in Rule::ALL
            .iter()
            .filter(|rule| rule.row().family == Family::Artifact && rule.row().since == Contract::default())
        {
            findings.skip(rule, REFUSED_UNREAD);
        }
        Box::new(Report::new(findings, &|_, _| None))
    }
}

fn rejection_code(violations: &[Finding]) -> Option<ErrorCode> {
    let rejects_as = |kind: Rejection| {
        move |finding: &Finding| {
            let own = finding.rule.row().rejects.filter(|(other, _)| *other == kind);
            own.is_some_and(|(_, ids)| finding.omitted.is_some() || ids.contains(&finding.id))
        }
    };
    if violations.is_empty() {
        None
    } else if violations.iter().any(rejects_as(Rejection::BodyTooLarge)) {
        Some(ErrorCode::BodyTooLarge)
    } else if violations.iter().all(rejects_as(Rejection::PolicyInvalid)) {
        Some(ErrorCode::PolicyInvalid)
    } else {
        Some(ErrorCode::DeployRejected)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.violations.as_slice() {
            [] => f.write_str("no violations"),
            [only] => only.fmt(f),
            [first, others @ ..] => write!(f, "{first} (and {} more)", others.len()),
        }
    }
}

impl std::error::Error for Report {}
