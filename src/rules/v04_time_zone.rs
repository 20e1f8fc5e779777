//! V4: the app's time zone exists.

use super::Context;
use super::shared::zones::check_zone;
use crate::model::manifest::Manifest;
use crate::model::options::Stage;

pub(super) fn check_manifest(cx: &Context<'_>, manifest: &Manifest) {
    if cx.facts.options.stage == Stage::Load {
        cx.skip("the time zone is not looked up at the load stage");
    } else {
        check_zone(cx, &manifest.timezone);
    }
}
