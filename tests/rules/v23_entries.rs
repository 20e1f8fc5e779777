use crate::expect::*;

const DIFFER: &str = "V23 exports-differ code/functions/api/ping.js";

#[test]
fn entries_has_the_keys_of_code_entry_from_version_1() {
    minimal(0).set("entries functions/api/ping exports", json!(["GET"])).gives(&["V23 needs-version-1 entries"]);
    full().remove("entries jobs/tides").gives(&["V23 entries-keys code.entry.jobs/tides"]);
    full().set("entries", json!({})).gives(&["V23 entries-keys entries"]);
    full().set("entries jobs/spare exports", json!([])).gives(&["V23 entries-keys entries.jobs/spare"]);
    let misspelt = full().remove("entries jobs/tides").set("entries jobs/tide exports", json!([]));
    assert_eq!(misspelt.help_for("V23 entries-keys entries.jobs/tide"), "did you mean \"jobs/tides\"?");
}

#[test]
fn every_handler_is_recorded_whether_or_not_the_code_has_it() {
    for (id, position) in [
        ("functions/api/ping", 0),
        ("pages/trips/[id]", 0),
        ("pages/trips/[id]", 1),
        ("pages/trips/[id]", 2),
        ("functions/ws/deck", 0),
        ("functions/sse/trips", 0),
        ("functions/tools/cancel", 0),
        ("jobs/tides", 0),
        ("jobs/tides", 1),
        ("modules/crew/services", 0),
    ] {
        let (path, expected) = (format!("code/{id}.js"), format!("V23 handler-not-recorded entries.{id}.exports"));
        let unrecorded = full().remove(&format!("entries {id} exports {position}"));
        unrecorded.clone().gives(&[&expected]);
        unrecorded.file(&path, full().text(&path)).gives(&[&expected]);
    }
}

#[test]
fn a_misspelt_handler_is_one_fault() {
    let misspelt = |exports| full().file(PING, "export let GET;").set("entries functions/api/ping exports", exports);
    let unrecorded = "V23 handler-not-recorded entries.functions/api/ping.exports";
    misspelt(json!(["Get"])).gives(&[unrecorded]);
    misspelt(json!(["Get", "POST"])).gives(&[unrecorded, DIFFER]);
}

#[test]
fn services_and_hooks_stay_eager() {
    for id in ["modules/crew/services", "modules/weather/hooks"] {
        full()
            .set(&format!("entries {id} eager"), false)
            .gives(&[&format!("V23 lazy-broker-entry entries.{id}.eager")]);
    }
}

#[test]
fn an_export_counts_however_it_is_written() {
    for code in [
        "\u{FEFF}export async function GET() {}\r\n",
        "const f = /[\"}`]/; export { f as GET };",
        "function f() {} export { f as \"GET\" };",
        "export const { handler: GET } = { handler() {} };",
        "export * as GET from './other.js';",
        "// export const POST = 1\nexport let GET = 'export const PUT = 1';",
    ] {
        full().file(PING, code).passes();
    }
    full().set("entries jobs/tides exports", json!(["schedule", "run"])).passes();
}

#[test]
fn the_record_equals_the_codes_exports() {
    let finding = full().file(PING, "export const GET = 1,\n  POST = 2;").gives_only(DIFFER);
    assert_eq!(
        (position(&finding), finding.reason.as_str()),
        ((2, 3), "the module exports POST, which entries does not record")
    );
    assert_eq!(
        full().file(PING, "").gives_only(DIFFER).reason,
        "the module does not export GET, which entries records"
    );
    let reason = full().file(PING, "export default 1;").gives_only(DIFFER).reason;
    assert_eq!(reason, "the module exports default, but entries records GET instead");
}

#[test]
fn export_star_is_followed_without_default_and_through_cycles() {
    let starred = || full().file(PING, "export * from '../../a.js';");
    starred().file("code/a.js", "export * from './functions/api/ping.js'; export let GET; export default 1;").passes();
    starred().file("code/a.js", "export let GET, POST;").gives(&[DIFFER]);
    starred().gives(&["V23 export-star-unresolved code/functions/api/ping.js"]);
    full()
        .file(PING, "export let GET; export * from 'npm:a';")
        .gives(&["V23 export-star-unresolved code/functions/api/ping.js"]);
}

#[test]
fn a_module_that_cannot_be_read_is_one_finding_for_all_its_importers() {
    let shared =
        full().file(PING, "export * from '../../a.js';").file("code/jobs/tides.js", "export * from '../a.js';");
    let finding = shared.file("code/a.js", "\nlet a = 'open\n").gives_only("V23 module-syntax code/a.js");
    assert_eq!(position(&finding), (2, 9));
    full().file(PING, b"export let GET = '\xE6';").gives(&["V23 module-not-utf8 code/functions/api/ping.js"]);
    full().file("code/unread.js", "((").passes();
}

#[test]
fn a_commonjs_entry_is_told_so_with_or_without_a_record() {
    let code = "exports.GET = () => {};";
    let recorded = full().file(PING, code).set("entries functions/api/ping exports", json!([]));
    for finding in [
        recorded.gives_only("V23 handler-not-recorded entries.functions/api/ping.exports"),
        minimal(1).file(PING, code).gives_only("warning V23 handler-not-exported code/functions/api/ping.js"),
    ] {
        assert!(finding.help.unwrap().contains("only ES modules"));
    }
}

#[test]
fn without_entries_the_codes_faults_are_warnings() {
    let with = |code| minimal(1).file(PING, code);
    with("export let GET, more;").passes();
    with("export let POST;").gives(&["warning V23 handler-not-exported code/functions/api/ping.js"]);
    with("export function GET() {").gives(&["warning V23 module-syntax code/functions/api/ping.js"]);
    with("export * from './gone.js';").gives(&["warning V23 export-star-unresolved code/functions/api/ping.js"]);
}

#[test]
fn exports_are_read_from_an_eszip_as_from_a_folder() {
    let reason = bundled(PING_ESZIP)
        .push("entries functions/api/ping exports", "default")
        .gives_only("V23 exports-differ code/bundle.eszip")
        .reason;
    assert_eq!(reason, "in \"functions/api/ping.js\": the module does not export default, which entries records");

    let page = json!({ "kind": "page", "path": "/:id", "module": "pages/books/[id]", "load": true });
    let names = bundled(include_bytes!("../fixtures/eszip/names.eszip"))
        .remove("routes 0")
        .remove("code entry functions/api/ping")
        .remove("entries functions/api/ping")
        .function_in("functions/moved", "POST", "/moved");
    names.clone().route(page.clone(), &["actions", "load"]).passes();
    names.route(page, &["load"]).gives(&["V23 exports-differ code/bundle.eszip"]);
}
