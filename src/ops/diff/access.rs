//! What stands before a route: its guard and its rate limits. Both follow the route through a renamed parameter, a
//! change of kind and a move to another path.

use foldhash::{HashMap, HashSet};

use super::routes::{Entry, Routes};
use super::{ChangeKind, Changes, Deployment, Level, exposure, moves};
use crate::model::manifest::{Method, RateLimit, segments};

pub(super) fn compare<'a>(changes: &mut Changes, sides: [(&'a Deployment<'a>, &'a Routes<'a>); 2]) {
    let [(_, active), (_, next)] = sides;
    let guarded = active.entries.iter().filter(|entry| entry.summary.guard.is_some());
    let guarded_code: HashMap<&str, &Entry<'_>> = guarded.map(|entry| (entry.source(), entry)).collect();

    let mut unguarded = HashSet::default();
    for after in &next.entries {
        let mut predecessors = predecessors(active, after);
        if predecessors.iter().all(|before| before.source() != after.source()) {
            // A guard is its module's export, so it should hold for every route of that module.
            predecessors.extend(guarded_code.get(after.source()));
        }

        if after.summary.guard.is_none() && predecessors.iter().any(|before| before.summary.guard.is_some()) {
            unguarded.insert(after.identity.as_str());
        }
        compare_guard(changes, &predecessors, after);
    }
    exposure::compare(changes, sides, &mut unguarded);
    moves::compare(changes, sides, &unguarded);
    compare_rate_limits(changes, active, next);
}

/// The active routes whose requests `after` takes over.
fn predecessors<'a>(active: &'a Routes<'_>, after: &Entry<'_>) -> Vec<&'a Entry<'a>> {
    let by_url = after.route.methods().iter().filter_map(|&method| active.at_urls_of(after, method));
    active.same_as(after).into_iter().chain(by_url).collect()
}

fn compare_guard(changes: &mut Changes, predecessors: &[&Entry<'_>], after: &Entry<'_>) {
    let (label, title) = (&after.summary.label, after.title());
    let mut differing = predecessors.iter().filter(|before| demand(before) != demand(after)).peekable();
    let differs = differing.peek().is_some();
    match (differing.find_map(|before| before.summary.guard.as_ref()), &after.summary.guard) {
        (Some(old), None) => {
            let message = format_args!("{title} is no longer guarded by {old}");
            changes.add(Level::Flagged, ChangeKind::GuardRemoved, label, message).before(old);
        }
        (Some(old), Some(new)) => {
            let how = if old == new {
                "now takes its resource from another part of the path".to_owned()
            } else {
                format!("changes from {old} to {new}")
            };
            let message = format_args!("the guard of {title} {how}");
            changes.add(Level::Flagged, ChangeKind::GuardChanged, label, message).before(old).after(new);
        }
        (None, Some(new)) if differs => {
            let message = format_args!("{title} is now guarded by {new}");
            changes.add(Level::Listed, ChangeKind::GuardAdded, label, message).after(new);
        }
        (None, _) => {}
    }
    if after.summary.confirm == Some(false) && predecessors.iter().any(|before| before.summary.confirm == Some(true)) {
        let message = format_args!("{title} no longer asks for confirmation");
        changes.add(Level::Flagged, ChangeKind::ConfirmationRemoved, label, message);
    }
}

/// What a guard asks, in terms that a renamed parameter does not change.
#[derive(PartialEq)]
struct Demand<'a> {
    action: &'a str,
    /// The type with its owner, since two owners may each have a type of one name.
    resource: Option<(&'a str, &'a str, ResourceId<'a>)>,
}

#[derive(PartialEq)]
enum ResourceId<'a> {
    Literal(&'a str),
    /// By its position among the pattern's parameters.
    Parameter(usize),
}

fn demand<'a>(Entry { summary, .. }: &'a Entry<'_>) -> Option<Demand<'a>> {
    let guard = summary.guard.as_ref()?;
    let resource = guard.resource.as_ref().map(|resource| {
        let (owner, name) = resource.entity_type.split_once(':').unwrap_or((&summary.owner, &resource.entity_type));
        let mut parameters = segments(summary.path.as_deref().unwrap_or_default()).filter_map(|segment| segment.name());
        let position = resource.id.strip_prefix(':').and_then(|id| parameters.position(|name| name == id));
        (owner, name, position.map_or(ResourceId::Literal(&resource.id), ResourceId::Parameter))
    });
    Some(Demand { action: &guard.action, resource })
}

/// Each bucket with the route that it counts, which V16 has made sure of.
fn buckets<'a>(routes: &'a Routes<'_>) -> Vec<(&'a RateLimit, &'a Entry<'a>)> {
    let by_path: HashMap<&str, &Entry<'_>> =
        routes.entries.iter().filter_map(|entry| Some((entry.summary.path.as_deref()?, entry))).collect();
    let route_of = |bucket: &RateLimit| routes.at_urls_of(by_path.get(bucket.path.as_str())?, *bucket.method);
    routes.manifest.security.ratelimit.iter().filter_map(|bucket| Some((bucket, route_of(bucket)?))).collect()
}

fn compare_rate_limits(changes: &mut Changes, active: &Routes<'_>, next: &Routes<'_>) {
    let new_buckets = buckets(next);
    let limits: HashMap<(Method, &str), &RateLimit> =
        new_buckets.iter().map(|(bucket, route)| ((*bucket.method, route.identity.as_str()), *bucket)).collect();
    let mut unmatched = limits.clone();
    for (old, route) in buckets(active) {
        let successor = next.at_urls_of(route, *old.method).or_else(|| next.with_code_of(route, *old.method));
        let key = successor.map(|successor| (*old.method, successor.identity.as_str()));
        if let Some((key, new)) = key.and_then(|key| limits.get_key_value(&key)) {
            unmatched.remove(key);
            let (level, subject) = (Level::flagged_if(allows_more(new, old)), subject(new));
            let what = format_args!("the rate limit of {subject}");
            changes.compare(level, ChangeKind::RatelimitChanged, &subject, what, [&rate(old), &rate(new)]);
        } else {
            let (subject, note) = (subject(old), if successor.is_some() { "" } else { " with its route" });
            let message = format_args!("the rate limit of {subject}, {}, is removed{note}", rate(old));
            let level = Level::flagged_if(successor.is_some());
            changes.add(level, ChangeKind::RatelimitRemoved, &subject, message).before(&rate(old));
        }
    }
    for (new, route) in &new_buckets {
        if unmatched.contains_key(&(*new.method, route.identity.as_str())) {
            let message = format_args!("{} is now limited to {}", subject(new), rate(new));
            changes.add(Level::Listed, ChangeKind::RatelimitAdded, &subject(new), message).after(&rate(new));
        }
    }
}

/// Whether a larger burst or a higher sustained rate gets through.
fn allows_more(new: &RateLimit, old: &RateLimit) -> bool {
    let scaled = |bucket: &RateLimit, other: &RateLimit| u64::from(bucket.requests) * u64::from(other.window_s);
    new.requests > old.requests || scaled(new, old) > scaled(old, new)
}

fn subject(bucket: &RateLimit) -> String {
    format!("{} {}", bucket.method, bucket.path)
}

fn rate(bucket: &RateLimit) -> String {
    format!("{} per {} s", bucket.requests, bucket.window_s)
}
