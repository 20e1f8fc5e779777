//! The migrations that will run.

use foldhash::HashSet;

use super::data::{self, Renames};
use super::{ChangeKind, Changes, Deployment, Level};
use crate::ops::migration_order::{Migration, migration_order};

/// Returns the tables and columns that they rename.
pub(super) fn compare(changes: &mut Changes, active: &Deployment<'_>, next: &Deployment<'_>) -> Renames {
    let [applied, planned] = [active, next].map(|side| migration_order(&side.manifest, side.tree));
    let applied_names: HashSet<&str> = applied.iter().map(|migration| migration.name.as_str()).collect();
    let added: Vec<&Migration> = planned.iter().filter(|new| !applied_names.contains(new.name.as_str())).collect();
    let renames = data::compare(changes, (active, &applied), (next, &added));
    for (position, Migration { path, .. }) in added.iter().enumerate() {
        let message = format_args!("{path} will run ({} of {})", position + 1, added.len());
        changes.add(Level::Listed, ChangeKind::MigrationAdded, path, message);
    }
    renames
}
