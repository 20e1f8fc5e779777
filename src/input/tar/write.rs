//! Writes a tarball whose bytes depend on the files alone.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use tar::{EntryType, Header};

use super::entries::{check_count, check_file_bytes, check_total_bytes};
use super::gzip::STEP;
use super::{BLOCK, padding, refusal, split};
use crate::base::limits::{GZIP_RATIO_FLOOR_BYTES, MAX_GZIP_RATIO};
use crate::base::{Draft, Rule};

const NAME_FIELD_BYTES: usize = 100;
/// A stored deflate block of no bytes, valid after a flush.
const EMPTY_DEFLATE_BLOCK: [u8; 5] = [0, 0, 0, 0xFF, 0xFF];

/// The reasons why no tarball of files of these sizes could pass.
pub fn check_sizes(files: &[(&str, u64)]) -> Result<(), Vec<Draft>> {
    let total = files.iter().map(|(_, size)| size).sum();
    let sizes = files.iter().map(|&(path, size)| check_file_bytes(path, size));
    let checks = [check_total_bytes(None, total), check_count(None, files.len())].into_iter().chain(sizes);
    let violations: Vec<Draft> = checks.filter_map(|check| check.err().map(|violation| *violation)).collect();
    if violations.is_empty() { Ok(()) } else { Err(violations) }
}

/// A tarball of `files`, which are sorted by path and have valid paths, or the reasons why none could pass.
pub fn write(files: &[(&str, &[u8])], gzip: bool) -> Result<Vec<u8>, Vec<Draft>> {
    check_sizes(&files.iter().map(|(path, bytes)| (*path, bytes.len() as u64)).collect::<Vec<_>>())?;
    let written = if gzip {
        let mut output = RatioKeeper { encoder: GzEncoder::new(Vec::new(), Compression::default()), bytes_in: 0 };
        write_entries(files, &mut output).and_then(|()| output.encoder.finish())
    } else {
        let total: usize = files.iter().map(|(_, bytes)| bytes.len()).sum();
        let mut output = Vec::with_capacity(total + (files.len() + 1) * 2 * BLOCK);
        write_entries(files, &mut output).map(|()| output)
    };
    written.map_err(|_| {
        vec![*refusal(Rule::T1, id!("gzip-failed"), None, format_args!("the files could not be compressed"))]
    })
}

fn write_entries(files: &[(&str, &[u8])], output: &mut dyn Write) -> io::Result<()> {
    for &(path, bytes) in files {
        if path.len() > NAME_FIELD_BYTES || !path.is_ascii() {
            write_entry(EntryType::XHeader, "PaxHeader", pax_path(path).as_bytes(), output)?;
        }
        write_entry(EntryType::Regular, path, bytes, output)?;
    }
    output.write_all(&[0; 2 * BLOCK])
}

fn write_entry(kind: EntryType, name: &str, body: &[u8], output: &mut dyn Write) -> io::Result<()> {
    let mut header = Header::new_ustar();
    // Where this is not the whole name, a pax header comes first.
    for (slot, byte) in header.as_old_mut().name.iter_mut().zip(name.bytes()) {
        *slot = if byte.is_ascii() { byte } else { b'_' };
    }
    header.set_entry_type(kind);
    header.set_size(body.len() as u64);
    header.set_mode(0o644);
    header.set_uid(0);
    header.set_gid(0);
    header.set_mtime(0);
    header.set_cksum();
    output.write_all(header.as_bytes())?;
    output.write_all(body)?;
    output.write_all(split(&[0; BLOCK], padding(body.len() as u64)).0)
}

/// A pax record starts with its own length, those digits included.
fn pax_path(path: &str) -> String {
    let rest = format!(" path={path}\n");
    let with_digits_of = |length: usize| rest.len() + length.to_string().len();
    format!("{}{rest}", with_digits_of(with_digits_of(rest.len())))
}

/// Compresses, and pads the stream ahead of any stretch that could take the ratio past T6's limit at any byte.
struct RatioKeeper {
    encoder: GzEncoder<Vec<u8>>,
    bytes_in: u64,
}

impl Write for RatioKeeper {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let stretch = split(bytes, STEP as u64).0;
        self.bytes_in += stretch.len() as u64;
        let needed = self.bytes_in.div_ceil(MAX_GZIP_RATIO) as usize;
        if self.bytes_in >= GZIP_RATIO_FLOOR_BYTES && self.encoder.get_ref().len() < needed {
            self.flush()?;
            // A stretch ahead, so that small files do not each cause a flush.
            while self.encoder.get_ref().len() < needed + STEP / MAX_GZIP_RATIO as usize {
                self.encoder.get_mut().extend_from_slice(&EMPTY_DEFLATE_BLOCK);
            }
        }
        self.encoder.write_all(stretch).map(|()| stretch.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.encoder.flush()
    }
}
