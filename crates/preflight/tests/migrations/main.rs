//! P4, and what P8 says of migrations.
#![allow(clippy::unwrap_used, clippy::indexing_slicing, reason = "a test fails by panicking")]

#[path = "../support/mod.rs"]
mod support;

mod database;
mod drizzle;
mod failures;
mod full_database;
mod limits;
mod owners;
mod releases;

use renox_artifact::{Finding, Report, When};
use support::{Artifact, P4, preflight};

const NEXT: &str = "migrations/app/002_next.sql";
const LAST: &str = "migrations/app/003_last.sql";

/// The ferry's app, which has `app__trips` and `crew__sailors`, with tickets that refer to trips.
fn app() -> Artifact {
    let tickets =
        "create table app__tickets (id integer primary key, trip text references app__trips on delete cascade);";
    let full = Artifact::full();
    let sql = full.text(support::ferry::SQL) + tickets;
    full.file(support::ferry::SQL, sql)
}

/// The same tables in an artifact that has nothing else, so that all its findings can be asserted.
fn bare_app() -> Artifact {
    Artifact::minimal(1).file(support::ferry::SQL, app().text(support::ferry::SQL))
}

fn next(sql: &str) -> Report {
    preflight(&app().file(NEXT, sql))
}

/// P4's findings, each with its severity.
fn findings(report: &Report) -> Vec<(&'static str, &Finding)> {
    assert!(
        report.violations.iter().all(|it| it.rule != P4 || it.id == "not-checked" || it.when == Some(When::Activation))
    );
    let violations = report.violations.iter().map(|it| ("", it));
    violations.chain(report.warnings.iter().map(|it| ("warning ", it))).filter(|(_, it)| it.rule == P4).collect()
}

/// P4's findings, as `warning some-id app/002_next.sql:3`.
fn places(report: &Report) -> Vec<String> {
    let place = |(severity, it): (&str, &Finding)| {
        let path = it.path.as_deref().unwrap().trim_start_matches("migrations/");
        format!("{severity}{} {path}:{}", it.id, it.line.unwrap_or(0))
    };
    findings(report).into_iter().map(place).collect()
}

fn skipped(report: &Report) -> Vec<&str> {
    report.skipped.iter().filter(|it| it.rule == P4).map(|it| it.reason.as_str()).collect()
}

/// Each SQL, as the app's next file, gives one finding with this id, whose reason and help have these words.
#[track_caller]
fn each_gives(id: &str, cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter_map(|(sql, words)| {
        let report = next(sql);
        let say = |(severity, it): (&str, &Finding)| format!("{severity}{}: {} | {:?}", it.id, it.reason, it.help);
        let said: Vec<String> = findings(&report).into_iter().map(say).collect();
        let is_right = matches!(&said[..], [one] if one.starts_with(id) && one.contains(words));
        (!is_right || findings(&report)[0].1.path.as_deref() != Some(NEXT)).then(|| format!("{sql:.200} gave {said:?}"))
    });
    assert_eq!(wrong.collect::<Vec<_>>().join("\n"), "");
}

#[track_caller]
fn each_passes(cases: &[&str]) {
    let wrong = cases.iter().filter_map(|sql| {
        let report = next(sql);
        let said = (findings(&report), skipped(&report));
        (!said.0.is_empty() || !said.1.is_empty()).then(|| format!("{sql:.200} gave {said:?}"))
    });
    assert_eq!(wrong.collect::<Vec<_>>().join("\n"), "");
}
