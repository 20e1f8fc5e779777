//! The path and query of a request.

use std::borrow::Cow;

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

/// What cannot stand in a header, or would be stripped from it.
const UNSAFE_IN_QUERY: &AsciiSet = &CONTROLS.add(b' ');
/// Browsers read a backslash as a slash, so `/\host` would name another origin.
const UNSAFE_IN_PATH: &AsciiSet = &UNSAFE_IN_QUERY.add(b'\\');

/// A request's target, still percent-encoded.
#[derive(Clone, Copy)]
pub(super) struct Target<'a> {
    /// Starts with a slash.
    path: &'a str,
    pub query: Option<&'a str>,
}

impl<'a> Target<'a> {
    /// Splits a path with an optional query, or an absolute URL. A URL parser would also resolve `..` and turn
    /// backslashes into slashes, which the contract's matcher does not.
    pub(super) fn parse(url: &'a str) -> Option<Target<'a>> {
        let url = url.split_once('#').map_or(url, |(before, _)| before);
        let (rest, query) = url.split_once('?').map_or((url, None), |(rest, query)| (rest, Some(query)));
        if rest.starts_with('/') {
            return Some(Target { path: rest, query });
        }
        let (_, rest) = rest.split_once("://").filter(|(scheme, _)| is_scheme(scheme))?;
        let path = rest.find('/').and_then(|start| rest.get(start..)).unwrap_or("/");
        Some(Target { path, query })
    }

    /// The decoded segments; none for `/`. `None` if one is empty or not UTF-8, since nothing matches such a path.
    pub(super) fn segments(self) -> Option<Vec<Cow<'a, str>>> {
        if self.path == "/" {
            return Some(Vec::new());
        }
        let decode = |segment| percent_decode_str(segment).decode_utf8().ok().filter(|segment| !segment.is_empty());
        self.path.split('/').skip(1).map(decode).collect()
    }

    /// The target without one trailing slash, if it has one and is not the root.
    pub(super) fn without_trailing_slash(self) -> Option<Target<'a>> {
        Some(Target { path: self.path.strip_suffix('/').filter(|path| !path.is_empty())?, ..self })
    }

    /// The target as a `Location`. It stays on the origin provided that it has [`Target::segments`], which rules
    /// out `//host`.
    pub(super) fn location(self) -> String {
        let mut location: String = utf8_percent_encode(self.path, UNSAFE_IN_PATH).collect();
        if let Some(query) = self.query {
            location.push('?');
            location.extend(utf8_percent_encode(query, UNSAFE_IN_QUERY));
        }
        location
    }
}

fn is_scheme(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'-' | b'.'))
}
