//! V13: the route table sends each host name to one place.

use crate::base::{Findings, Rule};
use crate::model::manifest::{HostEntry, HostStatus};

#[derive(Default)]
struct Seen {
    active: bool,
    suspended: bool,
}

pub(crate) fn check_host_entries(entries: &[HostEntry], findings: &Findings) {
    let mut hosts = foldhash::HashMap::<&str, Seen>::default();
    let mut deployments = foldhash::HashSet::<(&str, &str)>::default();
    hosts.reserve(entries.len());
    deployments.reserve(entries.len());
    for entry in entries {
        let (host, status) = (entry.hostname.as_str(), &entry.status);
        let fault =
            |id, at: crate::base::Mark, reason: std::fmt::Arguments<'_>| findings.violation(Rule::V13, id, at, reason);
        if let Some(name) = entry
            .display_name
            .as_ref()
            .filter(|_| status.sound().is_some_and(|status| *status != HostStatus::Suspended))
        {
            fault(
                id!("display-name-not-allowed"),
                name.at,
                format_args!("only a suspended entry has a display_name, and this one is {status}"),
            );
        }
        if entry.deployment_hash.known().is_some_and(|hash| !deployments.insert((host, hash))) {
            fault(
                id!("duplicate-host-entry"),
                entry.deployment_hash.at,
                format_args!("{host} already has an entry for this deployment"),
            );
            continue;
        }
        let seen = hosts.entry(host).or_default();
        let (active, suspended) =
            (status.sound() == Some(&HostStatus::Active), status.sound() == Some(&HostStatus::Suspended));
        if active && seen.active {
            fault(id!("two-active-entries"), status.at, format_args!("{host} already has an active entry"))
                .help("mark the superseded deployment as draining");
        } else if (active && seen.suspended) || (suspended && seen.active) {
            fault(
                id!("suspended-and-active"),
                status.at,
                format_args!("{host} has both a suspended and an active entry"),
            );
        }
        seen.active |= active;
        seen.suspended |= suspended;
    }
}
