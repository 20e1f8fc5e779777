//! Policies, and the `authz` blocks that they are read against.

use std::fmt;

use foldhash::HashSet;

use super::data::Renames;
use super::files::file_pairs;
use super::pairs::{Pair, as_set, pairs};
use super::{ChangeKind, Changes, Deployment, Level};
use crate::model::decode::strings;
use crate::model::manifest::{APP, Authz, Owner};

/// One thing that an `authz` block says. There can be a million, so only those that are listed become text.
#[derive(PartialEq, Eq, Hash)]
enum Statement<'a> {
    Defines(&'a str),
    GivesUsers(&'a str),
    Audits(&'a str),
    Grants { role: &'a str, action: &'a str },
    Scopes(String),
    HasEntity(String),
}

impl fmt::Display for Statement<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Statement::Defines(action) => write!(f, "defines the action {action}"),
            Statement::GivesUsers(name) => write!(f, "gives users the attribute {name}"),
            Statement::Audits(action) => write!(f, "audits the action {action}"),
            Statement::Grants { role, action } => write!(f, "lets the role {role} be granted {action}"),
            Statement::Scopes(table) => write!(f, "scopes the table {table}"),
            Statement::HasEntity(entity) => write!(f, "defines the entity {entity}"),
        }
    }
}

pub(super) fn compare(changes: &mut Changes, active: &Deployment<'_>, next: &Deployment<'_>, renames: &Renames) {
    for pair in file_pairs(active.tree.starting_with("policies/"), next.tree.starting_with("policies/")) {
        // Either way can allow more: a new file may permit, and a removed one may have forbidden.
        let (kind, verb, file) = match pair {
            Pair::Removed(file) => (ChangeKind::PolicyRemoved, "is removed", file),
            Pair::Added(file) => (ChangeKind::PolicyAdded, "is added", file),
            Pair::Kept(old, file) if old.digest == file.digest => continue,
            Pair::Kept(_, file) => (ChangeKind::PolicyChanged, "changes", file),
        };
        changes.add(Level::Flagged, kind, &file.path, format_args!("the policy file {} {verb}", file.path));
    }
    let [old_owners, new_owners] = [active, next].map(|side| side.manifest.owners().collect::<Vec<_>>());
    for pair in pairs(&old_owners, &new_owners, |owner| owner.name) {
        if let Pair::Kept(before, after) = pair {
            compare_blocks(changes, before, after, renames);
        }
    }
}

fn compare_blocks(changes: &mut Changes, before: &Owner<'_>, after: &Owner<'_>, renames: &Renames) {
    let name = after.name;
    let owner = if name == APP { "the app".to_owned() } else { format!("the module {name}") };
    let remaining = after.authz.map(|authz| authz.actions.to_set()).unwrap_or_default();
    // The active block is read with the names that the new migrations give, so a block that follows them is the same.
    let old = before.authz.map(|authz| statements(authz, renames)).unwrap_or_default();
    let new = after.authz.map(|authz| statements(authz, &Renames::default())).unwrap_or_default();
    let as_written = before.authz.map(|authz| about_tables(authz, &Renames::default())).unwrap_or_default();
    let as_written: HashSet<_> = as_written.into_iter().collect();
    for pair in pairs(&old, &new, |statement| statement) {
        let (adverb, statement, is_flagged) = match pair {
            // The block still uses a name that a migration renames. That is reported once, as the removal of the
            // statement about the new name.
            Pair::Added(statement) if as_written.contains(statement) => continue,
            // An action that is gone needs no audit.
            Pair::Removed(statement @ Statement::Audits(action)) => {
                ("no longer", statement, remaining.contains(action))
            }
            Pair::Removed(statement) => ("no longer", statement, matches!(statement, Statement::Scopes(_))),
            Pair::Added(statement) => ("now", statement, matches!(statement, Statement::Grants { .. })),
            Pair::Kept(..) => continue,
        };
        changes.add(
            Level::flagged_if(is_flagged),
            ChangeKind::AuthzChanged,
            name,
            format_args!("{owner} {adverb} {statement}"),
        );
    }
}

fn statements<'a>(authz: &'a Authz, renames: &Renames) -> Vec<Statement<'a>> {
    let mut statements: Vec<_> = authz.actions.names().map(Statement::Defines).collect();
    statements.extend(authz.user_attrs.names().map(Statement::GivesUsers));
    statements.extend(authz.sensitive.names().map(Statement::Audits));
    for (role, actions) in &authz.default_roles {
        statements.extend(actions.names().map(|action| Statement::Grants { role, action }));
    }
    statements.extend(about_tables(authz, renames));
    statements
}

fn about_tables(authz: &Authz, renames: &Renames) -> Vec<Statement<'static>> {
    let mut statements = Vec::new();
    for (table, ownership) in &authz.ownership {
        let org = ownership.org.as_ref().map(|org| format!(" and {}", renames.column(table, org))).unwrap_or_default();
        let owner = renames.column(table, &ownership.owner);
        statements.push(Statement::Scopes(format!("{} by {owner}{org}", renames.table(table))));
    }
    for (name, entity) in &authz.entities {
        let id = entity.id.as_ref().map_or("id", |id| id.as_str());
        let source = |table: &str| format!(" from {} by {}", renames.table(table), renames.column(table, id));
        let table = entity.table.as_ref().map(|table| source(table)).unwrap_or_default();
        statements.push(Statement::HasEntity(format!("{name} {{ {} }}{table}", as_set(&strings(&entity.attrs)))));
    }
    statements
}
