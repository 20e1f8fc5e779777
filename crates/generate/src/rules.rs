//! Each rule's explanation and finding ids.

use renox_artifact::internal::{SHARED_IDS, explanation, ids_of};
use renox_artifact::{Explanation, Rule};

/// Included as a file, since linking that crate would compile oxc and SQLite.
#[path = "../../preflight/src/table.rs"]
#[allow(dead_code, unused_macros, reason = "only the rows are needed here")]
mod preflight;

pub fn explanations() -> Vec<Explanation> {
    let of_preflight = preflight::ROWS.iter().map(|row| explanation(row.rule, row.docs));
    Rule::ALL.iter().map(|rule| rule.explain()).chain(of_preflight).collect()
}

pub fn finding_ids() -> Vec<&'static str> {
    let of_preflight = preflight::ROWS.iter().flat_map(|row| row.ids).chain([&preflight::NOT_CHECKED]);
    let of_contract = Rule::ALL.iter().flat_map(|&rule| ids_of(rule)).chain(SHARED_IDS);
    let mut ids: Vec<_> = of_contract.chain(of_preflight).copied().collect();
    ids.sort_unstable();
    ids.dedup();
    ids
}
