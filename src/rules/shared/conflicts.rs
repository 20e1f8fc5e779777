//! Route conflicts, of which V8, V21 and V28 each report their own kind.

use crate::base::Rule;
use crate::model::manifest::{APP, Manifest, Route, RouteKind};
use crate::rules::Context;

/// Reports the conflicts that are the running rule's: V28 has those of two webhooks, V21 those of two owners.
pub(crate) fn report_conflicts(cx: &Context<'_>, manifest: &Manifest) {
    for conflict in cx.facts.conflicts() {
        let (Some(earlier), Some(later)) = (manifest.routes.get(conflict.earlier), manifest.routes.get(conflict.later))
        else {
            continue;
        };
        let (rule, id) = match (&earlier.kind, &later.kind) {
            (RouteKind::Webhook { .. }, RouteKind::Webhook { .. }) => (Rule::V28, id!("duplicate-webhook")),
            _ if earlier.owner() != later.owner() => (Rule::V21, id!("route-conflict")),
            _ => (Rule::V8, id!("route-conflict")),
        };
        let Some(path) = later.path.as_ref().filter(|_| rule == cx.rule) else { continue };
        let of = |route: &Route| match route.owner() {
            _ if rule != Rule::V21 => String::new(),
            APP => " of the app".to_owned(),
            module => format!(" of the module {module}"),
        };
        fault!(
            cx,
            id,
            path,
            "{later}{} and {earlier}{} both answer {} for the same URLs",
            of(later),
            of(earlier),
            conflict.method
        )
        .help_with(|| {
            // Positions are the manifest's only while no route was left out.
            let position =
                if manifest.routes.complete { format!("routes[{}]", conflict.earlier) } else { earlier.to_string() };
            let source = earlier.module.as_ref().or(earlier.page().and_then(|page| page.template.as_ref()));
            let source = source.map(|id| format!(" ({id})")).unwrap_or_default();
            let names =
                if earlier.path == later.path { "" } else { "; the names of parameters do not tell routes apart" };
            Some(format!("the other route is {position}{source}{names}"))
        });
    }
}
