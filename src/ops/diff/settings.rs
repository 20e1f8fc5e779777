//! The settings that protect nothing.

use super::pairs::{Pair, as_set, pairs};
use super::{ChangeKind, Changes, Deployment, Level};
use crate::model::decode::patterns::APP_HOOKS_ID;
use crate::model::decode::strings;
use crate::model::manifest::{APP, Tier};

pub(super) fn compare(changes: &mut Changes, active: &Deployment<'_>, next: &Deployment<'_>) {
    let [before, after] = [active, next].map(values);
    for pair in pairs(&before, &after, |(key, _)| key) {
        let (key, values) = match pair {
            Pair::Removed((key, old)) => (key, [old, ""]),
            Pair::Added((key, new)) => (key, ["", new]),
            Pair::Kept((key, old), (_, new)) => (key, [old.as_str(), new]),
        };
        changes.compare(Level::Listed, ChangeKind::SettingChanged, key, format_args!("{key}"), values);
    }
    for pair in pairs(&active.settings.modules, &next.settings.modules, |module| module.name.as_str()) {
        if let Pair::Kept(before, after) = pair {
            let key = format!("modules.{}.storage.allowed_types", after.name);
            let [old, new] = [before, after].map(|module| as_set(&module.storage.allowed_types));
            changes.compare(Level::Listed, ChangeKind::SettingChanged, &key, format_args!("{key}"), [&old, &new]);
        }
    }
}

/// Each setting by its key. The tier is not known, so a limit counts as it is written.
fn values(Deployment { manifest, settings, .. }: &Deployment<'_>) -> Vec<(String, String)> {
    let widths: Vec<String> = settings.storage.images.widths.iter().map(u32::to_string).collect();
    let fixed = [
        ("artifact.version", manifest.version.to_string()),
        ("app.timezone", settings.timezone.clone()),
        ("code.format", manifest.code_format.to_string()),
        ("storage.allowed_types", as_set(&settings.storage.allowed_types)),
        ("storage.images.widths", widths.join(", ")),
        ("ai.mode", settings.ai.mode.to_string()),
    ];
    let mut values = Vec::from(fixed.map(|(key, value)| (key.to_owned(), value)));
    for (name, written, _) in manifest.limits.beside(Tier::Paid) {
        values.push((format!("limits.{name}"), written.map_or("the tier's default".to_owned(), ToString::to_string)));
    }
    for (name, event) in &manifest.events {
        values.push((format!("events.{name}.payload"), event.payload.value.clone()));
    }
    if let Some(path) = manifest.code_entries.get(APP_HOOKS_ID) {
        values.push((format!("code.entry.{APP_HOOKS_ID}"), path.value.clone()));
    }
    for (id, entry) in manifest.entries.iter().flatten() {
        for (key, list) in [("hooks", &entry.hooks), ("on", &entry.on)] {
            values.extend(list.as_ref().map(|list| (format!("entries.{id}.{key}"), as_set(&strings(list)))));
        }
    }
    for (slot, fillers) in &manifest.slots {
        let own: Vec<String> =
            fillers.iter().filter(|filler| filler.module == APP).map(|filler| filler.template.value.clone()).collect();
        values.push((format!("slots.{slot}.app"), own.join(", ")));
    }
    for owner in manifest.owners() {
        let prefix = if owner.name == APP { String::new() } else { format!("modules.{}.", owner.name) };
        for (table, topic) in owner.feeds {
            values.push((format!("{prefix}realtime.feeds.{table}"), topic.value.clone()));
        }
    }
    values
}
