//! V3: there is a manifest, and it is for the right app. Its shape is checked as it is decoded.

use super::{Context, Definition, v01_tree};
use crate::json::JsonFile;
use crate::manifest::{Manifest, RouteKind};
use crate::report::{Place, Rule};
use crate::text::Quoted;
use crate::tree::Tree;

pub(super) const RULE: Definition =
    Definition::new(Rule::V3, include_str!("v03_manifest.md")).on_tree(check_presence).on_manifest(check);

fn check_presence(cx: &Context<'_>, tree: &Tree<'_>) {
    let path = JsonFile::Manifest.path();
    if tree.lacks(path) {
        fault!(cx, "manifest-missing", Place::File(path), "the artifact has no manifest.json at its root").help_with(
            || {
                if let builds @ 2.. = v01_tree::sealed_builds(tree).count() {
                    return Some(format!("this folder holds {builds} sealed artifacts; name one of them"));
                }
                let mut folders = tree.under("").filter_map(|(path, _)| path.strip_suffix("/manifest.json"));
                folders
                    .find(|folder| *folder != "public")
                    .map(|folder| format!("there is one in {}; is that the artifact?", Quoted(folder)))
            },
        );
    }
}

fn check(cx: &Context<'_>, manifest: &Manifest) {
    check_app(cx, manifest);
    // The schema lets this field of version 1 through, but a reader of version 0 would serve the route unguarded.
    let functions = manifest.routes.iter().filter(|route| matches!(route.kind, RouteKind::Function { .. }));
    if manifest.version.sound() == Some(&0)
        && let Some(guard) = functions.filter_map(|route| route.guard.as_ref()).next()
    {
        fault!(cx, "needs-version-1", &guard.action, "a version 0 manifest cannot have a guard")
            .help("set artifact.version to 1");
    }
}

fn check_app(cx: &Context<'_>, manifest: &Manifest) {
    if let Some(target) = cx.facts.options.app.as_deref().filter(|target| manifest.name != *target) {
        fault!(
            cx,
            "wrong-app",
            &manifest.name,
            "the artifact is for the app {}, not {}",
            manifest.name.quoted(),
            Quoted(target)
        );
    }
}
