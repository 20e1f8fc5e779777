use crate::expect::*;

#[test]
fn a_page_is_one_of_three_combinations() {
    let page = |more: Value| {
        let mut route = json!({ "kind": "page", "path": "/a" });
        route.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        let mut artifact = full();
        if route.get("template").is_some() {
            artifact = artifact.set("templates pages/a", json!({ "kind": "page", "fragments": {} }));
        }
        if route.get("module").is_some() {
            artifact.route(route, &["actions", "load"])
        } else {
            artifact.push("routes", route)
        }
    };
    page(json!({ "template": "pages/a", "load": false, "actions": [] })).passes();
    page(json!({ "module": "pages/a", "load": true })).passes();
    page(json!({ "module": "pages/a", "template": "pages/a", "actions": ["default"] })).passes();
    page(json!({})).gives(&["V15 page-combination routes[10]"]);
    page(json!({ "module": "pages/a", "actions": ["go"] })).gives(&["V15 page-combination routes[10]"]);
    page(json!({ "template": "pages/a", "load": true })).gives(&["V15 page-combination routes[10].load"]);
    page(json!({ "template": "pages/a", "actions": ["go"] })).gives(&["V15 page-combination routes[10].actions"]);
}

#[test]
fn a_page_template_serves_exactly_one_route() {
    let using = |template| full().push("routes", json!({ "kind": "page", "path": "/a", "template": template }));
    using("pages/index").gives(&["V15 template-shared routes[10].template"]);
    using("pages/_layouts/main").gives(&["V15 template-not-page routes[10].template"]);
    using("pages/absent").gives(&["V15 unknown-template routes[10].template"]);
    full().remove("routes 0").gives(&["V15 unused-page-template templates.pages/index"]);
}

#[test]
fn a_misspelt_template_is_one_fault() {
    let help = full().set("routes 0 template", "pages/indx").help_for("V15 unknown-template routes[0].template");
    assert_eq!(help, "did you mean \"pages/index\"?");
}

#[test]
fn actions_and_targets_are_unique_within_a_page() {
    full().push("routes 1 actions", "book").gives(&["V15 duplicate-item routes[1].actions[1]"]);
    let fragment = |page: &str, target: Value| full().set(&format!("templates {page} fragments total target"), target);
    fragment("pages/trips/[id]", json!("fare"))
        .gives(&["V15 duplicate-target templates.pages/trips/[id].fragments.total.target"]);
    fragment("pages/trips/[id]", json!(null)).passes();
    fragment("pages/trips/[id]", json!("Fare")).passes();
    fragment("pages/index", json!("fare")).passes();
}
