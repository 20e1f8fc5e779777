//! Templates, fragments, topics and route parameters.

use renox_artifact::Manifest;
use renox_artifact::internal::text::{Quoted, listed, some_of};
use renox_artifact::manifest::TemplateKind;

use super::{Fault, Owner, Scene};
use crate::analysis::calls::{ActionResult, Constant, Text, Use};
use crate::worker::{ACTION_STATUSES, MAX_TOPIC_CHARS, is_of_every_object};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Renderer {
    Html,
    Pdf,
    Realtime,
}

pub(super) fn check_template(scene: &mut Scene<'_>, call: &Use, id: &Constant, renderer: Renderer) {
    let manifest = scene.manifest;
    scene.check_names(call, id, |owner, written| template_fault(manifest, owner, written, renderer));
}

fn template_fault<'a>(
    manifest: &'a Manifest,
    owner: Owner<'a>,
    written: &str,
    renderer: Renderer,
) -> Option<Fault<'a>> {
    let name = written.strip_suffix(".html").unwrap_or(written);
    let name = name.strip_prefix('/').filter(|_| renderer == Renderer::Realtime).unwrap_or(name);
    let prefix = owner.module.map(|_| format!("modules/{}/", owner.name)).filter(|prefix| !name.starts_with(prefix));
    let id = format!("{}{name}", prefix.as_deref().unwrap_or_default());
    let fault = |reason| Fault::violation(id!("no-such-template"), reason);
    let Some(template) = manifest.templates.get(&id) else {
        let ids = manifest.templates.keys().filter_map(|id| id.strip_prefix(prefix.as_deref().unwrap_or_default()));
        return manifest.templates.lacks(&id).then(|| {
            fault(format!("the manifest lists no template {}", Quoted(&id))).suggest(name, ids).help(
                match owner.module {
                    Some(_) => "a module renders only its own templates",
                    None => "an id starts with pages/ or partials/",
                },
            )
        });
    };
    let is_refused = !matches!(template.undisputed_kind(&id)?, TemplateKind::Page | TemplateKind::Partial);
    (is_refused && renderer != Renderer::Pdf)
        .then(|| fault(format!("the template {} cannot be rendered by itself: it is no page or partial", Quoted(&id))))
}

pub(super) fn check_message(scene: &mut Scene<'_>, call: &Use, method: &str) {
    check_template(scene, call, call.argument(1).member("fragment"), Renderer::Realtime);
    if method == "publish" {
        scene.check_names(call, call.argument(0), |_, topic| {
            let is_segment =
                |it: &str| !it.is_empty() && it.bytes().all(|c| c.is_ascii_alphanumeric() || b"_.-".contains(&c));
            (topic.len() > MAX_TOPIC_CHARS || !topic.split(':').all(is_segment)).then(|| {
                let help =
                    format!("join segments of A-Z a-z 0-9 _ . - with colons, to {MAX_TOPIC_CHARS} characters at most");
                Fault::violation(id!("bad-publish-topic"), format!("{} is not a topic", Quoted(topic))).help(help)
            })
        });
    }
}

pub(super) fn check_parameter(scene: &mut Scene<'_>, call: &Use, name: &str) {
    let lists: Option<Vec<_>> = call.callers.handlers().map(|handler| handler.parameters.as_ref()).collect();
    let Some(lists) = lists.filter(|_| scene.manifest.routes.complete) else { return };
    let names = || lists.iter().copied().flatten().map(String::as_str);
    if call.is_probed || is_of_every_object(name) || names().any(|known| known == name) {
        return;
    }
    let routes = call.callers.routes();
    let verb = if routes.len() == 1 { "has" } else { "have" };
    let routes = some_of(&Vec::from_iter(routes.iter().map(String::as_str)));
    let reason = format!("{routes} {verb} no parameter {}, so it is undefined", Quoted(name));
    let help = match lists.iter().find(|names| !names.is_empty()) {
        Some(names) => format!("the path gives {}", listed(&mut names.iter().map(String::as_str), "and")),
        None => "params holds the parameters of the path; those of the query are in ctx.url.searchParams".to_owned(),
    };
    scene.report_once(Fault::warning(id!("unknown-parameter"), reason).help(help), &call.place, &call.callers);
}

pub(super) fn check_result(scene: &mut Scene<'_>, result: &ActionResult) {
    if let Constant::Integer(status, place) = &result.status
        && !ACTION_STATUSES.contains(status)
    {
        let allowed = ACTION_STATUSES.map(|status| status.to_string());
        let allowed = listed(&mut allowed.iter().map(String::as_str), "or");
        let reason = format!("an action's result cannot have the status {status}, so the request answers 500");
        let fault = Fault::violation(id!("action-status"), reason).help(format!("use {allowed}, or return a Response"));
        scene.report(&fault, place, &result.callers);
    }
    let templates = &scene.manifest.templates;
    let fragments_of = |id: &String| {
        let template = templates.get(id).filter(|it| it.undisputed_kind(id) == Some(TemplateKind::Page))?;
        Some(&template.fragments)
    };
    let of_pages: Option<Vec<_>> =
        result.callers.handlers().map(|handler| fragments_of(handler.template.as_ref()?)).collect();
    let (Some(of_pages), Constant::Array(names)) = (of_pages, &result.fragments) else { return };
    let id = result.callers.handlers().find_map(|handler| handler.template.as_deref()).unwrap_or_default();
    for name in names {
        let Constant::Texts(texts) = name else { continue };
        let is_unknown = |text: &Text| text.is_whole && of_pages.iter().all(|fragments| fragments.lacks(&text.value));
        for text in texts.faults(|text| is_unknown(text).then_some(text)) {
            let reason = format!("the page {} has no fragment {}", Quoted(id), Quoted(&text.value));
            let fault = Fault::violation(id!("unknown-fragment"), reason)
                .suggest(&text.value, of_pages.iter().flat_map(|fragments| fragments.keys()))
                .help("the request would answer 500 after the action has committed");
            if let Some(place) = text.place() {
                scene.report_once(fault, &place, &result.callers);
            }
        }
    }
}
