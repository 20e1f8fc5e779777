//! What every test of preflight imports. A fixture is a valid artifact with one edit.
#![allow(dead_code, unused_imports, reason = "each test binary uses a part")]

#[path = "../../../../tests/support/mod.rs"]
mod fixtures;

pub use fixtures::{Artifact, ferry, sha256};
use renox_artifact::{Finding, Options, Report, Rule, Tree};
use renox_artifact_preflight::{Active, Allowed, Deployed};

pub const P1: Rule = Rule::Preflight("P1");
pub const P2: Rule = Rule::Preflight("P2");
pub const P4: Rule = Rule::Preflight("P4");

pub fn preflight(artifact: &Artifact) -> Report {
    renox_artifact_preflight::preflight(&Tree::from_files(&artifact.build()).unwrap(), &Options::default())
}

pub fn preflight_allowing(artifact: &Artifact, allow: &[&str]) -> Report {
    let allowed = Allowed::new(&Vec::from_iter(allow.iter().map(|entry| entry.to_string()))).unwrap();
    let files = artifact.build();
    renox_artifact_preflight::preflight_allowing(&Tree::from_files(&files).unwrap(), &Options::default(), &allowed)
}

/// Preflight of `next` over the `active` deployment, or as the first.
pub fn release(next: &Artifact, active: Option<&Artifact>) -> Report {
    let files = active.map(Artifact::build);
    let tree = files.as_ref().map(|files| Tree::from_files(files).unwrap());
    preflight_over(next, Deployed { active: tree.as_ref().map_or(Active::Nothing, Active::Tree), database: None })
}

pub fn preflight_over(next: &Artifact, deployed: Deployed<'_>) -> Report {
    let (files, allowed) = (next.build(), Allowed::default());
    let tree = Tree::from_files(&files).unwrap();
    renox_artifact_preflight::preflight_release(&tree, &Options::default(), deployed, &allowed)
}

/// Asserts all the violations and warnings, in any order, each written as `P1 some-id code/a.js` with `warning ` in
/// front of a warning.
#[track_caller]
pub fn gives(artifact: &Artifact, expected: &[&str]) -> Report {
    let report = preflight(artifact);
    assert_findings(&report, expected);
    report
}

#[track_caller]
pub fn assert_findings(report: &Report, expected: &[&str]) {
    let line = |prefix: &str, finding: &Finding| {
        format!("{prefix}{} {} {}", finding.rule, finding.id, finding.path.as_deref().unwrap_or("-"))
    };
    let violations = report.violations.iter().map(|finding| line("", finding));
    let mut found: Vec<String> = violations.chain(report.warnings.iter().map(|it| line("warning ", it))).collect();
    let mut expected = expected.to_vec();
    found.sort_unstable();
    expected.sort_unstable();
    assert_eq!(found, expected, "{:#?}", [&report.violations, &report.warnings]);
}
