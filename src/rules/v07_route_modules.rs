//! V7: routes and code entries refer to each other.

use super::Context;
use super::shared::typos::not_misspelt;
use crate::model::decode::patterns::{is_broker_entry, split_owner};
use crate::model::manifest::{Manifest, Route, RouteKind, Text};

pub(super) fn check_manifest(cx: &Context<'_>, manifest: &Manifest) {
    let entries = &manifest.code_entries;
    let mut used = vec![false; entries.len()];
    let mut dangling = Vec::new();
    let mut knows_every_use = manifest.routes.complete;
    for route in &manifest.routes {
        if let RouteKind::Function { method, export } = &route.kind
            && method.sound().is_some_and(|method| method != &**export)
        {
            fault!(
                cx,
                "export-not-method",
                export,
                "the route answers {method}, so its export must be {method}, not {export}"
            );
        }
        let Some(module) = &route.module else { continue };
        knows_every_use &= module.sound().is_some();
        if let Some(used) = entries.position(module).and_then(|position| used.get_mut(position)) {
            *used = true;
            check_folder(cx, route, module);
        } else if entries.is_complete() && !manifest.has_no_code() {
            dangling.push(module);
            fault!(cx, "unknown-route-module", module, "{} is not a key of code.entry", module.quoted())
                .suggest(module, entries.keys());
        }
    }
    if !knows_every_use {
        return cx.skip("unused code entries are not looked for: a route could not be read");
    }
    let unused =
        entries.iter().zip(used).filter(|((id, _), used)| !used && !is_broker_entry(id)).map(|((id, _), _)| id);
    for id in not_misspelt(unused.collect(), &dangling) {
        let help = match split_owner(id).1 {
            "pages/_error" | "pages/_404" => "an error page is a template alone and runs no code; remove the entry",
            _ => "add its route or remove the entry; shared code needs no entry",
        };
        fault!(cx, "unused-entry", id, "no route uses the code entry {}", id.quoted()).help(help);
    }
}

fn check_folder(cx: &Context<'_>, route: &Route, module: &Text) {
    let (owner, id) = split_owner(module);
    let folder = match route.kind {
        RouteKind::Function { .. } => "functions/",
        RouteKind::Page(_) => "pages/",
        RouteKind::Ws => "functions/ws/",
        RouteKind::Sse => "functions/sse/",
        RouteKind::Tool(_) if owner.is_some() => "tools/",
        RouteKind::Tool(_) => "functions/tools/",
        RouteKind::Job(_) => "jobs/",
        // V28 names a webhook's folder.
        RouteKind::Webhook { .. } => return,
    };
    if !id.starts_with(folder) {
        let prefix = module.strip_suffix(id).unwrap_or_default();
        fault!(
            cx,
            "wrong-module-folder",
            module,
            "the module of a {} route must be under {prefix}{folder}, and {} is not",
            route.kind_name(),
            module.quoted()
        );
    }
}
