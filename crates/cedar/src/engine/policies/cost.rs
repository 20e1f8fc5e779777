//! Counts the work of validation before it is done, so that a count and not a clock ends it.

use cedar_policy_core::ast::{BinaryOp, Expr, ExprKind, Literal};
use cedar_policy_core::validator::types::{Attributes, Type};

use super::parse::Policy;
use super::requests::Actions;
use crate::engine::schema::Schema;
use crate::engine::wording::Excess;
use crate::limits::MAX_POLICY_STEPS;
use crate::{Diagnostic, DiagnosticKind};

/// Entries of a list or parts of a type that are read in about the time of one step.
const LOOKUPS_PER_STEP: u64 = 8;
const BYTES_PER_LOOKUP: usize = 32;
/// Pairs of letters that a search for a misspelt name compares in about the time of one step.
const LETTER_PAIRS_PER_STEP: u64 = 64;

/// The steps taken so far.
#[derive(Default)]
pub(super) struct Budget(u64);

/// The steps have run out.
pub(super) struct Spent;

impl Budget {
    /// Fails if that many steps are not left, but takes none.
    pub fn require(&self, steps: u64) -> Result<(), Spent> {
        if self.0.saturating_add(steps) > MAX_POLICY_STEPS { Err(Spent) } else { Ok(()) }
    }

    pub fn spend(&mut self, steps: u64) -> Result<(), Spent> {
        self.require(steps)?;
        self.0 += steps;
        Ok(())
    }

    pub fn spend_on_lookups(&mut self, lookups: usize) -> Result<(), Spent> {
        self.spend(lookups as u64 / LOOKUPS_PER_STEP)
    }
}

impl Spent {
    pub fn report(self, policy: &Policy<'_>) -> Diagnostic {
        let help = "each policy is checked for every action, principal type and resource type that its scope allows; \
                    narrow the scopes with `action ==` and `resource is`";
        let excess = Excess::new("validating the policies up to this one takes more than", MAX_POLICY_STEPS, "steps");
        Diagnostic { place: policy.place(None), ..excess.with_help(help).report(DiagnosticKind::PolicyLimit, None) }
    }
}

/// The steps of a search for a misspelt name among others.
pub(super) fn search_steps(name_bytes: u64, candidate_bytes: u64) -> u64 {
    name_bytes.saturating_mul(candidate_bytes) / LETTER_PAIRS_PER_STEP
}

/// What it takes to compare or look up the string or the name that an operation holds.
fn text_lookups(expr: &Expr) -> usize {
    let bytes = match expr.expr_kind() {
        ExprKind::Lit(Literal::String(text)) => text.len(),
        ExprKind::Lit(Literal::EntityUID(uid)) => AsRef::<str>::as_ref(uid.eid()).len(),
        ExprKind::GetAttr { attr, .. } | ExprKind::HasAttr { attr, .. } => attr.len(),
        ExprKind::Record(fields) => fields.keys().map(|key| key.len()).sum(),
        ExprKind::Like { pattern, .. } => pattern.len(),
        _ => 0,
    };
    bytes / BYTES_PER_LOOKUP
}

/// What some operations cost more for under one schema than under another.
pub(super) struct Rates {
    /// What Cedar reads through to decide an `in`.
    hierarchy: u64,
    largest_type: u64,
    /// Bytes of the attribute names of the widest entity type or record.
    widest_record: u64,
}

/// What one policy costs.
pub(super) struct Cost {
    /// Steps for one request.
    pub request: u64,
    /// Steps to word one error, which may spell out a type.
    pub wording: u64,
    /// Bytes of the attribute names that the policy reads.
    read_bytes: u64,
    /// Bytes of the names that Cedar searches when an attribute is not found.
    candidate_bytes: u64,
}

impl Cost {
    pub fn missing_attribute(&self, name_bytes: u64) -> u64 {
        search_steps(name_bytes, self.candidate_bytes)
    }

    /// Steps for one request, were every attribute misspelt.
    pub fn every_attribute_missing(&self) -> u64 {
        self.missing_attribute(self.read_bytes)
    }
}

impl Rates {
    pub fn new(schema: &Schema) -> Rates {
        let cedar = &schema.cedar;
        let mut types: Vec<&Type> = cedar.action_ids().filter_map(|action| action.context()).collect();
        types.extend(cedar.entity_types().filter_map(|entity| entity.tag_type()));
        let mut records: Vec<&Attributes> = cedar.entity_types().map(|entity| entity.attributes()).collect();
        let mut widest_record = 0;
        while !(types.is_empty() && records.is_empty()) {
            for record in records.drain(..) {
                widest_record = widest_record.max(record.keys().map(|name| name.len() as u64 + 1).sum());
                types.extend(record.iter().map(|(_, attribute)| attribute.attr_type.as_ref()));
            }
            match types.pop() {
                Some(Type::Record { attrs, .. }) => records.push(attrs),
                Some(Type::Set { element_type: Some(element) }) => types.push(element),
                _ => {}
            }
        }

        let descendants = cedar.entity_types().map(|entity| entity.descendants.len()).max().unwrap_or(0);
        let hierarchy = (descendants + cedar.action_ids().count()) as u64;
        Rates { hierarchy, largest_type: schema.largest_type, widest_record }
    }

    /// Spends the steps of reading the condition, and gives those of checking it.
    pub fn cost_of(&self, condition: &Expr, actions: &Actions<'_>, budget: &mut Budget) -> Result<Cost, Spent> {
        let (mut operations, mut lookups, mut read_bytes, mut key_bytes) = (0, 0, 0, 0);
        // Cedar remembers each `has` with its left side, and copies and compares all of them at each junction.
        let (mut guards, mut junctions) = (0, 0);
        let mut guard = |subject: &Expr| {
            let size = subject.subexpressions().map(|part| 2 + text_lookups(part)).sum();
            budget.spend_on_lookups(size).map(|()| size as u64)
        };
        for expr in condition.subexpressions() {
            operations += 1;
            lookups += text_lookups(expr) as u64;
            match expr.expr_kind() {
                ExprKind::And { .. } | ExprKind::Or { .. } => junctions += 1,
                ExprKind::If { .. } => (junctions, lookups) = (junctions + 1, lookups + self.largest_type),
                ExprKind::HasAttr { .. } | ExprKind::BinaryApp { op: BinaryOp::HasTag, .. } => guards += guard(expr)?,
                ExprKind::ExtHasAttr { attrs, .. } => {
                    let links = attrs.len() as u64;
                    (guards, junctions) = (guards + links * (guard(expr)? + links), junctions + links);
                }
                ExprKind::GetAttr { attr, .. } => read_bytes += attr.len() as u64 + 1,
                ExprKind::BinaryApp { op: BinaryOp::In, .. } => lookups += self.hierarchy,
                ExprKind::BinaryApp { .. } => lookups += self.largest_type,
                ExprKind::Set(items) => lookups += items.len() as u64 * self.largest_type,
                ExprKind::Record(fields) => key_bytes += fields.keys().map(|key| key.len() as u64 + 1).sum::<u64>(),
                ExprKind::Lit(Literal::EntityUID(uid)) => lookups += actions.member_count(uid) as u64,
                _ => {}
            }
        }
        budget.spend(operations)?;
        let request = operations + lookups.saturating_add(guards.saturating_mul(junctions)) / LOOKUPS_PER_STEP;
        let wording = operations + self.largest_type + key_bytes / LETTER_PAIRS_PER_STEP;
        Ok(Cost { request, wording, read_bytes, candidate_bytes: self.widest_record.max(key_bytes) })
    }
}
