//! Gathers what Cedar needs from the manifest and the migrations.

use renox_artifact_cedar::{self as cedar, Attribute, AttributeKind, Job};

use super::sources::Sources;
use crate::base::text::Quoted;
use crate::formats::sql::{Column, ColumnType, TableState};
use crate::input::Tree;
use crate::model::decode::patterns::is_own_table;
use crate::model::manifest::{Authz, Entity, Manifest, Owner, PLATFORM_ACTION, Text};
use crate::rules::Context;

/// `None` when part of the schema was lost to a fault: policies would then fail for a reason that is not theirs.
pub(super) fn assemble(cx: &Context<'_>, manifest: &Manifest, tree: &Tree<'_>, sources: Sources) -> Option<Job> {
    let blocks = || manifest.owners().filter_map(|owner| Some((owner, owner.authz?)));
    if sources.has_unreadable_schema || !manifest.modules.complete || !blocks().all(|(_, authz)| is_whole(authz)) {
        return None;
    }
    let mut declarers = foldhash::HashMap::from_iter([(PLATFORM_ACTION, "the platform")]);
    let mut owners = Vec::new();
    for (owner @ Owner { name, .. }, authz) in blocks() {
        let mut actions = Vec::new();
        for action in &authz.actions {
            match *declarers.entry(action).or_insert(name) {
                declarer if declarer == name => actions.push(action.to_string()),
                declarer => {
                    fault!(cx, "duplicate-action", action, "the action {action} is already declared by {declarer}")
                        .help("an action has one owner; others may name it without declaring it");
                }
            }
        }
        let sensitive =
            authz.sensitive.names().filter(|action| declarers.get(action) == Some(&name)).map(str::to_owned).collect();
        let entity = |(entity_name, entity): &(Text, Entity)| {
            let table = entity.table.as_ref().map(|table| {
                if is_at_fault(cx, manifest, tree, owner, table) {
                    TableState::Unknown
                } else {
                    cx.facts.databases(manifest, tree).table(name, table)
                }
            });
            let attrs = entity
                .attrs
                .names()
                .map(|attr| Attribute { name: attr.to_owned(), kind: kind_of(table.as_ref(), attr) });
            cedar::Entity { name: entity_name.to_string(), attrs: attrs.collect() }
        };
        owners.push(cedar::Owner {
            name: name.to_owned(),
            actions,
            sensitive,
            entities: authz.entities.iter().map(entity).collect(),
        });
    }
    Some(Job {
        owners,
        user_flags: super::user_attrs::added(cx, manifest),
        app_schema: sources.schema,
        policies: sources.policies,
    })
}

/// Whether another rule refuses the table or has missed a migration of its owner. Its columns' types are then unknown.
fn is_at_fault(cx: &Context<'_>, manifest: &Manifest, tree: &Tree<'_>, owner: Owner<'_>, table: &str) -> bool {
    let must_exist =
        owner.feeds.get(table).is_some() || owner.authz.is_some_and(|authz| authz.ownership.get(table).is_some());
    !is_own_table(owner.name, table)
        || cx.facts.databases(manifest, tree).is_short_of_migrations(owner.name)
        || must_exist && matches!(cx.facts.databases(manifest, tree).table(owner.name, table), TableState::Never)
}

/// Whether that is so of the table of any entity.
pub(super) fn has_table_at_fault(cx: &Context<'_>, manifest: &Manifest, tree: &Tree<'_>) -> bool {
    manifest.owners().any(|owner| {
        let entities = owner.authz.into_iter().flat_map(|authz| &authz.entities);
        entities
            .filter_map(|(_, entity)| entity.table.as_ref())
            .any(|table| is_at_fault(cx, manifest, tree, owner, table))
    })
}

fn is_whole(authz: &Authz) -> bool {
    authz.actions.complete
        && authz.user_attrs.complete
        && authz.entities.is_complete()
        && authz.entities.iter().all(|(_, entity)| entity.attrs.complete)
}

/// The worker's reading of a column's declared type. Whatever has no column of exactly that name is a string, and so
/// is a generated column, which `pragma table_info` leaves out.
fn kind_of(table: Option<&TableState<'_>>, attribute: &str) -> AttributeKind {
    let column = match table {
        Some(TableState::Present(table)) if table.columns().is_some() => table.column(attribute),
        Some(TableState::Present(_) | TableState::Unknown) => return AttributeKind::Unknown,
        Some(TableState::Gone | TableState::Never) | None => None,
    };
    match column.filter(|column| column.name == attribute && !column.is_generated).map(|column| column.declared_type) {
        Some(ColumnType::Boolean) => AttributeKind::Bool,
        Some(ColumnType::Integer) => AttributeKind::Long,
        Some(ColumnType::Other) | None => AttributeKind::String,
    }
}

/// Help for a type error in `source`, if that reads an attribute which is a string although its column seems typed.
pub(super) fn untyped_column_help(cx: &Context<'_>, manifest: &Manifest, source: &str) -> Option<String> {
    let databases = cx.facts.databases(manifest, cx.facts.tree?);
    let words: foldhash::HashSet<&str> = source.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').collect();
    manifest.owners().find_map(|owner| {
        owner.authz?.entities.iter().find_map(|(_, entity)| {
            let TableState::Present(table) = databases.table(owner.name, entity.table.as_ref()?) else { return None };
            entity.attrs.names().filter(|attr| words.contains(attr)).find_map(|attr| {
                let Column { name, is_generated, .. } = table.column(attr)?;
                if name != attr {
                    let cause = format!("the column is spelt {}, so the platform types {attr} as String", Quoted(name));
                    return Some(format!("{cause}; rename the column to lower case in a new migration"));
                }
                is_generated.then(|| format!("{attr} is a generated column, which the platform types as String"))
            })
        })
    })
}
