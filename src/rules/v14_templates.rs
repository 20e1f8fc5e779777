//! V14: `templates/` holds exactly the manifest's templates, and each kind fits its id.

use super::{Context, Definition, v01_tree};
use crate::manifest::{Manifest, Template, TemplateKind};
use crate::report::{Place, Rule};
use crate::schema::patterns::split_owner;
use crate::text::Quoted;
use crate::tree::{Tree, paths};

pub(super) const RULE: Definition =
    Definition::new(Rule::V14, include_str!("v14_templates.md")).on_manifest(check_kinds).on_artifact(check_files);

/// The one kind that a template of this id can have.
pub(super) fn kind_of(id: &str) -> Option<TemplateKind> {
    match split_owner(id).1 {
        "pages/_error" => Some(TemplateKind::Error),
        "pages/_404" => Some(TemplateKind::NotFound),
        id if id.starts_with("pages/_layouts/") => Some(TemplateKind::Layout),
        id if id.starts_with("partials/") => Some(TemplateKind::Partial),
        id => (!paths::file_name(id).starts_with('_')).then_some(TemplateKind::Page),
    }
}

/// The template's kind, unless V14 disputes it: other rules then have nothing to add.
pub(super) fn undisputed_kind(id: &str, template: &Template) -> Option<TemplateKind> {
    kind_of(id).filter(|kind| template.kind.sound() == Some(kind))
}

fn check_kinds(cx: &Context<'_>, manifest: &Manifest) {
    for (id, Template { kind, .. }) in &manifest.templates {
        match kind_of(id) {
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

fn check_files(cx: &Context<'_>, manifest: &Manifest, tree: &Tree<'_>) {
    if !v01_tree::allows(manifest, "templates/") {
        return;
    }
    let (templates, mut found) = (&manifest.templates, 0);
    if templates.is_empty() && templates.is_complete() {
        if let Some((name, file)) = tree.under("templates/").next() {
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
    for (name, file) in tree.under("templates/") {
        let (id, place) = (name.strip_suffix(".jinja"), Place::File(&file.path));
        if id.is_some_and(|id| templates.get(id).is_some()) {
            found += 1;
            if let Some(bytes) = cx.read(tree, file) {
                cx.findings.utf8(cx.rule, &file.path, &bytes);
            }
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
