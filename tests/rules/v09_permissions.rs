use crate::expect::*;

#[test]
fn an_unknown_key_is_refused_at_every_level() {
    for (place, field) in [
        ("signature", "signature"),
        ("app $comment", "app.$comment"),
        ("routes 1 guard resource owner", "routes[1].guard.resource.owner"),
        ("routes 5 path", "routes[5].path"),
        ("routes 7 guard", "routes[7].guard"),
        ("entries jobs/tides lazy", "entries.jobs/tides.lazy"),
        ("templates pages/trips/[id] fragments fare swap", "templates.pages/trips/[id].fragments.fare.swap"),
        ("modules 0 approved app_access", "modules[0].approved.app_access"),
        ("modules 0 storage images", "modules[0].storage.images"),
        ("slots app.footer 0 priority", "slots.app.footer[0].priority"),
        ("security cors __proto__", "security.cors.__proto__"),
    ] {
        full().set(place, json!({})).gives(&[&format!("V9 unknown-key {field}")]);
    }
}

#[test]
fn a_misspelt_key_is_not_missing_too_and_gets_the_nearest() {
    for (old, new, field) in [
        ("timezone", "timeZone", "app.timeZone"),
        ("cpu_ms", "cpuMs", "limits.cpuMs"),
        ("routes", "rotues", "rotues"),
        ("origins", "origin", "security.cors.origin"),
        ("default_roles", "default-role", "modules[0].authz.default-role"),
    ] {
        let artifact =
            full().remove("authz default_roles").rewrite(MANIFEST, &format!("\"{old}\""), &format!("\"{new}\""));
        assert_eq!(artifact.help_for(&format!("V9 unknown-key {field}")), format!("did you mean \"{old}\"?"));
    }
    full().remove("routes 3 kind").set("routes 3 knid", "ws").gives(&["V9 unknown-key routes[3].knid"]);
    assert_eq!(full().set("ai model", 1).help_for("V9 unknown-key ai.model"), "did you mean \"mode\"?");
    assert_eq!(full().set("app owner", 1).help_for("V9 unknown-key app.owner"), "the keys here are name and timezone");
}

#[test]
fn network_entries_follow_the_allowlist_syntax() {
    let with = |entry: &str| minimal(1).push("permissions network", entry);
    for entry in
        ["a.example:1", "http://*.a.example:65535", "203.0.113.7", "[2001:db8::1]:8443", "xn--frge-roa.example"]
    {
        with(entry).passes();
    }
    for entry in
        ["*", "*.com", "localhost", "A.example", "a.*.example", "a.example.", "a.example:", "a.example:123456", ""]
    {
        with(entry).gives(&["V9 bad-network-entry permissions.network[0]"]);
    }
    for entry in ["a.example:0", "a.example:65536"] {
        with(entry).gives(&["V9 bad-port permissions.network[0]"]);
    }
    for entry in ["256.0.0.1", "[1:2]"] {
        with(entry).gives(&["warning V9 bad-address permissions.network[0]"]);
    }
    let help = with("https://API.example.com/v1").help_for("V9 bad-network-entry permissions.network[0]");
    assert_eq!(help, "write \"api.example.com\": https is implied, and an entry has no path");
}

#[test]
fn a_modules_lists_are_held_to_the_same_rules() {
    let approved = || full().push("modules 1 approved network", "a.example:0");
    approved().gives(&["V9 bad-port modules[1].approved.network[0]"]);
    approved()
        .push("modules 1 permissions network", "a.example:0")
        .gives(&["V9 bad-port modules[1].permissions.network[0]"]);
    full()
        .push("modules 0 permissions secrets", "CREW_TOKEN")
        .gives(&["V9 duplicate-item modules[0].permissions.secrets[1]"]);
}

#[test]
fn nothing_is_listed_twice() {
    full().push("permissions network", "api.openai.com").gives(&["V9 duplicate-item permissions.network[2]"]);
    full().push("permissions secrets", "AI_OPENAI_KEY").gives(&["V9 duplicate-item permissions.secrets[1]"]);
}
