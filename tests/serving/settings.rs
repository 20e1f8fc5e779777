use renox_artifact::Tier;
use renox_artifact::serving::{InvalidNonce, Settings, SettingsOptions, effective_settings, effective_settings_with};
use serde_json::{Value, json};

use crate::app::{App, module, to_json, with};

const FIXED: &str = "object-src 'none'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'";
const REPORT: &str = "report-uri /__renox/events?kind=csp";

fn settings(app: App) -> Settings {
    effective_settings(&app.parse(), Tier::Paid)
}

fn default_types() -> Value {
    json!([
        "image/jpeg",
        "image/png",
        "image/webp",
        "image/avif",
        "image/gif",
        "application/pdf",
        "text/plain",
        "text/csv"
    ])
}

#[test]
fn fills_in_every_default() {
    let directive = |name: &str, values: &[&str]| {
        let sources = values.iter().map(|value| json!({ "value": value, "added": false, "unsafe": false }));
        json!({ "name": name, "sources": sources.collect::<Vec<_>>() })
    };
    let policy = format!(
        "default-src 'self'; script-src 'self' 'nonce-{{nonce}}'; style-src 'self' 'nonce-{{nonce}}'; {FIXED}; \
         upgrade-insecure-requests; {REPORT}"
    );
    let expected = json!({
        "tier": "free",
        "timezone": "UTC",
        "limits": { "cpu_ms": 50, "wall_ms": 30_000, "memory_mb": 128, "concurrency": 50 },
        "security": {
            "csp": {
                "script_src": [], "style_src": [], "img_src": [], "connect_src": [], "frame_src": [], "font_src": [],
                "form_action": [], "allow_unsafe": false, "report_only": false,
            },
            "cors": { "origins": [], "methods": ["GET", "HEAD", "POST"], "headers": [], "credentials": false, "max_age_s": 600 },
            "headers": { "referrer_policy": "strict-origin-when-cross-origin", "permissions_allow": [] },
            "ratelimit": [],
        },
        "storage": { "allowed_types": default_types(), "images": { "widths": [200, 400, 800, 1600] } },
        "ai": { "mode": "gateway", "providers": [] },
        "modules": [],
        "cspDirectives": [
            directive("default-src", &["'self'"]),
            directive("script-src", &["'self'", "'nonce-{nonce}'"]),
            directive("style-src", &["'self'", "'nonce-{nonce}'"]),
            directive("object-src", &["'none'"]),
            directive("base-uri", &["'self'"]),
            directive("form-action", &["'self'"]),
            directive("frame-ancestors", &["'none'"]),
            directive("upgrade-insecure-requests", &[]),
            directive("report-uri", &["/__renox/events?kind=csp"]),
        ],
        "responseHeaders": {
            "Content-Security-Policy": policy,
            "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
            "Referrer-Policy": "strict-origin-when-cross-origin",
            "X-Content-Type-Options": "nosniff",
            "X-Frame-Options": "DENY",
        },
        "corsHeaders": {},
    });
    assert_eq!(to_json(effective_settings(&App::minimal().parse(), Tier::Free)), expected);
}

#[test]
fn a_limit_can_be_lowered_but_not_raised() {
    let manifest = App::minimal().set("limits", json!({ "cpu_ms": 200, "memory_mb": 64 })).parse();
    let limits = |tier| to_json(effective_settings(&manifest, tier).limits);
    assert_eq!(limits(Tier::Free), json!({ "cpu_ms": 50, "wall_ms": 30_000, "memory_mb": 64, "concurrency": 50 }));
    assert_eq!(limits(Tier::Paid), json!({ "cpu_ms": 200, "wall_ms": 60_000, "memory_mb": 64, "concurrency": 500 }));
}

#[test]
fn written_security_reaches_the_headers() {
    let mut security = json!({
        "csp": {
            "script_src": ["https://js.example.com", "'unsafe-eval'", "blob:"], "style_src": ["'unsafe-inline'"],
            "img_src": ["data:"], "connect_src": ["https://*.example.com"], "frame_src": ["https://pay.example.com/v3/"],
            "font_src": ["https://fonts.example.com"], "allow_unsafe": true, "report_only": true,
        },
        "cors": {
            "origins": ["https://admin.example.com"], "methods": ["PUT", "GET"], "headers": ["x-a", "x-b"],
            "credentials": true, "max_age_s": 0,
        },
        "headers": { "referrer_policy": "no-referrer", "permissions_allow": ["payment", "camera"] },
        "ratelimit": [{ "method": "GET", "path": "/ping", "requests": 5, "window_s": 60, "key": "ip" }],
    });
    let options = SettingsOptions { nonce: Some("cjE=".to_owned()), tls: false, ..SettingsOptions::default() };
    let settings =
        effective_settings_with(&App::minimal().set("security", security.clone()).parse(), &options).unwrap();
    let policy = format!(
        "default-src 'self'; script-src 'self' 'nonce-cjE=' https://js.example.com 'unsafe-eval' blob:; \
         style-src 'self' 'nonce-cjE=' 'unsafe-inline'; img-src 'self' data:; connect-src 'self' https://*.example.com; \
         frame-src 'self' https://pay.example.com/v3/; font-src 'self' https://fonts.example.com; {FIXED}; {REPORT}"
    );
    security["csp"]["form_action"] = json!([]);
    assert_eq!(to_json(&settings.security), security);
    assert_eq!(
        to_json(&settings.response_headers),
        json!({
            "Content-Security-Policy-Report-Only": policy,
            "Content-Security-Policy": "object-src 'none'; frame-ancestors 'none'",
            "Permissions-Policy": "microphone=(), geolocation=(), payment=(self), camera=(self)",
            "Referrer-Policy": "no-referrer",
            "X-Content-Type-Options": "nosniff",
            "X-Frame-Options": "DENY",
        })
    );
    assert_eq!(
        to_json(&settings.cors_headers),
        json!({
            "Access-Control-Allow-Methods": "PUT, GET",
            "Access-Control-Allow-Headers": "x-a, x-b",
            "Access-Control-Allow-Credentials": "true",
            "Access-Control-Max-Age": "0",
        })
    );
    let sources = settings.csp_directives.iter().flat_map(|directive| &directive.sources);
    let risky: Vec<&str> =
        sources.clone().filter(|source| source.is_unsafe).map(|source| source.value.as_str()).collect();
    assert_eq!(risky, ["'unsafe-eval'", "blob:", "'unsafe-inline'"]);
    assert_eq!(sources.filter(|source| source.added).count(), 8);
}

#[test]
fn cors_sends_no_empty_header() {
    let open = settings(App::minimal().set("security.cors.origins", json!(["https://admin.example.com"])));
    let expected = json!({ "Access-Control-Allow-Methods": "GET, HEAD, POST", "Access-Control-Max-Age": "600" });
    assert_eq!(to_json(open.cors_headers), expected);
}

#[test]
fn a_nonce_must_be_base64() {
    let manifest = App::minimal().parse();
    let check = |nonce: &str| {
        let options = SettingsOptions { nonce: Some(nonce.to_owned()), ..SettingsOptions::default() };
        effective_settings_with(&manifest, &options).err()
    };
    assert_eq!(["a+/9", "a-_Z", "YQ==", "YWI="].map(check), [None; 4]);
    assert_eq!(["", "==", "a===", "a=b", "a' 'unsafe-inline", "a\r\n", "{nonce}"].map(check), [Some(InvalidNonce); 7]);
}

#[test]
fn options_have_defaults_and_no_other_keys() {
    let read = |options| serde_json::from_value::<SettingsOptions>(options).ok();
    assert_eq!(read(json!({})), Some(SettingsOptions { tier: Tier::Paid, nonce: None, tls: true }));
    assert_eq!(read(json!({ "tiers": "free" })), None);
}

#[test]
fn a_module_has_its_own_types_and_the_apps_widths() {
    let docs = with(module("docs", json!({})), json!({ "storage": { "allowed_types": ["application/pdf"] } }));
    let storage = json!({ "allowed_types": [], "images": { "widths": [64] } });
    let app = App::minimal().set("storage", storage.clone()).set("modules", json!([docs, module("auth", json!({}))]));
    let settings = settings(app);
    assert_eq!(to_json(settings.storage), storage);
    assert_eq!(
        to_json(settings.modules),
        json!([
            { "name": "docs", "storage": { "allowed_types": ["application/pdf"], "images": { "widths": [64] } } },
            { "name": "auth", "storage": { "allowed_types": default_types(), "images": { "widths": [64] } } },
        ])
    );
}

#[test]
fn a_providers_key_implies_direct_mode() {
    let with_secret = |name| App::minimal().set("permissions.secrets", json!([name]));
    let ai = |app| to_json(settings(app).ai);
    assert_eq!(ai(with_secret("AI_OPENAI_KEY")), json!({ "mode": "direct", "providers": ["OPENAI"] }));
    assert_eq!(ai(with_secret("AI_KEY")), json!({ "mode": "gateway", "providers": [] }));
    let chosen = with_secret("AI_OPENAI_KEY").set("ai.mode", json!("gateway"));
    assert_eq!(ai(chosen), json!({ "mode": "gateway", "providers": ["OPENAI"] }));
}

#[test]
fn a_known_zone_gets_the_databases_spelling() {
    let zone = |written| settings(App::minimal().set("app.timezone", json!(written))).timezone;
    assert_eq!(["asia/dubai", "Mars/Olympus"].map(zone), ["Asia/Dubai", "Mars/Olympus"]);
}
