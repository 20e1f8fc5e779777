//! What the tokens alone say: how deep the parser would recurse, and which statements are open.

use std::ops::Range;

use minijinja::machinery::{Span, Token, tokenize};
use minijinja::syntax::SyntaxConfig;

use super::range;
use crate::limits::MAX_TEMPLATE_CHAIN;

pub(super) enum Excess {
    Tokens,
    Chain { offset: usize },
}

/// The open statements by their keywords. Each `elif` counts as one, since the parser nests them.
#[derive(Default)]
struct Open<'t> {
    keywords: Vec<(&'t str, Range<usize>)>,
    expects_keyword: bool,
}

impl<'t> Open<'t> {
    fn take(&mut self, token: &Token<'t>, span: Span) {
        match *token {
            _ if !self.expects_keyword => {}
            Token::Ident(keyword @ ("if" | "elif" | "for" | "block" | "with" | "filter" | "autoescape")) => {
                self.keywords.push((keyword, range(span)));
            }
            Token::Ident(end) if end.starts_with("end") => {
                while self.keywords.pop_if(|(open, _)| end == "endif" && *open == "elif").is_some() {}
                self.keywords.pop_if(|(open, _)| end.strip_prefix("end") == Some(open));
            }
            _ => {}
        }
        self.expects_keyword = matches!(token, Token::BlockStart);
    }
}

/// The tokens up to the first that is malformed, where the parser stops too.
fn tokens(text: &str) -> impl Iterator<Item = (Token<'_>, Span)> {
    tokenize(text, false, SyntaxConfig::default()).map_while(Result::ok)
}

/// The number of tokens that were read, at most `allowed`, and the limit that ended the count.
pub(super) fn count(text: &str, allowed: usize) -> (usize, Option<Excess>) {
    let (mut open, mut operators, mut read) = (Open::default(), 0, 0);
    for (token, span) in tokens(text) {
        if read == allowed {
            return (read, Some(Excess::Tokens));
        }
        read += 1;
        open.take(&token, span);
        match token {
            Token::VariableStart | Token::BlockStart => operators = 0,
            _ => operators += usize::from(deepens(&token)),
        }
        if open.keywords.len() + operators > MAX_TEMPLATE_CHAIN {
            return (read, Some(Excess::Chain { offset: range(span).start }));
        }
    }
    (read, None)
}

/// Whether the token can add a level to the syntax tree that the parser's own limit does not see.
fn deepens(token: &Token<'_>) -> bool {
    use Token::*;
    matches!(token, Plus | Minus | Mul | Div | FloorDiv | Pow | Mod | Tilde | Dot | Pipe | BracketOpen | ParenOpen)
        || matches!(token, Ident("not" | "and" | "or" | "if" | "is"))
}

/// The keyword of the innermost statement that `text` leaves open, and its place.
pub(crate) fn innermost_open(text: &str) -> Option<(&str, Range<usize>)> {
    let mut open = Open::default();
    tokens(text).for_each(|(token, span)| open.take(&token, span));
    open.keywords.into_iter().rfind(|(keyword, _)| *keyword != "elif")
}
