//! Strings that look random and are assigned to a name like `token`.

use std::ops::RangeInclusive;

use renox_artifact::internal::Id;

use super::{Secret, is_space, run_of};

pub(super) const ID: Id = id!("secret-assignment");

const SECRET_WORDS: [&str; 10] =
    ["secret", "token", "key", "apikey", "password", "passwd", "pwd", "passphrase", "credential", "credentials"];
#[rustfmt::skip]
const HARMLESS_WORDS: [&str; 16] = [
    "public", "publishable", "pk", "id", "name", "path", "url", "file", "type", "length", "size", "prefix", "header",
    "field", "env", "count",
];
const HARMLESS_STARTS: [&str; 8] = ["data:", "http:", "https:", "/", "./", "${", "process.env", "env."];
const QUOTES: [char; 3] = ['"', '\'', '`'];
const VALUE_LENGTH: RangeInclusive<usize> = 16..=256;
const MAX_TYPE_BYTES: usize = 41;
const MIN_CLASSES: usize = 3;
const MIN_BITS_PER_CHAR: f64 = 3.5;

fn starts_name(byte: &u8) -> bool {
    byte.is_ascii_alphabetic() || matches!(byte, b'_' | b'$')
}

/// In the order of the text.
pub(super) fn find(text: &str) -> impl Iterator<Item = Secret<'_>> {
    let mut rest = text;
    std::iter::from_fn(move || {
        loop {
            rest = rest.get(rest.as_bytes().iter().position(starts_name)?..)?;
            let start = text.len() - rest.len();
            let in_name = |byte: &u8| starts_name(byte) || byte.is_ascii_digit() || *byte == b'-';
            let name;
            (name, rest) = rest.split_at_checked(run_of(rest.as_bytes(), usize::MAX, in_name))?;
            let Some((value, after)) = assigned_string(rest) else { continue };
            rest = after;
            if is_secret_value(name, value) {
                let end = text.len() - after.len() - 1;
                return Some(Secret { id: ID, what: "a secret", start, value: end - value.len()..end, label: name });
            }
        }
    })
}

/// The string that follows a name as in `": "…"` or `: Type = '…'`, and the text after it.
fn assigned_string(after_name: &str) -> Option<(&str, &str)> {
    let after_quote =
        if matches!(after_name.as_bytes(), [b'"' | b'\'' | b'`', ..]) { after_name.get(1..)? } else { after_name };
    // Most names are followed by something that settles it at once.
    if matches!(after_quote.as_bytes().first()?, b'!'..=b'9' | b';' | b'<' | b'>'..=b'~') {
        return None;
    }
    let mut rest = after_quote.trim_start_matches(is_space);
    let after_colon = rest.strip_prefix(':').map(|rest| rest.trim_start_matches(is_space));
    if let Some(annotation) = after_colon.filter(|rest| rest.as_bytes().first().is_some_and(starts_name)) {
        let in_type = |byte: &u8| byte.is_ascii_alphanumeric() || b"_$<>[]|. ".contains(byte);
        rest = annotation.get(run_of(annotation.as_bytes(), MAX_TYPE_BYTES, in_type)..)?.trim_start_matches(is_space);
    }
    let quoted = rest.strip_prefix(":=").or_else(|| rest.strip_prefix([':', '=']))?.trim_start_matches(is_space);
    let (quote, inside) = (quoted.chars().next()?, quoted.strip_prefix(QUOTES)?);
    let in_value = |byte: &u8| !matches!(byte, b'\n' | b'"' | b'\'' | b'`');
    let max_bytes = VALUE_LENGTH.end() * char::MAX.len_utf8();
    let (value, closing) = inside.split_at_checked(run_of(inside.as_bytes(), max_bytes, in_value))?;
    VALUE_LENGTH.contains(&value.chars().count()).then_some((value, closing.strip_prefix(quote)?))
}

pub(crate) fn is_secret_value(name: &str, value: &str) -> bool {
    let is_among = |list: &[&str]| words(name).any(|word| list.iter().any(|listed| listed.eq_ignore_ascii_case(word)));
    is_among(&SECRET_WORDS) && !is_among(&HARMLESS_WORDS) && looks_random(value)
}

fn words(name: &str) -> impl Iterator<Item = &str> {
    let parts = name.as_bytes().split(|byte| !byte.is_ascii_alphanumeric());
    let words = parts.flat_map(|part| part.chunk_by(|a, b| a.is_ascii_uppercase() || !b.is_ascii_uppercase()));
    words.filter_map(|word| str::from_utf8(word).ok())
}

fn looks_random(value: &str) -> bool {
    let is_hex = |text: &str| text.bytes().all(|byte| byte.is_ascii_hexdigit());
    let is_uuid = value.split('-').map(str::len).eq([8, 4, 4, 4, 12]) && value.split('-').all(is_hex);
    let starts_with = |start: &&str| value.get(..start.len()).is_some_and(|own| own.eq_ignore_ascii_case(start));
    let classes: [fn(&u8) -> bool; 4] =
        [u8::is_ascii_lowercase, u8::is_ascii_uppercase, u8::is_ascii_digit, |byte| !byte.is_ascii_alphanumeric()];
    VALUE_LENGTH.contains(&value.encode_utf16().count())
        && !(value.contains(is_space) || is_hex(value) || is_uuid || HARMLESS_STARTS.iter().any(starts_with))
        && classes.into_iter().filter(|class| value.as_bytes().iter().any(class)).count() >= MIN_CLASSES
        && entropy(value) >= MIN_BITS_PER_CHAR
}

/// Shannon's, in bits a character.
fn entropy(value: &str) -> f64 {
    let mut chars: Vec<char> = value.chars().collect();
    chars.sort_unstable();
    let shares = chars.chunk_by(|a, b| a == b).map(|same| same.len() as f64 / chars.len() as f64);
    shares.map(|share| -share * share.log2()).sum()
}
