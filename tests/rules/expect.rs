//! What every module of these tests imports.

use renox_artifact::Tree;
use renox_artifact::internal::{SHARED_IDS, ids_of};
pub use renox_artifact::{Contract, DocumentKind, ErrorCode, Finding, Options, Report, Rule, Tier, validate_document};
pub use serde_json::{Value, json};

pub use crate::support::ferry::*;
pub use crate::support::{Artifact, sha256};

pub fn full() -> Artifact {
    Artifact::full()
}

pub fn minimal(version: u8) -> Artifact {
    Artifact::minimal(version)
}

/// The minimal artifact with its code in an archive that Deno wrote, and `entries`.
pub fn bundled(archive: &[u8]) -> Artifact {
    let entries = json!({ "functions/api/ping": { "exports": ["GET"], "eager": false } });
    minimal(1).set("code format", "eszip").set("entries", entries).file("code/bundle.eszip", archive)
}

pub const PING_ESZIP: &[u8] = include_bytes!("../fixtures/eszip/ping.eszip");

pub fn document(kind: DocumentKind, json: &Value) -> Report {
    validate_document(kind, json.to_string().as_bytes(), &Options::default())
}

/// `V7 export-not-method routes[2].export`. A field of the manifest stands without its file.
fn line(prefix: &str, finding: &Finding) -> String {
    let path = finding.path.as_deref().filter(|path| *path != MANIFEST || finding.field.is_none());
    let place: Vec<&str> = path.into_iter().chain(finding.field.as_deref()).collect();
    format!("{prefix}{} {} {}", finding.rule, finding.id, place.join(" ")).trim_end().to_owned()
}

pub trait Expect: Sized {
    fn report(self) -> Report;

    /// Asserts all the violations and warnings, in any order, and that each is declared and readable.
    #[track_caller]
    fn gives(self, expected: &[&str]) -> Report {
        let report = self.report();
        let violations = report.violations.iter().map(|finding| line("", finding));
        let mut found: Vec<String> = violations.chain(report.warnings.iter().map(|it| line("warning ", it))).collect();
        let mut expected = expected.to_vec();
        found.sort_unstable();
        expected.sort_unstable();
        let findings = || report.violations.iter().chain(&report.warnings);
        assert_eq!(found, expected, "{:#?}", findings().map(|finding| &finding.reason).collect::<Vec<_>>());
        assert_eq!(report.ok, report.violations.is_empty());
        for finding in findings() {
            assert!(
                ids_of(finding.rule).iter().chain(SHARED_IDS).any(|id| *id == finding.id),
                "{} does not declare {}",
                finding.rule,
                finding.id
            );
            let reason = &finding.reason;
            assert!(!reason.is_empty() && !reason.contains(['\n', '\r']) && !reason.ends_with('.'), "{reason:?}");
        }
        report
    }

    #[track_caller]
    fn passes(self) -> Report {
        self.gives(&[])
    }

    /// Asserts that this is the only finding, and returns it.
    #[track_caller]
    fn gives_only(self, expected: &str) -> Finding {
        let Report { violations, warnings, .. } = self.gives(&[expected]);
        violations.into_iter().chain(warnings).next().unwrap()
    }

    /// The help of the only finding.
    #[track_caller]
    fn help_for(self, expected: &str) -> String {
        self.gives_only(expected).help.unwrap_or_default()
    }

    /// The help of the only violation, which is about a file that H1 warns of too for the dot in its name.
    #[track_caller]
    fn help_for_dot_file(self, expected: &str) -> String {
        let warning = format!("warning H1 dot-file {}", expected.rsplit(' ').next().unwrap());
        self.gives(&[expected, &warning]).violations.remove(0).help.unwrap_or_default()
    }
}

impl Expect for Report {
    fn report(self) -> Report {
        self
    }
}

impl Expect for Artifact {
    fn report(self) -> Report {
        self.under(Contract::default())
    }
}

impl Artifact {
    /// Every fixture also shows that the order of the rules does not matter.
    pub fn under(&self, contract: Contract) -> Report {
        let options = Options::default().contract(contract);
        let (report, files) = (self.check_with(&options), self.build());
        if let Ok(tree) = Tree::from_files(&files) {
            let reversed: Vec<Rule> = Rule::ALL.iter().rev().copied().collect();
            assert_eq!(tree.validate_by(&reversed, &options), report, "the rules in reverse");
        }
        report
    }
}

pub fn position(finding: &Finding) -> (usize, usize) {
    (finding.line.unwrap(), finding.column.unwrap())
}

/// Why parts of `rule` did not run.
pub fn skipped(report: &Report, rule: Rule) -> Vec<&str> {
    report.skipped.iter().filter(|entry| entry.rule == rule).map(|entry| entry.reason.as_str()).collect()
}

/// The rules of which a part did not run, such as `V2 V10`.
pub fn skipped_rules(report: &Report) -> String {
    let mut rules: Vec<&str> = report.skipped.iter().map(|entry| entry.rule.as_str()).collect();
    rules.dedup();
    rules.join(" ")
}

/// One page, and no code.
pub fn templates_alone() -> Artifact {
    let page = json!({ "kind": "page", "path": "/", "template": "pages/index" });
    let templates = json!({ "pages/index": { "kind": "page", "fragments": {} } });
    minimal(1).set("code entry", json!({})).set("routes", json!([page])).set("templates", templates)
}
