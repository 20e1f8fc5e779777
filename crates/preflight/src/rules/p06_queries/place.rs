//! Where in the code a flaw is.

use std::ops::Range;

use renox_artifact::internal::sql::TokenType::TK_DOT;
use renox_artifact::internal::sql::{Token, Tokens, unquoted};

use crate::analysis::calls::{ModuleRange, SqlCall, Text};
use crate::analysis::queries::Flaw;
use crate::rules::shared::flaws::subject;

/// The word at fault inside the SQL string, or else the whole string. For a flaw of the parameters or the scope it is
/// the call, since the same text may be right in another call.
pub(super) fn of(flaw: &Flaw, statement: &SqlCall, text: &Text) -> ModuleRange {
    let in_text = match flaw {
        Flaw::NotAnArray | Flaw::ParameterCount { .. } | Flaw::Unscoped(_) | Flaw::ScopeLacks { .. } => None,
        _ => text.place_of(word(flaw, &text.value).unwrap_or(0..text.value.len())),
    };
    in_text.unwrap_or_else(|| statement.place.clone())
}

fn word(flaw: &Flaw, sql: &str) -> Option<Range<usize>> {
    let offset = match flaw {
        Flaw::Error(_, offset) => *offset,
        Flaw::SecondStatement(offset) => Some(*offset),
        _ => None,
    };
    let range = |token: Token<'_>| token.offset..token.offset + token.text.len();
    let from_offset = || Tokens::new(sql).skip_while(|token| token.offset < offset.unwrap_or(0));
    let Some(name) = subject(flaw) else { return offset.and_then(|_| from_offset().next()).map(range) };
    // Search for the name from SQLite's offset on, which is not exact: for `a.name` it points at `a`, and for an error
    // inside a view it counts in the view's text.
    let is_quoted = matches!(flaw, Flaw::TakenForString(_));
    let mut tokens = from_offset().peekable();
    while let Some(token) = tokens.next() {
        let is_qualifier = tokens.peek().is_some_and(|next| next.kind == Ok(TK_DOT));
        let is_name = !token.text.starts_with('\'') && (token.text.starts_with('"') || !is_quoted);
        if is_name && !is_qualifier && unquoted(token.text).eq_ignore_ascii_case(name) {
            return Some(range(token));
        }
    }
    None
}
