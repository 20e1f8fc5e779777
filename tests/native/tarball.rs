use std::io::{self, ErrorKind, Read};
use std::time::Duration;

use renox_artifact::{Compression, ErrorCode, FileMap, Options, Tier, pack, unpack, validate_tarball};

use crate::disk::{Folder, refusal, violations};
use crate::support::Artifact;

/// A reader that does what the closure does.
struct Scripted<F>(F);

impl<F: FnMut(&mut [u8]) -> io::Result<usize>> Read for Scripted<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0(buffer)
    }
}

fn plain() -> Vec<u8> {
    pack(&Artifact::minimal(1).build(), Compression::None).unwrap()
}

#[test]
fn a_tarball_gets_the_report_of_its_folder() {
    let long = format!("public/{}/{}", "d".repeat(70), "f".repeat(72));
    let artifact = Artifact::full().file(&long, "long").file("public/é.txt", "a\n").tamper("public/é.txt", "a\r\n");
    let folder = Folder::new("dist", &artifact.build());
    assert!(!folder.check().ok);
    for command in ["tar -cf - .", "tar --format=ustar -czf - *", "tar --format=pax -C .. -czf - dist"] {
        let bytes = folder.shell(command);
        assert_eq!(validate_tarball(&bytes[..], &Options::default()).unwrap(), folder.check(), "{command}");
        assert_eq!(unpack(&bytes[..], &Options::default()).unwrap(), artifact.build(), "{command}");
    }
}

#[test]
fn short_and_interrupted_reads_change_nothing() {
    let bytes = plain();
    let (mut rest, mut is_interrupted) = (&bytes[..], false);
    let source = Scripted(|buffer: &mut [u8]| {
        is_interrupted = !is_interrupted;
        if is_interrupted { Err(ErrorKind::Interrupted.into()) } else { rest.read(&mut buffer[..1]) }
    });
    assert_eq!(validate_tarball(source, &Options::default()).unwrap(), Artifact::minimal(1).check());
}

#[test]
fn reading_stops_at_the_first_violation() {
    let header =
        Folder::new("dist", &FileMap::new()).shell("truncate -s 21M a; tar -cf ../a.tar a; head -c 512 ../a.tar");
    let source = header.chain(Scripted(|_: &mut [u8]| panic!("the body was asked for")));
    assert_eq!(violations(&validate_tarball(source, &Options::default()).unwrap()), ["T5 tar-file-too-large a"]);
}

#[test]
fn a_failing_source_is_an_error_and_no_verdict() {
    let bytes = plain();
    let source = bytes.chain(Scripted(|_: &mut [u8]| Err(ErrorKind::ConnectionReset.into())));
    assert_eq!(validate_tarball(source, &Options::default()).unwrap_err().kind(), ErrorKind::ConnectionReset);
}

#[test]
fn a_source_that_fails_after_the_timeout_is_t8() {
    let source = Scripted(|_: &mut [u8]| {
        std::thread::sleep(Duration::from_millis(5));
        Err(ErrorKind::WouldBlock.into())
    });
    let report = validate_tarball(source, &Options::default().timeout(Duration::from_millis(1))).unwrap();
    assert_eq!(violations(&report), ["T8 tar-timeout tarball"]);
}

#[test]
fn an_endless_upload_is_too_large() {
    let options = Options::upload(Artifact::minimal(1).hash(), Tier::Free).timeout(Duration::MAX);
    let report = validate_tarball(plain().chain(io::repeat(0)), &options).unwrap();
    assert_eq!(report.code, Some(ErrorCode::BodyTooLarge));
}

#[test]
fn unpack_holds_a_wrapper_to_the_hash_that_names_it() {
    let name = "0".repeat(64);
    let bytes = Folder::new(&name, &Artifact::minimal(1).build()).shell(&format!("tar -C .. -cf - {name}"));
    assert_eq!(refusal(unpack(&bytes[..], &Options::default())), ["V2 hash-mismatch"]);
}

#[test]
fn gnu_tar_unpacks_what_pack_writes_to_the_same_hash() {
    let artifact =
        Artifact::minimal(1).file("code/zeros.js", vec![0; 3 << 20]).file(&format!("code/{}.js", "é".repeat(99)), "");
    for compression in [Compression::None, Compression::Gzip] {
        let bytes = pack(&artifact.build(), compression).unwrap();
        assert_eq!(violations(&validate_tarball(&bytes[..], &Options::load(artifact.hash())).unwrap()), [""; 0]);
        let folder = Folder::new("dist", &FileMap::from([("upload".to_owned(), bytes)]));
        folder.shell("tar -xf upload; rm upload");
        assert_eq!(folder.check().hash.unwrap().to_string(), artifact.hash());
    }
}

#[test]
fn pack_says_why_no_tarball_could_pass() {
    let files = FileMap::from(["a", "a/b", "c\\d"].map(|path| (path.to_owned(), Vec::new())));
    let report = pack(&files, Compression::None).unwrap_err();
    assert_eq!(violations(&report), ["T4 path-character c\\d", "T7 tar-file-and-folder a/b"]);
}

#[test]
fn text_that_a_stream_lets_go_is_judged_as_in_a_folder() {
    let late_fault = [&b"a\n".repeat(200_000)[..], b"\xE9"].concat();
    let artifact = Artifact::full()
        .file("templates/pages/index.jinja", &late_fault)
        .file("templates/partials/trip-row.jinja", b"\xFF\xFEa\0")
        .file("policies/app/a.cedar", " ".repeat(5 << 20))
        .file("policies/app/b.cedar", &late_fault)
        .file("policies/app/c.cedar", "")
        .file("policies/schema.cedarschema", " ".repeat(2 << 20));
    let folder = Folder::new("dist", &artifact.build());
    let report = folder.check();
    let found: Vec<_> = report.violations.iter().map(|finding| finding.id).collect();
    assert_eq!(found, ["not-utf8", "not-utf8", "policy-limit", "not-utf8", "policy-file-empty", "schema-limit"]);
    assert!(report.violations[0].reason.contains("line 200,001"));
    for command in ["tar -cf - .", "tar -C .. -cf - dist"] {
        assert_eq!(validate_tarball(&folder.shell(command)[..], &Options::default()).unwrap(), report, "{command}");
    }
}
