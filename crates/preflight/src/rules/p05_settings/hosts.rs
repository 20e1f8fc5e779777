//! Hosts and ports that fit the manifest's grammar, and that a URL parser refuses or rewrites.

use renox_artifact::internal::split_port;
use renox_artifact::manifest::Text;
use renox_artifact::{Manifest, When};
use url::{Host, ParseError};

use crate::rules::Context;

pub(super) fn check(cx: &Context<'_>, manifest: &Manifest) {
    manifest.network.iter().for_each(|entry| check_entry(cx, entry));
    manifest.modules.iter().flat_map(|module| &module.permissions.network).for_each(|entry| check_entry(cx, entry));
    manifest.security.cors.origins.iter().for_each(|origin| check_origin(cx, origin));
    let csp = &manifest.security.csp;
    let sources = csp.directives().flat_map(|(_, sources)| sources);
    sources.for_each(|source| check_source(cx, source));
}

/// `None` if no URL has such a port.
fn port_number(port: &str) -> Option<u16> {
    port.parse().ok().filter(|&port| port > 0)
}

/// Why no URL has this host, which may start with a wildcard.
fn refusal(host: &str) -> Option<&'static str> {
    match Host::parse(host.trim_start_matches("*.")) {
        Ok(Host::Ipv4(_)) if host.starts_with('*') => Some("an IP address has no subdomains"),
        Ok(_) => None,
        Err(ParseError::InvalidIpv4Address) => Some("it ends in a number and is not an IPv4 address"),
        Err(ParseError::InvalidIpv6Address) => Some("it is not an IPv6 address"),
        // The manifest's grammar leaves no other way for a name to be refused.
        Err(_) => Some("a label starts with \"xn--\" and is not the punycode of a name"),
    }
}

fn check_entry(cx: &Context<'_>, entry: &Text) {
    let (host, port) = split_port(entry.trim_start_matches("http://"));
    // V9 refuses an entry with a bad port.
    if let Some(why) = refusal(host).filter(|_| port.is_none_or(|port| port_number(port).is_some())) {
        fault!(cx, "bad-network-host", entry, "the worker cannot read the host {host}: {why}")
            .when(When::Activation)
            .help("one entry that it cannot read fails the whole deployment; correct or remove it");
    }
}

fn why_unreachable(authority: &str) -> Option<&'static str> {
    let (host, port) = split_port(authority);
    refusal(host).or(port.filter(|port| port_number(port).is_none()).map(|_| "its port is outside 1 to 65535"))
}

fn check_source(cx: &Context<'_>, source: &Text) {
    if let Some(why) = source.strip_prefix("https://").and_then(|url| why_unreachable(url.split('/').next()?)) {
        caution!(cx, "source-matches-nothing", source, "no URL matches {source}: {why}");
    }
}

fn check_origin(cx: &Context<'_>, origin: &Text) {
    let Some((scheme, authority)) = origin.split_once("://") else { return };
    if let Some(why) = why_unreachable(authority) {
        caution!(cx, "origin-never-sent", origin, "no browser sends the origin {origin}: {why}");
        return;
    }
    let (host, port) = split_port(authority);
    let host = if let Ok(Host::Ipv4(address)) = Host::parse(host) { address.to_string() } else { host.to_owned() };
    let port = port.and_then(port_number).filter(|&port| port != if scheme == "https" { 443 } else { 80 });
    let sent = format!("{scheme}://{host}{}", port.map(|port| format!(":{port}")).unwrap_or_default());
    if sent != origin.as_str() {
        caution!(cx, "origin-never-sent", origin, "no browser sends the origin {origin}: it spells it {sent}")
            .help(&format!("write \"{sent}\""));
    }
}
