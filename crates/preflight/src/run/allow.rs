//! The findings that a caller silences, since a newer worker may differ from the one that the rules describe.

use renox_artifact::Rule;
use renox_artifact::internal::Findings;
use renox_artifact::internal::text::{Quoted, did_you_mean};

use crate::rules::{CHECKS, Check};

/// Ids of findings of the P rules.
#[derive(Default)]
pub struct Allowed(Vec<&'static str>);

/// The control plane's verdict is no guess about a worker, so H2 has none.
fn silenceable_ids(rule: Rule) -> &'static [&'static str] {
    let is_rehearsed = CHECKS.iter().any(|&(other, check)| other == rule && matches!(check, Check::Deployment(_)));
    if is_rehearsed { rule.ids() } else { &[] }
}

impl Allowed {
    /// The error names the first id that is not a P rule's, and those that are.
    pub fn new(ids: &[String]) -> Result<Allowed, String> {
        let mut known: Vec<&str> = CHECKS.iter().flat_map(|&(rule, _)| silenceable_ids(rule)).copied().collect();
        known.sort_unstable();
        known.dedup();
        if let Some(id) = ids.iter().find(|id| !known.contains(&id.as_str())) {
            let guess = did_you_mean(id, &mut known.iter().copied()).map(|guess| format!(" ({guess})"));
            let (id, guess, known) = (Quoted(id), guess.unwrap_or_default(), known.join(", "));
            return Err(format!("{id} is not a finding that can be allowed{guess}; the ids of P1 to P5 are {known}"));
        }
        known.retain(|known| ids.iter().any(|id| id == known));
        Ok(Allowed(known))
    }

    /// Where `rule` records its findings.
    pub(super) fn findings_of(&self, rule: Rule) -> Findings {
        let mut findings = Findings::default();
        for id in self.0.iter().filter(|id| silenceable_ids(rule).contains(id)) {
            findings.silence(id);
            findings.skip(rule, &format!("{id} is not reported: it is allowed"));
        }
        findings
    }
}
