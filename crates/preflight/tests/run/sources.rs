//! `source`: by a map that is given, by an eszip's own, and by a template's markers.

use renox_artifact::internal::Handover;
use renox_artifact::{Finding, Options, Report, SourcePlace, Tree};
use renox_artifact_preflight::limits::MAX_SOURCE_MAP_SEPARATORS;
use renox_artifact_preflight::{Allowed, Analyses, Attempt, EarlierAttempts};
use serde_json::{Value, json};

use super::restarts::Scripted;
use super::*;

const CODE: &str = "var a = \"😀\", b = process.env;\nexport function GET() {}\n";
const SOURCE: &str = "// Fares\r\n\r\nconst a: string = '😀😀', b = process.env;\r\n";

/// `process` is at unit 18 of the first line of [`CODE`], and at unit 30 of the third of [`SOURCE`].
fn map(source: &str) -> Value {
    json!({ "version": 3, "sources": [source], "sourcesContent": [SOURCE], "names": [], "mappings": "AAEA,kBAA8B" })
}

/// Gives `map` for every module.
fn with_map(artifact: &Artifact, map: Option<&str>) -> Report {
    let files = artifact.build();
    let (tree, options, allowed) = (&Tree::from_files(&files).unwrap(), &Options::default(), &Allowed::default());
    let source_maps = &|name: &str, hash: &str| {
        assert!(name.ends_with(".js.map") && hash == artifact.hash());
        map.map(Vec::from)
    };
    let (host, earlier, analyses) = (&Scripted::default(), &EarlierAttempts::default(), &Analyses::default());
    Attempt { tree, options, deployed: Default::default(), allowed, source_maps, host, earlier, analyses }
        .complete(Handover::of(tree, options, false))
}

fn only(code: &str, map: &Value) -> Finding {
    let report = with_map(&Artifact::minimal(1).file(PING, code), Some(&map.to_string()));
    let [finding] = [report.violations, report.warnings].concat().try_into().unwrap();
    finding
}

fn marked(source: &SourcePlace) -> String {
    let span = source.span.unwrap();
    source.excerpt.as_ref().unwrap().chars().skip(span.start).take(span.length).collect()
}

#[test]
fn a_map_counts_utf16_units_and_a_report_code_points() {
    let finding = only(CODE, &map("lib/fares.ts"));
    let source = finding.source.unwrap();
    assert_eq!((&*source.path, source.line, source.column), ("lib/fares.ts", 3, Some(29)));
    assert_eq!(marked(&source), "process");
    assert_eq!((finding.path.as_deref(), finding.line, finding.column), (Some(PING), Some(1), Some(18)));
}

#[test]
fn a_map_without_contents_gives_no_excerpt() {
    let mut map = map("a.ts");
    map.as_object_mut().unwrap().remove("sourcesContent");
    let source = only(CODE, &map).source.unwrap();
    assert_eq!((source.line, source.excerpt), (3, None));
}

#[test]
fn no_path_of_a_machine_gets_into_a_report() {
    for (given, shown) in [
        ("./lib/a.ts", "lib/a.ts"),
        ("lib\\a.ts", "lib/a.ts"),
        ("../../../lib/a.ts", "lib/a.ts"),
        ("/home/ana/ferry/functions/api/ping.ts", "functions/api/ping.ts"),
        ("file:///home/ana/ferry/lib/a.ts", "a.ts"),
        ("C:\\Users\\ana\\a.ts", "a.ts"),
        ("../../../../../home/ana/a.ts", "a.ts"),
        ("lib/../../../home/ana/a.ts", "a.ts"),
        ("/home/ana/node_modules/tide/a.js", "node_modules/tide/a.js"),
    ] {
        assert_eq!(only(CODE, &map(given)).source.unwrap().path, shown);
    }
    let mut rooted = map("a.ts");
    rooted.as_object_mut().unwrap().insert("sourceRoot".into(), "/home/ana".into());
    assert_eq!(only(CODE, &rooted).source.unwrap().path, "a.ts");
}

#[test]
fn an_installed_modules_sources_are_in_its_own_tree() {
    let artifact = Artifact::full().file("code/modules/crew/services.js", CODE.replace("GET", "onDuty"));
    let report = with_map(&artifact, Some(&map("lib/shifts.ts").to_string()));
    let finding = report.violations.iter().find(|finding| finding.id == "global-missing").unwrap();
    assert_eq!(finding.source.as_ref().unwrap().path, "modules/crew/lib/shifts.ts");
}

#[test]
fn a_dependency_is_named_by_the_map_or_by_the_bundlers_comment() {
    let reason = only(CODE, &map("node_modules/.pnpm/x/node_modules/@sea/tide/a.js")).reason;
    assert!(reason.ends_with("(in the package \"@sea/tide\")"), "{reason}");
    let without_map = |code: String| with_map(&Artifact::minimal(1).file(PING, code), None).violations.remove(0);
    assert!(without_map(format!("// node_modules/tide/a.js\n{CODE}")).reason.ends_with("package \"tide\")"));
    assert!(!without_map(format!("// node_modules/tide/a.js\n\n// a.ts\n{CODE}")).reason.contains("package"));
}

#[test]
fn a_map_that_is_broken_or_stale_is_said_so_once_and_changes_no_finding() {
    let stamped = format!("{CODE}\n//# debugId=AA\n");
    let artifact = importing(&[("a.js", &stamped), ("b.js", &stamped)]);
    let plain = with_map(&artifact, None);
    let edited = |key: &str, value: &str| {
        let mut map = map("a.ts");
        map.as_object_mut().unwrap().insert(key.into(), value.into());
        map.to_string()
    };
    for (map, why) in [
        ("{\"version\":3,".to_owned(), "broken"),
        (edited("mappings", "ACAA"), "broken"),
        (edited("mappings", &";".repeat(MAX_SOURCE_MAP_SEPARATORS)), "too large"),
        (edited("debugId", "BB"), "stale"),
        (edited("mappings", "AAAA,ggBAAA"), "stale"),
        (edited("mappings", ";;;;;;;;AAAA"), "stale"),
    ] {
        let mut report = with_map(&artifact, Some(&map));
        let said: Vec<_> = report.skipped.extract_if(.., |it| it.reason.contains("source map")).collect();
        assert!(
            matches!(&said[..], [one] if one.reason.contains(why) && one.reason.contains("a.js and b.js")),
            "{said:?}"
        );
        assert_eq!((report.violations, report.skipped), (plain.violations.clone(), plain.skipped.clone()));
    }
}

#[test]
fn an_excerpt_from_a_map_is_masked() {
    let key = ["AKIA", "Q3XV7TBNW2ZP5LKD"].concat();
    let mut map = map("a.ts");
    let content = SOURCE.replace("env;", &format!("env; // {key}"));
    map.as_object_mut().unwrap().insert("sourcesContent".into(), json!([content]));
    let excerpt = only(CODE, &map).source.unwrap().excerpt.unwrap();
    assert!(excerpt.contains("process.env; //") && !excerpt.contains(&key), "{excerpt}");
}

#[test]
fn a_template_has_its_source_by_the_marker_before_the_fault() {
    let source_of = |template: &str| {
        let artifact = Artifact::minimal(1)
            .set("templates", json!({ "partials/row": { "kind": "partial" } }))
            .file("templates/partials/row.jinja", template);
        let source = with_map(&artifact, None).violations.remove(0).source;
        source.map(|source| (source.path, source.line, source.column))
    };
    let inlined =
        "{#@ partials/row:3 #}{{ a }}<td>{#@ partials/cell:7 #}{{ b }}\n{{ c | nope }}{#@ partials/row:9 #}{{ d }}";
    assert_eq!(source_of(inlined), Some(("partials/cell.html".into(), 7, None)));
    assert_eq!(source_of("{#@ /home/ana/row:3 #}{{ c | nope }}"), Some(("row.html".into(), 3, None)));
    assert_eq!(source_of("{#@ partials/row:x #}{{ c | nope }}"), None);
    assert_eq!(source_of("{{ c | nope }}"), None);
}
