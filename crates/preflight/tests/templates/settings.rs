//! P5.

use serde_json::json;

use crate::support::ferry::MANIFEST;
use crate::*;

fn app() -> Artifact {
    Artifact::minimal(1).file("migrations/app/001_a.sql", "")
}

#[test]
fn the_worker_reads_no_byte_order_mark() {
    for path in [MANIFEST, "migrations/checksums.json"] {
        assert_eq!(one(&app().rewrite(path, "{", "\u{FEFF}{"), "byte-order-mark").path.unwrap(), path);
    }
}

#[test]
fn an_integer_is_written_in_digits() {
    let app = app().set("limits", json!({ "wall_ms": 1000, "cpu_ms": 40 })).set("security cors max_age_s", 600);
    passes(&app);
    for (path, old, new, id, field) in [
        (MANIFEST, "\"version\": 1", "\"version\": 1.0", "not-plain-integer", "artifact.version"),
        (MANIFEST, "1000", "1e3", "not-plain-integer", "limits.wall_ms"),
        (MANIFEST, "40", "40.5", "wrong-type", "limits.cpu_ms"),
        (MANIFEST, "600", "6E2", "warning not-plain-integer", "security.cors.max_age_s"),
        (MANIFEST, "600", "6E9", "out-of-range", "security.cors.max_age_s"),
        ("migrations/checksums.json", "\"version\": 0", "\"version\": -0", "not-plain-integer", "version"),
    ] {
        let finding = one(&app.clone().rewrite(path, old, new), id);
        assert_eq!((finding.path.unwrap().as_str(), finding.field.unwrap().as_str()), (path, field));
    }
}

#[test]
fn nesting_is_refused_where_serde_json_refuses_it() {
    for depth in [122, 123, 124, 125] {
        let default = (0..depth).fold(json!(0), |inner, _| json!([inner]));
        let artifact = Artifact::full().set("routes 5 input default", default);
        let is_read = serde_json::from_str::<serde_json::Value>(&artifact.text(MANIFEST)).is_ok();
        let report = support::preflight(&artifact);
        let ids = report.violations.iter().filter(|it| it.id.ends_with("too-deep"));
        assert_eq!((ids.count(), is_read), (usize::from(depth > 123), depth <= 123));
    }
}

#[test]
fn a_network_host_is_one_that_a_url_can_have() {
    let refusals = |artifact: Artifact| {
        let violations = support::preflight(&artifact).violations;
        violations.into_iter().filter(|it| it.rule.as_str() == "P5").map(|it| it.field.unwrap()).collect::<Vec<_>>()
    };
    let of = |entry: &str| refusals(app().push("permissions network", entry));
    for entry in [
        "999.999.999.999",
        "1.2.3.4.5",
        "1.2.3.09",
        "1.2.65536",
        "example.123",
        "a.0x",
        "a.0xf",
        "[:]",
        "[1:2]:8080",
        "*.1.2.3.4",
        "http://*.1.2",
        "xn--0.com",
        "xn--a.com",
        "a.xn--99999999",
    ] {
        assert_eq!(of(entry), ["permissions.network[0]"], "{entry}");
    }
    for entry in [
        "1.2.3.4",
        "1.2.65535",
        "0x7f.010",
        "123.example",
        "a.0xg",
        "a.1a",
        "[::1]",
        "[::ffff:1.2.3.4]:8080",
        "*.example.com",
        "xn--bcher-kva.example",
        "a.xn--mgbaam7a8h",
        "example.123:0",
    ] {
        assert_eq!(of(entry), [""; 0], "{entry}");
    }
    let module =
        Artifact::full().push("modules 0 permissions network", "a.1").push("modules 0 approved network", "a.1");
    assert_eq!(refusals(module), ["modules[0].permissions.network[1]"]);
}

#[test]
fn unsafe_inline_does_nothing_beside_the_nonce() {
    let with = |source: &str, opt_in: bool| {
        app().set("security csp", json!({ "script_src": [source], "allow_unsafe": opt_in }))
    };
    one(&with("'unsafe-inline'", true), "warning unsafe-inline-ignored");
    one(&with("'unsafe-inline'", false), "unsafe-csp-source");
    passes(&with("'unsafe-eval'", true));
}

#[test]
fn an_origin_is_written_as_browsers_send_it() {
    let with = |origin: &str| app().set("security cors origins", json!([origin]));
    for (origin, help) in [
        ("https://example.com:443", "write \"https://example.com\""),
        ("http://localhost:80", "write \"http://localhost\""),
        ("http://localhost:03000", "write \"http://localhost:3000\""),
        ("http://127.1:8080", "write \"http://127.0.0.1:8080\""),
        ("https://example.com:99999", ""),
        ("https://example.com:0", ""),
        ("https://example.1", ""),
    ] {
        assert_eq!(one(&with(origin), "warning origin-never-sent").help.unwrap_or_default(), help);
    }
    for origin in ["https://example.com:80", "http://localhost:443", "http://127.0.0.1:3000", "https://example.com"] {
        passes(&with(origin));
    }
}

#[test]
fn a_source_a_route_or_a_job_that_never_applies_is_a_warning() {
    let source = |source: &str| app().set("security csp img_src", json!([source]));
    one(&source("https://example.com:70000/a/"), "warning source-matches-nothing");
    passes(&source("https://*.example.com:443/a:70000"));
    one(&app().function("GET", "/_files/:id"), "warning platform-path");
    passes(&app().function("GET", "/_filesystem"));
    let job = |step: u64| {
        let schedule = format!("0 1,2-9/{step} * * *");
        app()
            .route(json!({ "kind": "job", "name": "a", "module": "jobs/a", "schedule": schedule }), &[])
            .file("code/jobs/a.js", format!("export const schedule = '{schedule}', run = () => {{}};"))
    };
    one(&job(1 << 32), "warning step-too-large");
    passes(&job((1 << 32) - 1));
}
