//! The rules, one file each with its documentation beside it, and the registry that runs them.

/// Records a violation of the running rule: `fault!(cx, id, place, "reason {}", …)`.
macro_rules! fault {
    ($cx:expr, $id:expr, $place:expr, $($reason:tt)+) => {
        $cx.record($crate::report::Severity::Violation, $id, $place.into(), format_args!($($reason)+))
    };
}

/// As `fault!`, for what is legal but probably a mistake.
macro_rules! caution {
    ($cx:expr, $id:expr, $place:expr, $($reason:tt)+) => {
        $cx.record($crate::report::Severity::Warning, $id, $place.into(), format_args!($($reason)+))
    };
}

mod context;
mod databases;
mod explain;
mod h01_hygiene;
mod indexes;
mod tarball;
mod typos;
mod v01_tree;
mod v02_content_hash;
mod v03_manifest;
mod v04_time_zone;
mod v05_size;
mod v06_code;
mod v07_route_modules;
mod v08_route_conflicts;
mod v09_permissions;
mod v10_tier_limits;
mod v11_migrations;
mod v12_public_index;
mod v13_route_table;
mod v14_templates;
mod v15_pages;
mod v16_security;
mod v17_module_entries;
mod v18_module_ownership;
mod v19_module_migrations;
mod v20_overrides;
mod v21_mounts;
mod v22_approved_permissions;
mod v23_entries;
mod v24_policies;
mod v25_actions;
mod v26_feeds;
mod v27_schedules;
mod v28_webhooks;
mod v29_storage_ai_sbom;

use context::Context;
pub(crate) use context::{Facts, read, read_json};
pub use explain::Explanation;
pub(crate) use v06_code::{BUNDLE, reads_code};
pub(crate) use v13_route_table::check_host_entries;
pub(crate) use v17_module_entries::set_aside_misnamed_modules;
pub(crate) use v20_overrides::check_override_targets;
pub(crate) use v24_policies::merged_schema;
pub(crate) use v29_storage_ai_sbom::ai_providers;

use crate::manifest::Manifest;
use crate::report::{Findings, Rule};
use crate::tree::Tree;

/// A rule, with a check for each kind of input that it needs. Faults of shape are found earlier, by decoding.
struct Definition {
    rule: Rule,
    docs: &'static str,
    tree: Option<fn(&Context<'_>, &Tree<'_>)>,
    manifest: Option<fn(&Context<'_>, &Manifest)>,
    artifact: Option<fn(&Context<'_>, &Manifest, &Tree<'_>)>,
}

impl Definition {
    const fn new(rule: Rule, docs: &'static str) -> Definition {
        // The npm package carries the texts in its JavaScript, which a bundler drops where nothing is explained.
        let docs = if cfg!(all(feature = "wasm", target_arch = "wasm32")) { "" } else { docs };
        Definition { rule, docs, tree: None, manifest: None, artifact: None }
    }

    const fn on_tree(self, check: fn(&Context<'_>, &Tree<'_>)) -> Definition {
        Definition { tree: Some(check), ..self }
    }

    const fn on_manifest(self, check: fn(&Context<'_>, &Manifest)) -> Definition {
        Definition { manifest: Some(check), ..self }
    }

    const fn on_artifact(self, check: fn(&Context<'_>, &Manifest, &Tree<'_>)) -> Definition {
        Definition { artifact: Some(check), ..self }
    }

    /// Whether the rule belongs to the artifact contract and has anything to run.
    fn judges_artifacts(&self) -> bool {
        self.rule <= Rule::V29 && self.rule != Rule::V13
    }
}

/// In the order of [`Rule::ALL`], which is also the order in which they run.
static REGISTRY: [Definition; 38] = [
    v01_tree::RULE,
    v02_content_hash::RULE,
    v03_manifest::RULE,
    v04_time_zone::RULE,
    v05_size::RULE,
    v06_code::RULE,
    v07_route_modules::RULE,
    v08_route_conflicts::RULE,
    v09_permissions::RULE,
    v10_tier_limits::RULE,
    v11_migrations::RULE,
    v12_public_index::RULE,
    v13_route_table::RULE,
    v14_templates::RULE,
    v15_pages::RULE,
    v16_security::RULE,
    v17_module_entries::RULE,
    v18_module_ownership::RULE,
    v19_module_migrations::RULE,
    v20_overrides::RULE,
    v21_mounts::RULE,
    v22_approved_permissions::RULE,
    v23_entries::RULE,
    v24_policies::RULE,
    v25_actions::RULE,
    v26_feeds::RULE,
    v27_schedules::RULE,
    v28_webhooks::RULE,
    v29_storage_ai_sbom::RULE,
    tarball::T1,
    tarball::T2,
    tarball::T3,
    tarball::T4,
    tarball::T5,
    tarball::T6,
    tarball::T7,
    tarball::T8,
    h01_hygiene::RULE,
];

/// Runs each check whose inputs are at hand, and lists the others as skipped.
pub(crate) fn run(facts: &Facts<'_>, tree: Option<&Tree<'_>>, findings: &Findings) {
    if let Some(manifest) = facts.manifest {
        skip_unread_items(manifest, findings);
    }
    for definition in &REGISTRY {
        let cx = Context { rule: definition.rule, facts, findings };
        if let (Some(check), Some(tree)) = (definition.tree, tree) {
            check(&cx, tree);
        }
        if let (Some(check), Some(manifest)) = (definition.manifest, facts.manifest) {
            check(&cx, manifest);
        }
        if let (Some(check), Some(manifest), Some(tree)) = (definition.artifact, facts.manifest, tree) {
            check(&cx, manifest, tree);
        }
        let needs = |own: bool| definition.judges_artifacts() && (own || definition.artifact.is_some());
        if facts.manifest.is_none() && needs(definition.manifest.is_some()) {
            cx.skip("what needs the manifest is not checked: it could not be read");
        } else if tree.is_none() && needs(definition.tree.is_some()) {
            cx.skip("what needs the artifact's files is not checked: only the manifest was given");
        }
    }
}

fn skip_unread_items(manifest: &Manifest, findings: &Findings) {
    if !manifest.routes.complete {
        for rule in [Rule::V8, Rule::V21, Rule::V23, Rule::V25, Rule::V27, Rule::V28] {
            findings.skip(rule, "not every route is checked: a route could not be read");
        }
    }
    if !manifest.modules.complete {
        for rule in [Rule::V17, Rule::V18, Rule::V19, Rule::V20, Rule::V21, Rule::V22, Rule::V26] {
            findings.skip(rule, "not every module is checked: a module's entry could not be read");
        }
    }
}

pub(crate) fn skip_all(findings: &Findings, reason: &str) {
    for definition in REGISTRY.iter().filter(|definition| definition.judges_artifacts()) {
        findings.skip(definition.rule, reason);
    }
}
