//! P8: the artifact fits what is already deployed.

mod active_code;

use renox_artifact::When;
use renox_artifact::diff::{Level, history_conflicts};
use renox_artifact::internal::Place;

use crate::analysis::migrations::Migrated;
use crate::analysis::{Active, Deployment};
use crate::formats::sqlite::Unreadable;
use crate::limits::MAX_DATABASE_BYTES;
use crate::rules::Context;

const RESTORE: &str = "restore the file as it was applied, with the same line endings, white space and byte-order mark, \
    and put any change in a new migration";

pub(super) fn check(cx: &Context<'_>, deployment: &Deployment<'_>) {
    let deployed = cx.shared.deployed;
    if let Active::Refused(reason) = deployed.active {
        fault!(cx, "active-unreadable", Place::Artifact, "the active deployment cannot be read: {reason}")
            .help("give the sealed folder or the tarball that was deployed, and the contract that it was built for");
    }
    let blocked = deployment.active().map(|active| report_conflicts(cx, active, deployment)).unwrap_or_default();
    if deployed.database.is_some() {
        report_database(cx, deployment.migrated(), &blocked);
    }
    if let Some(active) = deployment.active() {
        active_code::check(cx, active, deployment);
    }
}

/// Reports the changes that `diff` calls blocking, and returns their paths.
fn report_conflicts(cx: &Context<'_>, active: &Deployment<'_>, next: &Deployment<'_>) -> Vec<String> {
    let mut paths = Vec::new();
    for change in history_conflicts((active.manifest, active.tree), (next.manifest, next.tree)) {
        let (Level::Blocking, Some(path)) = (change.level, change.path) else { continue };
        fault!(cx, "migration-changed", Place::File(&path), "{}", change.message).help(RESTORE).when(When::Activation);
        paths.push(path);
    }
    paths
}

fn report_database(cx: &Context<'_>, migrated: &Migrated<'_>, already_reported: &[String]) {
    if let Some(unreadable) = &migrated.unreadable {
        let (why, help) = explain(unreadable);
        fault!(cx, "database-unreadable", Place::Artifact, "the database cannot be used: {why}").help(help);
    }
    for path in migrated.changed.iter().map(|file| &file.path).filter(|path| !already_reported.contains(path)) {
        let reason = "is not the file that the database has applied under this name, so the deployment would not start";
        fault!(cx, "migration-changed", Place::File(path), "{path} {reason}").help(RESTORE).when(When::Activation);
    }
}

fn explain(unreadable: &Unreadable) -> (String, &'static str) {
    const USE_ACTIVE: &str = "use --active instead, which runs the new migrations on sample rows";
    match unreadable {
        Unreadable::TooLarge => (format!("it is larger than {} MiB", MAX_DATABASE_BYTES >> 20), USE_ACTIVE),
        Unreadable::TooCostly => ("reading it takes more work or memory than preflight has".to_owned(), USE_ACTIVE),
        Unreadable::NotSqlite => (
            "it is not a SQLite database".to_owned(),
            "give the database file itself: not a dump of SQL, and neither compressed nor encrypted",
        ),
        Unreadable::Damaged => {
            ("it is damaged or cut short".to_owned(), "export it again, or copy it while nothing writes to it")
        }
        Unreadable::NoHistory => (
            "it has no renox__migrations as the platform makes it, which says what is applied".to_owned(),
            "give an export or the development database; if a -wal file lies beside it, checkpoint that first",
        ),
    }
}
