//! Whether a file is UTF-8, from its bytes whole or as they pass.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

/// Where a file stops being UTF-8.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NotUtf8 {
    pub(crate) line: usize,
    pub(crate) is_utf16: bool,
}

impl NotUtf8 {
    pub(crate) fn decode(bytes: &[u8]) -> Result<&str, NotUtf8> {
        str::from_utf8(bytes).map_err(|error| NotUtf8 {
            line: 1 + line_breaks(bytes.get(..error.valid_up_to()).unwrap_or_default()),
            is_utf16: matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]),
        })
    }
}

/// The bytes after any UTF-8 byte-order mark.
pub fn without_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes)
}

/// A file's text after any byte-order mark, with U+FFFD for what is not UTF-8.
pub fn lossy_text(bytes: &[u8]) -> Cow<'_, str> {
    let bytes = without_bom(bytes);
    // `from_utf8_lossy` is several times slower on text that needs no repair.
    str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed)
}

fn line_breaks(bytes: &[u8]) -> usize {
    memchr::memchr_iter(b'\n', bytes).count()
}

/// [`NotUtf8::decode`] for a stream, of which it keeps no more than the start of a character.
#[derive(Default)]
pub(crate) struct Utf8Check {
    /// From the first byte that is not yet known to be good.
    held: Vec<u8>,
    passed_bytes: usize,
    passed_breaks: usize,
}

impl Utf8Check {
    pub(crate) fn push(&mut self, chunk: &[u8]) {
        // So many bytes are more than the start of a character.
        if self.held.len() >= char::MAX.len_utf8() {
            return;
        }
        self.held.extend_from_slice(chunk);
        let good = str::from_utf8(&self.held).map_or_else(|error| error.valid_up_to(), str::len);
        self.passed_breaks += line_breaks(self.held.drain(..good).as_slice());
        self.passed_bytes += good;
    }

    pub(crate) fn finish(self) -> Option<NotUtf8> {
        let fault = NotUtf8::decode(&self.held).err()?;
        Some(NotUtf8 { line: self.passed_breaks + 1, is_utf16: fault.is_utf16 && self.passed_bytes == 0 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chunks_give_the_answer_of_the_whole() {
        let pieces: [&[u8]; 8] =
            [b"a", b"\n", "é".as_bytes(), "🙂".as_bytes(), b"\xFF\xFE", b"\xF0\x9F", b"\x80", b"bc"];
        let mut random = fastrand::Rng::with_seed(3);
        for _ in 0..5000 {
            let bytes: Vec<u8> =
                (0..random.usize(..7)).flat_map(|_| pieces[random.usize(..pieces.len())]).copied().collect();
            let mut check = Utf8Check::default();
            bytes.chunks(random.usize(1..6)).for_each(|chunk| check.push(chunk));
            assert_eq!(check.finish(), NotUtf8::decode(&bytes).err(), "{bytes:?}");
        }
    }
}
