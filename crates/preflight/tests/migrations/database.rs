//! New migrations on a copy of the tenant's own file.

use std::cell::Cell;

use renox_artifact_preflight::limits::MAX_DATABASE_BYTES;
use renox_artifact_preflight::{DatabaseFile, Deployed};
use rusqlite::Connection;

use crate::support::{assert_findings, preflight_over};
use crate::*;

const SECRET: &str = "Zanzibar";

/// A database that has had every migration of the artifact.
pub fn deployed(artifact: &Artifact) -> Connection {
    let connection = Connection::open_in_memory().unwrap();
    let history = "create table renox__migrations (module text, name text, checksum text, applied_at integer) strict";
    connection.execute_batch(&format!("pragma auto_vacuum = full; pragma foreign_keys = on; {history}")).unwrap();
    for path in artifact.build().keys().filter(|path| path.ends_with(".sql")) {
        apply(&connection, path, &artifact.text(path)).unwrap();
    }
    connection
}

/// As the worker does.
pub fn apply(connection: &Connection, path: &str, sql: &str) -> rusqlite::Result<()> {
    let transaction = connection.unchecked_transaction()?;
    transaction.execute_batch(sql)?;
    let (module, name) = path.trim_start_matches("migrations/").split_once('/').unwrap();
    transaction.execute("insert into renox__migrations values (?, ?, ?, 0)", [module, name, &support::sha256(sql)])?;
    transaction.commit()
}

pub fn on_file(artifact: &Artifact, file: &[u8]) -> Report {
    let database = DatabaseFile { bytes: file.len() as u64, copy_to: &|target| target.copy_from_slice(file) };
    preflight_over(artifact, Deployed { database: Some(database), ..Deployed::default() })
}

/// Three trips, of which one has no port and two have tickets.
fn file() -> Vec<u8> {
    let mut connection = deployed(&bare_app());
    let rows = format!(
        "insert into app__trips (id, skipper, port, seats) values ('a', 'Ana', '{SECRET}', 1), ('b', 'Ana', 'Faro', 2), ('c', 'Ben', null, 3);
        insert into app__tickets (trip) values ('a'), ('b'), (null);"
    );
    connection.execute_batch(&rows).unwrap();
    connection.serialize("main").unwrap().to_vec()
}

fn said(sql: &str) -> String {
    let report = on_file(&bare_app().file(NEXT, sql), &file());
    assert!(!format!("{report:?}").contains(SECRET), "{report:?}");
    Vec::from_iter(findings(&report).iter().map(|(severity, it)| format!("{severity}{}", it.reason))).join(" | ")
}

#[test]
fn a_failure_is_certain_and_what_the_rows_allow_passes() {
    assert_eq!(
        said("create unique index app__i on app__trips (skipper);"),
        "SQLite refuses the statement: UNIQUE constraint failed: app__trips.skipper"
    );
    assert_eq!(
        said("alter table app__trips add fare not null;"),
        "SQLite refuses the statement: Cannot add a NOT NULL column with default value NULL"
    );
    assert_eq!(
        said("create unique index app__i on app__trips (port); insert into app__tickets (trip) values ('c');"),
        ""
    );
}

#[test]
fn a_loss_has_its_count() {
    let rebuild = |select: &str| {
        format!(
            "create table app__new {}; insert into app__new select {select}; drop table app__trips;
            alter table app__new rename to app__trips;",
            support::ferry::COLUMNS
        )
    };
    assert_eq!(
        said(&rebuild("* from app__trips")),
        "warning dropping app__trips deletes 2 rows of app__tickets (ON DELETE CASCADE)"
    );
    let alone = |select: &str| said(&format!("delete from app__tickets; {}", rebuild(select)));
    assert_eq!(alone("* from app__trips where seats > 0"), "");
    assert_eq!(
        alone("* from app__trips where seats > 1"),
        "warning the rebuild of app__trips loses 1 row, which the copy leaves out"
    );
    assert_eq!(
        alone("id, port, skipper, seats, \"full\" from app__trips"),
        "warning the rebuild of app__trips puts the values of port into skipper, in 2 rows"
    );
}

#[test]
fn no_message_quotes_a_row() {
    for start in ["", "UNIQUE constraint failed: ", "malformed JSON "] {
        let sql = format!(
            "create trigger app__t before update on app__trips begin select raise(abort, '{start}' || old.port); end;
            update app__trips set seats = 0;"
        );
        assert_eq!(said(&sql), "SQLite refuses the statement: a trigger refuses a row with RAISE");
    }
    assert_eq!(
        said("update app__trips set seats = json_extract('{}', port);"),
        "SQLite refuses the statement: a function refuses a value of some row"
    );
}

#[test]
fn its_own_history_says_what_is_applied() {
    assert_findings(&on_file(&bare_app(), &file()), &[]);
    let edited =
        bare_app().file(support::ferry::SQL, bare_app().text(support::ferry::SQL) + "create table app__a (x);");
    let report = on_file(&edited.file(NEXT, "alter table app__a add y;"), &file());
    assert_findings(&report, &[&format!("P8 migration-changed {}", support::ferry::SQL)]);
}

#[test]
fn a_file_in_wal_mode_is_read() {
    let mut file = file();
    file[18..20].fill(2);
    assert_findings(&on_file(&bare_app().file(NEXT, "update app__trips set seats = 0;"), &file), &[]);
}

#[test]
fn a_file_that_cannot_be_used_is_refused_for_its_cause() {
    let reason = |report: Report| {
        assert_findings(&report, &["P8 database-unreadable -"]);
        report.violations[0].reason.trim_start_matches("the database cannot be used: ").to_owned()
    };
    let (whole, mut other) = (file(), Connection::open_in_memory().unwrap());
    let mut overwritten = whole.clone();
    overwritten[whole.len() - 4096..].fill(0xFF);
    other.execute_batch("create table notes (x)").unwrap();
    for (file, cause) in [
        (&b""[..], "it is not a SQLite database"),
        (b"create table app__a (x);", "it is not a SQLite database"),
        (&whole[..50], "it is damaged"),
        (&whole[..whole.len() - 4096], "it is damaged"),
        (&whole[..whole.len() - 100], "it is damaged"),
        (&overwritten, "it is damaged"),
        (&other.serialize("main").unwrap(), "it has no renox__migrations"),
    ] {
        let reason = reason(on_file(&bare_app(), file));
        assert!(reason.starts_with(cause), "{} bytes: {reason}", file.len());
    }
    let is_read = Cell::new(false);
    let huge = DatabaseFile { bytes: MAX_DATABASE_BYTES + 1, copy_to: &|_| is_read.set(true) };
    let report = preflight_over(&bare_app(), Deployed { database: Some(huge), ..Deployed::default() });
    assert!(report.violations[0].help.as_ref().unwrap().contains("--active"));
    assert_eq!((reason(report).as_str(), is_read.get()), ("it is larger than 256 MiB", false));
}
