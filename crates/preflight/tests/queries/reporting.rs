//! Where a finding points, how many there are, and when nothing is said.

use renox_artifact::When;

use super::*;

const WRONG: &str = "ctx.db.query('select due from app__trips')";

#[test]
fn a_finding_points_at_the_word_inside_the_string() {
    for (body, marked) in [
        ("ctx.db.query(`select id,\n  t.due from app__trips t`)", "due from"),
        ("const list = 'id, due'; ctx.db.query('select\\n' + list + ' from app__trips')", "due';"),
        ("ctx.db.query('  /* é */ select id from app__trips wher id = 1')", "id = 1"),
        ("ctx.db.query('select trips.id from trips')", "trips')"),
        ("ctx.db.query('select 1;  select 2')", "select 2"),
        ("ctx.db.query('select id from app__trips where id = :id')", ":id"),
        ("await ctx.db.query('select ?')", "ctx.db"),
    ] {
        let report = preflight(&app(body));
        let [finding] = findings(&report, "P6")[..] else { panic!("{body}: {report:#?}") };
        let source = handler(body);
        let line = source.lines().nth(finding.line.unwrap() - 1).unwrap();
        let rest: String = line.chars().skip(finding.column.unwrap() - 1).collect();
        assert!(rest.starts_with(marked), "{body}: {rest}");
        assert_eq!((finding.when, finding.routes.clone()), (Some(When::Request), Some(vec!["GET /api/ping".into()])));
    }
}

#[test]
fn a_column_that_several_statements_miss_is_one_finding_with_all_their_routes() {
    let artifact = app(&format!("{WRONG}; ctx.db.query('select late from app__trips');"))
        .function_in("functions/other", "GET", "/other")
        .file("code/functions/other.js", handler("ctx.db.execute('update app__trips set due = 1')"));
    let report = preflight(&artifact);
    let [due, late] = findings(&report, "P6")[..] else { panic!("{report:#?}") };
    assert!(due.reason.ends_with("(in 2 places)") && late.reason.contains("late"), "{report:#?}");
    assert_eq!(due.routes.as_deref().unwrap(), ["GET /api/ping", "GET /other"]);
}

#[test]
fn the_report_counts_what_is_checked_and_what_is_computed() {
    let report = preflight(&app("ctx.db.query('select 1'); ctx.db.query('select 1'); ctx.db.query(ctx.req.sql);"));
    assert_eq!((report.ok, skipped(&report)), (true, vec!["2 statements checked, 1 computed and so not checked"]));
    assert_eq!(skipped(&preflight(&app(""))), [""; 0]);
}

#[test]
fn a_failure_that_the_code_catches_is_only_counted() {
    let report = preflight(&app(&format!("try {{ await {WRONG} }} catch {{}}")));
    assert!(report.ok && skipped(&report).iter().any(|it| it.starts_with("1 statement failing")), "{report:#?}");
    each_gives(app, "query-fails", &[(&format!("try {{ await {WRONG} }} catch (error) {{ throw error }}"), "due")]);
    each_passes(app, &["const sql = ctx.url ? 'select 1' : ''; if (sql) ctx.db.query(sql);"]);
}

#[test]
fn nothing_is_said_where_the_database_is_not_whole() {
    let halted = preflight(&app(WRONG).file(NEXT, "alter table app__trips add due,;"));
    let upsert = query("insert into app__trips (port) values (1) on conflict (port) do nothing");
    let index = "create unique index app__port on app__trips (port) where floor(seats);";
    let with_gap = support::preflight_allowing(&upsert.file(NEXT, index), &["sql-fails"]);
    for report in [halted, with_gap] {
        assert_eq!(said(&report, "P6"), [""; 0]);
        assert!(skipped(&report).contains(&"1 statement not checked, for want of a migration that did not run"));
    }
}

#[test]
fn an_allowed_finding_hides_no_other() {
    let artifact = app("ctx.db.query('select id, id from app__trips where id = ?')");
    let said = said(&support::preflight_allowing(&artifact, &["query-parameters"]), "P6");
    assert!(matches!(&said[..], [one] if one.starts_with("repeated-result-column")), "{said:?}");
}
