//! The scheme, host and port of a URL, as the worker holds them to a network list.

use url::Url;

/// The entry of a network list that would allow this URL's scheme, host and port. If `text` is only the start of the
/// URL, it must go past the host, or there is no answer.
pub(crate) fn network_entry(text: &str, is_whole: bool) -> Option<String> {
    let parse = |text: &str| Url::parse(text).ok();
    let url = parse(text)?;
    // If what follows could still change the host, one more letter would.
    if !is_whole && parse(&format!("{text}x"))?.origin() != url.origin() {
        return None;
    }
    let prefix = match url.scheme() {
        "https" => "",
        "http" => "http://",
        _ => return None,
    };
    let host = url.host_str()?;
    let port = url.port().map(|port| format!(":{port}")).unwrap_or_default();
    Some(format!("{prefix}{}{port}", host.strip_suffix('.').unwrap_or(host)))
}
