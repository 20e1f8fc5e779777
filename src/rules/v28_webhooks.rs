//! V28: webhooks, which skip the CSRF check, are exactly the modules under `functions/webhooks/`.

use super::Context;
use super::shared::conflicts::report_conflicts;
use crate::model::decode::patterns::split_owner;
use crate::model::manifest::{Manifest, Route, RouteKind, Text, segments};

fn is_in_webhooks(module: &str) -> bool {
    split_owner(module).1.starts_with("functions/webhooks/")
}

pub(super) fn check_manifest(cx: &Context<'_>, manifest: &Manifest) {
    for (route, module) in manifest.routes.iter().filter_map(|route| Some((route, route.module.as_ref()?))) {
        match route.kind {
            RouteKind::Webhook { .. } => check_webhook(cx, manifest, route, module),
            RouteKind::Function { .. } if is_in_webhooks(module) => {
                fault!(
                    cx,
                    "function-in-webhooks",
                    module,
                    "a module under functions/webhooks/ is a webhook route, not a function route"
                )
                .help("set the kind to \"webhook\" and remove the method, or move the module");
            }
            _ => {}
        }
    }
    report_conflicts(cx, manifest);
}

fn check_webhook(cx: &Context<'_>, manifest: &Manifest, route: &Route, module: &Text) {
    if !is_in_webhooks(module) {
        fault!(
            cx,
            "wrong-module-folder",
            module,
            "the module of a webhook route must be under functions/webhooks/, and {} is not",
            module.quoted()
        );
    }
    if let Some(path) = route.known_path().filter(|path| segments(path).any(|segment| segment.name().is_some())) {
        fault!(
            cx,
            "webhook-path-not-static",
            path,
            "a webhook's path has static segments only, and {} has a parameter",
            path.quoted()
        );
    }
    if let Some(entry) =
        manifest.recorded_entries().and_then(|entries| entries.get(module)).filter(|entry| entry.omits("POST"))
    {
        fault!(
            cx,
            "handler-not-recorded",
            entry.exports.at,
            "the route {route} needs the export POST, which is not recorded for {}",
            module.quoted()
        );
    }
}
