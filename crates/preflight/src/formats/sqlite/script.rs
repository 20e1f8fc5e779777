//! A file's statements, and what their tokens alone show.

use std::ops::Range;

use renox_artifact::internal::sql::TokenType::{self, *};
use renox_artifact::internal::sql::{Statements, Token, Tokens, unquoted};

/// The words of the comment with which goose, dbmate, sql-migrate and tern start a Down section.
const DOWN_MARKERS: &[&str] = &["goose down", "migrate down", "create above drop below"];
/// These are plain English too, so they count only before a statement that takes something away.
const DOWN_HEADINGS: &[&str] = &["down", "down migration", "migration down", "downs", "undo", "rollback"];

#[derive(Default)]
pub(crate) struct Statement<'a> {
    offset: usize,
    pub text: &'a str,
    /// The spaces and comments before it.
    preamble: &'a str,
    pub verb: Option<TokenType>,
    /// Whether it has a condition, a query or an assignment, where a name may stand for a column.
    has_clause: bool,
    has_double_quotes: bool,
    /// Where the worker cuts a trigger short: the first `END` that is the last word before a semicolon inside it.
    pub(super) early_end: Option<Range<usize>>,
    /// The first character outside quotes and comments that only looks like a space or a quote, and its place.
    pub lookalike: Option<(Range<usize>, char)>,
}

pub(super) fn statements(sql: &str) -> impl Iterator<Item = Statement<'_>> {
    let mut pieces = Statements::new(sql).map(|piece| piece.offset..piece.offset + piece.text.len());
    let mut previous_end = 0;
    std::iter::from_fn(move || {
        let mut range = pieces.next()?;
        // The splitter also ends a statement where a semicolon is missing. Join the two, so that SQLite reports it.
        if !sql.get(range.clone())?.ends_with(';') {
            range.end = pieces.next().map_or(range.end, |next| next.end);
        }
        let preamble = sql.get(std::mem::replace(&mut previous_end, range.end)..range.start)?;
        Some(Statement::new(sql.get(range.clone())?, range.start, preamble))
    })
}

/// The start of a `--` comment that hides statements, since SQLite ends a line only at LF.
pub(super) fn endless_comment(sql: &str) -> Option<Range<usize>> {
    if sql.contains('\n') || !sql.contains('\r') {
        return None;
    }
    let end = Tokens::new(sql).last().map_or(0, |token| token.offset + token.text.len());
    let start = end + sql.get(end..)?.find("--")?;
    let is_statement = |line: &str| !line.trim_start().starts_with("--") && line.contains(char::is_alphabetic);
    sql.get(start..)?.split('\r').any(is_statement).then_some(start..start + 2)
}

/// Word processors and web pages put these for spaces and quotes. To SQLite they are letters of a name.
fn is_lookalike(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200B}' | '\u{2060}' | '‘'..='‟')
}

impl<'a> Statement<'a> {
    fn new(text: &'a str, offset: usize, preamble: &'a str) -> Statement<'a> {
        let mut statement = Statement { offset, text, preamble, ..Statement::default() };
        let mut last_word: Option<Token<'_>> = None;
        for token in Tokens::new(text) {
            let Ok(kind) = token.kind else { continue };
            statement.verb.get_or_insert(kind);
            if kind == TK_SEMI && token.offset + 1 < text.len() && statement.early_end.is_none() {
                let end = last_word.filter(|end| end.kind == Ok(TK_END));
                statement.early_end = end.map(|end| offset + end.offset..offset + token.offset + 1);
            }
            statement.has_clause |= matches!(kind, TK_SELECT | TK_WHERE | TK_SET | TK_IN);
            statement.has_double_quotes |= token.text.starts_with('"');
            if kind == TK_ID && statement.lookalike.is_none() && !token.text.starts_with(['"', '`', '[']) {
                let found = token.text.char_indices().find(|(_, character)| is_lookalike(*character));
                statement.lookalike = found.map(|(index, character)| {
                    let start = offset + token.offset + index;
                    (start..start + character.len_utf8(), character)
                });
            }
            if token.text.starts_with(|c: char| c.is_alphanumeric() || c == '_') {
                last_word = Some(token);
            }
        }
        statement
    }

    /// A statement on its own, whose offsets count from its start.
    pub(crate) fn of(text: &'a str) -> Statement<'a> {
        Statement::new(text, 0, "")
    }

    pub(super) fn first_line(&self) -> Range<usize> {
        self.offset..self.offset + self.text.lines().next().map_or(0, str::len)
    }

    /// Whether a string in double quotes could have been meant for a column. Among plain `VALUES` it cannot.
    pub(super) fn may_misquote(&self) -> bool {
        self.has_double_quotes && (self.has_clause || !matches!(self.verb, Some(TK_INSERT | TK_REPLACE)))
    }

    pub(crate) fn changes_rows(&self) -> bool {
        matches!(self.verb, Some(TK_UPDATE | TK_DELETE))
    }

    pub(crate) fn changes_schema(&self) -> bool {
        matches!(self.verb, Some(TK_CREATE | TK_ALTER | TK_DROP))
    }

    /// Every word and quoted name, without its quotes.
    pub(crate) fn words(&self) -> impl Iterator<Item = String> {
        let is_word = |token: &Token<'_>| token.kind == Ok(TK_ID) || token.text.starts_with(char::is_alphabetic);
        Tokens::new(self.text).filter(is_word).map(|token| unquoted(token.text))
    }

    /// The names that have an owner's prefix, in lower case.
    pub(crate) fn prefixed_names(&self) -> impl Iterator<Item = String> {
        self.words().filter(|word| word.contains("__")).map(|word| word.to_ascii_lowercase())
    }

    pub(crate) fn mentions(&self, name: &str) -> bool {
        self.words().any(|word| word.eq_ignore_ascii_case(name))
    }

    /// The name that `ALTER TABLE … RENAME TO` gives.
    pub(super) fn new_name(&self) -> Option<String> {
        self.verb.filter(|verb| *verb == TK_ALTER)?;
        let tokens: Vec<_> = Tokens::new(self.text).take_while(|token| token.kind != Ok(TK_SEMI)).take(9).collect();
        match tokens.as_slice() {
            [.., rename, to, name] if (rename.kind, to.kind) == (Ok(TK_RENAME), Ok(TK_TO)) => Some(unquoted(name.text)),
            _ => None,
        }
    }

    /// The comment before it that opens a Down section.
    pub(super) fn down_marker(&self) -> Option<Range<usize>> {
        let takes_away = matches!(self.verb, Some(TK_DROP | TK_DELETE))
            || self.verb == Some(TK_ALTER) && Tokens::new(self.text).any(|token| token.kind == Ok(TK_DROP));
        let mut start = self.offset - self.preamble.len();
        self.preamble.split_inclusive('\n').find_map(|line| {
            let range = start..start + line.trim_end().len();
            start += line.len();
            let words = line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
            let words = words.take(5).collect::<Vec<_>>().join(" ").to_ascii_lowercase();
            let is_heading = takes_away && DOWN_HEADINGS.contains(&words.as_str());
            let is_marker =
                DOWN_MARKERS.contains(&words.trim_end_matches(" notransaction").trim_end_matches(" transaction false"));
            (is_heading || is_marker).then_some(range)
        })
    }
}
