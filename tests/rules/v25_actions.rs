use crate::expect::*;

#[test]
fn every_action_that_is_named_is_declared() {
    for (place, field) in [
        ("routes 1 guard action", "routes[1].guard.action"),
        ("routes 5 action", "routes[5].action"),
        ("authz default_roles purser 0", "authz.default_roles.purser[0]"),
        ("modules 0 authz default_roles bosun 0", "modules[0].authz.default_roles.bosun[0]"),
    ] {
        full().set(place, "realtime.subscribe").passes();
        full().set(place, "sailor.assign").passes();
        let help = full().set(place, "trip.veiw").help_for(&format!("V25 unknown-action {field}"));
        assert_eq!(help, "did you mean \"trip.view\"?");
    }
}

#[test]
fn an_action_that_three_places_miss_is_one_fault() {
    full().remove("authz actions 1").gives(&["V25 unknown-action routes[5].action"]);
}

#[test]
fn an_action_of_the_cedar_schema_alone_does_not_count() {
    let artifact = full().file(SCHEMA, "namespace Renox { action \"trip.moor\"; }").set("routes 5 action", "trip.moor");
    artifact.gives(&["V25 unknown-action routes[5].action"]);
}

#[test]
fn an_owner_marks_only_its_own_actions_as_sensitive() {
    for (action, id) in
        [("sailor.assign", "sensitive-not-own"), ("realtime.subscribe", "sensitive-not-own"), ("a.b", "unknown-action")]
    {
        full().push("authz sensitive", action).gives(&[&format!("V25 {id} authz.sensitive[1]")]);
    }
}

#[test]
fn a_guards_type_is_its_owners_or_for_the_app_a_modules() {
    let of_app = |name| full().set("routes 1 guard resource type", name);
    of_app("crew:Sailor").passes();
    for name in ["Harbour", "crew:Trip", "weather:Sailor", "cargo:Crate"] {
        of_app(name).gives(&["V25 unknown-entity-type routes[1].guard.resource.type"]);
    }
    let help = of_app("Sailor").help_for("V25 unknown-entity-type routes[1].guard.resource.type");
    assert_eq!(help, "for the module's type, write \"crew:Sailor\"");

    let of_crew =
        |name| full().set("routes 8 guard", json!({ "action": "trip.view", "resource": { "type": name, "id": "1" } }));
    of_crew("Sailor").passes();
    for name in ["Trip", "app:Trip"] {
        of_crew(name).gives(&["V25 unknown-entity-type routes[8].guard.resource.type"]);
    }
}

#[test]
fn a_guards_id_is_a_literal_or_a_parameter_of_its_route() {
    let with =
        |id| full().remove("security").set("routes 1 path", "/trips/:id/*rest").set("routes 1 guard resource id", id);
    for id in ["next", ":id", ":rest"] {
        with(id).passes();
    }
    for id in [":trips", ":i", ":"] {
        with(id).gives(&["V25 unknown-guard-parameter routes[1].guard.resource.id"]);
    }
}

#[test]
fn authz_names_only_its_owners_tables() {
    for (table, id) in
        [("crew__sailors", "table-of-other-owner"), ("apps__trips", "table-of-other-owner"), ("trips", "bad-format")]
    {
        full()
            .set(&format!("authz ownership {table} owner"), "id")
            .gives(&[&format!("V25 {id} authz.ownership.{table}")]);
        let entity = json!({ "table": table, "attrs": [] });
        full().set("authz entities Pier", entity).gives(&[&format!("V25 {id} authz.entities.Pier.table")]);
    }
}

#[test]
fn tool_names_are_unique_across_owners() {
    let mut tool = full().manifest["routes"][5].clone();
    tool["module"] = "modules/crew/tools/cancel".into();
    full().route(tool, &["default"]).gives(&["V25 duplicate-tool routes[10].name"]);
}

#[test]
fn a_tools_input_keeps_to_the_keyword_subset() {
    let with = |input| full().set("routes 5 input", input);
    with(json!({})).passes();
    with(json!({ "properties": { "multipleOf": { "const": { "nullable": 1 } }, "any": true }, "default": { "contains": 1 } })).passes();
    for (input, expected) in [
        (json!({ "multipleOf": 2 }), "unsupported-keyword routes[5].input.multipleOf"),
        (
            json!({ "$defs": { "a": { "oneOf": [{ "if": { "contains": {} } }] } } }),
            "unsupported-keyword routes[5].input.$defs.a.oneOf[0].if.contains",
        ),
        (json!({ "items": [{}] }), "bad-tool-input routes[5].input.items"),
        (json!({ "anyOf": {} }), "bad-tool-input routes[5].input.anyOf"),
        (json!({ "properties": { "a": "string" } }), "bad-tool-input routes[5].input.properties.a"),
    ] {
        with(input).gives(&[&format!("V25 {expected}")]);
    }
}
