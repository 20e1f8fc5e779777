//! Validates one policy in strict mode.

use std::collections::BTreeSet;
use std::mem::{Discriminant, discriminant};

use cedar_policy_core::ast::EntityType;
use cedar_policy_core::validator::typecheck::{PolicyCheck, Typechecker};
use cedar_policy_core::validator::types::RequestEnv;
use cedar_policy_core::validator::validation_warnings::{ImpossiblePolicy, InvalidActionApplication};
use cedar_policy_core::validator::{ValidationError, ValidationMode, ValidatorSchema, confusable_string_checks};
use foldhash::{HashMap, HashSet};

use super::cost::{Budget, Cost, Rates, Spent};
use super::explain::{explain, in_cedars_words, missing_attribute};
use super::names::Names;
use super::parse::Policy;
use super::requests::{Actions, Requests};
use super::unknown::Guesses;
use crate::engine::schema::Schema;
use crate::engine::tokens::Range;
use crate::engine::wording::labelled_ranges;
use crate::{Diagnostic, DiagnosticKind};

/// Steps to make and fold one of Cedar's errors.
const ERROR_STEPS: u64 = 4;

/// Errors of one sort at one place are one fault, for however many requests Cedar repeats them.
type FaultKey = (Option<Range>, Discriminant<ValidationError>);

pub(super) struct Fault {
    /// The error for the first request that has it.
    pub error: ValidationError,
    /// For a missing attribute, the entity types that lack it.
    pub lacking: BTreeSet<EntityType>,
    /// Whether some type of the unknown columns would mend it, for every request.
    pub depends_on_unknown: bool,
}

pub(super) struct Validator<'a> {
    schema: &'a Schema,
    actions: Actions<'a>,
    names: Names<'a>,
    rates: Rates,
    /// Made at the first error that may need them.
    guesses: Option<Guesses>,
    budget: Budget,
}

impl<'a> Validator<'a> {
    pub fn new(schema: &'a Schema) -> Validator<'a> {
        let actions = Actions::new(&schema.cedar);
        let names = Names::new(&schema.cedar, &actions);
        Validator { schema, actions, names, rates: Rates::new(schema), guesses: None, budget: Budget::default() }
    }

    /// The faults, in no order.
    pub fn validate(&mut self, policy: &Policy<'_>) -> Result<Vec<Diagnostic>, Spent> {
        let condition = policy.ast.condition();
        let cost = self.rates.cost_of(&condition, &self.actions, &mut self.budget)?;
        let mut found = self.names.check(policy, &condition, &mut self.budget)?;

        let requests = self.actions.requests_for(&policy.ast, &mut self.budget)?;
        self.budget.require(cost.request.saturating_mul(requests.iter().map(Requests::count).sum()))?;

        let mut faults = HashMap::default();
        let mut can_apply = false;
        for request in requests.iter().flat_map(Requests::iter) {
            let run = Run { policy, request: &request, cost: &cost };
            let outcome = run.outcome_with(&self.schema.cedar, &mut self.budget)?;
            can_apply |= outcome.can_apply;
            self.fold(&run, outcome.errors, &mut faults)?;
        }
        for fault in faults.into_values() {
            found.extend(explain(fault, policy, &requests, &self.schema.cedar, &cost, &mut self.budget)?);
        }

        // A policy with a fault often cannot apply for that very reason.
        if found.is_empty() && !can_apply {
            found.push(self.never_applies(policy, requests.is_empty())?);
        }
        let warnings = confusable_string_checks(std::iter::once(&policy.ast));
        found.extend(warnings.map(|warning| in_cedars_words(DiagnosticKind::PolicyWarning, &warning, policy)));
        Ok(found)
    }

    fn fold(
        &mut self,
        run: &Run<'_>,
        errors: Vec<ValidationError>,
        faults: &mut HashMap<FaultKey, Fault>,
    ) -> Result<(), Spent> {
        let certain = if errors.is_empty() { None } else { self.certain_errors(run)? };
        for error in errors {
            let key = key_of(&error);
            let depends_on_unknown = certain.as_ref().is_some_and(|certain| !certain.contains(&key));
            let lacking = missing_attribute(&error).and_then(|(_, entity_type)| entity_type).cloned();
            let fresh = || Fault { error: error.clone(), lacking: BTreeSet::new(), depends_on_unknown };
            let fault = faults.entry(key).or_insert_with(fresh);
            if fault.depends_on_unknown && !depends_on_unknown {
                *fault = fresh();
            }
            fault.lacking.extend(lacking);
        }
        Ok(())
    }

    /// The errors of a request that no type of the unknown columns mends; nothing if all columns are known.
    fn certain_errors(&mut self, run: &Run<'_>) -> Result<Option<HashSet<FaultKey>>, Spent> {
        if self.schema.unknown.is_empty() {
            return Ok(None);
        }
        let guesses = self.guesses.get_or_insert_with(|| Guesses::new(self.schema));
        let [long, bool] = &guesses.columns;
        let mut errors_under = |schema| run.outcome_with(schema, &mut self.budget).map(|outcome| outcome.errors);
        let as_bool: HashSet<_> = errors_under(bool)?.iter().map(key_of).collect();
        let as_fitting: HashSet<_> = errors_under(&guesses.fitting)?.iter().map(key_of).collect();
        // Columns of different types fail under every single guess, and Cedar then forgets the `has` before them.
        // So an error must outlast the fitting guess too, unless it asks for a type that no column has.
        let certain = (errors_under(long)?.iter())
            .map(|error| (key_of(error), matches!(error, ValidationError::UnexpectedType(_))))
            .filter(|(key, wants_other_type)| as_bool.contains(key) && (*wants_other_type || as_fitting.contains(key)))
            .map(|(key, _)| key)
            .collect();
        Ok(Some(certain))
    }

    fn never_applies(&mut self, policy: &Policy<'_>, is_for_its_scope: bool) -> Result<Diagnostic, Spent> {
        let (source_loc, policy_id) = (None, policy.ast.id().clone());
        let report = |warning: &dyn miette::Diagnostic| in_cedars_words(DiagnosticKind::PolicyWarning, warning, policy);
        if !is_for_its_scope {
            return Ok(report(&ImpossiblePolicy { source_loc, policy_id }));
        }
        let (would_in_fix_principal, would_in_fix_resource) =
            self.actions.would_in_fix(&policy.ast, &mut self.budget)?;
        Ok(report(&InvalidActionApplication { source_loc, policy_id, would_in_fix_principal, would_in_fix_resource }))
    }
}

/// One policy for one request.
struct Run<'a> {
    policy: &'a Policy<'a>,
    request: &'a RequestEnv<'a>,
    cost: &'a Cost,
}

struct Outcome {
    can_apply: bool,
    errors: Vec<ValidationError>,
}

impl Run<'_> {
    fn outcome_with(&self, schema: &ValidatorSchema, budget: &mut Budget) -> Result<Outcome, Spent> {
        budget.spend(self.cost.request)?;
        budget.require(self.cost.every_attribute_missing())?;
        let checker = Typechecker::new(schema, ValidationMode::Strict);
        let (can_apply, errors) = match checker.typecheck_by_single_request_env(&self.policy.ast, self.request) {
            PolicyCheck::Success(_) => (true, Vec::new()),
            PolicyCheck::Irrelevant(errors, _) => (false, errors),
            PolicyCheck::Fail(errors) => (true, errors),
        };
        for error in &errors {
            let searched = missing_attribute(error).map_or(0, |(name, _)| name.len() as u64 + 1);
            budget.spend(ERROR_STEPS + self.cost.missing_attribute(searched))?;
        }
        Ok(Outcome { can_apply, errors })
    }
}

fn key_of(error: &ValidationError) -> FaultKey {
    (labelled_ranges(error).next(), discriminant(error))
}
