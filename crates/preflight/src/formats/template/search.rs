//! What the worker finds at load. It searches the text, so it misses other spellings and counts comments and raw text.

use std::ops::Range;

use memchr::memmem;

/// A name in double quotes.
pub(crate) struct Mention<'t> {
    pub name: &'t str,
    pub at: Range<usize>,
}

/// The string whose opening quote ends at `start`, and what follows it.
fn quoted(text: &str, start: usize) -> Option<(Mention<'_>, &str)> {
    let (name, rest) = text.get(start..)?.split_once('"')?;
    Some((Mention { name, at: start - 1..start + name.len() + 1 }, rest))
}

/// The targets of exactly `{% extends "…" %}` and `{% include "…" %}`. One with an escape is left to the parser.
pub(crate) fn mentioned_templates(text: &str) -> impl Iterator<Item = Mention<'_>> {
    memchr::memchr_iter(b'%', text.as_bytes()).filter_map(|percent| {
        let tag = text.get(percent.checked_sub(1)?..)?;
        let string = tag.strip_prefix("{% extends \"").or_else(|| tag.strip_prefix("{% include \""))?;
        let (mention, rest) = quoted(text, text.len() - string.len())?;
        (rest.starts_with(" %}") && !mention.name.contains('\\')).then_some(mention)
    })
}

/// What follows `can("` inside each `{% … %}`.
pub(crate) fn mentioned_actions(text: &str) -> Vec<Mention<'_>> {
    const CALL: &str = "can(\"";
    let mut mentions = Vec::new();
    let mut rest = if memmem::find(text.as_bytes(), CALL.as_bytes()).is_some() { text } else { "" };
    while let Some((tag, after)) = rest.split_once("{%").and_then(|(_, open)| open.split_once("%}")) {
        let end = text.len() - after.len() - "%}".len();
        for (index, _) in tag.match_indices(CALL) {
            let is_word = |before: &str| before.ends_with(|c: char| c.is_ascii_alphanumeric() || c == '_');
            if !tag.get(..index).is_some_and(is_word) {
                let start = end - tag.len() + index + CALL.len();
                mentions.extend(text.get(..end).and_then(|text| quoted(text, start)).map(|(mention, _)| mention));
            }
        }
        rest = after;
    }
    mentions
}
