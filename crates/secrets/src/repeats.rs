//! Recognises known secrets in the texts of an output.
//!
//! A file can hold millions of secrets, and an output is small. So the output is indexed, and each secret marks the
//! entries that it shares with it.

use std::ops::Range;

use foldhash::HashMap;

use crate::CUT;
use crate::assignments::MIN_PASSWORD_BYTES;

/// Texts are compared in overlapping pieces, of a size that the shortest secret has too.
const PIECE_BYTES: usize = MIN_PASSWORD_BYTES;
/// A shorter word says too little of a secret, and is too often there by chance.
const MIN_WORD_BYTES: usize = 4;
/// As much of a name as is compared with each word of its value.
const MAX_NAME_BYTES: usize = 256;

/// Where a piece was seen in a secret.
#[derive(Clone, Copy, Default)]
struct Seen {
    anywhere: bool,
    at_start: bool,
    at_end: bool,
}

/// All keys are in lower case, which is how a host name is quoted.
#[derive(Default)]
pub(crate) struct Repeats {
    pieces: HashMap<[u8; PIECE_BYTES], Seen>,
    /// Whether a secret has the word.
    words: HashMap<Vec<u8>, bool>,
}

impl Repeats {
    pub(crate) fn watch_pieces(&mut self, text: &str) {
        self.pieces.extend(pieces(text).map(|piece| (piece, Seen::default())));
    }

    pub(crate) fn watch_words(&mut self, sentence: &str) {
        self.words.extend(quoted_or_random_words(sentence).map(|(_, word)| (word.to_ascii_lowercase(), false)));
    }

    /// What a secret shares with its own name is no secret: `cacheKey` stays readable beside `cacheKey_${id}`.
    pub(crate) fn learn(&mut self, name: &str, secret: &str) {
        let name = name.get(..name.floor_char_boundary(MAX_NAME_BYTES)).unwrap_or_default();
        if name.contains(secret) {
            return;
        }
        for (at, piece) in pieces(secret).enumerate() {
            if let Some(seen) = self.pieces.get_mut(&piece) {
                seen.anywhere = true;
                seen.at_start |= at == 0;
                seen.at_end |= at + PIECE_BYTES == secret.len();
            }
        }
        for (_, word) in words(secret) {
            if let Some(is_secret @ false) = self.words.get_mut(&word.to_ascii_lowercase()) {
                *is_secret = !words(name).any(|(_, of_name)| of_name.eq_ignore_ascii_case(word));
            }
        }
    }

    /// The stretches that go from the start of a secret to its end, or to where the text was cut.
    pub(crate) fn whole_secrets_in(&self, text: &str) -> Vec<Range<usize>> {
        let (mut found, mut start) = (Vec::new(), None);
        for (at, piece) in pieces(text).enumerate() {
            let seen = self.pieces.get(&piece).copied().unwrap_or_default();
            start = start.filter(|_| seen.anywhere).or(seen.at_start.then_some(at));
            let end = at + PIECE_BYTES;
            if seen.at_end || text.get(end..).is_some_and(|rest| rest.starts_with(CUT)) {
                found.extend(start.map(|start| start..end));
            }
        }
        found
    }

    pub(crate) fn words_in(&self, sentence: &str) -> Vec<Range<usize>> {
        let is_secret = |word: &[u8]| self.words.get(&word.to_ascii_lowercase()) == Some(&true);
        quoted_or_random_words(sentence)
            .filter(|(_, word)| is_secret(word))
            .map(|(at, word)| at..at + word.len())
            .collect()
    }
}

fn pieces(text: &str) -> impl Iterator<Item = [u8; PIECE_BYTES]> {
    text.as_bytes().array_windows().map(|piece: &[u8; PIECE_BYTES]| piece.map(|byte| byte.to_ascii_lowercase()))
}

/// The runs of letters and digits, each with its offset.
fn words(text: &str) -> impl Iterator<Item = (usize, &[u8])> {
    let mut next = 0;
    text.as_bytes().split(|byte| !byte.is_ascii_alphanumeric()).filter_map(move |word| {
        let at = next;
        next += word.len() + 1;
        (word.len() >= MIN_WORD_BYTES).then_some((at, word))
    })
}

/// The words that cannot be our own, which a passphrase may have too.
fn quoted_or_random_words(sentence: &str) -> impl Iterator<Item = (usize, &[u8])> {
    let is_quote = |at: usize| matches!(sentence.as_bytes().get(at), Some(b'"' | b'\'' | b'`'));
    words(sentence).filter(move |&(at, word)| {
        let is_quoted = at.checked_sub(1).is_some_and(is_quote) && is_quote(at + word.len());
        let has_letter_and_digit = word.iter().any(u8::is_ascii_alphabetic) && word.iter().any(u8::is_ascii_digit);
        let humps = word.array_windows().filter(|[a, b]| a.is_ascii_lowercase() && b.is_ascii_uppercase()).count();
        is_quoted || has_letter_and_digit || humps * 5 > word.len()
    })
}
