//! The scheme, host and port of a URL, as the worker holds them to a network list.

use std::net::{Ipv4Addr, Ipv6Addr};

use renox_artifact::internal::split_port;

/// The network entry that allows just this URL's, if the text settles them. Where it is only the start of the URL, it
/// must go past the host.
pub(crate) fn network_entry(url: &str, is_whole: bool) -> Option<String> {
    let (scheme, rest) = url.trim_start().split_once("://")?;
    let (prefix, usual_port) = match scheme.to_ascii_lowercase().as_str() {
        "https" => ("", 443),
        "http" => ("http://", 80),
        _ => return None,
    };
    let authority = rest.split_once(['/', '\\', '?', '#']).map(|(before, _)| before).or(is_whole.then_some(rest))?;
    let (host, port) = split_port(authority.rsplit('@').next()?);
    let host = host.strip_suffix('.').unwrap_or(host).to_ascii_lowercase();
    let port = port.map_or(Ok(usual_port), str::parse::<u16>).ok().filter(|_| is_canonical(&host))?;
    Some(if port == usual_port { format!("{prefix}{host}") } else { format!("{prefix}{host}:{port}") })
}

/// Whether a URL parser would leave the host as it is.
fn is_canonical(host: &str) -> bool {
    if let Some(address) = host.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        address.parse::<Ipv6Addr>().is_ok_and(|parsed| parsed.to_string() == address)
    } else if host.rsplit('.').next().is_some_and(|last| last.starts_with(|c: char| c.is_ascii_digit())) {
        host.parse::<Ipv4Addr>().is_ok()
    } else {
        (1..=253).contains(&host.len())
            && host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_".contains(&byte))
    }
}
