use super::*;

#[test]
fn only_files_and_folders_pass() {
    for kind in *b"123467SDVM" {
        assert_eq!(verdict(&entry(kind, "./a", b"")), "T1 tar-entry-type a");
    }
    assert_eq!(verdict(&[entry(b'K', "k", b"target"), entry(b'2', "a", b"")].concat()), "T1 tar-entry-type a");
    assert_eq!(verdict(&entry(0, "a", b"x")), "ok");
    assert_eq!(verdict(&entry(b'5', "a/", b"x")), "T1 tar-header a");
}

#[test]
fn damaged_headers_are_refused() {
    let mut tarball = named(["a", "b"]);
    tarball[BLOCK] = b'c';
    assert_eq!(read(&tarball).unwrap_err().reason, "the header at byte 512 is damaged: its checksum is wrong");
    assert_eq!(verdict(&tarball[BLOCK..]), "T1 tar-checksum tarball");
    for (size, expected) in [
        (b"\x80\0\0\0\0\0\0\0\0\0\0\0", "T1 tar-header a"),
        (b"+0000000000\0", "T1 tar-header a"),
        (b"00000000009\0", "T1 tar-header a"),
        (b"         0 \0", "ok"),
        (&[0; 12], "ok"),
    ] {
        let mut header = header(b'0', b"a", 0);
        header.as_old_mut().size = *size;
        header.set_cksum();
        assert_eq!(verdict(header.as_bytes()), expected);
    }
}

#[test]
fn pax_headers_set_path_and_size() {
    let records = entry(b'x', "p", b"12 xattr=\n\n\n12 path=./b\n9 size=2\n");
    let tarball = [&records[..], &named(["a"]), &[b'x'; BLOCK], &named(["c"])].concat();
    assert_eq!(read(&tarball).unwrap().1, [("b".into(), b"xx".to_vec()), ("c".into(), vec![])]);

    let before_file = |kind, body: &[u8]| verdict(&[entry(kind, "p", body), named(["a"])].concat());
    assert_eq!(before_file(b'g', b"13 comment=x\n"), "ok");
    assert_eq!(before_file(b'x', b""), "ok");
    for body in ["9 path=b\n", "9 size=0\n"] {
        assert_eq!(before_file(b'g', body.as_bytes()), "T1 tar-header tarball");
    }
    for body in ["8 path=b\n", "99 path=b\n", "0 ", "9 pathxb\n", "9 size=x\n", "path=b\n"] {
        assert_eq!(before_file(b'x', body.as_bytes()), "T1 tar-header tarball", "{body}");
    }
    assert_eq!(before_file(b'x', b"29 size=18446744073709551615\n"), "T5 tar-file-too-large a");
    let comment = |bytes: usize| format!("{bytes} c={}\n", "x".repeat(bytes - 9));
    assert_eq!(before_file(b'x', comment(65_536).as_bytes()), "ok");
    assert_eq!(verdict(header(b'x', b"p", 65_537).as_bytes()), "T1 tar-header-too-large tarball");
    assert_eq!(verdict(&[&records[..], &named(["a".repeat(101)])].concat()), "T1 tar-header tarball");
    assert_eq!(verdict(&[records, vec![0; BLOCK]].concat()), "T1 tar-header tarball");
}

#[test]
fn a_cut_passes_only_between_entries() {
    let tarball =
        [entry(b'0', "a", &[1; 600]), named(["b".repeat(101)]), vec![0; 2 * BLOCK], b"junk".to_vec()].concat();
    for length in 0..=tarball.len() {
        let expected = match length {
            0..=1 => "not-a-tarball",
            1536 | 3072 | 3584.. => "ok",
            _ => "tar-truncated",
        };
        assert_eq!(
            read_in(&tarball[..length], 100).map_or_else(|finding| finding.id.as_str(), |_| "ok"),
            expected,
            "{length}"
        );
    }
    assert_eq!(verdict(&tarball[..700]), "T1 tar-truncated a");
}

#[test]
fn other_formats_are_named() {
    let twice = gzipped(&gzipped(&named(["a"])));
    for (input, found) in [
        (&b""[..], "found no bytes at all"),
        (b"PK\x03\x04\x14\0", "found a zip archive"),
        (b"\x28\xB5\x2F\xFD\0", "found zstd data"),
        (b"BZh91AY", "found bzip2 data"),
        (b"\xFD7zXZ\0\0", "found xz data"),
        (b"\xEF\xBB\xBF\r\n{}", "found JSON text"),
        ("<p>".repeat(500).as_bytes(), "found HTML or XML text"),
        (b"\x1Fnot gzip", "found data of an unknown kind"),
        (&noise(2000), "found data of an unknown kind"),
        (&twice, "the gzip stream holds more gzip data"),
        (&gzipped(b"Not found\n"), "the gzip stream holds text"),
    ] {
        let expected = format!("T1: tarball: expected a tar archive, plain or gzipped once, but {found}");
        assert_eq!(read(input).unwrap_err().to_string(), expected);
    }
}

#[test]
fn sizes_are_judged_at_the_header() {
    assert_eq!(verdict(header(b'0', b"a", 20 * MIB + 1).as_bytes()), "T5 tar-file-too-large a");
    let body = vec![0; 20 * MIB];
    let (mut reader, mut sink) = (TarReader::new(u64::MAX), Collector::default());
    for name in [b"a", b"b", b"c", b"d", b"e"] {
        reader.push(header(b'0', name, body.len()).as_bytes(), &mut sink).unwrap();
        reader.push(&body, &mut sink).unwrap();
        sink.files.clear();
    }
    reader.push(&named(["f"]), &mut sink).unwrap();
    let finding = reader.push(header(b'0', b"g", 1).as_bytes(), &mut sink).unwrap_err();
    assert_eq!(written((*finding).clone()).to_string(), "T2: g: the files add up to more than 104,857,600 bytes");
    assert_eq!(reader.push(&body, &mut sink), Err(finding.clone()));
    assert_eq!(reader.finish(), Err(finding));
}

#[test]
fn the_stream_is_capped() {
    let id = |max: u64, chunks: &[&[u8]]| {
        let mut reader = TarReader::new(max);
        chunks
            .iter()
            .find_map(|chunk| reader.push(chunk, &mut Collector::default()).err())
            .map(|finding| finding.id.as_str())
    };
    assert_eq!(id(1024, &[&named(["a", "b"])]), None);
    assert_eq!(id(1023, &[&named(["a", "b"])]), Some("body-too-large"));
    assert_eq!(id(1024, &[&named(["a", "a", "b"])]), Some("tar-duplicate-path"));
    let zeros = vec![0; MIB];
    let mut chunks = vec![&zeros[..]; 128];
    assert_eq!(id(u64::MAX, &chunks), None);
    chunks.push(&[0]);
    assert_eq!(id(u64::MAX, &chunks), Some("tar-stream-too-large"));
}

#[test]
fn the_root_and_the_wrapper_are_not_counted() {
    let with = |first: &[&str], files: usize| {
        let names = first.iter().map(|&name| name.to_owned()).chain((1..=files).map(|index| format!("w/{index}")));
        verdict(&named(names))
    };
    assert_eq!(with(&["./", "w/"], 9_999), "ok");
    assert_eq!(with(&["./", "w/"], 10_000), "T3 tar-too-many-entries w/10000");
    assert_eq!(with(&["./", "./w/", "w/manifest.json"], 9_999), "ok");
    assert_eq!(with(&["w/", "w/manifest.json"], 10_000), "T3 tar-too-many-entries w/10000");
    assert_eq!(with(&["w/manifest.json"], 10_000), "T3 tar-too-many-entries w/10000");
}

#[test]
fn names_follow_the_path_rules() {
    for (name, expected) in [
        ("./a", "ok"),
        ("./", "ok"),
        ("././a", "T4 path-segment ./a"),
        (".//a", "T4 path-segment .//a"),
        ("code/./a.js", "T4 path-segment code/./a.js"),
        ("../a", "T4 path-segment ../a"),
        ("a//", "T4 path-segment a/"),
        ("/a", "T4 path-absolute /a"),
        ("/", "T4 path-absolute /"),
        ("code\\a.js", "T4 path-character code\\a.js"),
        ("u\u{308}", "T4 path-not-nfc u\u{308}"),
        ("", "T4 path-empty tarball"),
    ] {
        assert_eq!(verdict(&named([name])), expected);
    }
    assert_eq!(verdict(header(b'0', b"caf\xE9", 0).as_bytes()), "T4 path-not-utf8 caf\u{FFFD}");
}

#[test]
fn a_wrapper_changes_no_verdict_on_a_path() {
    let (long, deep) = (|bytes: usize| "a".repeat(bytes), |segments: usize| vec!["a"; segments].join("/"));
    let id = |names: &[&str]| read(&named(names)).map_or_else(|finding| finding.id, |_| "ok");
    for (path, expected, under_a_folder) in [
        (long(512), "ok", "path-too-long"),
        (long(513), "path-too-long", "path-too-long"),
        (deep(32), "ok", "path-too-deep"),
        (deep(33), "path-too-deep", "path-too-deep"),
        (long(511) + ":", "path-character", "path-character"),
    ] {
        let wrapped = format!("w/{path}");
        assert_eq!(id(&[&path, "manifest.json"]), expected);
        assert_eq!(id(&[&wrapped, "w/manifest.json"]), expected);
        assert_eq!(id(&[&wrapped]), under_a_folder);
        assert_eq!(id(&[&wrapped, "w/manifest.json", "other/"]), under_a_folder);
    }
}

#[test]
fn a_wrapper_is_a_sole_folder_with_a_manifest() {
    let wrapper = |names: &[&str]| read(&named(names)).unwrap().0;
    assert_eq!(wrapper(&["./", "./w/a", "./w/manifest.json", "./w/"]), Some("w".into()));
    for names in [
        &["w/manifest.json", "a"][..],
        &["ww/", "w/manifest.json"],
        &["w/a/manifest.json"],
        &["w/manifest.json/"],
        &["._manifest.json", "manifest.json"],
    ] {
        assert_eq!(wrapper(names), None);
    }
    let from_macos = named(["._w", "w/", "w/._manifest.json", "w/manifest.json"]);
    assert_eq!(verdict(&from_macos), "V1 tar-beside-wrapper ._w");
    assert!(read(&from_macos).unwrap_err().help.unwrap().contains("COPYFILE_DISABLE=1"));
}

#[test]
fn each_name_is_one_thing() {
    for (names, expected) in [
        (&["a/b", "a/", "A", "b/a", "b/b"][..], "ok"),
        (&["a", "./a"], "T7 tar-duplicate-path a"),
        (&["a/b", "a/", "a/"], "T7 tar-duplicate-path a"),
        (&["a", "a/"], "T7 tar-file-and-folder a"),
        (&["a/", "a"], "T7 tar-file-and-folder a"),
        (&["a/b", "a/b/c/d"], "T7 tar-file-and-folder a/b/c/d"),
        (&["a/b/c/d", "a/b"], "T7 tar-file-and-folder a/b"),
        (&["a/a/a", "aa/a", "b/a/a", "b/a"], "T7 tar-file-and-folder b/a"),
    ] {
        assert_eq!(verdict(&named(names)), expected);
    }
}

#[test]
fn the_usual_causes_of_a_refusal_are_named() {
    let help = |tarball: Vec<u8>| read(&tarball).unwrap_err().help.unwrap();
    assert!(help(entry(b'5', "/", b"")).contains("arcname=\".\""));
    for typed in ["dist/./", "dist//./", "../dist/"] {
        assert!(help(entry(b'5', typed, b"")).contains("tar -C <folder> ."), "{typed}");
    }
    assert!(help(entry(b'2', "shop/node_modules/.bin/vite", b"")).contains("dist/<hash>"));
    assert!(help(entry(b'2', "code/a.js", b"")).contains("--dereference"));
}
