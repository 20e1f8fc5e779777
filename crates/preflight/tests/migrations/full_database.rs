//! What passes on an empty database and hurts a full one.

use crate::support::ferry::COLUMNS;
use crate::*;

#[test]
fn a_new_column_must_suit_the_rows() {
    each_gives(
        "warning fails-with-rows",
        &[
            ("alter table app__trips add fare integer not null;", "NOT NULL"),
            ("alter table app__trips add fare not null default null;", "NOT NULL"),
            ("alter table app__trips add made default current_timestamp;", "non-constant default"),
            ("alter table app__tickets add back references app__trips default 'a';", "REFERENCES"),
            ("alter table app__trips add half as (seats / 2) stored;", "STORED"),
            ("create table if not exists app__trips (id); alter table app__trips add x not null;", "NOT NULL"),
            ("create table app__a as select * from app__trips; alter table app__a add x not null;", "NOT NULL"),
            (
                "create table app__a (id integer primary key not null, port, fare not null);
             insert into app__a (\"port\") select port from app__trips;",
                "NOT NULL constraint failed: app__a.fare",
            ),
        ],
    );
    each_passes(&[
        "create table app__a (x); alter table app__a rename to app__b; alter table app__b add y not null;",
        "delete from app__tickets; alter table app__tickets add y not null;",
        "alter table app__trips add half not null as (coalesce(seats, 0) / 2);",
        "create table app__a (port, fare not null default 0); insert into app__a (port) select port from app__trips;",
    ]);
}

#[test]
fn a_dropped_parent_harms_its_children() {
    let copy = format!("create table app__new {COLUMNS}; insert into app__new select * from app__trips;");
    let swap = "drop table app__trips; alter table app__new rename to app__trips;";
    each_gives(
        "warning parent-dropped",
        &[
            (&format!("{copy}{swap}"), "deletes every row of app__tickets"),
            (
                "create table app__a (x primary key); create table app__b (x references app__a on delete set null);
             insert into app__a values (1); insert into app__b values (1); drop table app__a;",
                "clears every reference to it in app__b",
            ),
            ("replace into app__trips (id) values ('a'), ('b'); drop table app__trips;", "every row of app__tickets"),
            ("drop table app__trips;", "deletes every row of app__tickets"),
            (
                "create table app__a (x references app__tickets); insert into app__a select id from app__tickets;
             drop table app__tickets;",
                "fails once a row of app__a",
            ),
        ],
    );
    each_passes(&[
        &format!(
            "{copy} create table app__new_tickets (id integer primary key, trip references app__new on delete cascade);
            insert into app__new_tickets select * from app__tickets; drop table app__tickets; {swap}
            alter table app__new_tickets rename to app__tickets;"
        ),
        &format!(
            "{copy} create table app__kept as select * from app__tickets; {swap}
            insert or ignore into app__tickets select * from app__kept; drop table app__kept;"
        ),
        "create table app__new (id integer primary key, trip references app__trips);
         insert into app__new select * from app__tickets; drop table app__tickets;
         alter table app__new rename to app__tickets;",
        "drop table app__trips; drop table app__tickets;",
    ]);
}

#[test]
fn a_quoted_name_may_be_taken_for_a_string() {
    each_gives(
        "warning quoted-name-is-string",
        &[
            ("create table app__a (x); insert into app__a (\"x\") select \"fare\" from app__trips;", "fare"),
            ("create index app__i on app__trips (\"prot\");", "prot"),
            ("update app__trips set port = \"harbour\";", "harbour"),
            ("create table app__a (x check (\"y\" > 0));", "\"y\""),
            ("create view app__v as select \"fare\" from app__trips; select * from app__v;", "fare"),
        ],
    );
}

#[test]
fn a_definition_must_be_usable_in_the_end() {
    let trigger =
        |event: &str, body: &str| format!("create trigger app__t after {event} on app__trips begin {body}; end;");
    each_gives(
        "warning unusable-definition",
        &[
            ("create table app__a (x references app__trisp (id));", r#"did you mean \"app__trips"#),
            ("create table app__a (x references app__trips (port));", "foreign key mismatch"),
            ("create table app__a (x references crew__sailors);", "crew__sailors, which is not app's"),
            ("create table app__a (x default (now()));", "now()"),
            (
                "create view app__w as select * from app__v; create view app__v as select * from app__lost;",
                "view app__v",
            ),
            ("create view app__v as select fare from app__trips;", "no such column: fare"),
            ("create view app__v as select id from crew__sailors;", "crew__sailors"),
            (&trigger("insert", "delete from crew__sailors"), "crew__sailors"),
            (&trigger("update of port", "select new.fare"), "new.fare"),
            (&trigger("delete", "insert into app__log values (1)"), "app__log"),
        ],
    );
    each_passes(&["create view app__v as select value from app__trips, json_each(port);"]);

    let view = app().file(NEXT, "create view app__v as select * from app__later, app__tickets;");
    assert_eq!(places(&preflight(&view.clone().file(LAST, "create table app__later (x);"))), [""; 0]);
    let dropped = view.file(LAST, "create table app__later (x);\ndrop table app__tickets;");
    assert_eq!(places(&preflight(&dropped)), ["warning unusable-definition app/003_last.sql:2"]);
}

#[test]
fn a_comment_does_not_end_at_a_carriage_return() {
    let report = next("create table app__a (x);\r-- and another\rcreate table app__b (x);\r");
    assert_eq!(places(&report), ["warning cr-line-endings app/002_next.sql:1"]);
    each_passes(&["create table app__a (x default '--');\rcreate table app__b (x);\r-- done\r-- really\r"]);
}

#[test]
fn a_character_may_only_look_like_a_space_or_a_quote() {
    each_gives(
        "warning lookalike-character",
        &[
            ("create table app__a (id\u{A0}integer); create table app__b (\u{A0}id);", "no-break space U+00A0"),
            ("create table app__a (state default ‘new’);", "curly quote U+2018"),
            ("create table app__a (id\u{200B} text);", "U+200B"),
        ],
    );
    each_gives(
        "sql-fails",
        &[
            ("insert into app__trips (id) values (‘a b’);", "curly quote"),
            ("update app__trips set port = “a”;", "curly quote"),
            ("create\u{A0}table app__a (x);", "no-break space"),
        ],
    );
    each_passes(&["-- it’s\u{A0}fine\ncreate table app__a (größe default '‘a’\u{A0}', \"b\u{A0}c\");"]);
}

#[test]
fn a_down_section_runs_too() {
    for marker in ["-- +goose Down", "-- migrate:down", "-- +migrate Down notransaction", "-- Down", "/* DOWN */"] {
        let report =
            next(&format!("create table app__a (x);\r\n{marker}\r\ndrop table app__a;\ndrop table app__trips;"));
        assert_eq!(places(&report), ["warning down-section app/002_next.sql:2"], "{marker}");
    }
    each_passes(&[
        "create table app__a (x);\n-- +goose Down\n-- drop table app__a;",
        "-- Down the hatch\ndrop table app__tickets;",
        "-- rollback:\n--   drop table app__a;\ncreate table app__a (x default '\n-- +goose Down\n');",
    ]);
}

#[test]
fn the_workers_own_defects_are_warnings() {
    let cut = "create trigger app__t after insert on app__trips begin
        update app__trips set full = case when seats then 0 else 1 END /* ! */;\nend;";
    assert_eq!(places(&next(cut)), ["warning trigger-cut app/002_next.sql:2"]);
    let trigger = |value| format!("create trigger app__t after insert on app__trips begin select {value}; end;");
    for value in ["(case when 1 then 0 end)", "case when 1 then 'a' end || 'b'"] {
        each_gives("warning trigger-cut", &[(&trigger(value), "END")]);
    }
    each_passes(&[&trigger("case when 1 then 0 end where true"), &trigger("'end'")]);
    each_gives("warning cte-without-columns", &[("with c as (values (1), (2)) select count(*) from c;", "\"c\"")]);
}
