//! V23: the recorded exports cover every handler, and are the code's own.

mod broker;
mod code;

pub(super) use code::check_artifact;

use super::Context;
use super::shared::typos::not_misspelt;
use crate::model::manifest::{Entry, Manifest, Map, Route, RouteKind};

/// An export that something in the manifest will call.
struct Need<'a> {
    module: std::borrow::Cow<'a, str>,
    export: &'a str,
    /// The route that calls it; none for a module's service.
    route: Option<&'a Route>,
}

impl Need<'_> {
    fn caller(&self) -> String {
        self.route.map_or_else(|| "the module's exports.services".to_owned(), |route| format!("the route {route}"))
    }
}

fn handlers(route: &Route) -> impl Iterator<Item = &str> {
    let own = match &route.kind {
        // V7 has spoken where the two differ.
        RouteKind::Function { method, export } => {
            [export.sound().filter(|_| method.sound() == export.sound()).map(|export| export.as_str()), None]
        }
        RouteKind::Page(page) => [page.loads().then_some("load"), (!page.actions.is_empty()).then_some("actions")],
        RouteKind::Ws => [Some("ws"), None],
        RouteKind::Sse => [Some("sse"), None],
        RouteKind::Tool(_) => [Some("default"), None],
        RouteKind::Job(_) => [Some("run"), Some("schedule")],
        RouteKind::Webhook { .. } => [Some("POST"), None],
    };
    own.into_iter().chain([route.guard.as_ref().and_then(|guard| guard.action.sound()).map(|_| "guard")]).flatten()
}

fn needs(manifest: &Manifest) -> impl Iterator<Item = Need<'_>> {
    let with_module = manifest.routes.iter().filter_map(|route| Some((route, route.module.as_ref()?.known()?)));
    let of_routes = with_module.flat_map(|(route, module)| {
        handlers(route).map(move |export| Need { module: module.into(), export, route: Some(route) })
    });
    let of_services = manifest.modules.iter().flat_map(|module| {
        module.exports.services.names().map(|export| Need {
            module: format!("modules/{}/services", module.name).into(),
            export,
            route: None,
        })
    });
    of_routes.chain(of_services)
}

pub(super) fn check_manifest(cx: &Context<'_>, manifest: &Manifest) {
    let Some(entries) = manifest.recorded_entries() else {
        if let Some(entries) = &manifest.entries {
            fault!(cx, "needs-version-1", entries.at(), "a version 0 manifest cannot have entries")
                .help("set artifact.version to 1");
        }
        return;
    };
    if manifest.has_no_code() {
        return;
    }
    if !entries.keys().eq(manifest.code_entries.keys()) {
        check_keys(cx, manifest, entries);
    }
    // A webhook's POST is V28's.
    for need in
        needs(manifest).filter(|need| !need.route.is_some_and(|route| matches!(route.kind, RouteKind::Webhook { .. })))
    {
        if let Some(entry) = entries.get(&need.module).filter(|entry| entry.omits(need.export)) {
            fault!(
                cx,
                "handler-not-recorded",
                entry.exports.at,
                "{} needs the export {}, which is not recorded for \"{}\"",
                need.caller(),
                need.export,
                need.module
            );
        }
    }
    for (id, entry) in entries {
        broker::check(cx, id, entry);
    }
}

fn check_keys(cx: &Context<'_>, manifest: &Manifest, entries: &Map<Entry>) {
    if entries.is_empty() && entries.is_complete() {
        fault!(cx, "entries-keys", entries.at(), "entries is empty, but it must record every key of code.entry")
            .help("leave it out to record nothing");
        return;
    }
    let surplus: Vec<_> = entries.iter().map(|(id, _)| id).filter(|id| manifest.code_entries.lacks(id)).collect();
    for id in &surplus {
        fault!(cx, "entries-keys", *id, "{} is recorded, but it is not a key of code.entry", id.quoted())
            .suggest(id, manifest.code_entries.keys());
    }
    let unrecorded = manifest.code_entries.iter().map(|(id, _)| id).filter(|id| entries.lacks(id));
    for id in not_misspelt(unrecorded.collect(), &surplus) {
        fault!(cx, "entries-keys", id, "entries has no record of {}", id.quoted());
    }
}
