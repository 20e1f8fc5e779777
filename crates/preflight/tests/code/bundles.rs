use super::*;

enum Item<'a> {
    Source(&'a str),
    /// A source and its map.
    Mapped(&'a str, &'a str),
    Redirect(&'a str),
}
use Item::{Mapped, Redirect, Source};

const ENTRY: &str = "file:///functions/api/ping.js";

/// An app whose code is an eszip 2.3 without checksums.
fn bundled(items: &[(&str, Item<'_>)]) -> Artifact {
    let number = |number: usize| (number as u32).to_be_bytes().to_vec();
    let prefixed = |body: &[u8]| [number(body.len()), body.to_vec()].concat();
    let (mut header, mut sources, mut maps) = (Vec::new(), Vec::new(), Vec::new());
    for (specifier, item) in items {
        header.extend(prefixed(specifier.as_bytes()));
        match item {
            Source(source) | Mapped(source, _) => {
                let map = if let Mapped(_, map) = item { map } else { "" };
                let kind = u8::from(specifier.ends_with(".json"));
                let extents = [sources.len(), source.len(), maps.len(), map.len()].map(number).concat();
                header.extend([vec![0], extents, vec![kind]].concat());
                maps.extend(map.bytes());
                sources.extend(source.bytes());
            }
            Redirect(target) => header.extend([vec![1], prefixed(target.as_bytes())].concat()),
        }
    }
    let sections = [&[][..], &header, &[], &sources, &maps].map(prefixed).concat();
    Artifact::minimal(1)
        .set("code format", "eszip")
        .set("entries", json!({ "functions/api/ping": { "exports": ["GET"] } }))
        .file("code/bundle.eszip", [b"ESZIP2.3", &sections[..]].concat())
}

#[test]
fn links_a_bundle_from_the_ends_of_its_redirects() {
    let with_ping = |ping| {
        bundled(&[
            (ENTRY, Redirect("file:///lib/ping.js")),
            ("file:///lib/ping.js", Source(ping)),
            (
                "file:///lib/h%C3%A9.js",
                Source("import d from '../d.json' with { type: 'json' }; export function GET() {}"),
            ),
            ("file:///functions/api/near.js", Source("export function GET() {}")),
            ("file:///d.json", Source("{}")),
            ("file:///unused.js", Source("(")),
        ])
    };
    gives(&with_ping("export * from './hé.js'"), &[]);
    let finding = only(&with_ping("export { GET } from './near.js'"), "P1 import-missing code/bundle.eszip");
    assert!(finding.reason.starts_with("in \"lib/ping.js\": the import of \"./near.js\" names \"lib/near.js\""));
    assert_eq!((finding.module.as_deref(), finding.line, finding.column), (Some("lib/ping.js"), Some(1), Some(21)));
    assert_eq!(finding.excerpt.as_deref(), Some("export { GET } from './near.js'"));
    only(&with_ping("export * from './near.js'"), "V23 export-star-unresolved code/bundle.eszip");
    only(&with_ping("export { POST as GET } from './hé.js'"), "P1 export-missing code/bundle.eszip");
    only(&with_ping("export function GET(a, a) {}"), "P1 code-syntax code/bundle.eszip");
    only(&with_ping("export function GET("), "V23 module-syntax code/bundle.eszip");
    only(&with_ping("export function POST() {}"), "V23 exports-differ code/bundle.eszip");
    only(&with_ping("export const GET = {}"), "P2 handler-type code/bundle.eszip");
}

#[test]
fn a_finding_has_its_source_by_the_bundles_own_map() {
    let map = r#"{ "version": 3, "sources": ["file:///functions/api/ping.ts"], "mappings": "AAIE" }"#;
    let artifact = bundled(&[(ENTRY, Mapped("process.title; export function GET() {}", map))]);
    let source = only(&artifact, "P1 global-missing code/bundle.eszip").source.unwrap();
    assert_eq!((&*source.path, source.line, source.column), ("functions/api/ping.ts", 5, Some(3)));
}

#[test]
fn the_worker_wants_urls_and_eager_entries() {
    let source = || Source("export function GET() {}");
    only(&bundled(&[("functions/api/ping.js", source())]), "P1 module-not-url code/bundle.eszip");
    let importing = Source("export { GET } from '/a.js'");
    only(&bundled(&[(ENTRY, importing), ("a.js", source())]), "P1 module-not-url code/bundle.eszip");
    let lazy = bundled(&[(ENTRY, source())]).set("entries functions/api/ping eager", false);
    only(&lazy, "warning P1 lazy-in-bundle manifest.json");
}

#[test]
fn a_bundle_that_cannot_be_read_is_skipped() {
    let report = gives(&bundled(&[]).file("code/bundle.eszip", "PK"), &["V6 bundle-unreadable code/bundle.eszip"]);
    assert!([P1, P2].iter().all(|rule| report.skipped.iter().any(|skipped| skipped.rule == *rule)));
}

#[test]
fn a_key_in_a_bundle_is_placed_in_its_module_and_masked() {
    let source = concat!("export function GET() {}\nconst a = 'sk_live_", "Zq7Rw2Kx9Vb4Nm1Ty6Hj';");
    let app = bundled(&[(ENTRY, Source(source))]);
    let finding = support::gives(&app, &["warning H2 stripe-live-key code/bundle.eszip"]).warnings.remove(0);
    assert_eq!((finding.module.as_deref(), finding.line), (Some("functions/api/ping.js"), Some(2)));
    assert_eq!(finding.excerpt.unwrap(), "const a = 'sk_live_********************';");
}
