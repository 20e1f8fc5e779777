//! The policy set: its limits, its syntax, its ids and its types.

mod access;
mod cost;
mod explain;
mod names;
mod parse;
mod requests;
mod scan;
mod unknown;
mod validate;

use foldhash::HashMap;
use renox_artifact_text::Quoted;

pub(super) use self::access::access;
use self::parse::Policy;
use self::validate::Validator;
use super::schema::Schema;
use super::wording::{Excess, range_of};
use crate::limits::{MAX_POLICY_FAULTS, MAX_POLICY_SET_BYTES, MAX_POLICY_SET_TOKENS, MAX_UNPARSED_POLICY_BYTES};
use crate::{Diagnostic, DiagnosticKind, SourceFile};

/// Without a schema, the policies are only parsed.
pub(super) fn check(files: &[SourceFile], schema: Option<&Schema>) -> Vec<Diagnostic> {
    let mut set =
        PolicySet { validator: schema.map(Validator::new), ids: HashMap::default(), faults: Faults::default() };
    let outcome = set.check(files);
    let mut found = set.faults.found;
    found.extend(outcome.err());
    found
}

#[derive(Default)]
struct Faults {
    found: Vec<Diagnostic>,
    /// Errors, those that were folded into another included.
    errors: usize,
    /// Warnings, those past the cap included, which are dropped.
    warnings: usize,
    unparsed_bytes: usize,
}

impl Faults {
    fn extend(&mut self, found: Vec<Diagnostic>) -> Result<(), Diagnostic> {
        let mut errors = 0;
        for fault in found {
            *(if fault.warning { &mut self.warnings } else { &mut errors }) += 1;
            if !fault.warning || self.warnings <= MAX_POLICY_FAULTS {
                self.found.push(fault);
            }
        }
        self.count(errors)
    }

    fn count(&mut self, errors: usize) -> Result<(), Diagnostic> {
        self.errors += errors;
        let excess = if self.errors > MAX_POLICY_FAULTS {
            Excess::new("the policies have more than", MAX_POLICY_FAULTS, "errors; the rest were not read")
        } else if self.unparsed_bytes > MAX_UNPARSED_POLICY_BYTES {
            Excess::new(
                "more than",
                MAX_UNPARSED_POLICY_BYTES,
                "bytes of policies do not parse; the rest were not read",
            )
        } else {
            return Ok(());
        };
        Err(whole_set(excess))
    }
}

struct PolicySet<'a> {
    validator: Option<Validator<'a>>,
    /// The file that has each id.
    ids: HashMap<String, &'a str>,
    faults: Faults,
}

impl<'a> PolicySet<'a> {
    /// Fails with the limit that ended the check.
    fn check(&mut self, files: &'a [SourceFile]) -> Result<(), Diagnostic> {
        if files.iter().map(|file| file.text.len()).sum::<usize>() > MAX_POLICY_SET_BYTES {
            return Err(whole_set(Excess::new("the policy files hold more than", MAX_POLICY_SET_BYTES, "bytes")));
        }
        let outlines: Vec<_> = files.iter().map(|file| scan::scan(&file.text)).collect();
        if outlines.iter().flatten().map(|outline| outline.tokens).sum::<usize>() > MAX_POLICY_SET_TOKENS {
            return Err(whole_set(Excess::new("the policy files hold more than", MAX_POLICY_SET_TOKENS, "tokens")));
        }

        for (file, outline) in files.iter().zip(outlines) {
            let policies = match outline {
                Ok(outline) => parse::parse(file, &outline.ends, &mut self.faults)?,
                Err(excess) => {
                    self.faults.extend(vec![excess.report(DiagnosticKind::PolicyLimit, Some(file))])?;
                    continue;
                }
            };
            for (position, policy) in policies.iter().enumerate() {
                let mut found = Vec::from_iter(self.claim_id(policy, position));
                if let Some(fault) = template_fault(policy) {
                    found.push(fault);
                } else if let Some(validator) = &mut self.validator {
                    found.extend(validator.validate(policy).map_err(|spent| spent.report(policy))?);
                }
                found.sort_by(|a, b| (&a.place, &a.reason).cmp(&(&b.place, &b.reason)));
                found.dedup();
                self.faults.extend(found)?;
            }
        }
        Ok(())
    }

    /// A policy's id is its `@id`, or else its path and its position in the file.
    fn claim_id(&mut self, policy: &Policy<'a>, position: usize) -> Option<Diagnostic> {
        let annotation = policy.ast.annotations().find(|(key, _)| key.as_ref() == "id").map(|(_, value)| value);
        let id = annotation.map_or_else(|| format!("{}#{position}", policy.file.path), |id| id.val.to_string());
        let Some(first) = self.ids.get(&id) else {
            self.ids.insert(id, &policy.file.path);
            return None;
        };
        let reason = format!("the policy id {} is already used in {first}", Quoted(&id));
        let place = policy.place(range_of(annotation.and_then(|id| id.loc.as_ref())));
        Some(
            Diagnostic::new(DiagnosticKind::PolicyDuplicateId, &reason, place)
                .with_help("give each policy its own `@id`"),
        )
    }
}

fn template_fault(policy: &Policy<'_>) -> Option<Diagnostic> {
    let slot = policy.ast.slots().min_by_key(|slot| !slot.id.is_principal())?;
    let reason = format!("the slot `{}` makes this a template, and nothing links templates", slot.id);
    let fault = Diagnostic::new(DiagnosticKind::PolicyTemplate, &reason, policy.place(range_of(slot.loc.as_ref())));
    Some(fault.with_help("name an entity in its place, as in `principal in Renox::Role::\"admin\"`"))
}

fn whole_set(excess: Excess) -> Diagnostic {
    excess.report(DiagnosticKind::PolicyLimit, None)
}
