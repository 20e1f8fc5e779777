//! The rules, through the public API. A fixture is a valid artifact with one edit.
#![cfg(test)]
#![cfg(feature = "cedar")]

mod expect;
#[path = "../support/mod.rs"]
mod support;

mod contracts;
mod deep_input;
mod docs;
mod h01_hygiene;
mod reports;
mod stages;
mod tarball_warnings;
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
mod v30_no_code;
mod v31_events;
