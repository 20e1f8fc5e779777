//! Holds P6 to what happens when seeded statements really run on seeded schemas.

use fastrand::Rng;
use foldhash::HashSet;
use rusqlite::{Connection, params_from_iter};

use super::*;

/// The tables have no rows, and the statements give no column a null, so whatever fails would fail on any data.
const TABLES: &str = "
    create table app__boats (id integer primary key, name text not null, port text, seats integer not null default 0);
    create table app__berths (id text primary key, boat integer, port text) without rowid;
    create unique index app__boats_name on app__boats (name);";

const CHANGES: &[&str] = &[
    "",
    "alter table app__boats rename port to harbour;",
    "alter table app__berths drop port;",
    "alter table app__berths rename to app__docks;",
    "alter table app__berths add name text;",
    "alter table app__berths add seats integer not null;",
    "alter table app__boats add boat integer not null default 1;",
    "drop index app__boats_name;",
    "drop table app__boats; create table app__boats (id int primary key not null, name text unique, port, seats);",
    "drop table app__boats; create table app__boats (id integer primary key, name, port not null, seats as (1));",
];

const STATEMENTS: &[&str] = &[
    "select id , name from app__boats where port = ? order by seats",
    "select name , boat from app__boats a join app__berths b on a.id = boat where seats > ?",
    "select port , count(*) from app__berths group by port having count(*) > ?1 + ?1",
    "with free as ( select id , port from app__berths ) select port from free where id = ?",
    "insert into app__boats ( name , seats ) values ( ? , ? ) returning id , port",
    "insert into app__boats ( name , port ) values ( ? , ? ) on conflict ( name ) do update set seats = 1",
    "insert into app__berths ( id , boat ) values ( ? , ? )",
    "update app__boats set seats = seats + ? where id in ( select boat from app__berths )",
    "delete from app__berths where port = ? ;",
];

const WORDS: &[&str] =
    &["id", "name", "port", "harbour", "seats", "boat", "app__boats", "app__docks", "?", ":a", "?3", ",", "; select 1"];

fn changed(statement: &str, random: &mut Rng) -> String {
    let mut words: Vec<&str> = statement.split(' ').collect();
    let columns: Vec<usize> = (0..words.len()).filter(|&at| WORDS[..6].contains(&words[at])).collect();
    let anywhere = random.usize(1..words.len());
    match random.u8(..5) {
        0 => _ = words.remove(anywhere),
        1 => words[anywhere] = random.choice(WORDS).unwrap(),
        2 => words[random.choice(columns).unwrap()] = random.choice(&WORDS[..6]).unwrap(),
        _ => {}
    }
    words.join(" ")
}

/// Runs the statement with so many values, and refuses what the worker refuses besides SQLite.
fn fails(migrations: &str, sql: &str, values: usize) -> bool {
    let database = Connection::open_in_memory().unwrap();
    database.execute_batch(migrations).unwrap();
    let Ok(mut statement) = database.prepare(sql) else { return true };
    let names = HashSet::from_iter(statement.column_names()).len();
    let is_refused = sql.contains(":a") || names < statement.column_count();
    is_refused
        || statement.query(params_from_iter(1..=values as i64)).and_then(|mut rows| rows.next().map(drop)).is_err()
}

#[test]
fn a_statement_is_a_violation_exactly_if_it_fails_when_it_runs() {
    const CASES: usize = 250;
    let (mut random, mut failures) = (Rng::with_seed(6), 0);
    for _ in 0..CASES {
        let (change, statement) = (random.choice(CHANGES).unwrap(), random.choice(STATEMENTS).unwrap());
        let sql = changed(statement, &mut random);
        let values = statement.matches(" ? ").count().max(1) + usize::from(random.u8(..12) == 0);
        let body = format!("await ctx.db.query({}, {:?});", json!(sql), vec![1; values]);
        let report = preflight(&Artifact::minimal(1).file(FIRST, TABLES).file(NEXT, change).file(PING, handler(&body)));
        let fails = fails(&format!("{TABLES}{change}"), &sql, values);
        let found = Vec::from_iter(report.violations.iter().map(|it| it.rule.to_string()));
        assert_eq!(found, if fails { vec!["P6"] } else { vec![] }, "{body} after {change} {:#?}", report.violations);
        failures += usize::from(fails);
    }
    assert!((CASES / 4..CASES * 3 / 4).contains(&failures), "{failures}");
}
