//! The Content Security Policy, CORS and the other headers.

use super::pairs::removed_and_added;
use super::permissions::novelty;
use super::{ChangeKind, Changes, Deployment, Level};
use crate::model::decode::strings;
use crate::model::reach::covering;
use crate::serving::{CorsSettings, CspSettings, HeaderSettings};

/// The kind of a change that allows more, and of any other.
type Kinds = (ChangeKind, ChangeKind);

const CSP: Kinds = (ChangeKind::CspLoosened, ChangeKind::CspChanged);
const CORS: Kinds = (ChangeKind::CorsLoosened, ChangeKind::CorsChanged);
const HEADERS: Kinds = (ChangeKind::HeadersLoosened, ChangeKind::HeadersChanged);

pub(super) fn compare(changes: &mut Changes, active: &Deployment<'_>, next: &Deployment<'_>) {
    let [old, new] = [active, next].map(|side| side.manifest.security.csp.directives());
    for ((directive, old), (_, new)) in old.zip(new) {
        compare_sources(changes, directive, &strings(old), &strings(new));
    }
    let (before, after) = (&active.settings.security, &next.settings.security);
    compare_csp_flags(changes, &before.csp, &after.csp);
    compare_cors(changes, &before.cors, &after.cors);
    compare_headers(changes, &before.headers, &after.headers);
}

fn grade((loosened, changed): Kinds, is_looser: bool) -> (Level, ChangeKind) {
    if is_looser { (Level::Flagged, loosened) } else { (Level::Listed, changed) }
}

fn compare_value(changes: &mut Changes, kinds: Kinds, key: &str, is_looser: bool, values: [&str; 2]) {
    let (level, kind) = grade(kinds, is_looser);
    changes.compare(level, kind, key, format_args!("{key}"), values);
}

/// `opens` says whether a new item lets anyone do more.
fn compare_list(changes: &mut Changes, kinds: Kinds, key: &str, opens: bool, [removed, added]: [Vec<&str>; 2]) {
    for item in removed {
        changes.add(Level::Listed, kinds.1, key, format_args!("{key} loses {item}")).before(&item);
    }
    let (level, kind) = grade(kinds, opens);
    for item in added {
        changes.add(level, kind, key, format_args!("{key} gains {item}")).after(&item);
    }
}

fn flags(before: bool, after: bool) -> [&'static str; 2] {
    [before, after].map(|flag| if flag { "true" } else { "false" })
}

fn compare_sources(changes: &mut Changes, directive: &str, old: &[String], new: &[String]) {
    let key = format!("csp.{}", directive.replace('-', "_"));
    let [removed, added] = removed_and_added(old, new);
    compare_list(changes, CSP, &key, false, [removed, Vec::new()]);
    for source in added {
        let (level, note) = novelty(covering(old.iter().map(String::as_str), source));
        let (_, kind) = grade(CSP, level == Level::Flagged);
        changes.add(level, kind, &key, format_args!("{key} gains {source}{note}")).after(&source);
    }
}

fn compare_csp_flags(changes: &mut Changes, before: &CspSettings, after: &CspSettings) {
    compare_value(changes, CSP, "csp.allow_unsafe", after.allow_unsafe, flags(before.allow_unsafe, after.allow_unsafe));
    compare_value(changes, CSP, "csp.report_only", after.report_only, flags(before.report_only, after.report_only));
}

fn compare_cors(changes: &mut Changes, before: &CorsSettings, after: &CorsSettings) {
    // Without an origin, the other settings grant nobody anything.
    let is_open = !after.origins.is_empty();
    let [old_methods, new_methods] = [before, after].map(CorsSettings::method_names);
    compare_list(changes, CORS, "cors.origins", true, removed_and_added(&before.origins, &after.origins));
    compare_list(changes, CORS, "cors.methods", is_open, removed_and_added(&old_methods, &new_methods));
    compare_list(changes, CORS, "cors.headers", is_open, removed_and_added(&before.headers, &after.headers));
    compare_value(changes, CORS, "cors.credentials", after.credentials, flags(before.credentials, after.credentials));
    compare_value(
        changes,
        CORS,
        "cors.max_age_s",
        false,
        [&before.max_age_s.to_string(), &after.max_age_s.to_string()],
    );
}

fn compare_headers(changes: &mut Changes, before: &HeaderSettings, after: &HeaderSettings) {
    let [old, new] = [before.referrer_policy.as_str(), &after.referrer_policy];
    compare_value(changes, HEADERS, "headers.referrer_policy", disclosure(new) > disclosure(old), [old, new]);
    let features = removed_and_added(&before.permissions_allow, &after.permissions_allow);
    compare_list(changes, HEADERS, "headers.permissions_allow", true, features);
}

/// How much a referrer policy tells other sites: nothing; the origin, over TLS or always; the URL, likewise.
fn disclosure(policy: &str) -> u8 {
    match policy {
        "no-referrer" | "same-origin" => 0,
        "strict-origin" | "strict-origin-when-cross-origin" => 1,
        "origin" | "origin-when-cross-origin" => 2,
        "no-referrer-when-downgrade" => 3,
        _ => 4,
    }
}
