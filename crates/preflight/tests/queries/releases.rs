//! One deployment's code on the other's schema.

use super::support::release;
use super::*;

const RENAME: &str = "alter table app__trips rename seats to berths;";
const SEATS: &str = "select seats from app__trips";

/// The next release adds these migrations, and its own code has no statement.
fn over(active: &Artifact, migrations: &[&str]) -> Report {
    let add = |next: Artifact, (path, sql): (&str, &&str)| next.file(path, sql);
    release(&[NEXT, LAST].into_iter().zip(migrations).fold(app(""), add), Some(active))
}

#[track_caller]
fn only_warning(report: &Report) -> &Finding {
    let [finding] = findings(report, "P8")[..] else { panic!("{report:#?}") };
    assert!(report.ok && finding.id == "breaks-active-code", "{report:#?}");
    finding
}

#[test]
fn a_migration_that_breaks_the_active_code_is_warned_of_at_its_statement() {
    let add = "alter table app__trips add price integer;";
    for (sql, migration, words) in [
        (SEATS, RENAME, "statement \"select seats from app__trips\", for GET /api/ping: SQLite refuses"),
        ("select \"seats\" from app__trips", RENAME, "takes it for a string"),
        ("select seats from app__trips where port = \"Dover\"", RENAME, "no such column: seats"),
        ("select id from app__tickets", "drop table app__tickets;", "no such table"),
        ("select price from app__trips, app__tickets", add, "ambiguous column name: price"),
        ("select t.*, k.price from app__trips t, app__tickets k", add, "RENOX_DB_COLUMN_NAME"),
        ("insert into app__trips values (1, 2, 3, 4)", add, "5 columns but 4 values"),
        (
            "insert into app__trips (id) values (?)",
            "drop table app__trips; create table app__trips (id text primary key, port text not null);",
            "leaves out port",
        ),
    ] {
        let report = over(&query(sql), &[&format!("create table app__other (id);\n{migration}")]);
        let finding = only_warning(&report);
        assert!(finding.reason.contains(words), "{finding:#?}");
        assert_eq!((finding.path.as_deref(), finding.line), (Some(NEXT), Some(2)), "{sql}");
        assert_eq!(finding.routes.as_deref().unwrap(), ["GET /api/ping"]);
        assert!(["rollback", "two releases"].iter().all(|it| finding.help.as_ref().unwrap().contains(it)));
    }
}

#[test]
fn the_migration_after_which_it_stays_broken_is_to_blame() {
    let (harmless, moved) = ("alter table app__trips add note;", "alter table app__trips rename to app__voyages;");
    for (migrations, path) in [([RENAME, harmless], NEXT), ([harmless, RENAME], LAST), ([RENAME, moved], NEXT)] {
        let report = over(&query(SEATS), &migrations);
        let finding = only_warning(&report);
        assert!(finding.path.as_deref() == Some(path) && finding.reason.contains("no such column"), "{finding:#?}");
    }
}

#[test]
fn statements_that_need_the_same_column_are_one_warning() {
    let active = query(SEATS)
        .function_in("functions/other", "GET", "/other")
        .file("code/functions/other.js", handler("ctx.db.execute('insert into app__trips (seats) values (1)')"));
    let report = over(&active, &[RENAME]);
    let finding = only_warning(&report);
    assert!(finding.reason.contains("and 1 more"), "{finding:#?}");
    assert_eq!(finding.routes.as_deref().unwrap(), ["GET /api/ping", "GET /other"]);
}

#[test]
fn nothing_is_said_of_a_statement_that_is_no_worse_off() {
    let caught = app(&format!("try {{ {} }} catch {{}}", call("ctx.db", SEATS)));
    for (active, migrations) in [
        (query("select port from app__trips"), &[RENAME][..]),
        (query("select seats, nope from app__trips"), &[RENAME]),
        (query(SEATS), &[RENAME, "alter table app__trips add seats integer as (berths);"]),
        (query(SEATS), &[RENAME, "alter table app__nope add note;"]),
        (caught, &[RENAME]),
    ] {
        assert_eq!(said(&over(&active, migrations), "P8"), [""; 0], "{migrations:?}");
    }
}

#[test]
fn a_rollback_is_held_to_the_later_migrations_of_the_active_deployment() {
    let back = |sql: &str, later: &str| said(&release(&query(sql), Some(&app("").file(NEXT, later))), "P6");
    let add = "alter table app__trips add price integer;";
    for (sql, later, words) in [
        (SEATS, RENAME, "the active deployment's migrations/app/002_next.sql renames it to berths"),
        ("select price from app__trips, app__tickets", add, "the active deployment's migrations/app/002_next.sql"),
    ] {
        let said = back(sql, later);
        assert!(matches!(&said[..], [one] if one.contains(words) && one.contains("rollback")), "{said:?}");
    }
    assert_eq!(back(SEATS, add), [""; 0]);
    assert!(!back("select nope from app__trips", add)[0].contains("rollback"));
}

#[test]
fn the_help_names_a_migration_that_is_already_applied() {
    let said = said(&release(&query(SEATS).file(NEXT, RENAME), Some(&app("").file(NEXT, RENAME))), "P6");
    assert!(
        matches!(&said[..], [one] if one.ends_with("| migrations/app/002_next.sql renames it to berths")),
        "{said:?}"
    );
}
