//! JSON's escapes, behind which a secret can hide from a search: `\u0073k_live_…`, `https:\/\/hooks…`.

use std::ops::Range;

/// A text with the escapes decoded that a secret can have.
pub(crate) struct Unescaped {
    pub text: String,
    /// For the end of each escape, its offset in `text` and in the original.
    ends: Vec<(u32, u32)>,
}

impl Unescaped {
    /// `None` if there is nothing to decode.
    pub(crate) fn of(original: &str) -> Option<Unescaped> {
        let (mut text, mut ends, mut copied) = (String::new(), Vec::new(), 0);
        for backslash in memchr::memchr_iter(b'\\', original.as_bytes()) {
            if backslash >= copied
                && let Some((decoded, length)) = decode(original.get(backslash..)?)
            {
                text.push_str(original.get(copied..backslash)?);
                text.push(decoded);
                copied = backslash + length;
                ends.push((text.len().try_into().ok()?, copied.try_into().ok()?));
            }
        }
        ends.first()?;
        text.push_str(original.get(copied..)?);
        Some(Unescaped { text, ends })
    }

    /// Where a stretch of `text` is in the original.
    pub(crate) fn in_original(&self, range: Range<usize>) -> Range<usize> {
        let original = |offset: usize| {
            let before = self.ends.partition_point(|&(end, _)| end as usize <= offset).checked_sub(1);
            let &(end, original_end) = before.and_then(|index| self.ends.get(index)).unwrap_or(&(0, 0));
            original_end as usize + (offset - end as usize)
        };
        original(range.start)..original(range.end)
    }
}

/// The character that the escape at the start of `text` stands for, and the escape's length.
fn decode(text: &str) -> Option<(char, usize)> {
    let short = match text.as_bytes().get(1)? {
        b'u' => return Some((u8::from_str_radix(text.get(2..6)?, 16).ok()?.into(), 6)),
        b'n' => '\n',
        b'r' => '\r',
        b't' => '\t',
        &same @ (b'"' | b'/' | b'\\') => same.into(),
        _ => return None,
    };
    Some((short, 2))
}
