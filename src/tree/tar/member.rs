//! One gzip member (RFC 1952): a header, a deflate stream and a trailer.
//!
//! `miniz_oxide` inflates and `crc` sums. The framing is here because the libraries that have it also bring their CRC
//! tables as data, which no compression shrinks and the wasm has no room for.

use std::sync::LazyLock;

use crc::{CRC_32_ISO_HDLC, Crc, Table};
use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::inflate_flags::{TINFL_FLAG_HAS_MORE_INPUT, TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF};
use miniz_oxide::inflate::core::{DecompressorOxide, decompress_with_limit};

pub(super) type Checksum = crc::Digest<'static, u32, Table<16>>;

pub(super) fn checksum() -> Checksum {
    static CRC: LazyLock<Crc<u32, Table<16>>> =
        LazyLock::new(|| Crc::<u32, Table<16>>::new(std::hint::black_box(&CRC_32_ISO_HDLC)));
    CRC.digest()
}

/// Deflate, no flags, no time, no hint, an unknown system.
pub(super) const PLAIN_HEADER: [u8; 10] = [0x1F, 0x8B, 8, 0, 0, 0, 0, 0, 0, 0xFF];

const HAS_HEADER_CRC: u8 = 2;
const HAS_EXTRA: u8 = 4;
const HAS_NAME: u8 = 8;
const HAS_COMMENT: u8 = 16;
const RESERVED_FLAGS: u8 = 0xE0;

pub(super) fn trailer(checksum: Checksum, length: u64) -> Vec<u8> {
    [checksum.finalize().to_le_bytes(), (length as u32).to_le_bytes()].concat()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Fixed,
    ExtraLength,
    Extra(usize),
    /// The name or the comment, up to a zero.
    Text,
    HeaderCrc,
    Body,
    Trailer,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Status {
    /// It has more to give without further input.
    HasMore,
    NeedsInput,
    Ended,
    Damaged,
}

pub(super) struct Member {
    part: Part,
    /// The optional parts of the header that are still to come.
    flags: u8,
    /// The bytes so far of a part of fixed length.
    held: Vec<u8>,
    /// Of the header, then of the output.
    checksum: Checksum,
    length: u64,
    inflater: Box<DecompressorOxide>,
}

impl Member {
    pub(super) fn new() -> Member {
        Member {
            part: Part::Fixed,
            flags: 0,
            held: Vec::new(),
            checksum: checksum(),
            length: 0,
            inflater: Box::default(),
        }
    }

    /// Consumes some of `input` and gives at most `room` bytes. `window` holds the recent output: it is a power of two
    /// of at least 32 KiB, and the same on every call.
    pub(super) fn inflate<'w>(&mut self, input: &mut &[u8], window: &'w mut [u8], room: usize) -> (&'w [u8], Status) {
        while self.part != Part::Body {
            let Some(&byte) = input.split_off_first() else { return (&[], Status::NeedsInput) };
            if let Some(status) = self.frame(byte) {
                return (&[], status);
            }
        }
        let start = (self.length % window.len() as u64) as usize;
        // Only in a window that does not wrap does the library refuse a copy from before the start, as zlib does.
        let until_full = if self.length < window.len() as u64 { TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF } else { 0 };
        let flags = TINFL_FLAG_HAS_MORE_INPUT | until_full;
        let (status, read, written) = decompress_with_limit(&mut self.inflater, input, window, start, room, flags);
        *input = input.get(read..).unwrap_or_default();
        let output = window.get(start..start + written).unwrap_or_default();
        self.checksum.update(output);
        self.length += written as u64;
        let status = match status {
            TINFLStatus::NeedsMoreInput => Status::NeedsInput,
            TINFLStatus::HasMoreOutput => Status::HasMore,
            TINFLStatus::Done => {
                self.part = Part::Trailer;
                Status::HasMore
            }
            _ => Status::Damaged,
        };
        (output, status)
    }

    /// Takes one byte of the header or the trailer. Gives a status only if the member is over.
    fn frame(&mut self, byte: u8) -> Option<Status> {
        if !matches!(self.part, Part::HeaderCrc | Part::Trailer) {
            self.checksum.update(&[byte]);
        }
        if !matches!(self.part, Part::Extra(_) | Part::Text) {
            self.held.push(byte);
        }
        match (self.part, self.held.as_slice()) {
            (Part::Fixed, &[_, _, 8, flags, _, _, _, _, _, _]) if flags & RESERVED_FLAGS == 0 => {
                self.flags = flags;
                self.next_part();
            }
            (Part::ExtraLength, &[low, high]) if [low, high] != [0, 0] => {
                self.held.clear();
                self.part = Part::Extra(u16::from_le_bytes([low, high]).into());
            }
            (Part::ExtraLength, [_, _]) | (Part::Extra(1), _) => self.next_part(),
            (Part::Extra(left), _) => self.part = Part::Extra(left - 1),
            (Part::Text, _) if byte == 0 => self.next_part(),
            (Part::HeaderCrc, held @ [_, _]) if self.checksum.clone().finalize().to_le_bytes().starts_with(held) => {
                self.next_part()
            }
            (Part::Trailer, held) if held.len() == 8 => {
                let is_intact = held == trailer(self.checksum.clone(), self.length);
                return Some(if is_intact { Status::Ended } else { Status::Damaged });
            }
            (Part::Fixed, held) if held.len() == PLAIN_HEADER.len() => return Some(Status::Damaged),
            (Part::HeaderCrc, [_, _]) => return Some(Status::Damaged),
            _ => {}
        }
        None
    }

    fn next_part(&mut self) {
        let optional = [
            (HAS_EXTRA, Part::ExtraLength),
            (HAS_NAME, Part::Text),
            (HAS_COMMENT, Part::Text),
            (HAS_HEADER_CRC, Part::HeaderCrc),
        ];
        let (flag, part) = optional.into_iter().find(|(flag, _)| self.flags & flag != 0).unwrap_or((0, Part::Body));
        self.flags &= !flag;
        self.part = part;
        self.held.clear();
        if part == Part::Body {
            self.checksum = checksum();
        }
    }
}
