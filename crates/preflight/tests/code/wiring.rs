use renox_artifact::{Contract, Options, Tree, When};

use super::*;

const HOOKS: &str = "code/modules/weather/hooks.js";

fn with_actions(source: &str) -> Artifact {
    app().file(TRIP, trip(source))
}

#[test]
fn a_guard_must_be_on_every_route_of_its_module() {
    let finding = only(&app().remove("routes 1 guard"), "P2 guard-not-on-route code/pages/trips/[id].js");
    assert_eq!((finding.when, finding.line), (Some(When::Request), Some(1)));

    let route = |method| json!({ "kind": "function", "method": method, "path": "/admin", "module": "functions/admin", "export": method });
    let admin = app().route(route("GET"), &["GET", "PUT", "guard"]).push("routes", route("PUT")).file(
        "code/functions/admin.js",
        "export { fare as guard } from '/chunks/fares.js'; export function GET() {}; export function PUT() {}",
    );
    assert!(only(&admin, "P2 guard-not-on-route code/functions/admin.js").reason.contains("GET /admin and PUT /admin"));
    only(
        &admin.set("routes 10 guard", json!({ "action": "trip.cancel" })),
        "P2 guard-not-on-route code/functions/admin.js",
    );
}

#[test]
fn a_guard_at_fault_is_not_missing_too() {
    only(
        &app().remove("routes 1 guard").set("routes 1 gaurd", json!({ "action": "trip.view" })),
        "V9 unknown-key manifest.json",
    );
    only(&app().set("routes 1 guard", "trip.view"), "V3 wrong-type manifest.json");
}

#[test]
fn a_guard_where_none_can_be_does_nothing() {
    let job = app().entry("jobs/tides", &["guard", "run", "schedule"]).without("code/jobs/tides.js");
    only(&job, "warning P2 export-unused code/jobs/tides.js");
}

#[test]
fn a_literal_actions_object_has_each_listed_action() {
    for source in [
        "export const actions = { boko() {} };",
        "var b=()=>1,a={boko:b};export{a as actions};",
        "const a = { 'boko': 1 }; export const actions = Object.freeze(a);",
        "export { a as actions } from '/chunks/fares.js';",
        "import { a } from '/chunks/fares.js'; export { a as actions };",
    ] {
        let artifact = with_actions(source).file(CHUNK, "var x = { boko() {} }; export { x as a };");
        assert_help(&only(&artifact, "P2 action-missing code/pages/trips/[id].js"), "\"boko\"");
    }
}

#[test]
fn says_nothing_of_actions_that_are_computed() {
    for source in [
        "export const actions = { async 'book'() {} };",
        "function book() {} export const actions = { book };",
        "export const actions = { [`book`]: wrap(() => {}) };",
        "export const actions = { get book() { return f } };",
        "export const actions = { book: 1, book() {} };",
        "export const actions = { book: 1, ...more };",
        "export const actions = { [name]() {} };",
        "export const actions = { __proto__: base };",
        "export const actions = define({});",
        "export const actions = {}; actions.book = () => {};",
        "const a = {}; Object.assign(a, more); export { a as actions };",
        "const a = {}; export const actions = a; a.book = f;",
        "export let actions = {}; actions = more;",
        "export var actions = {}; var actions = { book() {} };",
        "var actions, init = once(() => { actions = {} }); init(); export { actions };",
        "export const { actions } = { actions: { book() {} } };",
        "const Object = { freeze: wrap }; export const actions = Object.freeze({});",
        "import { a } from '/chunks/fares.js'; a.book = f; export { a as actions };",
        "import * as all from '/chunks/fares.js'; all.a.book = f; export { a as actions } from '/chunks/fares.js';",
        "{ const actions = {} } export const actions = { book() {} };",
    ] {
        gives(&with_actions(source).file(CHUNK, "export const a = {};"), &[]);
    }
}

#[test]
fn a_handler_is_of_the_type_that_the_worker_checks() {
    for (path, source) in [
        (TRIP, trip("export function actions() {}")),
        (TRIP, trip("export const actions = { book: 'yes' };")),
        (PING, "export const GET = { handle() {} };".into()),
        (PING, "const a = null; export { a as GET };".into()),
        ("code/functions/sse/trips.js", "export async function sse() {}".into()),
        ("code/functions/tools/cancel.js", "export default function () {}".into()),
        ("code/functions/tools/cancel.js", "var t = { handler() {} }; export { t as default };".into()),
        ("code/jobs/tides.js", "export const schedule = '', run = [];".into()),
        ("code/modules/crew/services.js", "export const onDuty = 1;".into()),
        (HOOKS, "export const hooks = { 'crew.before_shift': () => {} };".into()),
        (HOOKS, "export const hooks = { 'crew.before_shift': { run() {} } };".into()),
    ] {
        only(&app().file(path, source), &format!("P2 handler-type {path}"));
    }
    gives(&app().file("code/functions/tools/cancel.js", "export default tool({ handler() {} });"), &[]);
}

#[test]
fn without_entries_a_missing_handler_is_a_violation() {
    let unrecorded = app().remove("entries").file("code/jobs/tides.js", "export function run() {}");
    gives(
        &unrecorded.file(PING, "export function POST() {}"),
        &["P2 handler-missing code/functions/api/ping.js", "warning V23 handler-not-exported code/jobs/tides.js"],
    );
}

#[test]
fn warns_of_exports_that_no_route_uses() {
    const UNUSED: &str = "warning P2 export-unused code/pages/trips/[id].js";
    assert_help(&only(&app().set("routes 1 load", false), UNUSED), "\"load\": true");
    let without_post = || app().remove("routes 1 actions").remove("security ratelimit");
    only(&without_post(), UNUSED);
    gives(&without_post().file(TRIP, trip("export const actions = {};")), &[]);
    only(
        &app().entry("functions/api/ping", &["GET", "POST", "PUT"]),
        "warning P2 export-unused code/functions/api/ping.js",
    );
    gives(&app().entry("functions/api/ping", &["GET", "helper", "load"]), &[]);
    let finding = only(
        &with_actions("export const actions = { book() {}, refund() {} };"),
        "warning P2 action-unlisted code/pages/trips/[id].js",
    );
    assert_eq!((finding.line, finding.column), (Some(2), Some(37)));
}

#[test]
fn entries_may_share_a_file() {
    let shared = app()
        .function("POST", "/api/ping")
        .set("code entry functions/added10", "functions/api/ping.js")
        .set("entries functions/added10 exports", json!(["GET", "POST"]))
        .entry("functions/api/ping", &["GET", "POST"]);
    gives(&shared, &[]);
}

#[test]
fn a_module_fills_only_permitted_hooks() {
    let filling = app().file(HOOKS, "export const hooks = { 'crew.before_shfit': define() };");
    assert_help(&only(&filling, "P2 hook-not-permitted code/modules/weather/hooks.js"), "crew.before_shift");
}

/// The ids and moments of the findings of P1, P2 and the contract's violations, under the latest contract.
fn latest(artifact: &Artifact) -> Vec<(&'static str, Option<When>)> {
    let (files, options) = (artifact.build(), Options::default().contract(Contract::LATEST));
    let report = renox_artifact_preflight::preflight(&Tree::from_files(&files).unwrap(), &options);
    let skips = report.skipped.iter().filter(|skipped| matches!(skipped.rule, P1 | P2)).map(|_| ("skipped", None));
    let findings = report.violations.iter().chain(&report.warnings).filter(|finding| finding.rule <= P2);
    findings.map(|finding| (finding.id, finding.when)).chain(skips).collect()
}

#[test]
fn the_apps_own_hooks_may_be_lazy_and_are_then_as_recorded() {
    let lazy = |source: &str| {
        let entry =
            json!({ "exports": ["hooks", "on"], "eager": false, "hooks": ["any.hook"], "on": ["crew.signed_on"] });
        let source = format!("export const hooks = {{ 'any.hook': {{ handle() {{}} }} }}; {source}");
        Artifact::minimal(1)
            .set("entries", json!({ "functions/api/ping": { "exports": ["GET"] }, "hooks": entry }))
            .set("code entry hooks", "hooks.js")
            .file("code/hooks.js", source)
    };
    assert_eq!(latest(&lazy("export const on = { 'crew.signed_on'() {} };")), []);
    let at_request = |id| [(id, Some(When::Request))];
    assert_eq!(latest(&lazy("export const on = { 'crew.signed_off'() {} };")), at_request("hooks-differ"));
    assert_eq!(latest(&lazy("export const on = { 'crew.signed_on': {} };")), at_request("handler-type"));
    assert_eq!(latest(&lazy("export const on = make(); import 'zod';")), at_request("import-refused"));
}

#[test]
fn an_app_without_code_has_nothing_to_skip() {
    for format in ["esm-dir", "eszip"] {
        let pages = Artifact::minimal(1)
            .set("code", json!({ "format": format, "entry": {} }))
            .set("routes", json!([{ "kind": "page", "path": "/", "template": "pages/index" }]))
            .set("templates", json!({ "pages/index": { "kind": "page", "fragments": {} } }));
        assert_eq!(latest(&pages), []);
    }
}

#[test]
fn a_webhook_needs_its_providers_secret() {
    const MISSING: &str = "warning P2 webhook-secret-missing manifest.json";
    let finding = only(&app().set("routes 7 provider", "stripe"), MISSING);
    assert_eq!(finding.field.as_deref(), Some("routes[7].provider"));
    assert_help(&finding, "WEBHOOK_STRIPE_SECRET");
    for generic in [app().set("routes 7 provider", "generic"), app().remove("routes 7 provider")] {
        gives(&generic.clone().set("permissions secrets 1", "GITHUB_SIGNING_KEY"), &[]);
        assert_help(&only(&generic.remove("permissions secrets 1"), MISSING), "\"WEBHOOK_SECRET\"");
    }
    only(&app().set("routes 7 provider", "strip"), "V3 unknown-value manifest.json");

    let route = json!({ "kind": "webhook", "path": "/crew/paid", "module": "modules/crew/functions/webhooks/paid", "export": "POST", "provider": "telr" });
    let of_crew = app().route(route, &["POST"]);
    let secret = "CREW_WEBHOOK_TELR_SECRET";
    assert!(only(&of_crew.clone().push("permissions secrets", "WEBHOOK_TELR_SECRET"), MISSING).reason.contains(secret));
    gives(&of_crew.push("modules 0 permissions secrets", secret).push("modules 0 approved secrets", secret), &[]);
}

#[test]
fn a_public_file_may_hide_a_route_or_a_reserved_path() {
    only(&app().file("public/api/ping", ""), "warning V12 route-shadowed manifest.json");
    only(&app().file("public/trips/new", "").file("public/trips/old", ""), "warning P2 route-hidden public/trips/new");
    only(&app().file("public/mcp", ""), "warning P2 reserved-path-hidden public/mcp");
    only(
        &app().file("public/_img/a.png", "").file("public/_img/b.png", ""),
        "warning P2 reserved-path-hidden public/_img/a.png",
    );
    let beside = ["trips/map.png", "CNAME", "mcp.html", "_imgs/a.png"];
    gives(
        &beside.iter().fold(app().function("GET", "/:slug"), |app, name| app.file(&format!("public/{name}"), "")),
        &[],
    );
}
