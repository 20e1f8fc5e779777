//! V19: a module has migrations exactly when it has tables.

use super::Context;
use crate::analysis::databases::has_migrations;
use crate::base::Place;
use crate::input::Tree;
use crate::model::decode::patterns;
use crate::model::manifest::{APP, Manifest};

pub(super) fn check_artifact(cx: &Context<'_>, manifest: &Manifest, tree: &Tree<'_>) {
    for (name, tables) in
        manifest.modules.iter().filter_map(|module| Some((&module.name, module.permissions.tables.as_ref()?)))
    {
        if !has_migrations(tree, name) {
            fault!(
                cx,
                "module-migrations-missing",
                tables,
                "the module {name} has tables, but there is no migration under migrations/{name}/"
            );
        }
    }
    let mut previous = APP;
    for (name, file) in tree.files_in("migrations/") {
        let Some((owner, _)) = patterns::migration(name) else { continue };
        if owner == APP || std::mem::replace(&mut previous, owner) == owner {
            continue;
        }
        let place = Place::File(&file.path);
        if cx.facts.is_unlisted(owner) {
            fault!(cx, "stray-migrations", place, "migrations/{owner}/ belongs to no listed module")
                .suggest(owner, cx.facts.module_names())
                .help("the app's own migrations go under migrations/app/");
        } else if cx.facts.module(owner).is_some_and(|module| module.permissions.tables.is_none()) {
            fault!(cx, "stray-migrations", place, "the module {owner} has migrations, but no permissions.tables");
        }
    }
}
