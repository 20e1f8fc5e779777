//! A host as the WHATWG URL parser reads it. The manifest's grammar leaves only lower-case ASCII, so no Unicode table
//! is needed.

use std::net::{Ipv4Addr, Ipv6Addr};

pub(crate) enum Host {
    Name,
    Ipv4(Ipv4Addr),
    Ipv6,
}

/// The error says why the parser refuses the host.
pub(crate) fn parse(host: &str) -> Result<Host, &'static str> {
    if let Some(address) = host.strip_prefix('[') {
        let address = address.trim_end_matches(']').parse::<Ipv6Addr>();
        return address.map(|_| Host::Ipv6).map_err(|_| "it is not an IPv6 address");
    }
    let is_broken = |encoded| !punycode::decode(encoded).is_ok_and(|name| !name.contains(char::is_control));
    if host.split('.').filter_map(|label| label.strip_prefix("xn--")).any(is_broken) {
        return Err("a label starts with \"xn--\" and is not the punycode of a name");
    }
    let last = host.rsplit('.').next().unwrap_or(host);
    if !last.bytes().all(|byte| byte.is_ascii_digit()) && number(last).is_none() {
        return Ok(Host::Name);
    }
    ipv4(host).map(Host::Ipv4).ok_or("it ends in a number and is not an IPv4 address")
}

/// One to four numbers, of which the last fills the bytes that are left.
fn ipv4(host: &str) -> Option<Ipv4Addr> {
    let numbers: Vec<u64> = host.split('.').map(number).collect::<Option<_>>()?;
    let (&last, leading) = numbers.split_last().filter(|(_, leading)| leading.len() < 4)?;
    let bits = 8 * (4 - leading.len());
    let fits = last >> bits == 0 && leading.iter().all(|&byte| byte <= 255);
    let address = fits.then(|| leading.iter().fold(0, |address, byte| address << 8 | byte) << bits | last)?;
    u32::try_from(address).ok().map(Ipv4Addr::from)
}

fn number(label: &str) -> Option<u64> {
    let (radix, digits) = match label.strip_prefix("0x") {
        Some(digits) => (16, digits),
        None if label.starts_with('0') => (8, label),
        None => (10, label),
    };
    let push = |value: u64, digit: char| {
        Some(value.saturating_mul(radix.into()).saturating_add(digit.to_digit(radix)?.into()))
    };
    digits.chars().try_fold(0, push)
}
