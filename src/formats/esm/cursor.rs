//! The tokens of JavaScript whose ends do not depend on the grammar around them.

use memchr::{memchr_iter, memchr3_iter};

use super::{Scanned, fault};

const NOT_IN_WORD: u8 = 1;
const ENDS_STRING_RUN: u8 = 2;
const ENDS_TEMPLATE_RUN: u8 = 4;
const ENDS_REGEX_RUN: u8 = 8;
const NOT_DIGIT: u8 = 16;

/// The first byte of U+2028 and U+2029, which end a line as `\n` does.
const SEPARATOR_LEAD: u8 = 0xE2;

pub(super) const NOT_BUILT: &str =
    "the file must be whole and plain JavaScript: build TypeScript and JSX before deploying";

/// For each byte, the runs that it ends.
#[expect(clippy::indexing_slicing, reason = "evaluated at compile time")]
static STOPS: [u8; 256] = {
    let mut stops = [0; 256];
    let mut index = 0;
    while index < stops.len() {
        let byte = index as u8;
        stops[index] = (!(byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$')) as u8 * NOT_IN_WORD)
            | (matches!(byte, b'"' | b'\'' | b'\\' | b'\n' | b'\r') as u8 * ENDS_STRING_RUN)
            | (matches!(byte, b'`' | b'$' | b'\\') as u8 * ENDS_TEMPLATE_RUN)
            | (matches!(byte, b'/' | b'[' | b']' | b'\\' | b'\n' | b'\r' | SEPARATOR_LEAD) as u8 * ENDS_REGEX_RUN)
            | (!matches!(byte, b'0'..=b'9' | b'_') as u8 * NOT_DIGIT);
        index += 1;
    }
    stops
};

/// ECMAScript's white space and line terminators beyond ASCII. Any other such character is taken as part of a name.
fn is_wide_space(c: char) -> bool {
    c == '\u{FEFF}' || (c.is_whitespace() && c > '\u{85}')
}

fn starts_with_line_break(bytes: &[u8]) -> bool {
    matches!(bytes, [b'\n' | b'\r', ..] | [SEPARATOR_LEAD, 0x80, 0xA8 | 0xA9, ..])
}

fn find_line_break(bytes: &[u8]) -> Option<usize> {
    memchr3_iter(b'\n', b'\r', SEPARATOR_LEAD, bytes).find(|&at| bytes.get(at..).is_some_and(starts_with_line_break))
}

/// A place in the source. A copy of it looks ahead.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    source: &'a str,
    pub at: usize,
    /// The offset of the last token seen to come first on its line.
    first_on_line: usize,
}

impl<'a> Cursor<'a> {
    /// Starts after the byte order mark and the hashbang line.
    pub fn new(source: &'a str) -> Self {
        let at = source.len() - source.strip_prefix('\u{FEFF}').unwrap_or(source).len();
        let mut cursor = Self { source, at, first_on_line: 0 };
        if cursor.rest().starts_with(b"#!") {
            cursor.skip_line();
        }
        cursor
    }

    #[inline(always)]
    pub fn peek(&self) -> Option<u8> {
        if let Some(&byte) = self.source.as_bytes().get(self.at) { Some(byte) } else { None }
    }

    #[inline]
    pub fn peek_second(&self) -> Option<u8> {
        self.source.as_bytes().get(self.at + 1).copied()
    }

    #[inline]
    pub fn rest(&self) -> &'a [u8] {
        self.source.as_bytes().get(self.at..).unwrap_or_default()
    }

    #[inline]
    pub fn bytes_since(&self, start: usize) -> &'a [u8] {
        self.source.as_bytes().get(start..self.at).unwrap_or_default()
    }

    pub fn text_since(&self, start: usize) -> &'a str {
        self.source.get(start..self.at).unwrap_or_default()
    }

    pub fn peek_char(&self) -> Option<char> {
        self.source.get(self.at..)?.chars().next()
    }

    /// Whether a line ended in the trivia just skipped.
    pub fn is_first_on_line(&self) -> bool {
        self.first_on_line == self.at
    }

    pub fn is_at_wide_space(&self) -> bool {
        self.peek_char().is_some_and(is_wide_space)
    }

    /// Moves to the next byte with one of the `stop` bits and returns it.
    #[inline]
    fn run_to(&mut self, stop: u8) -> Option<u8> {
        let mut at = self.at;
        let found = loop {
            match self.source.as_bytes().get(at) {
                Some(&byte) if matches!(STOPS.get(usize::from(byte)), Some(stops) if stops & stop == 0) => at += 1,
                found => break found.copied(),
            }
        };
        self.at = at;
        found
    }

    fn skip_line(&mut self) {
        self.at += find_line_break(self.rest()).unwrap_or(self.rest().len());
    }

    /// Skips white space and comments, and returns the first byte of the next token.
    #[inline]
    pub fn next_token(&mut self) -> Scanned<Option<u8>> {
        match self.peek() {
            Some(..=b' ' | b'/' | 0x80..) => self.skip_trivia().map(|()| self.peek()),
            next => Ok(next),
        }
    }

    pub fn skip_trivia(&mut self) -> Scanned {
        let mut line_ended = false;
        loop {
            match self.rest() {
                [b' ' | b'\t' | 0x0B | 0x0C, ..] => self.at += 1,
                [b'\n' | b'\r', ..] => {
                    line_ended = true;
                    self.at += 1;
                }
                [b'/', b'/', ..] => self.skip_line(),
                [b'/', b'*', body @ ..] => {
                    let comment = memchr_iter(b'/', body)
                        .find_map(|slash| body.get(..slash)?.strip_suffix(b"*"))
                        .ok_or_else(|| fault(self.at, "a comment is never closed", Some(NOT_BUILT)))?;
                    line_ended = line_ended || find_line_break(comment).is_some();
                    self.at += comment.len() + "/**/".len();
                }
                rest @ [0x80..=0xFF, ..] if self.is_at_wide_space() => {
                    line_ended |= starts_with_line_break(rest);
                    self.at += self.peek_char().map_or(1, char::len_utf8);
                }
                _ => break,
            }
        }
        if line_ended {
            self.first_on_line = self.at;
        }
        Ok(())
    }

    /// Takes the next token if it is this punctuation.
    pub fn eat(&mut self, byte: u8) -> Scanned<bool> {
        let found = self.next_token()? == Some(byte);
        self.at += usize::from(found);
        Ok(found)
    }

    /// Takes the next token if it is this word, written without escapes.
    pub fn eat_word(&mut self, word: &str) -> Scanned<bool> {
        if self.next_token()? != word.bytes().next() {
            return Ok(false);
        }
        let found = self.peek_word() == word;
        if found {
            self.at += word.len();
        }
        Ok(found)
    }

    /// The name or keyword here, or nothing.
    pub fn peek_word(&self) -> &'a str {
        let mut ahead = *self;
        ahead.word()
    }

    /// Takes the name or keyword here, or nothing.
    pub fn word(&mut self) -> &'a str {
        let start = self.at;
        if !matches!(self.peek(), Some(b'0'..=b'9')) {
            self.skip_word();
        }
        self.text_since(start)
    }

    #[inline]
    pub fn skip_word(&mut self) {
        if matches!(self.run_to(NOT_IN_WORD), Some(b'\\' | 0x80..)) {
            self.skip_unusual_word();
        }
    }

    #[cold]
    fn skip_unusual_word(&mut self) {
        loop {
            match self.rest() {
                [b'\\', b'u', b'{', ..] => {
                    self.at += 3;
                    self.at += usize::from(self.run_to(NOT_IN_WORD) == Some(b'}'));
                }
                [b'\\', b'u', ..] => self.at += 2,
                [0x80..=0xFF, ..] if !self.is_at_wide_space() => self.at += self.peek_char().map_or(1, char::len_utf8),
                _ => return,
            }
            self.run_to(NOT_IN_WORD);
        }
    }

    pub fn is_at_number(&self) -> bool {
        matches!(self.rest(), [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..])
    }

    /// A number has one dot at most, and only after decimal digits; any other dot reads a property.
    #[inline]
    pub fn skip_number(&mut self) {
        if self.run_to(NOT_DIGIT) == Some(b'.') {
            self.at += 1;
            self.run_to(NOT_DIGIT);
        }
        if matches!(self.rest(), [b'e' | b'E', b'+' | b'-', ..]) {
            self.at += 2;
        }
        self.run_to(NOT_IN_WORD);
    }

    /// Skips the string whose opening quote is here.
    #[inline]
    pub fn skip_string(&mut self) -> Scanned {
        let (start, quote) = (self.at, self.peek());
        self.at += 1;
        loop {
            match self.run_to(ENDS_STRING_RUN) {
                Some(b'\\') => self.at += if self.rest().starts_with(b"\\\r\n") { 3 } else { 2 },
                Some(b'\n' | b'\r') | None => return Err(fault(start, "a string is never closed", Some(NOT_BUILT))),
                found => {
                    self.at += 1;
                    if found == quote {
                        return Ok(());
                    }
                }
            }
        }
    }

    /// Skips the text of the template that began at `start`, and returns whether `${` ended it.
    pub fn skip_template_text(&mut self, start: usize) -> Scanned<bool> {
        loop {
            match self.run_to(ENDS_TEMPLATE_RUN) {
                Some(b'`') => {
                    self.at += 1;
                    return Ok(false);
                }
                Some(b'$') if self.peek_second() == Some(b'{') => {
                    self.at += 2;
                    return Ok(true);
                }
                Some(b'\\') => self.at += 2,
                Some(_) => self.at += 1,
                None => return Err(fault(start, "a template literal is never closed", Some(NOT_BUILT))),
            }
        }
    }

    /// Skips the regular expression whose opening slash is here, and its flags.
    pub fn skip_regex(&mut self) -> Scanned {
        let start = self.at;
        let mut in_class = false;
        loop {
            self.at += 1;
            match self.run_to(ENDS_REGEX_RUN) {
                Some(b'/') if !in_class => break,
                Some(b'[') => in_class = true,
                Some(b']') => in_class = false,
                Some(b'\\') => self.at += 1,
                _ => {}
            }
            if self.peek().is_none() || starts_with_line_break(self.rest()) {
                return Err(fault(start, "a regular expression is never closed", Some(NOT_BUILT)));
            }
        }
        self.at += 1;
        self.run_to(NOT_IN_WORD);
        Ok(())
    }
}
