//! Checks the app's declarations in the merged schema before Cedar builds it.
//!
//! Cedar stops at one fault, picked in the order of a hash map and often without a place. So the faults that it would
//! find are found here, all of them and in its words, together with the sizes that it must not be given.

use cedar_policy_core::ast::Name;
use cedar_policy_core::parser::Loc;
use cedar_policy_core::validator::json_schema::{ActionType, EntityType, EntityTypeKind, Type};
use cedar_policy_core::validator::{RawName, ReferenceType};
use foldhash::HashMap;

use super::types::{Extent, Types};
use super::{Declarations, Namespace, full_action_name, full_name, graph};
use crate::engine::wording::{Excess, range_of};
use crate::limits::{MAX_CEDAR_NESTING, MAX_SCHEMA_PARENTS, MAX_SCHEMA_PARTS, MAX_SCHEMA_TYPE_PARTS};
use crate::{Diagnostic, DiagnosticKind, SourceFile};

/// Gives the parts of the largest type that an expression can take from the app's declarations.
pub(super) fn audit(declarations: &Declarations, file: &SourceFile, found: &mut Vec<Diagnostic>) -> u64 {
    let types = Types::new(declarations, file, found);
    let mut audit = Audit { file, found, types, parents: 0, parts: 0, largest_type: 0, excess: None };
    for (namespace, declared) in &declarations.0 {
        // Only what was parsed from the file has a place.
        let namespace = namespace.as_ref();
        for common in declared.common_types.values().filter(|common| common.loc.is_some()) {
            audit.measure(&common.ty, namespace, common.loc.as_ref());
        }
        for (name, entity) in declared.entity_types.iter().filter(|(_, entity)| entity.loc.is_some()) {
            audit.entity_type(namespace, name.as_ref(), entity);
        }
        for (name, action) in declared.actions.iter().filter(|(_, action)| action.loc.is_some()) {
            audit.action(namespace, name, action);
        }
    }
    audit.action_hierarchy(declarations);
    audit.shadowing(declarations);
    audit.found.extend(audit.excess.map(|excess| excess.report(DiagnosticKind::SchemaLimit, Some(file))));
    audit.largest_type
}

struct Audit<'a> {
    file: &'a SourceFile,
    found: &'a mut Vec<Diagnostic>,
    types: Types<'a>,
    parents: usize,
    parts: u64,
    largest_type: u64,
    /// The first limit that was passed.
    excess: Option<Excess>,
}

impl Audit<'_> {
    fn entity_type(&mut self, namespace: Option<&Name>, name: &str, entity: &EntityType<RawName>) {
        let loc = entity.loc.as_ref();
        if name == "Action" {
            self.refuse("an entity type cannot be named `Action` in Cedar", "give the entity type another name", loc);
        }
        if entity.external {
            self.refuse_external(&full_name(namespace, name), loc);
        }
        let EntityTypeKind::Standard(entity) = &entity.kind else { return };
        self.count_parents(entity.member_of_types.len(), loc);
        self.resolve_entity_types(&entity.member_of_types, namespace);
        let attribute = self.measure(&entity.shape.0, namespace, loc).largest_member;
        let tag = entity.tags.as_ref().map_or(0, |tags| self.measure(tags, namespace, loc).parts);
        self.largest_type = self.largest_type.max(attribute).max(tag);
    }

    fn action(&mut self, namespace: Option<&Name>, name: &str, action: &ActionType<RawName>) {
        let loc = action.loc.as_ref();
        if action.external {
            self.refuse_external(&full_action_name(namespace, name), loc);
        }
        self.count_parents(action.member_of.as_ref().map_or(0, Vec::len), loc);
        let Some(request) = &action.applies_to else { return };
        self.resolve_entity_types(&request.principal_types, namespace);
        self.resolve_entity_types(&request.resource_types, namespace);
        let context = self.measure(&request.context.0, namespace, loc);
        self.largest_type = self.largest_type.max(context.parts);
        if !context.is_record {
            let action = full_action_name(namespace, name);
            let reason = format!("context for action {action} is declared with a type other than `Record`");
            self.refuse(&reason, "action contexts must have type `Record`", request.context.loc());
        }
    }

    fn action_hierarchy(&mut self, declarations: &Declarations) {
        let actions: Vec<_> = (declarations.0.iter())
            .flat_map(|(namespace, declared)| declared.actions.iter().map(|action| (namespace.as_ref(), action)))
            .collect();
        let indexes: HashMap<_, _> = (actions.iter().enumerate())
            .map(|(index, (namespace, (name, _)))| ((full_name(*namespace, "Action"), name.as_str()), index))
            .collect();

        let mut edges = Vec::new();
        for (namespace, (_, action)) in &actions {
            let mut parents = Vec::new();
            for parent in action.member_of.iter().flatten() {
                let written = parent.ty.as_ref().map_or_else(|| "Action".to_owned(), RawName::to_string);
                let nearby = full_name(*namespace, &written);
                let is_unqualified = parent.ty.as_ref().is_none_or(RawName::is_unqualified);
                let find = |action_type: String| indexes.get(&(action_type, parent.id.as_str())).copied();
                match find(nearby).filter(|_| is_unqualified).or_else(|| find(written)) {
                    Some(index) => parents.push(index),
                    None => {
                        let help = "any actions appearing as parents need to be declared as actions";
                        self.refuse(&format!("undeclared action: {parent}"), help, action.loc.as_ref());
                    }
                }
            }
            edges.push(parents);
        }
        if let Some((namespace, (name, action))) = graph::dependencies_first(&edges).err().and_then(|i| actions.get(i))
        {
            let reason = format!("cycle in action hierarchy containing `{}`", full_action_name(*namespace, name));
            self.refuse(&reason, "an action cannot be `in` itself, directly or through others", action.loc.as_ref());
        }
    }

    /// What is declared outside any namespace may not be declared inside one too.
    fn shadowing(&mut self, declarations: &Declarations) {
        let Some(outside) = declarations.0.get(&None) else { return };
        let mut unshadowed: HashMap<_, _> = names(outside).collect();
        for (namespace, declared) in &declarations.0 {
            let Some(namespace) = namespace else { continue };
            for (name, _) in names(declared) {
                let Some(loc) = unshadowed.remove(&name) else { continue };
                let reason = format!(
                    "definition of `{namespace}::{name}` illegally shadows the existing definition of `{name}`"
                );
                self.refuse(&reason, &format!("rename `{name}` or move it into a namespace"), loc);
            }
        }
    }

    fn resolve_entity_types(&mut self, names: &[RawName], namespace: Option<&Name>) {
        for name in names {
            self.types.resolve(name, namespace, ReferenceType::Entity, self.found);
        }
    }

    fn measure(&mut self, ty: &Type<RawName>, namespace: Option<&Name>, loc: Option<&Loc>) -> Extent {
        let extent = self.types.measure(ty, namespace, self.found);
        self.parts = self.parts.saturating_add(extent.parts);
        if extent.depth > MAX_CEDAR_NESTING {
            self.exceed(
                Excess::new("with its common types expanded, a type nests more than", MAX_CEDAR_NESTING, "deep"),
                loc,
            );
        } else if extent.parts > MAX_SCHEMA_TYPE_PARTS {
            self.exceed(
                Excess::new("with its common types expanded, a type has more than", MAX_SCHEMA_TYPE_PARTS, "parts"),
                loc,
            );
        } else if self.parts > MAX_SCHEMA_PARTS {
            self.exceed(
                Excess::new("with its common types expanded, the schema has more than", MAX_SCHEMA_PARTS, "parts"),
                loc,
            );
        }
        extent
    }

    fn count_parents(&mut self, parents: usize, loc: Option<&Loc>) {
        self.parents += parents;
        if self.parents > MAX_SCHEMA_PARENTS {
            self.exceed(Excess::new("the schema names more than", MAX_SCHEMA_PARENTS, "parents after `in`"), loc);
        }
    }

    fn exceed(&mut self, excess: Excess, loc: Option<&Loc>) {
        self.excess.get_or_insert(excess.at(range_of(loc)));
    }

    fn refuse_external(&mut self, name: &str, loc: Option<&Loc>) {
        let reason = format!("schema is incomplete: `{name}` is declared `external` but not defined");
        self.refuse(&reason, "remove `external` and define it here", loc);
    }

    fn refuse(&mut self, reason: &str, help: &str, loc: Option<&Loc>) {
        let place = self.file.place(range_of(loc));
        self.found.push(Diagnostic::new(DiagnosticKind::SchemaInvalid, reason, place).with_help(help));
    }
}

/// The types and actions of a namespace, as they are written inside it.
fn names(declared: &Namespace) -> impl Iterator<Item = (String, Option<&Loc>)> {
    let entity_types = declared.entity_types.iter().map(|(name, entity)| (name.to_string(), entity.loc.as_ref()));
    let common_types = declared.common_types.iter().map(|(name, common)| (name.to_string(), common.loc.as_ref()));
    let actions = declared.actions.iter().map(|(name, action)| (full_action_name(None, name), action.loc.as_ref()));
    entity_types.chain(common_types).chain(actions)
}
