//! From a byte of a string's value back to its source, past escapes and line breaks.

/// A string literal or a part of a template, without its quotes.
pub(crate) struct Literal<'a> {
    pub value: &'a str,
    pub source: &'a str,
    /// Of the source in its module.
    pub offset: usize,
}

impl Literal<'_> {
    /// Pairs of an offset in the value and its offset in the module: the start, and the end of each escape. Between two
    /// pairs the bytes are the same on both sides.
    pub(crate) fn anchors(&self) -> Vec<(usize, usize)> {
        let mut anchors = vec![(0, self.offset)];
        let (mut value, mut source) = (self.value, self.source);
        while let Some(plain) = source.find(['\\', '\r']) {
            let (Some(rest), Some(escape)) = (value.get(plain..), source.get(plain..)) else { break };
            let meant = rest.chars().next().unwrap_or_default();
            let (written, stands_for) = lengths(escape, meant);
            value = rest.get(stands_for..).unwrap_or_default();
            source = escape.get(written..).unwrap_or_default();
            anchors.push((self.value.len() - value.len(), self.offset + self.source.len() - source.len()));
        }
        anchors
    }
}

/// The bytes of the escape that `source` starts with, and those that it adds to the value, which goes on with `meant`.
fn lengths(source: &str, meant: char) -> (usize, usize) {
    let unicode = |source: &str| match source.strip_prefix("\\u{") {
        Some(_) => source.find('}').map_or(source.len(), |end| end + 1),
        None => "\\u0000".len(),
    };
    let written = match source.as_bytes() {
        [b'\r', b'\n', ..] => 2,
        [b'\r', ..] => 1,
        // A backslash at the end of a line continues it, and adds nothing.
        [_, b'\r', b'\n', ..] => return (3, 0),
        [_, b'\r' | b'\n', ..] => return (2, 0),
        [_, 0xE2, 0x80, 0xA8 | 0xA9, ..] => return (4, 0),
        [_, b'x', ..] => "\\x00".len(),
        // Half of a surrogate pair is shorter than any escape of a whole character beyond U+FFFF.
        [_, b'u', ..] if meant.len_utf16() == 2 && unicode(source) < "\\u{10000}".len() => {
            unicode(source) + unicode(source.get(unicode(source)..).unwrap_or_default())
        }
        [_, b'u', ..] => unicode(source),
        _ => 1 + meant.len_utf8(),
    };
    (written, meant.len_utf8())
}
