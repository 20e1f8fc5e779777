//! A time zone that must exist: the app's (V4) or a job's (V27).

use crate::formats::zones;
use crate::model::manifest::Text;
use crate::rules::Context;

pub(crate) fn check_zone(cx: &Context<'_>, zone: &Text) {
    if zones::canonical(zone).is_none() {
        fault!(cx, "unknown-zone", zone, "{} is not an IANA time zone", zone.quoted()).help_with(|| zones::help(zone));
    }
}
