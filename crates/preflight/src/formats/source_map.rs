//! A module's source map: from bytes of the module to a place in a source file.
//!
//! A map counts columns in UTF-16 units, and ends a line wherever JavaScript does.

use std::ops::Range;
use std::sync::Arc;

use foldhash::HashMap;
use renox_artifact::internal::{DraftSource, without_bom};

use crate::limits::{MAX_SOURCE_MAP_BYTES, MAX_SOURCE_MAP_SEPARATORS};

const LINE_BREAKS: [char; 4] = ['\n', '\r', '\u{2028}', '\u{2029}'];
/// How far from the start of its token a fault is looked for: more than the longest statement that the worker takes.
const MAX_TOKEN_BYTES: usize = 128 << 10;
/// Extra bytes to search in the source, for the types, comments and indentation that the bundle lacks.
const SLACK_BYTES: usize = 256;

/// Why a map is not used.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Unusable {
    Broken,
    /// It was made for other code.
    Stale,
    TooLarge,
}

pub(crate) struct SourceMap<'a> {
    module: &'a str,
    map: oxc_sourcemap::SourceMap<'static>,
    /// In the order of the module.
    tokens: Vec<Token>,
    /// The source files that have been asked for.
    files: HashMap<u32, Option<SourceFile>>,
}

/// A position in the module that the map knows.
#[derive(Clone, Copy)]
struct Token {
    offset: usize,
    original: Option<SourcePosition>,
}

/// A source file's index in the map, and a line and a column there. All count from 0.
#[derive(Clone, Copy, PartialEq, Eq)]
struct SourcePosition {
    source: u32,
    line: u32,
    column: u32,
}

struct SourceFile {
    /// Without any byte-order mark.
    content: Arc<str>,
    has_bom: bool,
    lines: Vec<Range<usize>>,
}

impl<'a> SourceMap<'a> {
    pub(crate) fn read(json: &[u8], module: &'a str) -> Result<SourceMap<'a>, Unusable> {
        if json.len() > MAX_SOURCE_MAP_BYTES
            || memchr::memchr2_iter(b',', b';', json).count() > MAX_SOURCE_MAP_SEPARATORS
        {
            return Err(Unusable::TooLarge);
        }
        let json = serde_json::from_slice(without_bom(json)).map_err(|_| Unusable::Broken)?;
        let map = oxc_sourcemap::SourceMap::from_json(json).map_err(|_| Unusable::Broken)?;
        let ids = map.get_debug_id().zip(debug_id(module));
        if ids.is_some_and(|(ours, modules)| !ours.eq_ignore_ascii_case(modules)) {
            return Err(Unusable::Stale);
        }
        let tokens = tokens(&map, module).ok_or(Unusable::Stale)?;
        Ok(SourceMap { module, map, tokens, files: HashMap::default() })
    }

    /// Where a range of the module was written. `None` for code that the bundler added. The path is the map's own,
    /// unchecked.
    pub(crate) fn source_of(&mut self, range: &Range<usize>) -> Option<DraftSource> {
        let count = self.tokens.partition_point(|token| token.offset <= range.start);
        let (last, earlier) = self.tokens.get(..count)?.split_last()?;
        let original = last.original?;
        // Each further line of a template literal repeats the position of its start.
        let is_repeat =
            |token: &&Token| token.original == last.original && range.start - token.offset <= MAX_TOKEN_BYTES;
        let first = earlier.iter().rev().take_while(is_repeat).last().unwrap_or(last);
        let is_on_tokens_line = !self.module.get(last.offset..range.start)?.contains('\n');

        let path = match (self.map.get_source_root().unwrap_or_default(), self.map.get_source(original.source)?) {
            ("", source) => source.to_owned(),
            (root, source) => format!("{}/{source}", root.trim_end_matches('/')),
        };
        let (line, column) = (original.line as usize + 1, Some(original.column as usize + 1));
        let text = self.files.entry(original.source);
        let Some(text) = text.or_insert_with(|| self.map.get_source_content(original.source).map(SourceFile::new))
        else {
            return is_on_tokens_line.then_some(DraftSource { path, line, column, text: None });
        };
        let token_start = text.offset(original)?;
        let (lead, fault) = (self.module.get(first.offset..range.start)?, self.module.get(range.start..)?);
        let start = match offset_in_source(lead, fault, text.content.get(token_start..)?) {
            Some(distance) => token_start + distance,
            None if is_on_tokens_line => token_start,
            None => return None,
        };
        let length = length_in_source(fault.get(..range.len()).unwrap_or_default(), text.content.get(start..)?);
        Some(DraftSource { path, line, column, text: Some((Arc::clone(&text.content), start..start + length)) })
    }
}

impl SourceFile {
    fn new(content: &str) -> SourceFile {
        let rest = content.strip_prefix('\u{FEFF}');
        let content = rest.unwrap_or(content);
        SourceFile { content: content.into(), has_bom: rest.is_some(), lines: lines(content) }
    }

    fn offset(&self, original: SourcePosition) -> Option<usize> {
        let line = self.lines.get(original.line as usize)?;
        let column = original.column.saturating_sub(u32::from(self.has_bom && original.line == 0));
        Some(line.start + bytes_of_units(self.content.get(line.clone())?, column)?)
    }
}

/// The id that Bun writes at the end of a module, and into the map of the same build.
fn debug_id(module: &str) -> Option<&str> {
    module.trim_end().rsplit_once("\n//# debugId=")?.1.lines().next()
}

/// `None` if the map has a position that the module lacks.
fn tokens(map: &oxc_sourcemap::SourceMap<'_>, module: &str) -> Option<Vec<Token>> {
    let lines = lines(module);
    let mut listed: Vec<_> = map.get_tokens().collect();
    listed.sort_by_key(|token| (token.get_dst_line(), token.get_dst_col()));
    let mut tokens = Vec::with_capacity(listed.len());
    for on_line in listed.chunk_by(|a, b| a.get_dst_line() == b.get_dst_line()) {
        let line = lines.get(on_line.first()?.get_dst_line() as usize)?;
        let (mut offset, mut column) = (line.start, 0);
        for token in on_line {
            offset += bytes_of_units(module.get(offset..line.end)?, token.get_dst_col() - column)?;
            column = token.get_dst_col();
            let original = |source| SourcePosition { source, line: token.get_src_line(), column: token.get_src_col() };
            tokens.push(Token { offset, original: token.get_source_id().map(original) });
        }
    }
    Some(tokens)
}

/// The range of each line, without its line break.
fn lines(text: &str) -> Vec<Range<usize>> {
    let (mut lines, mut start) = (Vec::new(), 0);
    for (end, line_break) in text.match_indices(LINE_BREAKS) {
        let is_end_of_crlf = line_break == "\n" && text.get(..end).is_some_and(|before| before.ends_with('\r'));
        if !is_end_of_crlf {
            lines.push(start..end);
        }
        start = end + line_break.len();
    }
    lines.push(start..text.len());
    lines
}

/// The bytes that the first `units` UTF-16 units of `text` take. `None` if it is shorter.
fn bytes_of_units(text: &str, units: u32) -> Option<usize> {
    if text.get(..units as usize).is_some_and(str::is_ascii) {
        return Some(units as usize);
    }
    let (mut characters, mut left) = (text.chars(), units as usize);
    while left > 0 {
        left = left.saturating_sub(characters.next()?.len_utf16());
    }
    Some(text.len() - characters.as_str().len())
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// The offset of `fault` in `source`. `lead` is the module's text from the start of the token up to the fault, and
/// `source` starts at that same token.
///
/// A map has one token for a whole string, and a bundler changes quotes, escapes and line ends, so offsets do not carry
/// over. This counts the fault's first word instead: its third occurrence in the module is its third in the source.
fn offset_in_source(lead: &str, fault: &str, source: &str) -> Option<usize> {
    if lead.is_empty() {
        return Some(0);
    }
    if lead.len() > MAX_TOKEN_BYTES {
        return None;
    }
    let unquoted = fault.strip_prefix(['"', '\'', '`']).unwrap_or(fault);
    let word = unquoted.split(|c| !is_in_word(c)).next().filter(|word| !word.is_empty());
    let word = word.or_else(|| unquoted.get(..unquoted.ceil_char_boundary(1)))?;
    let near = source.get(..source.floor_char_boundary(2 * lead.len() + word.len() + SLACK_BYTES))?;
    let (found, _) = near.match_indices(word).nth(lead.matches(word).count())?;
    Some(source.floor_char_boundary(found.saturating_sub(fault.len() - unquoted.len())))
}

/// The bytes at the start of `source` that spell `fault`, whatever their quotes. At least one word.
fn length_in_source(fault: &str, source: &str) -> usize {
    let is_quote = |c: char| matches!(c, '"' | '\'' | '`');
    let same = source.chars().zip(fault.chars()).take_while(|&(a, b)| a == b || is_quote(a) && is_quote(b));
    let word = source.find(|c| !is_in_word(c)).unwrap_or(source.len());
    word.max(same.map(|(c, _)| c.len_utf8()).sum())
}
