//! Imports point one way.
#![cfg(test)]

use std::fs;
use std::path::{Path, PathBuf};

const ENGINE: [&str; 10] =
    ["base", "catalogue", "formats", "input", "model", "analysis", "rules", "check", "serving", "ops"];
const PREFLIGHT: [&str; 7] = ["limits", "worker", "table", "formats", "analysis", "rules", "run"];

/// Each module of a crate, as its path from the crate's root, with its code. Tests may import what they like.
fn modules(src: &Path) -> Vec<(Vec<String>, String)> {
    let (mut modules, mut pending) = (Vec::new(), vec![src.to_owned()]);
    while let Some(path) = pending.pop() {
        if path.file_stem().is_some_and(|stem| stem == "tests") {
            continue;
        } else if path.is_dir() {
            pending.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let inside = path.strip_prefix(src).unwrap().with_extension("");
            let names = inside.iter().map(|name| name.to_str().unwrap().to_owned()).filter(|name| name != "mod");
            modules.push((names.collect(), fs::read_to_string(&path).unwrap()));
        }
    }
    modules
}

/// The paths that `code` names through `crate::` or `super::`, from the crate's root. Braces give one path a name.
fn imports(module: &[String], code: &str) -> Vec<Vec<String>> {
    let lines: Vec<&str> = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let code = lines.join(" ").replace("$crate", "");
    let mut found = Vec::new();
    for (start, _) in code.match_indices("crate::").chain(code.match_indices("super::")) {
        let (before, rest) = code.split_at(start);
        if before.ends_with(|c: char| c == ':' || c == '_' || c.is_alphanumeric()) {
            continue;
        }
        let (written, rest) =
            rest.split_at(rest.find(|c: char| !(c == ':' || c == '_' || c.is_alphanumeric())).unwrap());
        let group = rest.strip_prefix('{').filter(|_| written.ends_with("::")).and_then(|rest| rest.split('}').next());
        for last in group.unwrap_or("").split(',') {
            let mut path = module.to_vec();
            for name in written.split("::").chain(last.trim().split("::")).filter(|name| !name.is_empty()) {
                match name {
                    "crate" => path.clear(),
                    "super" => drop(path.pop()),
                    name => path.push(name.to_owned()),
                }
            }
            found.extend((!path.is_empty()).then_some(path));
        }
    }
    found
}

fn is_rule(path: &[String]) -> bool {
    matches!(path, [layer, file, ..] if layer == "rules" && file.as_bytes().get(1).is_some_and(u8::is_ascii_digit))
}

fn faults(layers: &[&str], modules: &[(Vec<String>, String)]) -> Vec<String> {
    let rank = |path: &[String]| layers.iter().position(|layer| *layer == path[0]);
    let mut faults = Vec::new();
    for (module, code) in modules.iter().filter(|(module, _)| !matches!(module[0].as_str(), "lib" | "internal")) {
        let own = rank(module).unwrap_or_else(|| panic!("{} is in no layer", module.join("::")));
        for import in imports(module, code) {
            // A name that the crate's root exports would hide its layer.
            let points_down = rank(&import).is_none_or(|other| other > own);
            let crosses_rules = module[0] == "rules" && is_rule(&import) && module.get(1) != import.get(1);
            if points_down || crosses_rules {
                faults.push(format!("{} imports {}", module.join("::"), import.join("::")));
            }
        }
    }
    faults
}

#[test]
fn a_module_imports_only_from_its_own_layer_and_those_before_it_and_no_rule_from_another() {
    let root = PathBuf::from(env!("CARGO_MANIFEST_DIR"));
    assert_eq!(faults(&ENGINE, &modules(&root.join("src"))), [""; 0]);
    assert_eq!(faults(&PREFLIGHT, &modules(&root.join("crates/preflight/src"))), [""; 0]);
}

#[test]
fn each_way_of_breaking_the_order_is_seen() {
    let module = |path: &str, code: &str| (path.split("::").map(str::to_owned).collect(), code.to_owned());
    let broken = [
        module("base::finding", "use crate::{base::Rule, check::Report};"),
        module("input::tree", "fn read() -> super::super::model::Options {}"),
        module("formats::lock", "use crate::Manifest;"),
        module("rules::v21_mounts", "use super::v08_route_conflicts::report;\nuse super::shared::zones;"),
        module("rules::shared::zones", "use crate::rules::v04_time_zone;\n// crate::check\n"),
    ];
    assert_eq!(
        faults(&ENGINE, &broken),
        [
            "base::finding imports check::Report",
            "input::tree imports model::Options",
            "formats::lock imports Manifest",
            "rules::v21_mounts imports rules::v08_route_conflicts::report",
            "rules::shared::zones imports rules::v04_time_zone",
        ]
    );
}
