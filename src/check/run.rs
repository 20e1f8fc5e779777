//! Runs each check whose inputs are at hand, and lists the others as skipped.

use super::Report;
use crate::analysis::Facts;
use crate::base::{Family, Findings, Part, Rule};
use crate::rules::{Checks, Context};

/// `findings` has the faults of the manifest's shape.
pub(super) fn run(facts: &Facts<'_>, rules: &[Rule], findings: Findings) -> Report {
    run_rules(facts, rules, &findings);
    Report::about(facts, facts.hash(), findings)
}

pub(crate) fn run_rules(facts: &Facts<'_>, rules: &[Rule], findings: &Findings) {
    for &rule in rules.iter().filter(|rule| rule.row().since <= facts.options.contract) {
        run_rule(&Context { rule, facts, findings });
    }
}

fn run_rule(cx: &Context<'_>) {
    let (row, Checks { check_tree, check_manifest, check_artifact }) = (cx.rule.row(), cx.rule.checks());
    let (tree, manifest) = (cx.facts.tree, cx.facts.manifest.as_ref());
    if row.needs.contains(&Part::Routes) && manifest.is_some_and(|manifest| !manifest.routes.complete) {
        cx.skip("not every route is checked: a route could not be read");
    }
    if row.needs.contains(&Part::Modules) && manifest.is_some_and(|manifest| !manifest.modules.complete) {
        cx.skip("not every module is checked: a module's entry could not be read");
    }
    if let (Some(check), Some(tree)) = (check_tree, tree) {
        check(cx, tree);
    }
    if let (Some(check), Some(manifest)) = (check_manifest, manifest) {
        check(cx, manifest);
    }
    if let (Some(check), Some(manifest), Some(tree)) = (check_artifact, manifest, tree) {
        check(cx, manifest, tree);
    }
    let needs = |has_own_check: bool| row.family == Family::Artifact && (has_own_check || check_artifact.is_some());
    if manifest.is_none() && needs(check_manifest.is_some()) {
        cx.skip("what needs the manifest is not checked: it could not be read");
    } else if tree.is_none() && needs(check_tree.is_some()) {
        cx.skip("what needs the artifact's files is not checked: only the manifest was given");
    }
}
