//! Runs the rules, and joins their findings with the contract's.

use renox_artifact::internal::{Context, Facts, Findings};
use renox_artifact::{Options, Report, Tree};

use crate::analysis::{Rehearsal, Unsupervised};
use crate::limits::STACK_BYTES;
use crate::rules::CHECKS;

/// `validate`'s report, with what would keep the artifact from deploying or serving.
pub fn preflight(tree: &Tree<'_>, options: &Options) -> Report {
    stacker::grow(STACK_BYTES, || run(tree, options))
}

fn run(tree: &Tree<'_>, options: &Options) -> Report {
    let mut report = tree.validate(options);
    // The faults of the manifest's shape are in the report already.
    let (facts, findings) = (Facts::of_tree(tree, options, &Findings::default()), Findings::default());
    if let Some(manifest) = &facts.manifest {
        let rehearsal = Rehearsal::new(manifest, tree, &report, &Unsupervised);
        for &(rule, check) in CHECKS {
            check(&Context { rule, facts: &facts, findings: &findings }, &rehearsal);
        }
    }
    facts.locate(&findings);
    let own = Report::new(findings);
    report.ok &= own.ok;
    report.code = report.code.or(own.code);
    report.violations.extend(own.violations);
    report.warnings.extend(own.warnings);
    report.skipped.extend(own.skipped);
    report
}
