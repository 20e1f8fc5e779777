//! Migrations and database files as editors and database tools leave them.
#![cfg(test)]

mod support;

use renox_artifact_preflight::{DatabaseFile, Deployed};
use rusqlite::Connection;
use support::{Artifact, assert_findings, preflight_over, release, sha256};

const FIRST: &str = "migrations/app/001_trips.sql";
const NEXT: &str = "migrations/app/002_next.sql";
const TRIPS: &str = "-- Trips\ncreate table app__trips (id, port);\ncreate index app__by_port on app__trips (port);\n";

#[test]
fn an_applied_migration_that_is_saved_otherwise_is_the_only_fault() {
    let active = Artifact::minimal(1).file(FIRST, TRIPS);
    let utf16 = TRIPS.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [TRIPS.replace('\n', "\r\n"), TRIPS.replace('\n', "\r"), TRIPS.replace(", port", ""), "-- Gone".into()];
    for saved in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        let next = active.clone().file(FIRST, saved).file(NEXT, "update app__trips set port = null;");
        let mut report = release(&next, Some(&active));
        report.warnings.retain(|finding| finding.rule.to_string() != "V26");
        assert_findings(&report, &[&format!("P8 migration-changed {FIRST}")]);
    }
}

#[test]
fn a_name_that_the_applied_migration_never_had_is_still_missing() {
    let active = Artifact::minimal(1).file(FIRST, TRIPS);
    let next = active.clone().file(FIRST, TRIPS.replace('\n', "\r\n")).file(NEXT, "update app__trips set seats = 0;");
    let report = release(&next, Some(&active));
    assert_findings(&report, &[&format!("P8 migration-changed {FIRST}"), &format!("P4 sql-fails {NEXT}")]);
}

#[test]
fn statistics_in_a_database_file_do_not_keep_a_migration_from_dropping() {
    let mut connection = Connection::open_in_memory().unwrap();
    let history = format!(
        "create table renox__migrations as select 'app' module, '001_trips.sql' name, '{}' checksum",
        sha256(TRIPS)
    );
    connection
        .execute_batch(&format!("{TRIPS} {history}; insert into app__trips values (1, 'Faro'); analyze"))
        .unwrap();
    let file = connection.serialize("main").unwrap().to_vec();
    let database = DatabaseFile { bytes: file.len() as u64, copy_to: &|target| target.copy_from_slice(&file) };
    let next = Artifact::minimal(1).file(FIRST, TRIPS).file(NEXT, "drop index app__by_port; drop table app__trips;");
    assert_findings(&preflight_over(&next, Deployed { database: Some(database), ..Deployed::default() }), &[]);
}
