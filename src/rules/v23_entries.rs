//! V23: the recorded exports cover every handler, and are the code's own.

mod broker;
mod code;

pub(super) use code::check_artifact;

use super::Context;
use super::shared::typos::not_misspelt;
use crate::analysis::handlers::needs;
use crate::model::manifest::{Entry, Manifest, Map, RouteKind};

pub(super) fn check_manifest(cx: &Context<'_>, manifest: &Manifest) {
    let Some(entries) = manifest.recorded_entries() else {
        if let Some(entries) = &manifest.entries {
            fault!(cx, "needs-version-1", entries.at(), "a version 0 manifest cannot have entries")
                .help("set artifact.version to 1");
        }
        return;
    };
    if manifest.has_no_code() {
        return;
    }
    if !entries.keys().eq(manifest.code_entries.keys()) {
        check_keys(cx, manifest, entries);
    }
    // A webhook's POST is V28's.
    for need in
        needs(manifest).filter(|need| !need.route.is_some_and(|route| matches!(route.kind, RouteKind::Webhook { .. })))
    {
        if let Some(entry) = entries.get(&need.module).filter(|entry| entry.omits(need.export)) {
            fault!(
                cx,
                "handler-not-recorded",
                entry.exports.at,
                "{} needs the export {}, which is not recorded for \"{}\"",
                need.caller(),
                need.export,
                need.module
            )
            .help(if entry.exports.is_empty() {
                "a CommonJS or IIFE bundle exports nothing, and the worker runs only ES modules; build with the format \"esm\""
            } else {
                "export it from the module and build again, or take it off the route"
            });
        }
    }
    for (id, entry) in entries {
        broker::check(cx, id, entry);
    }
}

fn check_keys(cx: &Context<'_>, manifest: &Manifest, entries: &Map<Entry>) {
    if entries.is_empty() && entries.is_complete() {
        fault!(cx, "entries-keys", entries.at(), "entries is empty, but it must record every key of code.entry")
            .help("leave it out to record nothing");
        return;
    }
    let surplus: Vec<_> = entries.iter().map(|(id, _)| id).filter(|id| manifest.code_entries.lacks(id)).collect();
    for id in &surplus {
        fault!(cx, "entries-keys", *id, "{} is recorded, but it is not a key of code.entry", id.quoted())
            .suggest(id, manifest.code_entries.keys());
    }
    let unrecorded = manifest.code_entries.iter().map(|(id, _)| id).filter(|id| entries.lacks(id));
    for id in not_misspelt(unrecorded.collect(), &surplus) {
        fault!(cx, "entries-keys", id, "entries has no record of {}", id.quoted());
    }
}
