//! Calls of `fetch` that the worker would reject.

use foldhash::HashSet;
use renox_artifact::internal::covering;
use renox_artifact::manifest::{APP, List, Text};

use super::Scene;
use crate::analysis::calls::Fetch;
use crate::analysis::code::Reach;
use crate::formats::endpoint::network_entry;

pub(super) fn check(scene: &Scene<'_>) {
    for (module, script) in scene.modules.iter().filter_map(|module| Some((*module, module.script()?))) {
        if let Some(range) = script.startup.awaited_fetch.as_ref().filter(|_| module.reach == Reach::Eager) {
            let reason = format_args!("an eager module awaits fetch at its top level, where there is no request yet");
            scene.fault(id!("fetch-before-request"), module, Some(range.clone()), reason).help("fetch in a handler");
        }
    }
    let mut seen = HashSet::default();
    for fetch in scene.calls.iter().flat_map(|calls| &calls.fetches) {
        check_host(scene, fetch, &mut seen);
    }
}

/// `seen` has the network entries that were reported, each with the owners that lack it.
fn check_host<'a>(scene: &Scene<'a>, fetch: &'a Fetch, seen: &mut HashSet<(String, Vec<&'a str>)>) {
    let owners = fetch.callers.owners();
    let Some(lists) = owners.iter().map(|owner| network_list(scene, owner)).collect::<Option<Vec<_>>>() else { return };
    // A chunk may hold code for several owners, and only one of them need ever make the call.
    let is_blocked = |entry: &String| covering(lists.iter().flat_map(|list| list.names()), entry).is_none();
    let blocked =
        fetch.url.faults(|url| Some((network_entry(&url.value, url.is_whole).filter(is_blocked)?, url.place()?)));
    for (entry, place) in blocked {
        let place = place.in_artifact(scene.code);
        if scene.cx.allows(id!("fetch-not-allowed"), &place) || !seen.insert((entry.clone(), owners.clone())) {
            continue;
        }
        let list = match *owners {
            [name] if name != APP => format!("the network list of the module {name}"),
            _ => "permissions.network".to_owned(),
        };
        caution!(scene.cx, "fetch-not-allowed", place, "fetch would be blocked: {list} does not allow {entry}")
            .help(&format!("add \"{entry}\" to it: the scheme, the host and the port must all match"))
            .routes(|| fetch.callers.routes());
    }
}

/// `None` if it is not known in full.
fn network_list<'a>(scene: &Scene<'a>, owner: &str) -> Option<&'a List<Text>> {
    let list = if owner == APP { &scene.manifest.network } else { &scene.cx.facts.module(owner)?.permissions.network };
    list.complete.then_some(list)
}
