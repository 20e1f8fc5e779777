//! V8: patterns are well formed, and no two routes answer the same request.

use super::Context;
use super::shared::conflicts::report_conflicts;
use crate::model::manifest::{Manifest, Route, Segment, Text, segments};

pub(super) fn check_manifest(cx: &Context<'_>, manifest: &Manifest) {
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
    names.sort_unstable();
    if let Some([name, _]) = names.array_windows().find(|[a, b]| a == b) {
        fault!(cx, "duplicate-parameter", path, "the parameter name \"{name}\" is used twice in {}", path.quoted());
    }
}
