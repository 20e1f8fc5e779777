use crate::expect::*;

const INDEX: &str = "migrations/checksums.json";

fn with(name: &str) -> Artifact {
    full().file(&format!("migrations/{name}"), "select 1;\n")
}

#[test]
fn a_misnamed_file_is_one_finding_whether_it_is_listed_or_not() {
    for name in
        ["README.md", "002_a.sql", "app/2_a.sql", "app/002-a.sql", "app/002_A.sql", "app/002_.sql", "app/old/002_a.sql"]
    {
        let expected = format!("V11 bad-migration-name migrations/{name}");
        with(name).gives(&[&expected]);
        full().tamper(&format!("migrations/{name}"), "").gives(&[&expected]);
    }
    let help =
        full().tamper("migrations/.DS_Store", "").help_for_dot_file("V11 bad-migration-name migrations/.DS_Store");
    assert_eq!(help, "the macOS Finder wrote this file; delete it");
    let help = full()
        .tamper("migrations/app/.gitkeep", "")
        .help_for_dot_file("V11 bad-migration-name migrations/app/.gitkeep");
    assert_eq!(help, "this is no migration; leave it out of the build");
    let help = with("002_a.sql").gives_only("V11 bad-migration-name migrations/002_a.sql").help.unwrap();
    assert!(help.contains("its owner's folder"));
}

#[test]
fn each_module_counts_from_001_without_gaps() {
    with("app/002_b.sql").file("migrations/crew/002_b.sql", "").passes();
    for name in ["app/000_a.sql", "app/001_z.sql", "app/003_a.sql"] {
        with(name).gives(&[&format!("V11 migration-numbering migrations/{name}")]);
    }
    let late = minimal(0).file("migrations/app/002_a.sql", "").file("migrations/app/003_a.sql", "");
    let reason = late.gives_only("V11 migration-numbering migrations/app/002_a.sql").reason;
    assert_eq!(reason, "the numbering of app has a gap: 001 is missing before 002");
}

#[test]
fn the_index_lists_exactly_the_files() {
    full().lose(INDEX).gives(&["V11 index-missing migrations/checksums.json"]);
    full().tamper("migrations/app/002_a.sql", "").gives(&["V11 file-not-indexed migrations/app/002_a.sql"]);
    // Neither the gap nor the table that goes with the file is a fault of its own.
    let report = with("app/002_b.sql").lose(SQL).check();
    let report = report.gives(&["V11 indexed-file-missing migrations/checksums.json files.app/001_trips.sql"]);
    assert_eq!(skipped(&report, Rule::V26), ["app__trips could not be looked up: some SQL of app was not read"]);
}

#[test]
fn a_changed_file_gets_help_for_its_line_endings() {
    let help = |artifact: Artifact| artifact.help_for("V11 checksum-mismatch migrations/app/001_trips.sql");
    let (lf, crlf) = (full().text(SQL), full().text(SQL).replace('\n', "\r\n"));
    let advice = "if git converts them, put \"* -text\" in .gitattributes";
    assert_eq!(
        help(full().tamper(SQL, &crlf)),
        format!("the file has CRLF line endings and the checksum matches with LF; {advice}")
    );
    assert_eq!(
        help(full().file(SQL, &crlf).tamper(SQL, &lf)),
        format!("the file has LF line endings and the checksum matches with CRLF; {advice}")
    );
    assert_eq!(
        help(full().tamper(SQL, format!("\u{FEFF}{lf}"))),
        "an editor has added a byte-order mark; save the file without one"
    );
    assert_eq!(
        help(full().tamper(SQL, lf + " ")),
        "a deployed migration must never change; if this one is new, run `renox-artifact seal` or check with --unsealed"
    );
}

#[test]
fn a_fault_of_the_index_is_v11() {
    let report = full().tamper(INDEX, "{").gives(&["V11 json-syntax migrations/checksums.json"]);
    assert_eq!(
        skipped(&report, Rule::V11),
        ["files are not held to migrations/checksums.json: it could not be read whole"]
    );
    minimal(1).tamper(INDEX, r#"{"version":0,"files":{}}"#).gives(&["V11 too-few migrations/checksums.json files"]);
    let alone = |index| document(DocumentKind::MigrationsChecksums, &index);
    alone(json!({ "$comment": "", "version": 0, "files": { "app/001_a.sql": sha256("") } })).passes();
    alone(json!({ "version": 1, "more": 0, "files": { "a.sql": sha256(""), "app/001_a.sql": "AB" } })).gives(&[
        "V11 out-of-range migrations/checksums.json version",
        "V11 unknown-key migrations/checksums.json more",
        "V11 bad-format migrations/checksums.json files.a.sql",
        "V11 bad-format migrations/checksums.json files.app/001_a.sql",
    ]);
}
