use crate::expect::*;

const MISSING: &str = "V26 table-missing realtime.feeds.app__trips";

/// An app with a feed on `app__trips`, these migrations and no policies.
fn migrated(migrations: &[&str]) -> Artifact {
    let fed = minimal(1).set("realtime feeds app__trips", "trips:{port}");
    (1..).zip(migrations).fold(fed, |artifact, (n, sql)| artifact.file(&format!("migrations/app/00{n}_a.sql"), sql))
}

#[test]
fn a_table_is_found_as_sqlite_would_create_it() {
    for sql in [
        "CREATE TABLE IF NOT EXISTS \"APP__TRIPS\" (Port);",
        "create /* ; */ table [app__trips] (`port`)",
        "\u{FEFF}create table main.'app__trips' (port text) strict;\r\n",
        "create table a (b); create trigger t after insert on a begin select ';'; end; create table app__trips (port);",
    ] {
        migrated(&[sql]).passes();
    }
    migrated(&[
        "create table app__new (a);",
        "alter table app__new rename to app__trips; alter table app__trips rename a to port;",
    ])
    .passes();
}

#[test]
fn a_table_that_never_existed_is_refused() {
    for sql in [
        "-- create table app__trips (port);",
        "select 'create table app__trips (port)';",
        "create table app__trips_old (port);",
        "create temp table app__trips (port);",
        "create view app__trips as select 1 as port;",
    ] {
        migrated(&[sql]).gives(&[MISSING]);
    }
    migrated(&[]).gives(&[MISSING]);
    assert_eq!(migrated(&["create table app__trip (port);"]).help_for(MISSING), "did you mean \"app__trip\"?");
}

#[test]
fn only_the_owners_own_migrations_count() {
    let sql = format!("{}create table app__piers (id);", full().text(CREW_SQL));
    full()
        .file(CREW_SQL, sql)
        .set("realtime feeds app__piers", "piers")
        .gives(&["V26 table-missing realtime.feeds.app__piers"]);
}

#[test]
fn a_missing_table_is_one_violation_however_much_depends_on_it() {
    let report = full().file(SQL, "select 1;").gives(&[MISSING]);
    let untyped = "attributes are not held to their columns' types: a table or a migration is at fault";
    assert_eq!(skipped(&report, Rule::V24), [untyped]);
    full().set("authz ownership app__piers owner", "id").gives(&["V26 table-missing authz.ownership.app__piers"]);
}

#[test]
fn what_the_contract_allows_but_is_probably_wrong_is_warned_of() {
    migrated(&["create table app__trips (port);", "drop table app__trips;"])
        .gives(&["warning V26 table-dropped realtime.feeds.app__trips"]);
    let entity = json!({ "table": "app__piers", "attrs": [] });
    full().set("authz entities Pier", entity).gives(&["warning V26 table-missing authz.entities.Pier.table"]);
    full()
        .set("authz ownership app__trips org", "line")
        .gives(&["warning V26 column-missing authz.ownership.app__trips.org"]);
    full()
        .push("authz entities Trip attrs", "line")
        .gives(&["warning V26 column-missing authz.entities.Trip.attrs[3]"]);
}

#[test]
fn a_rename_is_one_finding_with_the_new_name_and_what_follows() {
    let renaming =
        |sql: &str| full().push("authz entities Trip attrs", "skipper").file("migrations/app/002_a.sql", sql);
    let column =
        renaming("alter table app__trips rename skipper to pilot; alter table app__trips rename pilot to master;")
            .gives_only("warning V26 column-missing authz.ownership.app__trips.owner");
    assert_eq!(
        column.reason,
        "the table app__trips has no column skipper: a migration renames it to \"master\", so db.scoped() fails on the \
        table, and a guard cannot load the entity Trip"
    );
    assert_eq!(column.help.unwrap(), "write master wherever the manifest has the old name");

    let gone = |sql: &str| {
        let owned = migrated(&["create table app__trips (port);", sql]).set("authz ownership app__trips owner", "port");
        owned.gives_only("warning V26 table-dropped realtime.feeds.app__trips").reason
    };
    assert_eq!(
        gone("alter table app__trips rename to app__a; alter table app__a rename to app__sailings;"),
        "the migrations create the table app__trips, but later rename it to app__sailings, so db.scoped() no longer \
        keeps its rows to their owners, and its feed never publishes"
    );
    assert!(gone("alter table app__trips rename to app__a; drop table app__a;").contains("but later drop it, so"));
}

#[test]
fn a_placeholder_names_a_column() {
    let topic = |topic| full().set("realtime feeds app__trips", topic);
    topic("all").passes();
    topic("port-{port}.{id}:A_1").passes();
    assert_eq!(
        topic("{prot}:{prot}").help_for("V26 column-missing realtime.feeds.app__trips"),
        "did you mean \"port\"?"
    );
    migrated(&["create table app__trips (id, port);", "alter table app__trips drop column port;"])
        .gives(&["V26 column-missing realtime.feeds.app__trips"]);
    for bad in ["", "trips:", "a b", "trips:*", "{}", "{Port}", "{port", &"a".repeat(257)] {
        topic(bad).gives(&["V26 bad-topic realtime.feeds.app__trips"]);
    }
}

#[test]
fn a_feed_is_on_a_table_of_its_owner() {
    let on = |table: &str| full().set(&format!("realtime feeds {table}"), "a");
    on("crew__sailors").gives(&["V26 table-of-other-owner realtime.feeds.crew__sailors"]);
    on("trips").gives(&["V26 bad-format realtime.feeds.trips"]);
    on("app__Trips").gives(&["V3 bad-format realtime.feeds.app__Trips"]);
    let of_module = full().set("modules 0 realtime feeds app__trips", "a");
    of_module.gives(&["V26 table-of-other-owner modules[0].realtime.feeds.app__trips"]);
}

#[test]
fn what_the_sql_leaves_unknown_is_skipped() {
    let report = migrated(&["create table app__trips as select * from a;"]).passes();
    assert_eq!(
        skipped(&report, Rule::V26),
        ["the columns of app__trips are not checked: the migrations do not spell them out"]
    );
    let report =
        migrated(&["\ncreate table app__trips (port,);"]).gives(&["warning V26 sql-not-read migrations/app/001_a.sql"]);
    assert_eq!((position(&report.warnings[0]).0, skipped(&report, Rule::V26).len()), (2, 1));
    let report = migrated(&[])
        .file("migrations/app/001_a.sql", b"-- f\xE6rge")
        .gives(&["warning V26 not-utf8 migrations/app/001_a.sql"]);
    assert_eq!(skipped(&report, Rule::V26), ["app__trips could not be looked up: some SQL of app was not read"]);
}

#[test]
fn many_unknown_tables_are_one_skipped_entry() {
    let feeds = (0..200).fold(migrated(&[]), |artifact, n| artifact.set(&format!("realtime feeds app__{n:03}"), "a"));
    let report = feeds.file("migrations/app/001_a.sql", b"\xFF").check();
    let tables = "app__000, app__001, app__002, app__003, app__004, app__005, app__006, app__007 and 193 more";
    assert_eq!(skipped(&report, Rule::V26), [format!("{tables} could not be looked up: some SQL of app was not read")]);
}

#[test]
fn migrations_are_replayed_up_to_a_million_semicolons() {
    let seeds = |semicolons| format!("select '{}'", ";".repeat(semicolons));
    migrated(&["create table app__a (b);", &seeds(999_999)]).gives(&[MISSING]);
    let report = migrated(&["create table app__a (b);", &seeds(1_000_000), "never read"])
        .gives(&["warning V26 sql-not-read migrations/app/002_a.sql"]);
    assert_eq!(report.warnings[0].reason, "with this file the migrations have more than 1,000,000 semicolons");
    assert_eq!(skipped(&report, Rule::V26), ["app__trips could not be looked up: some SQL of app was not read"]);
}

#[test]
fn all_owners_share_one_budget() {
    // Each takes more than half of it.
    let long = |table: &str| format!("create table {table} (a check (a in ({}1)));", "1,".repeat(13_000));
    let one = full().file("migrations/app/002_long.sql", long("app__a"));
    one.clone().passes();
    one.file("migrations/crew/002_long.sql", long("crew__a"))
        .gives(&["warning V26 sql-not-read migrations/app/002_long.sql"]);
}

#[test]
fn a_shallow_check_reads_sql_only_to_find_a_table() {
    let unasked = minimal(1).file("migrations/app/001_a.sql", "oops;");
    assert_eq!(unasked.check().warnings.len(), 1);
    assert_eq!(unasked.check_with(&Options::shallow()).warnings, []);
    assert_eq!(migrated(&["oops;"]).check_with(&Options::shallow()).warnings.len(), 1);
}
