//! The path rules (artifact contract, section 1).

use std::borrow::Cow;

use icu_casemap::CaseMapper;
use icu_normalizer::ComposingNormalizer;

use crate::base::limits::{MAX_PATH_BYTES, MAX_PATH_SEGMENTS};
use crate::base::text::{Grouped, Quoted};
use crate::base::{Draft, Rule};

/// A way in which one path breaks the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PathFault {
    Empty,
    TooLong,
    Control,
    Backslash,
    Colon,
    Absolute,
    EmptySegment,
    DotSegment,
    TooDeep,
    NotNfc,
}

/// The first rule that `path` breaks.
pub(crate) fn fault(path: &str) -> Option<PathFault> {
    if path.is_empty() {
        return Some(PathFault::Empty);
    }
    if path.len() > MAX_PATH_BYTES {
        return Some(PathFault::TooLong);
    }
    match scan(path) {
        Err(fault) => Some(fault),
        Ok(segments) if segments > MAX_PATH_SEGMENTS => Some(PathFault::TooDeep),
        Ok(_) => (!path.is_ascii() && !ComposingNormalizer::new_nfc().is_normalized(path)).then_some(PathFault::NotNfc),
    }
}

/// The faults that a regular expression can state, which the JSON Schemas therefore share.
pub(crate) fn spelling_fault(path: &str) -> Option<PathFault> {
    scan(path).err()
}

/// Counts the segments. Every path and id comes through here, so it is one pass.
fn scan(path: &str) -> Result<usize, PathFault> {
    let (mut rest, mut segments) = (path.as_bytes(), 0);
    let mut fault = if let [b'/', ..] = rest { Some(PathFault::Absolute) } else { None };
    loop {
        segments += 1;
        match rest {
            _ if fault.is_some() => {}
            [] | [b'/', ..] => fault = Some(PathFault::EmptySegment),
            [b'.'] | [b'.', b'.'] | [b'.', b'/', ..] | [b'.', b'.', b'/', ..] => fault = Some(PathFault::DotSegment),
            _ => {}
        }
        loop {
            let [byte, after @ ..] = rest else { return fault.map_or(Ok(segments), Err) };
            rest = after;
            match *byte {
                b'/' => break,
                b'\\' => return Err(PathFault::Backslash),
                b':' => return Err(PathFault::Colon),
                0..0x20 | 0x7F => return Err(PathFault::Control),
                _ => {}
            }
        }
    }
}

pub(crate) fn to_nfc(path: &str) -> Cow<'_, str> {
    ComposingNormalizer::new_nfc().normalize(path)
}

/// `path` after full Unicode case folding.
pub(crate) fn folded(path: &str) -> Cow<'_, str> {
    if !path.is_ascii() {
        CaseMapper::new().fold_string(path)
    } else if path.bytes().any(|byte| byte.is_ascii_uppercase()) {
        Cow::Owned(path.to_ascii_lowercase())
    } else {
        Cow::Borrowed(path)
    }
}

/// The last segment.
pub fn file_name(path: &str) -> &str {
    memchr::memrchr(b'/', path.as_bytes()).and_then(|slash| path.get(slash + 1..)).unwrap_or(path)
}

/// The folders that `path` is in, outermost first.
pub fn ancestors(path: &str) -> impl Iterator<Item = &str> {
    path.match_indices('/').filter_map(|(end, _)| path.get(..end))
}

/// Whether the file is meant as a migration, though V11 may refuse its name. A hidden file is an editor's or a system's.
pub fn is_migration(path: &str) -> bool {
    let is_sql = path.rsplit_once('.').is_some_and(|(_, extension)| extension.eq_ignore_ascii_case("sql"));
    path.starts_with("migrations/") && is_sql && !path.contains("/.")
}

pub(crate) fn is_apple_double(path: &str) -> bool {
    file_name(path).starts_with("._") || path.starts_with("__MACOSX/")
}

/// Help for a file that an operating system wrote beside the user's own.
pub(crate) fn litter_help(path: &str) -> Option<&'static str> {
    match file_name(path) {
        ".DS_Store" => Some("the macOS Finder wrote this file; delete it"),
        "Thumbs.db" | "desktop.ini" => Some("Windows Explorer wrote this file; delete it"),
        _ if is_apple_double(path) => {
            Some("macOS wrote this AppleDouble file; delete it, and set COPYFILE_DISABLE=1 when you run tar")
        }
        _ => None,
    }
}

impl PathFault {
    /// The finding for `path` under `rule`, without its place.
    pub(crate) fn finding(self, rule: Rule, path: &str) -> Draft {
        let says = |id, what: &str| Draft::new(rule, id, format_args!("the path {} {what}", Quoted(path)));
        match self {
            PathFault::Empty => Draft::new(rule, id!("path-empty"), "the path is empty"),
            PathFault::TooLong => Draft::new(
                rule,
                id!("path-too-long"),
                format_args!("the path is {} bytes long in UTF-8; the limit is {MAX_PATH_BYTES}", Grouped(path.len())),
            ),
            PathFault::Control => says(id!("path-character"), "contains a control character"),
            PathFault::Backslash => says(id!("path-character"), "contains a backslash")
                .with_help("separate folders with \"/\", on Windows too"),
            PathFault::Colon => says(id!("path-character"), "contains a colon"),
            PathFault::Absolute => says(id!("path-absolute"), "starts with \"/\", but paths are relative"),
            PathFault::EmptySegment => says(id!("path-segment"), "has an empty segment: a doubled or a trailing \"/\""),
            PathFault::DotSegment => says(id!("path-segment"), "has a \".\" or \"..\" segment"),
            PathFault::TooDeep => says(id!("path-too-deep"), &format!("has more than {MAX_PATH_SEGMENTS} segments")),
            PathFault::NotNfc => says(id!("path-not-nfc"), "is not in Unicode NFC").with_help(&nfc_help(path)),
        }
    }
}

/// The two spellings look alike, so the help shows the code points in which they differ.
fn nfc_help(path: &str) -> String {
    let composed = to_nfc(path);
    let (old, new): (Vec<char>, Vec<char>) = (path.chars().collect(), composed.chars().collect());
    let start = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
    let end = old.iter().skip(start).rev().zip(new.iter().skip(start).rev()).take_while(|(a, b)| a == b).count();
    let points = |chars: &[char]| {
        let differing = chars.iter().take(chars.len() - end).skip(start).take(8);
        differing.map(|&c| format!("U+{:04X}", u32::from(c))).collect::<Vec<_>>().join(" ")
    };
    format!("rename it to {}, which has {} in place of {}", Quoted(&composed), points(&new), points(&old))
}
