use std::borrow::Cow;

use sha2::{Digest, Sha256};

use super::Archive;
use crate::formats::esm::ExportGraph;

const PING: &[u8] = include_bytes!("../../../tests/fixtures/eszip/ping.eszip");
const NAMES: &[u8] = include_bytes!("../../../tests/fixtures/eszip/names.eszip");

const NONE: u8 = 0;
const SHA256: u8 = 1;
const XXH3: u8 = 2;

#[derive(Clone, Copy)]
struct Format {
    magic: &'static str,
    checksum: u8,
}

const PLAIN: Format = Format { magic: "ESZIP2.3", checksum: NONE };
const FORMATS: [Format; 8] = [
    Format { magic: "ESZIP_V2", checksum: SHA256 },
    Format { magic: "ESZIP2.1", checksum: SHA256 },
    Format { magic: "ESZIP2.2", checksum: NONE },
    Format { magic: "ESZIP2.2", checksum: SHA256 },
    Format { magic: "ESZIP2.2", checksum: XXH3 },
    PLAIN,
    Format { magic: "ESZIP2.3", checksum: SHA256 },
    Format { magic: "ESZIP2.3", checksum: XXH3 },
];

#[derive(Clone, Copy)]
enum Item<'a> {
    /// A module's type, source and source map.
    Module(u8, &'a str, &'a str),
    /// A JavaScript module that claims an offset and a length, and stores nothing.
    Claim(u32, u32),
    Redirect(&'a str),
    Npm,
}

fn js(source: &str) -> Item<'_> {
    Item::Module(0, source, "")
}

fn prefixed(body: &[u8]) -> Vec<u8> {
    [&(body.len() as u32).to_be_bytes(), body].concat()
}

impl Format {
    fn digest(self, body: &[u8]) -> Vec<u8> {
        match self.checksum {
            SHA256 => Sha256::digest(body).to_vec(),
            XXH3 => xxhash_rust::xxh3::xxh3_64(body).to_be_bytes().to_vec(),
            _ => Vec::new(),
        }
    }

    fn write(self, items: &[(&str, Item<'_>)]) -> Vec<u8> {
        self.write_with_options(&[0, self.checksum, 1, self.digest(b"").len() as u8], items)
    }

    fn write_with_options(self, options: &[u8], items: &[(&str, Item<'_>)]) -> Vec<u8> {
        let (mut header, mut sources, mut maps) = (Vec::new(), Vec::new(), Vec::new());
        for (specifier, item) in items {
            header.extend(prefixed(specifier.as_bytes()));
            match *item {
                Item::Module(kind, source, map) => {
                    header.push(0);
                    for (text, section) in [(source, &mut sources), (map, &mut maps)] {
                        header.extend((if text.is_empty() { 0 } else { section.len() as u32 }).to_be_bytes());
                        header.extend((text.len() as u32).to_be_bytes());
                        if !text.is_empty() {
                            section.extend([text.as_bytes(), &self.digest(text.as_bytes())].concat());
                        }
                    }
                    header.push(kind);
                }
                Item::Claim(offset, length) => {
                    header.extend([&[0][..], &offset.to_be_bytes(), &length.to_be_bytes(), &[0; 9]].concat());
                }
                Item::Redirect(target) => header.extend([vec![1], prefixed(target.as_bytes())].concat()),
                Item::Npm => header.extend([2, 0, 0, 0, 0]),
            }
        }
        let sections: &[&[u8]] = match self.magic {
            "ESZIP_V2" => &[&header],
            "ESZIP2.1" => &[&header, &[]],
            _ => &[options, &header, &[]],
        };
        let mut bytes = self.magic.as_bytes().to_vec();
        for body in sections {
            bytes.extend([prefixed(body), self.digest(body)].concat());
        }
        [bytes, prefixed(&sources), prefixed(&maps)].concat()
    }
}

fn sample(format: Format) -> Vec<u8> {
    format.write(&[
        ("file:///a.js", Item::Module(0, "export let a", "{\"version\":3}")),
        ("file:///empty.js", js("")),
        ("file:///alias.js", Item::Redirect("b.js")),
        ("b.js", js("export let b")),
    ])
}

fn sources<const N: usize>(bytes: &[u8], paths: [&str; N]) -> [Option<String>; N] {
    let archive = Archive::parse(bytes).unwrap();
    paths.map(|path| archive.module(path).map(|source| String::from_utf8(source.to_vec()).unwrap()))
}

#[track_caller]
fn assert_sources<const N: usize>(bytes: &[u8], expected: [(&str, Option<&str>); N]) {
    assert_eq!(sources(bytes, expected.map(|(path, _)| path)), expected.map(|(_, source)| source.map(String::from)));
}

fn reason(bytes: &[u8]) -> String {
    Archive::parse(bytes).unwrap_err().reason
}

fn exports(bytes: &[u8], path: &str) -> Vec<String> {
    let archive = Archive::parse(bytes).unwrap();
    let read = |path: &str| archive.module(path).map(Cow::Borrowed);
    ExportGraph::new(&read)
        .inside(Some(&archive))
        .exports(path)
        .unwrap()
        .into_iter()
        .map(|export| export.name)
        .collect()
}

#[test]
fn reads_exports_from_archives_written_by_deno() {
    assert!(PING.starts_with(b"ESZIP2.3"));
    assert_eq!(exports(PING, "functions/api/ping.js"), ["GET"]);
    assert_eq!(exports(PING, "chunks/handlers.js"), ["GET", "default"]);
    assert_eq!(exports(NAMES, "pages/books/[id].js"), ["actions", "load"]);
    assert_eq!(exports(NAMES, "pages/كتب café.js"), ["actions", "title"]);
    assert_eq!(exports(NAMES, "functions/moved.js"), ["POST"]);
    assert_sources(NAMES, [("chunks/empty.js", Some("")), ("chunks/data.json", Some("{}")), ("gone.js", None)]);
}

#[test]
fn reads_every_version_with_every_checksum() {
    for format in FORMATS {
        let b = Some("export let b");
        let expected = [("a.js", Some("export let a")), ("empty.js", Some("")), ("alias.js", b), ("b.js", b)];
        assert_sources(&sample(format), expected);
    }
}

#[test]
fn refuses_an_archive_cut_at_any_byte() {
    for bytes in FORMATS.map(sample).iter().map(Vec::as_slice).chain([PING, NAMES]) {
        for length in 0..bytes.len() {
            assert!(Archive::parse(&bytes[..length]).is_err(), "cut at {length} of {}", bytes.len());
        }
    }
    assert_eq!(reason(&PING[..30]), "the archive ends inside the module header");
}

#[test]
fn a_checksum_catches_every_flipped_bit() {
    for format in FORMATS.into_iter().filter(|format| format.checksum != NONE) {
        let bytes = sample(format);
        // The magic has no checksum, and 2.2 differs from 2.3 by one bit.
        for (at, bit) in (8..bytes.len()).flat_map(|at| (0..8).map(move |bit| (at, bit))) {
            let mut flipped = bytes.clone();
            flipped[at] ^= 1 << bit;
            assert!(Archive::parse(&flipped).is_err(), "{} byte {at} bit {bit}", format.magic);
        }
    }
}

#[test]
fn without_a_checksum_a_flipped_byte_never_changes_the_length_of_a_source() {
    let path = "functions/api/ping.js";
    let length = Archive::parse(PING).unwrap().module(path).unwrap().len();
    for (at, mask) in (0..PING.len()).flat_map(|at| [0x01, 0x80, 0xFF].map(|mask| (at, mask))) {
        let mut flipped = PING.to_vec();
        flipped[at] ^= mask;
        let source = Archive::parse(&flipped).ok().and_then(|archive| archive.module(path));
        assert!(source.is_none_or(|source| source.len() == length), "byte {at}");
    }
}

#[test]
fn names_the_part_whose_checksum_fails() {
    let bytes = sample(FORMATS[4]);
    let reasons = ["alias", "let b", "version"].map(|text| {
        let mut changed = bytes.clone();
        changed[memchr::memmem::find(&bytes, text.as_bytes()).unwrap()] = b'X';
        reason(&changed)
    });
    assert_eq!(
        reasons,
        [
            "the checksum of the module header does not match",
            "the checksum of the source of \"b.js\" does not match",
            "the checksum of the source map of \"file:///a.js\" does not match",
        ]
    );
}

#[test]
fn names_an_unknown_magic() {
    assert_eq!(reason(b""), "the archive is empty");
    assert_eq!(
        reason(b"PK\x03\x04 not an eszip"),
        r#"not an eszip of version 2 to 2.3: it begins with "PK\x03\x04 not""#
    );
    assert_eq!(reason(b"ESZIP2.4...."), r#"not an eszip of version 2 to 2.3: it begins with "ESZIP2.4""#);
}

#[test]
fn reads_options() {
    let items = [("a.js", js("1"))];
    assert_sources(&PLAIN.write_with_options(&[], &items), [("a.js", Some("1"))]);
    assert_sources(&FORMATS[7].write_with_options(&[9, 9, 0, SHA256, 0, XXH3], &items), [("a.js", Some("1"))]);
    assert_eq!(
        [&[0][..], &[0, 7, 1, 4], &[0, SHA256, 1, 8]].map(|options| reason(&PLAIN.write_with_options(options, &items))),
        [
            "the options section has an odd length",
            "the archive uses the unknown checksum 7",
            "the options section gives the checksum 8 bytes, but it has 32",
        ]
    );
}

#[test]
fn refuses_a_header_that_deno_cannot_load() {
    let after_a = |item| reason(&PLAIN.write(&[("a.js", js("1234")), ("b.js", item)]));
    let misplaced = "the source of \"b.js\" does not begin where the one before it ends";
    assert_eq!([Item::Claim(0, 4), Item::Claim(1, 2), Item::Claim(u32::MAX, u32::MAX)].map(after_a), [misplaced; 3]);
    assert_eq!(after_a(Item::Claim(4, u32::MAX)), "the source of \"b.js\" runs past the end of the sources");
    assert_eq!(after_a(Item::Module(5, "", "")), "\"b.js\" has the unknown module type 5");
    assert_eq!(reason(&PLAIN.write(&[("a.js", js("1")), ("a.js", js("2"))])), "the module header lists \"a.js\" twice");
    assert_eq!(reason(&FORMATS[0].write(&[("npm:a", Item::Npm)])), "\"npm:a\" has the unknown entry kind 2");
}

#[test]
fn finds_only_javascript_and_json() {
    let [json, wasm] = [1, 4].map(|kind| Item::Module(kind, "{}", ""));
    let bytes =
        PLAIN.write(&[("a.js", json), ("b.js", wasm), ("c.js", Item::Npm), ("d.json", json), ("e.json", js("1"))]);
    assert_sources(&bytes, [("a.js", None), ("b.js", None), ("c.js", None), ("d.json", Some("{}")), ("e.json", None)]);
}

#[test]
fn prefers_the_url_that_the_runtime_asks_for() {
    let bytes = PLAIN.write(&[
        ("é.js", js("relative")),
        ("file:///é.js", js("plain")),
        ("file:///%C3%A9.js", js("url")),
        ("file:///%5bid%5d.js", js("brackets")),
        ("file:///a%2Fb.js", js("slash")),
    ]);
    assert_sources(&bytes, [("é.js", Some("url")), ("[id].js", Some("brackets")), ("a/b.js", None)]);
}

#[test]
fn resolves_imports_from_the_end_of_a_redirect() {
    let bytes = PLAIN.write(&[
        ("file:///api/ping.js", Item::Redirect("file:///l%C3%AFb/ping.js")),
        ("file:///l%C3%AFb/ping.js", js("export * from './h.js'")),
        ("file:///l%C3%AFb/h.js", js("export let GET")),
        ("file:///api/h.js", js("export let POST")),
    ]);
    assert_eq!(exports(&bytes, "api/ping.js"), ["GET"]);
}

#[test]
fn refuses_an_npm_section_that_deno_cannot_read() {
    let fault = |section: &[u8]| {
        let header = [prefixed(b"a@1"), vec![2, 0, 0, 0, 1]].concat();
        let sections = [&[][..], &header, section, &[], &[]].map(prefixed).concat();
        Archive::parse(&[b"ESZIP2.3", &sections[..]].concat()).err().map(|error| error.reason).unwrap_or_default()
    };
    let package =
        |id: &[u8], needs: u8| [prefixed(id), vec![0, 0, 0, 1], prefixed(b"b"), vec![0, 0, 0, needs]].concat();
    let after_one = |second: Vec<u8>| [package(b"@s/b@2.0.0", 0), second].concat();
    for (section, expected) in [
        (Vec::new(), ""),
        (after_one(package(b"a@1.0.0_b@2.0.0", 0)), ""),
        (vec![1, 2, 3], "the npm section ends inside a package"),
        (after_one(Vec::new()), "the npm section has no package at position 1"),
        (after_one(package(b"a@1.0.0", 2)), "the npm section has no package at position 2"),
        (after_one(package(b"@s/a", 0)), "the npm section lists \"@s/a\", which is no name and version"),
        (after_one(package(b"\xFF@1.0.0", 0)), "a name in the npm section is not UTF-8"),
    ] {
        assert_eq!(fault(&section), expected);
    }
}

#[test]
fn follows_long_chains_of_redirects_and_ends_cycles() {
    let names: Vec<_> = (0..=50_000).map(|link| format!("{link}.js")).collect();
    let mut items: Vec<_> = names.windows(2).map(|pair| (pair[0].as_str(), Item::Redirect(&pair[1]))).collect();
    items.push(("50000.js", js("end")));
    items.extend(
        [("in.js", "x.js"), ("x.js", "y.js"), ("y.js", "x.js"), ("lost.js", "gone.js"), ("late.js", "7.js")]
            .map(|(from, to)| (from, Item::Redirect(to))),
    );
    let end = Some("end");
    let expected =
        [("0.js", end), ("49999.js", end), ("late.js", end), ("in.js", None), ("y.js", None), ("lost.js", None)];
    assert_sources(&PLAIN.write(&items), expected);
}
