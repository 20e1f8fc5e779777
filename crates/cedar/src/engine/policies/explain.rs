//! Words a type error, with help for the usual slips.

use std::collections::BTreeSet;

use cedar_policy_core::ast::{EntityType, ExprBuilder, is_normalized_ident};
use cedar_policy_core::expr_builder::ExprBuilder as _;
use cedar_policy_core::validator::types::{EntityLUB, Type};
use cedar_policy_core::validator::validation_errors::{AttributeAccess, UnsafeAttributeAccess};
use cedar_policy_core::validator::{ValidationError, ValidatorSchema};
use renox_artifact_text::closest;

use super::cost::{Budget, Cost, Spent};
use super::parse::Policy;
use super::requests::Requests;
use super::validate::Fault;
use crate::engine::wording::labelled_ranges;
use crate::{Diagnostic, DiagnosticKind};

const MAX_QUOTED_OPERATIONS: usize = 16;

/// Cedar's message without the id that it made up for the policy: the place says which policy it is.
pub(super) fn in_cedars_words(kind: DiagnosticKind, error: &dyn miette::Diagnostic, policy: &Policy<'_>) -> Diagnostic {
    let preamble = format!("for policy `{}`", policy.ast.id());
    let trim = |text: String| match text.strip_prefix(&preamble) {
        Some(rest) => rest.trim_start_matches([',', ':', ' ']).to_owned(),
        None => text,
    };
    let fault = Diagnostic::from_cedar(kind, error, policy.place(labelled_ranges(error).next()));
    Diagnostic { reason: trim(fault.reason), help: fault.help.map(trim), ..fault }
}

/// The attribute that an error misses and, if it was read straight from an entity, that entity's type.
pub(super) fn missing_attribute(error: &ValidationError) -> Option<(&str, Option<&EntityType>)> {
    let ValidationError::UnsafeAttributeAccess(error) = error else { return None };
    let (path, entity_type) = match &error.attribute_access {
        AttributeAccess::EntityLUB(types, path) => (path, types.get_single_entity().filter(|_| path.len() == 1)),
        AttributeAccess::Context(_, path) | AttributeAccess::Other(path) => (path, None),
    };
    // The path runs from the last attribute back to the first.
    Some((path.first()?, entity_type))
}

/// Gives nothing for an error that only follows from another about an unknown column.
pub(super) fn explain(
    mut fault: Fault,
    policy: &Policy<'_>,
    requests: &[Requests<'_>],
    schema: &ValidatorSchema,
    cost: &Cost,
    budget: &mut Budget,
) -> Result<Option<Diagnostic>, Spent> {
    budget.spend(cost.wording)?;
    tidy(&mut fault.error);
    if fault.depends_on_unknown {
        let is_about_types =
            matches!(fault.error, ValidationError::UnexpectedType(_) | ValidationError::IncompatibleTypes(_));
        let help = "the migrations do not tell the type of a column that is read here, so it was taken as `String`; \
                    declare the column's type in its `CREATE TABLE`";
        let report = || in_cedars_words(DiagnosticKind::PolicyUnknownColumn, &fault.error, policy).with_help(help);
        return Ok(is_about_types.then(report));
    }
    let (ValidationError::UnsafeAttributeAccess(error), Some((name, _))) =
        (&fault.error, missing_attribute(&fault.error))
    else {
        return Ok(Some(in_cedars_words(DiagnosticKind::PolicyInvalid, &fault.error, policy)));
    };

    let missing = Missing { error, name, lacking: &fault.lacking, policy };
    let Some(variable) = missing.variable() else { return Ok(Some(missing.report(None))) };
    let is_principal = variable == "principal";
    let in_scope = requests.iter().flat_map(|group| if is_principal { &group.principals } else { &group.resources });
    budget.spend(in_scope.clone().count() as u64)?;
    let in_scope: BTreeSet<&EntityType> = in_scope.copied().collect();
    let declared = || in_scope.iter().filter_map(|ty| schema.get_entity_type(ty));

    if let Some(holder) = declared().find(|entity| entity.attr(name).is_some()) {
        return Ok(Some(missing.on_some_types(variable, holder.name())));
    }
    budget.spend(cost.missing_attribute(name.len() as u64).saturating_mul(in_scope.len() as u64))?;
    let attributes =
        declared().flat_map(|entity| entity.attributes().keys().map(move |key| (key.as_str(), (entity.name(), key))));
    Ok(Some(match closest(name, attributes) {
        Some((entity_type, meant)) => missing.report(Some(entity_type)).with_help(&format!("did you mean `{meant}`?")),
        None => {
            // The type with the most attributes is the likeliest to have been meant.
            let likeliest = declared().rev().max_by_key(|entity| entity.attributes().keys().count());
            missing.on_all_types(likeliest.map(|entity| entity.name()))
        }
    }))
}

/// Takes out of an error what cannot be shown.
fn tidy(error: &mut ValidationError) {
    match error {
        ValidationError::UnexpectedType(error) => error.expected.retain(|ty| !matches!(ty, Type::ExtensionType { .. })),
        // Once checked, an `if` with a constant test holds its live branch twice, so its text doubles with each level.
        ValidationError::UnsafeTagAccess(error) if error.tag.subexpressions().nth(MAX_QUOTED_OPERATIONS).is_some() => {
            error.tag = ExprBuilder::with_data(None).val("…");
        }
        _ => {}
    }
}

/// An attribute that is read and not declared.
struct Missing<'a> {
    error: &'a UnsafeAttributeAccess,
    name: &'a str,
    lacking: &'a BTreeSet<EntityType>,
    policy: &'a Policy<'a>,
}

impl Missing<'_> {
    /// `principal` or `resource`, if it is that entity which lacks the attribute.
    fn variable(&self) -> Option<&'static str> {
        let text = self.error.source_loc.as_ref()?.snippet()?;
        let (variable, rest) = ["principal", "resource"].into_iter().find_map(|v| Some((v, text.strip_prefix(v)?)))?;
        let is_first_access =
            rest.trim_start_matches(|c: char| c.is_whitespace() || ".[\"".contains(c)).starts_with(self.name);
        (is_first_access && !self.lacking.is_empty()).then_some(variable)
    }

    fn on_some_types(&self, variable: &str, holder: &EntityType) -> Diagnostic {
        let meaning = |ty: &EntityType| match ty.to_string().as_str() {
            "Renox::Anonymous" => Some(" (nobody is signed in)"),
            "Renox::System" => Some(" (the platform itself acts)"),
            "Renox::Global" => Some(" (the request names no resource)"),
            _ => None,
        };
        let lacking = self.lacking.iter().find(|ty| meaning(ty).is_some()).or(self.lacking.first());
        let Some(lacking) = lacking else { return self.report(None) };
        let name = self.name;
        let attribute =
            if is_normalized_ident(name) { name.to_owned() } else { format!("\"{}\"", name.escape_debug()) };
        self.report(Some(lacking)).with_help(&format!(
            "the {variable} may be `{lacking}`{}; write `{variable} is {holder}` in the scope, or test \
             `{variable} has {attribute}` first",
            meaning(lacking).unwrap_or_default(),
        ))
    }

    fn on_all_types(&self, likeliest: Option<&EntityType>) -> Diagnostic {
        let likeliest = likeliest.filter(|ty| self.lacking.contains(ty));
        let fault = self.report(likeliest);
        if likeliest.is_none_or(|ty| ty.to_string().starts_with("Renox::")) {
            return fault;
        }
        fault.with_help("a policy sees only the `attrs` of `authz.entities`, or those that the app's schema declares")
    }

    /// Cedar's error, for the given entity type, with its suggestion only if that is close.
    fn report(&self, entity_type: Option<&EntityType>) -> Diagnostic {
        let mut error = self.error.clone();
        if let Some(entity_type) = entity_type {
            let types = EntityLUB::single_entity(entity_type.clone());
            error.attribute_access = AttributeAccess::EntityLUB(types, vec![self.name.into()]);
        }
        error.suggestion.take_if(|meant| closest(self.name, std::iter::once((meant.as_str(), ()))).is_none());
        in_cedars_words(DiagnosticKind::PolicyInvalid, &error, self.policy)
    }
}
