use crate::expect::*;

#[test]
fn each_path_rule_is_one_finding() {
    let (long, deep) = (format!("code/{}a.js", "ø".repeat(252)), format!("code/{}a.js", "d/".repeat(31)));
    for (path, id) in [
        ("/code/a.js", "path-absolute"),
        ("code//a.js", "path-segment"),
        ("code/a.js/", "path-segment"),
        ("code/./a.js", "path-segment"),
        ("code/../a.js", "path-segment"),
        ("code\\a.js", "path-character"),
        ("code/a:b.js", "path-character"),
        ("code/a\u{7F}.js", "path-character"),
        ("code/\u{212A}.js", "path-not-nfc"),
        (&long, "path-too-long"),
        (&deep, "path-too-deep"),
    ] {
        full().tamper(path, "").gives(&[&format!("V1 {id} {path}")]);
    }
    full().tamper("", "").gives(&["V1 path-empty \"\""]);
}

#[test]
fn paths_at_the_limits_and_in_other_scripts_pass() {
    let (long, deep) = (format!("code/{}.js", "ø".repeat(252)), format!("code/{}a.js", "d/".repeat(30)));
    let paths =
        [&long, &deep, "public/渡し船 1.txt", "public/ı", "public/i", "public/İ", "public/__proto__", "public/a..b"];
    paths.iter().fold(full(), |artifact, path| artifact.file(path, "")).passes();
}

#[test]
fn a_decomposed_name_gets_its_nfc_spelling_and_no_other_finding() {
    let renamed = full().file("public/\u{E5}.txt", "").lose("public/\u{E5}.txt").tamper("public/a\u{30A}.txt", "");
    let help = renamed.help_for("V1 path-not-nfc public/a\u{30A}.txt");
    assert_eq!(help, "rename it to \"public/\u{E5}.txt\", which has U+00E5 in place of U+0061 U+030A");
}

#[test]
fn a_backslash_does_not_make_the_file_missing_too() {
    full()
        .lose(PING)
        .tamper("code\\functions\\api\\ping.js", "")
        .gives(&["V1 path-character code\\functions\\api\\ping.js"]);
}

#[test]
fn names_collide_by_full_case_folding() {
    for (kept, reported) in
        [("logo", "Logo"), ("strasse", "straße"), ("σ", "ς"), ("\u{1EE3}", "\u{1EE2}"), ("AB", "Ab")]
    {
        let artifact = minimal(1).file(&format!("public/{kept}"), "").file(&format!("public/{reported}"), "");
        let reason = artifact.gives_only(&format!("V1 path-case-collision public/{reported}")).reason;
        assert_eq!(
            reason,
            format!("\"public/{kept}\" and \"public/{reported}\" are one name after Unicode case folding")
        );
    }
    minimal(1).file("public/Img/a.png", "").file("public/img/b.png", "").passes();
}

#[test]
fn a_name_is_a_file_or_a_folder() {
    let both = full().file("code/a.js", "").file("code/a.js.json", "").file("code/a.js/b.js", "");
    both.gives(&["V1 file-and-folder code/a.js"]);
    full().tamper("code", "").gives(&["V1 file-and-folder code"]);
}

#[test]
fn a_stray_top_level_entry_is_reported_once_with_its_likely_cause() {
    let stray = |path: &str| full().tamper(path, "").help_for(&format!("V1 unexpected-top-level {path}"));
    let litter = |path: &str| full().tamper(path, "").help_for_dot_file(&format!("V1 unexpected-top-level {path}"));
    assert_eq!(litter(".DS_Store"), "the macOS Finder wrote this file; delete it");
    assert_eq!(
        litter("._manifest.json"),
        "macOS wrote this AppleDouble file; delete it, and set COPYFILE_DISABLE=1 when you run tar"
    );
    assert_eq!(stray("migration/app/001_a.sql"), "did you mean \"migrations/\"?");
    full().tamper("src/a.ts", "").tamper("src/b.ts", "").gives(&["V1 unexpected-top-level src/a.ts"]);
    minimal(1).tamper("public", "").gives(&["V1 unexpected-top-level public"]);
}

#[test]
fn version_0_has_fewer_top_level_entries() {
    for (path, skipped) in [
        ("templates/pages/a.jinja", "V2 V10 V14"),
        ("public.json", "V2 V10"),
        ("policies/app/a.cedar", "V2 V10 V24"),
        ("sbom.cdx.json", "V2 V10 V29"),
    ] {
        let report = minimal(0).file(path, "").gives(&[&format!("V1 needs-version-1 {path}")]);
        assert_eq!(skipped_rules(&report), skipped);
    }
}

#[test]
fn overrides_need_a_module() {
    let index = || minimal(1).set("modules", json!([])).file("overrides.json", "{}");
    index().gives(&["V1 overrides-without-modules overrides.json"]);
    index().file(OVERRIDE, "").gives(&["V1 overrides-without-modules overrides/crew/pages/roster.html"]);
}

#[test]
fn the_path_rules_hold_in_the_manifest() {
    for (path, id) in
        [("../ping.js", "path-segment"), ("/ping.js", "path-absolute"), ("api\\ping.js", "path-character")]
    {
        let artifact = full().rewrite(MANIFEST, "\"functions/api/ping.js\"", &json!(path).to_string());
        artifact.gives(&[&format!("V1 {id} code.entry.functions/api/ping")]);
    }
}

#[test]
fn the_twins_that_macos_adds_are_one_finding() {
    let twin = |path: &String| {
        path.rsplit_once('/').map_or(format!("._{path}"), |(folder, name)| format!("{folder}/._{name}"))
    };
    let twins: Vec<String> = full().build().keys().map(twin).collect();
    let finding = twins
        .iter()
        .fold(full(), |artifact, path| artifact.tamper(path, [0, 5, 22, 7]))
        .gives_only("V1 apple-double ._manifest.json");
    assert!(finding.reason.contains(&format!("the first of {} ", twins.len())), "{finding}");
    let listed = full().file("public/._a", "").file("public/._b", "");
    listed.gives(&["warning H1 dot-file public/._a", "warning H1 dot-file public/._b"]);
}

#[test]
fn only_a_tree_without_a_manifest_is_asked_whether_it_is_the_project() {
    let is_asked = |files: &renox_artifact::FileMap, finding| {
        let report = renox_artifact::validate(files, &Options::default());
        report.gives_only(finding).help.as_deref().is_some_and(|help| help.starts_with("is this the project"))
    };
    let paths = [".env", ".git/HEAD", "README.md", "pages/index.ts", "renox.toml"];
    let mut files: renox_artifact::FileMap = paths.iter().map(|path| ((*path).to_owned(), Vec::new())).collect();
    assert!(is_asked(&files, "V3 manifest-missing manifest.json"));
    files.insert("film.mp4".into(), vec![0; 101 << 20]);
    assert!(is_asked(&files, "V5 artifact-too-large"));
    files.insert("manifest.json".into(), Vec::new());
    assert!(!is_asked(&files, "V5 artifact-too-large"));
}

#[test]
fn a_project_in_place_of_its_build_is_first_told_where_the_artifact_is() {
    let build = format!("dist/{}", sha256("a"));
    let paths =
        ["README.md", "app/manifest.json", "package.json", "public/manifest.json", &format!("{build}/manifest.json")];
    let mut files: renox_artifact::FileMap = paths.iter().map(|path| ((*path).to_owned(), Vec::new())).collect();
    let help = Some(format!("there is a manifest.json in \"{build}\"; is that the artifact?"));
    let report = renox_artifact::validate(&files, &Options::default());
    let report =
        report.gives(&[&format!("V1 unexpected-top-level {build}/manifest.json"), "V3 manifest-missing manifest.json"]);
    assert_eq!(report.violations[0].help, help);
    files.insert("film.mp4".into(), vec![0; 101 << 20]);
    assert_eq!(renox_artifact::validate(&files, &Options::default()).gives_only("V5 artifact-too-large").help, help);
}
