//! Migrations. The runner has applied every one of the active deployment, and knows each by its name and checksum.

use foldhash::HashMap;

use super::pairs::{Pair, pairs};
use super::{ChangeKind, Changes, Deployment, Level, data};
use crate::base::Digest;
use crate::model::decode::patterns;
use crate::ops::migration_order::{Migration, migration_order};

pub(super) fn compare(changes: &mut Changes, active: &Deployment<'_>, next: &Deployment<'_>) {
    let [applied, planned] = [active, next].map(|side| migration_order(&side.manifest, side.tree));
    let (mut missing, mut added) = (Vec::new(), Vec::new());
    for pair in pairs(&applied, &planned, |migration| &migration.name) {
        match pair {
            Pair::Removed(migration) => missing.push(migration),
            Pair::Added(migration) => added.push(migration),
            Pair::Kept(before, after) if before.sha256 == after.sha256 => {}
            Pair::Kept(before, after) => {
                let path = &after.path;
                let how = if only_line_endings_differ(active, next, path) { " in its line endings" } else { "" };
                let message =
                    format_args!("{path} changed{how} after it was applied, so the deployment would not start");
                changes
                    .add(Level::Blocking, ChangeKind::MigrationChanged, path, message)
                    .before(&before.sha256)
                    .after(&after.sha256);
            }
        }
    }
    data::compare(changes, (active, &applied), (next, &added));
    let renamed = report_missing(changes, &missing, &added);
    let last_applied: HashMap<&str, usize> = applied.iter().map(|old| (old.owner.as_str(), number(old))).collect();
    for (position, migration) in added.iter().enumerate() {
        let (path, owner) = (migration.path.as_str(), migration.owner.as_str());
        let passed = last_applied.get(owner).filter(|last| number(migration) <= **last && !renamed.contains(path));
        if let Some(last) = passed {
            let message = format_args!("{path} is new, but the migrations of {owner} were applied up to {last:03}");
            changes.add(Level::Flagged, ChangeKind::MigrationOutOfOrder, path, message);
        }
        let message = format_args!("{path} will run ({} of {})", position + 1, added.len());
        changes.add(Level::Listed, ChangeKind::MigrationAdded, path, message);
    }
}

/// Returns the new paths of those that were only renamed.
fn report_missing<'a>(
    changes: &mut Changes,
    missing: &[&Migration],
    added: &[&'a Migration],
) -> foldhash::HashSet<&'a str> {
    let mut by_contents: HashMap<Digest, &str> =
        added.iter().rev().map(|new| (new.sha256, new.path.as_str())).collect();
    let mut renamed = foldhash::HashSet::default();
    for Migration { path, sha256, .. } in missing {
        if let Some(new_path) = by_contents.remove(sha256) {
            let message = format_args!("{path} was applied and is now {new_path}, so its SQL would run again");
            changes.add(Level::Flagged, ChangeKind::MigrationRenamed, path, message).before(path).after(&new_path);
            renamed.insert(new_path);
        } else {
            let message = format_args!("{path} was applied and is missing; the database keeps its effects");
            changes.add(Level::Flagged, ChangeKind::MigrationMissing, path, message);
        }
    }
    renamed
}

fn number(migration: &Migration) -> usize {
    patterns::migration(&migration.name).map_or(0, |(_, number)| number.into())
}

fn only_line_endings_differ(active: &Deployment<'_>, next: &Deployment<'_>, path: &str) -> bool {
    let [before, after] = [active, next].map(|side| {
        let mut bytes = side.tree.read(side.tree.find(path)?)?.into_owned();
        bytes.retain(|&byte| byte != b'\r');
        Some(bytes)
    });
    before.is_some() && before == after
}
