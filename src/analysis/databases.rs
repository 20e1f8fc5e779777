//! The tables that each owner's migrations leave, for V24 and V26.

use super::Facts;
use super::indexes::path_of;
use crate::base::limits::MAX_SQL_SEMICOLONS;
use crate::base::paths::is_migration;
use crate::base::text::Grouped;
use crate::base::{Findings, JsonFile, Place, Rule, Severity};
use crate::formats::sql::{Budget, Database, TableState};
use crate::input::Tree;
use crate::model::manifest::{Authz, Manifest, Owner};
use crate::model::options::Stage;
use crate::model::read::file_bytes;

pub(crate) struct Databases {
    by_owner: foldhash::HashMap<String, Database>,
    /// The owners who are known to lack a migration, so that their tables cannot be known.
    short_of_migrations: foldhash::HashSet<String>,
    /// V26's findings about SQL that could not be read.
    pub faults: Findings,
}

impl Databases {
    pub(crate) fn table(&self, owner: &str, name: &str) -> TableState<'_> {
        self.by_owner.get(owner).map_or(TableState::Unknown, |database| database.table(name))
    }

    pub(crate) fn new_name_of(&self, owner: &str, name: &str) -> Option<&str> {
        self.by_owner.get(owner)?.new_name_of(name)
    }

    pub(crate) fn is_short_of_migrations(&self, owner: &str) -> bool {
        self.short_of_migrations.contains(owner)
    }

    pub(crate) fn table_names(&self, owner: &str) -> Vec<&str> {
        self.by_owner.get(owner).map(|database| database.table_names().collect()).unwrap_or_default()
    }
}

impl Facts<'_> {
    pub(crate) fn databases(&self, manifest: &Manifest, tree: &Tree<'_>) -> &Databases {
        self.databases.get_or_init(|| {
            let (short_of_migrations, faults) = (self.short_of_migrations(manifest, tree), Findings::default());
            // The others' SQL is read only to warn of it, which the worker and a shallow check have no use for.
            let (asked, others): (Vec<_>, Vec<_>) = manifest.owners().partition(names_tables);
            let wants_warnings = self.options.stage != Stage::Load && !self.options.shallow;
            let (mut semicolons, mut budget) = (0, Budget::default());
            let replayed = |Owner { name, .. }| {
                let mut database = replay(tree, name, &mut semicolons, &mut budget, &faults);
                if short_of_migrations.contains(name) {
                    database.lose_track();
                }
                (name.to_owned(), database)
            };
            let owners = asked.into_iter().chain(others.into_iter().filter(|_| wants_warnings));
            Databases { by_owner: owners.map(replayed).collect(), short_of_migrations, faults }
        })
    }

    /// Those with a migration that is listed and not there, or with tables and no migration at all.
    pub fn short_of_migrations(&self, manifest: &Manifest, tree: &Tree<'_>) -> foldhash::HashSet<String> {
        let listed = self.checksums().and_then(|index| index.rows.as_ref()).into_iter().flat_map(|rows| rows.keys());
        let lost = listed.filter(|key| tree.find(&path_of(JsonFile::Checksums, key)).is_none());
        let with_tables = manifest.modules.iter().filter(|module| module.permissions.tables.is_some());
        let without_any = with_tables.map(|module| module.name.as_str()).filter(|name| !has_migrations(tree, name));
        lost.filter_map(|key| key.split('/').next()).chain(without_any).map(str::to_owned).collect()
    }
}

/// Whether a rule will ask about any of the owner's tables.
fn names_tables(owner: &Owner<'_>) -> bool {
    let in_authz =
        |authz: &Authz| !authz.ownership.is_empty() || authz.entities.iter().any(|(_, it)| it.table.is_some());
    !owner.feeds.is_empty() || owner.authz.is_some_and(in_authz)
}

pub(crate) fn has_migrations(tree: &Tree<'_>, owner: &str) -> bool {
    tree.starting_with(&format!("migrations/{owner}/")).iter().any(|file| is_migration(&file.path))
}

/// `semicolons` counts those of every file that has been replayed, whoever owns it.
fn replay(tree: &Tree<'_>, owner: &str, semicolons: &mut usize, budget: &mut Budget, faults: &Findings) -> Database {
    let not_read = |place: Place<'_>, reason: std::fmt::Arguments<'_>| {
        faults.record(Severity::Warning, Rule::V26, id!("sql-not-read"), place, reason)
    };
    let (mut database, mut is_whole) = (Database::default(), true);
    for file in tree.starting_with(&format!("migrations/{owner}/")).iter().filter(|file| is_migration(&file.path)) {
        let bytes = file_bytes(tree, file, Rule::V26, faults);
        let Some(text) =
            bytes.as_deref().and_then(|bytes| faults.utf8_or(Severity::Warning, Rule::V26, &file.path, bytes))
        else {
            is_whole = false;
            continue;
        };
        let total = *semicolons + memchr::memchr_iter(b';', text.as_bytes()).count();
        if total > MAX_SQL_SEMICOLONS {
            let (place, max) = (Place::File(&file.path), Grouped(MAX_SQL_SEMICOLONS));
            not_read(place, format_args!("with this file the migrations have more than {max} semicolons"))
                .help("insert many rows with one statement");
            is_whole = false;
            break;
        }
        *semicolons = total;
        for problem in database.apply(text, budget) {
            let place = Place::Source { path: &file.path, range: problem.offset..problem.offset };
            not_read(place, format_args!("{}", problem.reason));
        }
    }
    if !is_whole {
        database.lose_track();
    }
    database
}
