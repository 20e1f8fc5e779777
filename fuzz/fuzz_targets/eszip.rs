//! The eszip reader. The input is an archive; without the magic, it is the parts of one that has no checksums.
#![cfg_attr(fuzzing, no_main)]

use std::sync::LazyLock;

use renox_artifact::{FileMap, Options};
use renox_artifact_fuzz::input::{joined, parts};
use renox_artifact_fuzz::support::Artifact;
use renox_artifact_fuzz::{check, seed};
use serde_json::json;

static FILES: LazyLock<FileMap> = LazyLock::new(|| {
    Artifact::minimal(1)
        .set("code format", "eszip")
        .set("entries", json!({ "functions/api/ping": { "exports": ["GET"] } }))
        .build()
});

renox_artifact_fuzz::fuzz_target!(init: seed("eszip", seeds()), |input: &[u8]| {
    let archive = if input.starts_with(b"ESZ") { input.to_vec() } else { write(input) };
    let mut files = FILES.clone();
    files.insert("code/bundle.eszip".to_owned(), archive);
    check(&files, &Options::default());
});

/// Two modules and two redirects, with every length right.
fn write(input: &[u8]) -> Vec<u8> {
    let [name_1, source_1, name_2, source_2, from_1, to_1, from_2, to_2] = parts(input);
    let number = |number: usize| u32::try_from(number).unwrap().to_be_bytes();
    let prefixed = |bytes: &[u8]| [&number(bytes.len()), bytes].concat();
    let (mut header, mut sources) = (Vec::new(), Vec::new());
    for (name, source) in [(name_1, source_1), (name_2, source_2)] {
        let offset = if source.is_empty() { 0 } else { sources.len() };
        let kind = u8::from(name.ends_with(b".json"));
        header.extend([&prefixed(&name)[..], &[0], &number(offset), &number(source.len()), &[0; 8], &[kind]].concat());
        sources.extend(source);
    }
    for (from, to) in [(from_1, to_1), (from_2, to_2)] {
        header.extend([prefixed(&from), vec![1], prefixed(&to)].concat());
    }
    let sections: [&[u8]; 5] = [&[0, 0, 1, 0], &header, &[], &sources, &[]];
    [b"ESZIP2.3".to_vec(), sections.map(prefixed).concat()].concat()
}

fn seeds() -> [Vec<u8>; 4] {
    let (entry, star) = ("file:///functions/api/ping.js", "export * from '/a b.js'");
    let redirected =
        joined(&[entry, star, "file:///b.js", "export let GET", "file:///a%20b.js", "c.js", "c.js", "file:///b.js"]);
    [
        include_bytes!("../../tests/fixtures/eszip/ping.eszip").to_vec(),
        include_bytes!("../../tests/fixtures/eszip/names.eszip").to_vec(),
        write(&redirected),
        redirected,
    ]
}
