//! Which deployment serves a host name (artifact contract, section 5).

use std::collections::hash_map::Entry;

use foldhash::HashMap;
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use crate::catalogue::ErrorCode;
use crate::check::{Report, check_route_table};
use crate::model::decode::patterns::split_port;
use crate::model::manifest::{HostEntry, HostStatus};

/// A route table that passed V13.
///
/// ```
/// use renox_artifact::serving::HostTable;
///
/// let table = HostTable::parse(br#"{ "version": 0, "entries": [] }"#)?;
/// assert_eq!(table.resolve("shop.example.com:443", None).status(), 404);
/// # Ok::<(), Box<renox_artifact::Report>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct HostTable {
    /// The active or the suspended entry of each host. Draining ones take no new request.
    hosts: HashMap<String, HostEntry>,
}

/// What the gateway does with a host name. Serialises as `{ "status": …, … }`.
#[derive(Clone, Copy, Debug)]
pub enum Resolution<'a> {
    /// 200: the request goes to this entry's deployment.
    Active(&'a HostEntry),
    /// 404: the host has no entry, or only draining ones.
    Unknown,
    /// 421: the SNI name and the host belong to different tenants.
    Mismatch,
    /// 503: the tenant is suspended.
    Suspended {
        /// The only text of the tenant that the suspension page shows.
        display_name: Option<&'a str>,
    },
}

impl HostTable {
    /// Reads a route table. A fault refuses it whole, with its V13 report.
    pub fn parse(json: &[u8]) -> Result<HostTable, Box<Report>> {
        let entries = check_route_table(json)?;
        let mut hosts = HashMap::<String, HostEntry>::default();
        hosts.reserve(entries.len());
        for entry in entries.items.into_iter().filter(|entry| *entry.status != HostStatus::Draining) {
            match hosts.entry(entry.hostname.value.clone()) {
                Entry::Vacant(place) => drop(place.insert(entry)),
                // V13 lets a host have several suspended entries. The one written last speaks for them.
                Entry::Occupied(mut place) if place.get().updated_at < entry.updated_at => drop(place.insert(entry)),
                Entry::Occupied(_) => {}
            }
        }
        Ok(HostTable { hosts })
    }

    /// Resolves `Host` or `:authority` as it arrived. `sni` is the TLS server name, if there was one.
    pub fn resolve(&self, host: &str, sni: Option<&str>) -> Resolution<'_> {
        let Some(entry) = self.find(host) else { return Resolution::Unknown };
        let other = sni.filter(|sni| *sni != host).and_then(|sni| self.find(sni));
        if other.is_some_and(|other| other.tenant_id != entry.tenant_id) {
            Resolution::Mismatch
        } else if *entry.status == HostStatus::Suspended {
            Resolution::Suspended { display_name: entry.display_name.as_ref().map(|name| name.as_str()) }
        } else {
            Resolution::Active(entry)
        }
    }

    fn find(&self, authority: &str) -> Option<&HostEntry> {
        // RFC 3986 allows a port of no digits.
        let host = authority.strip_suffix(':').unwrap_or_else(|| split_port(authority).0);
        self.hosts.get(&host.strip_suffix('.').unwrap_or(host).to_ascii_lowercase())
    }
}

impl Resolution<'_> {
    /// The HTTP status; 200 where the request is passed on.
    pub fn status(&self) -> u16 {
        match self {
            Resolution::Active(_) => 200,
            Resolution::Unknown => 404,
            Resolution::Mismatch => 421,
            Resolution::Suspended { .. } => 503,
        }
    }

    /// The error code to answer with. A 404 has none.
    pub fn code(&self) -> Option<ErrorCode> {
        match self {
            Resolution::Active(_) | Resolution::Unknown => None,
            Resolution::Mismatch => Some(ErrorCode::HostMismatch),
            Resolution::Suspended { .. } => Some(ErrorCode::TenantSuspended),
        }
    }
}

impl Serialize for Resolution<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = match self {
            Resolution::Unknown => 1,
            Resolution::Active(_) | Resolution::Mismatch => 2,
            Resolution::Suspended { .. } => 3,
        };
        let mut object = serializer.serialize_struct("Resolution", fields)?;
        object.serialize_field("status", &self.status())?;
        if let Some(code) = self.code() {
            object.serialize_field("code", &code)?;
        }
        match self {
            Resolution::Active(entry) => object.serialize_field("entry", entry)?,
            Resolution::Suspended { display_name } => object.serialize_field("displayName", display_name)?,
            Resolution::Unknown | Resolution::Mismatch => {}
        }
        object.end()
    }
}
