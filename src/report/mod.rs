//! What a validation says.

mod finding;
mod findings;
mod rule;
mod source;

use std::fmt;

use serde::{Serialize, Serializer};

pub use finding::{Finding, Span};
pub(crate) use findings::{Findings, Place, Recorded, Severity};
pub use rule::Rule;

use crate::catalogue::ErrorCode;
use crate::tree::Digest;

/// The verdict on an artifact or a document, and everything that led to it.
///
/// Its JSON form is the same from native code and from the npm package.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Report {
    /// Whether there is no violation.
    pub ok: bool,
    /// The content hash. `None` for a single document, and for a tree that could not be read whole.
    pub hash: Option<Digest>,
    /// The error code of a rejection.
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
    /// The manifest's JSON text, if it fits the schema. Serialised as a JSON value.
    #[cfg_attr(not(all(feature = "wasm", target_arch = "wasm32")), serde(serialize_with = "embed_json"))]
    pub manifest: Option<String>,
}

/// A check that did not run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Skipped {
    /// The rule that it belongs to.
    pub rule: Rule,
    /// What was left out, and why.
    pub reason: String,
}

/// The wasm binding hands the text over apart instead.
fn embed_json<S: Serializer>(text: &Option<String>, serializer: S) -> Result<S::Ok, S::Error> {
    let raw = text.as_deref().map(serde_json::from_str::<&serde_json::value::RawValue>).transpose();
    raw.map_err(serde::ser::Error::custom)?.serialize(serializer)
}

impl Report {
    pub(crate) fn new(findings: Findings) -> Report {
        let (violations, warnings, skipped) = findings.finish();
        let code = (!violations.is_empty()).then(|| rejection_code(&violations));
        let ok = violations.is_empty();
        Report { ok, hash: None, code, violations, warnings, skipped, file_count: 0, size_bytes: 0, manifest: None }
    }

    /// The report on an input that was refused before any rule could run.
    pub(crate) fn refusal(violations: impl IntoIterator<Item = Finding>) -> Box<Report> {
        let findings = Findings::default();
        for violation in violations {
            findings.add(Severity::Violation, violation.rule, Place::Artifact, &|| violation.clone());
        }
        crate::rules::skip_all(&findings, "the input was refused before its files were read");
        Box::new(Report::new(findings))
    }
}

/// The violations of V24 that judge what the policies and their schema say, rather than their files.
const CEDAR_VERDICTS: [&str; 10] = [
    "duplicate-action",
    "policy-duplicate-id",
    "policy-invalid",
    "policy-limit",
    "policy-syntax",
    "policy-template",
    "schema-duplicate",
    "schema-invalid",
    "schema-limit",
    "schema-syntax",
];

fn rejection_code(violations: &[Finding]) -> ErrorCode {
    let from_cedar = |finding: &Finding| {
        finding.rule == Rule::V24 && (finding.omitted.is_some() || CEDAR_VERDICTS.contains(&finding.id))
    };
    if violations.iter().any(|finding| finding.id == "body-too-large") {
        ErrorCode::BodyTooLarge
    } else if violations.iter().all(from_cedar) {
        ErrorCode::PolicyInvalid
    } else {
        ErrorCode::DeployRejected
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
