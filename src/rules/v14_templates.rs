//! V14: `templates/` holds exactly the manifest's templates, and each kind fits its id.

use super::Context;
use crate::base::text::Quoted;
use crate::base::{Place, paths};
use crate::input::Tree;
use crate::model::manifest::{Manifest, Template, TemplateKind};

pub(super) fn check_manifest(cx: &Context<'_>, manifest: &Manifest) {
    for (id, Template { kind, .. }) in &manifest.templates {
        match TemplateKind::of(id) {
            Some(expected) if expected == **kind => {}
            Some(expected) => {
                fault!(cx, "template-kind", kind, "the kind of {} must be {expected}, not {kind}", id.quoted());
            }
            None => {
                fault!(
                    cx,
                    "template-kind",
                    kind,
                    "no kind fits {}: a name that starts with \"_\" is not a page",
                    id.quoted()
                )
                .help("the special templates are pages/_error, pages/_404 and those under pages/_layouts/");
            }
        }
    }
}

pub(super) fn check_artifact(cx: &Context<'_>, manifest: &Manifest, tree: &Tree<'_>) {
    if !cx.may_judge(manifest, tree, "templates/") {
        return;
    }
    let (templates, mut found) = (&manifest.templates, 0);
    if templates.is_empty() && templates.is_complete() {
        if let Some((name, file)) = tree.files_in("templates/").next() {
            fault!(
                cx,
                "template-not-listed",
                Place::File(&file.path),
                "there are files under templates/, but the manifest lists no templates"
            )
            .help(paths::litter_help(name).unwrap_or("list them in manifest.templates, or remove the folder"));
        }
        return;
    }
    for (name, file) in tree.files_in("templates/") {
        let (id, place) = (name.strip_suffix(".jinja"), Place::File(&file.path));
        if id.is_some_and(|id| templates.get(id).is_some()) {
            found += 1;
            cx.require_text(tree, file);
        } else if id.is_none() || templates.is_complete() {
            fault!(
                cx,
                "template-not-listed",
                place,
                "the file is not templates/<id>.jinja for any key of manifest.templates"
            )
            .help_with(|| paths::litter_help(name).map(str::to_owned))
            .help_with(|| id.map(|id| format!("list {} in manifest.templates, or remove the file", Quoted(id))));
        }
    }
    let is_folder_missing = templates.len() > 1 && tree.starting_with("templates/").is_empty();
    for (id, _) in templates.iter().filter(|_| found < templates.len()) {
        let path = format!("templates/{id}.jinja");
        if !tree.lacks(&path) {
            continue;
        }
        if is_folder_missing {
            fault!(
                cx,
                "template-file-missing",
                templates.at(),
                "templates are listed, but there is no templates/ folder"
            );
            return;
        }
        fault!(cx, "template-file-missing", id, "there is no file {}", Quoted(&path));
    }
}
