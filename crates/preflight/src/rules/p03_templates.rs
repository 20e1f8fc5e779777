//! P3: each template compiles, and what it calls, includes and links to exists.

mod actions;
mod blocks;
mod calls;
mod catalogs;
mod chains;
mod repeats;
mod special;
mod syntax;
mod targets;
mod templates;
mod urls;

use renox_artifact::internal::Context;

use self::repeats::Repeats;
use self::templates::Templates;
use crate::analysis::Rehearsal;

pub(super) fn check(cx: &Context<'_>, rehearsal: &Rehearsal<'_>) {
    if rehearsal.manifest.templates.is_empty() {
        return;
    }
    let sources = templates::read(cx, rehearsal);
    let templates = Templates::parse(cx, rehearsal, &sources);
    let repeats = &mut Repeats::default();
    targets::check(cx, rehearsal, &templates, repeats);
    chains::check(cx, &templates);
    calls::check(cx, &templates, repeats);
    actions::check(cx, rehearsal.manifest, &templates, repeats);
    blocks::check(cx, rehearsal, &templates, repeats);
    urls::check(cx, rehearsal, &templates, repeats);
    special::check(cx, rehearsal, &templates, repeats);
    repeats.count_in_reasons();
    catalogs::check(cx, rehearsal);
}
