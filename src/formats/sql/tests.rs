use super::*;
use crate::base::limits::{MAX_SQL_COLUMNS, MAX_SQL_STATEMENT_BYTES, MAX_SQL_WORDS_IN_A_ROW};

fn describe(database: &Database, name: &str) -> String {
    let column = |column: &Column| match column.declared_type {
        ColumnType::Boolean => format!("{} bool", column.name),
        ColumnType::Integer => format!("{} int", column.name),
        ColumnType::Other => column.name.clone(),
    };
    match database.table(name) {
        TableState::Present(table) => match table.columns() {
            Some(columns) => format!("({})", columns.iter().map(column).collect::<Vec<_>>().join(", ")),
            None => "(?)".to_owned(),
        },
        state => format!("{state:?}"),
    }
}

/// The tables that `sql`, which must parse, leaves.
fn schema(sql: &str) -> Vec<String> {
    let mut database = Database::default();
    assert_eq!(database.apply(sql, &mut Budget::default()), []);
    database.table_names().map(|name| format!("{name}{}", describe(&database, name))).collect()
}

/// The number of problems, and the states of `a` and `b`.
fn outcome(sql: &str) -> String {
    let mut database = Database::default();
    let problems = database.apply(sql, &mut Budget::default()).len();
    format!("{problems} {} {}", describe(&database, "a"), describe(&database, "b"))
}

fn problems(sql: &str) -> Vec<(usize, String)> {
    Database::default()
        .apply(sql, &mut Budget::default())
        .into_iter()
        .map(|problem| (problem.offset, problem.reason))
        .collect()
}

#[test]
fn every_spelling_of_a_name_is_one_table() {
    for name in ["t", "T", "\"t\"", "`T`", "[t]", "'t'", "main.t", "\"MAIN\" . [t]", "if not exists t", "/* x */t"] {
        assert_eq!(schema(&format!("create table {name} (Id integer)")), ["t(Id int)"], "{name}");
    }
    assert_eq!(schema("create table \"a\"\"b\" ([c\"\"d], `e``f`, key, É, é)"), ["a\"b(c\"\"d, e`f, key, É, é)"]);
}

#[test]
fn types_are_as_declared() {
    let sql = "create table t (a varchar(9) default ')', b decimal(10,-2), c unsigned big int, d \"bool\", e,
        f int generated always as (e + 1) stored, g generated always as (1), primary key (a)) without rowid";
    assert_eq!(schema(sql), ["t(a, b, c int, d bool, e, f int, g)"]);
}

#[test]
fn only_lasting_tables_count() {
    let sql = "-- create table a (x);\n/* create table b (x); */ select 'create table c (x);';
        create temp table d (x); create table temp.e (x); create view f as select 1; create table other.g (x);
        create table if not exists f (x); explain create table h (x);
        create virtual table i using fts5(x, tokenize = 'porter'); create table j as select 1; /* open";
    assert_eq!(schema(sql), ["i(?)", "j(?)"]);
}

#[test]
fn a_trigger_holds_semicolons() {
    let sql = "create table a (x); create temp trigger t after insert on a begin
        select case when 1 then ';' end; delete from a; end; create table b (trigger);;";
    assert_eq!(schema(sql), ["a(x)", "b(trigger)"]);
}

#[test]
fn a_bom_and_crlf_change_nothing() {
    assert_eq!(
        schema("\u{FEFF}create table a (\r\n x int -- é\r\n);\r\n\u{FEFF}create table b (y)"),
        ["a(x int)", "b(y)"]
    );
    assert_eq!(
        problems("\u{FEFF}select 1;\r\ncreate table a (\r\n é,,\r\n);"),
        [(36, "syntax error near \",\"".into())]
    );
}

#[test]
fn changes_are_followed_across_files() {
    let mut database = Database::default();
    for sql in [
        "create table a (x int, y text, z)",
        "alter table A add column w bool; alter table a drop X; alter table a rename y to \"Y2\"",
        "alter table main.a rename to B",
    ] {
        assert_eq!(database.apply(sql, &mut Budget::default()), []);
    }
    assert_eq!([describe(&database, "a"), describe(&database, "B")], ["Gone", "(Y2, z, w bool)"]);
    let TableState::Present(table) = database.table("b") else { panic!() };
    let found = ["y2", "Z", "w", "x", "y"].map(|name| table.column(name).map(|column| column.name.as_str()));
    assert_eq!(found, [Some("Y2"), Some("z"), Some("w"), None, None]);
}

#[test]
fn statements_act_as_in_sqlite() {
    for (sql, expected) in [
        ("create table a (x); drop table a; drop table if exists b", "0 Gone Never"),
        ("create table a (x); create table b (y); drop table a; alter table b rename to a", "0 (y) Gone"),
        ("create table a (x); create table b (y); alter table b rename to a", "0 (x) (y)"),
        ("create table a (x); create table if not exists a (y); create table a (z)", "0 (x) Never"),
        ("create table a (x, y); alter table a add X int; alter table a rename x to Y", "0 (x, y) Never"),
        ("create table a (x); alter table a drop x; alter table a rename x to X", "0 (X) Never"),
        ("create table a (x); create temp table a (y); alter table a add z; drop table a", "0 (x) Never"),
        ("create table a (x); create temp table a (y); drop table main.a", "0 Gone Never"),
        ("create temp table a (x); alter table a rename to b", "0 Never Never"),
        ("create view a as select 1; drop view a; create table a (x)", "0 (x) Never"),
        ("create table a (x); begin; create table b (y); rollback", "0 (x) Unknown"),
    ] {
        assert_eq!(outcome(sql), expected, "{sql}");
    }
}

#[test]
fn a_broken_statement_leaves_little_unknown() {
    for (sql, expected) in [
        ("create table a (x,); create table b (y)", "1 Unknown (y)"),
        ("create table a (x references b,)", "1 Unknown Never"),
        ("create table if not exist a (x)", "1 Unknown Never"),
        ("crate table a (x)", "1 Unknown Never"),
        ("create table a (x) create table b (y)", "1 Unknown (y)"),
        ("create table a (x 1st); create table b (y)", "1 Unknown (y)"),
        ("insert into a values (1,); create table b (y)", "1 Never (y)"),
        ("create index on a (x); create view b as", "2 Never Never"),
        ("create trigger t after insert on a begin select 1; create table b (y)", "1 Never (y)"),
        ("create table a (x); create table b (y); alter table a add z references b on", "1 (?) (y)"),
        ("create table a (x); alter table a rename as b", "1 (?) Unknown"),
        ("create table a (x); drop table a cascade", "1 Unknown Never"),
        ("create table a (x,); create table if not exists a (y)", "1 (?) Never"),
        ("create table a (x,); alter table a rename to b", "1 Gone Unknown"),
        ("insert into a values ('it's'); create table b (y default 'z')", "1 Never Unknown"),
    ] {
        assert_eq!(outcome(sql), expected, "{sql}");
    }
}

#[test]
fn problems_say_where_and_why() {
    let sql = "select {; select x'a'; create table a (x, X); select [; drop table";
    let expected = [
        (7, "this character means nothing in SQL"),
        (17, "a blob needs an even number of hex digits"),
        (43, "duplicate column name: X"),
        (53, "a \"[\" is never closed"),
        (66, "the statement is not finished"),
    ];
    assert_eq!(problems(sql), expected.map(|(offset, reason)| (offset, reason.to_owned())));
    assert_eq!(problems("create table a ([\0], [\0])"), [(16, "quoted text holds a NUL byte".into())]);
    assert_eq!(problems(&"oops;".repeat(100)).len(), MAX_PROBLEMS_PER_FILE);
}

#[test]
fn depth_costs_no_stack() {
    let run = || {
        let nested = |open: &str, close: &str| format!("{}1{}", open.repeat(30_000), close.repeat(30_000));
        for (open, close) in [
            ("(", ")"),
            ("- ", ""),
            ("not ", ""),
            ("1 and ", ""),
            ("f(", ")"),
            ("(case when 1 then ", " end)"),
            ("(select 1 order by -", ")"),
            ("(select ", ")"),
            ("(select 1 from (select ", "))"),
        ] {
            assert_eq!(outcome(&format!("create table a (x check ({}))", nested(open, close))), "0 (x) Never");
            assert_eq!(outcome(&format!("create table a (x check ({}", nested(open, ""))), "1 Unknown Never");
        }
    };
    std::thread::Builder::new().stack_size(1024 * 1024).spawn(run).unwrap().join().unwrap();
}

#[test]
fn limits_are_exact() {
    let sized = |bytes: usize| format!("create table a (x default '{}')", "x".repeat(bytes - 29));
    assert_eq!(problems(&sized(MAX_SQL_STATEMENT_BYTES)), []);
    assert_eq!(
        problems(&sized(MAX_SQL_STATEMENT_BYTES + 1)),
        [(0, "the statement is longer than 1,000,000 bytes".into())]
    );

    let wordy = |words: usize| format!("create table a ({})", "key ".repeat(words));
    assert_eq!(problems(&wordy(MAX_SQL_WORDS_IN_A_ROW)), []);
    assert_eq!(outcome(&wordy(MAX_SQL_WORDS_IN_A_ROW + 1)), "1 Unknown Never");

    let list = |count: usize| (0..count).map(|index| format!("c{index}")).collect::<Vec<_>>().join(", ");
    let widest = format!("create table a ({});", list(MAX_SQL_COLUMNS));
    assert_eq!(schema(&widest), [format!("a({})", list(MAX_SQL_COLUMNS))]);
    assert_eq!(schema(&format!("{widest} alter table a add z")), ["a(?)"]);
    assert_eq!(outcome(&format!("create table a ({}); create table b (y)", list(20_000))), "1 Unknown (y)");
}

#[test]
fn seed_data_is_no_problem_at_any_size() {
    let sql = format!("insert into a values {}(0, ''); create table b (y)", "(1, 'a;b'), ".repeat(100_000));
    assert_eq!(schema(&sql), ["b(y)"]);
}

#[test]
fn rows_are_skipped_as_they_are_tokenised() {
    let pieces =
        ["(", ")", ",", ",", " ", "1", "12", "1.5", "1a", "'a'", "'a;b'", "'", "x", "-", "--", "\n", ";", "'\0'"];
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..5000 {
        let sql: String = std::iter::once("values ").chain((0..12).map(|_| random.choice(pieces).unwrap())).collect();
        let statement = Statements::new(&sql).next().unwrap();
        let mut tokens: Vec<_> = Tokens::new(&sql).collect();
        tokens.truncate(tokens.iter().position(|token| token.kind == Ok(TokenType::TK_SEMI)).map_or(99, |at| at + 1));
        let commas = tokens.iter().filter(|token| token.kind == Ok(TokenType::TK_COMMA)).count();
        let end = tokens.last().map(|last| last.offset + last.text.len());
        let fault = tokens.iter().find(|token| token.kind.is_err()).map(|token| token.offset);
        assert_eq!((statement.tokens, statement.commas), (tokens.len() as u64, commas as u64), "{sql}");
        assert_eq!((Some(statement.text.len()), statement.fault.map(|fault| fault.offset)), (end, fault), "{sql}");
    }
}

#[test]
fn a_spent_budget_leaves_everything_unknown() {
    let spend = |sql: &str, mut budget: Budget| {
        let mut database = Database::default();
        let problems = database.apply(&format!("create table a (x); {sql}"), &mut budget);
        assert_eq!([describe(&database, "a"), describe(&database, "b")], ["Unknown"; 2]);
        problems.last().unwrap().reason.clone()
    };
    let mut few_tokens = Budget::default();
    few_tokens.tokens = 100;
    assert!(spend(&"select a;".repeat(50), few_tokens).ends_with("20,000,000 tokens"));
    for sql in ["x a b c;".repeat(100), format!("select '{}", "table a1 ".repeat(2000))] {
        let mut few_steps = Budget::default();
        few_steps.keep(1_999_000, 0).unwrap();
        assert!(spend(&sql, few_steps).starts_with("the schema is too large"));
    }
}

#[test]
fn shuffled_tokens_never_hide_an_earlier_table() {
    let words: Vec<_> = "create alter drop table trigger begin end as select rename to add column if not exists with \
        natural left join like match over filter window current_time main . b x ( ) ( ) , ; ' \" ` [ ] '' \"\" é 1 1e \
        x' ? : - /* */ -- \n \u{FEFF} \0"
        .split(' ')
        .collect();
    let mut random = fastrand::Rng::with_seed(26);
    for _ in 0..5000 {
        let mut sql = "create table a (x);".to_owned();
        sql += random.choice(["", "create table b (x ", "alter table b ", "select "]).unwrap();
        for _ in 0..random.usize(..12) {
            sql += &format!("{} ", random.choice(&words).unwrap());
        }
        let mut database = Database::default();
        assert!(
            database.apply(&sql, &mut Budget::default()).iter().all(|problem| sql.is_char_boundary(problem.offset)),
            "{sql}"
        );
        assert_eq!(describe(&database, "a"), "(x)", "{sql}");
    }
}
