use serde_json::json;

use super::{NOTHING, changes, compare};
use crate::app::{App, module};

const BOOKS: &str = "create table app__books (id integer primary key, title text, pages int, long as (pages > 300));";
const NEW: &str =
    "create table `__new_app__books` (id integer primary key, title text not null, pages real, long as (1));";
const SWAP: &str = "drop table `app__books`; alter table `__new_app__books` rename to `app__books`;";

pub fn after(first: &str, sql: &str) -> Vec<String> {
    let active = App::minimal().file("migrations/app/001_a.sql", first);
    let mut changes = changes(&active, &active.clone().file("migrations/app/002_b.sql", sql));
    changes.retain(|change| !change.starts_with("listed migration-added"));
    changes
        .iter()
        .map(|change| change.replace(", but the active deployment uses the old name until it has drained", ""))
        .collect()
}

#[test]
fn what_is_dropped_is_flagged() {
    let copy = |how: &str| format!("{NEW} insert into __new_app__books {how}; {SWAP}");
    let emptied = "the table app__books is emptied, or made again without its rows";
    for (sql, loss) in [
        ("drop table if exists main.APP__BOOKS", "the table app__books is dropped with its rows"),
        ("alter table app__books rename to app__a; drop table app__a", "the table app__books is dropped with its rows"),
        (
            "create table app__n as select count(*) from app__books; drop table app__books",
            "the table app__books is dropped with its rows",
        ),
        (&format!("drop table app__books; {BOOKS} insert into app__books (id) values (1)"), emptied),
        (&format!("{NEW} {SWAP}"), emptied),
        ("delete from app__books", emptied),
        ("alter table app__books drop title", "the column app__books.title is dropped with its values"),
        (
            "alter table app__books drop title; alter table app__books add title",
            "the column app__books.title is made again without its values",
        ),
        (
            &copy("select id, 'title', pages from app__books"),
            "the column app__books.title is made again without its values",
        ),
        (
            &copy("(id, title) select id, title from app__books"),
            "the column app__books.pages is made again without its values",
        ),
        (
            &copy("select id, title, pages from app__books where pages > 0"),
            "the table app__books may lose data: only some rows are copied",
        ),
        (
            "alter table app__books add letter; update app__books set letter = substr(title, 1, 1); alter table app__books drop title",
            "the column app__books.title is dropped with its values",
        ),
    ] {
        assert_eq!(after(BOOKS, sql), [format!("flagged data-loss: {loss}")], "{sql}");
    }
}

#[test]
fn a_rebuild_that_keeps_everything_is_no_loss() {
    for sql in [
        &format!(
            r#"PRAGMA foreign_keys=OFF; {NEW} INSERT INTO `__new_app__books`("pages", "id", "title") SELECT "pages", "id", coalesce("title", '') AS "title" FROM `app__books`; {SWAP}"#
        ),
        &format!(
            "{NEW} insert or replace into __new_app__books select b.id, b.title, (b.pages) from main.app__books b where true; {SWAP}"
        ),
        &format!(
            "alter table app__books rename to app__old; {BOOKS} insert into app__books select id, title, pages from app__old; drop table app__old"
        ),
        &format!(
            "create temp table kept as select id, title, pages from app__books; drop table app__books; {BOOKS} insert into app__books select * from kept; drop table kept"
        ),
        "alter table app__books add t; update app__books set t = title; alter table app__books drop title; alter table app__books rename t to title",
        "create table app__a (x); alter table app__books add y; drop table app__a; alter table app__books drop y",
        "insert into app__books (id) values (1); drop table if exists app__never; -- drop table app__books;",
    ] {
        assert_eq!(after(BOOKS, sql), NOTHING, "{sql}");
    }
}

#[test]
fn a_rename_is_listed() {
    let table = "listed table-renamed: the table app__books becomes app__titles";
    let column = "listed column-renamed: the column app__books.title becomes name";
    assert_eq!(
        after(BOOKS, "alter table app__books rename title to name; alter table app__books rename to app__titles"),
        [table, column]
    );
    assert_eq!(
        after(
            BOOKS,
            "create table app__titles as select id, title as name, pages, long from app__books; drop table app__books;
            create unique index app__id on app__titles (id)"
        ),
        [table, column]
    );
    assert_eq!(
        after(BOOKS, "alter table app__books rename to app__titles; alter table app__titles drop title"),
        ["flagged data-loss: the column app__books.title is dropped with its values", table]
    );
}

#[test]
fn what_cannot_be_read_is_said() {
    assert_eq!(
        after(BOOKS, "drop table app__books cascade"),
        [
            "flagged migration-not-read: migrations/app/002_b.sql is not checked for data loss: syntax error near \"cascade\""
        ]
    );
    let unread = "create table app__books (id, title,);";
    assert_eq!(after(unread, "alter table app__books add pages"), NOTHING);
    assert_eq!(
        after(unread, "drop table app__books"),
        ["flagged data-loss: the table app__books is dropped with its rows"]
    );
    assert_eq!(
        after(unread, "alter table app__books drop title"),
        ["flagged data-loss: the table app__books may lose data: its columns cannot be read"]
    );
}

#[test]
fn only_what_will_run_can_lose_data() {
    let first = App::minimal().file("migrations/app/001_a.sql", BOOKS);
    let second =
        first.clone().file("migrations/app/002_b.sql", "alter table app__books drop title; create table app__a (x);");
    let third = second.clone().file("migrations/app/003_c.sql", "select 1;");
    let users = first.clone().set("modules", json!([module("users", json!({ "tables": "users__*" }))]));
    let users = users.file("migrations/users/001_a.sql", "create table users__all (id);");
    let loses = |active, next| changes(active, next).iter().any(|change| change.contains("data-loss"));
    assert!(!loses(&second, &first) && !loses(&second, &third) && !loses(&users, &first));
    assert!(loses(&users, &users.clone().file("migrations/users/002_b.sql", "drop table users__all;")));
}

#[test]
fn a_loss_names_the_migration_that_causes_it() {
    let active = App::minimal().file("migrations/app/001_a.sql", BOOKS);
    let rebuild = format!("{NEW} insert into __new_app__books (id, title) select id, title from app__books; {SWAP}");
    for sql in ["drop table app__books", "delete from app__books", "alter table app__books drop title", &rebuild] {
        let next = active
            .clone()
            .file("migrations/app/002_b.sql", "create table app__b (x)")
            .file("migrations/app/003_c.sql", sql)
            .file("migrations/app/004_d.sql", "drop table app__b");
        let paths: Vec<_> = compare(&active, &next).unwrap().changes.into_iter().filter_map(|it| it.path).collect();
        assert_eq!(paths, ["migrations/app/003_c.sql"], "{sql}");
    }
}

#[test]
fn ownership_that_follows_a_rename_has_not_changed() {
    let owning = |app: App, table: &str, owner: &str| {
        let entities = json!({ "Book": { "table": table, "attrs": [] } });
        app.set("authz", json!({ "ownership": { table: { "owner": owner } }, "entities": entities }))
    };
    let active = owning(App::minimal().file("migrations/app/001_a.sql", BOOKS), "app__books", "title");
    let sql = "alter table app__books rename title to name; alter table app__books rename to app__titles";
    let renamed = active.clone().file("migrations/app/002_b.sql", sql);
    let of_authz =
        |next: App| changes(&active, &next).into_iter().filter(|it| it.contains("authz")).collect::<Vec<_>>();
    assert_eq!(of_authz(owning(renamed.clone(), "app__titles", "name")), NOTHING);
    let lost = "flagged authz-changed: the app no longer scopes the table app__titles by name";
    assert_eq!(
        of_authz(owning(renamed.clone(), "app__titles", "pages")),
        [lost, "listed authz-changed: the app now scopes the table app__titles by pages"]
    );
    assert_eq!(of_authz(renamed)[0], lost);
}
