//! The seven kinds of route.

use std::fmt;

use crate::base::{Mark, Rule};
use crate::model::decode::grammar::{self, choice};
use crate::model::decode::{List, Marked, Slot, Text, patterns};

const KINDS: [&str; 7] = ["function", "page", "ws", "sse", "tool", "job", "webhook"];
const WEBHOOK_PROVIDERS: [&str; 10] =
    ["stripe", "checkout", "telr", "paytabs", "ngenius", "tabby", "tamara", "apple", "google", "generic"];

choice! {
    /// An HTTP method that a route can answer.
    Method { Get = "GET", Head = "HEAD", Post = "POST", Put = "PUT", Patch = "PATCH", Delete = "DELETE", Options = "OPTIONS" }
}

/// An item of `manifest.routes`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Route {
    /// The kind, with the fields that only it has.
    pub kind: RouteKind,
    /// The URL pattern. Tools and jobs have none.
    pub path: Option<Text>,
    /// The key of `code.entry`. A page made of a template alone has none.
    pub module: Option<Text>,
    /// What the cell authorises before any handler runs.
    pub guard: Option<Guard>,
    #[doc(hidden)]
    pub at: Mark,
}

/// What a route is.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum RouteKind {
    /// A handler of one HTTP method.
    Function {
        /// The method that it answers.
        method: Marked<Method>,
        /// The export that it calls.
        export: Marked<Method>,
    },
    /// A page.
    Page(Page),
    /// A WebSocket endpoint.
    Ws,
    /// A stream of server-sent events.
    Sse,
    /// An MCP tool.
    Tool(Box<Tool>),
    /// A scheduled job.
    Job(Job),
    /// A webhook receiver.
    Webhook {
        /// Whose rate limit applies; absent means `generic`.
        provider: Option<Text>,
    },
}

/// A page route's own fields.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Page {
    /// Whether the module exports `load`; absent means no.
    pub load: Option<Marked<bool>>,
    /// The names of its actions.
    pub actions: List<Text>,
    /// The id of its template.
    pub template: Option<Text>,
}

/// A tool route's own fields.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tool {
    /// The MCP tool name.
    pub name: Text,
    /// What `tools/list` shows.
    pub description: Text,
    /// The JSON Schema of its arguments, as JSON text.
    pub input: Text,
    /// The Cedar action that is checked before it runs.
    pub action: Text,
    /// Whether a call needs a confirmation token.
    pub confirm: bool,
}

/// A job route's own fields.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Job {
    /// Its name, unique for its owner.
    pub name: Text,
    /// A five-field cron expression.
    pub schedule: Text,
    /// The schedule's zone; absent means UTC.
    pub tz: Option<Text>,
}

/// The authorization of a route.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Guard {
    /// The Cedar action.
    pub action: Text,
    /// The resource that it is checked on.
    pub resource: Option<GuardResource>,
    /// Where a page sends a signed-in principal who is denied, with a 303. An anonymous one still gets 403.
    pub deny_redirect: Option<Text>,
}

/// The resource of a guard.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GuardResource {
    /// `Type`, or `<module>:Type`.
    pub entity_type: Text,
    /// A literal, or `:<name>` for a parameter of the route.
    pub id: Text,
}

/// A segment of a route pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Segment<'a> {
    /// Matches this text.
    Static(&'a str),
    /// Matches one segment, under this name.
    Parameter(&'a str),
    /// Matches all that is left, under this name.
    CatchAll(&'a str),
}

impl<'a> Segment<'a> {
    /// The name of a parameter or catch-all.
    pub fn name(self) -> Option<&'a str> {
        match self {
            Segment::Static(_) => None,
            Segment::Parameter(name) | Segment::CatchAll(name) => Some(name),
        }
    }
}

/// The segments of a route pattern; none for `/`.
pub fn segments(pattern: &str) -> impl Iterator<Item = Segment<'_>> + Clone {
    pattern.split('/').filter(|segment| !segment.is_empty()).map(|segment| match segment.split_at_checked(1) {
        Some((":", name)) => Segment::Parameter(name),
        Some(("*", name)) => Segment::CatchAll(name),
        _ => Segment::Static(segment),
    })
}

impl Page {
    /// Whether the module exports `load`.
    pub fn loads(&self) -> bool {
        self.load.as_ref().is_some_and(|load| **load)
    }
}

impl Route {
    /// The kind as the manifest writes it.
    pub fn kind_name(&self) -> &'static str {
        match self.kind {
            RouteKind::Function { .. } => "function",
            RouteKind::Page(_) => "page",
            RouteKind::Ws => "ws",
            RouteKind::Sse => "sse",
            RouteKind::Tool(_) => "tool",
            RouteKind::Job(_) => "job",
            RouteKind::Webhook { .. } => "webhook",
        }
    }

    /// The methods that the route claims. The cell also serves `HEAD` from a `GET` route that does not claim it.
    pub fn methods(&self) -> &[Method] {
        match &self.kind {
            RouteKind::Function { method, .. } => method.sound().map_or(&[], std::slice::from_ref),
            RouteKind::Page(page) if page.actions.is_empty() => &[Method::Get, Method::Head],
            RouteKind::Page(_) => &[Method::Get, Method::Head, Method::Post],
            RouteKind::Ws | RouteKind::Sse => &[Method::Get],
            RouteKind::Webhook { .. } => &[Method::Post],
            RouteKind::Tool(_) | RouteKind::Job(_) => &[],
        }
    }

    /// The module that the route belongs to, or [`APP`](super::APP).
    pub fn owner(&self) -> &str {
        self.known_owner().unwrap_or(super::APP)
    }

    /// The owner, unless the id that would tell is missing or at fault.
    #[doc(hidden)]
    pub fn known_owner(&self) -> Option<&str> {
        let id = self.module.as_ref().or(self.page().and_then(|page| page.template.as_ref()))?;
        Some(patterns::split_owner(id.known()?).0.unwrap_or(super::APP))
    }

    /// The page fields, if this is a page.
    pub fn page(&self) -> Option<&Page> {
        if let RouteKind::Page(page) = &self.kind { Some(page) } else { None }
    }

    /// The pattern, if the route has one and it is not at fault.
    #[doc(hidden)]
    pub fn known_path(&self) -> Option<&Text> {
        self.path.as_ref().filter(|path| path.sound().is_some())
    }

    /// The pattern without its parameters' names: two routes of one shape match the same URLs.
    pub(crate) fn shape(&self) -> Option<String> {
        let path = self.known_path()?;
        let mut shape = String::with_capacity(path.len());
        for segment in segments(path) {
            shape.push('/');
            shape.push_str(match segment {
                Segment::Static(text) => text,
                Segment::Parameter(_) => ":",
                Segment::CatchAll(_) => "*",
            });
        }
        Some(shape)
    }

    pub(super) fn decode(slot: Slot<'_>) -> Option<Route> {
        let pattern = |path: Slot<'_>| Some(path.text(&grammar::ROUTE_PATH));
        let id = |module: Slot<'_>| module.text(&grammar::ROUTE_MODULE);
        let guarded = |guard: Slot<'_>| guard.optional(Guard::decode);
        let (kind, path, module, guard) = match decode_kind(slot).known()? {
            "function" => {
                fields!(let { _kind = "kind", method, path, module, export, guard } = slot);
                let kind = RouteKind::Function { method: method.choice(), export: export.choice() };
                (kind, pattern(path), Some(id(module)), guarded(guard))
            }
            "page" => {
                fields!(let { _kind = "kind", path, module, load, actions, template, guard } = slot);
                let page = Page {
                    load: load.optional(Slot::flag),
                    actions: actions.or_default(|slot| slot.names(64, &grammar::PAGE_ACTION)),
                    template: template.optional(|slot| slot.text(&grammar::TEMPLATE_ID)),
                };
                (RouteKind::Page(page), pattern(path), module.optional(id), guarded(guard))
            }
            "tool" => {
                fields!(let { _kind = "kind", name, module, description, input, action, confirm } = slot);
                let tool = Tool {
                    name: name.text(&grammar::TOOL_NAME),
                    description: description.text(&grammar::DESCRIPTION),
                    input: input.any_object(),
                    action: action.text(&grammar::DOTTED),
                    confirm: *confirm.or_default(Slot::flag),
                };
                (RouteKind::Tool(Box::new(tool)), None, Some(id(module)), None)
            }
            "job" => {
                fields!(let { _kind = "kind", name, module, schedule, tz } = slot);
                let job = Job {
                    name: name.text(&grammar::JOB_NAME),
                    schedule: schedule.reported_as(Rule::V27).text(&grammar::SCHEDULE),
                    tz: tz.optional(|slot| slot.reported_as(Rule::V27).text(&grammar::ZONE)),
                };
                (RouteKind::Job(job), None, Some(id(module)), None)
            }
            "webhook" => {
                fields!(let { _kind = "kind", path, module, export, provider } = slot);
                export.reported_as(Rule::V28).one_of(&["POST"]);
                let provider = provider.optional(|slot| slot.one_of(&WEBHOOK_PROVIDERS));
                (RouteKind::Webhook { provider }, pattern(path), Some(id(module)), None)
            }
            realtime => {
                fields!(let { _kind = "kind", path, module, guard } = slot);
                let kind = if realtime == "ws" { RouteKind::Ws } else { RouteKind::Sse };
                (kind, pattern(path), Some(id(module)), guarded(guard))
            }
        };
        Some(Route { kind, path, module, guard, at: slot.mark() })
    }
}

fn decode_kind(route: Slot<'_>) -> Text {
    let kind = route.peek("kind");
    if !kind.is_absent() {
        return kind.one_of(&KINDS);
    }
    // The kind may be under a misspelt key, and a key that no kind has is unknown in any case.
    fields!(let {
            kind, _method = "method", _path = "path", _module = "module", _export = "export", _guard = "guard",
            _load = "load", _actions = "actions", _template = "template", _name = "name", _description = "description",
            _input = "input", _action = "action", _confirm = "confirm", _schedule = "schedule", _tz = "tz",
            _provider = "provider",
        } = route);
    kind.one_of(&KINDS)
}

/// The route as a person would name it: `GET /api/ping`, `page /books/:id`, `job remind`.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = self.path.as_ref().map_or("", |path| path.as_str());
        match &self.kind {
            RouteKind::Function { method, .. } if method.sound().is_some() => write!(f, "{method} {path}"),
            RouteKind::Tool(tool) => write!(f, "tool {}", tool.name),
            RouteKind::Job(job) => write!(f, "job {}", job.name),
            _ => write!(f, "{} {path}", self.kind_name()),
        }
    }
}

impl Guard {
    fn decode(slot: Slot<'_>) -> Guard {
        fields!(let { action, resource, deny_redirect since V1_13 } = slot);
        let resource = resource.optional(|slot| {
            fields!(let { entity_type = "type", id } = slot);
            GuardResource { entity_type: entity_type.text(&grammar::GUARD_TYPE), id: id.text(&grammar::RESOURCE_ID) }
        });
        Guard {
            action: action.text(&grammar::DOTTED),
            resource,
            deny_redirect: deny_redirect.optional(|slot| slot.text(&grammar::REDIRECT)),
        }
    }
}
