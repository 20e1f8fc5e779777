//! What is said of rebuilds, updates and deletes. Preflight's tests hold the verdicts to SQLite.

use super::NOTHING;
use super::data::after;

const COLUMNS: &str = "id text primary key, title text, isbn text";
const BOOKS: &str = "create table app__books (id text primary key, title text, isbn text);";
const COPY: &str = "insert into app__new select * from app__books";

fn rebuild(columns: &str, copy: &str) -> String {
    format!(
        "create table app__new ({columns}); {copy}; drop table app__books; alter table app__new rename to app__books;"
    )
}

fn loss(what: &str, why: &str) -> [String; 1] {
    [format!("flagged data-loss: the {what} may lose data: {why}")]
}

#[test]
fn swapped_columns_are_one_change() {
    assert_eq!(
        after(BOOKS, &rebuild("id text primary key, isbn text, title text", COPY)),
        [
            "flagged columns-swapped: the table app__books has values under another column's name: those of title in isbn, \
          those of isbn in title"
        ]
    );
}

#[test]
fn a_partial_copy_says_why() {
    let first = format!(
        "{BOOKS} create table app__loans (id); create view app__named as select * from app__books where title > '';"
    );
    let conflict = "a row that breaks a constraint is skipped or replaced without an error";
    for (constraint, copy, why) in [
        ("", "insert into app__new select * from app__named", "only some rows are copied"),
        ("", &format!("{COPY} limit 9"), "a LIMIT cuts the copy short"),
        ("", &format!("{COPY} group by isbn"), "rows that agree are copied as one"),
        (
            "",
            &format!("{COPY} natural join app__loans"),
            "a row that finds no match in a join or a subquery is not copied",
        ),
        (" unique on conflict replace", COPY, conflict),
        (" not null on conflict ignore", COPY, conflict),
    ] {
        let sql = rebuild(&format!("{COLUMNS}{constraint}"), copy);
        assert_eq!(after(&first, &sql), loss("table app__books", why), "{sql}");
    }
}

#[test]
fn a_key_that_ignores_case_is_stricter() {
    let (first, copy) = (format!("create table app__books ({COLUMNS} unique);"), COPY.replace("insert", "replace"));
    assert_eq!(after(&first, &rebuild(&format!("{COLUMNS} unique"), &copy)), NOTHING);
    assert_eq!(after(&first, &rebuild(&format!("{COLUMNS} unique collate nocase"), &copy)).len(), 1);
}

#[test]
fn a_foreign_key_names_the_table_that_sets_it_off() {
    let child =
        |action: &str| format!("{BOOKS} create table app__copies (book references app__books on delete {action});");
    let why = |action: &str| format!("dropping app__books or deleting from it sets off ON DELETE {action}");
    let sql = rebuild(COLUMNS, COPY);
    assert_eq!(after(&child("cascade"), &sql), loss("table app__copies", &why("CASCADE")));
    assert_eq!(after(&child("set null"), &sql), loss("column app__copies.book", &why("SET NULL or SET DEFAULT")));
    let own_child = format!("{COLUMNS} references app__books (id) on delete cascade");
    assert_eq!(after(BOOKS, &rebuild(&own_child, COPY)), loss("table app__books", &why("CASCADE")));
}

#[test]
fn a_foreign_key_that_is_still_null_cascades_nothing() {
    let first = format!("{BOOKS} create table app__copies (id);");
    let column = "alter table app__copies add book references app__books on delete cascade;";
    assert_eq!(after(&first, &format!("{column} {}", rebuild(COLUMNS, COPY))), NOTHING);
}

#[test]
fn keys_and_triggers_are_flagged_if_forgotten_and_listed_if_dropped() {
    let trigger = |name: &str| format!("create trigger {name} before delete on app__books begin select 1; end;");
    let first = format!("{BOOKS} create unique index app__isbn on app__books (isbn); {}", trigger("app__keep"));
    let gone = [
        "unique-key-removed: the table app__books loses its unique index app__isbn on isbn",
        "trigger-removed: the table app__books loses its trigger app__keep",
    ];
    let forgotten = gone.map(|it| format!("flagged {it}, which the rebuild does not make again"));
    assert_eq!(after(&first, &rebuild(COLUMNS, COPY)), forgotten);
    assert_eq!(after(&first, "drop index app__isbn; drop trigger app__keep"), gone.map(|it| format!("listed {it}")));
    assert_eq!(after(&first, &(rebuild(&format!("{COLUMNS} unique"), COPY) + &trigger("app__guard"))), NOTHING);
}

#[test]
fn values_that_move_or_are_computed_anew_are_listed() {
    let to_codes = "create table app__codes (id integer primary key, code text not null unique);
        insert or ignore into app__codes (code) select isbn from app__books;
        alter table app__books add code_id; update app__books set code_id = (select id from app__codes where code = isbn);
        alter table app__books drop isbn";
    assert_eq!(after(BOOKS, to_codes), ["listed column-moved: the values of app__books.isbn move to app__codes.code"]);
    for sql in [
        "update app__books set title = upper(title) where id > 'a'",
        "update app__books set title = 'Emma' where title in ('emma', 'EMMA')",
        &rebuild(
            COLUMNS,
            "insert into app__new select id, iif(isbn in (select id from app__books), title, ''), isbn from app__books",
        ),
    ] {
        let expected =
            "listed column-rewritten: the column app__books.title gets new values, computed from those it has";
        assert_eq!(after(BOOKS, sql), [expected], "{sql}");
    }
}

#[test]
fn an_update_or_a_delete_of_some_rows_is_flagged() {
    assert_eq!(
        after(BOOKS, "delete from app__books where id = 1"),
        loss("table app__books", "a DELETE removes some rows")
    );
    assert_eq!(
        after(BOOKS, "update app__books set isbn = ''"),
        loss("column app__books.isbn", "an UPDATE overwrites it")
    );
    assert_eq!(after(BOOKS, "update app__books set isbn = '-' where isbn is null or isbn = ''"), NOTHING);
}

#[test]
fn rows_that_are_kept_aside_and_not_put_back_are_flagged() {
    assert_eq!(
        after(BOOKS, "create table app__kept as select * from app__books; delete from app__books"),
        ["flagged data-loss: the table app__books is left without its rows, which are in app__kept"]
    );
}

#[test]
fn rebuilding_a_table_again_and_again_stays_within_the_budget() {
    let columns: String = (0..20).map(|number| format!(", c{number} not null")).collect();
    let columns = format!("id primary key{columns}");
    assert_eq!(after(&format!("create table app__books ({columns});"), &rebuild(&columns, COPY).repeat(400)), NOTHING);
}

#[test]
fn depth_costs_no_stack() {
    let run = || {
        let nested =
            |open: &str, inner: &str, close: &str| format!("{}{inner}{}", open.repeat(5000), close.repeat(5000));
        let copy = |query: String| after(BOOKS, &rebuild(COLUMNS, &format!("insert into app__new {query}")));
        assert_eq!(
            copy(format!(
                "select id, title, {} from app__books where {}",
                nested("(", "isbn", ")"),
                nested("1 and ", "1", "")
            )),
            NOTHING
        );
        let too_deep =
            ["flagged migration-not-read: migrations/app/002_b.sql is not checked for data loss: queries and \
            views nest more than 32 deep"];
        assert_eq!(copy(nested("select * from (", "select * from app__books", ")")), too_deep);
        assert_eq!(copy(format!("select id, title, {} from app__books", nested("(select ", "isbn", ")"))), too_deep);
        let circle = "create view app__a as select * from app__a, app__a; insert into app__books select * from app__a";
        assert_eq!(after(BOOKS, circle), too_deep);
    };
    std::thread::Builder::new().stack_size(1024 * 1024).spawn(run).unwrap().join().unwrap();
}
