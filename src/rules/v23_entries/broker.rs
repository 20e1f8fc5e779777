//! The entries that the broker calls. It must know what they handle before it has evaluated them.

use crate::model::decode::patterns::{is_broker_entry, is_hooks_entry, split_owner};
use crate::model::features::LAZY_BROKER_ENTRIES;
use crate::model::manifest::{Entry, Text};
use crate::rules::Context;

pub(super) fn check(cx: &Context<'_>, id: &Text, entry: &Entry) {
    let lists = [("hooks", &entry.hooks), ("on", &entry.on)];
    if let Some(eager) = entry.eager.as_ref().filter(|eager| !eager.value && is_broker_entry(id)) {
        if !cx.has(LAZY_BROKER_ENTRIES) {
            fault!(
                cx,
                "lazy-broker-entry",
                eager,
                "{} must stay eager: other modules call it before any request",
                id.quoted()
            )
            .help_with(|| cx.later(LAZY_BROKER_ENTRIES));
        } else if is_hooks_entry(id) && lists.iter().any(|(_, list)| list.is_none()) {
            fault!(cx, "hook-lists-missing", eager, "{} is lazy, so it must list both hooks and on", id.quoted())
                .help("list the keys of each of the two exports; a list may be empty");
        }
    }
    for (key, list) in lists.into_iter().filter_map(|(key, list)| Some((key, list.as_ref()?))) {
        if !is_hooks_entry(id) {
            fault!(
                cx,
                "hook-list-misplaced",
                list.at,
                "only a hooks entry may list {key}, and {} is none",
                id.quoted()
            );
        } else if !list.is_empty() && entry.omits(key) {
            fault!(
                cx,
                "handler-not-recorded",
                entry.exports.at,
                "{} lists {key}, but does not record the export {key}",
                id.quoted()
            );
        }
    }
    let module = split_owner(id).0.filter(|_| is_hooks_entry(id)).and_then(|name| cx.facts.module(name));
    if let Some((module, hooks)) = module.filter(|module| module.approved.hooks.complete).zip(entry.hooks.as_ref()) {
        for hook in hooks.iter().filter(|hook| !module.approved.hooks.contains(hook)) {
            fault!(
                cx,
                "hook-not-approved",
                hook,
                "the module {} handles {hook}, which is not in its approved.hooks",
                module.name
            )
            .suggest(hook, module.approved.hooks.names());
        }
    }
}
