use renox_artifact::{Options, seal};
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
