//! Cuts a file into statements with the tokenizer alone, measuring each on the way.

#![allow(missing_docs, reason = "public for the preflight crate alone")]

use sqlite3_parser::lexer::Splitter;
use sqlite3_parser::lexer::sql::TokenType::{self, *};
use sqlite3_parser::lexer::sql::{Error, Tokenizer};

use super::SqlProblem;
use super::budget::Spent;

const BOM: &[u8] = "\u{FEFF}".as_bytes();

#[derive(Clone, Copy)]
pub struct Token<'a> {
    /// What the token is, or why it is none.
    pub kind: Result<TokenType, &'static str>,
    pub text: &'a str,
    pub offset: usize,
}

/// Unlike the crate's scanner, this goes on after a bad token.
#[derive(Clone)]
pub struct Tokens<'a> {
    sql: &'a str,
    offset: usize,
    /// Spares a search to the end of the file for each further `[`.
    bracket_left_open: bool,
    quote_left_open: bool,
    /// The tokens and comments that may still be read. Without any, the text seems to end.
    left: u64,
}

impl<'a> Tokens<'a> {
    pub fn new(sql: &'a str) -> Tokens<'a> {
        Tokens { sql, offset: 0, bracket_left_open: false, quote_left_open: false, left: u64::MAX }
    }

    /// Passes over brackets, commas and the plain literals before them, which are most of any seed data, many times
    /// faster than the tokenizer. Returns how many tokens and how many commas they were.
    fn skip_rows(&mut self) -> (u64, u64) {
        let (mut rest, mut tokens, mut commas) = (self.sql.as_bytes().get(self.offset..).unwrap_or_default(), 0, 0);
        loop {
            let start = rest.trim_ascii_start();
            let length = match start {
                [b'\'', text @ ..] => match memchr::memchr2(b'\'', 0, text) {
                    Some(end) if text.get(end) == Some(&b'\'') => end + 2,
                    _ => break,
                },
                _ => start.iter().take_while(|byte| byte.is_ascii_digit()).count(),
            };
            let Some([mark @ (b',' | b'(' | b')'), after @ ..]) = start.get(length..) else { break };
            (rest, tokens, commas) = (after, tokens + 1 + u64::from(length > 0), commas + u64::from(*mark == b','));
        }
        self.offset = self.sql.len() - rest.len();
        (tokens, commas)
    }

    /// The kind and length of the token that starts `rest`; no kind for a space or a comment.
    fn measure(&mut self, rest: &[u8]) -> (Option<Result<TokenType, &'static str>>, usize) {
        const OPEN_BRACKET: &str = "a \"[\" is never closed";
        if rest.starts_with(BOM) {
            return (None, BOM.len());
        }
        if self.bracket_left_open && rest.starts_with(b"[") {
            return (Some(Err(OPEN_BRACKET)), 1);
        }
        let word = || rest.iter().take_while(|byte| byte.is_ascii_alphanumeric() || **byte == b'_').count().max(1);
        let (reason, length) = match Tokenizer::new().split(rest) {
            // SQLite stops reading at a NUL, and the parser panics on one in a quoted name.
            Ok((Some((text, TK_ID | TK_STRING)), length)) if text.contains(&0) => {
                ("quoted text holds a NUL byte", length)
            }
            Ok((token, length)) => return (token.map(|(_, kind)| Ok(kind)), length),
            // SQLite lets the end of the file close a comment.
            Err(Error::UnterminatedBlockComment(_)) => return (None, rest.len()),
            Err(Error::UnterminatedBracket(_)) => {
                self.bracket_left_open = true;
                (OPEN_BRACKET, 1)
            }
            Err(Error::UnterminatedLiteral(_)) => {
                self.quote_left_open = true;
                ("a quote is never closed", 1)
            }
            Err(Error::BadNumber(_) | Error::MalformedHexInteger(_)) => ("a number is malformed", word()),
            Err(Error::MalformedBlobLiteral(_)) => ("a blob needs an even number of hex digits", 1),
            Err(_) => ("this character means nothing in SQL", 1),
        };
        (Some(Err(reason)), length)
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let rest = self.sql.as_bytes().get(self.offset..)?.trim_ascii_start();
            let offset = self.sql.len() - rest.len();
            self.left = self.left.checked_sub(1).filter(|_| !rest.is_empty())?;
            let (kind, length) = self.measure(rest);
            self.offset = offset + length;
            if let Some(kind) = kind {
                return Some(Token { kind, text: self.sql.get(offset..self.offset).unwrap_or_default(), offset });
            }
        }
    }
}

/// A statement that has not been parsed yet.
pub struct Statement<'a> {
    pub offset: usize,
    pub text: &'a str,
    /// The first token.
    pub verb: Option<TokenType>,
    pub tokens: u64,
    pub commas: u64,
    pub has_from: bool,
    pub most_words_in_a_row: usize,
    /// The first fault that the tokens show.
    pub fault: Option<SqlProblem>,
}

impl Statement<'_> {
    /// Whether it is of a kind that cannot change the schema.
    pub fn is_data(&self) -> bool {
        const ROWS: [TokenType; 7] = [TK_INSERT, TK_REPLACE, TK_UPDATE, TK_DELETE, TK_SELECT, TK_VALUES, TK_WITH];
        const UPKEEP: [TokenType; 7] = [TK_PRAGMA, TK_ANALYZE, TK_REINDEX, TK_VACUUM, TK_EXPLAIN, TK_ATTACH, TK_DETACH];
        self.verb.is_some_and(|verb| ROWS.contains(&verb) || UPKEEP.contains(&verb))
    }

    fn note(&mut self, offset: usize, reason: &str) {
        self.fault.get_or_insert_with(|| SqlProblem { offset, reason: reason.to_owned() });
    }
}

pub struct Statements<'a> {
    tokens: Tokens<'a>,
}

impl<'a> Statements<'a> {
    pub fn new(sql: &'a str) -> Statements<'a> {
        Statements { tokens: Tokens::new(sql) }
    }

    /// The next statement, if that many `tokens` are left.
    pub(super) fn next_within(&mut self, tokens: &mut u64) -> Result<Option<Statement<'a>>, Spent> {
        self.tokens.left = *tokens;
        let statement = self.next();
        *tokens = self.tokens.left;
        if *tokens == 0 { Err(Spent::Tokens) } else { Ok(statement) }
    }

    /// Whether the quotes so far are out of step, so that statements may have been taken for strings.
    pub fn quote_left_open(&self) -> bool {
        self.tokens.quote_left_open
    }
}

impl<'a> Iterator for Statements<'a> {
    type Item = Statement<'a>;

    fn next(&mut self) -> Option<Statement<'a>> {
        let first = self.tokens.find(|token| token.kind != Ok(TK_SEMI))?;
        let (offset, verb) = (first.offset, first.kind.ok());
        let mut statement = Statement {
            offset,
            text: "",
            verb,
            tokens: 1,
            commas: 0,
            has_from: false,
            most_words_in_a_row: 0,
            fault: None,
        };
        if let Err(reason) = first.kind {
            statement.note(offset, reason);
        }
        let (mut before_last, mut last, mut last_offset) = (None, verb, offset);
        let (mut end, mut in_trigger, mut words) = (self.tokens.offset, false, 0);
        while let Some(token) = self.tokens.next() {
            let kind = token.kind.map_err(|reason| statement.note(token.offset, reason)).ok();
            if last_offset > offset && verb != Some(TK_EXPLAIN) && opens_definition(last, kind) {
                statement.note(last_offset, "the statement before this one is not finished");
                (self.tokens.offset, end) = (last_offset, last_offset);
                break;
            }
            statement.tokens += 1;
            if matches!(kind, Some(TK_COMMA | TK_LP)) {
                let (tokens, commas) = self.tokens.skip_rows();
                (statement.tokens, statement.commas) = (statement.tokens + tokens, statement.commas + commas);
            }
            end = self.tokens.offset;
            match kind {
                // As in sqlite3_complete, only "; END ;" ends a trigger.
                Some(TK_SEMI) if !in_trigger || (before_last, last) == (Some(TK_SEMI), Some(TK_END)) => break,
                Some(TK_TRIGGER)
                    if last == Some(TK_CREATE) || (before_last, last) == (Some(TK_CREATE), Some(TK_TEMP)) =>
                {
                    in_trigger = true;
                }
                Some(TK_COMMA) => statement.commas += 1,
                Some(TK_FROM) => statement.has_from = true,
                _ => {}
            }
            words = if may_be_in_a_type(&token) { words + 1 } else { 0 };
            statement.most_words_in_a_row = statement.most_words_in_a_row.max(words);
            (before_last, last, last_offset) = (last, kind, token.offset);
        }
        statement.text = self.tokens.sql.get(offset..end).unwrap_or_default();
        Some(statement)
    }
}

/// Whether two tokens can only start a statement, which shows that a semicolon or an `END` is missing before them.
fn opens_definition(first: Option<TokenType>, second: Option<TokenType>) -> bool {
    matches!(
        (first, second),
        (Some(TK_CREATE), Some(TK_TABLE | TK_VIRTUAL | TK_TEMP | TK_INDEX | TK_UNIQUE | TK_VIEW | TK_TRIGGER))
            | (Some(TK_ALTER | TK_DROP), Some(TK_TABLE))
    )
}

/// Many keywords may be names, so every word counts but the reserved ones that break up long clauses.
fn may_be_in_a_type(token: &Token) -> bool {
    match token.kind {
        Ok(TK_ID | TK_STRING) => true,
        Ok(TK_AND | TK_OR | TK_NOT | TK_NULL | TK_WHEN | TK_ON | TK_AS | TK_JOIN | TK_FROM | TK_CONSTRAINT) => false,
        _ => token.text.as_bytes().first().is_some_and(u8::is_ascii_alphabetic),
    }
}
