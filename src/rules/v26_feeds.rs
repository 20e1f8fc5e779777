//! V26: feeds and owned tables name tables that the owner's migrations create.

use super::Context;
use crate::analysis::databases::Databases;
use crate::base::text::{Quoted, some_of};
use crate::base::{Recorded, Severity};
use crate::formats::sql::{Table, TableState};
use crate::input::Tree;
use crate::model::decode::patterns::is_own_table;
use crate::model::manifest::{Authz, Manifest, Map, Owner, Text};
use crate::model::options::Stage;

pub(super) fn check_manifest(cx: &Context<'_>, manifest: &Manifest) {
    for Owner { name, feeds, .. } in manifest.owners() {
        for (table, _) in feeds.iter().filter(|(table, _)| !is_own_table(name, table)) {
            fault!(
                cx,
                "table-of-other-owner",
                table,
                "the feed's table {table} is outside the prefix {name}__ of its owner"
            );
        }
    }
}

/// One owner's tables. Each, and each missing column, is spoken of once, however many places name it.
struct Tables<'a> {
    cx: &'a Context<'a>,
    databases: &'a Databases,
    owner: &'a str,
    authz: Option<&'a Authz>,
    feeds: &'a Map<Text>,
    spoken_of: foldhash::HashSet<&'a str>,
    missing_columns: foldhash::HashSet<(&'a str, &'a str)>,
    /// The names of those that exist, once a missing one has called for them.
    existing: Option<Vec<&'a str>>,
    /// Those whose columns the migrations do not spell out.
    without_columns: Vec<&'a str>,
    /// Those that unreadable SQL leaves open.
    unknown: Vec<&'a str>,
}

fn placeholders(topic: &str) -> impl Iterator<Item = &str> {
    topic.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0))
}

fn rename_everywhere(new_name: &str) -> String {
    format!("write {new_name} wherever the manifest has the old name")
}

impl<'a> Tables<'a> {
    /// The table, if it is there with known columns. `if_never` is how bad it is that it never was.
    fn require(&mut self, name: &'a Text, if_never: Severity) -> Option<&'a Table> {
        let Tables { cx, databases, owner, .. } = *self;
        match is_own_table(owner, name).then(|| databases.table(owner, name))? {
            TableState::Present(table) if table.columns().is_some() => return Some(table),
            _ if !self.spoken_of.insert(name) => {}
            TableState::Present(_) => self.without_columns.push(name),
            TableState::Unknown => self.unknown.push(name),
            TableState::Gone => {
                let new_name = databases.new_name_of(owner, name);
                let fate = new_name.map_or("drop it".to_owned(), |new_name| format!("rename it to {new_name}"));
                let finding =
                    caution!(cx, "table-dropped", name, "the migrations create the table {name}, but later {fate}");
                self.add_consequences(finding.help_with(|| new_name.map(rename_everywhere)), name, None);
            }
            TableState::Never => {
                let reason = format_args!("no migration under migrations/{owner}/ creates the table {name}");
                let existing = self.existing.get_or_insert_with(|| databases.table_names(owner));
                cx.record(if_never, id!("table-missing"), name.into(), reason).suggest(name, existing.iter().copied());
            }
        }
        None
    }

    fn require_column(&mut self, table: &Table, table_name: &'a Text, column: &'a str, at: &Text, severity: Severity) {
        if table.column(column).is_some() || !self.missing_columns.insert((table_name, column)) {
            return;
        }
        let columns = table.columns().unwrap_or_default().iter().map(|column| column.name.as_str());
        let new_name = table.new_name_of(column);
        let fate =
            new_name.map(|new_name| format!(": a migration renames it to {}", Quoted(new_name))).unwrap_or_default();
        let reason = format_args!("the table {table_name} has no column {column}{fate}");
        let finding = self.cx.record(severity, id!("column-missing"), at.into(), reason);
        let finding = finding.help_with(|| new_name.map(rename_everywhere)).suggest(column, columns);
        self.add_consequences(finding, table_name, Some(column));
    }

    /// Says what follows for everything that names the table, or this column of it.
    fn add_consequences(&self, finding: Recorded<'_>, table: &str, column: Option<&str>) {
        let Some(finding) = finding.if_listed() else { return };
        let is_meant = |name: &str| column.is_none_or(|column| column == name);
        let mut consequences = Vec::new();
        let ownership = self.authz.and_then(|authz| authz.ownership.get(table));
        if ownership.is_some_and(|it| [&it.owner].into_iter().chain(&it.org).any(|name| is_meant(name))) {
            consequences.push(match column {
                Some(_) => "db.scoped() fails on the table".to_owned(),
                None => "db.scoped() no longer keeps its rows to their owners".to_owned(),
            });
        }
        let mut entities = self.authz.into_iter().flat_map(|authz| &authz.entities);
        let loaded = entities.find(|(_, entity)| {
            entity.table.as_ref().is_some_and(|name| name.as_str() == table)
                && (column.is_none() || entity.id.iter().chain(&entity.attrs).any(|name| is_meant(name)))
        });
        consequences.extend(loaded.map(|(name, _)| format!("a guard cannot load the entity {name}")));
        if self.feeds.get(table).is_some_and(|topic| column.is_none() || placeholders(topic).any(is_meant)) {
            consequences.push("its feed never publishes".to_owned());
        }
        if !consequences.is_empty() {
            finding.add_to_reason(&format!(", so {}", consequences.join(", and ")));
        }
    }

    fn check_feeds(&mut self, feeds: &'a Map<Text>) {
        // The worker must not drop a deployment that the platform once accepted with a wrong placeholder.
        let severity = if self.cx.facts.options.stage == Stage::Load { Severity::Warning } else { Severity::Violation };
        for (name, topic) in feeds {
            let Some(table) = self.require(name, Severity::Violation) else { continue };
            for column in placeholders(topic) {
                self.require_column(table, name, column, topic, severity);
            }
        }
    }

    fn check_authz(&mut self, authz: &'a Authz) {
        for (name, ownership) in &authz.ownership {
            let Some(table) = self.require(name, Severity::Violation) else { continue };
            for column in [&ownership.owner].into_iter().chain(&ownership.org) {
                self.require_column(table, name, column, column, Severity::Warning);
            }
        }
        for (name, entity) in authz.entities.iter().filter_map(|(_, entity)| Some((entity.table.as_ref()?, entity))) {
            let Some(table) = self.require(name, Severity::Warning) else { continue };
            for column in entity.id.iter().chain(&entity.attrs) {
                self.require_column(table, name, column, column, Severity::Warning);
            }
            for attr in &entity.attrs {
                if let Some(column) = table.column(attr).filter(|column| column.name != attr.as_str()) {
                    let spelling = Quoted(&column.name);
                    caution!(
                        self.cx,
                        "column-case",
                        attr,
                        "the column of {name} is spelt {spelling}, so it is not {attr}"
                    )
                    .help("an attribute is in lower case and must match exactly; rename the column in a new migration");
                }
            }
        }
    }

    fn list_skipped(&self) {
        let Tables { cx, owner, without_columns, unknown, .. } = self;
        if !without_columns.is_empty() {
            let tables = some_of(without_columns);
            cx.skip(&format!("the columns of {tables} are not checked: the migrations do not spell them out"));
        }
        if !unknown.is_empty() {
            cx.skip(&format!("{} could not be looked up: some SQL of {owner} was not read", some_of(unknown)));
        }
    }
}

pub(super) fn check_artifact(cx: &Context<'_>, manifest: &Manifest, tree: &Tree<'_>) {
    let databases = cx.facts.databases(manifest, tree);
    cx.findings.adopt(&databases.faults);
    for Owner { name: owner, authz, feeds } in manifest.owners() {
        let spoken_of = foldhash::HashSet::default();
        let mut tables = Tables {
            cx,
            databases,
            owner,
            authz,
            feeds,
            spoken_of,
            missing_columns: foldhash::HashSet::default(),
            existing: None,
            without_columns: Vec::new(),
            unknown: Vec::new(),
        };
        tables.check_feeds(feeds);
        if let Some(authz) = authz {
            tables.check_authz(authz);
        }
        tables.list_skipped();
    }
}
