//! V9: network entries. Unknown keys, the entries' syntax and repeats are found as the manifest is decoded.

use std::net::{Ipv4Addr, Ipv6Addr};

use super::Context;
use crate::model::decode::patterns::split_port;
use crate::model::manifest::{Manifest, Text};

pub(super) fn check_manifest(cx: &Context<'_>, manifest: &Manifest) {
    manifest.network.iter().for_each(|entry| check_entry(cx, entry));
    for module in &manifest.modules {
        let asked = module.permissions.network.to_set();
        let only_approved = module.approved.network.iter().filter(|entry| !asked.contains(entry.as_str()));
        module.permissions.network.iter().chain(only_approved).for_each(|entry| check_entry(cx, entry));
    }
}

fn check_entry(cx: &Context<'_>, entry: &Text) {
    let (host, port) = split_port(entry.strip_prefix("http://").unwrap_or(entry));
    if let Some(port) = port.filter(|port| !port.parse::<u16>().is_ok_and(|port| port > 0)) {
        fault!(cx, "bad-port", entry, "the port {port} is outside 1 to 65535");
    }
    let is_bad_address = match host.strip_prefix('[') {
        Some(address) => address.trim_end_matches(']').parse::<Ipv6Addr>().is_err(),
        None => host.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') && host.parse::<Ipv4Addr>().is_err(),
    };
    if is_bad_address {
        caution!(cx, "bad-address", entry, "{host} is not a valid IP address, so this entry allows nothing");
    }
}
