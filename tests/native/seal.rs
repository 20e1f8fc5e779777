use renox_artifact::{FileMap, Options, Report, seal};
use serde_json::{Value, json};

use crate::disk::violations;
use crate::support::{Artifact, listing_hash, sha256};

#[test]
fn the_indexes_are_written_for_the_manifests_version() {
    for (version, index) in [(0, "public/manifest.json"), (1, "public.json")] {
        let artifact = Artifact::minimal(version).file("public/a.CSS", "p{}").file("migrations/app/001_a.sql", "");
        let sealed = seal(artifact.lose(index).lose("migrations/checksums.json").build(), &Options::default()).unwrap();
        let read = |path: &str| serde_json::from_slice::<Value>(&sealed.files[path]).unwrap();
        let row = json!({ "sha256": sha256("p{}"), "size": 3, "content_type": "text/css; charset=utf-8" });
        assert_eq!(read(index), json!({ "version": 0, "files": { "/a.CSS": row } }));
        assert_eq!(read("migrations/checksums.json")["files"], json!({ "app/001_a.sql": sha256("") }));
        assert_eq!(sealed.hash.to_string(), listing_hash(&sealed.files));
        assert_eq!(seal(sealed.files.clone(), &Options::default()).unwrap().files, sealed.files);
    }
}

#[test]
fn a_content_type_that_is_given_is_kept() {
    let stale = Artifact::minimal(1).file("public/a.css", "old").tamper("public/a.css", "new");
    let index: Value =
        serde_json::from_slice(&seal(stale.build(), &Options::default()).unwrap().files["public.json"]).unwrap();
    assert_eq!(
        index["files"],
        json!({ "/a.css": { "sha256": sha256("new"), "size": 3, "content_type": "text/plain" } })
    );
}

#[test]
fn an_index_that_cannot_be_read_is_refused_rather_than_lost() {
    let broken = Artifact::minimal(1).file("public/a.css", "").tamper("public.json", "{");
    assert_eq!(violations(&seal(broken.build(), &Options::default()).unwrap_err()), ["V12 json-syntax public.json"]);
}

#[test]
fn another_tools_manifest_is_not_taken_for_the_index() {
    for text in [r#"{"version":"2.4.1"}"#, r#"{"files":{"main.js":"/static/main.js"}}"#, r#"{"name":"Ferry"}"#] {
        let files = Artifact::minimal(0).tamper("public/manifest.json", text).build();
        let report = seal(files, &Options::default()).unwrap_err();
        assert!(violations(&report).iter().all(|finding| finding.starts_with("V12 ")), "{report}");
    }
}

#[test]
fn a_fault_in_a_rewritten_index_has_no_line() {
    let index = r#"{"files":{"/a.css":{"content_type":"Text/Plain"}}}"#;
    let files = Artifact::minimal(1).file("public/a.css", "").tamper("public.json", index).build();
    let report = seal(files, &Options::default()).unwrap_err();
    let places: Vec<_> = report.violations.iter().map(|finding| (finding.field.as_deref(), finding.line)).collect();
    assert_eq!(places, [(Some("files./a.css.content_type"), None)]);
}

fn recorded(manifest: &str, code: &str) -> Result<String, Box<Report>> {
    let files = FileMap::from([("manifest.json".into(), manifest.into()), ("code/a.js".into(), code.into())]);
    let mut sealed = seal(files, &Options::default().record_exports())?;
    Ok(String::from_utf8(sealed.files.remove("manifest.json").unwrap()).unwrap())
}

/// A manifest in an unusual style, with `ENTRIES` where members may go and `LAST` where one may be added.
const STYLED: &str = r#"{
	"artifact" : {"version":1.0},ENTRIES
	"app": { "name": "a", "timezone": "UTC" },
	"code": { "format": "esm-dir", "entry": { "functions/a": "a.js" } },
	"routes": [{ "kind": "function", "method": "GET", "path": "/", "module": "functions/a", "export": "GET" }],
	"permissions": { "network": [], "secrets": [] }LAST
}
"#;
const CODE: &str = "export const b = 1; export function GET() {}";

fn styled(entries: &str, last: &str) -> String {
    STYLED.replace("ENTRIES", entries).replace("LAST", last)
}

#[test]
fn exports_are_recorded_in_the_manifests_own_style() {
    let entry = "\"functions/a\": {\n\t\t\t\"exports\": [\n\t\t\t\t\"GET\",\n\t\t\t\t\"b\"\n\t\t\t]";
    let added = styled("", &format!(",\n\t\"entries\": {{\n\t\t{entry}\n\t\t}}\n\t}}"));
    assert_eq!(recorded(&styled("", ""), CODE).unwrap(), added);
    let windows = |text: &str| format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    assert_eq!(recorded(&windows(&styled("", "")), CODE).unwrap(), windows(&added));
    let compact = |text: &str| text.split_whitespace().collect::<String>();
    assert_eq!(recorded(&compact(&styled("", "")), CODE).unwrap(), compact(&added));

    let stale =
        r#" "entries": { "functions/gone": { "exports": [] }, "functions/a": { "eager": false, "exports": ["x"] } },"#;
    let renewed = format!(" \"entries\": {{\n\t\t{entry},\n\t\t\t\"eager\": false\n\t\t}}\n\t}},");
    assert_eq!(recorded(&styled(stale, ""), CODE).unwrap(), styled(&renewed, ""));
    let right = styled(r#" "entries": { "functions/a": { "exports": ["b", "GET"] } },"#, "");
    assert_eq!(recorded(&right, CODE).unwrap(), right);
}

#[test]
fn recording_hides_no_fault_and_keeps_the_lines_of_the_users_manifest() {
    let only = |manifest: &str, code: &str| match &recorded(manifest, code).unwrap_err().violations[..] {
        [only] => (only.id, only.line),
        several => panic!("{several:?}"),
    };
    assert_eq!(only(&styled("", ""), "export function GET( {"), ("module-syntax", Some(1)));
    assert_eq!(only(&styled("", ""), "export const get = 1;"), ("handler-not-recorded", None));
    assert_eq!(only(&styled(" \"entries\": {},", "").replace("UTC", "Mars"), CODE), ("unknown-zone", Some(3)));
    assert_eq!(only(&styled(" \"entries\": [],", ""), CODE), ("wrong-type", Some(2)));
}

#[test]
fn a_public_file_of_unknown_type_is_warned_of_once() {
    let known = ["htm", "cjs", "webmanifest", "csv", "ics", "vtt", "mp4", "webm", "mp3", "ttf", "OTF"];
    let mut files = Artifact::minimal(1).build();
    files.extend(known.iter().chain(&["xyz"]).map(|extension| (format!("public/a.{extension}"), Vec::new())));
    let sealed = seal(files, &Options::default()).unwrap();
    let warned: Vec<_> = sealed.report.warnings.iter().map(|warning| (warning.id, warning.path.as_deref())).collect();
    assert_eq!(warned, [("unknown-content-type", Some("public/a.xyz"))]);
    assert_eq!(String::from_utf8_lossy(&sealed.files["public.json"]).matches("octet-stream").count(), 1);
    assert_eq!(seal(sealed.files, &Options::default()).unwrap().report.warnings, []);
}
