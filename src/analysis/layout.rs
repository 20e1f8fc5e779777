//! What may stand at the top level of a tree.

use crate::input::admission::{self, is_hash_name};
use crate::input::{File, Tree};
use crate::model::manifest::Manifest;

#[doc(hidden)]
pub const BUNDLE: &str = "code/bundle.eszip";

const FROM_VERSION_1: [&str; 4] = ["templates/", "public.json", "policies/", "sbom.cdx.json"];
pub(crate) const WITH_MODULES: [&str; 2] = ["overrides/", "overrides.json"];

/// Whether the manifest allows this top-level entry. The rule for its contents runs only if so.
pub(crate) fn allows(manifest: &Manifest, entry: &str) -> bool {
    let has_no_modules = manifest.modules.complete && manifest.modules.is_empty();
    !(FROM_VERSION_1.contains(&entry) && manifest.version.sound() == Some(&0)
        || WITH_MODULES.contains(&entry) && has_no_modules)
}

/// The hash-named artifacts in a tree that is none itself, as `seal` leaves them in its output folder.
pub(crate) fn sealed_builds<'t>(tree: &'t Tree<'_>) -> impl Iterator<Item = &'t str> {
    let files = if tree.lacks("manifest.json") { tree.files() } else { &[] };
    files.iter().filter_map(|file| file.path.strip_suffix("/manifest.json")).filter(|name| is_hash_name(name))
}

/// The first file of a top-level entry, which is a file or, ending in a slash, a folder.
pub(crate) fn first_file<'t>(tree: &'t Tree<'_>, entry: &str) -> Option<&'t File> {
    if entry.ends_with('/') { tree.files_in(entry).next().map(|(_, file)| file) } else { tree.find(entry) }
}

/// Whether the tree is an app's sources, given in place of their build.
pub(crate) fn is_project(tree: &Tree<'_>) -> bool {
    let marks = ["renox.toml", "package.json", ".git/", "node_modules/"];
    tree.lacks("manifest.json") && marks.iter().any(|entry| first_file(tree, entry).is_some())
}

/// The folder that is most likely meant, in a tree that has no manifest at its root.
pub(crate) fn inner_artifact<'t>(tree: &'t Tree<'_>) -> Option<&'t str> {
    let files = if tree.lacks("manifest.json") { tree.files() } else { &[] };
    admission::inner_artifact(files.iter().map(|file| file.path.as_str()))
}
