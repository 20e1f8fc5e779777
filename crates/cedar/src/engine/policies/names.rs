//! Finds the entity types and actions that a policy names and the platform lacks.
//!
//! Cedar's own search suggests a name however far off, and settles a tie by the order of a hash map.

use cedar_policy_core::ast::{EntityType, EntityUID, Expr, ExprKind, Literal};
use cedar_policy_core::validator::{Validator, ValidatorEntityTypeKind, ValidatorSchema};
use renox_artifact_text::closest;

use super::cost::{Budget, Spent, search_steps};
use super::explain::in_cedars_words;
use super::parse::Policy;
use super::requests::Actions;
use crate::engine::wording::range_of;
use crate::{Diagnostic, DiagnosticKind};

pub(super) struct Names<'a> {
    schema: &'a ValidatorSchema,
    entity_types: Vec<&'a EntityType>,
    actions: Vec<&'a EntityUID>,
}

impl<'a> Names<'a> {
    pub fn new(schema: &'a ValidatorSchema, actions: &Actions<'a>) -> Names<'a> {
        let mut entity_types: Vec<_> = schema.entity_type_names().collect();
        entity_types.sort_unstable();
        Names { schema, entity_types, actions: actions.uids().collect() }
    }

    pub fn check(&self, policy: &Policy<'_>, condition: &Expr, budget: &mut Budget) -> Result<Vec<Diagnostic>, Spent> {
        let mut found = Vec::new();
        for expr in condition.subexpressions() {
            let entity_type = match expr.expr_kind() {
                ExprKind::Lit(Literal::EntityUID(uid)) if uid.is_action() => {
                    if self.schema.get_action_id(uid).is_none() {
                        found.push(self.unknown_action(policy, uid, budget)?);
                    }
                    continue;
                }
                ExprKind::Lit(Literal::EntityUID(uid)) => uid.entity_type(),
                ExprKind::Is { entity_type, .. } if !entity_type.is_action() => entity_type,
                _ => continue,
            };
            match self.schema.get_entity_type(entity_type).map(|declared| &declared.kind) {
                None => found.push(self.unknown_type(policy, entity_type, budget)?),
                // Cedar searches the list of choices.
                Some(ValidatorEntityTypeKind::Enum(choices)) => budget.spend_on_lookups(choices.len())?,
                Some(_) => {}
            }
        }
        for error in Validator::validate_enum_entity(self.schema, &policy.ast) {
            let fault = in_cedars_words(DiagnosticKind::PolicyInvalid, &error, policy);
            budget.spend(fault.help.as_ref().map_or(0, String::len) as u64)?;
            found.push(fault);
        }
        Ok(found)
    }

    fn unknown_action(&self, policy: &Policy<'_>, uid: &EntityUID, budget: &mut Budget) -> Result<Diagnostic, Spent> {
        let name: &str = uid.eid().as_ref();
        budget.spend(search(name, self.actions.len()))?;
        let help = match closest(name, self.actions.iter().map(|action| (action.eid().as_ref(), *action))) {
            Some(action) if action.eid() == uid.eid() => format!("write the action with its namespace: `{action}`"),
            Some(action) => format!("did you mean `{action}`?"),
            None if uid.entity_type().to_string() == "Renox::Action" => "declare it in `authz.actions`".to_owned(),
            None => {
                format!("declare it in `authz.actions` and write it as `Renox::Action::\"{}\"`", name.escape_debug())
            }
        };
        let reason = format!("unrecognized action `{uid}`");
        Ok(Diagnostic::new(DiagnosticKind::PolicyInvalid, &reason, policy.place(range_of(uid.loc()))).with_help(&help))
    }

    fn unknown_type(&self, policy: &Policy<'_>, ty: &EntityType, budget: &mut Budget) -> Result<Diagnostic, Spent> {
        let name = basename(ty);
        budget.spend(search(name, self.entity_types.len()))?;
        let help = match closest(name, self.entity_types.iter().map(|known| (basename(known), *known))) {
            Some(known) => format!("did you mean `{known}`?"),
            None => "declare it in `authz.entities` or in the app's schema".to_owned(),
        };
        let reason = format!("unrecognized entity type `{ty}`");
        Ok(Diagnostic::new(DiagnosticKind::PolicyInvalid, &reason, policy.place(range_of(ty.loc()))).with_help(&help))
    }
}

/// The steps of a search, which compares only candidates of about the name's length.
fn search(name: &str, candidates: usize) -> u64 {
    search_steps(name.len() as u64 + 1, (name.len() as u64 + 1) * candidates as u64)
}

fn basename(ty: &EntityType) -> &str {
    ty.name().basename_as_ref().as_ref()
}
