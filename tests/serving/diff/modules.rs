use serde_json::{Value, json};

use super::changes;
use crate::app::{App, module, sha256, with};

fn installed(module: Value) -> App {
    App::minimal().set("modules", json!([module]))
}

fn auth(fields: Value) -> App {
    installed(with(module("auth", json!({})), fields))
}

#[test]
fn every_permission_of_a_new_module_is_flagged() {
    let permissions = json!({
        "tables": "auth__*", "network": ["id.example.com"], "secrets": ["AUTH_KEY"],
        "slots": ["app.header"], "hooks": ["shop.paid"], "roles": ["admin"],
    });
    let module = with(module("auth", permissions), json!({ "authz": { "default_roles": { "admin": [] } } }));
    let next = installed(module).file("migrations/auth/001_init.sql", "select 1;");
    assert_eq!(
        changes(&App::minimal(), &next),
        [
            "flagged module-permission-added: the module auth may use the tables auth__*",
            "flagged module-permission-added: the module auth may reach id.example.com",
            "flagged module-permission-added: the module auth may read the secret AUTH_KEY",
            "flagged module-permission-added: the module auth may fill the slot app.header",
            "flagged module-permission-added: the module auth may fill the hook shop.paid",
            "flagged module-permission-added: the module auth may assign the role admin",
            "listed migration-added: migrations/auth/001_init.sql will run (1 of 1)",
            "listed module-added: the module auth 1.0.0 (official) is installed at /auth",
        ]
    );
    assert_eq!(changes(&auth(json!({})), &App::minimal()), ["listed module-removed: the module auth 1.0.0 is removed"]);
}

#[test]
fn a_modules_hosts_are_compared_with_its_own() {
    let reaching = |hosts: Value| {
        installed(module("auth", json!({ "network": hosts }))).set("permissions.network", json!(["api.example.org"]))
    };
    assert_eq!(
        changes(&reaching(json!(["*.example.com"])), &reaching(json!(["id.example.com", "api.example.org"]))),
        [
            "flagged module-permission-added: the module auth may reach api.example.org",
            "listed module-permission-removed: the module auth loses its permission to reach *.example.com",
            "listed module-permission-added: the module auth may reach id.example.com, which *.example.com already allowed",
        ]
    );
}

#[test]
fn an_upgrade_is_listed() {
    let source = |digit: &str| format!("git:https://git.example/auth#{}", digit.repeat(40));
    let active = auth(json!({ "source": source("a"), "config": { "mode": "open", "tries": 3 } }));
    let next = auth(json!({
        "version": "1.1.0", "hash": sha256("new"), "source": source("b"), "mount": "/id", "config": { "mode": "by\ninvite" },
    }));
    assert_eq!(
        changes(&active, &next),
        [
            "listed module-version-changed: the module auth changes from 1.0.0 to 1.1.0",
            &format!(
                "listed module-changed: the source of the module auth changes from {} to {}",
                source("a"),
                source("b")
            ),
            "listed module-changed: the mount of the module auth changes from /auth to /id",
            "listed module-changed: config.tries of the module auth changes from 3 to none",
            r#"listed module-changed: config.mode of the module auth changes from "open" to "by\ninvite""#,
        ]
    );
}

#[test]
fn another_origin_or_other_code_under_one_version_is_flagged() {
    assert_eq!(
        changes(&auth(json!({})), &auth(json!({ "source": "registry:acme/auth" }))),
        ["flagged module-changed: the source of the module auth changes from official to registry:acme/auth"]
    );
    for (source, level) in [("official", "flagged"), ("path:modules/auth", "listed")] {
        let (old, new) = (sha256("old"), sha256("new"));
        let [active, next] = [&old, &new].map(|hash| auth(json!({ "source": source, "hash": hash })));
        let expected = format!("{level} module-changed: the hash of the module auth changes from {old} to {new}");
        assert_eq!(changes(&active, &next), [expected]);
    }
}

#[test]
fn leaving_its_own_isolate_is_flagged() {
    let [isolate, shared] = ["isolate", "shared"].map(|isolation| auth(json!({ "isolation": isolation })));
    assert_eq!(
        [changes(&isolate, &shared), changes(&shared, &isolate)].concat(),
        [
            "flagged module-changed: the isolation of the module auth changes from isolate to shared",
            "listed module-changed: the isolation of the module auth changes from shared to isolate",
        ]
    );
}

#[test]
fn an_override_whose_original_changed_is_flagged() {
    let plain = auth(json!({}));
    let [first, second] = ["first", "second"].map(|original| plain.clone().overriding("auth", "menu", original));
    assert_eq!(
        [changes(&plain, &first), changes(&first, &first), changes(&first, &second), changes(&second, &plain)].concat(),
        [
            "listed override-added: overrides/auth/partials/menu.html overrides modules/auth/partials/menu",
            "flagged override-drifted: the module changed the template that overrides/auth/partials/menu.html overrides",
            "listed override-removed: overrides/auth/partials/menu.html no longer overrides modules/auth/partials/menu",
        ]
    );
}

#[test]
fn a_downgrade_is_flagged() {
    for (from, to, expected) in [
        ("1.10.0", "1.9.0", "flagged module-version-changed: the module auth is downgraded from 1.10.0 to 1.9.0"),
        (
            "2.0.0",
            "2.0.0-rc.1",
            "flagged module-version-changed: the module auth is downgraded from 2.0.0 to 2.0.0-rc.1",
        ),
        ("1.9.0", "1.10.0", "listed module-version-changed: the module auth changes from 1.9.0 to 1.10.0"),
    ] {
        assert_eq!(changes(&auth(json!({ "version": from })), &auth(json!({ "version": to }))), [expected]);
    }
}

#[test]
fn an_export_that_is_gone_is_flagged() {
    let exporting = |exports: Value| {
        let app = auth(json!({ "exports": exports })).file("code/modules/auth/services.js", "//");
        app.set("code.entry", json!({ "modules/auth/services": "modules/auth/services.js" }))
    };
    let active = exporting(json!({ "services": ["whoami", "signOut"], "views": ["auth__public_users_v1"] }));
    assert_eq!(
        changes(&active, &exporting(json!({ "services": ["whoami"], "views": ["auth__public_users_v2"] }))),
        [
            "flagged module-changed: the module auth no longer exports the service signOut",
            "flagged module-changed: the module auth no longer exports the view auth__public_users_v1",
            "listed module-changed: the module auth now exports the view auth__public_users_v2",
        ]
    );
}
