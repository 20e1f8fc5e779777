//! V26: feeds and owned tables name tables that the owner's migrations create.

use super::databases::Databases;
use super::v25_actions::is_own_table;
use super::{Context, Definition};
use crate::formats::sql::{Table, TableState};
use crate::manifest::{Manifest, Owner, Text};
use crate::options::Stage;
use crate::report::{Rule, Severity};
use crate::tree::Tree;

pub(super) const RULE: Definition =
    Definition::new(Rule::V26, include_str!("v26_feeds.md")).on_manifest(check_prefixes).on_artifact(check_tables);

fn check_prefixes(cx: &Context<'_>, manifest: &Manifest) {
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
}

impl<'a> Tables<'a> {
    /// The table, if it is there with known columns. `if_never` is how bad it is that it never was.
    fn require(&mut self, name: &'a Text, if_never: Severity) -> Option<&'a Table> {
        let Tables { cx, databases, owner, .. } = *self;
        match is_own_table(owner, name).then(|| databases.table(owner, name))? {
            TableState::Present(table) if table.columns().is_some() => return Some(table),
            _ if !self.spoken_of.insert(name) => {}
            TableState::Present(_) => {
                cx.skip(&format!("the columns of {name} are not checked: the migrations do not spell them out"))
            }
            TableState::Unknown => {
                cx.skip(&format!("the table {name} is not looked up: some SQL of {owner} could not be read"))
            }
            TableState::Gone => drop(caution!(
                cx,
                "table-dropped",
                name,
                "the migrations create the table {name}, but later drop or rename it"
            )),
            TableState::Never => drop(
                cx.record(
                    if_never,
                    "table-missing",
                    name.into(),
                    format_args!("no migration under migrations/{owner}/ creates the table {name}"),
                )
                .help_with(|| {
                    crate::text::nearest(name, &mut databases.table_names(owner).into_iter())
                        .map(|other| format!("did you mean {}?", crate::text::Quoted(other)))
                }),
            ),
        }
        None
    }

    fn require_column(&self, table: &Table, table_name: &Text, column: &str, at: &Text, severity: Severity) {
        if table.column(column).is_none() {
            let columns = table.columns().unwrap_or_default().iter().map(|column| column.name.as_str());
            self.cx
                .record(
                    severity,
                    "column-missing",
                    at.into(),
                    format_args!("the table {table_name} has no column {column}"),
                )
                .suggest(column, columns);
        }
    }
}

fn check_tables(cx: &Context<'_>, manifest: &Manifest, tree: &Tree<'_>) {
    let databases = cx.databases(manifest, tree);
    // The worker must not drop a deployment that the platform once accepted with a wrong placeholder.
    let placeholder_severity =
        if cx.facts.options.stage == Stage::Load { Severity::Warning } else { Severity::Violation };
    for Owner { name: owner, authz, feeds } in manifest.owners() {
        let mut tables = Tables { cx, databases, owner, spoken_of: foldhash::HashSet::default() };
        for (name, topic) in feeds {
            let Some(table) = tables.require(name, Severity::Violation) else { continue };
            for (column, _) in topic.split('{').skip(1).filter_map(|rest| rest.split_once('}')) {
                tables.require_column(table, name, column, topic, placeholder_severity);
            }
        }
        let Some(authz) = authz else { continue };
        for (name, ownership) in &authz.ownership {
            let Some(table) = tables.require(name, Severity::Violation) else { continue };
            for column in [&ownership.owner].into_iter().chain(&ownership.org) {
                tables.require_column(table, name, column, column, Severity::Warning);
            }
        }
        for (name, entity) in authz.entities.iter().filter_map(|(_, entity)| Some((entity.table.as_ref()?, entity))) {
            let Some(table) = tables.require(name, Severity::Warning) else { continue };
            for column in entity.id.iter().chain(&entity.attrs) {
                tables.require_column(table, name, column, column, Severity::Warning);
            }
        }
    }
}
