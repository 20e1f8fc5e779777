//! Hashes the files of a tarball as they stream past, and keeps those that are asked for.

use std::io::{self, Read};
use std::time::{Duration, Instant};

use super::received::Received;
use super::retention::{Keep, Retention, must_be_text};
use super::tar::{EntrySink, TarReader};
use super::{ReadFailure, Verdict};
use crate::base::text::Grouped;
use crate::base::{Draft, Hasher, Rule, Utf8Check};

const CHUNK_BYTES: usize = 128 * 1024;

/// How a tarball is read.
#[derive(Clone, Copy)]
pub struct Intake {
    pub keep: Keep,
    pub max_sent_bytes: u64,
    pub timeout: Option<Duration>,
}

pub struct Upload {
    reader: TarReader,
    collector: Collector,
}

struct Collector {
    /// Whether there is a wrapper folder shows only at the end, so files are kept for both readings.
    as_named: Retention,
    as_wrapped: Retention,
    /// The top-level folder of every file so far; empty once there is no such folder.
    wrapper: Option<String>,
    current: Option<Arriving>,
    received: Received,
}

/// The file whose bytes are passing.
struct Arriving {
    path: String,
    size: u64,
    hasher: Hasher,
    kept: Option<Vec<u8>>,
    text_check: Option<Utf8Check>,
}

impl EntrySink for Collector {
    fn begin(&mut self, path: &str, size: u64) {
        let (top, inside) = path.split_once('/').unwrap_or_default();
        let wrapper = self.wrapper.get_or_insert_with(|| top.to_owned());
        if wrapper != top {
            wrapper.clear();
        }
        let is_wanted = self.as_named.keeps_of_stream(path, size)
            | (!wrapper.is_empty() && self.as_wrapped.keeps_of_stream(inside, size));
        let kept = is_wanted.then(|| Vec::with_capacity(usize::try_from(size).unwrap_or(0)));
        let text_check = (kept.is_none() && (must_be_text(path) || must_be_text(inside))).then(Utf8Check::default);
        self.current = Some(Arriving { path: path.to_owned(), size, hasher: Hasher::Awaiting(size), kept, text_check });
    }

    fn data(&mut self, chunk: &[u8]) {
        if let Some(Arriving { hasher, kept, text_check, .. }) = &mut self.current {
            hasher.update(chunk);
            kept.iter_mut().for_each(|bytes| bytes.extend_from_slice(chunk));
            text_check.iter_mut().for_each(|check| check.push(chunk));
        }
    }

    fn end(&mut self) {
        if let Some(Arriving { path, size, hasher, kept, text_check }) = self.current.take() {
            let fault = text_check.and_then(Utf8Check::finish).map(|fault| (path.clone(), fault));
            self.received.origin.not_utf8.get_or_insert_default().extend(fault);
            self.received.listed.push((path, size, hasher.finish()));
            self.received.bytes.push(kept);
        }
    }
}

impl Upload {
    pub fn new(Intake { keep, max_sent_bytes, .. }: Intake) -> Upload {
        let collector = Collector {
            as_named: Retention::new(keep),
            as_wrapped: Retention::new(keep),
            wrapper: None,
            current: None,
            received: Received::default(),
        };

        Upload { reader: TarReader::new(max_sent_bytes), collector }
    }

    pub fn push(&mut self, chunk: &[u8]) -> Verdict {
        self.reader.push(chunk, &mut self.collector)
    }

    /// The files that are complete so far.
    pub fn received(&mut self) -> &mut Received {
        &mut self.collector.received
    }

    /// The size of the file that is passing, if it is kept, and the bytes of it that have not been taken away.
    pub fn arriving(&mut self) -> Option<(u64, &mut Vec<u8>)> {
        let Arriving { size, kept, .. } = self.collector.current.as_mut()?;
        Some((*size, kept.as_mut()?))
    }

    pub fn finish(self) -> Verdict<Received> {
        let archive = self.reader.finish()?;
        let mut received = self.collector.received;
        let not_utf8 = received.origin.not_utf8.get_or_insert_default();
        not_utf8.sort_unstable_by(|(a, _), (b, _)| a.cmp(b));
        if let Some(wrapper) = &archive.wrapper {
            for path in
                received.listed.iter_mut().map(|(path, ..)| path).chain(not_utf8.iter_mut().map(|(path, _)| path))
            {
                *path = path.get(wrapper.len() + 1..).unwrap_or_default().to_owned();
            }
        }
        received.origin.folder_name = archive.wrapper;
        received.origin.sent_bytes = Some(archive.sent_bytes);
        Ok(received)
    }
}

/// T8.
pub fn timed_out(timeout: Duration) -> Box<Draft> {
    let reason =
        format_args!("the tarball was not received and read within {} ms", Grouped(timeout.as_millis() as u64));
    Box::new(Draft::new(Rule::T8, id!("tar-timeout"), reason).with_field("tarball"))
}

pub(crate) fn read(source: &mut dyn Read, intake: Intake) -> Result<Received, ReadFailure> {
    let started = intake.timeout.map(|timeout| (Instant::now(), timeout));
    let (mut upload, mut chunk) = (Upload::new(intake), vec![0; CHUNK_BYTES]);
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
