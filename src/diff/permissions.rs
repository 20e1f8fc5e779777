//! What the app and its modules may reach.

use super::hosts::covering;
use super::pairs::removed_and_added;
use super::{ChangeKind, Changes, Level};
use crate::manifest::{Manifest, Module};
use crate::serving::strings;

/// What each of a module's permissions lets it do, in the order of [`permission_lists`].
const ABILITIES: [&str; 6] =
    ["use the tables", "reach", "read the secret", "fill the slot", "fill the hook", "assign the role"];
const NETWORK: &str = ABILITIES[1];

pub(super) fn compare(changes: &mut Changes, active: &Manifest, next: &Manifest) {
    let [old_hosts, new_hosts] = [active, next].map(|manifest| strings(&manifest.network));
    let [removed, added] = removed_and_added(&old_hosts, &new_hosts);
    for host in removed {
        changes.add(Level::Listed, ChangeKind::NetworkRemoved, host, format_args!("the app's allowlist loses {host}"));
    }
    for host in added {
        let (level, note) = novelty(covering(&old_hosts, host));
        changes.add(level, ChangeKind::NetworkAdded, host, format_args!("the app may reach {host}{note}"));
    }
    let [old_secrets, new_secrets] = [active, next].map(|manifest| strings(&manifest.secrets));
    let [removed, added] = removed_and_added(&old_secrets, &new_secrets);
    for name in removed {
        let message = format_args!("the app may no longer read the secret {name}");
        changes.add(Level::Listed, ChangeKind::SecretRemoved, name, message);
    }
    for name in added {
        changes.add(Level::Flagged, ChangeKind::SecretAdded, name, format_args!("the app may read the secret {name}"));
    }
}

/// Every permission of a module that was not installed is new.
pub(super) fn compare_module(changes: &mut Changes, active: Option<&Module>, next: &Module) {
    let name = next.name.as_str();
    let (before, after) = (active.map(permission_lists).unwrap_or_default(), permission_lists(next));
    for ((old, new), ability) in before.iter().zip(&after).zip(ABILITIES) {
        let [removed, added] = removed_and_added(old, new);
        for value in removed {
            let message = format_args!("the module {name} loses its permission to {ability} {value}");
            changes.add(Level::Listed, ChangeKind::ModulePermissionRemoved, name, message).before(&value);
        }
        for value in added {
            let (level, note) = novelty(if ability == NETWORK { covering(old, value) } else { None });
            let message = format_args!("the module {name} may {ability} {value}{note}");
            changes.add(level, ChangeKind::ModulePermissionAdded, name, message).after(&value);
        }
    }
}

/// The level of a new host, and what to say of the old entry that covers it.
pub(super) fn novelty(covering: Option<&str>) -> (Level, String) {
    covering.map_or((Level::Flagged, String::new()), |old| (Level::Listed, format!(", which {old} already allowed")))
}

fn permission_lists(module: &Module) -> [Vec<String>; 6] {
    let [network, secrets, slots, hooks, roles] = module.permissions.lists().map(|(_, list)| strings(list));
    [strings(module.permissions.tables.as_slice()), network, secrets, slots, hooks, roles]
}
