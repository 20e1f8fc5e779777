//! Whether an artifact continues the history of the active deployment. The runner has applied every migration of
//! that deployment, and knows each by its name and checksum.

use foldhash::{HashMap, HashSet};

use super::pairs::{Pair, pairs};
use super::{Change, ChangeKind, Changes, Level};
use crate::base::{Digest, JsonFile};
use crate::input::Tree;
use crate::model::decode::patterns;
use crate::model::manifest::Manifest;
use crate::ops::migration_order::{Migration, migration_order};

/// Where `next` departs from the history of `active`: an applied migration that is edited, renamed or missing, a new
/// one that is out of order, or another app. It reads no SQL.
///
/// Each change has the `path` of the file at fault. Every blocking change of a diff is among them. A missing migration
/// does not block, since that is what a rollback looks like.
pub fn history_conflicts(active: (&Manifest, &Tree<'_>), next: (&Manifest, &Tree<'_>)) -> Vec<Change> {
    let mut changes = Changes::default();
    let [applied, planned] = [active, next].map(|(manifest, tree)| migration_order(manifest, tree));
    let (mut missing, mut added) = (Vec::new(), Vec::new());
    for pair in pairs(&applied, &planned, |migration| &migration.name) {
        match pair {
            Pair::Removed(migration) => missing.push(migration),
            Pair::Added(migration) => added.push(migration),
            Pair::Kept(before, after) if before.sha256 == after.sha256 => {}
            Pair::Kept(before, after) => report_edited(&mut changes, (active.1, before), (next.1, after)),
        }
    }
    let renamed = report_missing(&mut changes, &missing, &added);
    added.retain(|migration| !renamed.contains(migration.path.as_str()));
    report_out_of_order(&mut changes, &applied, &added);
    report_other_app(&mut changes, active.0, next.0);
    changes.by_level()
}

fn report_edited(
    changes: &mut Changes,
    (active, before): (&Tree<'_>, &Migration),
    (next, after): (&Tree<'_>, &Migration),
) {
    let path = &after.path;
    let [old, new] = [active, next].map(|tree| {
        let mut bytes = tree.read(tree.find(path)?)?.into_owned();
        bytes.retain(|&byte| byte != b'\r');
        Some(bytes)
    });
    let how = if old.is_some() && old == new { " in its line endings" } else { "" };
    let message = format_args!("{path} changed{how} after it was applied, so the deployment would not start");
    changes
        .add(Level::Blocking, ChangeKind::MigrationChanged, path, message)
        .before(&before.sha256)
        .after(&after.sha256)
        .caused_by(path);
}

/// Returns the new paths of those that were only renamed.
fn report_missing<'a>(changes: &mut Changes, missing: &[&Migration], added: &[&'a Migration]) -> HashSet<&'a str> {
    let mut by_contents: HashMap<Digest, &str> =
        added.iter().rev().map(|new| (new.sha256, new.path.as_str())).collect();
    let mut renamed = HashSet::default();
    for Migration { path, sha256, .. } in missing {
        if let Some(new_path) = by_contents.remove(sha256) {
            let message = format_args!("{path} was applied and is now {new_path}, so its SQL would run again");
            changes
                .add(Level::Flagged, ChangeKind::MigrationRenamed, path, message)
                .before(path)
                .after(&new_path)
                .caused_by(new_path);
            renamed.insert(new_path);
        } else {
            let message = format_args!("{path} was applied and is missing; the database keeps its effects");
            changes.add(Level::Flagged, ChangeKind::MigrationMissing, path, message).caused_by(path);
        }
    }
    renamed
}

fn report_out_of_order(changes: &mut Changes, applied: &[Migration], added: &[&Migration]) {
    let number = |migration: &Migration| patterns::migration(&migration.name).map_or(0, |(_, number)| number);
    let last_applied: HashMap<&str, _> = applied.iter().map(|old| (old.owner.as_str(), number(old))).collect();
    for migration in added {
        let Migration { path, owner, .. } = migration;
        if let Some(last) = last_applied.get(owner.as_str()).filter(|last| number(migration) <= **last) {
            let message = format_args!("{path} is new, but the migrations of {owner} were applied up to {last:03}");
            changes.add(Level::Flagged, ChangeKind::MigrationOutOfOrder, path, message).caused_by(path);
        }
    }
}

fn report_other_app(changes: &mut Changes, active: &Manifest, next: &Manifest) {
    let (old, new) = (active.name.as_str(), next.name.as_str());
    if old != new {
        let message = format_args!("the app's name changes from {old} to {new}");
        changes
            .add(Level::Flagged, ChangeKind::AppRenamed, "app.name", message)
            .before(&old)
            .after(&new)
            .caused_by(JsonFile::Manifest.path());
    }
}
