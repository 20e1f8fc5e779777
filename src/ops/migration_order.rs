//! The order in which an artifact's migrations run.

use serde::Serialize;

use crate::base::Digest;
use crate::input::Tree;
use crate::model::manifest::Manifest;

/// A migration file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "MigrationSummary"))]
#[non_exhaustive]
pub struct Migration {
    /// `app`, or the name of an installed module.
    pub owner: String,
    /// Its key in `checksums.json`, such as `app/001_init.sql`.
    pub name: String,
    /// Its path in the artifact.
    pub path: String,
    /// Its length in bytes.
    pub size: u64,
    /// Its checksum.
    pub sha256: Digest,
}

/// The migrations of an accepted tree in the order they run: each module's by number, then the app's.
pub(crate) fn migration_order(manifest: &Manifest, tree: &Tree<'_>) -> Vec<Migration> {
    let mut migrations = Vec::new();
    for owner in manifest.owners() {
        migrations.extend(tree.files_in(&format!("migrations/{}/", owner.name)).map(|(name, file)| Migration {
            owner: owner.name.to_owned(),
            name: format!("{}/{name}", owner.name),
            path: file.path.clone(),
            size: file.size,
            sha256: file.digest,
        }));
    }
    migrations
}
