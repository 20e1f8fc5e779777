//! What no output may show, and the stars that stand for it.

use std::cmp::Reverse;
use std::ops::Range;

use crate::assignments::{self, Assignment};
use crate::escapes::Unescaped;
use crate::repeats::Repeats;
use crate::{is_space, keys};

const STAR: char = '*';

/// The secrets in one text, such as a file.
pub struct Secrets<'a> {
    text: &'a str,
    /// In order, and no value inside another. A key has no name, and its value lacks the start that may be shown.
    found: Vec<Assignment>,
}

impl<'a> Secrets<'a> {
    /// Searches `text`, as it is written and with its escapes decoded.
    pub fn of(text: &'a str) -> Secrets<'a> {
        let mut found: Vec<Assignment> = search(text).collect();
        if let Some(unescaped) = Unescaped::of(text) {
            found.extend(search(&unescaped.text).map(|Assignment { name, value }| Assignment {
                name: unescaped.in_original(name),
                value: unescaped.in_original(value),
            }));
        }
        found.sort_unstable_by_key(|secret| (secret.value.start, Reverse(secret.value.end)));
        found.dedup_by(|later, earlier| later.value.end <= earlier.value.end);
        Secrets { text, found }
    }

    /// Whether the text has no secret.
    pub fn is_empty(&self) -> bool {
        self.found.is_empty()
    }

    /// A stretch of the text, with a star for each character of a secret, so that columns still count true.
    pub fn masked(&self, stretch: Range<usize>) -> String {
        let passed = self.found.partition_point(|secret| secret.value.end <= stretch.start);
        let values = self.found.iter().skip(passed).map(|secret| &secret.value);
        let inside = values.map(|value| value.start.saturating_sub(stretch.start)..value.end - stretch.start);
        with_stars(self.text.get(stretch.clone()).unwrap_or_default(), inside)
    }

    /// Masks these secrets where other texts repeat them without the name or the prefix that gives them away: whole,
    /// in any letter case, or cut short. A parser's message quotes a single token, so `sentences` also lose the words
    /// of a secret.
    pub fn mask_repeats<'t>(&self, sentences: &mut [&'t mut String], others: &mut [&'t mut String]) {
        if self.is_empty() {
            return;
        }
        let mut repeats = Repeats::default();
        sentences.iter().for_each(|sentence| repeats.watch_words(sentence));
        sentences.iter().chain(&*others).for_each(|text| repeats.watch_pieces(text));
        for Assignment { name, value } in &self.found {
            let [name, value] = [name, value].map(|range| self.text.get(range.clone()).unwrap_or_default());
            let unescaped = Unescaped::of(value).map(|unescaped| unescaped.text);
            // Each line of a PEM key is a secret by itself.
            for line in [value].into_iter().chain(unescaped.as_deref()).flat_map(|value| value.split(is_space)) {
                repeats.learn(name, line);
            }
        }
        for text in sentences.iter_mut().chain(others) {
            **text = with_stars(text, repeats.whole_secrets_in(text));
        }
        for sentence in sentences {
            **sentence = with_stars(sentence, repeats.words_in(sentence));
        }
    }
}

fn search(text: &str) -> impl Iterator<Item = Assignment> {
    keys::to_mask(text).map(|value| Assignment { name: 0..0, value }).chain(assignments::to_mask(text))
}

/// Masks the secrets that `text` itself gives away.
pub fn mask(text: &mut String) {
    let secrets = Secrets::of(text);
    if !secrets.is_empty() {
        *text = secrets.masked(0..text.len());
    }
}

/// `ranges` are in the order of their starts, and may overlap. Line breaks stay.
pub(crate) fn with_stars(text: &str, ranges: impl IntoIterator<Item = Range<usize>>) -> String {
    let mut ranges = ranges.into_iter().peekable();
    let masked = text.char_indices().map(|(at, c)| {
        while ranges.next_if(|range| range.end <= at).is_some() {}
        let is_secret = ranges.peek().is_some_and(|range| range.start <= at);
        if is_secret && !matches!(c, '\n' | '\r') { STAR } else { c }
    });
    masked.collect()
}
