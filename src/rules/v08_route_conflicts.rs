//! V8: patterns are well formed, and no two routes answer the same request.

use super::{Context, Definition};
use crate::manifest::{Manifest, Method, Route, RouteKind, Segment, Text, segments};
use crate::order::sort_by_name;
use crate::report::Rule;

pub(super) const RULE: Definition =
    Definition::new(Rule::V8, include_str!("v08_route_conflicts.md")).on_manifest(check);

/// Two routes, by position, that answer one method for the same URLs.
pub(super) struct Conflict {
    earlier: usize,
    later: usize,
    method: Method,
}

fn check(cx: &Context<'_>, manifest: &Manifest) {
    for path in manifest.routes.iter().filter_map(Route::known_path) {
        check_pattern(cx, path);
    }
    report_conflicts(cx, manifest);
}

fn check_pattern(cx: &Context<'_>, path: &Text) {
    let mut names = Vec::new();
    let mut rest = segments(path).peekable();
    while let Some(segment) = rest.next() {
        match segment {
            Segment::CatchAll(name) if rest.peek().is_some() => {
                fault!(
                    cx,
                    "catch-all-not-last",
                    path,
                    "the catch-all *{name} takes the rest of the path, so it must be the last segment"
                );
            }
            Segment::Static(dots @ ("." | "..")) => {
                caution!(
                    cx,
                    "unreachable-route",
                    path,
                    "clients remove a \"{dots}\" segment from a URL, so no request reaches this route"
                );
            }
            _ => {}
        }
        names.extend(segment.name());
    }
    sort_by_name(&mut names, |name| name);
    if let Some([name, _]) = names.array_windows().find(|[a, b]| a == b) {
        fault!(cx, "duplicate-parameter", path, "the parameter name \"{name}\" is used twice in {}", path.quoted());
    }
}

fn find_conflicts(routes: &[Route]) -> Vec<Conflict> {
    let mut claims = foldhash::HashMap::<String, [Option<u32>; 7]>::default();
    claims.reserve(routes.len());
    let mut conflicts: Vec<Conflict> = Vec::new();
    for (later, route) in routes.iter().enumerate() {
        let Some(shape) = route.shape() else { continue };
        let claimants = claims.entry(shape).or_default();
        let own_start = conflicts.len();
        for &method in route.methods() {
            let Some(claimant) = claimants.get_mut(method as usize) else { continue };
            let earlier = *claimant.get_or_insert(later as u32) as usize;
            // Two routes conflict once, however many methods they share.
            if earlier != later && conflicts.iter().skip(own_start).all(|conflict| conflict.earlier != earlier) {
                conflicts.push(Conflict { earlier, later, method });
            }
        }
    }
    conflicts
}

/// Reports the conflicts that are the running rule's: V28 has those of two webhooks, V21 those of two owners.
pub(super) fn report_conflicts(cx: &Context<'_>, manifest: &Manifest) {
    for conflict in cx.facts.conflicts.get_or_init(|| find_conflicts(&manifest.routes)) {
        let (Some(earlier), Some(later)) = (manifest.routes.get(conflict.earlier), manifest.routes.get(conflict.later))
        else {
            continue;
        };
        let (rule, id) = match (&earlier.kind, &later.kind) {
            (RouteKind::Webhook { .. }, RouteKind::Webhook { .. }) => (Rule::V28, "duplicate-webhook"),
            _ if earlier.owner() != later.owner() => (Rule::V21, "route-conflict"),
            _ => (Rule::V8, "route-conflict"),
        };
        let Some(path) = later.path.as_ref().filter(|_| rule == cx.rule) else { continue };
        let of = |route: &Route| match route.owner() {
            _ if rule != Rule::V21 => String::new(),
            crate::manifest::APP => " of the app".to_owned(),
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
