//! Hashes the files of a tarball as they stream past, and keeps those that are asked for.

use std::io::{self, Read};
use std::time::{Duration, Instant};

use super::received::Received;
use super::retention::Retention;
use super::tar::{EntrySink, TarReader};
use super::{Hasher, ReadError, Tree};
use crate::limits::{MAX_TAR_STREAM_BYTES, MAX_UPLOAD_BYTES};
use crate::options::{Options, Stage};
use crate::report::{Finding, Report, Rule};
use crate::text::Grouped;

const CHUNK_BYTES: usize = 128 * 1024;

/// Which files' bytes a reader keeps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Keep {
    All,
    ForRules,
}

pub(crate) struct Upload {
    reader: TarReader,
    collector: Collector,
}

struct Collector {
    keep: Keep,
    /// Whether there is a wrapper folder shows only at the end, so files are kept for both readings.
    as_named: Retention,
    as_wrapped: Retention,
    /// The top-level folder of every file so far; empty once there is no such folder.
    wrapper: Option<String>,
    current: Option<(String, u64, Hasher, Option<Vec<u8>>)>,
    received: Received,
}

impl EntrySink for Collector {
    fn begin(&mut self, path: &str, size: u64) {
        let (top, inside) = path.split_once('/').unwrap_or_default();
        let wrapper = self.wrapper.get_or_insert_with(|| top.to_owned());
        if wrapper != top {
            wrapper.clear();
        }
        let is_wanted = self.as_named.keeps(path, size) | (!wrapper.is_empty() && self.as_wrapped.keeps(inside, size));
        let bytes =
            (is_wanted || self.keep == Keep::All).then(|| Vec::with_capacity(usize::try_from(size).unwrap_or(0)));
        self.current = Some((path.to_owned(), size, Hasher::new(size), bytes));
    }

    fn data(&mut self, chunk: &[u8]) {
        if let Some((.., hasher, bytes)) = &mut self.current {
            hasher.update(chunk);
            bytes.iter_mut().for_each(|bytes| bytes.extend_from_slice(chunk));
        }
    }

    fn end(&mut self) {
        if let Some((path, size, hasher, bytes)) = self.current.take() {
            self.received.listed.push((path, size, hasher.finish()));
            self.received.bytes.push(bytes);
        }
    }
}

impl Upload {
    pub(crate) fn new(options: &Options, keep: Keep) -> Upload {
        let retention = || Retention::new(!options.shallow);
        let collector = Collector {
            keep,
            as_named: retention(),
            as_wrapped: retention(),
            wrapper: None,
            current: None,
            received: Received::default(),
        };
        let max_sent_bytes = if options.stage == Stage::Upload { MAX_UPLOAD_BYTES } else { MAX_TAR_STREAM_BYTES };
        Upload { reader: TarReader::new(max_sent_bytes), collector }
    }

    pub(crate) fn push(&mut self, chunk: &[u8]) -> Result<(), Box<Report>> {
        self.reader.push(chunk, &mut self.collector).map_err(|finding| Report::refusal([*finding]))
    }

    /// The files that are complete so far.
    #[cfg(all(feature = "wasm", target_arch = "wasm32"))]
    pub(crate) fn received(&mut self) -> &mut Received {
        &mut self.collector.received
    }

    pub(crate) fn finish(self) -> Result<Received, Box<Report>> {
        let archive = self.reader.finish().map_err(|finding| Report::refusal([*finding]))?;
        let mut received = self.collector.received;
        if let Some(wrapper) = &archive.wrapper {
            for (path, ..) in &mut received.listed {
                *path = path.get(wrapper.len() + 1..).unwrap_or_default().to_owned();
            }
        }
        received.origin.folder_name = archive.wrapper;
        received.origin.sent_bytes = Some(archive.sent_bytes);
        Ok(received)
    }
}

/// T8.
pub(crate) fn timed_out(timeout: Duration) -> Box<Report> {
    let reason =
        format_args!("the tarball was not received and read within {} ms", Grouped(timeout.as_millis() as u64));
    Report::refusal([Finding::new(Rule::T8, "tar-timeout", reason).with_field("tarball")])
}

pub(crate) fn read(source: &mut dyn Read, options: &Options, keep: Keep) -> Result<Received, ReadError> {
    let started = options.timeout.map(|timeout| (Instant::now(), timeout));
    let (mut upload, mut chunk) = (Upload::new(options, keep), vec![0; CHUNK_BYTES]);
    loop {
        let outcome = source.read(&mut chunk);
        if let Some((_, timeout)) = started.filter(|(start, timeout)| start.elapsed() > *timeout) {
            return Err(timed_out(timeout).into());
        }
        match outcome {
            Ok(0) => return Ok(upload.finish()?),
            Ok(length) => upload.push(chunk.get(..length).unwrap_or_default())?,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error.into()),
        }
    }
}

impl Tree<'static> {
    /// Reads a tar or tgz as a stream, stopping at the first violation of T1 to T8.
    ///
    /// Only the files that the rules read under `options` are kept; the others are hashed and let go.
    pub fn read_tarball(mut source: impl Read, options: &Options) -> Result<Tree<'static>, ReadError> {
        read(&mut source, options, Keep::ForRules).map(Received::into_tree)
    }
}
