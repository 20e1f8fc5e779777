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
mod urls;

use renox_artifact::internal::Place;

use self::repeats::Repeats;
use crate::analysis::Deployment;
use crate::analysis::templates::Flaw;
use crate::rules::Context;

pub(super) fn check(cx: &Context<'_>, deployment: &Deployment<'_>) {
    if deployment.manifest.templates.is_empty() {
        return;
    }
    let templates = deployment.templates();
    for (path, flaw) in &templates.flaws {
        match flaw {
            Flaw::Syntax { text, message, at } => syntax::report(cx, path, text, message, at.clone()),
            Flaw::Unchecked(why) => cx.not_checked(Place::File(path), why, "split it into smaller templates or tags"),
        }
    }
    let repeats = &mut Repeats::default();
    targets::check(cx, deployment, templates, repeats);
    chains::check(cx, templates);
    calls::check(cx, templates, repeats);
    actions::check(cx, deployment.manifest, templates, repeats);
    blocks::check(cx, templates, repeats);
    urls::check(cx, deployment, templates, repeats);
    special::check(cx, deployment, templates, repeats);
    repeats.count_in_reasons();
    catalogs::check(cx, deployment);
}
