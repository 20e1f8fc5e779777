//! V10: no limit is above the tenant's tier.

use super::{Context, Definition};
use crate::manifest::Manifest;
use crate::options::Stage;
use crate::report::Rule;
use crate::text::Grouped;

pub(super) const RULE: Definition = Definition::new(Rule::V10, include_str!("v10_tier_limits.md")).on_manifest(check);

fn check(cx: &Context<'_>, manifest: &Manifest) {
    if cx.facts.options.stage == Stage::Load {
        return cx.skip("limits are clamped to the tier at the load stage, not refused");
    }
    let Some(tier) = cx.facts.options.tier else {
        return cx.skip("limits are not held to a tier: none was given");
    };
    for (name, written, default) in manifest.limits.beside(tier) {
        if let Some(written) = written.filter(|written| ***written > default) {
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
