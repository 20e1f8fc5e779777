//! What allowlist entries and CSP sources reach.

use crate::model::decode::patterns::split_port;

/// What an entry or a source matches. A CSP keyword reads as a host that no other covers.
struct Reach<'a> {
    is_plain_http: bool,
    host: &'a str,
    port: Option<u32>,
    /// Without its leading slash.
    path: &'a str,
}

/// The first of `list` that matches all that `wanted` matches: another entry or source, or a URL with its scheme and
/// host in lower case and no user name, query or fragment.
pub fn covering<'a>(mut list: impl Iterator<Item = &'a str>, wanted: &str) -> Option<&'a str> {
    let wanted = Reach::parse(wanted);
    list.find(|item| Reach::parse(item).covers(&wanted))
}

impl<'a> Reach<'a> {
    fn parse(text: &'a str) -> Reach<'a> {
        let plain = text.strip_prefix("http://");
        let rest = plain.or(text.strip_prefix("https://")).unwrap_or(text);
        let (authority, path) = rest.split_once('/').unwrap_or((rest, ""));
        let (host, port) = split_port(authority);
        let port = port.unwrap_or(if plain.is_some() { "80" } else { "443" }).parse().ok();
        Reach { is_plain_http: plain.is_some(), host, port, path }
    }

    fn covers(&self, other: &Reach<'_>) -> bool {
        // An address matches only as the same literal, so `*.0.1` does not cover `10.0.0.1`.
        let is_name = || other.host.bytes().any(|byte| !byte.is_ascii_digit() && byte != b'.');
        let by_wildcard = self.host.strip_prefix('*').is_some_and(|suffix| other.host.ends_with(suffix) && is_name());
        let is_folder = self.path.is_empty() || self.path.ends_with('/');
        (self.is_plain_http, self.port) == (other.is_plain_http, other.port)
            && (self.host == other.host || by_wildcard)
            && (self.path == other.path || (is_folder && other.path.starts_with(self.path)))
    }
}
