//! The JSON parser, the schemas and the lock's reader. The input's first byte says which document the rest is.
#![cfg_attr(fuzzing, no_main)]

use std::sync::LazyLock;

use renox_artifact::serving::{HostTable, PublicIndex};
use renox_artifact::{DocumentKind, FileMap, Manifest, Options, validate_document};
use renox_artifact_fuzz::input::{expanded, repeating};
use renox_artifact_fuzz::support::{Artifact, ferry, sha256};
use renox_artifact_fuzz::{assert_sound, check, seed};
use serde::de::IgnoredAny;
use serde_json::json;

const KINDS: [DocumentKind; 5] = [
    DocumentKind::Manifest,
    DocumentKind::RouteTable,
    DocumentKind::MigrationsChecksums,
    DocumentKind::PublicManifest,
    DocumentKind::OverridesIndex,
];
const SBOM: u8 = 5;
const LOCK: u8 = 6;

static MINIMAL: LazyLock<FileMap> = LazyLock::new(|| Artifact::minimal(1).build());
static WITH_MODULES: LazyLock<FileMap> =
    LazyLock::new(|| Artifact::minimal(1).set("modules", Artifact::full().manifest["modules"].clone()).build());

renox_artifact_fuzz::fuzz_target!(init: seed("documents", seeds()), |input: &[u8]| {
    let Some((kind, text)) = input.split_first() else { return };
    let text = expanded(text);
    match kind % (LOCK + 1) {
        LOCK => _ = check(&WITH_MODULES, &Options::shallow().lock(text)),
        SBOM => {
            let mut files = MINIMAL.clone();
            files.insert("sbom.cdx.json".to_owned(), text);
            check(&files, &Options::default());
        }
        kind => check_json(KINDS[usize::from(kind)], &text),
    }
});

fn check_json(kind: DocumentKind, json: &[u8]) {
    let report = validate_document(kind, json, &Options::default());
    assert_sound(&report);
    DocumentKind::from_content(json);
    if report.ok {
        serde_json::from_slice::<IgnoredAny>(json.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(json)).unwrap();
    }
    match kind {
        DocumentKind::Manifest if report.ok => _ = Manifest::parse(json).unwrap(),
        DocumentKind::RouteTable => assert_eq!(HostTable::parse(json).is_ok(), report.ok),
        DocumentKind::PublicManifest => assert_eq!(PublicIndex::parse(json).is_ok(), report.ok),
        _ => {}
    }
}

fn seeds() -> Vec<Vec<u8>> {
    let full = Artifact::full();
    let host = |name, status| {
        json!({ "hostname": name, "tenant_id": "t_1", "deployment_hash": sha256(status), "status": status,
                "updated_at": 1 })
    };
    let hosts = [host("a.example", "active"), host("a.example", "draining"), host("b.example", "suspended")];
    let seeds = [
        (0, full.manifest.to_string()),
        (0, Artifact::minimal(0).manifest.to_string()),
        (0, Artifact::minimal(1).set("routes", full.manifest["routes"].clone()).manifest.to_string()),
        (0, Artifact::minimal(1).set("security", full.manifest["security"].clone()).manifest.to_string()),
        (0, r#"{«"k№":"\u00e9\ud83d\ude00",»"routes":«[»-1.5e3«]»}"#.to_owned()),
        (1, json!({ "version": 0, "entries": hosts }).to_string()),
        (2, full.text("migrations/checksums.json")),
        (3, full.text("public.json")),
        (4, full.text("overrides.json")),
        (SBOM, full.text("sbom.cdx.json")),
        (LOCK, ferry::lock()),
        (LOCK, "version = 1\n«a№.b = [1979-05-27T07:32:00Z, '''x''', 0x1F, 1e3]\n»[«t.»u]\n".to_owned()),
    ];
    seeds.map(|(kind, text)| [vec![kind], repeating(&text)].concat()).into()
}
