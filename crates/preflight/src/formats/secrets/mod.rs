//! Finds secrets in text as the control plane does, in time that grows with the text alone.
//!
//! The platform's patterns are regular expressions that backtrack. `tests/js/preflight-secrets.test.js` holds them, and
//! compares these readers with them.

mod assignments;
mod keys;
mod waiver;

use std::borrow::Cow;
use std::ops::Range;

use renox_artifact::internal::Id;

pub(crate) use self::assignments::is_secret_value;
use self::keys::Edges;

pub(crate) struct Secret<'a> {
    pub id: Id,
    /// Such as "a Slack token".
    pub what: &'static str,
    /// Where the pattern's match starts.
    pub start: usize,
    pub value: Range<usize>,
    /// What may be shown of it: the start that all its kind share, or the name that it is assigned to.
    pub label: &'a str,
}

/// What the control plane refuses in a file, in the order of the text.
pub(crate) fn refused(text: &str) -> Vec<Secret<'_>> {
    let mut found = keys::find(text, Edges::Words);
    found.extend(assignments::find(text));
    found.sort_by_key(|secret| secret.start);
    let mut refused = Vec::new();
    for (line, on_line) in waiver::by_line(text, found) {
        let is_key = |secret: &Secret<'_>| secret.id != assignments::ID;
        match on_line.iter().any(is_key) {
            _ if waiver::is_waived(text, line) => {}
            true => refused.extend(on_line.into_iter().filter(is_key)),
            false => refused.extend(on_line.into_iter().next()),
        }
    }
    refused
}

/// The keys of a known format that are not waived. A library that reads PEM files has their first line, and no key.
pub(crate) fn known_keys(text: &str) -> Vec<Secret<'_>> {
    let mut found = keys::find(text, Edges::Words);
    found.retain(|key| key.id != keys::PRIVATE_KEY || keys::has_body(text, key.value.end));
    let lines = waiver::by_line(text, found).into_iter();
    lines.filter(|(line, _)| !waiver::is_waived(text, line.clone())).flat_map(|(_, on_line)| on_line).collect()
}

/// All that might be a secret, waived or not, less the starts that may be shown.
pub(crate) fn to_hide(text: &str) -> Vec<Range<usize>> {
    let keys = keys::find(text, Edges::Anywhere).into_iter().map(|key| match key.id {
        keys::PRIVATE_KEY => key.value.start + key.label.len()..keys::end_of_body(text, key.value.end),
        _ => key.value.start + key.label.len()..key.value.end,
    });
    keys.chain(assignments::find(text).map(|secret| secret.value)).collect()
}

/// ECMAScript's `\s`.
fn is_space(c: char) -> bool {
    c == '\u{FEFF}' || (c.is_whitespace() && c != '\u{85}')
}

/// How many bytes of `class` start `bytes`, up to `max`.
fn run_of(bytes: &[u8], max: usize, class: impl Fn(&u8) -> bool) -> usize {
    bytes.iter().take(max).take_while(|byte| class(byte)).count()
}

/// `String::from_utf8_lossy`, which is several times slower on text that needs no repair.
pub(crate) fn lossy(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed)
}
