//! Where in the code a flaw is.

use std::ops::Range;

use renox_artifact::internal::sql::TokenType::TK_DOT;
use renox_artifact::internal::sql::{Token, Tokens, unquoted};

use crate::analysis::calls::{Place, Statement, Text};
use crate::analysis::queries::Flaw;
use crate::rules::shared::flaws::subject;

/// The word inside the string, or else the string. It is the call where the text may be right for other callers.
pub(super) fn of(flaw: &Flaw, statement: &Statement, text: &Text) -> Place {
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
    // The offset of `a.name` is that of `a`, and one in a view counts in the view's text.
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
