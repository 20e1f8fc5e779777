//! V4: the app's time zone exists.

use super::{Context, Definition};
use crate::formats::zones;
use crate::manifest::{Manifest, Text};
use crate::options::Stage;
use crate::report::Rule;

pub(super) const RULE: Definition = Definition::new(Rule::V4, include_str!("v04_time_zone.md")).on_manifest(check);

fn check(cx: &Context<'_>, manifest: &Manifest) {
    if cx.facts.options.stage == Stage::Load {
        cx.skip("the time zone is not looked up at the load stage");
    } else {
        check_zone(cx, &manifest.timezone);
    }
}

pub(super) fn check_zone(cx: &Context<'_>, zone: &Text) {
    if zones::canonical(zone).is_none() {
        fault!(cx, "unknown-zone", zone, "{} is not an IANA time zone", zone.quoted()).help_with(|| zones::help(zone));
    }
}
