use serde_json::{Value, json};

use super::{changes, compare};
use crate::app::App;

fn secured(security: Value) -> App {
    App::minimal().set("security", security)
}

/// Whether `new` is flagged when it joins `old` in the list at `field`.
fn is_flagged(field: &str, old: &str, new: &str) -> bool {
    compare(&App::minimal().set(field, json!([old])), &App::minimal().set(field, json!([old, new]))).unwrap().flagged
}

#[test]
fn new_hosts_and_secrets_are_flagged() {
    let app = |network: &[&str], secret| {
        App::minimal().set("permissions", json!({ "network": network, "secrets": [secret] }))
    };
    assert_eq!(
        changes(&app(&["*.example.com"], "OLD"), &app(&["api.example.com", "example.org"], "NEW")),
        [
            "flagged network-added: the app may reach example.org",
            "flagged secret-added: the app may read the secret NEW",
            "listed network-removed: the app's allowlist loses *.example.com",
            "listed network-added: the app may reach api.example.com, which *.example.com already allowed",
            "listed secret-removed: the app may no longer read the secret OLD",
        ]
    );
}

#[test]
fn a_host_is_new_unless_scheme_host_and_port_were_allowed() {
    for (old, new, expected) in [
        ("*.example.com", "a.b.example.com", false),
        ("*.example.com", "*.eu.example.com", false),
        ("example.com", "example.com:443", false),
        ("http://example.com:80", "http://example.com", false),
        ("*.example.com", "example.com", true),
        ("*.example.com", "a.badexample.com", true),
        ("*.eu.example.com", "*.example.com", true),
        ("a.example.com", "*.example.com", true),
        ("*.example.com", "a.example.com:8443", true),
        ("example.com", "http://example.com:443", true),
        ("*.2.1", "192.0.2.1", true),
    ] {
        assert_eq!(is_flagged("permissions.network", old, new), expected, "{new} after {old}");
    }
}

#[test]
fn a_csp_source_is_new_unless_host_and_path_were_allowed() {
    for (old, new, expected) in [
        ("https://*.example.com", "https://js.example.com/v3/a.js", false),
        ("https://example.com/js/", "https://example.com/js/a.js", false),
        ("https://example.com/", "https://example.com", false),
        ("https://example.com/js", "https://example.com/js/a.js", true),
        ("https://example.com/js/", "https://example.com", true),
        ("https://*.example.com", "data:", true),
        ("data:", "blob:", true),
    ] {
        assert_eq!(is_flagged("security.csp.script_src", old, new), expected, "{new} after {old}");
    }
}

#[test]
fn a_looser_csp_is_flagged_and_a_tighter_one_listed() {
    let strict = secured(json!({ "csp": { "img_src": ["https://cdn.example.com"] } }));
    let loose = secured(json!({ "csp": {
        "img_src": ["https://cdn.example.com"], "script_src": ["https://cdn.example.com", "'unsafe-eval'"],
        "allow_unsafe": true, "report_only": true,
    } }));
    assert_eq!(
        [changes(&strict, &loose), changes(&loose, &strict)].concat(),
        [
            "flagged csp-loosened: csp.script_src gains https://cdn.example.com",
            "flagged csp-loosened: csp.script_src gains 'unsafe-eval'",
            "flagged csp-loosened: csp.allow_unsafe changes from false to true",
            "flagged csp-loosened: csp.report_only changes from false to true",
            "listed csp-changed: csp.script_src loses https://cdn.example.com",
            "listed csp-changed: csp.script_src loses 'unsafe-eval'",
            "listed csp-changed: csp.allow_unsafe changes from true to false",
            "listed csp-changed: csp.report_only changes from true to false",
        ]
    );
}

#[test]
fn a_looser_cors_is_flagged() {
    let active = secured(json!({ "cors": { "origins": ["https://a.example"] } }));
    let next = secured(json!({ "cors": {
        "origins": ["https://b.example"], "methods": ["GET", "HEAD", "DELETE"], "headers": ["x-key"],
        "credentials": true, "max_age_s": 3600,
    } }));
    assert_eq!(
        changes(&active, &next),
        [
            "flagged cors-loosened: cors.origins gains https://b.example",
            "flagged cors-loosened: cors.methods gains DELETE",
            "flagged cors-loosened: cors.headers gains x-key",
            "flagged cors-loosened: cors.credentials changes from false to true",
            "listed cors-changed: cors.origins loses https://a.example",
            "listed cors-changed: cors.methods loses POST",
            "listed cors-changed: cors.max_age_s changes from 600 to 3600",
        ]
    );
}

#[test]
fn cors_is_compared_with_its_defaults_and_grants_nothing_without_an_origin() {
    let only_get = secured(json!({ "cors": { "origins": ["https://a.example"], "methods": ["GET", "HEAD"] } }));
    let default_methods = secured(json!({ "cors": { "origins": ["https://a.example"] } }));
    assert_eq!(changes(&only_get, &default_methods), ["flagged cors-loosened: cors.methods gains POST"]);
    let closed = secured(json!({ "cors": { "headers": ["x-key"] } }));
    assert_eq!(changes(&App::minimal(), &closed), ["listed cors-changed: cors.headers gains x-key"]);
}

#[test]
fn headers_that_allow_or_tell_more_are_flagged() {
    let active = secured(json!({ "headers": { "referrer_policy": "same-origin" } }));
    let next = secured(json!({ "headers": { "referrer_policy": "origin", "permissions_allow": ["camera"] } }));
    assert_eq!(
        [changes(&active, &next), changes(&next, &active)].concat(),
        [
            "flagged headers-loosened: headers.referrer_policy changes from same-origin to origin",
            "flagged headers-loosened: headers.permissions_allow gains camera",
            "listed headers-changed: headers.referrer_policy changes from origin to same-origin",
            "listed headers-changed: headers.permissions_allow loses camera",
        ]
    );
}

#[test]
fn any_change_of_a_policy_file_is_flagged() {
    let (permit, forbid) = ("permit (principal, action, resource);", "forbid (principal, action, resource);");
    let base = App::minimal().file("policies/app/same.cedar", permit);
    let active = base.clone().file("policies/app/a.cedar", forbid).file("policies/app/b.cedar", forbid);
    let next = base.file("policies/app/b.cedar", permit).file("policies/schema.cedarschema", "entity Shelf;");
    assert_eq!(
        changes(&active, &next),
        [
            "flagged policy-removed: the policy file policies/app/a.cedar is removed",
            "flagged policy-changed: the policy file policies/app/b.cedar changes",
            "flagged policy-added: the policy file policies/schema.cedarschema is added",
        ]
    );
}

#[test]
fn wider_roles_and_less_auditing_or_scoping_are_flagged() {
    let app = |authz| {
        App::minimal().set("authz", authz).file("migrations/app/001_a.sql", "create table app__loans (id, reader);")
    };
    let active = app(json!({
        "actions": ["book.lend", "book.burn"], "sensitive": ["book.lend", "book.burn"],
        "default_roles": { "clerk": [] }, "ownership": { "app__loans": { "owner": "reader" } },
    }));
    let next = app(json!({
        "actions": ["book.lend"], "default_roles": { "clerk": ["book.lend"] },
        "entities": { "Loan": { "table": "app__loans", "attrs": ["reader"] } },
    }));
    assert_eq!(
        changes(&active, &next),
        [
            "flagged authz-changed: the app no longer audits the action book.lend",
            "flagged authz-changed: the app no longer scopes the table app__loans by reader",
            "flagged authz-changed: the app now lets the role clerk be granted book.lend",
            "listed authz-changed: the app no longer defines the action book.burn",
            "listed authz-changed: the app no longer audits the action book.burn",
            "listed authz-changed: the app now defines the entity Loan { reader } from app__loans by id",
        ]
    );
}
