//! Routes, jobs and tools, and how one of them is recognised in the other deployment.

use foldhash::{HashMap, HashSet};

use super::pairs::{Pair, as_set, pairs};
use super::{ChangeKind, Changes, Level};
use crate::model::manifest::{APP, Manifest, Method, Route, RouteKind};
use crate::ops::inspect::RouteSummary;

/// The routes of one deployment.
pub(super) struct Routes<'a> {
    pub manifest: &'a Manifest,
    pub entries: Vec<Entry<'a>>,
    /// Positions in `entries`, by identity and by each of [`claim`] and [`handler`].
    positions: HashMap<String, usize>,
}

pub(super) struct Entry<'a> {
    pub route: &'a Route,
    pub summary: RouteSummary,
    /// The pattern without its parameters' names; empty for a job or a tool.
    pub shape: String,
    /// What makes it the same route in another deployment.
    pub identity: String,
}

impl<'a> Entry<'a> {
    fn new(route: &'a Route) -> Entry<'a> {
        let (summary, shape) = (RouteSummary::new(route), route.shape().unwrap_or_default());
        let identity = match &route.kind {
            RouteKind::Function { method, .. } => format!("function {method} {shape}"),
            RouteKind::Job(job) => format!("job {} {}", summary.owner, job.name),
            RouteKind::Tool(tool) => format!("tool {}", tool.name),
            _ => format!("{} {shape}", summary.kind),
        };
        Entry { route, summary, shape, identity }
    }

    /// The id of its code, or of its template where it has no code.
    pub(super) fn source(&self) -> &str {
        self.summary.module.as_deref().or(self.summary.template.as_deref()).unwrap_or_default()
    }

    /// Its guard in words; empty if it has none.
    pub(super) fn guard_text(&self) -> String {
        self.summary.guard.as_ref().map(ToString::to_string).unwrap_or_default()
    }

    /// Whether the other deployment has it too, for the same methods, and with or without a guard alike.
    pub(super) fn is_also_in(&self, other: &Routes<'_>) -> bool {
        other.same_as(self).is_some_and(|twin| {
            twin.route.methods() == self.route.methods() && twin.summary.guard.is_some() == self.summary.guard.is_some()
        })
    }

    /// Its label, and whose it is: the jobs of two owners may share a name.
    pub(super) fn title(&self) -> String {
        match self.summary.owner.as_str() {
            APP => self.summary.label.clone(),
            module => format!("{} of the module {module}", self.summary.label),
        }
    }
}

fn claim(method: Method, shape: &str) -> String {
    format!("claim {method} {shape}")
}

fn handler(method: Method, source: &str) -> String {
    format!("handler {method} {source}")
}

impl<'a> Routes<'a> {
    pub(super) fn new(manifest: &'a Manifest) -> Routes<'a> {
        let entries: Vec<Entry<'a>> = manifest.routes.iter().map(Entry::new).collect();
        let mut positions = HashMap::default();
        for (position, entry) in entries.iter().enumerate() {
            positions.insert(entry.identity.clone(), position);
            for &method in entry.route.methods() {
                positions.insert(claim(method, &entry.shape), position);
                positions.insert(handler(method, entry.source()), position);
            }
        }
        Routes { manifest, entries, positions }
    }

    fn get(&self, key: &str) -> Option<&Entry<'a>> {
        self.entries.get(*self.positions.get(key)?)
    }

    /// The same route as one of the other deployment.
    pub(super) fn same_as(&self, other: &Entry<'_>) -> Option<&Entry<'a>> {
        self.get(&other.identity)
    }

    /// The route of any kind that answers `method` for the URLs of `other`.
    pub(super) fn at_urls_of(&self, other: &Entry<'_>, method: Method) -> Option<&Entry<'a>> {
        let from_get = || self.get(&claim(Method::Get, &other.shape)).filter(|_| method == Method::Head);
        self.get(&claim(method, &other.shape)).or_else(from_get)
    }

    /// The route that answers `method` with the code of `other`, at any path.
    pub(super) fn with_code_of(&self, other: &Entry<'_>, method: Method) -> Option<&Entry<'a>> {
        self.get(&handler(method, other.source()))
    }
}

/// `moved` holds the identities of the routes whose move has been reported.
pub(super) fn compare(changes: &mut Changes, active: &Routes<'_>, next: &Routes<'_>, moved: &HashSet<&str>) {
    for pair in pairs(&active.entries, &next.entries, |entry| &entry.identity) {
        let (Pair::Removed(entry) | Pair::Added(entry) | Pair::Kept(_, entry)) = pair;
        if moved.contains(entry.identity.as_str()) {
            continue;
        }
        let [removed, added, changed] = match entry.route.kind {
            RouteKind::Job(_) => [ChangeKind::JobRemoved, ChangeKind::JobAdded, ChangeKind::JobChanged],
            RouteKind::Tool(_) => [ChangeKind::ToolRemoved, ChangeKind::ToolAdded, ChangeKind::ToolChanged],
            _ => [ChangeKind::RouteRemoved, ChangeKind::RouteAdded, ChangeKind::RouteChanged],
        };
        let (label, title) = (&entry.summary.label, entry.title());
        match pair {
            Pair::Removed(_) => _ = changes.add(Level::Listed, removed, label, format_args!("{title} is removed")),
            Pair::Added(_) => _ = changes.add(Level::Listed, added, label, format_args!("{title} is added")),
            Pair::Kept(before, _) => compare_fields(changes, changed, before, entry),
        }
    }
}

fn compare_fields(changes: &mut Changes, kind: ChangeKind, before: &Entry<'_>, after: &Entry<'_>) {
    let (label, title) = (&after.summary.label, after.title());
    for ((field, old), (_, new)) in fields(before).into_iter().zip(fields(after)) {
        changes.compare(Level::Listed, kind, label, format_args!("the {field} of {title}"), [&old, &new]);
    }
    if let (RouteKind::Tool(old), RouteKind::Tool(new)) = (&before.route.kind, &after.route.kind) {
        let listed = [
            (old.description != new.description, "has another description"),
            (old.input != new.input, "has another input schema"),
            (!old.confirm && new.confirm, "now asks for confirmation"),
        ];
        for (_, news) in listed.into_iter().filter(|(is_so, _)| *is_so) {
            changes.add(Level::Listed, kind, label, format_args!("{title} {news}"));
        }
    }
}

fn fields(Entry { summary, route, .. }: &Entry<'_>) -> [(&'static str, String); 9] {
    let text = |value: &Option<String>| value.clone().unwrap_or_default();
    [
        ("pattern", text(&summary.path)),
        ("code", text(&summary.module)),
        ("template", text(&summary.template)),
        ("load flag", route.page().is_some_and(|page| page.loads()).to_string()),
        ("list of actions", as_set(&summary.actions)),
        ("schedule", text(&summary.schedule)),
        ("time zone", text(&summary.tz)),
        ("provider", text(&summary.provider)),
        ("redirect for the denied", summary.guard.as_ref().map(|guard| text(&guard.deny_redirect)).unwrap_or_default()),
    ]
}
