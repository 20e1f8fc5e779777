//! Guarded routes whose file moved, which changes their id and their path at once, and that lost their guard on the way.

use foldhash::{HashMap, HashSet};

use super::routes::{Entry, Routes};
use super::{ChangeKind, Changes, Deployment, Level};
use crate::base::{Digest, paths};
use crate::model::manifest::Method;

/// What a route keeps when its file moves.
#[derive(PartialEq, Eq, Hash)]
struct Trace<'a> {
    kind: &'a str,
    methods: &'a [Method],
    parameters: usize,
    clue: Clue<'a>,
}

#[derive(PartialEq, Eq, Hash)]
enum Clue<'a> {
    /// The bytes of its code or of its template.
    Contents(Digest),
    /// For code that was edited as it moved, as it is when it loses its guard.
    Outline { file_name: &'a str, actions: &'a [String] },
}

/// `reported` holds the identities of the next routes whose lost guard has been flagged already.
pub(super) fn compare(
    changes: &mut Changes,
    [(old, active), (new, next)]: [(&Deployment<'_>, &Routes<'_>); 2],
    reported: &HashSet<&str>,
) {
    let [old_sources, new_sources] =
        [active, next].map(|side| side.entries.iter().map(Entry::source).collect::<HashSet<_>>());
    let vanished = active.entries.iter().filter(|entry| {
        entry.summary.guard.is_some() && !new_sources.contains(entry.source()) && next.same_as(entry).is_none()
    });
    let by_trace: HashMap<Trace<'_>, &Entry<'_>> =
        vanished.flat_map(|entry| traces(old, entry).map(move |trace| (trace, entry))).collect();
    let appeared = next.entries.iter().filter(|entry| {
        entry.summary.guard.is_none()
            && !old_sources.contains(entry.source())
            && !reported.contains(entry.identity.as_str())
    });
    for after in appeared {
        if let Some(before) = traces(new, after).find_map(|trace| by_trace.get(&trace)) {
            let guard = before.guard_text();
            let message = format_args!(
                "{} looks like {} moved, and is no longer guarded by {guard}",
                after.title(),
                before.title()
            );
            changes.add(Level::Flagged, ChangeKind::GuardRemoved, &after.summary.label, message).before(&guard);
        }
    }
}

fn traces<'a>(side: &Deployment<'_>, entry: &'a Entry<'_>) -> impl Iterator<Item = Trace<'a>> + use<'a> {
    let summary = &entry.summary;
    let code =
        summary.module.as_ref().and_then(|id| side.manifest.code_entries.get(id)).map(|path| format!("code/{path}"));
    let template = summary.template.as_ref().map(|id| format!("templates/{id}.jinja"));
    let contents = [code, template].map(|path| Some(Clue::Contents(side.tree.find(&path?)?.digest)));
    // Every folder has an index, so that name says nothing.
    let file_name = Some(paths::file_name(entry.source())).filter(|name| *name != "index");
    let outline = file_name.map(|file_name| Clue::Outline { file_name, actions: &summary.actions });
    let parameters = entry.shape.matches([':', '*']).count();
    let clues = contents.into_iter().chain([outline]).flatten();
    clues.map(move |clue| Trace { kind: summary.kind, methods: &summary.methods, parameters, clue })
}
