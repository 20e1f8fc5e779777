//! The tables that each owner's migrations leave, for V24 and V26.

use super::Context;
use crate::formats::sql::{Database, TableState};
use crate::limits::MAX_SQL_SEMICOLONS;
use crate::manifest::{Manifest, Owner};
use crate::report::{Place, Rule, Severity};
use crate::text::Grouped;
use crate::tree::Tree;

struct Replayed {
    database: Database,
    /// Whether every migration was there to be read.
    is_whole: bool,
}

pub(super) struct Databases(foldhash::HashMap<String, Replayed>);

impl Databases {
    pub(super) fn table(&self, owner: &str, name: &str) -> TableState<'_> {
        match self.0.get(owner) {
            Some(replayed) if replayed.is_whole => replayed.database.table(name),
            _ => TableState::Unknown,
        }
    }

    pub(super) fn table_names(&self, owner: &str) -> Vec<&str> {
        self.0.get(owner).map(|replayed| replayed.database.table_names().collect()).unwrap_or_default()
    }
}

impl<'a> Context<'a> {
    /// Replays the migrations on the first call, with a V26 warning for SQL that cannot be read.
    pub(super) fn databases(&self, manifest: &Manifest, tree: &Tree<'_>) -> &'a Databases {
        let cx = Context { rule: Rule::V26, ..*self };
        let mut semicolons = 0;
        let replayed = |owner: Owner<'_>| (owner.name.to_owned(), replay(&cx, tree, owner.name, &mut semicolons));
        self.facts.databases.get_or_init(|| Databases(manifest.owners().map(replayed).collect()))
    }
}

/// `semicolons` counts those of every file that has been replayed, whoever owns it.
fn replay(cx: &Context<'_>, tree: &Tree<'_>, owner: &str, semicolons: &mut usize) -> Replayed {
    let mut replayed =
        Replayed { database: Database::default(), is_whole: !cx.facts.short_of_migrations.borrow().contains(owner) };
    for (name, file) in tree.under(&format!("migrations/{owner}/")) {
        if !name.to_ascii_lowercase().ends_with(".sql") || name.starts_with('.') {
            continue;
        }
        let bytes = cx.read(tree, file);
        let Some(text) =
            bytes.as_deref().and_then(|bytes| cx.findings.utf8_or(Severity::Warning, cx.rule, &file.path, bytes))
        else {
            replayed.is_whole = false;
            continue;
        };
        let total = *semicolons + memchr::memchr_iter(b';', text.as_bytes()).count();
        if total > MAX_SQL_SEMICOLONS {
            let (place, max) = (Place::File(&file.path), Grouped(MAX_SQL_SEMICOLONS));
            caution!(cx, "sql-not-read", place, "with this file the migrations have more than {max} semicolons")
                .help("insert many rows with one statement");
            replayed.is_whole = false;
            break;
        }
        *semicolons = total;
        for problem in replayed.database.apply(text) {
            let place = Place::Source { path: &file.path, text, range: problem.offset..problem.offset };
            caution!(cx, "sql-not-read", place, "{}", problem.reason);
        }
    }
    replayed
}
