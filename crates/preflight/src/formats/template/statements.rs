//! What the tokens alone say: how deep the parser would recurse, and which statements are open.

use std::ops::Range;

use minijinja::machinery::{Span, Token, tokenize};
use minijinja::syntax::SyntaxConfig;

use super::range;
use crate::limits::MAX_TEMPLATE_CHAIN;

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

/// The depth of the syntax tree of one tag, as far as it has been read.
#[derive(Default)]
struct Chain {
    /// The list of items in the innermost open bracket, or the tag itself.
    current: Items,
    outer: Vec<Items>,
    /// The operators of the current items of all the outer lists.
    outer_operators: usize,
}

#[derive(Default)]
struct Items {
    /// Those of the current item. Each may wrap all that came before it.
    operators: usize,
    /// The deepest bracket that the current item has closed.
    inner_depth: usize,
    /// The deepest earlier item. Items stand side by side, so their depths do not add up.
    earlier_depth: usize,
}

impl Items {
    fn depth(&self) -> usize {
        self.earlier_depth.max(self.operators + self.inner_depth)
    }
}

impl Chain {
    fn take(&mut self, token: &Token<'_>) {
        self.current.operators += usize::from(deepens(token));
        match token {
            Token::VariableStart | Token::BlockStart => *self = Chain::default(),
            Token::Comma => self.current = Items { earlier_depth: self.current.depth(), ..Items::default() },
            Token::ParenOpen | Token::BracketOpen | Token::BraceOpen => {
                self.outer_operators += self.current.operators;
                self.outer.push(std::mem::take(&mut self.current));
            }
            Token::ParenClose | Token::BracketClose | Token::BraceClose => {
                if let Some(outer) = self.outer.pop() {
                    self.outer_operators -= outer.operators;
                    self.current = Items { inner_depth: outer.inner_depth.max(self.current.depth()), ..outer };
                }
            }
            _ => {}
        }
    }
}

/// The offset of the first token that is more than [`MAX_TEMPLATE_CHAIN`] deep.
pub(super) fn too_deep_at(text: &str) -> Option<usize> {
    let (mut open, mut chain) = (Open::default(), Chain::default());
    let too_deep = tokens(text).find(|(token, span)| {
        open.take(token, *span);
        chain.take(token);
        open.keywords.len() + chain.outer_operators + chain.current.depth() > MAX_TEMPLATE_CHAIN
    });
    too_deep.map(|(_, span)| range(span).start)
}

/// Whether the token can add a level to the syntax tree that the parser's own limit does not see.
fn deepens(token: &Token<'_>) -> bool {
    use Token::*;
    matches!(
        token,
        Plus | Minus | Mul | Div | FloorDiv | Pow | Mod | Tilde | Dot | Pipe | BracketOpen | ParenOpen | BraceOpen
    ) || matches!(token, Ident("not" | "and" | "or" | "if" | "is"))
}

/// The keyword of the innermost statement that `text` leaves open, and its place.
pub(crate) fn innermost_open(text: &str) -> Option<(&str, Range<usize>)> {
    let mut open = Open::default();
    tokens(text).for_each(|(token, span)| open.take(&token, span));
    open.keywords.into_iter().rfind(|(keyword, _)| *keyword != "elif")
}
