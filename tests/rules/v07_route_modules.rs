use crate::expect::*;

/// A copy of the route at `position` under another name or path, with its module at `id`.
fn moved(position: usize, id: &str, exports: &[&str]) -> Artifact {
    let mut route = full().manifest["routes"][position].clone();
    match route.get("name") {
        Some(_) => route["name"] = "other".into(),
        None => route["path"] = "/crew/other".into(),
    }
    route["module"] = id.into();
    full().route(route, exports)
}

#[test]
fn each_kind_of_route_has_its_folder() {
    for (position, export, right, wrong) in [
        (2, &["GET"][..], "functions/a", "pages/a"),
        (2, &["GET"], "modules/crew/functions/a", "modules/crew/hooks"),
        (3, &["ws"], "functions/ws/a", "functions/wsa"),
        (4, &["sse"], "functions/sse/a", "functions/ws/a"),
        (5, &["default"], "functions/tools/a", "tools/a"),
        (5, &["default"], "modules/crew/tools/a", "modules/crew/functions/tools/a"),
        (6, &["run", "schedule"], "modules/crew/jobs/a", "functions/jobs/a"),
    ] {
        moved(position, right, export).passes();
        moved(position, wrong, export).gives(&["V7 wrong-module-folder routes[10].module"]);
    }
    let page = json!({ "kind": "page", "path": "/a", "module": "functions/a", "load": true });
    full().route(page, &["load"]).gives(&["V7 wrong-module-folder routes[10].module"]);
    full().set("routes 2 module", "api/ping").gives(&["V7 bad-format routes[2].module"]);
}

#[test]
fn a_misspelt_module_is_one_fault() {
    let help = full().set("routes 2 module", "functions/api/pign").help_for("V7 unknown-route-module routes[2].module");
    assert_eq!(help, "did you mean \"functions/api/ping\"?");
}

#[test]
fn an_unrelated_unused_entry_is_a_fault_of_its_own() {
    let route = json!({ "kind": "ws", "path": "/a", "module": "functions/ws/absent" });
    full()
        .push("routes", route)
        .entry("functions/spare", &[])
        .gives(&["V7 unknown-route-module routes[10].module", "V7 unused-entry code.entry.functions/spare"]);
}

#[test]
fn the_export_is_the_method() {
    full().set("routes 2 method", "PUT").gives(&["V7 export-not-method routes[2].export"]);
    full().set("routes 2 export", "POST").gives(&["V7 export-not-method routes[2].export"]);
}

#[test]
fn only_services_and_hooks_need_no_route() {
    full().entry("modules/crew/hooks", &[]).entry("modules/weather/services", &[]).passes();
    let help = full().entry("pages/_error", &["load"]).help_for("V7 unused-entry code.entry.pages/_error");
    assert_eq!(help, "an error page is a template alone and runs no code; remove the entry");
}
