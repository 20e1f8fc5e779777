//! The tar and gzip readers, and the writer. The input is a mode, a chunk size and the tarball.
#![cfg_attr(fuzzing, no_main)]

use std::io::{self, Read, Write};

use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;
use renox_artifact::{Compression, FileMap, Options, pack, unpack, validate_tarball};
use renox_artifact_fuzz::input::{joined, parts};
use renox_artifact_fuzz::support::Artifact;
use renox_artifact_fuzz::{assert_sound, check, seed};

const REPAIR_CHECKSUMS: u8 = 1;
const GZIP: u8 = 2;
/// The rest of the input is three paths and their contents, to be packed.
const PACK: u8 = 4;

const GZIP_MAGIC: [u8; 2] = [0x1F, 0x8B];

renox_artifact_fuzz::fuzz_target!(init: seed("tarball", seeds()), |input: &[u8]| {
    let [mode, chunk_bytes, rest @ ..] = input else { return };
    let compression = if mode & GZIP == 0 { Compression::None } else { Compression::Gzip };
    if mode & PACK != 0 {
        return round_trip(rest, compression);
    }
    let mut tarball = rest.to_vec();
    if mode & REPAIR_CHECKSUMS != 0 {
        repair_checksums(&mut tarball);
    }
    if compression == Compression::Gzip {
        tarball = gzip(&tarball);
    }
    read(&tarball, usize::from(*chunk_bytes) + 1);
});

fn read(tarball: &[u8], chunk_bytes: usize) {
    let options = Options::default();
    let report = validate_tarball(tarball, &options).unwrap();
    assert_sound(&report);
    assert_eq!(validate_tarball(Chunks { rest: tarball, chunk_bytes }, &options).unwrap(), report);
    match unpack(tarball, &options) {
        Ok(files) => {
            let unpacked = check(&files, &options);
            assert_eq!((unpacked.hash, unpacked.violations), (report.hash, report.violations));
            if tarball.starts_with(&GZIP_MAGIC) {
                assert_eq!(unpack(gunzip(tarball).as_slice(), &options).unwrap(), files);
            }
        }
        Err(refusal) => assert!(!report.ok, "{refusal}"),
    }
}

fn round_trip(input: &[u8], compression: Compression) {
    let [first, second, third, contents] = parts(input);
    // With a manifest at the root, no folder is taken for a wrapper.
    let paths = [first, second, third, b"manifest.json".to_vec()];
    let paths = paths.into_iter().filter(|path| !path.is_empty());
    let files: FileMap = paths.map(|path| (String::from_utf8_lossy(&path).into_owned(), contents.clone())).collect();
    match pack(&files, compression) {
        Ok(tarball) => assert_eq!(unpack(tarball.as_slice(), &Options::default()).unwrap(), files),
        Err(report) => assert_sound(&report),
    }
}

struct Chunks<'a> {
    rest: &'a [u8],
    chunk_bytes: usize,
}

impl Read for Chunks<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.rest.by_ref().take(self.chunk_bytes as u64).read(buffer)
    }
}

fn repair_checksums(tarball: &mut [u8]) {
    for (index, block) in tarball.as_chunks_mut::<512>().0.iter_mut().enumerate() {
        if index == 0 || block[257..].starts_with(b"ustar") {
            block[148..156].fill(b' ');
            let sum: u32 = block.iter().map(|&byte| u32::from(byte)).sum();
            block[148..155].copy_from_slice(format!("{sum:06o}\0").as_bytes());
        }
    }
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// Every member, by an inflater other than the crate's.
fn gunzip(mut tarball: &[u8]) -> Vec<u8> {
    let mut tar = Vec::new();
    while tarball.starts_with(&GZIP_MAGIC) {
        GzDecoder::new(&mut tarball).read_to_end(&mut tar).unwrap();
    }
    tar
}

fn seeds() -> Vec<Vec<u8>> {
    let minimal = Artifact::minimal(1);
    let wrapped = minimal.build().into_iter().map(|(path, bytes)| (format!("{}/{path}", minimal.hash()), bytes));
    let with_pax = FileMap::from([("public/größe.txt".to_owned(), b"1".to_vec())]);
    let mut seeds = vec![[vec![PACK, 0], joined(&["code/a.js", "public/ü/b", "public/c", "text"])].concat()];
    for files in [minimal.build(), wrapped.collect(), with_pax] {
        let tar = pack(&files, Compression::None).unwrap();
        let (front, back) = tar.split_at(700);
        seeds.push([&[REPAIR_CHECKSUMS, 6], &tar[..]].concat());
        seeds.push([vec![0, 0], gzip(front), gzip(back)].concat());
    }
    seeds
}
