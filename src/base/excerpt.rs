//! From a byte range of a text to a line, a column and an excerpt.

use std::ops::Range;

use super::{Finding, Span};
use crate::base::limits::{EXCERPT_CHARS_BEFORE, EXCERPT_CHARS_FROM_START};
use crate::base::text::is_invisible;

/// Walks a text once for any number of places, if they come in ascending order.
pub(super) struct Cursor<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
    column: usize,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(text: &'a str) -> Cursor<'a> {
        Cursor { text, offset: 0, line: 1, column: 1 }
    }

    fn advance(&mut self, offset: usize) {
        let passed = self.text.get(self.offset..offset).unwrap_or_default();
        self.line += memchr::memchr_iter(b'\n', passed.as_bytes()).count();
        self.column = match passed.rsplit_once('\n') {
            Some((_, on_line)) => 1 + on_line.chars().count(),
            None => self.column + passed.chars().count(),
        };
        self.offset = offset;
    }

    pub(super) fn place(&mut self, finding: &mut Finding, range: Range<usize>) {
        let start = self.text.floor_char_boundary(range.start);
        self.advance(start);
        let (before, rest) = self.text.split_at_checked(start).unwrap_or_default();
        let on_line = |c: &char| *c != '\n' && *c != '\r';

        let mut excerpt: Vec<char> = before.chars().rev().take_while(on_line).take(EXCERPT_CHARS_BEFORE + 1).collect();
        if let Some(cut) = excerpt.get_mut(EXCERPT_CHARS_BEFORE) {
            *cut = '…';
        }
        excerpt.reverse();
        let span_start = excerpt.len();
        excerpt.extend(rest.chars().take_while(on_line).take(EXCERPT_CHARS_FROM_START + 1));
        if let Some(cut) = excerpt.get_mut(span_start + EXCERPT_CHARS_FROM_START) {
            *cut = '…';
        }
        let in_range = rest.char_indices().take(excerpt.len() - span_start).take_while(|(at, _)| *at < range.len());

        finding.line = Some(self.line);
        finding.column = Some(self.column);
        finding.span = Some(Span { start: span_start, length: in_range.count().max(1) });
        finding.excerpt = Some(excerpt.into_iter().map(visible).collect());
    }
}

/// One character for one, so that the span still counts true.
fn visible(c: char) -> char {
    match c {
        '\t' => ' ',
        _ if is_invisible(c) => char::REPLACEMENT_CHARACTER,
        _ => c,
    }
}
