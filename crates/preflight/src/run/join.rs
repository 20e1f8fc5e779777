//! One report from the contract's and those of preflight's rules.

use renox_artifact::{Finding, Report, Rule, Tree, When};

/// A warning of the contract, and the findings of preflight that say the same of the same place, with the real engine
/// at hand.
const RESTATED: [(&str, &[&str]); 7] = [
    ("bad-address", &["bad-network-host"]),
    ("module-syntax", &["code-syntax", "not-checked"]),
    ("module-not-utf8", &["code-not-utf8"]),
    ("export-star-unresolved", &["import-missing", "import-refused", "import-attribute", "module-not-installed"]),
    ("handler-not-exported", &["handler-missing", "commonjs"]),
    ("sql-not-read", &["sql-fails", "sql-refused", "sql-outside-prefix", "not-checked"]),
    ("not-utf8", &["sql-not-utf8"]),
];

pub(super) fn join(mut report: Report, own: Vec<Report>, tree: Option<&Tree<'_>>) -> Report {
    for part in own {
        report.violations.extend(part.violations);
        report.warnings.extend(part.warnings);
        report.skipped.extend(part.skipped);
    }
    // The contract only warns of these. A file map has no folders to count: `pack` writes no entries for them.
    let is_file_map = tree.is_some_and(|tree| tree.origin.folder_name.is_none());
    let is_upload = |it: &Finding| matches!(it.rule, Rule::T5 | Rule::H1) || (it.rule == Rule::T3 && !is_file_map);
    report.violations.extend(report.warnings.extract_if(.., |warning| is_upload(warning)));
    for violation in report.violations.iter_mut().filter(|violation| is_upload(violation)) {
        violation.when = Some(When::Upload);
    }
    report.violations.sort_by_key(|violation| violation.rule);

    let said = report.violations.iter().chain(&report.warnings);
    let is_repeat = |(position, warning): (usize, &Finding)| {
        said.clone().take(report.violations.len() + position).any(|other| is_same_gap(other, warning))
            || said.clone().any(|other| restates(other, warning))
    };
    let mut repeats = report.warnings.iter().enumerate().map(is_repeat).collect::<Vec<_>>().into_iter();
    report.warnings.retain(|_| repeats.next() == Some(false));
    report.judge();
    report
}

fn restates(finding: &Finding, warning: &Finding) -> bool {
    RESTATED.iter().any(|(id, by)| *id == warning.id && by.contains(&finding.id))
        && (&finding.path, &finding.field) == (&warning.path, &warning.field)
}

/// Two rules that need the same file both say that it is not checked.
fn is_same_gap(a: &Finding, b: &Finding) -> bool {
    [a.id, b.id] == ["not-checked"; 2] && a.path.is_some() && (&a.path, &a.reason) == (&b.path, &b.reason)
}
