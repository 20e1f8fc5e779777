//! The control plane's scan of a file. `tests/js/preflight-secrets.test.js` holds it to the platform's own patterns.

use std::ops::Range;

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};

use crate::assignments::{self, Assignment};
use crate::waiver::{Waivers, line_at};
use crate::{Kind, keys};

/// A secret in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    /// The pattern that found it.
    pub kind: Kind,
    /// The start of the match, which may be shown: what all keys of its kind share, or the name that it is assigned to.
    pub label: Range<usize>,
    /// The whole key, or the string that is assigned.
    pub value: Range<usize>,
}

impl Match {
    /// Whether much that is no secret matches too: a random-looking string, a Google key, which is often meant to be
    /// public, or a PEM header with no key behind it.
    pub fn is_guess(&self, text: &str) -> bool {
        matches!(self.kind, Kind::Assignment | Kind::GoogleApiKey) || self.is_bare_header(text)
    }

    fn is_bare_header(&self, text: &str) -> bool {
        self.kind == Kind::PrivateKey && keys::pem_body(text, self.value.end).is_none()
    }
}

/// What the control plane refuses in a file, in the order of the text.
pub fn refused(text: &str) -> Vec<Match> {
    let mut found = keys_of(text);
    let assigned = assignments::find(text);
    found.extend(assigned.map(|Assignment { name, value }| Match { kind: Kind::Assignment, label: name, value }));
    keep_refused(text, found)
}

/// Those of [`refused`] that are keys of a known format. A PEM header counts only if a key follows it.
pub fn known_keys(text: &str) -> Vec<Match> {
    let mut found = keys_of(text);
    found.retain(|key| !key.is_bare_header(text));
    keep_refused(text, found)
}

fn keys_of(text: &str) -> Vec<Match> {
    keys::find(text)
        .filter(|(format, key)| format.kind != Kind::JsonWebToken || is_unsigned(text, key.clone()) == Some(true))
        .map(|(format, key)| Match { kind: format.kind, label: key.start..key.start + format.shown, value: key })
        .collect()
}

fn is_unsigned(text: &str, token: Range<usize>) -> Option<bool> {
    // As JavaScript decodes: bits that fill no byte are dropped.
    const LENIENT: GeneralPurpose = GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));
    let header = text.get(token)?.split('.').next()?;
    let json = LENIENT.decode(header.get(..header.len() - usize::from(header.len() % 4 == 1))?).ok()?;
    let header: serde_json::Value = serde_json::from_str(&String::from_utf8_lossy(&json)).ok()?;
    Some(header.get("alg")?.as_str()?.eq_ignore_ascii_case("none"))
}

/// Drops what is waived, and an assignment on a line that has a key or an earlier assignment.
fn keep_refused(text: &str, mut found: Vec<Match>) -> Vec<Match> {
    if found.is_empty() {
        return found;
    }
    found.sort_by_key(|secret| secret.label.start);
    let waivers = Waivers::of(text);
    let is_key = |secret: &&Match| secret.kind != Kind::Assignment;
    let (mut refused, mut rest) = (Vec::new(), found.as_slice());
    while let [first, ..] = rest {
        let line = line_at(text, first.label.start);
        let on_line;
        (on_line, rest) = rest.split_at(rest.iter().take_while(|secret| secret.label.start < line.end).count());
        if waivers.cover(line) {
            continue;
        }
        if on_line.iter().any(|secret| is_key(&secret)) {
            refused.extend(on_line.iter().filter(is_key).cloned());
        } else {
            refused.push(first.clone());
        }
    }
    refused
}
