//! P1 and P2.
#![cfg(test)]

#[path = "../support/mod.rs"]
mod support;

mod bundles;
mod fetches;
mod globals;
mod imports;
mod limits;
mod policies;
mod syntax;
mod wiring;

use renox_artifact::{Finding, Report, Rule};
use serde_json::json;
use support::ferry::{PING, POLICY, permit};
use support::{Artifact, P1, P2};

const CHUNK: &str = "code/chunks/fares.js";
const TRIP: &str = "code/pages/trips/[id].js";

/// The ferry line's app, with code that runs and all that it needs. The ping is probed by no one.
fn app() -> Artifact {
    let cancel = r#"permit (principal in Renox::Role::"purser", action == Renox::Action::"trip.cancel", resource);"#;
    Artifact::full()
        .set("permissions secrets", json!(["AI_OPENAI_KEY", "WEBHOOK_TABBY_SECRET"]))
        .file(POLICY, permit("resource.seats > 0"))
        .file("policies/app/tools.cedar", cancel)
        .file(CHUNK, "export const fare = 12, child = 6;")
        .file(TRIP, trip("export const actions = { book() {} };"))
        .file("code/functions/webhooks/tabby.js", "export function POST() {}")
        .file("code/jobs/tides.js", "export const schedule = '30 4 * * *', run = () => {};")
        .file("code/modules/crew/services.js", "export function onDuty() {}")
        .file("code/functions/ws/deck.js", "export const ws = {};")
        .file("code/functions/sse/trips.js", "export const sse = {};")
        .file("code/functions/tools/cancel.js", "export default { run() {} };")
        .file("code/modules/weather/hooks.js", "export const hooks = { 'crew.before_shift': { handle() {} } };")
}

fn trip(actions: &str) -> String {
    format!("export const guard = {{ action: 'trip.view' }}, load = () => ({{}});\n{actions}\n")
}

/// The app with this at the top of its ping.
fn ping(head: &str) -> Artifact {
    app().file(PING, format!("{head}\nexport const GET = () => new Response('pong');\n"))
}

/// The app with a chunk that its ping imports.
fn chunk(source: impl AsRef<[u8]>) -> Artifact {
    ping("import '../../chunks/fares.js';").file(CHUNK, source)
}

/// As `support::gives`, without the findings of the rules that follow P2.
#[track_caller]
fn gives(artifact: &Artifact, expected: &[&str]) -> Report {
    let mut report = support::preflight(artifact);
    report.violations.retain(|finding| finding.rule <= P2);
    report.warnings.retain(|finding| finding.rule <= P2);
    support::assert_findings(&report, expected);
    assert!(
        report
            .violations
            .iter()
            .all(|finding| finding.rule < P1 || finding.when.is_some() == (finding.id != "not-checked"))
    );
    report
}

/// The one finding, which is written as for [`gives`].
#[track_caller]
fn only(artifact: &Artifact, expected: &str) -> Finding {
    let mut report = gives(artifact, &[expected]);
    report.violations.pop().or(report.warnings.pop()).unwrap()
}

#[track_caller]
fn assert_help(finding: &Finding, part: &str) {
    assert!(finding.help.as_deref().is_some_and(|help| help.contains(part)), "no {part:?} in {finding:#?}");
}

#[test]
fn the_app_passes_with_nothing_skipped() {
    let report = gives(&app(), &[]);
    assert!(report.skipped.iter().all(|skipped| !matches!(skipped.rule, P1 | P2)), "{:?}", report.skipped);
}
