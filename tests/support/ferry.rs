//! The contents of [`Artifact::full`](super::Artifact::full), and what only its build has: the lock and module trees.

use renox_artifact::FileMap;
use serde_json::{Value, json};

use super::{listing_hash, sha256};

pub const MANIFEST: &str = "manifest.json";
pub const PING: &str = "code/functions/api/ping.js";
pub const SQL: &str = "migrations/app/001_trips.sql";
pub const CREW_SQL: &str = "migrations/crew/001_sailors.sql";
pub const POLICY: &str = "policies/app/trips.cedar";
pub const SCHEMA: &str = "policies/schema.cedarschema";
pub const PUBLIC: &str = "public/fares.txt";
pub const OVERRIDE: &str = "overrides/crew/pages/roster.html";
pub const COLUMNS: &str = "(id text primary key, skipper text, port text, seats integer, full boolean)";
const ROSTER: &str = "<h1>Roster</h1>\n";

/// A policy on viewing a trip.
pub fn permit(condition: &str) -> String {
    let scope = r#"principal is Renox::User, action == Renox::Action::"trip.view", resource is App::Trip"#;
    format!("permit ({scope})\nwhen {{ {condition} }};\n")
}

fn files(files: &[(&str, &str)]) -> FileMap {
    files.iter().map(|(path, text)| ((*path).to_owned(), text.as_bytes().to_vec())).collect()
}

pub fn crew_tree() -> FileMap {
    files(&[("module.toml", "name = \"crew\"\n"), ("pages/roster.html", ROSTER)])
}

pub fn weather_tree() -> FileMap {
    files(&[("module.toml", "name = \"weather\"\n")])
}

pub fn lock() -> String {
    let (crew, weather) = (listing_hash(&crew_tree()), listing_hash(&weather_tree()));
    format!(
        r#"version = 1

[[module]]
name = "crew"
version = "2.1.0"
source = "official"
hash = "{crew}"
isolation = "shared"
mount = "/crew"
dependencies = []
config = {{ shifts = 3, union = true, flag = "NO" }}
[module.approved]
tables = "crew__*"
network = ["rota.example.com"]
secrets = ["CREW_TOKEN"]
slots = ["app.footer"]
roles = ["bosun"]

[[module]]
name = "weather"
version = "0.4.0-beta.2"
source = "path:modules/weather"
hash = "{weather}"
isolation = "isolate"
mount = "/weather"
dependencies = ["crew"]
config = {{}}
approved = {{ hooks = ["crew.before_shift"] }}
"#
    )
}

pub(super) fn sources() -> FileMap {
    let roster = json!({ "template": "modules/crew/pages/roster", "original_sha256": sha256(ROSTER) });
    let overrides = json!({ "version": 0, "files": { "crew/pages/roster.html": roster } });
    let crew_policy = r#"permit (principal in Renox::Role::"bosun", action == Renox::Action::"sailor.assign",
  resource is Crew::Sailor) unless { resource.ashore };
"#;
    files(&[
        (SQL, &format!("create table app__trips {COLUMNS};\n")),
        (CREW_SQL, "create table crew__sailors (id text primary key, ashore boolean);\n"),
        (POLICY, &permit("resource.port == principal.org && resource.seats > 0 && !resource.full")),
        (SCHEMA, "namespace App { entity Harbour { depth: Long }; }\n"),
        ("policies/crew/default.cedar", crew_policy),
        (PUBLIC, "adult 12\nchild 6\n"),
        (OVERRIDE, "<h1>Our crew</h1>\n"),
        ("overrides.json", &overrides.to_string()),
        ("sbom.cdx.json", r#"{"bomFormat":"CycloneDX","specVersion":"1.5","components":[]}"#),
    ])
}

/// Tests name the routes by position; one that they add is `routes[10]`.
fn routes() -> Value {
    json!([
        { "kind": "page", "path": "/", "template": "pages/index" },
        { "kind": "page", "path": "/trips/:id", "module": "pages/trips/[id]", "load": true, "actions": ["book"],
          "template": "pages/trips/[id]",
          "guard": { "action": "trip.view", "resource": { "type": "Trip", "id": ":id" } } },
        { "kind": "function", "method": "GET", "path": "/api/ping", "module": "functions/api/ping", "export": "GET" },
        { "kind": "ws", "path": "/ws/deck", "module": "functions/ws/deck" },
        { "kind": "sse", "path": "/sse/trips", "module": "functions/sse/trips" },
        { "kind": "tool", "name": "cancel_trip", "module": "functions/tools/cancel", "description": "Cancel a sailing",
          "input": { "type": "object", "properties": { "trip": { "type": "string" } } }, "action": "trip.cancel",
          "confirm": true },
        { "kind": "job", "name": "tides", "module": "jobs/tides", "schedule": "30 4 * * *", "tz": "Europe/Oslo" },
        { "kind": "webhook", "path": "/webhooks/tabby", "module": "functions/webhooks/tabby", "export": "POST",
          "provider": "tabby" },
        { "kind": "page", "path": "/crew/roster", "template": "modules/crew/pages/roster" },
        { "kind": "function", "method": "GET", "path": "/weather/today", "module": "modules/weather/functions/today",
          "export": "GET" },
    ])
}

fn modules() -> Value {
    let crew = json!({ "tables": "crew__*", "network": ["rota.example.com"], "secrets": ["CREW_TOKEN"],
        "slots": ["app.footer"], "hooks": [], "roles": ["bosun"] });
    let weather = json!({ "network": [], "secrets": [], "slots": [], "hooks": ["crew.before_shift"] });
    json!([
        { "name": "crew", "version": "2.1.0", "hash": listing_hash(&crew_tree()), "source": "official",
          "mount": "/crew", "isolation": "shared", "dependencies": [],
          "config": { "shifts": 3, "union": true, "flag": "NO" }, "permissions": crew, "approved": crew,
          "exports": { "services": ["onDuty"], "events": { "crew.signed_on": { "type": "object" } },
                       "hooks": ["crew.before_shift"], "views": ["crew__public_sailors_v1"] },
          "authz": { "actions": ["sailor.assign"], "default_roles": { "bosun": ["sailor.assign"] },
                     "entities": { "Sailor": { "table": "crew__sailors", "attrs": ["ashore"] } } },
          "realtime": { "feeds": { "crew__sailors": "crew:{id}" } },
          "storage": { "allowed_types": ["image/jpeg"] } },
        { "name": "weather", "version": "0.4.0-beta.2", "hash": listing_hash(&weather_tree()),
          "source": "path:modules/weather", "mount": "/weather", "isolation": "isolate", "dependencies": ["crew"],
          "config": {}, "permissions": weather, "approved": weather, "exports": {} },
    ])
}

pub(super) fn manifest() -> Value {
    let entries = json!({
        "pages/trips/[id]": { "exports": ["actions", "guard", "load"], "eager": false },
        "functions/api/ping": { "exports": ["GET"], "eager": false },
        "functions/ws/deck": { "exports": ["ws"] },
        "functions/sse/trips": { "exports": ["sse"] },
        "functions/tools/cancel": { "exports": ["default"] },
        "functions/webhooks/tabby": { "exports": ["POST"] },
        "jobs/tides": { "exports": ["run", "schedule"] },
        "modules/crew/services": { "exports": ["onDuty"], "eager": true },
        "modules/weather/functions/today": { "exports": ["GET"] },
        "modules/weather/hooks": { "exports": ["hooks"] },
    });
    let paths: Value = entries.as_object().unwrap().keys().map(|id| (id.clone(), format!("{id}.js"))).collect();
    let fragments = json!({ "seats": { "target": "seats" }, "fare": { "target": "fare" }, "note": { "target": null } });
    let templates = json!({
        "pages/index": { "kind": "page", "fragments": {} },
        "pages/trips/[id]": { "kind": "page", "fragments": fragments },
        "pages/_layouts/main": { "kind": "layout" },
        "pages/_error": { "kind": "error" },
        "pages/_404": { "kind": "not_found" },
        "partials/trip-row": { "kind": "partial" },
        "modules/crew/pages/roster": { "kind": "page", "fragments": {} },
        "modules/crew/partials/on-duty": { "kind": "partial" },
    });
    let security = json!({
        "csp": { "script_src": ["https://maps.example.com"], "img_src": ["data:", "https://*.example.net/tiles/"] },
        "cors": { "origins": ["https://port.example.com"], "methods": ["GET", "POST"], "headers": ["x-ticket"],
                  "credentials": true, "max_age_s": 120 },
        "headers": { "referrer_policy": "same-origin", "permissions_allow": ["geolocation"] },
        "ratelimit": [{ "method": "POST", "path": "/trips/:id", "requests": 20, "window_s": 60, "key": "ip" }],
    });
    let authz = json!({
        "actions": ["trip.view", "trip.cancel"],
        "ownership": { "app__trips": { "owner": "skipper", "org": "port" } },
        "entities": { "Trip": { "table": "app__trips", "id": "id", "attrs": ["port", "seats", "full"] } },
        "default_roles": { "purser": ["trip.view", "trip.cancel"] },
        "sensitive": ["trip.cancel"],
    });
    let filler = json!({ "module": "crew", "template": "modules/crew/partials/on-duty", "requires": "sailor.assign" });
    json!({
        "artifact": { "version": 1 },
        "app": { "name": "ferry", "timezone": "Europe/Oslo" },
        "code": { "format": "esm-dir", "entry": paths },
        "entries": entries,
        "routes": routes(),
        "templates": templates,
        "permissions": { "network": ["api.openai.com", "*.example.net"], "secrets": ["AI_OPENAI_KEY"] },
        "limits": { "cpu_ms": 50, "wall_ms": 10_000, "memory_mb": 64, "concurrency": 20 },
        "security": security,
        "modules": modules(),
        "slots": { "app.footer": [filler] },
        "authz": authz,
        "realtime": { "feeds": { "app__trips": "trips:{port}" } },
        "storage": { "allowed_types": ["image/webp", "application/pdf"], "images": { "widths": [240, 960] } },
        "ai": { "mode": "direct" },
    })
}
