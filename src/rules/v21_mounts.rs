//! V21: routes stay under their module's mount, clear of other owners' and of the platform's.

use super::Context;
use super::shared::conflicts::report_conflicts;
use crate::model::manifest::Manifest;

pub(super) fn check_manifest(cx: &Context<'_>, manifest: &Manifest) {
    for (route, path) in manifest.routes.iter().filter_map(|route| Some((route, route.known_path()?))) {
        let mount = route.known_owner().and_then(|owner| cx.facts.module(owner)?.mount.known());
        if *path == "/mcp" || path.starts_with("/.well-known/oauth-protected-resource/") {
            fault!(cx, "reserved-path", path, "{} is reserved for the app's MCP endpoint", path.quoted());
        } else if let Some(mount) = mount.filter(|mount| !is_under(mount, path)) {
            fault!(
                cx,
                "route-outside-mount",
                path,
                "{} is not under {mount}, where the module {} is mounted",
                path.quoted(),
                route.owner()
            )
            .help("a module's paths are written with the mount in front");
        }
    }
    report_conflicts(cx, manifest);
}

fn is_under(mount: &str, path: &str) -> bool {
    mount == "/" || path.strip_prefix(mount).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}
