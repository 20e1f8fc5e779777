//! What a route's module exports is on its route.

use std::collections::BTreeMap;

use foldhash::HashSet;
use renox_artifact::When;
use renox_artifact::internal::text::some_of;
use renox_artifact::internal::{Choice, Severity, handlers};
use renox_artifact::manifest::{Method, Route, RouteKind};

use super::handlers::Entries;
use crate::analysis::Deployment;
use crate::analysis::code::ModuleId;
use crate::formats::script::Value;

pub(super) fn check(entries: &Entries<'_>, deployment: &Deployment<'_>) {
    let routes = &entries.manifest.routes;
    // A route that could not be decoded may be the one that uses an export.
    if !routes.complete {
        return entries.cx.skip("the code's exports are not held to the routes: a route could not be read");
    }
    let (refused, sound): (Vec<_>, Vec<_>) = routes.iter().partition(|route| deployment.is_value_refused(route.at));
    let mut by_module = BTreeMap::<ModuleId, Vec<&Route>>::new();
    for route in sound {
        if let Some((id, _)) = route.module.as_ref().and_then(|module| entries.module(module)) {
            by_module.entry(id).or_default().push(route);
        }
    }
    for (&id, routes) in &by_module {
        check_guard(entries, id, routes);
        if refused.is_empty() {
            check_unused(entries, id, routes);
        }
    }
}

fn check_guard(entries: &Entries<'_>, id: ModuleId, routes: &[&Route]) {
    let Some(guard) = entries.handler(id, "guard").filter(|guard| !matches!(guard.value, Value::Nothing)) else {
        return;
    };
    let can_be_guarded =
        |route: &&&Route| !matches!(route.kind, RouteKind::Tool(_) | RouteKind::Job(_) | RouteKind::Webhook { .. });
    let open: Vec<String> =
        routes.iter().filter(can_be_guarded).filter(|route| route.guard.is_none()).map(ToString::to_string).collect();
    if !open.is_empty() {
        let open = some_of(&Vec::from_iter(open.iter().map(String::as_str)));
        let reason = format_args!("the module exports guard, but the manifest leaves {open} open to everyone");
        guard
            .fault(id!("guard-not-on-route"), None, reason)
            .help("the worker enforces only the route's guard; copy it there, build again, or move what is open to a module of its own")
            .when(When::Request);
    } else if let Some(route) = routes.first().filter(|_| !routes.iter().any(|route| can_be_guarded(&route))) {
        let reason = format_args!("the module exports guard, which does nothing: a {} has none", route.kind_name());
        guard.record(Severity::Warning, id!("export-unused"), None, reason);
    }
}

fn check_unused(entries: &Entries<'_>, id: ModuleId, routes: &[&Route]) {
    let used: HashSet<&str> = routes.iter().copied().flat_map(handlers).collect();
    // These names mean something only in a page's module, or in that of a route with a path.
    let others: &[&str] = if routes.iter().any(|route| route.page().is_some()) {
        &["load", "actions"]
    } else if routes.iter().any(|route| route.path.is_some()) {
        &["ws", "sse"]
    } else {
        return;
    };
    let is_offered = |value: &Value| match value {
        Value::Object(object) => !object.is_whole || !object.members.is_empty(),
        Value::Function | Value::Unknown => true,
        Value::Nothing | Value::Other(_) => false,
    };
    let unused = Method::NAMES
        .iter()
        .chain(others)
        .filter(|name| !used.contains(*name))
        .filter_map(|name| entries.handler(id, name));
    let unused: Vec<_> = unused.filter(|handler| is_offered(handler.value)).collect();
    // If an export is missing, the unused one is probably its misspelling, and that fault is reported already.
    let lacks_one = || used.iter().any(|name| *name != "guard" && entries.handler(id, name).is_none());
    if let Some(first) = unused.first().filter(|first| !lacks_one() || first.allows(id!("handler-missing"))) {
        let names = some_of(&Vec::from_iter(unused.iter().map(|handler| handler.name)));
        let help = match first.name {
            "load" => "set \"load\": true on its page",
            "actions" => "list their names in the page's actions",
            _ => "each method or kind of handler needs a route of its own",
        };
        first
            .record(
                Severity::Warning,
                id!("export-unused"),
                None,
                format_args!("the module exports {names}, which no route uses"),
            )
            .help(help);
    }
    if used.contains("actions") {
        check_unlisted_actions(entries, id, routes);
    }
}

fn check_unlisted_actions(entries: &Entries<'_>, id: ModuleId, routes: &[&Route]) {
    let Some(actions) = entries.handler(id, "actions") else { return };
    let Value::Object(object) = actions.value else { return };
    let listed: HashSet<&str> =
        routes.iter().filter_map(|route| route.page()).flat_map(|page| page.actions.names()).collect();
    let callable = object.members.iter().filter(|member| matches!(member.value, Value::Function | Value::Unknown));
    let unlisted: Vec<_> = callable.filter(|member| !listed.contains(member.key.as_str())).collect();
    // If a listed action is missing, the unlisted one is probably its misspelling, and that is reported already.
    let is_misnamed = listed.iter().any(|name| object.lacks(name)) && !actions.allows(id!("action-missing"));
    if let Some(first) = unlisted.first().filter(|_| !is_misnamed) {
        let names = some_of(&Vec::from_iter(unlisted.iter().map(|member| member.key.as_str())));
        let reason = format_args!("the actions object has {names}, which no route lists, so a POST to it answers 404");
        actions
            .record(Severity::Warning, id!("action-unlisted"), Some(&first.range), reason)
            .help("add it to the page's actions");
    }
}
