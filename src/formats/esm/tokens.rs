//! The tokens that import and export statements require.

use super::cursor::NOT_BUILT;
use super::escapes::unescape;
use super::statements::Scanner;
use super::{ScanError, Scanned, fault};
use crate::base::text::Quoted;

/// A decoded name or string.
#[derive(Clone)]
pub(super) struct Name {
    pub text: String,
    pub offset: usize,
}

impl Scanner<'_> {
    pub fn is_at_string(&mut self) -> Scanned<bool> {
        Ok(matches!(self.cursor().next_token()?, Some(b'"' | b'\'')))
    }

    pub fn string(&mut self) -> Scanned<Name> {
        if !self.is_at_string()? {
            return Err(self.expected("a string"));
        }
        let offset = self.cursor().at;
        self.cursor().skip_string()?;
        let quoted = self.cursor().text_since(offset);
        decode(quoted.get(1..quoted.len() - 1).unwrap_or_default(), offset)
    }

    /// Any word, or a string.
    pub fn name(&mut self) -> Scanned<Name> {
        if self.is_at_string()? {
            return self.string();
        }
        let offset = self.cursor().at;
        match self.cursor().word() {
            "" => Err(self.expected("a name")),
            word => decode(word, offset),
        }
    }

    /// A name that may be declared.
    pub fn binding(&mut self) -> Scanned<Name> {
        if self.is_at_string()? || is_reserved(self.cursor().peek_word()) {
            return Err(self.expected("a name"));
        }
        self.name()
    }

    pub fn require(&mut self, byte: u8) -> Scanned {
        if self.cursor().eat(byte)? { Ok(()) } else { Err(self.expected(&format!("\"{}\"", char::from(byte)))) }
    }

    pub fn require_word(&mut self, word: &str) -> Scanned {
        if self.cursor().eat_word(word)? { Ok(()) } else { Err(self.expected(&format!("\"{word}\""))) }
    }

    /// Takes the comma after an item, which the last before `close` may lack.
    pub fn comma_unless(&mut self, close: u8) -> Scanned {
        if self.cursor().eat(b',')? || self.cursor().peek() == Some(close) {
            return Ok(());
        }
        Err(self.expected(&format!("\",\" or \"{}\"", char::from(close))))
    }

    pub fn semicolon(&mut self) -> Scanned {
        let cursor = self.cursor();
        if cursor.eat(b';')? || cursor.is_first_on_line() || cursor.peek().is_none() {
            return Ok(());
        }
        Err(self.expected("\";\""))
    }

    #[cold]
    pub fn expected(&self, wanted: &str) -> Box<ScanError> {
        let cursor = self.walker.cursor;
        let found = match (cursor.peek_word(), cursor.peek_char()) {
            (_, None) => "the end of the file".to_owned(),
            (_, Some('"' | '\'')) => "a string".to_owned(),
            ("", Some(c)) => format!("\"{c}\""),
            (word, _) => Quoted(word).to_string(),
        };
        fault(cursor.at, &format!("malformed {}: expected {wanted}, found {found}", self.keyword), Some(NOT_BUILT))
    }
}

/// Whether a module may not declare the word.
#[rustfmt::skip]
pub fn is_reserved(word: &str) -> bool {
    matches!(
        word,
        "await" | "break" | "case" | "catch" | "class" | "const" | "continue" | "debugger" | "default" | "delete" |
        "do" | "else" | "enum" | "export" | "extends" | "false" | "finally" | "for" | "function" | "if" |
        "implements" | "import" | "in" | "instanceof" | "interface" | "let" | "new" | "null" | "package" | "private"
        | "protected" | "public" | "return" | "static" | "super" | "switch" | "this" | "throw" | "true" | "try" |
        "typeof" | "var" | "void" | "while" | "with" | "yield"
    )
}

fn decode(raw: &str, offset: usize) -> Scanned<Name> {
    let text = unescape(raw).ok_or_else(|| fault(offset, "an escape does not stand for a whole character", None))?;
    Ok(Name { text, offset })
}
