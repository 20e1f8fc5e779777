//! Runs the rules, and joins their findings with the contract's.

mod allow;
mod handover;
mod join;
mod redact;

use renox_artifact::internal::{Context, Facts, Findings, to_json};
use renox_artifact::{Options, Report, Tree};

pub use self::allow::Allowed;
pub use self::handover::read_report;
use crate::analysis::{Attempts, History, Journal, Rehearsal};
use crate::rules::{CHECKS, Check};

/// `validate`'s report, with what would keep the artifact from deploying or serving.
#[cfg(not(target_arch = "wasm32"))]
pub fn preflight(tree: &Tree<'_>, options: &Options) -> Report {
    // Nothing here survives an overflow, and only the pages that are used cost memory.
    const STACK_BYTES: usize = 1 << 30;
    let run = Run { tree, options, allowed: &Allowed::default(), history: &History::default(), journal: None };
    stacker::grow(STACK_BYTES, || run.complete(tree.validate(options)))
}

/// The preflight report of an input that was refused before its files were read.
pub fn complete_refusal(refusal: Report) -> Report {
    let findings = Findings::default();
    for &(rule, _) in CHECKS {
        findings.skip(rule, "the input was refused before its files were read");
    }
    redact::redact(join::join(refusal, vec![Report::new(findings)], None), None)
}

/// One go at an artifact.
pub struct Run<'a> {
    /// The artifact.
    pub tree: &'a Tree<'a>,
    /// Those of the contract's report.
    pub options: &'a Options,
    /// The findings to silence.
    pub allowed: &'a Allowed,
    /// The earlier goes, each of which a trap has ended.
    pub history: &'a History,
    /// `None` where no other go can follow.
    pub journal: Option<&'a dyn Journal>,
}

impl Run<'_> {
    /// Adds preflight's findings to what `validate` says of the same tree.
    pub fn complete(&self, contract_report: Report) -> Report {
        let own = self.check(&contract_report);
        redact::redact(join::join(contract_report, own, Some(self.tree)), Some(self.tree))
    }

    /// A report for each rule.
    fn check(&self, contract_report: &Report) -> Vec<Report> {
        let Run { tree, options, allowed, history, journal } = *self;
        let attempts = Attempts::new(history, journal);
        // The faults of the manifest's shape are in the contract's report.
        let facts = Facts::of_tree(tree, options, &Findings::default());
        let rehearsal =
            facts.manifest.as_ref().map(|manifest| Rehearsal::new(manifest, tree, contract_report, &attempts));

        let mut reports: Vec<Report> = history.finished.iter().map_while(|json| read_report(json)).collect();
        for (position, &(rule, check)) in CHECKS.iter().enumerate().skip(reports.len()) {
            let findings = allowed.findings_of(rule);
            let cx = Context { rule, facts: &facts, findings: &findings };
            attempts.run_rule(&cx, position, || match (check, &rehearsal) {
                (Check::Files(check), _) => check(&cx, tree),
                (Check::Deployment(check), Some(rehearsal)) => check(&cx, rehearsal),
                (Check::Deployment(_), None) => cx.skip("nothing is checked: the manifest could not be read"),
            });
            facts.locate(&findings);
            let report = Report::new(findings);
            journal.inspect(|journal| journal.finish(&to_json(&report)));
            reports.push(report);
        }
        reports
    }
}
