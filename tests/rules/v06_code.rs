use crate::expect::*;

const BUNDLE: &str = "code/bundle.eszip";

#[test]
fn a_folder_holds_modules_and_json_only() {
    full().file("code/chunks/a.mjs", "").file("code/data.json", "{}").passes();
    for (path, help) in [
        ("code/a.js.map", "source maps are uploaded apart from the artifact"),
        ("code/a.ts", "compile it to an ES module first"),
        ("code/a.JS", ""),
        (BUNDLE, ""),
    ] {
        assert_eq!(full().file(path, "").help_for(&format!("V6 code-file-type {path}")), help);
    }
    assert_eq!(
        full().file("code/._a.js", "").help_for_dot_file("V6 code-file-type code/._a.js"),
        "macOS wrote this AppleDouble file; delete it, and set COPYFILE_DISABLE=1 when you run tar"
    );
}

#[test]
fn every_entry_has_its_file() {
    full().lose(PING).gives(&["V6 entry-file-missing code.entry.functions/api/ping"]);
    minimal(1).lose(PING).gives(&["V6 code-missing code/"]);
    let help =
        full().rewrite(MANIFEST, "ping.js", "pnig.js").help_for("V6 entry-file-missing code.entry.functions/api/ping");
    assert_eq!(help, "did you mean \"functions/api/ping.js\"?");
}

#[test]
fn the_format_matches_the_files() {
    minimal(1).lose(PING).tamper(BUNDLE, PING_ESZIP).gives(&["V6 wrong-code-format code.format"]);
    full().rewrite(MANIFEST, "esm-dir", "eszip").gives(&["V6 bundle-missing code/bundle.eszip"]);
    bundled(PING_ESZIP).file(PING, "").gives(&["V6 code-file-type code/functions/api/ping.js"]);
}

#[test]
fn a_bundle_holds_every_entry() {
    bundled(PING_ESZIP).passes();
    let finding =
        bundled(PING_ESZIP).function("GET", "/a").gives_only("V6 entry-file-missing code.entry.functions/added1");
    assert_eq!(finding.reason, "bundle.eszip has no JavaScript module \"file:///functions/added1.js\"");
}

#[test]
fn an_unreadable_bundle_is_one_finding() {
    let report = bundled(b"PK\x03\x04 a zip").gives(&["V6 bundle-unreadable code/bundle.eszip"]);
    assert_eq!(report.violations[0].reason, r#"not an eszip of version 2 to 2.3: it begins with "PK\x03\x04 a z""#);
    assert_eq!(skipped(&report, Rule::V23), ["the code's static exports are not read: the code could not be opened"]);
    for length in 0..PING_ESZIP.len() {
        bundled(&PING_ESZIP[..length]).gives(&["V6 bundle-unreadable code/bundle.eszip"]);
    }
}
