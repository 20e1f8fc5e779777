//! What a deploy will change, for a reviewer. It runs nothing.

mod access;
mod authz;
mod change;
mod changes;
mod data;
mod exposure;
mod files;
mod history;
mod migrations;
mod modules;
mod moves;
mod pairs;
mod permissions;
mod routes;
mod security;
mod settings;
mod webhooks;

pub use change::{Change, ChangeKind, Level, Value};
use changes::{Changes, mask_and_cut};
use data::Renames;
#[doc(hidden)]
pub use history::history_conflicts;
use routes::Routes;
use serde::Serialize;

use crate::base::Digest;
use crate::base::secrets::mask;
use crate::check::{Accepted, Report};
use crate::input::{FileMap, Tree};
use crate::model::manifest::{Manifest, Map, Override, PublicFile, Tier};
use crate::model::options::Options;
use crate::serving::{Settings, effective_settings};

/// What a deploy will change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Diff<Active = DiffSide> {
    /// Whether any change is blocking.
    pub blocking: bool,
    /// Whether any change is flagged.
    pub flagged: bool,
    /// The deployment that is running; nothing for a first deployment.
    pub active: Active,
    /// The one that is to replace it.
    pub next: DiffSide,
    /// Blocking, then flagged, then listed. New migrations are in the order they will run, and files come last.
    pub changes: Vec<Change>,
}

/// One of the two deployments.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct DiffSide {
    /// The content hash.
    pub hash: Digest,
    /// `app.name`.
    pub app: String,
    /// The number of files.
    pub file_count: usize,
    /// Their bytes together.
    pub size_bytes: u64,
    /// The bytes under `code/`.
    pub code_bytes: u64,
}

/// Compares the active deployment with the next.
///
/// `next` must pass [`Options::shallow`]. `active` is already running, so it is held only to the worker's share of
/// those rules. It is checked first: a report is about `active` if its `hash` equals `active.content_hash()`, unless
/// both sides are one artifact.
pub fn diff(active: &Tree<'_>, next: &Tree<'_>) -> Result<Diff, Box<Report>> {
    diff_with(active, next, &Options::default())
}

/// As [`diff`], with both sides held to the contract of `options`.
pub fn diff_with(active: &Tree<'_>, next: &Tree<'_>, options: &Options) -> Result<Diff, Box<Report>> {
    let active = Deployment::accept(active, &options.for_active())?;
    let next = Deployment::accept(next, &Options::shallow().contract(options.contract))?;
    let conflicts = history_conflicts((&active.manifest, active.tree), (&next.manifest, next.tree));
    let mut changes = Changes::starting_with(conflicts);
    let renames = migrations::compare(&mut changes, &active, &next);
    settings::compare(&mut changes, &active, &next);
    Ok(compare_the_rest(changes, &active, &next, &renames, active.side()))
}

/// Reviews a first deployment, in which every host, secret, permission, route and migration is new.
///
/// `next` must pass [`Options::shallow`] under the contract of `options`.
pub fn diff_first(next: &Tree<'_>, options: &Options) -> Result<Diff<()>, Box<Report>> {
    let next = Deployment::accept(next, &Options::shallow().contract(options.contract))?;
    let no_files = FileMap::new();
    let empty = Tree::from_files(&no_files)?;
    let nothing = Deployment::new(&empty, next.hash, Manifest::blank(), Map::default(), Map::default());
    let mut changes = Changes::default();
    let renames = migrations::compare(&mut changes, &nothing, &next);
    Ok(compare_the_rest(changes, &nothing, &next, &renames, ()))
}

fn compare_the_rest<Active>(
    mut changes: Changes,
    active: &Deployment<'_>,
    next: &Deployment<'_>,
    renames: &Renames,
    side: Active,
) -> Diff<Active> {
    let (active_routes, next_routes) = (Routes::new(&active.manifest), Routes::new(&next.manifest));
    permissions::compare(&mut changes, &active.manifest, &next.manifest);
    modules::compare(&mut changes, active, next);
    security::compare(&mut changes, active, next);
    access::compare(&mut changes, [(active, &active_routes), (next, &next_routes)]);
    authz::compare(&mut changes, active, next, renames);
    let moved = webhooks::compare(&mut changes, [(active, &active_routes), (next, &next_routes)]);
    routes::compare(&mut changes, &active_routes, &next_routes, &moved);
    files::compare(&mut changes, active.tree, next.tree);
    let mut changes = changes.by_level();
    mask_and_cut(&mut changes, [&active.manifest_text, &next.manifest_text]);
    let has = |level| changes.iter().any(|change| change.level == level);
    Diff { blocking: has(Level::Blocking), flagged: has(Level::Flagged), active: side, next: next.side(), changes }
}

struct Deployment<'a> {
    tree: &'a Tree<'a>,
    hash: Digest,
    manifest: Manifest,
    manifest_text: String,
    public: Map<PublicFile>,
    overrides: Map<Override>,
    /// Compared in place of the manifest's, so that writing out a default changes nothing.
    settings: Settings,
}

impl<'a> Deployment<'a> {
    fn accept(tree: &'a Tree<'a>, options: &Options) -> Result<Deployment<'a>, Box<Report>> {
        let Accepted { hash, manifest, public, overrides, report } = tree.accept(options)?;
        let manifest_text = report.manifest.unwrap_or_default();
        Ok(Deployment { manifest_text, ..Deployment::new(tree, hash, manifest, public, overrides) })
    }

    fn new(
        tree: &'a Tree<'a>,
        hash: Digest,
        manifest: Manifest,
        public: Map<PublicFile>,
        overrides: Map<Override>,
    ) -> Deployment<'a> {
        let settings = effective_settings(&manifest, Tier::Paid);
        Deployment { tree, hash, settings, manifest, manifest_text: String::new(), public, overrides }
    }

    fn side(&self) -> DiffSide {
        let mut app = self.manifest.name.value.clone();
        mask(&mut app);
        DiffSide {
            hash: self.hash,
            app,
            file_count: self.tree.files().len(),
            size_bytes: self.tree.size_bytes(),
            code_bytes: self.tree.code_bytes(),
        }
    }
}
