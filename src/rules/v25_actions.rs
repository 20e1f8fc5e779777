//! V25: actions, entity types and tables are declared by someone who may declare them.

use super::Context;
use super::shared::json_schema::{self, Subject};
use crate::base::text::Quoted;
use crate::model::decode::patterns::is_own_table;
use crate::model::manifest::{
    APP, Authz, GuardResource, Manifest, PLATFORM_ACTION, Route, RouteKind, Segment, Text, segments,
};

const TOOL_INPUT: Subject = Subject { malformed: id!("bad-tool-input"), name: "a tool's input", code: "tool" };

/// The merged action set.
struct Actions<'a> {
    declared: foldhash::HashSet<&'a str>,
    is_complete: bool,
    /// An action that is used in five places and declared in none is one fault.
    reported: foldhash::HashSet<&'a str>,
}

impl<'a> Actions<'a> {
    fn require(&mut self, cx: &Context<'_>, action: &'a Text) {
        if self.is_complete && !self.declared.contains(action.as_str()) && self.reported.insert(action) {
            fault!(cx, "unknown-action", action, "no authz.actions declares the action {}", action.quoted())
                .suggest(action, self.declared.iter().copied());
        }
    }
}

pub(super) fn check_manifest(cx: &Context<'_>, manifest: &Manifest) {
    let blocks = || manifest.owners().filter_map(|owner| Some((owner.name, owner.authz?)));
    let mut actions = Actions {
        declared: blocks().flat_map(|(_, authz)| authz.actions.names()).chain([PLATFORM_ACTION]).collect(),
        is_complete: manifest.modules.complete && blocks().all(|(_, authz)| authz.actions.complete),
        reported: foldhash::HashSet::default(),
    };
    if !actions.is_complete {
        cx.skip("actions are not looked up: a list of them could not be read");
    }
    let mut tools = foldhash::HashSet::default();
    for route in &manifest.routes {
        if let Some(guard) = &route.guard {
            actions.require(cx, &guard.action);
            guard.resource.iter().for_each(|resource| check_resource(cx, manifest, route, resource));
            guard.deny_redirect.iter().for_each(|target| check_redirect(cx, route, target));
        }
        if let RouteKind::Tool(tool) = &route.kind {
            actions.require(cx, &tool.action);
            if !tools.insert(tool.name.as_str()) {
                fault!(
                    cx,
                    "duplicate-tool",
                    &tool.name,
                    "another tool is already named {}; names are unique across the app and its modules",
                    tool.name
                );
            }
            json_schema::check(cx, &tool.input, &TOOL_INPUT);
        }
    }
    for (owner, authz) in blocks() {
        check_block(cx, owner, authz, &mut actions);
    }
}

fn check_block<'a>(cx: &Context<'_>, owner: &str, authz: &'a Authz, actions: &mut Actions<'a>) {
    authz.default_roles.iter().flat_map(|(_, granted)| granted).for_each(|action| actions.require(cx, action));
    let own = authz.actions.to_set();
    for action in authz.sensitive.iter().filter(|action| authz.actions.complete && !own.contains(action.as_str())) {
        if actions.declared.contains(action.as_str()) {
            fault!(
                cx,
                "sensitive-not-own",
                action,
                "{action} is not an action of {owner}, and an owner marks only its own as sensitive"
            );
        } else {
            actions.require(cx, action);
        }
    }
    let tables = authz
        .ownership
        .iter()
        .map(|(table, _)| table)
        .chain(authz.entities.iter().filter_map(|(_, entity)| entity.table.as_ref()));
    for table in tables.filter(|table| !is_own_table(owner, table)) {
        fault!(cx, "table-of-other-owner", table, "the table {table} is outside the prefix {owner}__ of its owner");
    }
}

fn check_redirect(cx: &Context<'_>, route: &Route, target: &Text) {
    if route.page().is_none() {
        fault!(cx, "bad-deny-redirect", target, "only a page can redirect whom it denies, and {route} is none");
    } else if route.path.as_ref() == Some(target) {
        fault!(cx, "bad-deny-redirect", target, "{route} would redirect whom it denies to itself, for ever");
    }
}

fn check_resource(
    cx: &Context<'_>,
    manifest: &Manifest,
    route: &Route,
    GuardResource { entity_type, id }: &GuardResource,
) {
    if let Some((name, path)) = id.strip_prefix(':').zip(route.known_path()) {
        let parameters = segments(path).filter_map(Segment::name);
        if !parameters.clone().any(|parameter| parameter == name) {
            fault!(cx, "unknown-guard-parameter", id, "{} names no parameter of {}", id.quoted(), path.quoted())
                .help_with(|| parameters.clone().next().map(|first| format!("did you mean \":{first}\"?")));
        }
    }
    let Some(route_owner) = route.known_owner() else { return };
    let (owner, name) = entity_type.split_once(':').unwrap_or((route_owner, entity_type));
    let authz = match cx.facts.module(owner) {
        _ if owner != route_owner && route_owner != APP => {
            fault!(
                cx,
                "unknown-entity-type",
                entity_type,
                "a guard of the module {route_owner} can name only its own entity types"
            );
            return;
        }
        Some(module) => module.authz.as_ref(),
        None if owner == APP => manifest.authz.as_ref(),
        // V18 has reported the route of an unlisted module.
        None if owner == route_owner || !cx.facts.is_unlisted(owner) => return,
        None => None,
    };
    if authz.is_none_or(|authz| authz.entities.lacks(name)) {
        let declarer = || {
            manifest
                .modules
                .iter()
                .find(|module| module.authz.as_ref().is_some_and(|authz| authz.entities.get(name).is_some()))
        };
        fault!(cx, "unknown-entity-type", entity_type, "{} is not in the authz.entities of {owner}", Quoted(name))
            .help_with(|| {
                declarer()
                    .filter(|_| route_owner == APP)
                    .map(|module| format!("for the module's type, write \"{}:{name}\"", module.name))
            })
            .suggest(name, authz.into_iter().flat_map(|authz| authz.entities.keys()));
    }
}
