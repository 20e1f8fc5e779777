//! Keys that their format gives away.

use std::ops::Range;
use std::sync::LazyLock;

use memchr::memmem::Finder;
use regex_automata::dfa::Automaton;
use regex_automata::{Anchored, Input, PatternID};

use crate::CUT;
use crate::automata::{KEYS, KEYS_INSIDE_WORDS, Sparse};
use crate::patterns::{FORMATS, Format, Kind};

/// The bytes of base64 in a row that tell a key from the code around a PEM header.
const PEM_LINE_BYTES: usize = 32;
/// Room before them for a line break, however it is written, and for an encrypted key's headers.
const PEM_LEAD_BYTES: usize = 160;
const PEM_DASHES: &str = "-----";
/// With fewer characters past those that may be shown, the start of a key is more likely a word, such as "github".
const MIN_CUT_BYTES: usize = 3;

static CLUES: LazyLock<[Finder<'static>; FORMATS.len()]> =
    LazyLock::new(|| FORMATS.map(|format| Finder::new(format.clue.0)));

/// The matches of the control plane's patterns, one format after another.
pub(crate) fn find(text: &str) -> impl Iterator<Item = (&'static Format, Range<usize>)> {
    search(text, |input| end_of_key(&KEYS, input))
}

/// The part of each key that no output may show.
pub(crate) fn to_mask(text: &str) -> impl Iterator<Item = Range<usize>> {
    let keys = search(text, |input| end_of_key(&KEYS_INSIDE_WORDS, input).or_else(|| end_of_cut_key(input)));
    keys.filter_map(|(format, key)| match format.kind {
        Kind::PrivateKey => pem_body(text, key.end),
        _ => Some(key.start + format.shown..key.end).filter(|rest| rest.len() >= MIN_CUT_BYTES),
    })
}

/// Calls `read` wherever a format's clue is. Like `matchAll`, it goes on behind each match.
fn search(text: &str, read: fn(&Input<'_>) -> Option<usize>) -> impl Iterator<Item = (&'static Format, Range<usize>)> {
    let keys = FORMATS.iter().zip(&*CLUES).enumerate().flat_map(move |(index, (format, clue))| {
        let (pattern, mut from) = (Anchored::Pattern(PatternID::must(index)), 0);
        std::iter::from_fn(move || {
            loop {
                let start = from + clue.find(text.as_bytes().get(from + format.clue.1..)?)?;
                let end = read(&Input::new(text).range(start..).anchored(pattern));
                from = end.unwrap_or(start + 1);
                if let Some(end) = end {
                    return Some((format, start..end));
                }
            }
        })
    });
    keys.filter(|(format, key)| {
        format.kind != Kind::JsonWebToken || text.get(key.clone()).is_some_and(|token| token.contains('.'))
    })
}

fn end_of_key(dfa: &Sparse, input: &Input<'_>) -> Option<usize> {
    Some(dfa.try_search_fwd(input).ok()??.offset())
}

/// Where a text was cut while it could still have become a key.
fn end_of_cut_key(input: &Input<'_>) -> Option<usize> {
    let (dfa, text) = (&*KEYS_INSIDE_WORDS, input.haystack());
    let mut state = dfa.start_state_forward(input).ok()?;
    let read = text.get(input.start()..)?.iter().take_while(|&&byte| {
        state = dfa.next_state(state, byte);
        !dfa.is_dead_state(state)
    });
    let end = input.start() + read.count();
    text.get(end..)?.starts_with(CUT.as_bytes()).then_some(end)
}

pub(crate) fn is_base64(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/' | b'=')
}

/// The key behind the PEM header that ends at `start`: up to its footer, or else as far as its base64 goes. A library
/// that reads PEM files has the header and no key.
pub(crate) fn pem_body(text: &str, start: usize) -> Option<Range<usize>> {
    let rest = text.get(start..)?;
    let lead = rest.as_bytes().get(..rest.len().min(PEM_LEAD_BYTES + PEM_LINE_BYTES))?;
    lead.split(|byte| !is_base64(byte)).find(|run| run.len() >= PEM_LINE_BYTES)?;
    let length = match rest.split_once(PEM_DASHES) {
        Some((body, footer)) if footer.starts_with("END") => body.len(),
        Some((before_dashes, _)) => length_without_footer(before_dashes),
        None => length_without_footer(rest),
    };
    Some(start..start + length)
}

/// Up to the last full line of base64 that follows closely on another, and the shorter line that may end the key.
fn length_without_footer(body: &str) -> usize {
    let (mut at, mut end) = (0, 0);
    for run in body.as_bytes().split(|byte| !is_base64(byte)) {
        if at > end + PEM_LEAD_BYTES {
            break;
        }
        if run.len() >= PEM_LINE_BYTES {
            end = at + run.len();
        }
        at += run.len() + 1;
    }
    let rest = body.get(end..).unwrap_or_default();
    let last_line = rest.trim_start_matches(['\r', '\n', '\\']);
    body.len() - last_line.len() + last_line.bytes().take_while(is_base64).count()
}
