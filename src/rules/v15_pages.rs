//! V15: page routes and page templates fit together.

use super::Context;
use super::shared::typos::not_misspelt;
use crate::model::manifest::{Manifest, Page, Route, Template, TemplateKind};

pub(super) fn check_manifest(cx: &Context<'_>, manifest: &Manifest) {
    let templates = &manifest.templates;
    let mut users: Vec<Option<&Route>> = vec![None; templates.len()];
    let mut dangling = Vec::new();
    let mut knows_every_use = manifest.routes.complete;
    for (route, page) in manifest.routes.iter().filter_map(|route| Some((route, route.page()?))) {
        check_combination(cx, manifest, route, page);
        let Some(id) = &page.template else { continue };
        knows_every_use &= id.sound().is_some();
        let position = templates.position(id);
        match position.and_then(|position| templates.0.get(position).zip(users.get_mut(position))) {
            Some(((_, template), user)) => match (template.undisputed_kind(id), user.replace(route)) {
                (Some(TemplateKind::Page), Some(other)) => {
                    fault!(
                        cx,
                        "template-shared",
                        id,
                        "{} is already the template of {other}, and a page template serves one route",
                        id.quoted()
                    );
                }
                (Some(TemplateKind::Page) | None, _) => {}
                (Some(kind), _) => {
                    fault!(
                        cx,
                        "template-not-page",
                        id,
                        "a page needs a template of kind page, but {} is of kind {kind}",
                        id.quoted()
                    );
                }
            },
            // In version 0 the page itself is the fault.
            None if templates.is_complete() && manifest.version.sound() != Some(&0) => {
                dangling.push(id);
                fault!(cx, "unknown-template", id, "{} is not a key of manifest.templates", id.quoted())
                    .suggest(id, templates.keys());
            }
            None => {}
        }
    }
    templates.iter().for_each(|(_, template)| check_targets(cx, template));
    if !knows_every_use {
        return cx.skip("unused page templates are not looked for: a route could not be read");
    }
    let is_page = |id: &str, template: &Template| template.undisputed_kind(id) == Some(TemplateKind::Page);
    let unused = templates.iter().zip(users).filter(|((id, template), user)| user.is_none() && is_page(id, template));
    for id in not_misspelt(unused.map(|((id, _), _)| id).collect(), &dangling) {
        fault!(cx, "unused-page-template", id, "no page route uses the template {}", id.quoted())
            .help("add its route, or move it under partials/ if it is only included");
    }
}

fn check_combination(cx: &Context<'_>, manifest: &Manifest, route: &Route, page: &Page) {
    let id = id!("page-combination");
    let load_is_known = page.load.as_ref().is_none_or(|load| load.sound().is_some());
    match (&route.module, &page.template) {
        (None, None) => {
            fault!(cx, id, route.at, "a page needs a module, a template or both");
        }
        // What needs code is then V30's.
        _ if manifest.has_no_code() => {}
        (None, Some(_)) => match page.load.as_ref().filter(|load| load.value) {
            Some(load) => {
                fault!(cx, id, load, "the page has a loader, but no module to export it");
            }
            None if !page.actions.is_empty() => {
                fault!(cx, id, page.actions.at, "the page has actions, but no module to export them");
            }
            None => {}
        },
        (Some(_), None) if load_is_known && !page.loads() => {
            fault!(
                cx,
                id,
                route.at,
                "a page without a template needs \"load\": true, since only its loader can answer GET"
            );
        }
        (Some(_), _) => {}
    }
}

fn check_targets(cx: &Context<'_>, template: &Template) {
    if template.fragments.len() < 2 {
        return;
    }
    let mut fragments = foldhash::HashMap::<&str, &str>::default();
    for (name, target) in template.fragments.iter().filter_map(|(name, target)| Some((name, target.as_ref()?))) {
        if let Some(other) = target.known().and_then(|target| fragments.insert(target, name)) {
            fault!(
                cx,
                "duplicate-target",
                target,
                "the fragments {other} and {name} both have the target {}",
                target.quoted()
            )
            .help("HX-Target picks a fragment by its element's id, so each needs its own");
        }
    }
}
