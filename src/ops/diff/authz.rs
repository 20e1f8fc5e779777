//! Policies, and the `authz` blocks that they are read against.

use super::files::file_pairs;
use super::pairs::{Pair, as_set, pairs};
use super::{ChangeKind, Changes, Deployment, Level};
use crate::model::decode::strings;
use crate::model::manifest::{APP, Authz, Owner};

/// One thing that an `authz` block says.
struct Statement {
    text: String,
    flagged_when: Option<Event>,
}

#[derive(Clone, Copy, PartialEq)]
enum Event {
    Added,
    Removed,
}

pub(super) fn compare(changes: &mut Changes, active: &Deployment<'_>, next: &Deployment<'_>) {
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
            compare_blocks(changes, before, after);
        }
    }
}

fn compare_blocks(changes: &mut Changes, before: &Owner<'_>, after: &Owner<'_>) {
    let name = after.name;
    let owner = if name == APP { "the app".to_owned() } else { format!("the module {name}") };
    let remaining = after.authz.map(|authz| authz.actions.to_set()).unwrap_or_default();
    let [old, new] =
        [before, after].map(|side| side.authz.map(|authz| statements(authz, &remaining)).unwrap_or_default());
    for pair in pairs(&old, &new, |statement| &statement.text) {
        let (event, adverb, statement) = match pair {
            Pair::Removed(statement) => (Event::Removed, "no longer", statement),
            Pair::Added(statement) => (Event::Added, "now", statement),
            Pair::Kept(..) => continue,
        };
        let level = Level::flagged_if(statement.flagged_when == Some(event));
        changes.add(level, ChangeKind::AuthzChanged, name, format_args!("{owner} {adverb} {}", statement.text));
    }
}

/// `remaining` holds the actions that the next deployment defines: one that is gone needs no audit.
fn statements(authz: &Authz, remaining: &foldhash::HashSet<&str>) -> Vec<Statement> {
    let mut statements = Vec::new();
    let mut say = |flagged_when, text| statements.push(Statement { text, flagged_when });
    for action in &authz.actions {
        say(None, format!("defines the action {action}"));
    }
    for name in &authz.user_attrs {
        say(None, format!("gives users the attribute {name}"));
    }
    for action in authz.sensitive.names() {
        say(remaining.contains(action).then_some(Event::Removed), format!("audits the action {action}"));
    }
    for (role, actions) in &authz.default_roles {
        for action in actions {
            say(Some(Event::Added), format!("lets the role {role} be granted {action}"));
        }
    }
    for (table, ownership) in &authz.ownership {
        let org = ownership.org.as_ref().map(|org| format!(" and {org}")).unwrap_or_default();
        say(Some(Event::Removed), format!("scopes the table {table} by {}{org}", ownership.owner));
    }
    for (name, entity) in &authz.entities {
        let id = entity.id.as_ref().map_or("id", |id| id.as_str());
        let table = entity.table.as_ref().map(|table| format!(" from {table} by {id}")).unwrap_or_default();
        say(None, format!("defines the entity {name} {{ {} }}{table}", as_set(&strings(&entity.attrs))));
    }
    statements
}
