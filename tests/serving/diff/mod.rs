mod access;
mod copies;
mod data;
mod migrations;
mod modules;
mod routes;
mod security;

use renox_artifact::diff::{Change, ChangeKind, Diff, diff, diff_first};
use renox_artifact::{Report, Rule, Tree};
use serde_json::json;

use crate::app::{App, function, to_json};

const NOTHING: [&str; 0] = [];

fn compare(active: &App, next: &App) -> Result<Diff, Box<Report>> {
    diff(&Tree::from_files(&active.build()).unwrap(), &Tree::from_files(&next.build()).unwrap())
}

/// Every change but those of files, as `level kind: message`.
fn changes(active: &App, next: &App) -> Vec<String> {
    let line = |change: &Change| {
        let (level, kind) = (to_json(change.level), to_json(change.kind));
        let (level, kind) = (level.as_str().unwrap(), kind.as_str().unwrap());
        (!kind.starts_with("file-")).then(|| format!("{level} {kind}: {}", change.message))
    };
    compare(active, next).unwrap().changes.iter().filter_map(line).collect()
}

#[test]
fn an_artifact_does_not_differ_from_itself() {
    let app = App::minimal().file("migrations/app/001_init.sql", "select 1;");
    let files = app.build();
    let side = json!({
        "hash": Tree::from_files(&files).unwrap().content_hash(), "app": "library",
        "fileCount": 4, "sizeBytes": files.values().map(Vec::len).sum::<usize>(), "codeBytes": 2,
    });
    let expected = json!({ "blocking": false, "flagged": false, "active": side, "next": side, "changes": [] });
    assert_eq!(to_json(compare(&app, &app).unwrap()), expected);
}

#[test]
fn files_are_listed_with_their_sizes() {
    let active = App::minimal().file("code/a.js", "1").file("code/b.js", "22").file("code/c.js", "333");
    let next = App::minimal().file("code/b.js", &"2".repeat(1500)).file("code/c.js", "444").file("code/d.js", "");
    let expected = json!([
        { "level": "listed", "kind": "file-removed", "subject": "code/a.js", "message": "code/a.js is removed (1 byte)", "before": 1 },
        {
            "level": "listed", "kind": "file-changed", "subject": "code/b.js",
            "message": "code/b.js changes (2 to 1,500 bytes)", "before": 2, "after": 1500,
        },
        {
            "level": "listed", "kind": "file-changed", "subject": "code/c.js",
            "message": "code/c.js changes (still 3 bytes)", "before": 3, "after": 3,
        },
        { "level": "listed", "kind": "file-added", "subject": "code/d.js", "message": "code/d.js is added (0 bytes)", "after": 0 },
    ]);
    assert_eq!(to_json(compare(&active, &next).unwrap().changes), expected);
}

#[test]
fn writing_out_a_default_changes_nothing() {
    let next = App::minimal()
        .set("app.timezone", json!("utc"))
        .set("ai.mode", json!("gateway"))
        .set("storage.images.widths", json!([200, 400, 800, 1600]))
        .set("security.cors", json!({ "methods": ["POST", "GET", "HEAD"], "max_age_s": 600 }))
        .set("security.headers.referrer_policy", json!("strict-origin-when-cross-origin"));
    assert_eq!(changes(&App::minimal(), &next), NOTHING);
}

#[test]
fn settings_are_listed_and_another_app_is_flagged() {
    let active = App::minimal()
        .set("storage.allowed_types", json!(["text/csv"]))
        .file("migrations/app/001_init.sql", "create table app__books (id);");
    let next = (active.clone())
        .set("app", json!({ "name": "shop", "timezone": "Asia/Dubai" }))
        .set("limits.cpu_ms", json!(20))
        .set("storage.allowed_types", json!(["text/csv", "image/png"]))
        .set("realtime.feeds.app__books", json!("books:{id}"));
    assert_eq!(
        changes(&active, &next),
        [
            "flagged app-renamed: the app's name changes from library to shop",
            "listed setting-changed: app.timezone changes from UTC to Asia/Dubai",
            "listed setting-changed: storage.allowed_types changes from text/csv to image/png, text/csv",
            "listed setting-changed: limits.cpu_ms changes from the tier's default to 20",
            "listed setting-changed: realtime.feeds.app__books changes from none to books:{id}",
        ]
    );
}

#[test]
fn a_rejection_has_the_hash_of_its_side() {
    let (valid, invalid) = (App::minimal(), App::new(&[function("GET", "/:a"), function("GET", "/:b")]));
    let hash = Tree::from_files(&invalid.build()).unwrap().content_hash();
    for (active, next) in [(&valid, &invalid), (&invalid, &valid), (&invalid, &valid.clone().file("stray", ""))] {
        let report = compare(active, next).unwrap_err();
        let rules: Vec<Rule> = report.violations.iter().map(|finding| finding.rule).collect();
        assert_eq!((report.hash, rules), (hash, vec![Rule::V8]));
    }
}

#[test]
fn the_active_side_is_held_only_to_the_workers_rules() {
    let (valid, odd) = (App::minimal(), App::minimal().set("app.timezone", json!("Mars/Olympus")));
    assert_eq!(changes(&odd, &valid), ["listed setting-changed: app.timezone changes from Mars/Olympus to UTC"]);
    assert_eq!(compare(&valid, &odd).unwrap_err().violations[0].rule, Rule::V4);
}

#[test]
fn changes_of_one_kind_are_capped_but_files_and_blocking_ones_are_not() {
    let with = |text: &str, secrets: Vec<String>| {
        let app = App::minimal().set("permissions.secrets", json!(secrets));
        (1..=150).fold(app, |app, number| app.file(&format!("migrations/app/{number:03}_a.sql"), text))
    };
    let found = compare(&with("-- a", Vec::new()), &with("-- b", (0..250).map(|n| format!("S{n}")).collect())).unwrap();
    let of = |kind| found.changes.iter().filter(|change| change.kind == kind).collect::<Vec<_>>();
    assert_eq!(
        [ChangeKind::MigrationChanged, ChangeKind::SecretAdded, ChangeKind::FileChanged].map(|kind| of(kind).len()),
        [150, 101, 152]
    );
    assert_eq!(
        to_json(of(ChangeKind::SecretAdded)[100]),
        json!({ "level": "flagged", "kind": "secret-added", "subject": "", "message": "and 150 more of this kind, not listed", "omitted": 150 })
    );
    assert!(found.blocking && found.flagged);
}

#[test]
fn in_a_first_deployment_everything_is_new() {
    let permissions = json!({ "network": ["api.example.com"], "secrets": ["TOKEN"] });
    let files = App::minimal().set("permissions", permissions).file("migrations/app/001_init.sql", "select 1;").build();
    let first = diff_first(&Tree::from_files(&files).unwrap(), &renox_artifact::Options::default()).unwrap();
    let messages =
        first.changes.iter().filter(|change| change.kind != ChangeKind::FileAdded).map(|change| &change.message);
    assert_eq!(
        messages.collect::<Vec<_>>(),
        [
            "the app may reach api.example.com",
            "the app may read the secret TOKEN",
            "migrations/app/001_init.sql will run (1 of 1)",
            "GET /ping is added"
        ]
    );
    assert_eq!((first.blocking, first.flagged, &to_json(&first)["active"]), (false, true, &json!(null)));
}
