//! What SQLite and the authorizer refuse, and what they do not.

use crate::*;

#[test]
fn ordinary_migrations_pass() {
    each_passes(&[
        "",
        "-- nothing; at all\n/* nor here",
        "\u{FEFF}create table app__a (x);\r\n;;create table [app__b] (`y` text default \"a;b\")",
        "create table app__a (id integer primary key autoincrement, x text unique check (x like '_%')) strict;
         insert into app__a (x) values ('a') returning id; delete from sqlite_sequence; reindex app__a; drop table app__a;",
        "create unique index app__by_port on app__trips (id, lower(port)) where seats > 0; drop index app__by_port;",
        "create view app__open as select id from app__trips where not full; select count(*) from app__open;",
        "create trigger app__fill after update of seats on app__trips when new.seats = 0 begin
           update app__trips set full = case when seats then 0 else 1 end where id = new.id;
           select raise(abort, 'no; seats') where new.seats < 0;
         end;
         insert into app__trips (id) values ('a') on conflict (id) do nothing; update app__trips set seats = 0;",
        "insert into app__trips (id, port) values ('a', \"Oslo\"); alter table app__trips rename to app__sailings;
         alter table app__sailings rename port to harbour; alter table app__sailings drop skipper;
         alter table app__sailings add fare integer not null default 0 check (fare >= 0);",
        "with recursive n(i) as (select 1 union all select i + 1 from n where i < 10000)
         insert into app__trips (id, port) select printf('%05d', i), hex(randomblob(8)) from n;
         create index app__by_port on app__trips (port);",
        "drop table if exists app__never; drop table if exists crew__never; select name from sqlite_master;",
        "create table if not exists app__trips (id); select json_extract('{}', '$.a'), soundex('a'), unixepoch();",
        "create table app__a (x references app__b deferrable initially deferred); create table app__b (y primary key);
         insert into app__a values (1); insert into app__b values (1);",
    ]);
}

#[test]
fn sqlite_gives_its_reason() {
    each_gives(
        "sql-fails",
        &[
            ("craete table app__a (x);", r#"near "craete": syntax error | Some("did you mean \"create"#),
            ("create table app__a (x)\ncreate table app__b (y);", "(line 2) | Some(\"is a semicolon missing"),
            ("create table app__a (x,);", "comma"),
            ("<<<<<<< HEAD\ncreate table app__a (x);", "merge conflict"),
            ("create trigger app__t after insert on app__trips begin select 1;", "lacks its END"),
            ("insert into app__trips (id) values ('it's');", "syntax error"),
            ("c\0r\0e\0", "UTF-16"),
            ("select 1;\0select 2;", "NUL"),
            ("alter table app__trips add seats;", "duplicate column name: seats"),
            ("alter table app__trips add code unique;", "unique index"),
            ("alter table trips add code;", "write the prefix too: app__trips"),
            ("create index app__i on app__trips (prot);", r#"did you mean \"port"#),
            ("insert into app__trips (seets) values (1);", r#"did you mean \"seats"#),
            ("create table app__a (x boolean) strict;", "STRICT table has only"),
            ("insert into app__trips (id) values ('a'), ('a');", "UNIQUE constraint failed: app__trips.id"),
            (
                "create table app__a (x primary key); create table app__b (x references app__a); insert into app__b values (1);",
                "FOREIGN KEY constraint failed",
            ),
            (
                "create table app__a (x references app__trips deferrable initially deferred); insert into app__a values (1);",
                "when the file is committed",
            ),
            (
                "insert into app__trips (id) values ('a'); alter table app__trips add x not null;",
                "give the column a default",
            ),
            ("update app__trips set seats = floor(seats / 2);", "without the math functions"),
            ("create table app__a (x check (x < date('now'))); insert into app__a values (1);", "non-deterministic"),
            (
                "create view app__v as select port from app__trips; alter table app__trips drop port;",
                "drop the view before",
            ),
            ("vacuum;", "transaction of its own"),
            (&format!("select {}1;", "1 + ".repeat(1001)), "Expression tree is too large"),
        ],
    );
}

#[test]
fn names_keep_to_the_prefix() {
    each_gives(
        "sql-outside-prefix",
        &[
            ("create table notes (x);", "name it app__notes"),
            ("create table app_notes (x);", "name it app__notes"),
            ("create table APP__notes (x);", "lower case"),
            ("create table app__ (x);", "add a name"),
            ("create table `__new_app__trips` (x);", "call it app__new_trips"),
            ("create table \"new_app__trips\" (x);", "call it app__new_trips"),
            ("create index idx_app__trips on app__trips (port);", "put the prefix first"),
            ("create view v as select 1;", "create the view"),
            ("create trigger t after insert on app__trips begin select 1; end;", "create the trigger"),
            ("alter table app__trips rename to trips;", "rename a table to"),
            ("alter table main.app__trips rename to 'APP__old'", "rename a table to"),
            ("create table if not exists crew__sailors (x);", "only its owner's"),
            ("create index app__i on crew__sailors (ashore);", "index"),
            ("create trigger app__t after insert on crew__sailors begin select 1; end;", "put a trigger on"),
            ("drop table crew__sailors;", "crew__sailors"),
            ("alter table crew__sailors add x;", "alter the table"),
            ("delete from renox__migrations;", "write to"),
            ("select id from renox__authz_audit_v1;", "read"),
            ("select count(*) from crew__sailors;", "read"),
            ("with c as (select id from crew__sailors) select id from c;", "read"),
            ("create view app__v as select id from crew__sailors; select * from app__v;", "a view leads there"),
            ("create table app__a (x references crew__sailors); insert into app__a values (null);", "a foreign key"),
            ("reindex;", "rebuild the index"),
        ],
    );
}

#[test]
fn some_statements_are_not_for_migrations() {
    each_gives(
        "sql-refused",
        &[
            ("begin; create table app__a (x); commit;", "transaction of its own"),
            ("end;", "transaction"),
            ("savepoint a;", "savepoint"),
            (
                "PRAGMA foreign_keys=OFF;--> statement-breakpoint\nCREATE TABLE `__new_app__trips` (x);",
                "Drizzle and Prisma",
            ),
            ("pragma quick_check;", "PRAGMA quick_check"),
            ("attach ':memory:' as other;", "ATTACH"),
            ("analyze;", "ANALYZE"),
            ("create temp table app__a (x);", "TEMP"),
            ("create table temp.app__a (x);", "TEMP"),
            ("create temp trigger app__t after insert on app__trips begin select 1; end;", "TEMP"),
            ("create virtual table app__search using fts5(port);", "FTS"),
            ("select value from json_each('[1]');", "json_each"),
            ("select count(*) from pragma_table_info('app__trips');", "pragma_table_info"),
            ("select load_extension('a');", "load_extension"),
        ],
    );
}

#[test]
fn a_finding_is_on_the_statements_line() {
    let report = next("\u{FEFF}-- é\r\nselect 1;\r\n\r\ncreate table app__a (\r\n x,\r\n);");
    assert_eq!(places(&report), ["sql-fails app/002_next.sql:4"]);
    assert!(findings(&report)[0].1.reason.ends_with("syntax error (line 6)"));
}

#[test]
fn v26_does_not_say_it_again() {
    for sql in [&b"<<<<<<< a\nselect 1;\n=======\nselect 2;\n>>>>>>> b"[..], b"-- caf\xE9"] {
        let report = preflight(&app().file(NEXT, sql));
        let findings = report.violations.iter().chain(&report.warnings);
        assert_eq!(findings.filter(|it| it.path.as_deref() == Some(NEXT)).count(), 1);
    }
}

#[test]
fn a_file_must_be_utf8() {
    assert_eq!(places(&preflight(&app().file(NEXT, b"-- caf\xE9"))), ["sql-not-utf8 app/002_next.sql:0"]);
}

#[test]
fn the_clock_and_chance_are_fixed() {
    let fail_with = |value: &str| {
        let sql = format!(
            "create trigger app__t before insert on app__trips begin select raise(abort, {value}); end;
            insert into app__trips default values;"
        );
        findings(&next(&sql))[0].1.reason.clone()
    };
    assert!(fail_with("current_timestamp").ends_with(": 2026-01-15 12:00:00"));
    let chance = "random() || hex(randomblob(8))";
    assert_eq!(fail_with(chance), fail_with(chance));
}

#[test]
fn metered_functions_answer_as_sqlites_own() {
    each_passes(&[r#"create table app__a (ok not null check (ok)); insert into app__a values
        (instr('abc', 'c') = 3), (replace('aba', 'a', 'cc') = 'ccbcc'), ('A_c' like 'a\_%' escape '\'), ('ab' glob 'a?'),
        (trim('xax', 'x') = 'a'), (replace(null, 'a', 'b') is null), (unhex('01-02', '-') = x'0102'),
        (json_set('{}', '$.a', json('[1]'), '$.b', '[1]') = '{"a":[1],"b":"[1]"}'),
        (json_array(json_extract('{"a":[1]}', '$.a'), json_patch('{}', '{"b":2}')) = '[[1],{"b":2}]');"#]);
}
