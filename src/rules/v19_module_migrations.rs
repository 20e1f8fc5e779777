//! V19: a module has migrations exactly when it has tables.

use super::{Context, Definition};
use crate::manifest::{APP, Manifest};
use crate::report::{Place, Rule};
use crate::schema::patterns;
use crate::tree::Tree;

pub(super) const RULE: Definition =
    Definition::new(Rule::V19, include_str!("v19_module_migrations.md")).on_artifact(check);

fn check(cx: &Context<'_>, manifest: &Manifest, tree: &Tree<'_>) {
    for (name, tables) in
        manifest.modules.iter().filter_map(|module| Some((&module.name, module.permissions.tables.as_ref()?)))
    {
        let folder = format!("migrations/{name}/");
        if !tree.starting_with(&folder).iter().any(|file| file.path.ends_with(".sql")) {
            cx.facts.short_of_migrations.borrow_mut().insert(name.to_string());
            fault!(
                cx,
                "module-migrations-missing",
                tables,
                "the module {name} has tables, but there is no migration under {folder}"
            );
        }
    }
    let mut previous = APP;
    for (name, file) in tree.under("migrations/") {
        let Some((owner, _)) = patterns::migration(name) else { continue };
        if owner == APP || std::mem::replace(&mut previous, owner) == owner {
            continue;
        }
        let place = Place::File(&file.path);
        if cx.is_unlisted(owner) {
            fault!(cx, "stray-migrations", place, "migrations/{owner}/ belongs to no listed module")
                .suggest(owner, cx.module_names())
                .help("the app's own migrations go under migrations/app/");
        } else if cx.module(owner).is_some_and(|module| module.permissions.tables.is_none()) {
            fault!(cx, "stray-migrations", place, "the module {owner} has migrations, but no permissions.tables");
        }
    }
}
