//! V3: there is a manifest, and it is for the right app. Its shape is checked as it is decoded.

use super::Context;
use crate::analysis::layout::{inner_artifact, is_project, sealed_builds};
use crate::base::text::Quoted;
use crate::base::{JsonFile, Place};
use crate::input::Tree;
use crate::input::admission::{PROJECT_HELP, inner_artifact_help};
use crate::model::manifest::{Manifest, RouteKind};

pub(super) fn check_tree(cx: &Context<'_>, tree: &Tree<'_>) {
    let path = JsonFile::Manifest.path();
    if tree.lacks(path) {
        fault!(cx, "manifest-missing", Place::File(path), "the artifact has no manifest.json at its root").help_with(
            || {
                if let builds @ 2.. = sealed_builds(tree).count() {
                    return Some(format!("this folder holds {builds} sealed artifacts; name one of them"));
                }
                inner_artifact(tree).map(inner_artifact_help).or_else(|| is_project(tree).then(|| PROJECT_HELP.into()))
            },
        );
    }
}

pub(super) fn check_manifest(cx: &Context<'_>, manifest: &Manifest) {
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
