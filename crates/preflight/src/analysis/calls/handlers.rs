//! The handlers that the manifest has the worker call, and which of them reach a piece of code.

use std::collections::BTreeSet;
use std::rc::Rc;

use foldhash::{HashMap, HashSet};
use renox_artifact::Manifest;
use renox_artifact::internal::{is_hooks_entry, needs, split_owner};
use renox_artifact::manifest::{APP, Route, RouteKind, Segment, segments};

use crate::analysis::code::{Code, ModuleId};
use crate::limits::MAX_NAMED_ROUTES;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum HandlerKind {
    /// A function, a webhook or a page's `load`.
    Request,
    /// The methods of a `ws` or an `sse`.
    Realtime,
    /// All the actions of a page.
    Action,
    Tool,
    Job,
    Service,
    /// All the hooks of an entry.
    Hook,
    /// All the event listeners of an entry.
    Event,
}

/// An export of an entry, as one route or the broker calls it.
pub(crate) struct Handler {
    pub kind: HandlerKind,
    pub owner: String,
    /// As a finding names it: `GET /api/ping` or `job remind`.
    pub route: Option<String>,
    /// The names of its route's parameters. `None` if they are not known, as for a service, which gets its caller's.
    pub parameters: Option<Vec<String>>,
    /// The id of its page's template.
    pub template: Option<String>,
    pub(super) entry: ModuleId,
    pub(super) export: String,
    pub(super) actions: Vec<String>,
}

impl Handler {
    pub(super) fn all(manifest: &Manifest, code: &Code<'_>) -> Vec<Rc<Handler>> {
        let handler = |id: &str, export: &str, kind, route: Option<&Route>| {
            let page = route.and_then(Route::page).filter(|_| kind == HandlerKind::Action);
            Some(Rc::new(Handler {
                kind,
                owner: split_owner(id).0.unwrap_or(APP).to_owned(),
                route: route.map(|route| route_name(route, kind)),
                parameters: route.and_then(parameters),
                template: page.and_then(|page| page.template.as_ref()?.known()).map(str::to_owned),
                entry: code.entry(manifest.code_entries.get(id)?)?.0,
                export: export.to_owned(),
                actions: page.iter().flat_map(|page| page.actions.names()).map(str::to_owned).collect(),
            }))
        };
        let listed = needs(manifest).filter_map(|need| {
            let kind = match (need.route, need.export) {
                (None, _) => HandlerKind::Service,
                (_, "guard" | "schedule") => return None,
                (_, "actions") => HandlerKind::Action,
                (_, "ws" | "sse") => HandlerKind::Realtime,
                (_, "default") => HandlerKind::Tool,
                (_, "run") => HandlerKind::Job,
                _ => HandlerKind::Request,
            };
            handler(&need.module, need.export, kind, need.route)
        });
        let hooks = manifest.code_entries.keys().filter(|id| is_hooks_entry(id));
        let hooks = hooks.flat_map(|id| {
            [handler(id, "hooks", HandlerKind::Hook, None), handler(id, "on", HandlerKind::Event, None)]
        });
        listed.chain(hooks.flatten()).collect()
    }
}

fn route_name(route: &Route, kind: HandlerKind) -> String {
    match (&route.kind, &route.path) {
        (RouteKind::Function { .. }, _) | (_, None) => route.to_string(),
        (RouteKind::Webhook { .. }, Some(path)) => format!("POST {path}"),
        (_, Some(path)) => format!("{} {path}", if kind == HandlerKind::Action { "POST" } else { "GET" }),
    }
}

fn parameters(route: &Route) -> Option<Vec<String>> {
    let pattern = if route.path.is_some() { route.known_path()?.as_str() } else { "" };
    Some(segments(pattern).filter_map(Segment::name).map(str::to_owned).collect())
}

/// Reasons why a call that would fail may do its handler no harm.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Caveats {
    /// Code on the way catches what the call throws.
    pub is_caught: bool,
    /// Code on the way branches on the kind of handler or on a flag, so this handler may never get there.
    pub is_conditional: bool,
}

impl Caveats {
    fn and(self, other: Caveats) -> Caveats {
        Caveats {
            is_caught: self.is_caught || other.is_caught,
            is_conditional: self.is_conditional || other.is_conditional,
        }
    }
}

/// One way from a handler to a call: the handler's position among all handlers, and the caveats along that way.
pub(super) type Way = (usize, Caveats);

/// The handlers that reach a call. Past [`MAX_NAMED_ROUTES`] routes, one handler stands for all that have the same
/// owner, kind and route parameters.
#[derive(Clone, Default)]
pub(crate) struct Callers(Vec<(Rc<Handler>, Caveats)>);

impl Callers {
    pub(super) fn new(handlers: &[Rc<Handler>], ways: impl Iterator<Item = Way>, last: Caveats) -> Callers {
        let ways: BTreeSet<Way> = ways.map(|(handler, caveats)| (handler, caveats.and(last))).collect();
        Callers(ways.into_iter().filter_map(|(it, caveats)| Some((Rc::clone(handlers.get(it)?), caveats))).collect())
    }

    /// For code that stands directly in the handlers at these positions, and so has no caveats.
    pub(super) fn of_handlers(handlers: &[Rc<Handler>], positions: &[usize]) -> Callers {
        Callers::new(handlers, positions.iter().map(|&position| (position, Caveats::default())), Caveats::default())
    }

    pub(crate) fn handlers(&self) -> impl Iterator<Item = &Handler> + Clone {
        self.0.iter().map(|(handler, _)| &**handler)
    }

    /// Whether some handler gets to the call without a caveat, and so is sure to fail if the call does.
    pub(crate) fn is_surely_reached(&self) -> bool {
        self.0.iter().any(|(_, caveats)| !caveats.is_caught && !caveats.is_conditional)
    }

    /// Whether the code catches the call's failure, whoever makes it.
    pub(crate) fn is_caught(&self) -> bool {
        self.0.iter().all(|(_, caveats)| caveats.is_caught)
    }

    /// The handlers' owners, sorted. The platform's build shares no chunk between owners, but another build may.
    pub(crate) fn owners(&self) -> Vec<&str> {
        Vec::from_iter(BTreeSet::from_iter(self.handlers().map(|handler| handler.owner.as_str())))
    }

    /// The first [`MAX_NAMED_ROUTES`] routes, in the manifest's order.
    pub(crate) fn routes(&self) -> Vec<String> {
        Callers::routes_of(&[self])
    }

    /// As [`Self::routes`], for several calls together.
    pub(crate) fn routes_of(all: &[&Callers]) -> Vec<String> {
        let mut seen = HashSet::default();
        let routes = all.iter().flat_map(|callers| callers.handlers()).filter_map(|handler| handler.route.as_deref());
        routes.filter(|route| seen.insert(*route)).take(MAX_NAMED_ROUTES).map(str::to_owned).collect()
    }
}

/// For each of the `count` vertices of a graph, the ways from the handlers to it. `starts` gives the vertices at which
/// a handler begins, and `next` the successors of a vertex.
///
/// Once a vertex has [`MAX_NAMED_ROUTES`] routes, it takes a further handler only for a new owner, kind, list of route
/// parameters or caveat. Otherwise many routes over much shared code would cost routes times vertices.
pub(super) fn ways_to_each<Next: Iterator<Item = (usize, Caveats)>>(
    handlers: &[Rc<Handler>],
    count: usize,
    starts: impl Fn(usize, &Handler) -> Vec<usize>,
    next: impl Fn(usize) -> Next,
) -> Vec<Vec<Way>> {
    let mut ways: Vec<Vec<Way>> = vec![Vec::new(); count];
    let mut route_counts = vec![0; count];
    let (mut classes, mut visited) = (HashMap::default(), HashSet::default());
    for (position, handler) in handlers.iter().enumerate() {
        let next_class = classes.len();
        let class = *classes.entry((&handler.owner, handler.kind, &handler.parameters)).or_insert(next_class);
        let mut pending: Vec<_> = starts(position, handler).into_iter().map(|it| (it, Caveats::default())).collect();
        while let Some((vertex, caveats)) = pending.pop() {
            let (Some(ways), Some(routes)) = (ways.get_mut(vertex), route_counts.get_mut(vertex)) else { continue };
            let is_new_route = handler.route.is_some() && ways.last().is_none_or(|(last, _)| *last != position);
            if visited.insert((vertex, class, caveats)) || (is_new_route && *routes < MAX_NAMED_ROUTES) {
                *routes += usize::from(is_new_route);
                ways.push((position, caveats));
                pending.extend(next(vertex).map(|(vertex, more)| (vertex, caveats.and(more))));
            }
        }
    }
    ways
}
