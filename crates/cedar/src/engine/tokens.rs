//! Splits either of Cedar's syntaxes into tokens, well enough to count them.
//!
//! Comments and strings end where Cedar ends them. Where Cedar meets a character it does not know, it stops, so what
//! is made of the rest does not matter.

use super::wording::Excess;
use crate::limits::{MAX_CEDAR_NAME_BYTES, MAX_CEDAR_NESTING, MAX_CEDAR_STRING_BYTES};

pub(super) type Range = (usize, usize);

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    pub range: Range,
}

impl Token<'_> {
    /// Whether it is a name, a keyword or a number.
    pub fn is_word(&self) -> bool {
        self.text.bytes().next().is_some_and(is_word_byte)
    }

    pub fn is_string(&self) -> bool {
        self.text.starts_with('"')
    }

    pub fn too_deeply_nested(&self) -> Excess {
        Excess::new("brackets nest more than", MAX_CEDAR_NESTING, "deep").at(self.range)
    }
}

/// The tokens of a text, or the excess of one that is too long.
pub(super) struct Tokens<'a> {
    text: &'a str,
    offset: usize,
    /// Bytes so far of the name being read, such as `Renox::Action`.
    name_bytes: usize,
    after_path_separator: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Tokens { text, offset: 0, name_bytes: 0, after_path_separator: false }
    }

    fn read(&mut self) -> Option<Token<'a>> {
        loop {
            let rest = self.text.get(self.offset..)?.trim_start();
            let start = self.text.len() - rest.len();
            let bytes = rest.as_bytes();
            let length = match bytes {
                [b'/', b'/', ..] => {
                    self.offset = start + memchr::memchr2(b'\n', b'\r', bytes)?;
                    continue;
                }
                [b'"', ..] => string_length(bytes),
                [b'|', b'|', ..] | [b'&', b'&', ..] | [b':', b':', ..] | [b'=' | b'!' | b'<' | b'>', b'=', ..] => 2,
                [first, ..] if is_word_byte(*first) => bytes.iter().take_while(|byte| is_word_byte(**byte)).count(),
                _ => rest.chars().next()?.len_utf8(),
            };
            self.offset = start + length;
            return Some(Token { text: rest.get(..length)?, range: (start, self.offset) });
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Result<Token<'a>, Excess>;

    fn next(&mut self) -> Option<Self::Item> {
        let token = self.read()?;
        let is_separator = token.text == "::";
        let continues_name = is_separator || (self.after_path_separator && token.is_word());
        self.name_bytes = token.text.len() + if continues_name { self.name_bytes } else { 0 };
        self.after_path_separator = is_separator;

        Some(if token.is_string() && token.text.len() > MAX_CEDAR_STRING_BYTES + "\"\"".len() {
            Err(Excess::new("a string is longer than", MAX_CEDAR_STRING_BYTES, "bytes")
                .at(token.range)
                .with_help("check that its closing quote is not missing"))
        } else if token.is_word() && self.name_bytes > MAX_CEDAR_NAME_BYTES {
            Err(Excess::new("a name is longer than", MAX_CEDAR_NAME_BYTES, "bytes").at(token.range))
        } else {
            Ok(token)
        })
    }
}

fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// The length of the string literal that `bytes` starts with, quotes included.
fn string_length(bytes: &[u8]) -> usize {
    let mut length = 1;
    while let Some(byte) = bytes.get(length) {
        match byte {
            b'"' => return length + 1,
            b'\\' => length += 2,
            _ => length += 1,
        }
    }
    bytes.len()
}
