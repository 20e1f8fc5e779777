//! What a page loads from the app's own origin should be there.

use renox_artifact::internal::text::Quoted;

use crate::analysis::Deployment;
use crate::analysis::site::{decoded, split_target};
use crate::formats::template::{ANY_SEGMENT, Destination, Resource};
use crate::rules::Context;
use crate::rules::shared::repeats::Repeats;

pub(super) fn check<'c>(cx: &Context<'c>, deployment: &Deployment<'_>, repeats: &mut Repeats<'c>) {
    use Resource::*;
    let links = deployment.templates().links();
    for (template, link) in links.filter(|(_, link)| matches!(link.resource, Script | Style | Image | Font | Media)) {
        let Destination::Own(target) = &link.destination else { continue };
        let Some(site) = deployment.site() else { return };
        let (path, _) = split_target(target);
        if path.contains(ANY_SEGMENT) || site.miss(link.method, path).is_none() {
            continue;
        }
        let path = &*decoded(path);
        // A build that left the whole folder out is one fault.
        let has_files = site.files().next().is_some();
        repeats.once(&["file", if has_files { path } else { "" }], template, &|| {
            let is_in_tree = !deployment.tree.lacks(path.trim_start_matches('/'));
            let without_folder = path.strip_prefix("/public").filter(|_| is_in_tree);
            let place = template.place(&link.spot.at);
            caution!(cx, "asset-missing", place, "no file in public/ and no route answers {}", Quoted(path))
                .help_with(|| (!has_files).then(|| "the artifact has no public/ folder".to_owned()))
                .help_with(|| without_folder.map(|url| format!("public/ is served at the root: write {}", Quoted(url))))
                .suggest(path, site.files())
        });
    }
}
