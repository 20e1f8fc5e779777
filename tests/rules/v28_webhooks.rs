use crate::expect::*;

fn webhook(path: &str, module: &str) -> Artifact {
    full().route(json!({ "kind": "webhook", "path": path, "module": module, "export": "POST" }), &["POST"])
}

#[test]
fn the_folder_holds_exactly_the_webhooks() {
    webhook("/crew/webhooks/rota", "modules/crew/functions/webhooks/rota").passes();
    webhook("/webhooks/a", "functions/a").gives(&["V28 wrong-module-folder routes[10].module"]);
    full().function_in("functions/webhooks-log", "POST", "/webhooks/log").passes();
    for id in ["functions/webhooks/a", "modules/crew/functions/webhooks/a"] {
        full().function_in(id, "GET", "/crew/a").gives(&["V28 function-in-webhooks routes[10].module"]);
    }
}

#[test]
fn a_path_is_static_and_used_once() {
    for path in ["/webhooks/:provider", "/webhooks/*rest"] {
        full().set("routes 7 path", path).gives(&["V28 webhook-path-not-static routes[7].path"]);
    }
    webhook("/webhooks/tabby", "functions/webhooks/a").gives(&["V28 duplicate-webhook routes[10].path"]);
    let of_module = webhook("/webhooks/tabby", "modules/crew/functions/webhooks/a").set("modules 0 mount", "/");
    of_module.gives(&["V28 duplicate-webhook routes[10].path"]);
}

#[test]
fn the_export_is_post_and_is_recorded() {
    full().set("routes 7 export", "PUT").gives(&["V28 unknown-value routes[7].export"]);
    let unrecorded = full().set("entries functions/webhooks/tabby exports", json!(["GET"]));
    unrecorded.gives(&["V28 handler-not-recorded entries.functions/webhooks/tabby.exports"]);
}
