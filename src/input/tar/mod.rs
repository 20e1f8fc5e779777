//! Tarballs, plain or gzipped: a reader that is pushed chunks (T1 to T7), and a reproducible writer.

mod blocks;
mod entries;
mod foreign;
mod gzip;
mod header;
mod names;

#[cfg(test)]
mod tests;
mod write;

use std::fmt;

use self::blocks::Blocks;
use self::gzip::Inflater;
pub use self::write::{check_sizes, write};
use super::Verdict;
use super::admission::PROJECT_HELP;
use crate::base::text::Grouped;
use crate::base::{Draft, Id, Rule};

const BLOCK: usize = 512;

/// Receives the regular files of a tarball in its order. After a violation, the last file may get no `end`.
pub trait EntrySink {
    /// A file starts. `path` has no leading `./`, but does have the wrapper folder, if there is one.
    fn begin(&mut self, path: &str, size: u64);
    /// The next bytes of the file.
    fn data(&mut self, bytes: &[u8]);
    /// The file is complete.
    fn end(&mut self);
}

/// What is known of a tarball only at its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Archive {
    /// The sole top-level folder, if it holds `manifest.json`. Every path starts with it and a `/`.
    pub wrapper: Option<String>,
    /// The tarball's size as sent.
    pub sent_bytes: u64,
}

/// Reads a tarball from chunks, whose sizes never change the verdict.
pub struct TarReader {
    max_sent_bytes: u64,
    sent_bytes: u64,
    encoding: Encoding,
    blocks: Blocks,
    refusal: Option<Box<Draft>>,
}

enum Encoding {
    /// The bytes so far, at most one, could start gzip's magic.
    Undecided,
    Plain,
    Gzip(Box<Inflater>),
}

impl TarReader {
    /// A reader that refuses a tarball of more than `max_sent_bytes` as sent.
    pub fn new(max_sent_bytes: u64) -> Self {
        TarReader {
            max_sent_bytes,
            sent_bytes: 0,
            encoding: Encoding::Undecided,
            blocks: Blocks::default(),
            refusal: None,
        }
    }

    /// Reads the next chunk. The first violation ends the reading; later calls repeat it.
    pub fn push(&mut self, chunk: &[u8], sink: &mut dyn EntrySink) -> Result<(), Box<Draft>> {
        if self.refusal.is_none() {
            self.refusal = self.read(chunk, sink).err();
        }
        self.refusal.clone().map_or(Ok(()), Err)
    }

    /// Ends the input.
    pub fn finish(self) -> Result<Archive, Box<Draft>> {
        if let Some(refusal) = self.refusal {
            return Err(refusal);
        }
        match &self.encoding {
            Encoding::Gzip(inflater) => inflater.finish()?,
            Encoding::Undecided if self.sent_bytes > 0 => return Err(gzip::truncated()),
            _ => {}
        }
        Ok(Archive { wrapper: self.blocks.finish()?, sent_bytes: self.sent_bytes })
    }

    fn read(&mut self, chunk: &[u8], sink: &mut dyn EntrySink) -> Verdict {
        let (allowed, surplus) = split(chunk, self.max_sent_bytes - self.sent_bytes);
        if matches!(self.encoding, Encoding::Undecided) {
            let (held, rest_of_magic) = split(&gzip::MAGIC, self.sent_bytes);
            if allowed.starts_with(rest_of_magic) {
                self.encoding = Encoding::Gzip(Box::new(Inflater::new()));
                self.blocks.gzipped = true;
            } else if !rest_of_magic.starts_with(allowed) {
                self.encoding = Encoding::Plain;
            }
            self.decode(held, sink)?;
        }
        self.sent_bytes += allowed.len() as u64;
        self.decode(allowed, sink)?;
        if surplus.is_empty() {
            return Ok(());
        }
        let reason = format_args!("the tarball is larger than {} bytes as sent", Grouped(self.max_sent_bytes));
        Err(refusal(Rule::T2, id!("body-too-large"), None, reason))
    }

    fn decode(&mut self, bytes: &[u8], sink: &mut dyn EntrySink) -> Verdict {
        match &mut self.encoding {
            Encoding::Undecided => Ok(()),
            Encoding::Plain => self.blocks.push(bytes, sink),
            Encoding::Gzip(inflater) => inflater.push(bytes, &mut self.blocks, sink),
        }
    }
}

/// The first `at_most` bytes, and the rest.
fn split(bytes: &[u8], at_most: u64) -> (&[u8], &[u8]) {
    bytes.split_at(usize::try_from(at_most).map_or(bytes.len(), |at_most| at_most.min(bytes.len())))
}

/// The zeros that fill the last block of `size` bytes.
fn padding(size: u64) -> u64 {
    size.wrapping_neg() % BLOCK as u64
}

/// A violation at the entry `path`, or else of the tarball as a whole.
fn refusal(rule: Rule, id: Id, path: Option<&str>, reason: fmt::Arguments) -> Box<Draft> {
    placed(Draft::new(rule, id, reason), path)
}

fn placed(finding: Draft, path: Option<&str>) -> Box<Draft> {
    Box::new(match path {
        // Whatever the fault, the cause is then most likely another.
        Some(path) if path.split('/').any(|segment| segment == "node_modules") => {
            finding.with_path(path).with_help(PROJECT_HELP)
        }
        Some(path) if !path.is_empty() => finding.with_path(path),
        _ => finding.with_field("tarball"),
    })
}
