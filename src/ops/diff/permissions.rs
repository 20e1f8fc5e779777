//! What the app and its modules may reach.

use super::pairs::removed_and_added;
use super::{ChangeKind, Changes, Level};
use crate::model::decode::strings;
use crate::model::manifest::{Manifest, Module, Text};
use crate::model::reach::covering;

const REACH: &str = "reach";

pub(super) fn compare(changes: &mut Changes, active: &Manifest, next: &Manifest) {
    let [old_hosts, new_hosts] = [active, next].map(|manifest| strings(&manifest.network));
    let [removed, added] = removed_and_added(&old_hosts, &new_hosts);
    for host in removed {
        changes.add(Level::Listed, ChangeKind::NetworkRemoved, host, format_args!("the app's allowlist loses {host}"));
    }
    for host in added {
        let (level, note) = novelty(covering(old_hosts.iter().map(String::as_str), host));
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
    for ((_, old), (ability, new)) in active.map(abilities).unwrap_or_default().into_iter().zip(abilities(next)) {
        let (old, new) = (&strings(old), &strings(new));
        let [removed, added] = removed_and_added(old, new);
        for value in removed {
            let message = format_args!("the module {name} loses its permission to {ability} {value}");
            changes.add(Level::Listed, ChangeKind::ModulePermissionRemoved, name, message).before(&value);
        }
        for value in added {
            let (level, note) =
                novelty(if ability == REACH { covering(old.iter().map(String::as_str), value) } else { None });
            let message = format_args!("the module {name} may {ability} {value}{note}");
            changes.add(level, ChangeKind::ModulePermissionAdded, name, message).after(&value);
        }
    }
}

/// The level of a new host, and what to say of the old entry that covers it.
pub(super) fn novelty(covering: Option<&str>) -> (Level, String) {
    covering.map_or((Level::Flagged, String::new()), |old| (Level::Listed, format!(", which {old} already allowed")))
}

/// Each of a module's permissions, by what it lets the module do.
fn abilities(Module { permissions, .. }: &Module) -> [(&'static str, &[Text]); 6] {
    [
        ("use the tables", permissions.tables.as_slice()),
        (REACH, &permissions.network),
        ("read the secret", &permissions.secrets),
        ("fill the slot", &permissions.slots),
        ("fill the hook", &permissions.hooks),
        ("assign the role", &permissions.roles),
    ]
}
