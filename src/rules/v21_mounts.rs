//! V21: routes stay under their module's mount, clear of other owners' and of the platform's.

use super::v08_route_conflicts::report_conflicts;
use super::{Context, Definition};
use crate::manifest::Manifest;
use crate::report::Rule;

pub(super) const RULE: Definition = Definition::new(Rule::V21, include_str!("v21_mounts.md")).on_manifest(check);

fn check(cx: &Context<'_>, manifest: &Manifest) {
    for (route, path) in manifest.routes.iter().filter_map(|route| Some((route, route.known_path()?))) {
        let mount = route.known_owner().and_then(|owner| cx.module(owner)?.mount.known());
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
