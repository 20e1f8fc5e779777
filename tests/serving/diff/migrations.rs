use renox_artifact::diff::ChangeKind;
use serde_json::json;

use super::{changes, compare};
use crate::app::{App, module, sha256, to_json};

fn app(migrations: &[(&str, &str)]) -> App {
    migrations.iter().fold(App::minimal(), |app, (name, sql)| app.file(&format!("migrations/{name}.sql"), sql))
}

#[test]
fn a_changed_migration_blocks() {
    let diff = compare(&app(&[("app/001_a", "select 1;")]), &app(&[("app/001_a", "select 2;")])).unwrap();
    let expected = json!({
        "level": "blocking", "kind": "migration-changed", "subject": "migrations/app/001_a.sql",
        "message": "migrations/app/001_a.sql changed after it was applied, so the deployment would not start",
        "before": sha256("select 1;"), "after": sha256("select 2;"), "path": "migrations/app/001_a.sql",
    });
    assert_eq!((diff.blocking, diff.flagged, to_json(&diff.changes[0])), (true, false, expected));
}

#[test]
fn other_line_endings_block_too_and_are_named() {
    assert_eq!(
        changes(&app(&[("app/001_a", "select 1;\n")]), &app(&[("app/001_a", "select 1;\r\n")])),
        [
            "blocking migration-changed: migrations/app/001_a.sql changed in its line endings after it was applied, so the \
          deployment would not start"
        ]
    );
}

#[test]
fn a_rollback_is_flagged() {
    let active = app(&[("app/001_a", "select 1;"), ("app/002_b", "select 2;")]);
    let next = app(&[("app/001_a", "select 1;")]);
    assert_eq!(
        changes(&active, &next),
        [
            "flagged migration-missing: migrations/app/002_b.sql was applied and is missing; the database keeps its effects"
        ]
    );
    let diff = compare(&active, &next).unwrap();
    assert_eq!((diff.blocking, diff.flagged), (false, true));
}

#[test]
fn one_put_before_an_applied_migration_is_flagged() {
    let active = app(&[("app/001_a", "select 1;"), ("app/002_b", "select 2;")]);
    let next = app(&[("app/001_a", "select 1;"), ("app/002_new", "select 3;"), ("app/003_b", "select 2;")]);
    assert_eq!(
        changes(&active, &next),
        [
            "flagged migration-renamed: migrations/app/002_b.sql was applied and is now migrations/app/003_b.sql, so its \
             SQL would run again",
            "flagged migration-out-of-order: migrations/app/002_new.sql is new, but the migrations of app were applied up \
             to 002",
            "listed migration-added: migrations/app/002_new.sql will run (1 of 2)",
            "listed migration-added: migrations/app/003_b.sql will run (2 of 2)",
        ]
    );
}

#[test]
fn a_renamed_migration_is_flagged_once() {
    assert_eq!(
        changes(&app(&[("app/001_a", "select 1;")]), &app(&[("app/001_b", "select 1;")])),
        [
            "flagged migration-renamed: migrations/app/001_a.sql was applied and is now migrations/app/001_b.sql, so its \
             SQL would run again",
            "listed migration-added: migrations/app/001_b.sql will run (1 of 1)",
        ]
    );
}

#[test]
fn new_migrations_are_listed_in_the_order_they_will_run() {
    let modules = json!([module("users", json!({ "tables": "users__*" }))]);
    let active = app(&[("users/001_a", "select 1;")]).set("modules", modules);
    let next =
        (active.clone()).file("migrations/app/001_a.sql", "select 1;").file("migrations/users/002_b.sql", "select 2;");
    assert_eq!(
        changes(&active, &next),
        [
            "listed migration-added: migrations/users/002_b.sql will run (1 of 2)",
            "listed migration-added: migrations/app/001_a.sql will run (2 of 2)",
        ]
    );
}

#[test]
fn each_conflict_with_the_history_has_the_file_at_fault() {
    let active = app(&[("app/001_a", "-- a"), ("app/002_b", "-- b"), ("app/003_c", "-- c")]);
    let next = app(&[("app/001_a", "-- edited"), ("app/002_new", "-- new"), ("app/003_renamed", "-- c")]);
    let changes = compare(&active, &next.set("app.name", json!("shop"))).unwrap().changes;
    let placed: Vec<_> = changes.iter().filter_map(|it| Some((it.kind, it.path.as_deref()?))).collect();
    assert_eq!(
        placed,
        [
            (ChangeKind::MigrationChanged, "migrations/app/001_a.sql"),
            (ChangeKind::MigrationMissing, "migrations/app/002_b.sql"),
            (ChangeKind::MigrationRenamed, "migrations/app/003_renamed.sql"),
            (ChangeKind::MigrationOutOfOrder, "migrations/app/002_new.sql"),
            (ChangeKind::AppRenamed, "manifest.json"),
        ]
    );
}
