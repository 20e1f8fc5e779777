//! Static files at paths that something else should answer. V12 reports one at the very path of a route.

use std::cell::LazyCell;

use foldhash::HashSet;
use renox_artifact::internal::{Place, paths};
use renox_artifact::manifest::{Segment, segments};
use renox_artifact::serving::{Decision, Router};

use crate::analysis::Deployment;
use crate::rules::Context;
use crate::worker::platform_path;

pub(super) fn check(cx: &Context<'_>, deployment: &Deployment<'_>) {
    let router = LazyCell::new(|| Router::new(deployment.manifest));
    let (mut reserved_seen, mut routes_seen) = (HashSet::default(), HashSet::default());
    for (name, file) in deployment.tree.files_in("public/") {
        let (url, place) = (file.path.strip_prefix("public").unwrap_or_default(), Place::File(&file.path));
        if let Some(reserved) = platform_path(url) {
            if !cx.allows(id!("reserved-path-hidden"), &place) && reserved_seen.insert(reserved) {
                caution!(
                    cx,
                    "reserved-path-hidden",
                    place,
                    "the platform answers {reserved} itself, and this file is in its way"
                )
                .help("move the file");
            }
        // Assets, which have an extension, often lie beside a route with parameters.
        } else if !paths::file_name(name).contains('.')
            && let Decision::Route { route: index, .. } = router.decide("GET", url)
            && let Some(route) = deployment.manifest.routes.get(index)
            && route.known_path().is_some_and(|pattern| is_specific(pattern))
            && !cx.allows(id!("route-hidden"), &place)
            && routes_seen.insert(index)
        {
            caution!(
                cx,
                "route-hidden",
                place,
                "the file is served at {url}, so GET never reaches the route {route} there"
            )
            .help("a public file wins over any route, and no guard applies to it");
        }
    }
}

/// Whether the pattern has a parameter, and yet does not take in every file at the root, such as `CNAME`.
fn is_specific(pattern: &str) -> bool {
    matches!(segments(pattern).next(), Some(Segment::Static(_)))
        && segments(pattern).any(|segment| segment.name().is_some())
}
