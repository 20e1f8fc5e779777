//! V5: the size of the code. The caps on the whole tree are applied before it is read, in `tree::admission`.

use super::{Context, Definition};
use crate::limits::MAX_CODE_BYTES;
use crate::report::{Place, Rule};
use crate::text::{Grouped, Quoted};
use crate::tree::Tree;

pub(super) const RULE: Definition = Definition::new(Rule::V5, include_str!("v05_size.md")).on_tree(check);

fn check(cx: &Context<'_>, tree: &Tree<'_>) {
    let bytes = tree.code_bytes();
    if bytes > MAX_CODE_BYTES {
        let largest = || tree.starting_with("code/").iter().max_by_key(|file| file.size);
        fault!(
            cx,
            "code-too-large",
            Place::File("code/"),
            "the code is {} bytes; the limit is {} (20 MiB)",
            Grouped(bytes),
            Grouped(MAX_CODE_BYTES)
        )
        .help_with(|| {
            largest()
                .map(|file| format!("the largest file is {}, with {} bytes", Quoted(&file.path), Grouped(file.size)))
        });
    }
}
