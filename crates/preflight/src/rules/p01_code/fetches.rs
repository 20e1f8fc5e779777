//! Calls of `fetch` that the worker would reject.

use foldhash::HashSet;
use renox_artifact::internal::{Severity, covering};
use renox_artifact::manifest::{APP, List, Text};

use super::Scene;
use crate::analysis::code::{Module, Reach};
use crate::formats::endpoint::network_entry;

pub(super) fn check(scene: &Scene<'_>) {
    let mut seen = HashSet::default();
    for (module, script) in scene.modules.iter().filter_map(|module| Some((*module, module.script()?))) {
        if let Some(range) = script.startup.awaited_fetch.as_ref().filter(|_| module.reach == Reach::Eager) {
            let reason = format_args!("an eager module awaits fetch at its top level, where there is no request yet");
            scene.fault(id!("fetch-before-request"), module, Some(range.clone()), reason).help("fetch in a handler");
        }
        let Some(lists) = (!script.fetches.is_empty()).then(|| network_lists(scene, module)).flatten() else {
            continue;
        };
        for url in &script.fetches {
            let Some(entry) = network_entry(&url.text, url.is_whole) else { continue };
            if scene.allows(id!("fetch-not-allowed"), module) || !seen.insert((entry.clone(), module.owners)) {
                continue;
            }
            // A chunk may hold code for several owners, and only one of them need ever make the call.
            if covering(lists.iter().flat_map(|(_, list)| list.names()), &entry).is_none() {
                let list = match lists.first() {
                    Some((name, _)) if *name != APP && lists.len() == 1 => {
                        format!("the network list of the module {name}")
                    }
                    _ => "permissions.network".to_owned(),
                };
                let reason = format_args!("fetch would be blocked: {list} does not allow {entry}");
                scene
                    .record(Severity::Warning, id!("fetch-not-allowed"), module, Some(url.range.clone()), reason)
                    .help(&format!("add \"{entry}\" to it: the scheme, the host and the port must all match"));
            }
        }
    }
}

/// Those of the owners whose entries reach the module, if all are known.
fn network_lists<'a>(scene: &Scene<'a>, module: &Module) -> Option<Vec<(&'a str, &'a List<Text>)>> {
    let manifest = scene.manifest;
    let list =
        |name: &'a str| (name, scene.cx.facts.module(name).map_or(&manifest.network, |it| &it.permissions.network));
    let lists: Vec<_> = module.owners.names(manifest)?.map(list).collect();
    lists.iter().all(|(_, list)| list.complete).then_some(lists)
}
