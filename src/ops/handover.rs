//! The contract's verdict before its report is written, so that preflight can add to it. It crosses from one wasm file
//! to the other as JSON.

#![allow(missing_docs, reason = "only the crates of this workspace see it")]

use serde::{Deserialize, Serialize};

use super::seal::Rewrites;
use crate::analysis::Facts;
use crate::base::{Digest, Draft, Findings, Place, Rule, Skipped};
use crate::check::{Report, run_rules};
use crate::input::Tree;
use crate::model::options::Options;

#[derive(Serialize, Deserialize)]
pub struct Handover {
    findings: Findings,
    hash: Option<String>,
    /// For a build that is judged as sealing would leave it.
    rewrites: Option<Rewrites>,
}

impl Handover {
    /// Runs the contract's rules.
    pub fn of(tree: &Tree<'_>, options: &Options, is_unsealed: bool) -> Handover {
        let findings = Findings::default();
        let rewrites = is_unsealed.then(|| Rewrites::of(tree, options, &findings));
        let hash = as_sealed(tree, rewrites.as_ref(), |tree| {
            let facts = Facts::of_tree(tree, options, &findings);
            run_rules(&facts, Rule::ALL, &findings);
            facts.locate(&findings);
            facts.hash().as_ref().map(Digest::to_string)
        });
        Handover { findings, hash, rewrites }
    }

    /// Lets `add` record further findings about the same tree, and writes the report of them all.
    pub fn complete(self, tree: &Tree<'_>, options: &Options, add: impl FnOnce(&Facts<'_>, &Findings)) -> Report {
        let Handover { findings, hash, rewrites } = self;
        let mut report = as_sealed(tree, rewrites.as_ref(), |tree| {
            // Decoding the manifest again finds the same faults again, so those are thrown away.
            let facts = Facts::of_tree(tree, options, &Findings::default());
            add(&facts, &findings);
            Report::about(&facts, hash.and_then(|hash| hash.parse().ok()), findings)
        });
        if let Some(rewrites) = rewrites {
            rewrites.place_as_written(&mut report);
        }
        report
    }
}

/// Runs `work` on the tree as sealing would leave it, or without `rewrites` on the tree as it is.
fn as_sealed<T>(tree: &Tree<'_>, rewrites: Option<&Rewrites>, work: impl FnOnce(&Tree<'_>) -> T) -> T {
    match rewrites {
        Some(rewrites) => work(&tree.patched(&rewrites.files)),
        None => work(tree),
    }
}

/// The report on an input that a reader refused, which has no files and so no lines.
#[derive(Deserialize)]
pub struct Refusal {
    violations: Vec<Draft>,
    skipped: Vec<Skipped>,
}

impl Refusal {
    /// As [`Handover::complete`].
    pub fn complete(self, add: impl FnOnce(&Findings)) -> Report {
        let findings = Findings::default();
        for violation in self.violations {
            findings.add(violation, Place::Artifact);
        }
        for check in self.skipped {
            findings.add_skipped(check);
        }
        add(&findings);
        Report::new(findings, &|_, _| None)
    }
}
