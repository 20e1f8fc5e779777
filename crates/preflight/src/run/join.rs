//! What preflight changes about the contract's own findings.

use renox_artifact::internal::{Findings, Id};
use renox_artifact::{Rule, Tree, When};

/// A warning of the contract, and the findings of preflight that say the same of the same place, with the real engine
/// at hand.
const RESTATED: [(Id, &[Id]); 7] = [
    (Id::of_contract("bad-address"), &[id!("bad-network-host")]),
    (Id::of_contract("module-syntax"), &[id!("code-syntax"), id!("not-checked")]),
    (Id::of_contract("module-not-utf8"), &[id!("code-not-utf8")]),
    (
        Id::of_contract("export-star-unresolved"),
        &[id!("import-missing"), id!("import-refused"), id!("import-attribute"), id!("module-not-installed")],
    ),
    (Id::of_contract("handler-not-exported"), &[id!("handler-missing"), id!("commonjs")]),
    (
        Id::of_contract("sql-not-read"),
        &[id!("sql-fails"), id!("sql-refused"), id!("sql-outside-prefix"), id!("not-checked")],
    ),
    (Id::of_contract("not-utf8"), &[id!("sql-not-utf8")]),
];

/// For after the rules have run. There is no tree for an input that a reader refused.
pub(super) fn join(findings: &Findings, tree: Option<&Tree<'_>>) {
    // The contract only warns of these. A file map has no folders to count: `pack` writes no entries for them.
    let is_file_map = tree.is_some_and(|tree| tree.origin.folder_name.is_none());
    for rule in [Rule::T5, Rule::H1].into_iter().chain((!is_file_map).then_some(Rule::T3)) {
        findings.promote(rule, When::Upload);
    }
    for (warning, restating) in RESTATED {
        findings.withdraw(warning, restating);
    }
}
