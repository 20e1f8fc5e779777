use crate::expect::*;

#[test]
fn pages_of_templates_need_no_code_in_either_format() {
    for app in [
        templates_alone(),
        templates_alone().set("code format", "eszip"),
        templates_alone().set("entries", json!({})).set("routes 0 load", false).set("routes 0 actions", json!([])),
    ] {
        assert_eq!(skipped_rules(&app.under(Contract::V1_6).passes()), "V2 V10");
    }
}

#[test]
fn whatever_needs_code_is_one_fault() {
    let function =
        json!({ "kind": "function", "method": "GET", "path": "/a", "module": "functions/a", "export": "GET" });
    for (app, expected) in [
        (templates_alone().push("routes", function), "V30 route-needs-code routes[1].module"),
        (templates_alone().set("routes 0 module", "pages/index"), "V30 route-needs-code routes[0].module"),
        (templates_alone().set("routes 0 load", true), "V30 route-needs-code routes[0].load"),
        (templates_alone().set("routes 0 actions", json!(["save"])), "V30 route-needs-code routes[0].actions"),
        (templates_alone().set("entries", json!({ "pages/a": { "exports": [] } })), "V30 entries-without-code entries"),
        (
            templates_alone().file("code/i18n/en.json", "{}").file("code/z.ts", ""),
            "V30 code-without-entries code/i18n/en.json",
        ),
    ] {
        app.under(Contract::V1_6).gives(&[expected]);
    }
}

#[test]
fn a_route_is_still_required() {
    let app = templates_alone().set("routes", json!([])).remove("templates");
    app.under(Contract::V1_6).gives(&["V3 too-few routes"]);
}
