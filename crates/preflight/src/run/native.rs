//! Preflight without wasm, for tests and fuzzers. Nothing is metered, and nothing survives a stack overflow.

use renox_artifact::internal::Handover;
use renox_artifact::{Options, Report, Tree};

use super::Attempt;
use crate::analysis::{Allowed, Analyses, Deployed, EarlierAttempts, Host};

/// Only the pages that are used cost memory.
const STACK_BYTES: usize = 1 << 30;

pub(crate) struct Unmetered;

impl Host for Unmetered {
    fn ticks(&self) -> u64 {
        0
    }
    fn charge(&self, _: u64) {}
    fn watch(&self, _: u32, _: u64) {}
    fn stop_watching(&self) {}
    fn limit_memory(&self, _: u64) {}
}

/// `validate`'s report, with what would keep the artifact from deploying or serving.
pub fn preflight(tree: &Tree<'_>, options: &Options) -> Report {
    preflight_allowing(tree, options, &Allowed::default())
}

/// As [`preflight`], without the findings that are `allowed`.
pub fn preflight_allowing(tree: &Tree<'_>, options: &Options, allowed: &Allowed) -> Report {
    preflight_release(tree, options, Deployed::default(), allowed)
}

/// As [`preflight_allowing`], over what is already `deployed`.
pub fn preflight_release(tree: &Tree<'_>, options: &Options, deployed: Deployed<'_>, allowed: &Allowed) -> Report {
    let (earlier, analyses) = (&EarlierAttempts::default(), &Analyses::default());
    let attempt =
        Attempt { tree, options, deployed, allowed, source_maps: &|_, _| None, host: &Unmetered, earlier, analyses };
    stacker::grow(STACK_BYTES, || attempt.complete(Handover::of(tree, options, false)))
}
