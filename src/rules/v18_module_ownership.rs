//! V18: whatever is under a module's name belongs to a listed module, and stays under that name.

use super::Context;
use crate::analysis::layout::allows;
use crate::base::Place;
use crate::input::Tree;
use crate::model::decode::patterns::{self, split_owner};
use crate::model::features::APP_FILLERS;
use crate::model::manifest::{APP, Filler, Manifest, TemplateKind, Text};

/// Each module that the manifest names outside `modules`, with the place that names it.
fn mentions(manifest: &Manifest) -> impl Iterator<Item = (&str, &Text)> {
    let ids = manifest.code_entries.iter().map(|(id, _)| id).chain(manifest.templates.iter().map(|(id, _)| id));
    let fillers = manifest.slots.iter().flat_map(|(_, fillers)| fillers);
    let named_by_id = ids.filter_map(|id| Some((split_owner(id).0?, id)));
    named_by_id.chain(
        fillers
            .filter(|filler| filler.module != APP)
            .filter_map(|filler| Some((filler.module.known()?, &filler.module))),
    )
}

fn report_unlisted(cx: &Context<'_>, name: &str, place: Place<'_>) {
    fault!(cx, "unlisted-module", place, "this belongs to the module {name}, which manifest.modules does not list")
        .help_with(|| (name == APP).then(|| "the app's own ids have no modules/ prefix".to_owned()))
        .suggest(name, cx.facts.module_names());
}

pub(super) fn check_manifest(cx: &Context<'_>, manifest: &Manifest) {
    let mut reported = foldhash::HashSet::default();
    for (name, at) in mentions(manifest).filter(|(name, _)| cx.facts.is_unlisted(name) && reported.insert(*name)) {
        report_unlisted(cx, name, at.into());
    }
    for (id, path) in &manifest.code_entries {
        match split_owner(id).0 {
            Some(module) if split_owner(path).0 != Some(module) && !cx.facts.is_unlisted(module) => {
                fault!(
                    cx,
                    "code-outside-owner",
                    path,
                    "the code of {} must be under code/modules/{module}/",
                    id.quoted()
                );
            }
            None if path.starts_with("modules/") => {
                fault!(
                    cx,
                    "code-outside-owner",
                    path,
                    "{} is the app's, so its code must not be under code/modules/",
                    id.quoted()
                );
            }
            _ => {}
        }
    }
    for module in manifest.modules.iter().filter(|module| !module.exports.services.is_empty()) {
        let id = format!("modules/{}/services", module.name);
        if manifest.code_entries.lacks(&id) {
            fault!(
                cx,
                "services-entry-missing",
                module.exports.services.at,
                "{} exports services, but code.entry has no \"{id}\"",
                module.name
            );
        }
    }
    for filler @ Filler { module, .. } in manifest.slots.iter().flat_map(|(_, fillers)| fillers) {
        if cx.facts.module(module).is_some() || *module == APP && cx.has(APP_FILLERS) {
            check_filler(cx, manifest, filler);
        } else if *module == APP && reported.insert(APP) {
            fault!(
                cx,
                "unlisted-module",
                module,
                "this belongs to the module app, which manifest.modules does not list"
            )
            .help_with(|| cx.later(APP_FILLERS));
        }
    }
}

fn check_filler(cx: &Context<'_>, manifest: &Manifest, Filler { module, template: id, .. }: &Filler) {
    let kind = manifest.templates.get(id).and_then(|template| template.undisputed_kind(id));
    let owner = Some(module.as_str()).filter(|module| *module != APP);
    if split_owner(id).0 != owner || kind.is_some_and(|kind| kind != TemplateKind::Partial) {
        let prefix = owner.map(|module| format!("modules/{module}/")).unwrap_or_default();
        fault!(
            cx,
            "filler-template",
            id,
            "a filler of {module} must be a template under {prefix}partials/, and {} is not",
            id.quoted()
        );
    } else if manifest.templates.lacks(id) {
        fault!(cx, "filler-template", id, "{} is not a key of manifest.templates", id.quoted())
            .suggest(id, manifest.templates.keys());
    }
}

pub(super) fn check_artifact(cx: &Context<'_>, manifest: &Manifest, tree: &Tree<'_>) {
    if tree.starting_with("policies/").is_empty() || !allows(manifest, "policies/") {
        return;
    }
    let mut reported: foldhash::HashSet<&str> = mentions(manifest).map(|(name, _)| name).chain([APP]).collect();
    for (name, file) in tree.files_in("policies/") {
        let folder = name.split_once('/').map(|(folder, _)| folder).filter(|folder| patterns::module_name(folder));
        if let Some(module) = folder.filter(|module| cx.facts.is_unlisted(module) && reported.insert(module)) {
            report_unlisted(cx, module, Place::File(&file.path));
        }
    }
}
