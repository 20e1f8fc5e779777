use renox_artifact_preflight::Allowed;

use super::*;

#[track_caller]
fn gives(artifact: &Artifact, allow: &[&str], expected: &[&str]) -> Vec<String> {
    let report = support::preflight_allowing(artifact, allow);
    support::assert_findings(&report, expected);
    report.skipped.into_iter().map(|skipped| format!("{} {}", skipped.rule, skipped.reason)).collect()
}

fn migrations(first: &str, second: &str) -> Artifact {
    importing(&[]).file(FIRST, first).file(SECOND, second)
}

#[test]
fn a_fault_that_is_allowed_under_one_path_is_still_reported_under_another() {
    let source = "import 'zod'; import { a } from '/empty.js'; import '/gone.js';";
    let app = importing(&[("vendor/a.js", source), ("own.js", source)]).file("code/empty.js", "export let b");
    let ids = ["import-refused", "export-missing", "import-missing"];
    let at = |path: &str| ids.map(|id| format!("P1 {id} code/{path}"));
    gives(&app, &[], &at("vendor/a.js").each_ref().map(String::as_str));
    let allow = ids.map(|id| format!("{id}:code/vendor/"));
    let skipped = gives(&app, &allow.each_ref().map(String::as_str), &at("own.js").each_ref().map(String::as_str));
    let entry = "P1 import-refused is not reported where a path starts with code/vendor/: it is allowed";
    assert!(skipped.iter().any(|it| it == entry), "{skipped:?}");
}

#[test]
fn an_entry_is_an_id_or_an_id_and_a_path() {
    let error = |entry: &str| Allowed::new(&[entry.to_owned()]).err();
    assert_eq!(error("sql-fails:migrations/a:b"), None);
    assert_eq!(error("sql-fails:").unwrap(), "\"sql-fails:\" has no path after its colon");
    assert!(error("sql-fail:migrations/").unwrap().contains("did you mean \"sql-fails\"?"));
}

#[test]
fn the_checks_after_an_allowed_fault_still_run() {
    let outside = format!("P4 sql-outside-prefix {SECOND}");
    gives(&migrations("alter table app__nope add x;", "create table oops (a);"), &["sql-fails"], &[&outside]);
    let same_file = migrations("", "alter table app__nope add x; create table oops (a);");
    gives(&same_file, &["sql-fails"], &[&outside]);
    gives(&importing(&[("a.js", "import './gone.js'; let a, a;")]), &["code-syntax"], &["P1 import-missing code/a.js"]);
}

#[test]
fn what_follows_from_an_allowed_fault_is_no_fault() {
    gives(
        &migrations("create table notes (a);", "create view app__v as select a from notes;"),
        &["sql-outside-prefix", "unusable-definition"],
        &[],
    );
    let search = migrations("create virtual table app__search using fts5(a);", "insert into app__search values (1);");
    let skipped = gives(&search, &["sql-refused"], &[]);
    assert!(skipped.iter().any(|it| it.starts_with(&format!("P4 {SECOND} is not run whole"))), "{skipped:?}");
}

#[test]
fn a_file_that_is_allowed_unchecked_is_still_listed_as_skipped() {
    let deep = format!("{}1{}", "(".repeat(500), ")".repeat(500));
    let app = importing(&[("a.js", &deep), ("b.js", &deep)]);
    let skipped = gives(&app, &["not-checked:code/a.js"], &["P1 not-checked code/b.js"]);
    assert!(skipped.iter().any(|it| it.starts_with("P1 code/a.js is not checked")), "{skipped:?}");
    let help = support::preflight(&app).violations.remove(0).help.unwrap();
    assert!(help.starts_with("split it") && help.ends_with("allow \"not-checked:code/a.js\""), "{help}");
}

#[test]
fn only_the_warnings_of_the_scan_for_secrets_can_be_allowed() {
    let key = format!("pay('{}_{}')", "sk_live", "Hq3Vn8Zr5Tc1Xw7Ly4Bd9Km2");
    let app = importing(&[("pay.js", &key)]).file("public/pay.js", &key);
    gives(&app, &[], &["H2 stripe-live-key public/pay.js", "warning H2 stripe-live-key code/pay.js"]);
    gives(&app, &["stripe-live-key"], &["H2 stripe-live-key public/pay.js"]);
}
