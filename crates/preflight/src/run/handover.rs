//! A report that another wasm instance wrote.

use renox_artifact::internal::{Findings, Id};
use renox_artifact::{Finding, Report, Rule, Span, When};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct WrittenReport {
    hash: Option<String>,
    violations: Vec<WrittenFinding>,
    warnings: Vec<WrittenFinding>,
    skipped: Vec<WrittenSkip>,
    file_count: usize,
    size_bytes: u64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenFinding {
    rule: String,
    id: String,
    reason: String,
    path: Option<String>,
    field: Option<String>,
    line: Option<usize>,
    column: Option<usize>,
    excerpt: Option<String>,
    span: Option<WrittenSpan>,
    help: Option<String>,
    keyword: Option<String>,
    omitted: Option<usize>,
    when: Option<When>,
}

#[derive(Deserialize)]
struct WrittenSpan {
    start: usize,
    length: usize,
}

#[derive(Deserialize)]
struct WrittenSkip {
    rule: String,
    reason: String,
}

/// The report that serialises as `json`, without its manifest.
pub fn read_report(json: &str) -> Option<Report> {
    let written: WrittenReport = serde_json::from_str(json).ok()?;
    let skipped = Findings::default();
    for WrittenSkip { rule, reason } in written.skipped {
        skipped.skip(rule_named(&rule)?, &reason);
    }
    let mut report = Report::new(skipped);
    report.hash = written.hash.map(|hash| hash.parse()).transpose().ok()?;
    report.violations = written.violations.into_iter().map(read_finding).collect::<Option<_>>()?;
    report.warnings = written.warnings.into_iter().map(read_finding).collect::<Option<_>>()?;
    (report.file_count, report.size_bytes) = (written.file_count, written.size_bytes);
    report.judge();
    Some(report)
}

fn rule_named(name: &str) -> Option<Rule> {
    Rule::WITH_PREFLIGHT.iter().copied().find(|rule| rule.as_str() == name)
}

fn read_finding(written: WrittenFinding) -> Option<Finding> {
    let id = Rule::WITH_PREFLIGHT.iter().find_map(|&rule| Id::find(rule, &written.id))?;
    let mut finding = Finding::new(rule_named(&written.rule)?, id, "");
    (finding.reason, finding.help) = (written.reason, written.help);
    (finding.path, finding.field) = (written.path, written.field);
    (finding.line, finding.column, finding.excerpt) = (written.line, written.column, written.excerpt);
    finding.span = written.span.map(|WrittenSpan { start, length }| Span { start, length });
    // A word for each listed fault of shape, in an instance that is replaced once it has grown.
    finding.keyword = written.keyword.map(|keyword| &*keyword.leak());
    (finding.omitted, finding.when) = (written.omitted, written.when);
    Some(finding)
}
