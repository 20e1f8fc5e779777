//! Keeps secrets out of a report, which ends up in logs and pull requests.
//!
//! A finding may quote a secret whole, cut short or without the name that marks it as one. So its text is compared,
//! piece by piece, with the secrets of the files that it can come from.

use std::collections::BTreeSet;

use renox_artifact::internal::JsonFile;
use renox_artifact::{Report, Tree};
use serde_json::Value;

use crate::formats::secrets::{is_secret_value, lossy, to_hide};

/// The shortest part of a secret that is recognised by itself.
const PIECE_BYTES: usize = 8;
/// What the engine writes where it has cut a text.
const CUT: char = '…';
const MASK: char = '*';

pub(super) fn redact(mut report: Report, tree: Option<&Tree<'_>>) -> Report {
    let findings = report.violations.iter().chain(&report.warnings);
    let named: BTreeSet<String> = findings.filter_map(|finding| finding.path.clone()).collect();
    let mut pieces = Pieces::of(prose(&mut report));
    if !pieces.is_secret.is_empty() {
        prose(&mut report).for_each(|text| pieces.learn_from(text));
        named.iter().for_each(|path| pieces.learn_from(path));
        if let Some(tree) = tree {
            let paths = named.iter().map(String::as_str).chain([JsonFile::Manifest.path()]);
            for bytes in paths.collect::<BTreeSet<_>>().into_iter().filter_map(|path| tree.read(tree.find(path)?)) {
                pieces.learn_from(&lossy(&bytes));
            }
        }
    }
    if pieces.has_met_secret {
        prose(&mut report).for_each(|text| pieces.mask(text));
    }
    // A path that merely shares a word with a secret must still lead to its file.
    for path in report.violations.iter_mut().chain(&mut report.warnings).filter_map(|finding| finding.path.as_mut()) {
        mask_whole_secrets(path);
    }
    report.manifest = report.manifest.and_then(redact_json);
    report
}

fn prose(report: &mut Report) -> impl Iterator<Item = &mut String> {
    let findings = report.violations.iter_mut().chain(&mut report.warnings);
    let texts =
        findings.flat_map(|it| [Some(&mut it.reason), it.help.as_mut(), it.excerpt.as_mut(), it.field.as_mut()]);
    texts.flatten().chain(report.skipped.iter_mut().map(|skipped| &mut skipped.reason))
}

/// The report's side is the one that is held, since its size is bounded.
struct Pieces {
    is_secret: foldhash::HashMap<[u8; PIECE_BYTES], bool>,
    has_met_secret: bool,
}

/// In lower case, as a host name is quoted.
fn pieces_of(bytes: &[u8]) -> impl Iterator<Item = [u8; PIECE_BYTES]> {
    bytes.array_windows().map(|piece: &[u8; PIECE_BYTES]| piece.map(|byte| byte.to_ascii_lowercase()))
}

impl Pieces {
    fn of<'a>(texts: impl Iterator<Item = &'a mut String>) -> Pieces {
        let is_secret = texts.flat_map(|text| pieces_of(text.as_bytes())).map(|piece| (piece, false)).collect();
        Pieces { is_secret, has_met_secret: false }
    }

    fn learn_from(&mut self, text: &str) {
        for secret in to_hide(text).into_iter().filter_map(|range| text.as_bytes().get(range)) {
            self.has_met_secret = true;
            for piece in pieces_of(secret) {
                self.is_secret.entry(piece).and_modify(|is_secret| *is_secret = true);
            }
        }
    }

    fn mask(&self, text: &mut String) {
        let known =
            pieces_of(text.as_bytes()).enumerate().filter(|(_, piece)| self.is_secret.get(piece) == Some(&true));
        let mut ranges: Vec<_> = known.map(|(at, _)| at..at + PIECE_BYTES).collect();
        // What stands next to a cut may be the end of a secret, too short to recognise.
        for (at, cut) in text.match_indices(CUT) {
            let after = at + cut.len();
            ranges.extend([at.saturating_sub(PIECE_BYTES - 1)..at, after..after + PIECE_BYTES - 1]);
        }
        mask(text, ranges);
    }
}

/// One character for one, so that a span still counts true.
fn mask(text: &mut String, ranges: Vec<std::ops::Range<usize>>) -> bool {
    if ranges.is_empty() {
        return false;
    }
    let mut is_hidden = vec![false; text.len()];
    for range in ranges {
        is_hidden.get_mut(range.start..range.end.min(text.len())).unwrap_or_default().fill(true);
    }
    *text = text.char_indices().map(|(at, c)| if is_hidden.get(at) == Some(&true) { MASK } else { c }).collect();
    true
}

fn mask_whole_secrets(text: &mut String) -> bool {
    mask(text, to_hide(text))
}

/// `None` if the text may hold a secret and cannot be rewritten.
fn redact_json(json: String) -> Option<String> {
    // An escape can hide a secret from a search of the text.
    if !json.contains('\\') && to_hide(&json).is_empty() {
        return Some(json);
    }
    let mut value = serde_json::from_str(&json).ok()?;
    Some(if redact_value("", &mut value) { value.to_string() } else { json })
}

/// Whether anything was masked.
fn redact_value(name: &str, value: &mut Value) -> bool {
    let mut has_masked = false;
    match value {
        Value::String(text) if is_secret_value(name, text) => {
            has_masked = mask(text, Vec::from_iter(Some(0..text.len())))
        }
        Value::String(text) => has_masked = mask_whole_secrets(text),
        Value::Array(items) => items.iter_mut().for_each(|item| has_masked |= redact_value("", item)),
        Value::Object(members) => {
            for (mut name, mut member) in std::mem::take(members) {
                has_masked |= redact_value(&name, &mut member) | mask_whole_secrets(&mut name);
                members.insert(name, member);
            }
        }
        _ => {}
    }
    has_masked
}
