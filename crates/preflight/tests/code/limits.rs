use super::*;

#[track_caller]
fn is_not_checked(artifact: &Artifact, path: &str, why: &str) {
    let report = gives(artifact, &[&format!("P1 not-checked {path}")]);
    assert!(report.violations[0].reason.contains(why), "{}", report.violations[0].reason);
    assert!(report.skipped.iter().any(|skipped| skipped.rule == P1 && skipped.reason.contains(path)));
}

fn nested(open: &str, core: &str, close: &str, depth: usize) -> String {
    format!("{}{core}{}", open.repeat(depth), close.repeat(depth))
}

#[test]
fn nesting_of_any_kind_is_not_checked() {
    for (source, why) in [
        (nested("(", "1", ")", 401), "brackets nest more than 400"),
        (nested("[", "1", "]", 100_000), "brackets nest more than 4,096"),
        (nested("!", "1", "", 5000), "nest more than 2500"),
        (nested("", "1", "+1", 100_000), "nest more than 2500"),
        (nested("if(a);else ", ";", "", 5000), "nest more than 2500"),
        (format!("/{}/", nested("(", "a", ")", 100_000)), "regular expression"),
    ] {
        is_not_checked(&chunk(source), CHUNK, why);
    }
    gives(&chunk(nested("(", "1", ")", 400) + &nested(";", "1", "+1", 2000) + ";(a=(b=(c=(d=(e=(f=1))))))"), &[]);
}

#[test]
fn a_module_that_is_too_deep_still_has_its_imports_and_exports_checked() {
    let deep = format!("import './gone.js'; export const sum = {};", nested("", "1", "+1", 5000));
    gives(
        &ping("import { sum, product } from '/chunks/fares.js'").file(CHUNK, deep),
        &[
            &format!("P1 not-checked {CHUNK}"),
            &format!("P1 import-missing {CHUNK}"),
            &format!("P1 export-missing {PING}"),
        ],
    );
}

#[test]
fn what_the_contract_refuses_past_its_cap_is_not_refused_again() {
    let broken = |app: Artifact, n: usize| {
        app.function_in(&format!("functions/f{n}"), "GET", &format!("/f{n}"))
            .file(&format!("code/functions/f{n}.js"), "(")
    };
    let with_entries = (0..130)
        .fold(Artifact::minimal(1).set("entries", json!({ "functions/api/ping": { "exports": ["GET"] } })), broken);
    let without_entries = with_entries.clone().remove("entries");
    for (artifact, rule) in [(with_entries, Rule::V23), (without_entries, P1)] {
        let report = support::preflight(&artifact);
        assert_eq!((report.violations.len(), report.violations[100].omitted), (101, Some(30)));
        assert!(report.violations.iter().all(|finding| finding.rule == rule), "{:#?}", report.violations);
        assert!(report.warnings.iter().all(|finding| finding.rule != Rule::V23), "{:#?}", report.warnings);
    }
}

#[test]
fn a_module_that_is_not_checked_faults_no_importer_and_stops_no_other() {
    let artifact = ping("import { any } from '/chunks/fares.js'; import '/a.js'").file("code/a.js", "let a, a");
    gives(
        &artifact.file(CHUNK, nested("(", "1", ")", 5000)),
        &["P1 not-checked code/chunks/fares.js", "P1 code-syntax code/a.js"],
    );
}

#[test]
fn a_long_chain_of_modules_needs_no_stack() {
    let link = |app: Artifact, n: usize| app.file(&format!("code/m{n}.js"), format!("export * from './m{}.js'", n + 1));
    let chain =
        (0..5000).fold(ping("import { last, none } from '/m0.js'"), link).file("code/m5000.js", "export let last");
    only(&chain, "P1 export-missing code/functions/api/ping.js");
}

#[test]
fn changed_code_never_panics_and_every_violation_has_its_moment() {
    const PIECES: [&str; 20] = [
        "(", ")", "{", "}", "/", "`", "'", "\\", "é", "\n", "export ", "import ", "* from", "default ", ":", "=",
        "...", "%", "#", "",
    ];
    let source = trip(
        "import d, { fare as f } from '/chunks/fares.js'; export * as all from './a.js'; const b = () => import('./b.js');\n\
         const a = { book: b, 'x': { y: null } }; export { a as actions }; fetch(`https://a.example.com:1/${/[a]+/u}`);",
    );
    let (mut rng, base) = (fastrand::Rng::with_seed(11), Artifact::minimal(1));
    let mut refused = 0;
    for _ in 0..500 {
        let mut changed = source.clone();
        for _ in 0..rng.usize(1..3) {
            let at = changed.floor_char_boundary(rng.usize(..changed.len()));
            changed
                .replace_range(at..changed.floor_char_boundary(at + rng.usize(..4)), PIECES[rng.usize(..PIECES.len())]);
        }
        let report = support::preflight(&base.clone().file(PING, changed).file(CHUNK, "export let fare"));
        assert!(report.violations.iter().all(|finding| finding.when.is_some()), "{report:#?}");
        refused += usize::from(report.violations.iter().any(|finding| finding.id == "code-syntax"));
    }
    assert!((100..480).contains(&refused), "{refused}");
}
