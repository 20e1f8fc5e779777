//! P3: each template compiles, and what it calls, includes and links to exists.

mod actions;
mod arguments;
mod assets;
mod blocks;
mod calls;
mod catalogs;
mod chains;
mod messages;
mod policy;
mod special;
mod syntax;
mod targets;

use renox_artifact::internal::Place;

use crate::analysis::Deployment;
use crate::analysis::templates::Unusable;
use crate::rules::Context;
use crate::rules::shared::repeats::Repeats;

pub(super) fn check(cx: &Context<'_>, deployment: &Deployment<'_>) {
    if deployment.manifest.templates.is_empty() {
        return;
    }
    let templates = deployment.templates();
    for (path, why) in &templates.unusable {
        match why {
            Unusable::Syntax { text, message, at } => syntax::report(cx, path, text, message, at.clone()),
            Unusable::Unchecked(why) => {
                cx.not_checked(Place::File(path), why, "split it into smaller templates or tags")
            }
        }
    }
    let repeats = &mut Repeats::default();
    targets::check(cx, deployment, templates, repeats);
    chains::check(cx, templates);
    calls::check(cx, templates, repeats);
    actions::check(cx, deployment.manifest, templates, repeats);
    blocks::check(cx, templates, repeats);
    assets::check(cx, deployment, repeats);
    policy::check(cx, &deployment.manifest.security.csp, templates, repeats);
    special::check(cx, deployment, templates, repeats);
    catalogs::check(cx, deployment, repeats);
    repeats.count_in_reasons();
}
