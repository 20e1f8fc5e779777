//! New migrations over an active deployment, whose tables have rows.

use crate::support::{assert_findings, release};
use crate::*;

const BOOKS: &str = "create table app__books (id text primary key, title text, isbn text);";
const SAME: &str = "id text primary key, title text, isbn text";
const COPY: &str = "insert into app__new select id, title, isbn from app__books";

fn rebuild(columns: &str, copy: &str) -> String {
    format!(
        "create table app__new ({columns});\n{copy};\ndrop table app__books;\nalter table app__new rename to app__books;"
    )
}

/// With these files after the first.
fn history(files: &[&str]) -> Artifact {
    let add = |artifact: Artifact, (number, sql): (u32, &&str)| {
        artifact.file(&format!("migrations/app/{number:03}_a.sql"), sql)
    };
    (2..).zip(files).fold(bare_app(), add)
}

/// All the findings of a release that adds the `new` files to the `applied` one.
fn said(applied: &str, new: &[&str]) -> String {
    let report = release(&history(&[&[applied], new].concat()), Some(&history(&[applied])));
    let say = |it: &Finding| format!("{}: {}", it.id, it.reason);
    let violations = report.violations.iter().map(|it| format!("violation {}", say(it)));
    Vec::from_iter(violations.chain(report.warnings.iter().map(say))).join(" | ")
}

/// Each is what is applied besides the books, the new file, and the whole of what is said.
#[track_caller]
fn each_says(cases: &[(&str, &str, &str)]) {
    let wrong = cases.iter().filter_map(|(applied, new, expected)| {
        let said = said(&format!("{BOOKS}{applied}"), &[new]);
        (said != *expected).then(|| format!("{new}\n  gave {said}\n  not  {expected}"))
    });
    let wrong = Vec::from_iter(wrong).join("\n");
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn a_failure_says_what_in_the_data_it_needs() {
    let loans =
        "create table app__loans (book text not null references app__books, reader text, primary key (book, reader));";
    each_says(&[
        (
            "",
            &rebuild("id text primary key, title text not null, isbn text", COPY),
            "fails-with-rows: this fails if a row's title is null: NOT NULL constraint failed: app__new.title",
        ),
        (
            "",
            "alter table app__books add slug not null default ''; create unique index app__i on app__books (slug);",
            "fails-with-rows: this fails once the table has two rows: UNIQUE constraint failed: app__books.slug",
        ),
        (
            "",
            "alter table app__books add slug; update app__books set slug = lower(title);
             create unique index app__i on app__books (slug);",
            "fails-with-rows: this fails if two rows have the same slug: UNIQUE constraint failed: app__books.slug",
        ),
        (
            loans,
            "create unique index app__i on app__loans (book);",
            "fails-with-rows: this fails if two rows have the same book: UNIQUE constraint failed: app__loans.book",
        ),
        (
            "create table app__loans (id integer primary key, book references app__books on delete cascade);",
            &format!(
                "create table app__kept as select * from app__loans; {} insert into app__loans select * from app__kept;",
                rebuild(SAME, COPY)
            ),
            "fails-with-rows: this fails if some rows have nulls: UNIQUE constraint failed: app__loans.id",
        ),
        (
            loans,
            "delete from app__books;",
            "fails-with-rows: this fails if a row of another table refers to one that it deletes: FOREIGN KEY constraint failed",
        ),
        (
            loans,
            &rebuild(SAME, COPY),
            "parent-dropped: dropping app__books fails once a row of app__loans refers to it",
        ),
        (
            "create table app__loans (book references app__books deferrable initially deferred);",
            &rebuild(SAME, COPY),
            "parent-dropped: dropping app__books fails once a row of app__loans refers to it",
        ),
        (
            "create trigger app__t before update on app__books begin select raise(abort, 'fixed'); end;",
            "update app__books set title = trim(title);",
            "fails-with-rows: this fails once the table has a row, which a trigger guards: fixed",
        ),
    ]);
}

#[test]
fn a_rebuild_loses_nothing_in_silence() {
    let old_first =
        "alter table app__books rename to app__old; create table app__books (id text primary key, title, isbn);
        insert into app__books select * from app__old; drop table app__old;";
    each_says(&[
        (
            "create table app__copies (id integer primary key, book references app__books on delete cascade);
             create table app__scans (copy references app__copies on delete set null);",
            &rebuild(SAME, COPY),
            "parent-dropped: dropping app__books deletes every row of app__copies that refers to it (ON DELETE CASCADE), \
             and clears every reference to it in app__scans (ON DELETE SET NULL)",
        ),
        (
            "create table app__copies (book references app__books on delete cascade);",
            &format!("{old_first} drop table app__copies;"),
            "",
        ),
        (
            "alter table app__books add sequel references app__books on delete cascade;",
            &rebuild(
                &format!("{SAME}, sequel references app__books on delete cascade"),
                "insert into app__new select * from app__books",
            ),
            "parent-dropped: dropping app__books deletes every row of app__books that refers to it (ON DELETE CASCADE)",
        ),
        (
            "",
            &rebuild(SAME, &format!("{COPY} where isbn like '978%'")),
            "rows-lost: the rebuild of app__books loses some rows, unless the copy selects them all",
        ),
        (
            "",
            &rebuild(&format!("{SAME} unique"), &COPY.replace("insert", "insert or replace")),
            "rows-lost: the rebuild of app__books loses each row where another row has the same isbn",
        ),
        (
            "",
            &rebuild(SAME, "select 1"),
            "rows-lost: the rebuild of app__books loses every row, since nothing is copied",
        ),
        (
            "",
            &old_first.replace("title, isbn", "isbn, title"),
            "columns-swapped: the rebuild of app__books puts the values of title into isbn, in every row",
        ),
        (
            "",
            &rebuild(SAME, "insert into app__new (id, title) select id, trim(title) from app__books"),
            "values-lost: the rebuild of app__books keeps the column isbn but loses its value in every row",
        ),
        (
            "create unique index app__i on app__books (lower(isbn));",
            &rebuild(SAME, COPY),
            "unique-key-lost: the rebuild of app__books loses the unique key on isbn",
        ),
        (
            "create trigger app__t after insert on app__books begin select 1; end;",
            old_first,
            "trigger-lost: the rebuild of app__books loses the trigger app__t",
        ),
    ]);
}

#[test]
fn what_is_said_outright_is_meant() {
    let unique = "create unique index app__i on app__books (isbn);";
    let archive = "create table app__archive as select * from app__books where isbn is null;";
    each_says(&[
        ("", &format!("drop table app__books; {BOOKS}"), ""),
        ("", &format!("{} delete from app__books where isbn is null;", rebuild(SAME, COPY)), ""),
        ("", &format!("{} update app__books set title = isbn, isbn = title;", rebuild(SAME, COPY)), ""),
        ("", &format!("{archive} {}", rebuild(SAME, &format!("{COPY} where isbn is not null"))), ""),
        ("", &rebuild("id text primary key, title text", "insert into app__new select id, isbn from app__books"), ""),
        (unique, &format!("drop index app__i; {}", rebuild(SAME, COPY)), ""),
        (unique, &rebuild(&format!("{SAME}, unique (title, isbn)"), COPY), ""),
        (
            "",
            "delete from app__books where rowid not in (select min(rowid) from app__books group by isbn);
             create unique index app__i on app__books (isbn);",
            "",
        ),
    ]);
}

#[test]
fn nothing_is_said_where_sample_values_are_the_cause() {
    let required = "id text primary key, title text not null, isbn text";
    let with_title = |title: &str| format!("insert into app__new select id, {title}, isbn from app__books");
    each_says(&[
        ("", &rebuild(required, &with_title("date(coalesce(title, 'now'))")), ""),
        ("", &rebuild(required, &with_title("case title when 'a' then 'b' end")), ""),
        ("", &rebuild(required, &with_title("json_extract(title, '$.en')").replace("insert", "insert or ignore")), ""),
        ("", &rebuild("id text primary key, title text, isbn integer", COPY).replacen(");", ") strict;", 1), ""),
        ("", &rebuild(&format!("{SAME} check (length(isbn) = 13)"), COPY), ""),
        (
            "create table app__codes (code text primary key);",
            &rebuild(&format!("{SAME} references app__codes"), COPY),
            "",
        ),
        (
            "",
            "alter table app__books add code; update app__books set code = substr(id, 1, 4);
             create unique index app__i on app__books (code);",
            "",
        ),
        (
            "create table app__a (x check (x is not null));",
            "create table app__b (x not null); insert into app__b select x from app__a;",
            "",
        ),
        (
            "create table app__shelves (id integer primary key, above not null references app__shelves, depth);",
            "update app__shelves set depth = 1;",
            "",
        ),
        (
            "create table app__shelves (id integer primary key, above references app__shelves, depth);",
            "update app__shelves set depth = (with recursive app__up (id) as (select above union all
             select s.above from app__shelves s join app__up on s.id = app__up.id) select count(id) from app__up);",
            "",
        ),
    ]);
}

#[test]
fn the_files_of_one_release_run_on_the_same_rows() {
    let required = rebuild("id text primary key, title text not null, isbn text", COPY);
    assert_eq!(said(BOOKS, &["update app__books set title = '' where title is null;", &required]), "");
    assert_eq!(
        said(BOOKS, &["alter table app__books add code;", "create unique index app__i on app__books (code);"]),
        ""
    );
    assert_eq!(said("", &[BOOKS, "alter table app__books add shelf not null;"]), "");
    let unique = "create unique index app__i on app__books (isbn);";
    assert_eq!(said(&format!("{BOOKS}{unique}"), &[&rebuild(SAME, COPY), unique]), "");
    let copied = ["create table app__a as select * from app__books;", "alter table app__a add shelf not null;"];
    assert!(said(BOOKS, &copied).starts_with("fails-with-rows: this fails once the table has a row"));
}

#[test]
fn if_not_exists_leaves_the_old_shape() {
    let index = "create index app__i on app__books (title);";
    each_says(&[
        (
            "",
            &format!("create table if not exists app__books ({SAME}, shelf);"),
            "left-as-it-was: the table app__books exists, so IF NOT EXISTS leaves it as it was, without shelf",
        ),
        (
            index,
            "create unique index if not exists app__i on app__books (title);",
            "left-as-it-was: the index app__i exists, so IF NOT EXISTS leaves it as it was, with its old definition",
        ),
        (index, "CREATE INDEX IF NOT EXISTS `app__i` ON `app__books` (`title`);", ""),
        ("", "create table if not exists app__books (id text primary key);", ""),
        ("", &format!("create table if not exists app__books ({SAME}, shelf); alter table app__books add shelf;"), ""),
    ]);
}

#[test]
fn a_file_that_needs_rows_is_a_violation_only_on_a_first_deployment() {
    let counter = "create table app__top (id not null); insert into app__top select max(id) from app__trips;";
    for needy in [counter, "insert into app__tickets (trip) values ('a');"] {
        let artifact = bare_app().file(NEXT, needy);
        assert_eq!(places(&release(&artifact, None)), ["sql-fails app/002_next.sql:1"]);
        assert_eq!(places(&release(&artifact, Some(&bare_app()))), ["warning fails-without-rows app/002_next.sql:1"]);
        let later = artifact.clone().file(LAST, "alter table app__top add id;");
        assert_eq!(places(&release(&later, Some(&artifact))), ["sql-fails app/003_last.sql:1"]);
        assert_eq!(
            places(&preflight(&later)),
            ["sql-fails app/003_last.sql:1", "warning fails-without-rows app/002_next.sql:1"]
        );
    }
    each_gives(
        "sql-fails",
        &[(
            "create table app__a (x, y not null); insert into app__a select max(id), null from app__trips;",
            "NOT NULL",
        )],
    );
}

#[test]
fn only_without_active_is_it_offered() {
    let artifact = bare_app().file(NEXT, "alter table app__trips add fare not null;");
    let offers = |report: Report| report.warnings[0].help.as_ref().unwrap().contains("--active");
    assert!(offers(preflight(&artifact)) && !offers(release(&artifact, Some(&bare_app()))));
    assert_findings(&release(&artifact, Some(&artifact)), &[]);
    assert_findings(&release(&artifact, None), &[]);
}

#[test]
fn an_edit_of_an_applied_file_is_one_violation() {
    let edited = history(&["create table app__books (id, shelf);", "create index app__i on app__books (shelf);"]);
    let report = release(&edited, Some(&history(&["create table app__books (id);"])));
    assert_findings(&report, &["P8 migration-changed migrations/app/002_a.sql"]);
    assert_eq!(report.violations[0].when, Some(When::Activation));
}

#[test]
fn a_rollback_keeps_the_later_migrations() {
    let active = history(&[BOOKS, "alter table app__books add shelf;"]);
    assert_findings(&release(&history(&[BOOKS]), Some(&active)), &[]);
    let again = history(&[BOOKS]).file("migrations/app/003_b.sql", "alter table app__books add shelf;");
    assert_findings(&release(&again, Some(&active)), &["P4 sql-fails migrations/app/003_b.sql"]);
}
