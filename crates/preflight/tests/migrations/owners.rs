//! Modules, their order, and what one failure leaves of the rest.

use serde_json::json;

use crate::support::ferry::SQL;
use crate::*;

const VIEWS: &str = "migrations/crew/002_views.sql";

/// The module `weather` depends on `crew`, which has a private view and public ones.
fn with_weather(sql: &str) -> Artifact {
    let views = "create view crew__aboard as select id from crew__sailors where not ashore;
        create view crew__public_sailors_v1 as select id from crew__sailors where not ashore;
        create view crew__public_nested_v1 as select id from crew__public_sailors_v1;
        create view crew__public_aboard_v1 as select id from crew__aboard;
        create view crew__public_with_v1 as with c as (select id from crew__sailors) select id from c;";
    let tables = app().set("modules 1 permissions tables", "weather__*").set("modules 1 approved tables", "weather__*");
    tables.file(VIEWS, views).file("migrations/weather/001_a.sql", sql)
}

#[test]
fn a_module_reads_only_its_dependencies_public_views() {
    let read = "create table weather__a as select id from crew__public_sailors_v1;
        select count(*) from CREW__public_sailors_v1; create view weather__v as select * from crew__public_sailors_v1;";
    assert_eq!(places(&preflight(&with_weather(read))), [""; 0]);
    let refused = ["sql-outside-prefix weather/001_a.sql:1"];
    assert_eq!(places(&preflight(&with_weather(read).set("modules 1 dependencies", json!([])))), refused);
    for sql in ["select count(*) from crew__aboard", "select s.id from crew__sailors s, crew__public_sailors_v1"] {
        assert_eq!(places(&preflight(&with_weather(sql))), refused, "{sql}");
    }
}

#[test]
fn only_the_innermost_view_of_a_read_counts() {
    for sql in [
        "select id from crew__public_nested_v1",
        "select count(*) from crew__public_nested_v1",
        "with c as (select id from crew__public_sailors_v1) select id from c",
        "select count(*) from (select id from crew__public_sailors_v1)",
    ] {
        assert_eq!(places(&preflight(&with_weather(sql))), [""; 0], "{sql}");
    }
    for sql in [
        "select id from crew__public_aboard_v1",
        "select id from crew__public_with_v1",
        "with c as (select id from crew__sailors) select id from c join crew__public_sailors_v1 using (id)",
        "select id, (select count(*) from renox__files) from crew__public_sailors_v1",
    ] {
        assert_eq!(places(&preflight(&with_weather(sql))), ["sql-outside-prefix weather/001_a.sql:1"], "{sql}");
    }
}

#[test]
fn the_app_may_run_before_a_view_exists() {
    let twice = "select id from crew__public_sailors_v1;\n".repeat(2);
    let early = ["warning module-view-too-early app/002_next.sql:1"];
    assert_eq!(places(&preflight(&with_weather("").file(NEXT, twice))), early);
    let later = "create view app__v as select id from crew__public_sailors_v1;";
    assert_eq!(places(&preflight(&with_weather("").file(NEXT, later))), [""; 0]);
}

#[test]
fn the_audit_module_reads_the_platforms_view() {
    let manifest = serde_json::to_string(&with_weather("").manifest).unwrap().replace("weather", "audit");
    let mut audit = app().file("migrations/audit/001_a.sql", "select principal, at from renox__authz_audit_v1;");
    audit.manifest = serde_json::from_str(&manifest).unwrap();
    let report = preflight(&audit);
    assert_eq!((places(&report), skipped(&report)), (vec![], vec![]));
}

#[test]
fn a_failure_skips_what_needs_it_and_no_more() {
    let report = preflight(&app().file(NEXT, "create table a (x);").file(LAST, "drop table a;"));
    assert_eq!(places(&report), ["sql-outside-prefix app/002_next.sql:1"]);
    assert_eq!(skipped(&report), [format!("{LAST} could not be run: {NEXT} did not run to its end")]);

    let broken = with_weather("select id from crew__public_sailors_v1;").file(VIEWS, "oops;").file(NEXT, "begin;");
    let report = preflight(&broken);
    assert_eq!(places(&report), ["sql-refused app/002_next.sql:1", "sql-fails crew/002_views.sql:1"]);
    assert!(matches!(skipped(&report)[..], [one] if one.starts_with("migrations/weather/001_a.sql could not be run")));
}

#[test]
fn what_the_contract_refuses_is_not_run() {
    let needs_first = app().file(NEXT, "drop table app__tickets;");
    let misnamed = needs_first.clone().without(SQL).file("migrations/app/1_trips.sql", app().text(SQL));
    for artifact in [needs_first.clone().tamper(SQL, "oops;"), needs_first.lose(SQL), misnamed] {
        let report = preflight(&artifact);
        assert_eq!(places(&report), [""; 0]);
        assert_eq!(skipped(&report), ["the migrations of app are not run: the contract refuses them"]);
    }
}
