//! V5: the size of the code. The caps on the whole tree are applied before it is read, in `tree::admission`.

use super::Context;
use crate::base::Place;
use crate::base::limits::MAX_CODE_BYTES;
use crate::base::text::{Grouped, Quoted};
use crate::input::Tree;

pub(super) fn check_tree(cx: &Context<'_>, tree: &Tree<'_>) {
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
