//! Installed modules, and the tenant's overrides of their templates.

use semver::Version;

use super::pairs::{Pair, as_set, pairs, removed_and_added};
use super::{ChangeKind, Changes, Deployment, Level, permissions};
use crate::model::decode::strings;
use crate::model::manifest::{Isolation, Map, Module, Override};

pub(super) fn compare(changes: &mut Changes, active: &Deployment<'_>, next: &Deployment<'_>) {
    for pair in pairs(&active.manifest.modules, &next.manifest.modules, |module| module.name.as_str()) {
        match pair {
            Pair::Removed(Module { name, version, .. }) => {
                let message = format_args!("the module {name} {version} is removed");
                changes.add(Level::Listed, ChangeKind::ModuleRemoved, name, message).before(version);
            }
            Pair::Added(module @ Module { name, version, source, mount, .. }) => {
                let message = format_args!("the module {name} {version} ({source}) is installed at {mount}");
                changes.add(Level::Listed, ChangeKind::ModuleAdded, name, message).after(version);
                permissions::compare_module(changes, None, module);
            }
            Pair::Kept(before, after) => {
                compare_version(changes, before, after);
                compare_entry(changes, before, after);
                compare_exports(changes, before, after);
                compare_config(changes, before, after);
                permissions::compare_module(changes, Some(before), after);
            }
        }
    }
    compare_overrides(changes, &active.overrides, &next.overrides);
}

fn compare_version(changes: &mut Changes, before: &Module, after: &Module) {
    let (name, old, new) = (after.name.as_str(), before.version.as_str(), after.version.as_str());
    if old == new {
        return;
    }
    let is_downgrade = match (Version::parse(old), Version::parse(new)) {
        (Ok(old), Ok(new)) => new.cmp_precedence(&old).is_lt(),
        _ => false,
    };
    let verb = if is_downgrade { "is downgraded" } else { "changes" };
    let message = format_args!("the module {name} {verb} from {old} to {new}");
    changes
        .add(Level::flagged_if(is_downgrade), ChangeKind::ModuleVersionChanged, name, message)
        .before(&old)
        .after(&new);
}

/// The app or another module may still use an export that is gone.
fn compare_exports(changes: &mut Changes, before: &Module, after: &Module) {
    let name = after.name.as_str();
    let events = |module: &Module| module.exports.events.iter().map(|(event, _)| event.value.clone()).collect();
    let (old, new) = (&before.exports, &after.exports);
    let lists = [
        ("service", strings(&old.services), strings(&new.services)),
        ("view", strings(&old.views), strings(&new.views)),
        ("hook", strings(&old.hooks), strings(&new.hooks)),
        ("event", events(before), events(after)),
    ];
    for (noun, old, new) in lists {
        let [removed, added] = removed_and_added(&old, &new);
        for export in removed {
            let message = format_args!("the module {name} no longer exports the {noun} {export}");
            changes.add(Level::Flagged, ChangeKind::ModuleChanged, name, message).before(&export);
        }
        for export in added {
            let message = format_args!("the module {name} now exports the {noun} {export}");
            changes.add(Level::Listed, ChangeKind::ModuleChanged, name, message).after(&export);
        }
    }
}

fn compare_entry(changes: &mut Changes, before: &Module, after: &Module) {
    let name = after.name.as_str();
    let mut field = |field: &str, is_flagged, values: [&str; 2]| {
        let what = format_args!("the {field} of the module {name}");
        changes.compare(Level::flagged_if(is_flagged), ChangeKind::ModuleChanged, name, what, values);
    };
    // A git source names its commit, which every upgrade changes.
    let [old_origin, new_origin] = [before, after].map(|module| module.source.split('#').next());
    field("source", old_origin != new_origin, [&before.source, &after.source]);
    if before.version == after.version {
        // A published version never changes; a module in the app's own folder does with every edit.
        field("hash", !after.source.starts_with("path:"), [&before.hash, &after.hash]);
    }
    field("isolation", *after.isolation == Isolation::Shared, [before.isolation.as_str(), after.isolation.as_str()]);
    field("mount", false, [&before.mount, &after.mount]);
    let [old, new] = [before, after].map(|module| as_set(&strings(&module.dependencies)));
    field("list of dependencies", false, [&old, &new]);
    let [old, new] = [before, after].map(|module| as_set(&strings(&module.exports.errors)));
    field("list of error codes", false, [&old, &new]);
}

fn compare_config(changes: &mut Changes, before: &Module, after: &Module) {
    let name = after.name.as_str();
    for pair in pairs(&before.config, &after.config, |(key, _)| key.as_str()) {
        let (Pair::Removed((key, _)) | Pair::Added((key, _)) | Pair::Kept((key, _), _)) = pair;
        let [old, new] =
            [before, after].map(|module| module.config.get(key).map(ToString::to_string).unwrap_or_default());
        let what = format_args!("config.{key} of the module {name}");
        changes.compare(Level::Listed, ChangeKind::ModuleChanged, name, what, [&old, &new]);
    }
}

fn compare_overrides(changes: &mut Changes, active: &Map<Override>, next: &Map<Override>) {
    for pair in pairs(active, next, |(key, _)| key.as_str()) {
        let (Pair::Removed((key, entry)) | Pair::Added((key, entry)) | Pair::Kept(_, (key, entry))) = pair;
        let (path, template) = (format!("overrides/{key}"), &entry.template);
        match pair {
            Pair::Removed(_) => {
                let message = format_args!("{path} no longer overrides {template}");
                changes.add(Level::Listed, ChangeKind::OverrideRemoved, &path, message);
            }
            Pair::Added(_) => {
                changes.add(
                    Level::Listed,
                    ChangeKind::OverrideAdded,
                    &path,
                    format_args!("{path} overrides {template}"),
                );
            }
            Pair::Kept((_, old), _) if old.original_sha256 != entry.original_sha256 => {
                let message = format_args!("the module changed the template that {path} overrides");
                changes
                    .add(Level::Flagged, ChangeKind::OverrideDrifted, &path, message)
                    .before(&old.original_sha256)
                    .after(&entry.original_sha256);
            }
            Pair::Kept(..) => {}
        }
    }
}
