//! Files that are not checked, and those that follow them. The meter is in wasm alone, so its tests are in JavaScript.

use crate::*;

const FOREVER: &str = "with recursive n(i) as (select 1 union all select i + 1 from n)";

fn series(count: usize, item: impl Fn(usize) -> String) -> String {
    (0..count).map(item).collect()
}

fn after_an_endless_file(last: &str) -> Vec<String> {
    let endless = format!("create table app__n (i);\ninsert into app__n {FOREVER} select max(i) from n;");
    places(&preflight(&app().file(NEXT, endless).file(LAST, last)))
}

#[test]
fn an_endless_query_is_not_checked_and_hides_no_later_fault() {
    let endless = "not-checked app/002_next.sql:2";
    assert_eq!(after_an_endless_file("alter table app__trips add x;"), [endless]);
    assert_eq!(after_an_endless_file("alter table app__nope add x;"), [endless, "sql-fails app/003_last.sql:1"]);
}

#[test]
fn what_needs_a_file_that_is_not_checked_is_not_checked_either_and_is_no_fault() {
    assert_eq!(
        after_an_endless_file("alter table app__n add x;\ncreate table oops (a);"),
        ["not-checked app/002_next.sql:2", "not-checked app/003_last.sql:1", "sql-outside-prefix app/003_last.sql:2"]
    );
}

#[test]
fn nesting_that_sqlite_gives_up_on_is_not_checked() {
    each_gives("not-checked", &[(&format!("select {}1{};", "(".repeat(100_000), ")".repeat(100_000)), "nested")]);
}

#[test]
fn a_value_past_sqlites_own_limit_fails() {
    each_gives("sql-fails", &[("select randomblob(1e12);", "too big"), ("select zeroblob(1e12);", "too big")]);
}

#[test]
fn large_ordinary_migrations_pass() {
    each_passes(&[
        &series(5000, |n| format!("insert into app__trips (id, port) values ('{n}', 'a port');\n")),
        &format!("insert into app__trips (id) values {}('');", series(20_000, |n| format!("('{n}'), "))),
        &format!("insert into app__trips (id, port) values ('a', '{}'); update app__trips set port = replace(port, 'a', 'bb');
            alter table app__trips add x; create index app__i on app__trips (port);", "a".repeat(500_000)),
        "create table app__a (x not null); insert into app__a values (printf('%.*c', 5000, 'a')), (zeroblob(1000000));",
        &series(100, |n| format!("create table app__t{n} (id integer primary key); alter table app__t{n} add x text;")),
    ]);
}
