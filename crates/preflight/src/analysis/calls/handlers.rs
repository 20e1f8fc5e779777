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
pub(crate) enum Kind {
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
    pub kind: Kind,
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
            let page = route.and_then(Route::page).filter(|_| kind == Kind::Action);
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
                (None, _) => Kind::Service,
                (_, "guard" | "schedule") => return None,
                (_, "actions") => Kind::Action,
                (_, "ws" | "sse") => Kind::Realtime,
                (_, "default") => Kind::Tool,
                (_, "run") => Kind::Job,
                _ => Kind::Request,
            };
            handler(&need.module, need.export, kind, need.route)
        });
        let hooks = manifest.code_entries.keys().filter(|id| is_hooks_entry(id));
        let hooks = hooks.flat_map(|id| [handler(id, "hooks", Kind::Hook, None), handler(id, "on", Kind::Event, None)]);
        listed.chain(hooks.flatten()).collect()
    }
}

fn route_name(route: &Route, kind: Kind) -> String {
    match (&route.kind, &route.path) {
        (RouteKind::Function { .. }, _) | (_, None) => route.to_string(),
        (RouteKind::Webhook { .. }, Some(path)) => format!("POST {path}"),
        (_, Some(path)) => format!("{} {path}", if kind == Kind::Action { "POST" } else { "GET" }),
    }
}

fn parameters(route: &Route) -> Option<Vec<String>> {
    let pattern = if route.path.is_some() { route.known_path()?.as_str() } else { "" };
    Some(segments(pattern).filter_map(Segment::name).map(str::to_owned).collect())
}

/// What stands between a handler and a call.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Guards {
    /// Code on the way catches what the call throws.
    pub is_caught: bool,
    /// Code on the way branches on the kind of handler or on a flag, so this handler may never get there.
    pub is_switched: bool,
}

impl Guards {
    fn and(self, other: Guards) -> Guards {
        Guards { is_caught: self.is_caught || other.is_caught, is_switched: self.is_switched || other.is_switched }
    }
}

/// A handler by its position, with the guards on one way from it.
pub(super) type Way = (usize, Guards);

/// The handlers that reach a call. Past the first routes, one stands for all that have its owner, kind and parameters.
#[derive(Clone, Default)]
pub(crate) struct Callers(Vec<(Rc<Handler>, Guards)>);

impl Callers {
    pub(super) fn new(handlers: &[Rc<Handler>], ways: impl Iterator<Item = Way>, last: Guards) -> Callers {
        let ways: BTreeSet<Way> = ways.map(|(handler, guards)| (handler, guards.and(last))).collect();
        Callers(ways.into_iter().filter_map(|(it, guards)| Some((Rc::clone(handlers.get(it)?), guards))).collect())
    }

    /// For code that is the handlers' own.
    pub(super) fn of_handlers(handlers: &[Rc<Handler>], positions: &[usize]) -> Callers {
        Callers::new(handlers, positions.iter().map(|&position| (position, Guards::default())), Guards::default())
    }

    pub(crate) fn handlers(&self) -> impl Iterator<Item = &Handler> + Clone {
        self.0.iter().map(|(handler, _)| &**handler)
    }

    /// The guards on each way to the call.
    pub(crate) fn guards(&self) -> impl Iterator<Item = Guards> {
        self.0.iter().map(|(_, guards)| *guards)
    }

    /// Whether the code catches the call's failure, whoever makes it.
    pub(crate) fn is_caught(&self) -> bool {
        self.guards().all(|guards| guards.is_caught)
    }

    /// Sorted. The platform's build gives no chunk more than one.
    pub(crate) fn owners(&self) -> Vec<&str> {
        Vec::from_iter(BTreeSet::from_iter(self.handlers().map(|handler| handler.owner.as_str())))
    }

    /// The first, in the manifest's order.
    pub(crate) fn routes(&self) -> Vec<String> {
        Callers::routes_of(&[self])
    }

    /// The first of several calls together.
    pub(crate) fn routes_of(all: &[&Callers]) -> Vec<String> {
        let mut seen = HashSet::default();
        let routes = all.iter().flat_map(|callers| callers.handlers()).filter_map(|handler| handler.route.as_deref());
        routes.filter(|route| seen.insert(*route)).take(MAX_NAMED_ROUTES).map(str::to_owned).collect()
    }
}

/// The ways to each of `count` vertices of a graph. `starts` gives a handler's own vertices, and `next` those that
/// follow one.
///
/// A vertex that has its routes takes only a handler that differs from those it has, so that many routes over much
/// shared code do not cost their product.
pub(super) fn spread<Next: Iterator<Item = (usize, Guards)>>(
    handlers: &[Rc<Handler>],
    count: usize,
    starts: impl Fn(usize, &Handler) -> Vec<usize>,
    next: impl Fn(usize) -> Next,
) -> Vec<Vec<Way>> {
    let mut ways: Vec<Vec<Way>> = vec![Vec::new(); count];
    let (mut classes, mut taken, mut route_counts) = (HashMap::default(), HashSet::default(), vec![0; count]);
    for (position, handler) in handlers.iter().enumerate() {
        let next_class = classes.len();
        let class = *classes.entry((&handler.owner, handler.kind, &handler.parameters)).or_insert(next_class);
        let mut pending: Vec<_> = starts(position, handler).into_iter().map(|it| (it, Guards::default())).collect();
        while let Some((vertex, guards)) = pending.pop() {
            let (Some(ways), Some(routes)) = (ways.get_mut(vertex), route_counts.get_mut(vertex)) else { continue };
            let is_new_route = handler.route.is_some() && ways.last().is_none_or(|(last, _)| *last != position);
            if taken.insert((vertex, class, guards)) || is_new_route && *routes < MAX_NAMED_ROUTES {
                *routes += usize::from(is_new_route);
                ways.push((position, guards));
                pending.extend(next(vertex).map(|(vertex, more)| (vertex, guards.and(more))));
            }
        }
    }
    ways
}
