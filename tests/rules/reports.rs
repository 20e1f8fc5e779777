use crate::expect::*;

const SMALL: &str = r#"{
  "artifact": { "version": 1 },
  "$comment": "مرحبا", "app": { "name": "ferry", "timezone": "UTC" },
  "code": { "format": "esm-dir", "entry": { "functions/api/ping": "functions/api/ping.js" } },
  "routes": [
    { "kind": "function", "method": "GET", "path": "/api/ping", "module": "functions/api/ping", "export": "GET" }
  ],
  "permissions": { "network": [], "secrets": [] }
}"#;

fn written(text: &str) -> Artifact {
    minimal(1).tamper(MANIFEST, text)
}

#[test]
fn a_valid_artifact_is_reported_with_its_hash_size_and_manifest() {
    for artifact in [full(), minimal(0), minimal(1)] {
        let (files, report) = (artifact.build(), artifact.check().passes());
        assert_eq!(report.hash.unwrap().to_string(), artifact.hash());
        assert_eq!((report.code, report.file_count), (None, files.len()));
        assert_eq!(report.size_bytes, files.values().map(|bytes| bytes.len() as u64).sum::<u64>());
        assert_eq!(report.manifest, Some(artifact.text(MANIFEST)));
    }
}

#[test]
fn a_finding_has_its_line_and_its_column_in_code_points() {
    let clean = SMALL.replace("\"ferry\"", "\"Ferry\"");
    for text in [format!("\u{FEFF}{}", clean.replace('\n', "\r\n")), clean] {
        let finding = written(&text).gives_only("V3 bad-format app.name");
        assert_eq!(position(&finding), (3, 41));
        let excerpt = r#"  "$comment": "مرحبا", "app": { "name": "Ferry", "timezone": "UTC" },"#;
        assert_eq!(finding.excerpt.as_deref(), Some(excerpt));
        assert_eq!(finding.span.map(|span| (span.start, span.length)), Some((40, 7)));
        assert_eq!((finding.help.as_deref(), finding.keyword), (Some("did you mean \"ferry\"?"), Some("pattern")));
    }
}

#[test]
fn keys_missing_keys_and_syntax_faults_have_their_places() {
    for (old, new, expected, place) in [
        ("\"secrets\"", "\"secerts\"", "V9 unknown-key permissions.secerts", (8, 35)),
        (", \"secrets\": []", "", "V3 missing-key permissions.secrets", (8, 18)),
        ("\"secrets\"", "\"secrets\": [], \"s\\u0065crets\"", "V3 duplicate-key permissions.secrets", (8, 50)),
        ("\"GET\" }", "\"GET\" },", "V3 json-syntax manifest.json", (6, 114)),
        ("\"GET\" }", "\"PUT\" }", "V7 export-not-method routes[0].export", (6, 107)),
    ] {
        assert_eq!(position(&written(&SMALL.replace(old, new)).gives_only(expected)), place, "{expected}");
    }
}

#[test]
fn independent_faults_are_all_reported_in_the_order_of_the_rules() {
    let report = full()
        .set("routes 6 schedule", "61 * * * *")
        .set("limits cpu", 1)
        .set("app timezone", "Mars/Olympus")
        .function("GET", "/api/ping")
        .tamper("public/b.txt", "")
        .tamper("public/a.txt", "")
        .tamper("notes.txt", "")
        .check();
    let found: Vec<_> =
        report.violations.iter().map(|it| format!("{} {}", it.rule, it.path.as_ref().unwrap())).collect();
    let (tree, manifest) =
        (["V1 notes.txt", "V12 public/a.txt", "V12 public/b.txt"], |rule| format!("{rule} {MANIFEST}"));
    assert_eq!(found, [tree[0], &manifest("V4"), &manifest("V8"), &manifest("V9"), tree[1], tree[2], &manifest("V27")]);
    assert_eq!((report.code, report.manifest), (Some(ErrorCode::DeployRejected), None));
}

#[test]
fn past_100_findings_of_one_rule_a_count_stands_for_the_rest() {
    let path = |index: usize| format!("public/{index:03}.txt");
    let unlisted = |count| (0..count).fold(full(), |artifact, index| artifact.tamper(&path(index), ""));
    let listed: Vec<String> = (0..100).map(|index| format!("V12 file-not-indexed {}", path(index))).collect();
    let mut expected: Vec<&str> = listed.iter().map(String::as_str).collect();
    unlisted(100).gives(&expected);

    expected.extend(["V12 more-findings public/099.txt", "V27 bad-schedule routes[6].schedule"]);
    let report = unlisted(142).set("routes 6 schedule", "never").gives(&expected);
    let stand_in = &report.violations[100];
    assert_eq!((stand_in.omitted, stand_in.reason.as_str()), (Some(42), "and 42 more of V12, not listed"));
}

#[test]
fn an_unreadable_manifest_leaves_the_rules_of_the_tree() {
    let artifact = full().tamper(MANIFEST, "{").tamper(SQL, "select 1;").tamper("code/a:b.js", "");
    let report = artifact.check_with(&Options::default().expected_hash("0".repeat(64))).gives(&[
        "V1 path-character code/a:b.js",
        "V2 hash-mismatch",
        "V3 json-syntax manifest.json",
        "V11 checksum-mismatch migrations/app/001_trips.sql",
    ]);
    let rest = "V1 V3 V4 V6 V7 V8 V9 V10 V12 V14 V15 V16 V17 V18 V19 V20 V21 V22 V23 V24 V25 V26 V27 V28 V29";
    assert_eq!(skipped_rules(&report), rest);
}

#[test]
fn what_a_fault_keeps_from_being_checked_is_listed() {
    let report = full().set("routes 1 kind", "view").gives(&["V3 unknown-value routes[1].kind"]);
    assert_eq!(skipped_rules(&report), "V2 V7 V8 V10 V15 V16 V17 V20 V21 V23 V25 V27 V28");
    let report = full().set("modules 0", 7).gives(&["V3 wrong-type modules[0]"]);
    assert_eq!(skipped_rules(&report), "V2 V10 V17 V18 V19 V20 V21 V22 V24 V25 V26");
}

/// The places of `value` and of everything in it.
fn places(value: &Value, place: &str) -> Vec<String> {
    let inner: Vec<Vec<String>> = match value {
        Value::Array(items) => {
            items.iter().enumerate().map(|(at, item)| places(item, &format!("{place} {at}"))).collect()
        }
        // What a tool's input and an event's payload hold is their own affair.
        Value::Object(_) if place.ends_with(" input") || place.contains(" events ") => Vec::new(),
        Value::Object(members) => members.iter().map(|(key, item)| places(item, &format!("{place} {key}"))).collect(),
        _ => Vec::new(),
    };
    [place.to_owned()].into_iter().chain(inner.concat()).collect()
}

#[test]
fn a_value_of_the_wrong_type_is_one_finding_wherever_it_is() {
    let (valid, mut files) = (full(), full().build());
    let mut others = Vec::new();
    for place in places(&valid.manifest, "") {
        files.insert(MANIFEST.to_owned(), valid.clone().set(&place, 0.5).manifest.to_string().into_bytes());
        let report = renox_artifact::validate(&files, &Options::default());
        let found: Vec<&str> = report.violations.iter().map(|finding| finding.id).collect();
        if found != [if place == " artifact version" { "unknown-version" } else { "wrong-type" }] {
            others.push(format!("{place}: {found:?}"));
        }
    }
    assert_eq!(others, [""; 0]);
}

#[test]
fn a_document_by_itself_lists_what_needs_the_files() {
    let report = document(DocumentKind::Manifest, &full().manifest).passes();
    assert_eq!(skipped_rules(&report), "V1 V2 V3 V5 V6 V10 V11 V12 V14 V17 V18 V19 V20 V23 V24 V26 V29");
    assert_eq!((report.hash, report.file_count), (None, 0));
    let conflicting = full().function("GET", "/api/ping").manifest;
    document(DocumentKind::Manifest, &conflicting).gives(&["V8 route-conflict routes[10].path"]);
}

#[test]
fn a_users_control_characters_are_spelt_out() {
    let finding = full().set("app name", "a\n\u{1B}[2J\u{202E}").gives_only("V3 bad-format app.name");
    assert_eq!(finding.reason.split(' ').next(), Some(r#""a\n\u{1b}[2J\u{202e}""#));
    assert_eq!(
        finding.excerpt.as_deref().unwrap().trim_end_matches(',').trim(),
        "\"name\": \"a\\n\\u001b[2J\u{FFFD}\""
    );
}

#[test]
fn suggestions_end_once_enough_names_have_been_compared() {
    // Each search goes through 1 MiB of ids: 4,096 of 256 bytes.
    let ids = (0..4096).map(|index| (format!("functions/{index:04}{}", "a".repeat(242)), json!("a.js")));
    let module = format!("functions/0000{}", "a".repeat(241));
    let route = |index| json!({ "kind": "function", "method": "GET", "path": format!("/r{index}"), "module": module, "export": "GET" });
    let mut manifest: Value = serde_json::from_str(SMALL).unwrap();
    manifest["code"]["entry"] = ids.collect();
    manifest["routes"] = (0..19).map(route).collect();
    let report = document(DocumentKind::Manifest, &manifest);
    let dangling = report.violations.iter().filter(|finding| finding.id == "unknown-route-module");
    let has_help: Vec<bool> = dangling.map(|finding| finding.help.is_some()).collect();
    assert_eq!(has_help, [[true; 17].as_slice(), &[false; 2]].concat());
}
