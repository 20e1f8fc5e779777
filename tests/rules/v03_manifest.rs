use crate::expect::*;

#[test]
fn the_manifest_is_one_json_object_in_utf8() {
    full().lose(MANIFEST).gives(&["V3 manifest-missing manifest.json"]);
    full().tamper(MANIFEST, "[]").gives(&["V3 wrong-type manifest.json"]);
    for text in ["", "{", "{} {}", "// note\n{}", "{'a': 1}", "{\"a\": NaN}"] {
        full().tamper(MANIFEST, text).gives(&["V3 json-syntax manifest.json"]);
    }
    let utf16: Vec<u8> =
        format!("\u{FEFF}{}", full().text(MANIFEST)).encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(
        full().tamper(MANIFEST, utf16).help_for("V3 not-utf8 manifest.json"),
        "the file is UTF-16; save it as UTF-8"
    );
}

#[test]
fn a_slip_of_the_editor_is_named() {
    for (text, cause) in [
        ("{“a”: 1}", "typographic quote"),
        ("{\"a\": \"b”, \"c\": 1}", "typographic quote"),
        ("{\"a\": \"b”,\n\"c\": 1}", "typographic quote"),
        ("{\"a\": \"b”,\r\n\"c\": 1}", "typographic quote"),
        ("{\"a\":\u{A0}1}", "non-ASCII space"),
        ("{\"a\"：1}", "full-width"),
        ("\u{FEFF}\u{FEFF}{}", "invisible"),
        ("{}\n\u{1A}", "invisible"),
        ("{\0}\0", "UTF-16"),
        ("```json\n{}\n```", "Markdown fence"),
        ("{\n<<<<<<< HEAD\n}", "merge conflict"),
        ("{\"a\": NaN}", "no NaN"),
    ] {
        let help = full().tamper(MANIFEST, text).help_for("V3 json-syntax manifest.json");
        assert!(help.contains(cause), "{text:?}: {help}");
    }
    let prose = full().tamper(MANIFEST, "{\"a\": \"the “b”\" \"c\": 1}").gives_only("V3 json-syntax manifest.json");
    assert_eq!(prose.help, None);
}

#[test]
fn a_folder_of_sealed_builds_is_one_fault() {
    let builds = ["0", "1"].map(|digit| format!("{}/manifest.json", digit.repeat(64)));
    let report = renox_artifact::validate(&builds.map(|path| (path, Vec::new())).into(), &Options::default());
    assert_eq!(
        report.help_for("V3 manifest-missing manifest.json"),
        "this folder holds 2 sealed artifacts; name one of them"
    );
}

#[test]
fn a_manifest_as_people_save_it_passes() {
    full().tamper(MANIFEST, format!("\u{FEFF}{}", full().text(MANIFEST).replace('\n', "\r\n"))).passes();
    full()
        .rewrite(MANIFEST, "\"version\": 1", "\"version\": 1.0")
        .rewrite(MANIFEST, "\"cpu_ms\": 50", "\"cpu_ms\": 4e1")
        .passes();
    full().set("$comment", "a note").set("routes 5 description", "\u{1F6A2}".repeat(200)).passes();
    minimal(0).set("modules", json!({})).passes();
}

#[test]
fn a_key_given_twice_is_refused_and_neither_value_is_judged() {
    full().rewrite(MANIFEST, "{", "{\"permissions\": 1,").gives(&["V3 duplicate-key permissions"]);
    full()
        .rewrite(MANIFEST, "\"cpu_ms\"", "\"cpu\\u005fms\": 0, \"cpu_ms\"")
        .gives(&["V3 duplicate-key limits.cpu_ms"]);
    let twice = full().rewrite(MANIFEST, "\"kind\": \"ws\"", "\"kind\": \"ws\", \"kind\": \"ws\"");
    assert_eq!(twice.gives(&["V3 duplicate-key routes[3].kind"]).manifest, None);
}

#[test]
fn each_schema_fault_is_one_finding_with_its_keyword() {
    let sources: Vec<String> = (0..33).map(|n| format!("https://h{n}.example.com")).collect();
    for (place, value, expected, keyword) in [
        ("artifact version", json!(2), "unknown-version artifact.version", "enum"),
        ("artifact version", json!("1"), "wrong-type artifact.version", "type"),
        ("$comment", json!(1), "wrong-type $comment", "type"),
        ("limits", json!(null), "wrong-type limits", "type"),
        ("limits cpu_ms", json!(501), "out-of-range limits.cpu_ms", "maximum"),
        ("limits wall_ms", json!(999), "out-of-range limits.wall_ms", "minimum"),
        ("code format", json!("cjs"), "unknown-value code.format", "enum"),
        ("routes", json!([]), "too-few routes", "minItems"),
        ("routes 2 method", json!("get"), "unknown-value routes[2].method", "enum"),
        ("routes 2 path", json!("/api/ping/"), "bad-format routes[2].path", "pattern"),
        ("routes 2 guard", json!(null), "wrong-type routes[2].guard", "type"),
        ("routes 5 description", json!("a".repeat(201)), "bad-format routes[5].description", "maxLength"),
        ("routes 5 description", json!(""), "bad-format routes[5].description", "minLength"),
        ("routes 7 provider", json!("paypal"), "unknown-value routes[7].provider", "enum"),
        ("modules 0 version", json!("v2"), "bad-format modules[0].version", "pattern"),
        ("security csp font_src", json!(sources), "too-many security.csp.font_src", "maxItems"),
        ("security csp font_src", json!(["https://a.example/;x"]), "bad-format security.csp.font_src[0]", "pattern"),
        ("security cors origins", json!(["*"]), "bad-format security.cors.origins[0]", "pattern"),
        ("security cors methods", json!(["GET", "GET"]), "duplicate-item security.cors.methods[1]", "uniqueItems"),
        ("security ratelimit 0 key", json!("user"), "unknown-value security.ratelimit[0].key", "enum"),
        ("templates pages/_404 fragments", json!({}), "fragments-not-allowed templates.pages/_404.fragments", "not"),
    ] {
        assert_eq!(full().set(place, value).gives_only(&format!("V3 {expected}")).keyword, Some(keyword), "{place}");
    }
}

#[test]
fn a_missing_key_is_one_finding() {
    for (place, field) in [
        ("artifact", "artifact"),
        ("app timezone", "app.timezone"),
        ("permissions", "permissions"),
        ("routes", "routes"),
        ("routes 1 kind", "routes[1].kind"),
        ("routes 6 schedule", "routes[6].schedule"),
        ("templates pages/index fragments", "templates.pages/index.fragments"),
        ("modules 0 approved", "modules[0].approved"),
    ] {
        full().remove(place).gives(&[&format!("V3 missing-key {field}")]);
    }
}

#[test]
fn a_malformed_id_is_reported_at_its_first_place_only() {
    let artifact = full().function_in("functions/a b", "GET", "/ab").lose("code/functions/a b.js");
    let artifact = artifact.rewrite(MANIFEST, "functions/a b.js", "functions/api/ping.js");
    artifact.gives(&["V3 bad-format code.entry.functions/a b"]);
}

#[test]
fn version_0_has_none_of_the_later_fields() {
    for key in ["templates", "security", "slots", "authz", "realtime", "storage", "ai"] {
        minimal(0).set(key, json!({})).gives(&[&format!("V3 needs-version-1 {key}")]);
    }
    minimal(0).set("modules", json!([])).gives(&["V3 needs-version-1 modules"]);
    let page = json!({ "kind": "page", "path": "/", "template": "pages/index" });
    minimal(0).push("routes", page).gives(&["V3 needs-version-1 routes[1]"]);
    let guarded = minimal(0).set("routes 0 guard", json!({ "action": "realtime.subscribe" }));
    guarded.file(PING, "export let GET, guard;").gives(&["V3 needs-version-1 routes[0].guard.action"]);
}

#[test]
fn with_several_later_fields_the_version_is_the_one_fault() {
    full().rewrite(MANIFEST, "\"version\": 1", "\"version\": 0").gives(&["V3 needs-version-1 artifact.version"]);
}

#[test]
fn the_artifact_is_for_the_app_that_the_caller_names() {
    full().check_with(&Options::default().app("ferry")).passes();
    full().check_with(&Options::default().app("ferry-2")).gives(&["V3 wrong-app app.name"]);
}

#[test]
fn a_document_past_32_mib_is_not_parsed() {
    let report = validate_document(DocumentKind::Manifest, &vec![b' '; (32 << 20) + 1], &Options::default());
    let reason = report.gives_only("V3 json-too-large manifest.json").reason;
    assert_eq!(reason, "the document is 33,554,433 bytes; at most 33,554,432 are read");
}
