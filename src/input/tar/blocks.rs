//! Cuts an uncompressed tar stream into headers and bodies.

use std::mem;

use tar::Header;

use super::entries::Entries;
use super::header::{self, Extension, Kind, Overrides};
use super::{BLOCK, EntrySink, Verdict, foreign, padding, placed, refusal, split};
use crate::base::limits::{MAX_TAR_EXTENSION_BYTES, MAX_TAR_STREAM_BYTES};
use crate::base::text::Grouped;
use crate::base::{Draft, Rule};

pub(super) const TRUNCATION_HELP: &str = "the file was not written or sent to its end; make or send it again";

#[derive(Default)]
pub(super) struct Blocks {
    pub gzipped: bool,
    offset: u64,
    part: Part,
    /// A header or an extension, until it is complete.
    buffer: Vec<u8>,
    overrides: Overrides,
    entries: Entries,
    /// The name of the latest entry.
    path: String,
}

#[derive(Clone, Copy, Default)]
enum Part {
    #[default]
    Header,
    Extension {
        kind: Extension,
        size: u64,
    },
    File {
        left: u64,
        padding: u64,
    },
    Padding {
        left: u64,
    },
    /// Whatever follows the first zero block is no part of the archive.
    End,
}

impl Blocks {
    pub fn push(&mut self, input: &[u8], sink: &mut dyn EntrySink) -> Verdict {
        let (mut input, surplus) = split(input, MAX_TAR_STREAM_BYTES - self.offset);
        while !input.is_empty() {
            let wanted = match self.part {
                Part::Header => (BLOCK - self.buffer.len()) as u64,
                Part::Extension { size, .. } => size + padding(size) - self.buffer.len() as u64,
                Part::File { left, .. } | Part::Padding { left } => left,
                Part::End => u64::MAX,
            };
            let (bytes, rest) = split(input, wanted);
            input = rest;
            self.offset += bytes.len() as u64;
            self.take(bytes, wanted - bytes.len() as u64, sink)?;
        }
        if surplus.is_empty() {
            return Ok(());
        }
        let reason = format_args!(
            "the tar stream is longer than {} bytes, headers and padding included",
            Grouped(MAX_TAR_STREAM_BYTES)
        );
        Err(refusal(Rule::T2, id!("tar-stream-too-large"), None, reason))
    }

    /// The file whose bytes are being read.
    pub fn open_file(&self) -> Option<&str> {
        matches!(self.part, Part::File { .. } | Part::Padding { .. }).then_some(&self.path)
    }

    /// Ends the stream, and names its wrapper folder.
    pub fn finish(self) -> Verdict<Option<String>> {
        if self.offset < BLOCK as u64 && !foreign::starts_like_a_header(&self.buffer) {
            return Err(foreign::refuse(&self.buffer, self.gzipped));
        }
        let place = match self.part {
            Part::End => return self.entries.finish(),
            Part::Header if self.buffer.is_empty() && !self.overrides.awaits_entry => return self.entries.finish(),
            Part::Header | Part::Extension { .. } => "a header",
            Part::File { .. } | Part::Padding { .. } => "this file",
        };
        let reason = format_args!("the tarball is cut short in {place}, at byte {}", Grouped(self.offset));
        Err(placed(Draft::new(Rule::T1, id!("tar-truncated"), reason).with_help(TRUNCATION_HELP), self.open_file()))
    }

    /// Takes bytes of the current part, of which `left` are still to come.
    fn take(&mut self, bytes: &[u8], left: u64, sink: &mut dyn EntrySink) -> Verdict {
        match self.part {
            Part::Header | Part::Extension { .. } if left > 0 => self.buffer.extend_from_slice(bytes),
            Part::Header | Part::Extension { .. } => {
                let mut buffer = mem::take(&mut self.buffer);
                buffer.extend_from_slice(bytes);
                self.part = match self.part {
                    Part::Extension { kind, size } => {
                        self.overrides.read(kind, split(&buffer, size).0)?;
                        Part::Header
                    }
                    _ => self.read_header(&buffer, sink)?,
                };
                buffer.clear();
                self.buffer = buffer;
            }
            Part::File { padding, .. } => {
                sink.data(bytes);
                self.part = file(left, padding, sink);
            }
            Part::Padding { .. } => self.part = skip(left),
            Part::End => {}
        }
        Ok(())
    }

    fn read_header(&mut self, block: &[u8], sink: &mut dyn EntrySink) -> Verdict<Part> {
        if block == [0; BLOCK] {
            if self.overrides.awaits_entry {
                return Err(header::malformed("a pax header or long name is followed by no entry"));
            }
            return Ok(Part::End);
        }
        let header = Header::from_byte_slice(block);
        if !header::checksum_holds(header) {
            return Err(self.damaged(block));
        }
        let name = self.overrides.path.clone().unwrap_or_else(|| header.path_bytes().into_owned());
        let name = name.strip_prefix(b"./").filter(|rest| !rest.starts_with(b"/")).unwrap_or(&name);
        let (kind, size) = (header::kind(header, name)?, header::size(header, name)?);
        if let Kind::Extension(kind) = kind {
            if size > MAX_TAR_EXTENSION_BYTES {
                let (size, limit) = (Grouped(size), Grouped(MAX_TAR_EXTENSION_BYTES));
                let reason = format_args!("a pax header or long name is {size} bytes long; the limit is {limit}");
                return Err(refusal(Rule::T1, id!("tar-header-too-large"), None, reason));
            }
            if size > 0 {
                return Ok(Part::Extension { kind, size });
            }
            return self.overrides.read(kind, &[]).map(|()| Part::Header);
        }
        let size = mem::take(&mut self.overrides).size_of(name, size)?;
        self.path.clear();
        if kind == Kind::Folder {
            self.path += self.entries.add_folder(name, size)?;
            return Ok(Part::Header);
        }
        self.path += self.entries.add_file(name, size)?;
        sink.begin(&self.path, size);
        Ok(file(size, padding(size), sink))
    }

    fn damaged(&self, block: &[u8]) -> Box<Draft> {
        let start = self.offset - BLOCK as u64;
        if start == 0 && !foreign::starts_like_a_header(block) {
            return foreign::refuse(block, self.gzipped);
        }
        let reason = format_args!("the header at byte {} is damaged: its checksum is wrong", Grouped(start));
        refusal(Rule::T1, id!("tar-checksum"), None, reason)
    }
}

fn file(left: u64, padding: u64, sink: &mut dyn EntrySink) -> Part {
    if left > 0 {
        return Part::File { left, padding };
    }
    sink.end();
    skip(padding)
}

fn skip(left: u64) -> Part {
    if left > 0 { Part::Padding { left } } else { Part::Header }
}
