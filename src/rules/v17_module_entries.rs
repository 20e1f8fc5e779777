//! V17: module entries are well named, in dependency order, and what the build installed.

mod lock;

use super::Context;
use crate::base::Place;
use crate::base::text::Quoted;
use crate::model::features::MCP_NAME;
use crate::model::manifest::{Manifest, Module};

pub(super) fn check_manifest(cx: &Context<'_>, manifest: &Manifest) {
    let mut earlier = foldhash::HashSet::default();
    for module in &manifest.modules {
        let name = module.name.as_str();
        for dependency in module.dependencies.iter().filter(|dependency| !earlier.contains(dependency.as_str())) {
            if *dependency == name {
                fault!(cx, "dependency-order", dependency, "the module {name} depends on itself");
            } else if cx.facts.module(dependency).is_some() {
                fault!(
                    cx,
                    "dependency-order",
                    dependency,
                    "the module {name} is listed before its dependency {dependency}"
                )
                .help("migrations run in the order of this list, so dependencies come first");
            } else if cx.facts.is_unlisted(dependency) {
                fault!(
                    cx,
                    "unknown-dependency",
                    dependency,
                    "the module {name} depends on {dependency}, which is not listed"
                )
                .suggest(dependency, cx.facts.module_names());
            }
        }
        if name == "mcp" && cx.has(MCP_NAME) {
            caution!(
                cx,
                "bad-module-name",
                &module.name,
                "the module contract reserves the name \"mcp\", so no build can install this module"
            );
        }
        earlier.insert(name);
        check_prefixes(cx, module);
    }
    lock::check(cx, manifest);
    check_trees(cx, manifest);
}

fn check_prefixes(cx: &Context<'_>, Module { name, permissions, approved, .. }: &Module) {
    let tables = format!("{name}__*");
    let approved_tables = approved.tables.iter().filter(|_| approved.tables != permissions.tables);
    for written in permissions.tables.iter().chain(approved_tables).filter(|written| written.as_str() != tables) {
        fault!(
            cx,
            "module-tables",
            written,
            "the tables of {name} must be exactly \"{tables}\", not {}",
            written.quoted()
        );
    }
    let (prefix, asked) = (format!("{}_", name.to_ascii_uppercase()), permissions.secrets.to_set());
    let only_approved = approved.secrets.iter().filter(|secret| !asked.contains(secret.as_str()));
    for secret in permissions.secrets.iter().chain(only_approved).filter(|secret| !secret.starts_with(&prefix)) {
        fault!(cx, "module-secret", secret, "a secret of {name} must start with {prefix}, and {secret} does not");
    }
}

fn check_trees(cx: &Context<'_>, manifest: &Manifest) {
    let trees = &cx.facts.options.module_trees;
    let mut without_tree = Vec::new();
    for Module { name, hash, .. } in &manifest.modules {
        match trees.get(name.as_str()).map(|tree| tree.hash) {
            Some(Some(actual)) if actual.is(hash) => {}
            Some(Some(actual)) => {
                fault!(cx, "module-tree-hash", hash, "the source tree of {name} has the hash {actual}, not this one")
                    .help("the module changed after it was installed, or the tree is of another version");
            }
            Some(None) => {
                fault!(
                    cx,
                    "module-tree-hash",
                    hash,
                    "the source tree of {name} has a file name that no hash can cover"
                );
            }
            None => without_tree.push(name.as_str()),
        }
    }
    if !without_tree.is_empty() {
        let reason =
            format!("the tree hash is not checked where no module tree was given: {}", without_tree.join(", "));
        cx.skip_without("moduleTrees", &reason);
    }
    let mut unused: Vec<&str> = trees.keys().map(String::as_str).filter(|name| cx.facts.is_unlisted(name)).collect();
    unused.sort_unstable();
    for name in unused {
        caution!(
            cx,
            "unused-module-tree",
            Place::File("manifest.json"),
            "a source tree was given for {}, which is not a listed module",
            Quoted(name)
        )
        .suggest(name, cx.facts.module_names());
    }
}
