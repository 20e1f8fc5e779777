//! The one request that the worker makes before it activates a deployment.

use renox_artifact::Manifest;
use renox_artifact::manifest::{Method, Route, RouteKind};

/// The page or `GET` function at `/`, or else the first whose path has no parameter.
pub(crate) fn probed_route(manifest: &Manifest) -> Option<&Route> {
    let is_candidate = |route: &&Route| {
        matches!(route.kind, RouteKind::Page(_) | RouteKind::Function { .. })
            && route.methods().contains(&Method::Get)
            && route.known_path().is_some_and(|path| !path.contains([':', '*']))
    };
    let mut candidates = manifest.routes.iter().filter(is_candidate);
    candidates.clone().find(|route| route.known_path().is_some_and(|path| *path == "/")).or_else(|| candidates.next())
}
