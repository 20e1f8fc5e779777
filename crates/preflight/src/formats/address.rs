//! Where a URL in a page leads, as far as the URL alone says.

pub(crate) enum Address<'u> {
    /// A path on the app's own origin, without its query.
    Own(&'u str),
    /// Another origin, as `https://host[:port]`, and the path there.
    Remote {
        origin: String,
        path: &'u str,
    },
    Data,
}

/// `None` for a relative URL, which depends on the page's, for other schemes, and for what a browser would rewrite.
pub(crate) fn read(url: &str) -> Option<Address<'_>> {
    let url = url.split(['?', '#']).next()?;
    let (scheme, rest) = url.split_once(':').filter(|_| !url.starts_with('/')).unwrap_or(("https", url));
    if scheme.eq_ignore_ascii_case("data") {
        // Without contents, it is the usual way to ask for no icon.
        return (!rest.ends_with(',')).then_some(Address::Data);
    }
    let is_rewritten =
        rest.contains(['\\', '&', '\t', '\n', '\r']) || rest.split('/').any(|it| matches!(it, "." | ".."));
    // The policy upgrades plain HTTP.
    if is_rewritten || !(scheme.eq_ignore_ascii_case("https") || scheme.eq_ignore_ascii_case("http")) {
        return None;
    }
    let Some(rest) = rest.strip_prefix("//") else { return url.starts_with('/').then_some(Address::Own(url)) };
    let (authority, path) = rest.split_at_checked(rest.find('/').unwrap_or(rest.len()))?;
    let is_plain =
        !authority.is_empty() && authority.bytes().all(|it| it.is_ascii_alphanumeric() || b".-_:".contains(&it));
    is_plain.then(|| Address::Remote { origin: format!("https://{}", authority.to_ascii_lowercase()), path })
}
