use crate::expect::*;

#[test]
fn a_module_asks_for_no_more_than_was_approved() {
    for (key, item) in
        [("network", "a.example"), ("secrets", "WEATHER_KEY"), ("slots", "app.header"), ("hooks", "crew.after_shift")]
    {
        let (asked, approved) = (format!("modules 1 permissions {key}"), format!("modules 1 approved {key}"));
        full().push(&approved, item).passes();
        full()
            .set(&asked, json!([item]))
            .gives(&[&format!("V22 permission-not-approved modules[1].permissions.{key}[0]")]);
    }
    full().remove("modules 0 approved tables").gives(&["V22 permission-not-approved modules[0].permissions.tables"]);
    full().remove("modules 0 approved roles").gives(&["V22 permission-not-approved modules[0].permissions.roles[0]"]);
    let by_wildcard = full().set("modules 0 approved network", json!(["*.example.com"]));
    by_wildcard.gives(&["V22 permission-not-approved modules[0].permissions.network[0]"]);
}

#[test]
fn a_filler_is_in_a_slot_that_its_module_asks_for() {
    full().set("modules 0 permissions slots", json!([])).gives(&["V22 slot-not-permitted slots.app.footer[0].module"]);
}

#[test]
fn the_roles_that_a_module_assigns_are_those_that_it_ships() {
    full().remove("modules 0 permissions roles").gives(&["V22 roles-differ modules[0].authz.default_roles.bosun"]);
    full().remove("modules 0 authz default_roles").gives(&["V22 roles-differ modules[0].permissions.roles[0]"]);
    let without_authz =
        full().set("modules 1 permissions roles", json!(["pilot"])).set("modules 1 approved roles", json!(["pilot"]));
    without_authz.gives(&["V22 roles-differ modules[1].permissions.roles[0]"]);
}
