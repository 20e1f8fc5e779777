//! Masks a JSON text, and keeps its shape and the order of its keys.

use std::ops::Range;

use crate::assignments::is_masked;
use crate::mask::{Secrets, mask, with_stars};

/// `json` with every secret in its strings masked, in keys too.
pub fn mask_json(json: String) -> String {
    let secrets = Secrets::of(&json);
    if secrets.is_empty() && !json.contains('\\') {
        return json;
    }
    let literals: Vec<Range<usize>> = string_literals(&json).collect();
    let mut strings = Vec::with_capacity(literals.len());
    let mut name = None;
    for literal in &literals {
        let written = json.get(literal.clone()).unwrap_or_default();
        // Half a surrogate pair cannot be decoded.
        let mut string: String = serde_json::from_str(written).unwrap_or_else(|_| written.trim_matches('"').to_owned());
        let is_value_secret = name.take().is_some_and(|name: String| is_masked(&name, &string));
        name = is_name_of_string(json.get(literal.end..).unwrap_or_default()).then(|| string.clone());
        if is_value_secret {
            string = with_stars(&string, Some(0..string.len()));
        }
        mask(&mut string);
        strings.push(string);
    }
    secrets.mask_repeats(&mut [], &mut strings.iter_mut().collect::<Vec<_>>());

    let (mut masked, mut copied) = (String::with_capacity(json.len()), 0);
    for (literal, string) in literals.into_iter().zip(strings) {
        masked.push_str(json.get(copied..literal.start).unwrap_or_default());
        masked.push_str(&serde_json::to_string(&string).unwrap_or_default());
        copied = literal.end;
    }
    masked + json.get(copied..).unwrap_or_default()
}

fn is_name_of_string(after: &str) -> bool {
    after.trim_ascii_start().strip_prefix(':').is_some_and(|value| value.trim_ascii_start().starts_with('"'))
}

/// With their quotes.
fn string_literals(json: &str) -> impl Iterator<Item = Range<usize>> {
    let mut quotes = memchr::memchr_iter(b'"', json.as_bytes()).filter(|&at| {
        let backslashes = json.as_bytes().get(..at).unwrap_or_default().iter().rev().take_while(|&&byte| byte == b'\\');
        backslashes.count().is_multiple_of(2)
    });
    std::iter::from_fn(move || Some(quotes.next()?..quotes.next()? + 1))
}
