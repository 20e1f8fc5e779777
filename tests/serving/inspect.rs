use renox_artifact::inspect::{Summary, inspect};
use renox_artifact::internal::Sizes;
use renox_artifact::serving::effective_settings;
use renox_artifact::{Digest, Rule, Tier, Tree};
use serde_json::json;

use crate::app::{App, function, job, module, page, realtime, sha256, to_json, tool, webhook, with};

fn summary(app: &App) -> Summary {
    inspect(&Tree::from_files(&app.build()).unwrap(), Tier::Free).unwrap()
}

#[test]
fn any_listing_has_sizes_with_the_cap_on_a_public_file() {
    let listing = [("public/b.mp4", 9 << 20), ("dump", 101 << 20), ("public/a.mp4", 9 << 20), ("code/a.js", 7)];
    let sizes = Sizes::new(listing.to_vec());
    let caps: Vec<_> = sizes.caps.iter().map(|cap| (cap.id, cap.used, cap.limit, cap.path.as_deref())).collect();
    let expected = [
        ("code", 7, 20 << 20, None),
        ("total", (119 << 20) + 7, 100 << 20, None),
        ("files", 4, 10_000, None),
        ("largest-file", 101 << 20, 20 << 20, Some("dump")),
        ("largest-public-file", 9 << 20, 5 << 20, Some("public/a.mp4")),
    ];
    assert_eq!(caps, expected);
    let folders: Vec<_> = sizes.folders.iter().map(|folder| (&*folder.name, folder.file_count)).collect();
    assert_eq!(folders, [("", 1), ("code", 1), ("public", 2)]);
}

#[test]
fn sizes_are_given_by_file_by_folder_and_against_the_caps() {
    let (code, sql) = ("x".repeat(5000), "create table app__books (id);");
    let app = App::minimal()
        .set("app.timezone", json!("asia/dubai"))
        .set("limits.cpu_ms", json!(500))
        .set("permissions", json!({ "network": ["api.example.com"], "secrets": ["TOKEN"] }))
        .file("code/lib.js", &code)
        .file("migrations/app/001_init.sql", sql);
    let files = app.build();
    let size = |path: &str| files[path].len();
    let total: usize = files.values().map(Vec::len).sum();
    let listed =
        files.iter().map(|(path, bytes)| json!({ "path": path, "size": bytes.len(), "sha256": Digest::of(bytes) }));
    let expected = json!({
        "hash": Tree::from_files(&files).unwrap().content_hash(),
        "version": 1,
        "app": { "name": "library", "timezone": "Asia/Dubai" },
        "codeFormat": "esm-dir",
        "fileCount": 5,
        "sizeBytes": total,
        "files": listed.collect::<Vec<_>>(),
        "folders": [
            { "name": "", "fileCount": 1, "sizeBytes": size("manifest.json") },
            { "name": "code", "fileCount": 2, "sizeBytes": 5002 },
            { "name": "migrations", "fileCount": 2, "sizeBytes": sql.len() + size("migrations/checksums.json") },
        ],
        "caps": [
            { "id": "code", "label": "code", "rule": "V5", "unit": "bytes", "used": 5002, "limit": 20_971_520 },
            { "id": "total", "label": "total size", "rule": "V5", "unit": "bytes", "used": total, "limit": 104_857_600 },
            { "id": "files", "label": "files", "rule": "V5", "unit": "files", "used": 5, "limit": 10_000 },
            {
                "id": "largest-file", "label": "largest file", "rule": "T5", "unit": "bytes",
                "used": 5000, "limit": 20_971_520, "path": "code/lib.js",
            },
        ],
        "routes": [{
            "kind": "function", "label": "GET /ping", "methods": ["GET"], "path": "/ping",
            "owner": "app", "module": "functions/at-ping",
        }],
        "modules": [],
        "permissions": { "network": ["api.example.com"], "secrets": ["TOKEN"] },
        "migrations": [{
            "owner": "app", "name": "app/001_init.sql", "path": "migrations/app/001_init.sql",
            "size": sql.len(), "sha256": sha256(sql),
        }],
        "publicIndex": { "version": 0, "files": {} },
        "settings": effective_settings(&app.parse(), Tier::Free),
    });
    assert_eq!(to_json(summary(&app)), expected);
}

#[test]
fn routes_of_every_kind_have_their_defaults() {
    let guard = json!({ "action": "book.read", "resource": { "type": "Book", "id": ":id" } });
    let app = App::new(&[
        with(page("/:id", &["lend"]), json!({ "template": "pages/book", "guard": guard })),
        realtime("sse", "/feed"),
        webhook("/hook"),
        tool("find", "book.read"),
        job("remind", "0 9 * * *"),
        with(function("POST", "/auth"), json!({ "module": "modules/auth/functions/login" })),
    ])
    .set("templates.pages/book", json!({ "kind": "page", "fragments": {} }))
    .set("authz", json!({ "actions": ["book.read"], "entities": { "Book": { "attrs": [] } } }))
    .set("modules", json!([module("auth", json!({}))]));
    let expected = json!([
        {
            "kind": "page", "label": "page /:id", "methods": ["GET", "HEAD", "POST"], "path": "/:id", "owner": "app",
            "module": "pages/at-_id", "template": "pages/book", "actions": ["lend"], "guard": guard,
        },
        { "kind": "sse", "label": "sse /feed", "methods": ["GET"], "path": "/feed", "owner": "app", "module": "functions/sse/at-feed" },
        {
            "kind": "webhook", "label": "webhook /hook", "methods": ["POST"], "path": "/hook", "owner": "app",
            "module": "functions/webhooks/at-hook", "provider": "generic",
        },
        {
            "kind": "tool", "label": "tool find", "methods": [], "name": "find", "owner": "app", "module": "functions/tools/find",
            "guard": { "action": "book.read" }, "description": "Does it", "confirm": false,
        },
        {
            "kind": "job", "label": "job remind", "methods": [], "name": "remind", "owner": "app", "module": "jobs/remind",
            "schedule": "0 9 * * *", "tz": "UTC",
        },
        {
            "kind": "function", "label": "POST /auth", "methods": ["POST"], "path": "/auth", "owner": "auth",
            "module": "modules/auth/functions/login",
        },
    ]);
    assert_eq!(to_json(summary(&app).routes), expected);
}

#[test]
fn modules_migrate_in_their_order_and_before_the_app() {
    let modules =
        [module("users", json!({ "tables": "users__*" })), module("billing", json!({ "tables": "billing__*" }))];
    let order = ["users/001_a.sql", "users/002_b.sql", "billing/001_a.sql", "app/001_a.sql"];
    let app = App::minimal().set("modules", json!(modules)).overriding("users", "menu", "theirs");
    let summary = summary(&order.iter().fold(app, |app, name| app.file(&format!("migrations/{name}"), "select 1;")));
    assert_eq!(summary.migrations.iter().map(|migration| migration.name.as_str()).collect::<Vec<_>>(), order);
    let listed = |name: &str, overrides: &[&str]| {
        json!({
            "name": name, "version": "1.0.0", "hash": sha256(name), "source": "official", "mount": format!("/{name}"),
            "isolation": "isolate", "dependencies": [], "overrides": overrides,
            "permissions": { "tables": format!("{name}__*"), "network": [], "secrets": [], "slots": [], "hooks": [], "roles": [] },
        })
    };
    assert_eq!(
        to_json(summary.modules),
        json!([listed("users", &["modules/users/partials/menu"]), listed("billing", &[])])
    );
}

#[test]
fn an_invalid_artifact_gives_its_report() {
    let files = App::new(&[function("GET", "/:a"), function("GET", "/:b")]).build();
    let report = inspect(&Tree::from_files(&files).unwrap(), Tier::Paid).unwrap_err();
    assert_eq!(report.violations.iter().map(|finding| finding.rule).collect::<Vec<_>>(), [Rule::V8]);
}
