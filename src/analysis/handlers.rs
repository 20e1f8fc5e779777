//! The exports that the manifest will have the worker call.

use std::borrow::Cow;

use crate::model::manifest::{Manifest, Route, RouteKind};

/// An export that something in the manifest will call.
#[doc(hidden)]
pub struct Need<'a> {
    pub module: Cow<'a, str>,
    pub export: &'a str,
    /// The route that calls it; none for a module's service.
    pub route: Option<&'a Route>,
}

impl Need<'_> {
    pub fn caller(&self) -> String {
        self.route.map_or_else(|| "the module's exports.services".to_owned(), |route| format!("the route {route}"))
    }
}

#[doc(hidden)]
pub fn handlers(route: &Route) -> impl Iterator<Item = &str> {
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

#[doc(hidden)]
pub fn needs(manifest: &Manifest) -> impl Iterator<Item = Need<'_>> {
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
