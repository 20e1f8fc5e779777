use crate::expect::*;

#[test]
fn a_modules_routes_are_under_its_mount_by_whole_segments() {
    for path in ["/weather", "/weather/*rest"] {
        full().set("routes 9 path", path).passes();
    }
    for path in ["/today", "/weatherman", "/Weather/today", "/:section/today"] {
        full().set("routes 9 path", path).gives(&["V21 route-outside-mount routes[9].path"]);
    }
    full().set("modules 1 mount", "/").set("routes 9 path", "/today").passes();
    full().set("routes 8 path", "/roster").gives(&["V21 route-outside-mount routes[8].path"]);
}

#[test]
fn a_conflict_between_owners_is_v21() {
    let reason = full().function("GET", "/crew/roster").gives_only("V21 route-conflict routes[10].path").reason;
    assert_eq!(
        reason,
        "GET /crew/roster of the app and page /crew/roster of the module crew both answer GET for the same URLs"
    );
    full()
        .set("modules 1 mount", "/crew")
        .set("routes 9 path", "/crew/roster")
        .gives(&["V21 route-conflict routes[9].path"]);
    full().function_in("modules/crew/functions/a", "GET", "/crew/roster").gives(&["V8 route-conflict routes[10].path"]);
    full().function("GET", "/crew/:name").passes();
}

#[test]
fn the_mcp_paths_are_reserved() {
    for path in ["/mcp", "/.well-known/oauth-protected-resource/mcp", "/.well-known/oauth-protected-resource/:any"] {
        minimal(0).set("routes 0 path", path).gives(&["V21 reserved-path routes[0].path"]);
    }
    for path in ["/mcp/docs", "/mcpx", "/api/mcp", "/:any", "/.well-known/oauth-protected-resource"] {
        minimal(1).set("routes 0 path", path).passes();
    }
}
