use crate::expect::*;

#[test]
fn each_kind_claims_its_methods() {
    for (method, path) in [
        ("GET", "/api/ping"),
        ("GET", "/"),
        ("HEAD", "/"),
        ("POST", "/trips/:id"),
        ("GET", "/ws/deck"),
        ("GET", "/sse/trips"),
        ("POST", "/webhooks/tabby"),
    ] {
        full().function(method, path).gives(&["V8 route-conflict routes[10].path"]);
    }
}

#[test]
fn other_methods_and_other_shapes_do_not_conflict() {
    let routes = [
        ("HEAD", "/api/ping"),
        ("GET", "/api/Ping"),
        ("POST", "/"),
        ("PUT", "/trips/:id"),
        ("HEAD", "/ws/deck"),
        ("GET", "/webhooks/tabby"),
        ("GET", "/trips/new"),
        ("GET", "/trips/*rest"),
        ("GET", "/:section/:id"),
    ];
    routes.iter().fold(full(), |artifact, (method, path)| artifact.function(method, path)).passes();
}

#[test]
fn a_conflict_names_the_other_route() {
    let finding = full().function("GET", "/trips/:slug").gives_only("V8 route-conflict routes[10].path");
    assert_eq!(finding.reason, "GET /trips/:slug and page /trips/:id both answer GET for the same URLs");
    let help = "the other route is routes[1] (pages/trips/[id]); the names of parameters do not tell routes apart";
    assert_eq!(finding.help.as_deref(), Some(help));
    full().function("GET", "/a/*x").function("GET", "/a/*y").gives(&["V8 route-conflict routes[11].path"]);
}

#[test]
fn a_page_conflicts_once_with_each_other_route() {
    let page = |path| json!({ "kind": "page", "path": path, "module": "pages/a", "load": true, "actions": ["go"] });
    full().route(page("/trips/:n"), &["actions", "load"]).gives(&["V8 route-conflict routes[10].path"]);
    let beside_two = full().function("POST", "/weather/today").route(page("/weather/today"), &["actions", "load"]);
    beside_two.gives(&["V8 route-conflict routes[11].path", "V21 route-conflict routes[11].path"]);
}

#[test]
fn a_pattern_is_well_formed() {
    full().function("GET", "/a/:id/b/*id").gives(&["V8 duplicate-parameter routes[10].path"]);
    full().function("GET", "/a/*rest/b").gives(&["V8 catch-all-not-last routes[10].path"]);
    full().function("GET", "/a/../b").gives(&["warning V8 unreachable-route routes[10].path"]);
    full().function("GET", "/id/:id/.../*_ids").passes();
}
