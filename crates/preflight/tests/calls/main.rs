//! P7, and how `ctx` is followed.
#![cfg(test)]

#[path = "../support/mod.rs"]
mod support;

mod following;
mod lookalikes;
mod names;

use renox_artifact::{Finding, Report};
use serde_json::json;
use support::Artifact;
use support::ferry::PING;

const CHUNK: &str = "code/chunks/fares.js";
const TRIP: &str = "code/pages/trips/[id].js";
const JOB: &str = "code/jobs/tides.js";
const SERVICES: &str = "code/modules/crew/services.js";
const HOOKS: &str = "code/modules/weather/hooks.js";
const TODAY: &str = "code/modules/weather/functions/today.js";

/// A call that is a fault wherever it is followed to, on a `ctx` of that name.
const WRONG: &str = "ctx.render('partials/none')";

fn with(path: &str, source: &str) -> Artifact {
    Artifact::full().file(path, source)
}

fn ping(body: &str) -> Artifact {
    with(PING, &format!("export async function GET(ctx) {{\n{body}\n}}"))
}

fn service(body: &str) -> Artifact {
    with(SERVICES, &format!("export async function onDuty(ctx) {{\n{body}\n}}"))
}

/// The trip page's module, with this source for its `actions` and its `load`.
fn trip(source: &str) -> String {
    format!("export const guard = {{ action: 'trip.view' }};\n{source}")
}

fn action(body: &str) -> Artifact {
    with(TRIP, &trip(&format!("export const load = () => ({{}}), actions = {{ async book(ctx) {{\n{body}\n}} }};")))
}

/// Asserts the ids of P7's findings, with `warning ` in front of a warning, and that the code was read.
#[track_caller]
fn gives(artifact: &Artifact, expected: &[&str]) -> Vec<Finding> {
    let Report { violations, warnings, .. } = support::preflight(artifact);
    assert!(
        violations.iter().all(|it| !["code-syntax", "module-syntax", "not-checked"].contains(&it.id)),
        "{violations:#?}"
    );
    let found = violations.into_iter().map(|it| ("", it)).chain(warnings.into_iter().map(|it| ("warning ", it)));
    let (ids, findings): (Vec<_>, Vec<_>) =
        found.filter(|(_, it)| it.rule.to_string() == "P7").map(|(lead, it)| (format!("{lead}{}", it.id), it)).unzip();
    let sources = artifact.build().into_iter().filter(|(path, _)| path.ends_with(".js"));
    let sources = sources.map(|(_, bytes)| String::from_utf8(bytes).unwrap()).filter(|it| it.len() < 2000);
    assert_eq!(ids, expected, "{findings:#?} {:#?}", Vec::from_iter(sources));
    findings
}

#[track_caller]
fn only(artifact: &Artifact, expected: &str) -> Finding {
    gives(artifact, &[expected]).remove(0)
}
