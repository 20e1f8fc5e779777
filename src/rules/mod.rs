//! The rules, one file each with its documentation beside it. The table in `base` names them and their findings.
//!
//! No rule imports another or leaves anything for one, so they can run in any order.

#[macro_use]
mod context;
mod shared;

pub(crate) mod h01_hygiene;
mod t02_total_size;
mod t03_entry_count;
mod t05_file_size;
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
pub(crate) mod v13_route_table;
mod v14_templates;
mod v15_pages;
mod v16_security;
mod v17_module_entries;
mod v18_module_ownership;
mod v19_module_migrations;
pub(crate) mod v20_overrides;
mod v21_mounts;
mod v22_approved_permissions;
mod v23_entries;
pub(crate) mod v24_policies;
mod v25_actions;
mod v26_feeds;
mod v27_schedules;
mod v28_webhooks;
mod v29_storage_ai_sbom;
mod v30_no_code;
mod v31_events;

pub(crate) use self::context::Context;
use crate::base::{Explanation, Rule, explanation};
use crate::input::Tree;
use crate::model::manifest::Manifest;

type TreeCheck = fn(&Context<'_>, &Tree<'_>);
type ManifestCheck = fn(&Context<'_>, &Manifest);
type ArtifactCheck = fn(&Context<'_>, &Manifest, &Tree<'_>);

/// A rule's check for each kind of input that it needs. Faults of shape are found earlier, by decoding.
pub(crate) struct Checks {
    pub check_tree: Option<TreeCheck>,
    pub check_manifest: Option<ManifestCheck>,
    pub check_artifact: Option<ArtifactCheck>,
}

const NONE: Checks = Checks { check_tree: None, check_manifest: None, check_artifact: None };

impl Checks {
    fn tree(self, check: TreeCheck) -> Checks {
        Checks { check_tree: Some(check), ..self }
    }

    fn manifest(self, check: ManifestCheck) -> Checks {
        Checks { check_manifest: Some(check), ..self }
    }

    fn artifact(self, check: ArtifactCheck) -> Checks {
        Checks { check_artifact: Some(check), ..self }
    }
}

impl Rule {
    pub(crate) fn checks(self) -> Checks {
        match self {
            Rule::V1 => NONE.tree(v01_tree::check_tree).artifact(v01_tree::check_artifact),
            Rule::V2 => NONE.tree(v02_content_hash::check_tree),
            Rule::V3 => NONE.tree(v03_manifest::check_tree).manifest(v03_manifest::check_manifest),
            Rule::V4 => NONE.manifest(v04_time_zone::check_manifest),
            Rule::V5 => NONE.tree(v05_size::check_tree),
            Rule::V6 => NONE.artifact(v06_code::check_artifact),
            Rule::V7 => NONE.manifest(v07_route_modules::check_manifest),
            Rule::V8 => NONE.manifest(v08_route_conflicts::check_manifest),
            Rule::V9 => NONE.manifest(v09_permissions::check_manifest),
            Rule::V10 => NONE.manifest(v10_tier_limits::check_manifest),
            Rule::V11 => NONE.tree(v11_migrations::check_tree),
            Rule::V12 => NONE.artifact(v12_public_index::check_artifact),
            Rule::V14 => NONE.manifest(v14_templates::check_manifest).artifact(v14_templates::check_artifact),
            Rule::V15 => NONE.manifest(v15_pages::check_manifest),
            Rule::V16 => NONE.manifest(v16_security::check_manifest),
            Rule::V17 => NONE.manifest(v17_module_entries::check_manifest),
            Rule::V18 => {
                NONE.manifest(v18_module_ownership::check_manifest).artifact(v18_module_ownership::check_artifact)
            }
            Rule::V19 => NONE.artifact(v19_module_migrations::check_artifact),
            Rule::V20 => NONE.artifact(v20_overrides::check_artifact),
            Rule::V21 => NONE.manifest(v21_mounts::check_manifest),
            Rule::V22 => NONE.manifest(v22_approved_permissions::check_manifest),
            Rule::V23 => NONE.manifest(v23_entries::check_manifest).artifact(v23_entries::check_artifact),
            Rule::V24 => NONE.manifest(v24_policies::check_manifest).artifact(v24_policies::check_artifact),
            Rule::V25 => NONE.manifest(v25_actions::check_manifest),
            Rule::V26 => NONE.manifest(v26_feeds::check_manifest).artifact(v26_feeds::check_artifact),
            Rule::V27 => NONE.manifest(v27_schedules::check_manifest),
            Rule::V28 => NONE.manifest(v28_webhooks::check_manifest),
            Rule::V29 => {
                NONE.manifest(v29_storage_ai_sbom::check_manifest).artifact(v29_storage_ai_sbom::check_artifact)
            }
            Rule::V30 => NONE.manifest(v30_no_code::check_manifest).artifact(v30_no_code::check_artifact),
            Rule::V31 => NONE.manifest(v31_events::check_manifest),
            Rule::T2 => NONE.tree(t02_total_size::check_tree),
            Rule::T3 => NONE.tree(t03_entry_count::check_tree),
            Rule::T5 => NONE.tree(t05_file_size::check_tree),
            Rule::H1 => NONE.tree(h01_hygiene::check_tree),
            // The route table is no part of an artifact, and the tar reader applies the others as it reads.
            Rule::V13 | Rule::T1 | Rule::T4 | Rule::T6 | Rule::T7 | Rule::T8 | Rule::Preflight(_) => NONE,
        }
    }

    /// The rule's documentation.
    pub fn explain(self) -> Explanation {
        let docs = match self {
            Rule::V1 => include_str!("v01_tree.md"),
            Rule::V2 => include_str!("v02_content_hash.md"),
            Rule::V3 => include_str!("v03_manifest.md"),
            Rule::V4 => include_str!("v04_time_zone.md"),
            Rule::V5 => include_str!("v05_size.md"),
            Rule::V6 => include_str!("v06_code.md"),
            Rule::V7 => include_str!("v07_route_modules.md"),
            Rule::V8 => include_str!("v08_route_conflicts.md"),
            Rule::V9 => include_str!("v09_permissions.md"),
            Rule::V10 => include_str!("v10_tier_limits.md"),
            Rule::V11 => include_str!("v11_migrations.md"),
            Rule::V12 => include_str!("v12_public_index.md"),
            Rule::V13 => include_str!("v13_route_table.md"),
            Rule::V14 => include_str!("v14_templates.md"),
            Rule::V15 => include_str!("v15_pages.md"),
            Rule::V16 => include_str!("v16_security.md"),
            Rule::V17 => include_str!("v17_module_entries.md"),
            Rule::V18 => include_str!("v18_module_ownership.md"),
            Rule::V19 => include_str!("v19_module_migrations.md"),
            Rule::V20 => include_str!("v20_overrides.md"),
            Rule::V21 => include_str!("v21_mounts.md"),
            Rule::V22 => include_str!("v22_approved_permissions.md"),
            Rule::V23 => include_str!("v23_entries.md"),
            Rule::V24 => include_str!("v24_policies.md"),
            Rule::V25 => include_str!("v25_actions.md"),
            Rule::V26 => include_str!("v26_feeds.md"),
            Rule::V27 => include_str!("v27_schedules.md"),
            Rule::V28 => include_str!("v28_webhooks.md"),
            Rule::V29 => include_str!("v29_storage_ai_sbom.md"),
            Rule::V30 => include_str!("v30_no_code.md"),
            Rule::V31 => include_str!("v31_events.md"),
            Rule::T1 => include_str!("t01_format.md"),
            Rule::T2 => include_str!("t02_total_size.md"),
            Rule::T3 => include_str!("t03_entry_count.md"),
            Rule::T4 => include_str!("t04_paths.md"),
            Rule::T5 => include_str!("t05_file_size.md"),
            Rule::T6 => include_str!("t06_gzip_ratio.md"),
            Rule::T7 => include_str!("t07_repeats.md"),
            Rule::T8 => include_str!("t08_timeout.md"),
            Rule::H1 => include_str!("h01_hygiene.md"),
            Rule::Preflight(_) => "# Preflight\n\nThe npm package checks and explains this rule.",
        };
        explanation(self, docs)
    }
}
