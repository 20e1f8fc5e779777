//! Runs the rules, and adds their findings to the contract's.

mod join;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod native;
mod sources;

use renox_artifact::internal::secrets::mask_json;
use renox_artifact::internal::{Facts, Faults, Findings, Handover, Place, REFUSED_UNREAD, Refusal};
use renox_artifact::{Options, Report, Tree};

pub use self::sources::SourceMaps;
use crate::analysis::{Active, Allowed, Analyses, Deployed, Deployment, EarlierAttempts, Host, Meter, Shared};
use crate::rules::{CHECKS, Check, Context};
use crate::table::ROWS;

/// The preflight report of an input that was refused before its files were read.
pub fn complete_refusal(refusal: Refusal) -> Report {
    refusal.complete(|findings| {
        ROWS.iter().for_each(|row| findings.skip(row.rule, REFUSED_UNREAD));
        join::join(findings, None);
    })
}

/// One attempt at a call of preflight. If it ends in a trap, the host makes another.
pub struct Attempt<'a> {
    /// The artifact.
    pub tree: &'a Tree<'a>,
    /// Those that the contract's rules ran with.
    pub options: &'a Options,
    /// What it is deployed over.
    pub deployed: Deployed<'a>,
    /// The findings to leave out.
    pub allowed: &'a Allowed,
    /// The source maps of the code.
    pub source_maps: SourceMaps<'a>,
    /// What counts the work.
    pub host: &'a dyn Host,
    /// The attempts before this one.
    pub earlier: &'a EarlierAttempts,
    /// What earlier calls have worked out.
    pub analyses: &'a Analyses,
}

impl Attempt<'_> {
    /// Adds preflight's findings to the contract's verdict on the same tree.
    pub fn complete(&self, handover: Handover) -> Report {
        let mut report = handover.complete(self.tree, self.options, |facts, findings| {
            let Attempt { deployed, allowed, host, earlier, analyses, .. } = *self;
            let shared =
                Shared { meter: Meter::new(host, earlier, deployed.database_bytes()), analyses, allowed, deployed };
            self.run_rules(facts, findings, &shared);
            join::join(findings, facts.tree);
            sources::add(findings, facts, self.source_maps, &shared.meter);
        });
        report.manifest = report.manifest.map(mask_json);
        report
    }

    fn run_rules(&self, facts: &Facts<'_>, findings: &Findings, shared: &Shared<'_>) {
        let (refused, nothing_refused) = (findings.faults(), Faults::default());
        let active_facts = match self.deployed.active {
            Active::Tree(tree) => Some(Facts::of_tree(tree, self.options, &Findings::default())),
            _ => None,
        };
        let active = active_facts.as_ref().and_then(|facts| Deployment::new(facts, &nothing_refused, shared));
        let deployment = Deployment::new(facts, &refused, shared).map(|next| next.over(active));
        for &(row, check) in CHECKS {
            let cx = Context::new(row, facts, findings, shared);
            let run = || match (check, &deployment, facts.tree) {
                (Check::Files(check), _, Some(tree)) => check(&cx, tree),
                (Check::Deployment(check), Some(deployment), _) => check(&cx, deployment),
                _ => cx.skip("nothing is checked: the manifest could not be read"),
            };
            if let Err(why) = shared.meter.run(row.rule, run) {
                cx.not_checked(Place::Artifact, &why, "make the artifact smaller");
            }
        }
    }
}
