//! Costly SQL ends within the limits, and large ordinary SQL stays inside them.

use crate::*;

const FOREVER: &str = "with recursive n(i) as (select 1 union all select i + 1 from n)";

fn series(count: usize, item: impl Fn(usize) -> String) -> String {
    (0..count).map(item).collect()
}

#[test]
fn an_endless_query_is_not_checked() {
    let report = preflight(&app().file(NEXT, format!("\n{FOREVER} select max(i) from n;")).file(LAST, "oops;"));
    assert_eq!(places(&report), ["warning not-checked app/002_next.sql:0"]);
    let [first, second] = skipped(&report)[..] else { panic!("{:?}", report.skipped) };
    assert!(first.starts_with(&format!("{NEXT} is not checked: the statement on line 2")) && second.starts_with(LAST));
}

#[test]
fn slow_steps_are_counted() {
    let long = |bytes: usize| format!("printf('%.*c', {bytes} + i - i, 'a')");
    each_gives(
        "warning not-checked",
        &[
            (&format!("{FOREVER} select length({}) from n;", long(1_000_000)), "work"),
            (&format!("{FOREVER} select instr({}, {} || 'b') from n;", long(2_000_000), long(1_000_000)), "work"),
            (&format!("{FOREVER} select {} like '%' || {} || 'b' from n;", long(2_000_000), long(40_000)), "work"),
            (&format!("select case 0 {} end;", series(50_000, |n| format!("when {n} then 1 "))), "work"),
        ],
    );
}

#[test]
fn what_views_and_ctes_unfold_to_is_counted() {
    let doubled = |n: usize| format!("select * from app__v{n} union all select * from app__v{n}");
    let views = series(30, |n| format!("create view app__v{} as {};", 30 - n, doubled(29 - n)))
        + "create view app__v0 as select 1 as x;";
    let ctes = series(30, |n| format!(", app__v{} as ({})", n + 1, doubled(n)));
    let trigger = "create trigger app__t after delete on app__tickets begin select * from app__v30; end;";
    each_gives(
        "warning not-checked",
        &[
            (&views, "too costly to try"),
            (&format!("{views} select * from app__v30;"), "work"),
            (&format!("{views} alter table app__trips rename port to harbour;"), "work"),
            (&format!("{views} {trigger} delete from app__tickets;"), "work"),
            (&format!("with app__v0 as (select 1) {ctes} select * from app__v30;"), "work"),
        ],
    );
}

#[test]
fn alters_are_charged_for_the_whole_schema() {
    let wide = series(20, |n| format!("create table app__t{n} (a default '{}');", "a".repeat(50_000)));
    let renames = "alter table app__t0 rename a to b; alter table app__t0 rename b to a;".repeat(1000);
    each_gives("warning not-checked", &[(&(wide + &renames), "work")]);
}

#[test]
fn sizes_and_depths_have_limits() {
    each_gives(
        "warning not-checked",
        &[
            ("insert into app__trips (id) values (zeroblob(900000000));", "8 MiB"),
            ("select randomblob(1e12);", "8 MiB"),
            ("create table app__a (x not null); insert into app__a values (printf('%.*c', 2000000000, 'a'));", "8 MiB"),
            (&format!("select {}1{};", "(".repeat(100_000), ")".repeat(100_000)), "nested"),
            (&format!("select max({}1);", "1, ".repeat(127)), "127 arguments"),
        ],
    );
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
