//! V26: feeds and owned tables name tables that the owner's migrations create.

use super::Context;
use crate::analysis::databases::Databases;
use crate::base::Severity;
use crate::base::text::{Quoted, some_of};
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

/// One owner's tables. Each is spoken of once, however many places name it.
struct Tables<'a> {
    cx: &'a Context<'a>,
    databases: &'a Databases,
    owner: &'a str,
    spoken_of: foldhash::HashSet<&'a str>,
    /// The names of those that exist, once a missing one has called for them.
    existing: Option<Vec<&'a str>>,
    /// Those whose columns the migrations do not spell out.
    without_columns: Vec<&'a str>,
    /// Those that unreadable SQL leaves open.
    unknown: Vec<&'a str>,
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
                caution!(
                    cx,
                    "table-dropped",
                    name,
                    "the migrations create the table {name}, but later drop or rename it"
                );
            }
            TableState::Never => {
                let reason = format_args!("no migration under migrations/{owner}/ creates the table {name}");
                let existing = self.existing.get_or_insert_with(|| databases.table_names(owner));
                cx.record(if_never, id!("table-missing"), name.into(), reason).suggest(name, existing.iter().copied());
            }
        }
        None
    }

    fn require_column(&self, table: &Table, table_name: &Text, column: &str, at: &Text, severity: Severity) {
        if table.column(column).is_none() {
            let columns = table.columns().unwrap_or_default().iter().map(|column| column.name.as_str());
            let reason = format_args!("the table {table_name} has no column {column}");
            self.cx.record(severity, id!("column-missing"), at.into(), reason).suggest(column, columns);
        }
    }

    fn check_feeds(&mut self, feeds: &'a Map<Text>) {
        // The worker must not drop a deployment that the platform once accepted with a wrong placeholder.
        let severity = if self.cx.facts.options.stage == Stage::Load { Severity::Warning } else { Severity::Violation };
        for (name, topic) in feeds {
            let Some(table) = self.require(name, Severity::Violation) else { continue };
            let placeholders = topic.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
            let mut seen = foldhash::HashSet::default();
            for column in placeholders.filter(|column| seen.insert(*column)) {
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
            spoken_of,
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
