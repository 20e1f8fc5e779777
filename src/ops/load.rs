//! The worker's entry: an artifact that has passed the `load` stage, or the report that refuses it.

use crate::base::{Digest, Finding};
use crate::check::{ReadError, Report};
use crate::input::received::Received;
use crate::input::{FileMap, Tree};
use crate::model::manifest::{Limits, Manifest, Tier};
use crate::model::options::{Options, Stage};
use crate::ops::migration_order::{Migration, migration_order};
use crate::serving::PublicIndex;

/// A verified artifact. It owns the very bytes that were hashed, so nothing can change between the check and their use.
pub struct Artifact {
    hash: Digest,
    manifest: Manifest,
    limits: Limits,
    public: PublicIndex,
    migrations: Vec<Migration>,
    warnings: Vec<Finding>,
    files: FileMap,
}

/// Verifies a file map at the `load` stage. Limits are clamped to `tier`, or to the paid tier if there is none.
pub fn load(files: FileMap, expected_hash: &str, tier: Option<Tier>) -> Result<Artifact, Box<Report>> {
    load_with(files, expected_hash, &options_for(tier))
}

/// As [`load`], under the contract, tier, app, lock and module trees of `options`. Their stage does not count.
pub fn load_with(files: FileMap, expected_hash: &str, options: &Options) -> Result<Artifact, Box<Report>> {
    let verified = Artifact::verify(&Tree::from_files(&files)?, &at_load(expected_hash, options))?;
    Ok(Artifact { files, ..verified })
}

/// As [`load`], from a folder; see [`Tree::read_folder`].
#[cfg(feature = "folder")]
pub fn load_folder(
    folder: impl AsRef<std::path::Path>,
    expected_hash: &str,
    tier: Option<Tier>,
) -> Result<Artifact, ReadError> {
    load_folder_with(folder, expected_hash, &options_for(tier))
}

/// As [`load_with`], from a folder.
#[cfg(feature = "folder")]
pub fn load_folder_with(
    folder: impl AsRef<std::path::Path>,
    expected_hash: &str,
    options: &Options,
) -> Result<Artifact, ReadError> {
    Artifact::receive(crate::input::folder::read(folder.as_ref())?, &at_load(expected_hash, options))
}

/// As [`load`], from a tar or tgz.
#[cfg(feature = "tar")]
pub fn load_tarball(
    source: impl std::io::Read,
    expected_hash: &str,
    tier: Option<Tier>,
) -> Result<Artifact, ReadError> {
    load_tarball_with(source, expected_hash, &options_for(tier))
}

/// As [`load_with`], from a tar or tgz.
#[cfg(feature = "tar")]
pub fn load_tarball_with(
    mut source: impl std::io::Read,
    expected_hash: &str,
    options: &Options,
) -> Result<Artifact, ReadError> {
    use crate::input::{retention::Keep, upload};
    let options = at_load(expected_hash, options);
    Artifact::receive(upload::read(&mut source, options.intake(Keep::All))?, &options)
}

fn options_for(tier: Option<Tier>) -> Options {
    Options { tier, ..Options::default() }
}

fn at_load(expected_hash: &str, options: &Options) -> Options {
    Options { stage: Stage::Load, shallow: false, ..options.clone() }.expected_hash(expected_hash)
}

impl Artifact {
    /// All but the files, which the tree only borrows.
    fn verify(tree: &Tree<'_>, options: &Options) -> Result<Artifact, Box<Report>> {
        let accepted = tree.accept(options)?;
        Ok(Artifact {
            hash: accepted.hash,
            limits: accepted.manifest.limits.clamped(options.tier.unwrap_or(Tier::Paid)),
            public: PublicIndex::new(&accepted.public),
            migrations: migration_order(&accepted.manifest, tree),
            manifest: accepted.manifest,
            warnings: accepted.report.warnings,
            files: FileMap::new(),
        })
    }

    fn receive(received: Received, options: &Options) -> Result<Artifact, ReadError> {
        let verified = Artifact::verify(&received.tree(), options)?;
        Ok(Artifact { files: received.into_files(), ..verified })
    }

    /// The content hash.
    pub fn hash(&self) -> Digest {
        self.hash
    }

    /// The manifest.
    pub fn manifest(&self) -> &Manifest {
        &self.manifest
    }

    /// The limits to run under: the app's own, clamped to the tier.
    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// The static files, by URL.
    pub fn public_index(&self) -> &PublicIndex {
        &self.public
    }

    /// The migrations in the order in which they run: each module's as the manifest lists them, then the app's.
    pub fn migrations(&self) -> &[Migration] {
        &self.migrations
    }

    /// What is legal but probably a mistake.
    pub fn warnings(&self) -> &[Finding] {
        &self.warnings
    }

    /// The bytes of the file at `path`, relative to the artifact's root.
    pub fn file(&self, path: &str) -> Option<&[u8]> {
        self.files.get(path).map(Vec::as_slice)
    }

    /// Every file.
    pub fn files(&self) -> &FileMap {
        &self.files
    }

    /// Gives up the artifact for its files.
    pub fn into_files(self) -> FileMap {
        self.files
    }
}

impl std::fmt::Debug for Artifact {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Artifact").field("app", &self.manifest.name).field("hash", &self.hash).finish_non_exhaustive()
    }
}
