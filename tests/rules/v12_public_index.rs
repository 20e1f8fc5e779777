use crate::expect::*;

const INDEX: &str = "public.json";

#[test]
fn the_index_is_where_its_version_keeps_it() {
    minimal(0).file(PUBLIC, "").passes();
    full().file("public/manifest.json", "a web app manifest").passes();
    minimal(1).tamper(INDEX, r#"{"version":0,"files":{}}"#).passes();
    minimal(0).tamper(PUBLIC, "").gives(&["V12 index-missing public/manifest.json"]);
    let help =
        full().lose(INDEX).tamper("public/manifest.json", full().text(INDEX)).help_for("V12 index-missing public.json");
    assert!(help.starts_with("from version 1 the index is public.json at the root"), "{help}");
    assert!(help.contains("`renox-artifact seal`"), "{help}");
}

#[test]
fn the_index_lists_exactly_the_served_files() {
    full().lose(PUBLIC).gives(&["V12 indexed-file-missing public.json files./fares.txt"]);
    full().tamper("public/manifest.json", "{}").gives(&["V12 file-not-indexed public/manifest.json"]);
    let help = full().tamper("public/.DS_Store", "").help_for_dot_file("V12 file-not-indexed public/.DS_Store");
    assert_eq!(help, "the macOS Finder wrote this file; delete it");
    let lists_itself = minimal(0).file("public/manifest.json", "");
    lists_itself.gives(&["V12 indexed-file-missing public/manifest.json files./manifest.json"]);
}

#[test]
fn hashes_and_sizes_match() {
    full().tamper(PUBLIC, "adult 13\nchild 6\n").gives(&["V12 checksum-mismatch public/fares.txt"]);
    let finding = full()
        .rewrite(INDEX, "\"size\": 17", "\"size\": 18")
        .gives_only("V12 size-mismatch public.json files./fares.txt.size");
    assert_eq!(finding.reason, "public/fares.txt is 17 bytes, but the index records 18");
    let help = full().tamper(PUBLIC, "adult 12\r\nchild 6\r\n").help_for("V12 checksum-mismatch public/fares.txt");
    assert_eq!(help.split(';').next(), Some("the file has CRLF line endings and the checksum matches with LF"));
}

#[test]
fn a_file_that_hides_a_get_route_is_warned_of() {
    full().file("public/api/ping", "").gives(&["warning V12 route-shadowed routes[2].path"]);
    full().file("public/webhooks/tabby", "").file("public/trips/1", "").passes();
}

#[test]
fn a_fault_of_the_index_is_v12() {
    full().tamper(INDEX, format!("\u{FEFF}{}", full().text(INDEX))).passes();
    let report =
        full().rewrite(INDEX, "\"/fares.txt\"", "\"fares.txt\"").gives(&["V12 bad-format public.json files.fares.txt"]);
    assert_eq!(skipped(&report, Rule::V12), ["files are not held to public.json: it could not be read whole"]);
    let row = json!({ "sha256": sha256(""), "size": -1, "content_type": "text/html; charset=\"utf-8\"" });
    document(DocumentKind::PublicManifest, &json!({ "version": 0, "files": { "/../a": row } })).gives(&[
        "V12 bad-format public.json files./../a",
        "V12 out-of-range public.json files./../a.size",
        "V12 bad-format public.json files./../a.content_type",
    ]);
}
