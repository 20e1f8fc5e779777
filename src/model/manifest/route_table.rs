//! The route table: which deployment serves which host name.

use serde::Serialize;

use super::indexes::body;
use super::modules::MAX_SAFE_INTEGER;
use crate::model::decode::grammar::{self, choice};
use crate::model::decode::{List, Marked, Slot, Text};

choice! {
    /// Whether a deployment takes requests.
    HostStatus { Active = "active", Draining = "draining", Suspended = "suspended" }
}

/// An entry of the route table. Serialises as the table writes it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct HostEntry {
    /// The host name, in lower case.
    pub hostname: Text,
    /// The tenant.
    pub tenant_id: Text,
    /// The artifact's content hash.
    pub deployment_hash: Text,
    /// Whether it takes requests.
    pub status: Marked<HostStatus>,
    /// The name that the suspension page shows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub display_name: Option<Text>,
    /// When the entry was written, in Unix milliseconds.
    pub updated_at: u64,
}

pub(crate) fn route_table(root: Slot<'_>) -> List<HostEntry> {
    body(root, "entries").list(0..=usize::MAX, |slot| {
        slot.object()?;
        fields!(let { hostname, tenant_id, deployment_hash, status, display_name, updated_at } = slot);
        let entry = HostEntry {
            hostname: hostname.text(&grammar::HOSTNAME),
            tenant_id: tenant_id.text(&grammar::TENANT_ID),
            deployment_hash: deployment_hash.text(&grammar::SHA256),
            status: status.choice(),
            display_name: display_name.optional(|slot| slot.text(&grammar::DISPLAY_NAME)),
            updated_at: *updated_at.integer(0..=MAX_SAFE_INTEGER),
        };
        entry.hostname.sound().is_some().then_some(entry)
    })
}
