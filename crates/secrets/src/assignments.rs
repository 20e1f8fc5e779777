//! Strings that look random and are assigned to a name like `token`.
//!
//! Quotes are rare and quick to find, so the search starts from them and reads the name backwards.

use std::ops::{Range, RangeInclusive};
use std::sync::LazyLock;

use memchr::memmem::Finder;
use regex_automata::dfa::Automaton;
use regex_automata::{Anchored, Input};

use crate::automata::{ASSIGNS, ASSIGNS_OR_COMPARES};
use crate::is_space;
use crate::keys::is_base64;

const PASSWORD_WORDS: [&str; 4] = ["password", "passwd", "pwd", "passphrase"];
const OTHER_SECRET_WORDS: [&str; 6] = ["secret", "token", "key", "apikey", "credential", "credentials"];
/// Each word of those two lists contains one of these.
const SECRET_WORD_STEMS: [&str; 6] = ["pass", "pwd", "secret", "token", "key", "credential"];
#[rustfmt::skip]
const HARMLESS_WORDS: [&str; 16] = [
    "public", "publishable", "pk", "id", "name", "path", "url", "file", "type", "length", "size", "prefix", "header",
    "field", "env", "count",
];
const HARMLESS_STARTS: [&str; 8] = ["data:", "http:", "https:", "/", "./", "${", "process.env", "env."];
const QUOTES: [char; 3] = ['"', '\'', '`'];
const VALUE_LENGTH: RangeInclusive<usize> = 16..=256;
const MIN_CLASSES: usize = 3;
const MIN_BITS_PER_CHAR: f64 = 3.5;
/// The shortest value that is masked.
pub(crate) const MIN_PASSWORD_BYTES: usize = 6;

pub(crate) struct Assignment {
    pub name: Range<usize>,
    pub value: Range<usize>,
}

/// What the control plane takes for secrets, in the order of the text.
pub(crate) fn find(text: &str) -> impl Iterator<Item = Assignment> {
    let mut last_quote = None;
    // A match uses up its text even if it is no secret, so the next name cannot start inside it.
    let mut from = 0;
    quotes(text).filter_map(move |closing| {
        let opening = last_quote.replace(closing)?;
        if closing - opening <= *VALUE_LENGTH.start() || opening < from {
            return None;
        }
        let start = start_of_name(&ASSIGNS, text, from..opening)?;
        let value = text.get(opening + 1..closing)?;
        let is_closed = text.as_bytes().get(opening) == text.as_bytes().get(closing);
        if !is_closed || value.contains('\n') || !VALUE_LENGTH.contains(&value.chars().count()) {
            return None;
        }
        from = closing + 1;
        let name = names(text.get(start..opening)?).next()?;
        let is_secret = is_secret_name(name) && is_random_value(value);
        is_secret.then_some(Assignment { name: start..start + name.len(), value: opening + 1..closing })
    })
}

/// What no output may show. The string need not be closed, and `name` is all that stands before it.
pub(crate) fn to_mask(text: &str) -> impl Iterator<Item = Assignment> {
    quotes_after_secret_words(text).filter_map(|opening| {
        let start = start_of_name(&ASSIGNS_OR_COMPARES, text, 0..opening)?;
        // In `case a: token = "…"` the pattern reads `token` as the type of `a`.
        let name = names(text.get(start..opening)?).find(|name| is_secret_name(name))?;
        let whole = string_at(text.get(opening..)?)?;
        let before_any_quote = whole.split(QUOTES).next()?;
        let value = [whole, before_any_quote].into_iter().find(|value| is_masked(name, value))?;
        Some(Assignment { name: start..opening, value: opening + 1..opening + 1 + value.len() })
    })
}

fn quotes(text: &str) -> impl Iterator<Item = usize> {
    memchr::memchr3_iter(b'"', b'\'', b'`', text.as_bytes())
}

/// The first two quotes after each secret word, since the name may be quoted too. Reading the name before every quote
/// would cost a large JSON text more than parsing it.
fn quotes_after_secret_words(text: &str) -> impl Iterator<Item = usize> {
    static STEMS: LazyLock<[Finder<'static>; SECRET_WORD_STEMS.len()]> =
        LazyLock::new(|| SECRET_WORD_STEMS.map(Finder::new));
    let lower_case = text.as_bytes().to_ascii_lowercase();
    let mut words = Vec::from_iter(STEMS.iter().flat_map(|stem| stem.find_iter(&lower_case)));
    words.sort_unstable();
    let (mut words, mut from, mut quotes_left) = (words.into_iter().peekable(), 0, 0);
    std::iter::from_fn(move || {
        if quotes_left == 0 {
            from = *words.peek()?;
        }
        let quote = from + quotes(text.get(from..)?).next()?;
        while words.next_if(|&word| word < quote).is_some() {
            quotes_left = 2;
        }
        (from, quotes_left) = (quote + 1, quotes_left - 1);
        Some(quote)
    })
}

fn start_of_name(dfa: &LazyLock<impl Automaton>, text: &str, before_quote: Range<usize>) -> Option<usize> {
    // Most quotes follow a letter or a bracket, which settles it without the DFA.
    text.as_bytes()
        .get(before_quote.clone())?
        .last()
        .filter(|&&c| !c.is_ascii_graphic() || matches!(c, b'=' | b':'))?;
    Some(dfa.try_search_rev(&Input::new(text).range(before_quote).anchored(Anchored::Yes)).ok()??.offset())
}

fn names(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !(c.is_ascii_alphanumeric() || matches!(c, '_' | '$' | '-')))
}

/// What follows the quote that starts `quoted`, up to the closing quote or the first space.
fn string_at(quoted: &str) -> Option<&str> {
    let (quote, rest) = (quoted.chars().next()?, quoted.get(1..)?);
    let mut is_escaped = false;
    rest.split(|c| {
        let is_end = is_space(c) || (c == quote && !is_escaped);
        is_escaped = c == '\\' && !is_escaped;
        is_end
    })
    .next()
}

/// Wider than the control plane's test: a weak password is masked too, and so is a token of any length.
pub(crate) fn is_masked(name: &str, value: &str) -> bool {
    let is_password = || {
        words(name).last().is_some_and(|word| is_among(word, &PASSWORD_WORDS))
            && (MIN_PASSWORD_BYTES..=*VALUE_LENGTH.end()).contains(&value.len())
            && value.contains(|c: char| c.is_ascii_digit())
            && !(value.contains(is_space) || has_harmless_start(value))
    };
    let is_long_token = || {
        let is_token = value.bytes().all(|byte| is_base64(&byte) || matches!(byte, b'-' | b'_' | b'.'));
        is_token && value.get(..*VALUE_LENGTH.end()).is_some_and(is_random_value)
    };
    is_secret_name(name) && (is_random_value(value) || is_password() || is_long_token())
}

fn is_secret_name(name: &str) -> bool {
    words(name).any(|word| is_among(word, &OTHER_SECRET_WORDS) || is_among(word, &PASSWORD_WORDS))
        && !words(name).any(|word| is_among(word, &HARMLESS_WORDS))
}

fn is_among(word: &[u8], list: &[&str]) -> bool {
    list.iter().any(|listed| listed.as_bytes().eq_ignore_ascii_case(word))
}

fn words(name: &str) -> impl Iterator<Item = &[u8]> {
    let parts = name.as_bytes().split(|byte| !byte.is_ascii_alphanumeric());
    parts.flat_map(|part| part.chunk_by(|a, b| a.is_ascii_uppercase() || !b.is_ascii_uppercase()))
}

fn has_harmless_start(value: &str) -> bool {
    HARMLESS_STARTS.iter().any(|start| value.get(..start.len()).is_some_and(|own| own.eq_ignore_ascii_case(start)))
}

fn is_random_value(value: &str) -> bool {
    let is_hex = |text: &str| text.bytes().all(|byte| byte.is_ascii_hexdigit());
    let is_uuid = || value.split('-').map(str::len).eq([8, 4, 4, 4, 12]) && value.split('-').all(is_hex);
    let classes: [fn(&u8) -> bool; 4] =
        [u8::is_ascii_lowercase, u8::is_ascii_uppercase, u8::is_ascii_digit, |byte| !byte.is_ascii_alphanumeric()];
    VALUE_LENGTH.contains(&value.encode_utf16().count())
        && !(value.contains(is_space) || is_hex(value) || is_uuid() || has_harmless_start(value))
        && classes.into_iter().filter(|class| value.as_bytes().iter().any(class)).count() >= MIN_CLASSES
        && entropy(value) >= MIN_BITS_PER_CHAR
}

/// Shannon's, in bits a character.
fn entropy(value: &str) -> f64 {
    let mut chars: Vec<char> = value.chars().collect();
    chars.sort_unstable();
    let bits = |count: usize| {
        let share = count as f64 / chars.len() as f64;
        -share * share.log2()
    };
    // A logarithm is slow, and most characters of a random string occur once.
    let once = bits(1);
    chars.chunk_by(|a, b| a == b).map(|same| if same.len() == 1 { once } else { bits(same.len()) }).sum()
}

#[cfg(test)]
mod tests {
    use super::{OTHER_SECRET_WORDS, PASSWORD_WORDS, to_mask};

    #[test]
    fn a_value_is_masked_under_every_secret_word() {
        for word in PASSWORD_WORDS.iter().chain(&OTHER_SECRET_WORDS).map(|word| word.to_uppercase()) {
            for assignment in [format!("{word} = "), format!("\"a\": \"b\", \"MY_{word}\": ")] {
                let text = format!("{assignment}\"q7Rz-19xLp0Vw3kTy8\"");
                let values = Vec::from_iter(to_mask(&text).filter_map(|found| text.get(found.value)));
                assert_eq!(values, ["q7Rz-19xLp0Vw3kTy8"], "{text}");
            }
        }
    }
}
