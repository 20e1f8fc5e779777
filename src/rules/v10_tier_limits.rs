//! V10: no limit is above the tenant's tier.

use super::Context;
use crate::base::text::Grouped;
use crate::model::manifest::Manifest;
use crate::model::options::Stage;

pub(super) fn check_manifest(cx: &Context<'_>, manifest: &Manifest) {
    if cx.facts.options.stage == Stage::Load {
        return cx.skip("limits are clamped to the tier at the load stage, not refused");
    }
    let Some(tier) = cx.facts.options.tier else {
        return cx.skip_without("tier", "limits are not held to a tier: none was given");
    };
    for (name, written, default) in manifest.limits.beside(tier) {
        if let Some(written) = written.filter(|written| written.value > default) {
            fault!(
                cx,
                "limit-above-tier",
                written,
                "{name} is {}, above the {} tier's {}",
                Grouped(written),
                tier.as_str(),
                Grouped(default)
            )
            .help("an app may lower a limit, never raise it");
        }
    }
}
