mod gzip;
mod rules;
mod tools;
mod writer;

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

use super::*;
use crate::base::Finding;
use crate::base::limits::MAX_TAR_STREAM_BYTES;

const MIB: usize = 1024 * 1024;

type Files = Vec<(String, Vec<u8>)>;

#[derive(Default)]
struct Collector {
    open: Option<(String, u64, Vec<u8>)>,
    files: Files,
}

impl EntrySink for Collector {
    fn begin(&mut self, path: &str, size: u64) {
        assert!(self.open.replace((path.to_owned(), size, Vec::new())).is_none());
    }

    fn data(&mut self, bytes: &[u8]) {
        self.open.as_mut().unwrap().2.extend_from_slice(bytes);
    }

    fn end(&mut self) {
        let (path, size, bytes) = self.open.take().unwrap();
        assert_eq!(bytes.len() as u64, size);
        self.files.push((path, bytes));
    }
}

fn read_in(tarball: &[u8], chunk: usize) -> Verdict<(Option<String>, Files)> {
    let (mut reader, mut sink) = (TarReader::new(MAX_TAR_STREAM_BYTES), Collector::default());
    tarball.chunks(chunk).try_for_each(|chunk| reader.push(chunk, &mut sink))?;
    let archive = reader.finish()?;
    assert_eq!((archive.sent_bytes, sink.open), (tarball.len() as u64, None));
    Ok((archive.wrapper, sink.files))
}

/// Reads in chunks of several sizes, which must all give one result.
fn read(tarball: &[u8]) -> Result<(Option<String>, Files), Box<Finding>> {
    let whole = read_in(tarball, usize::MAX);
    for chunk in [1, 7, 511, 4096, 65_537].into_iter().filter(|&chunk| tarball.len() / chunk < 50_000) {
        assert!(read_in(tarball, chunk) == whole, "chunks of {chunk}");
    }
    whole.map_err(|violation| Box::new(written(*violation)))
}

fn written(violation: Draft) -> Finding {
    crate::Report::refusal([violation]).violations.remove(0)
}

/// `ok`, or the violation's rule, id and place.
fn verdict(tarball: &[u8]) -> String {
    match read(tarball) {
        Ok(_) => "ok".to_owned(),
        Err(finding) => format!("{} {} {}", finding.rule, finding.id, finding.path.or(finding.field).unwrap()),
    }
}

fn header(kind: u8, name: &[u8], size: usize) -> tar::Header {
    let mut header = tar::Header::new_ustar();
    header.as_old_mut().name[..name.len()].copy_from_slice(name);
    header.as_old_mut().linkflag = [kind];
    header.set_size(size as u64);
    header.set_cksum();
    header
}

fn entry(kind: u8, name: &str, body: &[u8]) -> Vec<u8> {
    let zeros = vec![0; padding(body.len() as u64) as usize];
    match name.len() {
        ..=100 => [header(kind, name.as_bytes(), body.len()).as_bytes(), body, &zeros].concat(),
        _ => [entry(b'L', "././@LongLink", name.as_bytes()), entry(kind, "cut", body)].concat(),
    }
}

/// Empty files, and folders for the names that end in a slash.
fn named<S: AsRef<str>>(names: impl IntoIterator<Item = S>) -> Vec<u8> {
    let one = |name: &str| entry(if name.ends_with('/') { b'5' } else { b'0' }, name, b"");
    names.into_iter().map(|name| one(name.as_ref())).collect::<Vec<_>>().concat()
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn noise(length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    fastrand::Rng::with_seed(6).fill(&mut bytes);
    bytes
}
