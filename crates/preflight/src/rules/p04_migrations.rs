//! P4.

use renox_artifact::internal::Context;

use crate::analysis::Rehearsal;

pub(super) fn check(cx: &Context<'_>, _: &Rehearsal<'_>) {
    cx.skip("the rule has no checks");
}
