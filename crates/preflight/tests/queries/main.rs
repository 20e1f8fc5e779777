//! P6, and the statements of P8.
#![cfg(test)]

#[path = "../support/mod.rs"]
mod support;

mod execution;
mod releases;
mod reporting;
mod scopes;
mod statements;

use renox_artifact::{Finding, Report};
use serde_json::json;
use support::ferry::PING;
use support::{Artifact, preflight};

const FIRST: &str = "migrations/app/001_first.sql";
const NEXT: &str = "migrations/app/002_next.sql";
const LAST: &str = "migrations/app/003_last.sql";
const SERVICES: &str = "code/modules/crew/services.js";

const SCHEMA: &str = "
    create table app__trips (id text primary key, skipper text, port text, seats integer);
    create table app__tickets (
        id integer primary key not null, trip text references app__trips, buyer text not null, port text not null,
        price integer not null default 0, twice integer not null as (price * 2)
    );";

fn handler(body: &str) -> String {
    format!("export async function GET(ctx) {{\n{body}\n}}")
}

/// An app without modules, whose tickets are owned.
fn app(body: &str) -> Artifact {
    let authz = json!({ "ownership": { "app__tickets": { "owner": "buyer", "org": "port" } } });
    Artifact::minimal(1).set("authz", authz).file(FIRST, SCHEMA).file(PING, handler(body))
}

/// A call on `db` whose parameters are not known.
fn call(db: &str, sql: &str) -> String {
    format!("await {db}.query({}, ctx.req.values);", json!(sql))
}

fn query(sql: &str) -> Artifact {
    app(&call("ctx.db", sql))
}

fn findings<'r>(report: &'r Report, rule: &str) -> Vec<&'r Finding> {
    report.violations.iter().chain(&report.warnings).filter(|it| it.rule.to_string() == rule).collect()
}

/// The rule's findings, a line each, as `warning some-id: reason | help`.
fn said(report: &Report, rule: &str) -> Vec<String> {
    let say = |it: &Finding| {
        let severity = if report.warnings.contains(it) { "warning " } else { "" };
        format!("{severity}{}: {} | {}", it.id, it.reason, it.help.as_deref().unwrap_or_default())
    };
    findings(report, rule).into_iter().map(say).collect()
}

fn skipped(report: &Report) -> Vec<&str> {
    report.skipped.iter().filter(|it| it.rule.to_string() == "P6").map(|it| it.reason.as_str()).collect()
}

/// Each case gives one finding of P6 with this id, whose reason and help have these words.
#[track_caller]
fn each_gives(make: impl Fn(&str) -> Artifact, id: &str, cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter_map(|(case, words)| {
        let said = said(&preflight(&make(case)), "P6");
        let is_right = matches!(&said[..], [one] if one.starts_with(id) && one.contains(words));
        (!is_right).then(|| format!("{case:.200} gave {said:?}"))
    });
    assert_eq!(wrong.collect::<Vec<_>>().join("\n"), "");
}

/// Each case is checked, and gives no finding of P6.
#[track_caller]
fn each_passes(make: impl Fn(&str) -> Artifact, cases: &[&str]) {
    let wrong = cases.iter().filter_map(|case| {
        let report = preflight(&make(case));
        let (said, skipped) = (said(&report, "P6"), skipped(&report));
        let is_right = said.is_empty() && skipped == ["1 statement checked, 0 computed and so not checked"];
        (!is_right).then(|| format!("{case:.200} gave {said:?} {skipped:?}"))
    });
    assert_eq!(wrong.collect::<Vec<_>>().join("\n"), "");
}
