//! From a byte range of a text to a line, a column and an excerpt.

use std::ops::Range;

use super::Span;
use crate::base::limits::{EXCERPT_CHARS_BEFORE, EXCERPT_CHARS_FROM_START};
use crate::base::text::is_invisible;

/// The bytes of an uncut excerpt on each side of its fault: what a report may show, and room for a secret beyond that.
const UNCUT_BYTES: usize = 1024;

/// A place in a text. Its excerpt is longer than a report shows, so that a secret at its edge can be recognised.
pub(super) struct Uncut {
    pub line: usize,
    pub column: usize,
    pub excerpt: String,
    pub span: Span,
}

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

    /// `masked` gives a stretch of the text.
    pub(super) fn place(&mut self, range: Range<usize>, masked: impl Fn(Range<usize>) -> String) -> Uncut {
        let start = self.text.floor_char_boundary(range.start);
        self.advance(start);
        let before = masked(self.text.floor_char_boundary(start.saturating_sub(UNCUT_BYTES))..start);
        let rest = masked(start..self.text.floor_char_boundary(start + UNCUT_BYTES));
        let before = before.rsplit(['\n', '\r']).next().unwrap_or_default();
        let rest = rest.split(['\n', '\r']).next().unwrap_or_default();
        let from_start = self.text.get(start..).unwrap_or_default().char_indices().take(rest.chars().count());
        let length = from_start.take_while(|(at, _)| *at < range.len()).count();

        let span = Span { start: before.chars().count(), length };
        Uncut { line: self.line, column: self.column, excerpt: [before, rest].concat(), span }
    }
}

/// Cuts the excerpt to the neighbourhood of its span.
pub(super) fn cut(excerpt: &mut Option<String>, span: &mut Option<Span>) {
    let (Some(excerpt), Some(span)) = (excerpt, span) else { return };
    let dropped = span.start.saturating_sub(EXCERPT_CHARS_BEFORE + 1);
    span.start -= dropped;
    span.length = span.length.clamp(1, EXCERPT_CHARS_FROM_START + 1);
    let last = span.start + EXCERPT_CHARS_FROM_START;
    let is_cut = |index: usize| index == last || (index == 0 && span.start > EXCERPT_CHARS_BEFORE);
    let kept = excerpt.chars().skip(dropped).take(last + 1).enumerate();
    *excerpt = kept.map(|(index, c)| if is_cut(index) { '…' } else { visible(c) }).collect();
}

/// One character for one, so that the span still counts true.
fn visible(c: char) -> char {
    match c {
        '\t' => ' ',
        _ if is_invisible(c) => char::REPLACEMENT_CHARACTER,
        _ => c,
    }
}
