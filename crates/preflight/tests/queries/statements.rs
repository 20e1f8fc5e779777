//! What SQLite, the authorizer and the worker make of one statement.

use super::*;

#[test]
fn sqlites_errors_come_with_their_usual_cause() {
    each_gives(
        query,
        "query-fails",
        &[
            ("select seat from app__trips", "no such column: seat (RENOX_DB_SQL) | did you mean \"seats\"?"),
            ("select\u{A0}id from app__trips", "U+00A0"),
            ("insert into app__trips (id, prot) values (1, 2)", "did you mean \"port\"?"),
            ("select 1 from app__trips join app__tickets using (prot)", "did you mean \"port\"?"),
            ("select id from app__trip", "did you mean \"app__trips\"?"),
            ("select id from trips", "write the prefix too: app__trips"),
            ("selct id from app__trips", "did you mean \"select\"?"),
            ("select id from app__trips where port ilike ?", "write LIKE"),
            ("select seats::text from app__trips", "write CAST"),
            ("select id from app__trips for update", "leave FOR UPDATE out"),
            ("select id from app__trips where id = any(?)", "write IN"),
            ("select now()", "datetime('now')"),
            ("select floor(seats) from app__trips", "without the math functions"),
            ("select id from app__trips where port regexp ?", "no REGEXP"),
            ("delete from app__trips limit 1", "take no ORDER BY or LIMIT"),
            ("select port from app__trips, app__tickets", "before the column"),
            ("insert into app__trips (port) values (1) on conflict (port) do nothing", "unique index"),
            ("select 1; select nope", "no such column: nope"),
            (" -- nothing", "holds no statement"),
        ],
    );
}

#[test]
fn the_help_names_the_migration_that_took_a_name_away() {
    let rebuild = "create table app__new (id text primary key); drop table app__trips;
        alter table app__new rename to app__trips;";
    each_gives(
        |sql| query("select t.seats from app__trips t").file(NEXT, sql),
        "query-fails",
        &[
            ("alter table app__trips rename seats to berths;", "002_next.sql renames it to berths"),
            ("ALTER TABLE `app__trips` RENAME COLUMN \"Seats\" TO `berths`;", "002_next.sql renames it to berths"),
            ("alter table app__trips drop column seats;", "002_next.sql drops it"),
            ("alter table app__trips rename to app__voyages;", "002_next.sql renames it to app__voyages"),
            ("drop table if exists app__trips;", "002_next.sql drops it"),
            (rebuild, "002_next.sql drops it"),
        ],
    );
    let renamed = |sql: &str| query(sql).file(NEXT, "alter table app__trips rename seats to berths;");
    let twice = |sql: &str| renamed(sql).file(LAST, "alter table app__trips rename berths to places;");
    let both = "002_next.sql renames it to berths, and migrations/app/003_last.sql renames it to places";
    each_gives(twice, "query-fails", &[("select seats from app__trips", both)]);
    each_gives(renamed, "warning quoted-name", &[("select \"seats\" from app__trips", "renames it to berths")]);
    let of_another_table = said(&preflight(&renamed("select seats from app__tickets")), "P6");
    assert!(matches!(&of_another_table[..], [one] if !one.contains("renames")), "{of_another_table:?}");
}

#[test]
fn a_request_may_only_read_and_write_rows() {
    let counted = |sql: &str| query(sql).file(NEXT, "create table app__log (id integer primary key autoincrement);");
    each_gives(
        counted,
        "query-refused",
        &[
            (
                "create table if not exists app__trips (id)",
                "CREATE, ALTER or DROP (RENOX_DB_AUTH) | change the schema in",
            ),
            ("create temp table t (id)", "CREATE, ALTER or DROP"),
            ("create trigger app__t after insert on app__trips begin select 1; end", "CREATE, ALTER or DROP"),
            ("alter table app__trips add note", "CREATE, ALTER or DROP"),
            ("drop table app__tickets", "CREATE, ALTER or DROP"),
            ("pragma foreign_keys = off", "PRAGMA foreign_keys"),
            ("select name from pragma_table_info('app__trips')", "pragma_table_info"),
            ("attach ':memory:' as other", "ATTACH"),
            ("vacuum", "VACUUM"),
            ("analyze", "ANALYZE"),
            ("savepoint renox_1", "renox_"),
            ("select name from sqlite_schema", "sqlite_master"),
            ("delete from sqlite_sequence", "sqlite_sequence"),
            ("select count(*) from renox__files", "renox__files"),
            ("select sha256 from renox__files", "renox__files"),
        ],
    );
    each_passes(
        query,
        &[
            "begin immediate",
            "savepoint mine",
            "drop table if exists app__nothing",
            "update app__trips set seats = 1 returning id; -- done",
            "select json_extract(port, '$.a'), port ->> 'b' from APP__TRIPS",
            "with recursive n (i) as (select 1 union all select i + 1 from n) select i from n",
            "select ';' as a, ';' as A",
        ],
    );
}

#[test]
fn another_owners_rows_are_read_through_its_public_views() {
    let view = "create view crew__public_sailors_v1 as select id from crew__sailors;";
    let full = || Artifact::full().file("migrations/crew/002_view.sql", view);
    let in_app = |sql: &str| full().file(PING, handler(&call("ctx.db", sql)));
    let in_module =
        |sql: &str| full().file(SERVICES, format!("export async function onDuty(ctx) {{ {} }}", call("ctx.db", sql)));
    each_passes(in_app, &["select id from crew__public_sailors_v1", "select count(*) from crew__public_sailors_v1"]);
    each_gives(
        in_app,
        "query-refused",
        &[
            ("select id from crew__sailors", "app may not read \"crew__sailors\""),
            ("with s as (select id from crew__sailors) select id from s", "crew__sailors"),
            ("delete from crew__sailors", "may not write to"),
        ],
    );
    each_passes(in_module, &["select id from crew__sailors"]);
    each_gives(in_module, "query-refused", &[("select count(*) from app__trips", "crew may not read")]);
}

#[test]
fn what_only_a_defect_of_the_worker_refuses_is_a_warning() {
    each_gives(
        query,
        "warning query-may-be-refused",
        &[
            ("select id from app__trips where id in (select value from json_each(?))", "json_each"),
            ("with p as (select port from app__trips group by 1) select count(*) from p", "no column of \"p\""),
            ("select count(*) from APP__TRIPS", "in lower case"),
        ],
    );
    each_gives(query, "query-fails", &[("select value, nope from json_each(?), app__trips", "nope")]);
}

#[test]
fn parameters_are_positional_and_counted() {
    let sent = |arguments: &str| app(&format!("await ctx.db.execute({arguments});"));
    each_gives(
        sent,
        "query-parameters",
        &[
            ("'select ?, ?', [1]", "takes 2 parameters, and is given 1 (RENOX_DB_PARAM)"),
            ("'select ?'", "takes 1 parameter, and is given 0"),
            ("'select ?3', [1]", "takes 3"),
            ("'select 1', [1]", "takes 0"),
            ("'select ?', 'a'", "not an array"),
            ("'select :id', { id: 1 }", "\":id\" has a name"),
            ("'select $1', [1]", "\"$1\" has a name"),
        ],
    );
    each_passes(sent, &["'select ?1 + ?1', [1]", "\"select '?'\", null", "'select ? + ?', [...ctx.req.two]"]);
    let long = format!("select '{}'", "a".repeat(102_400));
    each_gives(query, "query-too-large", &[("select ?1001", "1,001 parameters"), (&long, "102,400 bytes")]);
    each_passes(query, &["select ?1000"]);
}

#[test]
fn a_call_is_one_statement_whose_columns_differ() {
    each_gives(query, "second-statement", &[("delete from app__trips; select 1", "RENOX_DB_MULTI_STATEMENT")]);
    each_gives(
        query,
        "repeated-result-column",
        &[
            ("select * from app__trips, app__tickets", "\"id\" (RENOX_DB_COLUMN_NAME)"),
            ("delete from app__trips returning port, id as port", "\"port\""),
        ],
    );
}

#[test]
fn an_insert_fills_each_required_column() {
    each_gives(
        query,
        "required-column",
        &[
            ("insert into app__tickets (buyer) values (?)", "leaves out port, which app__tickets requires"),
            ("replace into APP__tickets default values", "buyer and port"),
            ("insert into app__tickets (id, port) values (1, 2) on conflict do update set price = 1", "buyer"),
        ],
    );
    each_gives(
        query,
        "warning required-column",
        &[
            ("insert or ignore into app__tickets (buyer) values (?)", "never adds a row"),
            ("insert into app__tickets (buyer) select skipper from app__trips", "never adds a row"),
        ],
    );
    each_passes(query, &["insert into app__tickets (\"Buyer\", [port]) values (?, ?)"]);
    let trigger = "create trigger app__fill before insert on app__tickets when new.port is null begin
        insert into app__tickets (buyer, port) values (new.buyer, 'home'); select raise(ignore); end;";
    each_passes(|sql| query(sql).file(NEXT, trigger), &["insert into app__tickets (buyer) values (?)"]);
}

#[test]
fn a_quoted_name_that_is_no_column_is_a_warning() {
    each_gives(
        query,
        "warning quoted-name-is-string",
        &[
            ("select \"seat\" from app__trips", "did you mean \"seats\"?"),
            ("select id from app__trips where port = \"Dover\"", "single quotes"),
        ],
    );
    each_passes(query, &["select \"seats\" as \"n\" from \"app__trips\" order by \"n\""]);
}
