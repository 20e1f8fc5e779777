//! V26 reads a schema without SQLite. On seeded series of statements, it must read what SQLite builds.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use fastrand::Rng;
use renox_artifact::internal::sql::{Budget, Column, Database, TableState};
use rusqlite::Connection;

/// Each table with its columns: the name, the kind of type, and whether it is generated.
type Schema = Vec<(String, Option<Vec<(String, String, bool)>>)>;

const COLUMNS: [&str; 6] = ["id", "packedAt", "key", "x", "y", "z"];

fn spelt(random: &mut Rng, names: &[&str]) -> String {
    let name = *random.choice(names).unwrap();
    let name = if random.u8(..4) == 0 { name.to_ascii_uppercase() } else { name.to_owned() };
    let (open, close) = random.choice([("", ""), ("", ""), ("\"", "\""), ("`", "`"), ("[", "]"), ("'", "'")]).unwrap();
    format!("{open}{name}{close}")
}

fn table(random: &mut Rng) -> String {
    let schema = random.choice(["", "", "", "main.", "\"main\" . ", "/* ; */"]).unwrap();
    format!("{schema}{}", spelt(random, &["a", "b", "c", "é"]))
}

fn name(random: &mut Rng) -> String {
    spelt(random, &COLUMNS)
}

fn column(random: &mut Rng, names: &[&str]) -> String {
    let types = ["", "int", "TEXT", "boolean", "varchar(9)", "decimal(10,-2)", "unsigned big int", "\"bool\""];
    let extras =
        ["", "", "default ';'", "not null default 1", "collate nocase", "as (1)", "generated always as (2) virtual"];
    format!("{} {} {}", spelt(random, names), random.choice(types).unwrap(), random.choice(extras).unwrap())
}

fn statement(random: &mut Rng) -> String {
    let (target, word) = (table(random), random.choice(["", "column"]).unwrap());
    match random.u8(..14) {
        0..4 => {
            let columns: Vec<String> = COLUMNS.chunks(random.usize(2..7)).map(|names| column(random, names)).collect();
            let kind = random.choice(["table", "table", "table", "table if not exists", "temp table"]).unwrap();
            format!("create {kind} {target} ({})", columns.join(", "))
        }
        4 | 5 => format!("alter table {target} add {word} {}", column(random, &COLUMNS)),
        6 => format!("alter table {target} drop {word} {}", name(random)),
        7 => format!("alter table {target} rename {word} {} to {}", name(random), name(random)),
        8 | 9 => format!("alter table {target} rename to {}", spelt(random, &["a", "b", "c"])),
        10 => format!("drop table {} {target}", random.choice(["", "if exists"]).unwrap()),
        11 => format!("create view {target} as select 'create table d (x);'"),
        12 => format!("drop view {target}"),
        _ => format!("-- drop table {target};\nselect 1"),
    }
}

fn as_built(connection: &Connection) -> Schema {
    let mut tables =
        connection.prepare("select lower(name) from sqlite_schema where type = 'table' order by 1").unwrap();
    let mut columns = connection
        .prepare(
            "select name, iif(type like '%bool%', 'Boolean', iif(type like '%int%', 'Integer', 'Other')), hidden > 0
        from pragma_table_xinfo(?1, 'main')",
        )
        .unwrap();
    let names = tables.query_map([], |row| row.get::<_, String>(0)).unwrap().map(Result::unwrap);
    names
        .map(|name| {
            let rows = columns.query_map([&name], |row| row.try_into()).unwrap();
            let columns = rows.map(Result::unwrap).collect();
            (name, Some(columns))
        })
        .collect()
}

fn as_read(database: &Database) -> Schema {
    let column = |it: &Column| (it.name.clone(), format!("{:?}", it.declared_type), it.is_generated);
    let columns = |name| match database.table(name) {
        TableState::Present(table) => Some(table.columns()?.iter().map(column).collect()),
        _ => None,
    };
    database.table_names().map(|name| (name.to_owned(), columns(name))).collect()
}

#[test]
fn v26_reads_the_schema_that_sqlite_builds() {
    let (mut random, mut accepted) = (Rng::with_seed(26), 0);
    for _ in 0..150 {
        let (connection, mut database) = (Connection::open_in_memory().unwrap(), Database::default());
        let mut history = String::new();
        for sql in (0..40).map(|_| statement(&mut random)).filter(|sql| connection.execute_batch(sql).is_ok()) {
            history += &format!("{sql};\n");
            assert_eq!(database.apply(&sql, &mut Budget::default()), [], "{history}");
            assert_eq!(as_read(&database), as_built(&connection), "{history}");
            accepted += 1;
        }
    }
    assert!(accepted > 1500, "{accepted}");
}
