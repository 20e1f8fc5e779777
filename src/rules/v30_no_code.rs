//! V30: an app with no code entry has nothing that would need one.

use super::Context;
use crate::base::Place;
use crate::input::Tree;
use crate::model::manifest::Manifest;

pub(super) fn check_manifest(cx: &Context<'_>, manifest: &Manifest) {
    if !manifest.has_no_code() {
        return;
    }
    for route in &manifest.routes {
        let page = route.page();
        let (place, what) = match (&route.module, page.and_then(|page| page.load.as_ref()), page) {
            (Some(module), ..) => (module.at, "a module"),
            (_, Some(load), _) if load.value => (load.at, "a loader"),
            (.., Some(page)) if !page.actions.is_empty() => (page.actions.at, "actions"),
            _ => continue,
        };
        fault!(cx, "route-needs-code", place, "{route} has {what}, but code.entry is empty")
            .help("add its code to code.entry; without code, every route is a page made of a template alone");
    }
    if let Some(entries) = manifest.recorded_entries().filter(|entries| !entries.is_empty()) {
        fault!(cx, "entries-without-code", entries.at(), "entries records exports, but code.entry is empty")
            .help("leave entries out");
    }
}

pub(super) fn check_artifact(cx: &Context<'_>, manifest: &Manifest, tree: &Tree<'_>) {
    if let Some((_, file)) = tree.files_in("code/").next().filter(|_| manifest.has_no_code()) {
        fault!(cx, "code-without-entries", Place::File(&file.path), "code/ has files, but code.entry is empty")
            .help("an app without code has no code/ folder, not even for translation catalogs");
    }
}
