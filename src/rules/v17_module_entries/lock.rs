//! The match of the module entries with `renox.lock`.

use crate::base::LOCK;
use crate::base::text::Quoted;
use crate::base::{Id, Mark, Place};
use crate::formats::lock::{self, LockedModule};
use crate::model::features::LOCKED_CSP;
use crate::model::manifest::{ConfigValue, List, Manifest, Module, Text};
use crate::rules::Context;

const MISMATCH: Id = id!("lock-mismatch");

pub(super) fn check(cx: &Context<'_>, manifest: &Manifest) {
    let Some(bytes) = &cx.facts.options.lock else {
        if !manifest.modules.is_empty() {
            cx.skip_without("lock", "the module entries are not matched with renox.lock: none was given");
        }
        return;
    };
    match cx.findings.utf8(cx.rule, LOCK, bytes).and_then(|text| read(cx, text)) {
        Some(locked) => compare(cx, manifest, &locked),
        None => cx.skip("the module entries are not matched with renox.lock: it could not be read"),
    }
}

fn read(cx: &Context<'_>, text: &str) -> Option<Vec<LockedModule>> {
    let locked = lock::parse(text)
        .inspect_err(|errors| {
            for error in errors {
                let place = error.offset.map_or(Place::File(LOCK), |at| Place::Source { path: LOCK, range: at..at });
                fault!(cx, "lock-unreadable", place, "{}", error.reason).help_with(|| error.help.map(str::to_owned));
            }
        })
        .ok()?;
    if let Some(at) = locked.iter().find_map(|entry| entry.approved.csp_offset).filter(|_| !cx.has(LOCKED_CSP)) {
        fault!(
            cx,
            "lock-unreadable",
            Place::Source { path: LOCK, range: at..at },
            "\"approved.csp\" is not a key of the lock"
        )
        .help_with(|| cx.later(LOCKED_CSP));
        return None;
    }
    let mut names = foldhash::HashSet::default();
    if let Some(entry) = locked.iter().find(|entry| !names.insert(entry.name.as_str())) {
        fault!(cx, "lock-unreadable", Place::File(LOCK), "the lock has the module {} twice", Quoted(&entry.name));
        return None;
    }
    Some(locked)
}

fn compare(cx: &Context<'_>, manifest: &Manifest, locked: &[LockedModule]) {
    let by_name: foldhash::HashMap<&str, &LockedModule> =
        locked.iter().map(|entry| (entry.name.as_str(), entry)).collect();
    for entry in locked.iter().filter(|entry| cx.facts.is_unlisted(&entry.name)) {
        let place = if manifest.modules.at == Mark::NOWHERE {
            Place::File("manifest.json")
        } else {
            manifest.modules.at.into()
        };
        fault!(cx, MISMATCH, place, "renox.lock has the module {}, but the manifest does not", Quoted(&entry.name));
    }
    // Order is judged among the modules that both have, so that a missing one does not displace the rest.
    let mut order = Some(locked.iter().filter(|entry| cx.facts.module(&entry.name).is_some()));
    for module in &manifest.modules {
        let Some(entry) = by_name.get(module.name.as_str()) else {
            fault!(cx, MISMATCH, &module.name, "the module {} is not in renox.lock", module.name);
            continue;
        };
        if let Some(expected) = order.as_mut().and_then(Iterator::next).filter(|expected| expected.name != entry.name) {
            fault!(
                cx,
                MISMATCH,
                &module.name,
                "renox.lock has {} at this position, not {}",
                expected.name,
                module.name
            );
            order = None;
        }
        compare_entry(cx, module, entry);
    }
}

fn compare_entry(cx: &Context<'_>, module: &Module, locked: &LockedModule) {
    let differs = |key: &str, at: Mark, written: &str, locked: &str| {
        if written != locked {
            fault!(cx, MISMATCH, at, "{key} of {} is {written}, but renox.lock has {locked}", module.name)
                .help("build the artifact again from this lock");
        }
    };
    let quoted = |text: &str| format!("\"{text}\"");
    for (key, written, locked) in [
        ("version", &module.version, &locked.version),
        ("hash", &module.hash, &locked.hash),
        ("source", &module.source, &locked.source),
        ("mount", &module.mount, &locked.mount),
    ] {
        differs(key, written.at, &quoted(written), &quoted(locked));
    }
    differs("isolation", module.isolation.at, &quoted(module.isolation.as_str()), &quoted(&locked.isolation));

    let as_set = |names: &mut dyn Iterator<Item = &str>| {
        let mut names: Vec<&str> = names.collect();
        names.sort_unstable();
        names.dedup();
        format!("{names:?}")
    };
    let differs_as_set = |key: &str, written: &List<Text>, locked: &[String]| {
        let at = if written.at == Mark::NOWHERE { module.approved.at } else { written.at };
        if written.complete {
            differs(key, at, &as_set(&mut written.names()), &as_set(&mut locked.iter().map(String::as_str)));
        }
    };
    differs_as_set("dependencies", &module.dependencies, &locked.dependencies);
    let approved = &locked.approved;
    differs_as_set("approved.network", &module.approved.network, &approved.network);
    differs_as_set("approved.secrets", &module.approved.secrets, &approved.secrets);
    differs_as_set("approved.slots", &module.approved.slots, &approved.slots);
    differs_as_set("approved.hooks", &module.approved.hooks, &approved.hooks);
    differs_as_set("approved.roles", &module.approved.roles, &approved.roles);
    let or_absent = |value: Option<String>| value.unwrap_or_else(|| "absent".to_owned());
    let tables = module.approved.tables.as_ref();
    let (written, locked_tables) = (tables.map(|tables| quoted(tables)), approved.tables.as_deref().map(quoted));
    differs(
        "approved.tables",
        tables.map_or(module.approved.at, |tables| tables.at),
        &or_absent(written),
        &or_absent(locked_tables),
    );

    let locked_config: foldhash::HashMap<&str, &ConfigValue> =
        locked.config.iter().map(|(key, value)| (key.as_str(), value)).collect();
    let only_locked = locked.config.iter().map(|(key, _)| key.as_str()).filter(|key| module.config.lacks(key));
    for key in module.config.keys().chain(only_locked) {
        let written = module.config.get(key);
        let (shown, locked) = (written.map(ToString::to_string), locked_config.get(key).map(ToString::to_string));
        differs(
            &format!("config.{key}"),
            written.map_or(module.config.at(), |value| value.at),
            &or_absent(shown),
            &or_absent(locked),
        );
    }
}
