//! Inflates every member of a gzip stream, and tests the ratio (T6).

use flate2::{Decompress, FlushDecompress, Status};

use super::blocks::Blocks;
use super::{EntrySink, Verdict, placed, refusal, split};
use crate::base::limits::{GZIP_RATIO_FLOOR_BYTES, MAX_GZIP_MEMBERS, MAX_GZIP_RATIO, MAX_TAR_STREAM_BYTES};
use crate::base::text::Grouped;
use crate::base::{Draft, Rule};

pub(super) const MAGIC: [u8; 2] = [0x1F, 0x8B];
/// Bytes out between two tests of the ratio.
pub(super) const STEP: usize = 64 * 1024;

/// The largest window that deflate has.
const WINDOW_BITS: u8 = 15;
/// Deflate's densest code is two bits for a match of 258 bytes.
const MAX_DEFLATE_RATIO: u64 = 1032;
/// More input than an inflater can have taken and not yet used.
const HELD_BYTES: u64 = 32;

pub(super) struct Inflater {
    phase: Phase,
    output: Vec<u8>,
    members: usize,
    bytes_in: u64,
    bytes_out: u64,
    /// The next output offset at which the ratio could be too high.
    checkpoint: u64,
}

enum Phase {
    Member(Decompress),
    AfterMember,
    /// After the first byte of what may be another member.
    InMagic,
    Padding,
}

impl Inflater {
    pub fn new() -> Inflater {
        Inflater {
            phase: Phase::AfterMember,
            output: vec![0; STEP],
            members: 0,
            bytes_in: 0,
            bytes_out: 0,
            checkpoint: GZIP_RATIO_FLOOR_BYTES,
        }
    }

    /// How far an inflater reads ahead depends on the chunks, so its own count cannot decide T6. Instead it is given
    /// no more input than would be too little for the checkpoint: if it gets there on that, the ratio is too high.
    /// More is given only where no deflate stream could get there on it, which spares many small calls.
    pub fn push(&mut self, mut input: &[u8], blocks: &mut Blocks, sink: &mut dyn EntrySink) -> Verdict {
        while !input.is_empty() {
            let too_little = (self.checkpoint - 1) / MAX_GZIP_RATIO;
            if self.bytes_in >= too_little {
                self.checkpoint =
                    if self.checkpoint > MAX_TAR_STREAM_BYTES { u64::MAX } else { self.checkpoint + STEP as u64 };
                continue;
            }
            let harmless = ((self.checkpoint - self.bytes_out) / MAX_DEFLATE_RATIO).saturating_sub(HELD_BYTES);
            let (part, rest) = split(input, harmless.max(too_little - self.bytes_in));
            self.read(part, blocks, sink)?;
            self.bytes_in += part.len() as u64;
            input = rest;
        }
        Ok(())
    }

    pub fn finish(&self) -> Verdict {
        match self.phase {
            Phase::Member(_) | Phase::InMagic => Err(truncated()),
            Phase::AfterMember | Phase::Padding => Ok(()),
        }
    }

    fn read(&mut self, mut input: &[u8], blocks: &mut Blocks, sink: &mut dyn EntrySink) -> Verdict {
        while let Some((&byte, rest)) = input.split_first() {
            match self.phase {
                Phase::Member(_) => {
                    input = self.inflate(input, blocks, sink)?;
                    continue;
                }
                Phase::AfterMember | Phase::Padding if byte == 0 => self.phase = Phase::Padding,
                Phase::AfterMember if byte == MAGIC[0] => self.phase = Phase::InMagic,
                Phase::InMagic if byte == MAGIC[1] => {
                    self.members += 1;
                    if self.members > MAX_GZIP_MEMBERS {
                        let reason =
                            format_args!("the gzip stream has more than {} members", Grouped(MAX_GZIP_MEMBERS));
                        return Err(refusal(Rule::T1, id!("gzip-too-many-members"), None, reason));
                    }
                    self.phase = Phase::Member(Decompress::new_gzip(WINDOW_BITS));
                    self.inflate(&MAGIC, blocks, sink)?;
                }
                _ => {
                    let reason = format_args!("the gzip stream is followed by bytes that are neither gzip nor zeros");
                    return Err(refusal(Rule::T1, id!("gzip-trailing-data"), None, reason));
                }
            }
            input = rest;
        }
        Ok(())
    }

    /// Passes on all that `input` yields, and returns what follows the member.
    fn inflate<'a>(&mut self, mut input: &'a [u8], blocks: &mut Blocks, sink: &mut dyn EntrySink) -> Verdict<&'a [u8]> {
        while let Phase::Member(member) = &mut self.phase {
            let room = (self.checkpoint - self.bytes_out).min(STEP as u64) as usize;
            let (read_before, written_before) = (member.total_in(), member.total_out());
            let status =
                member.decompress(input, self.output.get_mut(..room).unwrap_or_default(), FlushDecompress::None);
            input = split(input, member.total_in() - read_before).1;
            let output = split(&self.output, member.total_out() - written_before).0;
            self.bytes_out += output.len() as u64;
            // What came out before a damaged spot is judged first, as it would be in smaller chunks.
            blocks.push(output, sink)?;
            if self.bytes_out == self.checkpoint {
                return Err(too_dense(self.bytes_out, blocks.open_file()));
            }
            match status {
                Ok(Status::StreamEnd) => self.phase = Phase::AfterMember,
                // With room to spare, it stopped for want of input.
                Ok(_) if output.len() < room => break,
                Ok(_) => {}
                Err(_) => {
                    let reason =
                        format_args!("the gzip stream is damaged: it does not inflate, or its checksum is wrong");
                    return Err(refusal(Rule::T1, id!("gzip-damaged"), None, reason));
                }
            }
        }
        Ok(input)
    }
}

pub(super) fn truncated() -> Box<Draft> {
    let finding = Draft::new(Rule::T1, id!("tar-truncated"), "the gzip stream is cut short");
    placed(finding.with_help(super::blocks::TRUNCATION_HELP), None)
}

fn too_dense(bytes_out: u64, path: Option<&str>) -> Box<Draft> {
    let reason = format_args!(
        "the first {} bytes of the tarball are compressed more than {MAX_GZIP_RATIO} to 1",
        Grouped(bytes_out)
    );
    let help = "send it without gzip, or make it with \"renox-artifact pack\", which stays within the ratio";
    placed(Draft::new(Rule::T6, id!("gzip-ratio"), reason).with_help(help), path)
}
