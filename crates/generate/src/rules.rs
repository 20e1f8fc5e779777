//! Each rule's explanation and finding ids.

use std::path::Path;
use std::{fs, io};

use renox_artifact::internal::SHARED_IDS;
use renox_artifact::{Explanation, Rule, rule_table};

macro_rules! preflight_files {
    (engine $engine:tt preflight { $($rule:ident $file:ident $row:tt)* }) => {
        [$((Rule::$rule, concat!(stringify!($file), ".md"))),*]
    };
}

/// Preflight's are read from their files, since linking that crate would compile oxc and SQLite.
pub fn explanations() -> io::Result<Vec<Explanation>> {
    let mut explanations: Vec<_> = Rule::ALL.iter().map(|rule| rule.explain()).collect();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../preflight/src/rules");
    for (rule, file) in rule_table!(preflight_files) {
        explanations.push(Explanation::new(rule, fs::read_to_string(folder.join(file))?.leak()));
    }
    Ok(explanations)
}

pub fn finding_ids() -> Vec<&'static str> {
    let mut ids: Vec<_> = Rule::WITH_PREFLIGHT.iter().flat_map(|rule| rule.ids()).chain(SHARED_IDS).copied().collect();
    ids.sort_unstable();
    ids.dedup();
    ids
}
