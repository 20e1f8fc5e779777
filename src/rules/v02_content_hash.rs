//! V2: the content hash is the one that was promised.

use super::Context;
use crate::base::Place;
use crate::base::text::Quoted;
use crate::input::Tree;
use crate::model::decode::patterns;

pub(super) fn check_tree(cx: &Context<'_>, tree: &Tree<'_>) {
    let expected = cx.facts.options.expected_hash.as_deref();
    let named = tree.origin.named_hash().filter(|name| Some(*name) != expected);
    let Some(hash) = cx.facts.hash() else {
        return cx.skip("the hash is not compared: a tree with links or unlistable names has none");
    };
    if expected.or(named).is_none() {
        cx.skip_without("expectedHash", "the hash is not compared: no expected hash was given");
    }
    for (promised, how) in [(expected, "the expected one is"), (named, "the folder is named")] {
        if let Some(promised) = promised.filter(|promised| !hash.is(promised)) {
            let help = if !patterns::sha256(promised) {
                "a hash is written as 64 lower-case hex digits and nothing else"
            } else if Some(promised) == named {
                "a file was changed after sealing; `renox-artifact seal` makes a new folder, and --unsealed checks this one as if it had"
            } else {
                "a file was changed, added or lost after hashing; `renox-artifact hash --list` shows each file's hash"
            };
            fault!(cx, "hash-mismatch", Place::Artifact, "the content hash is {hash}, but {how} {}", Quoted(promised))
                .help(help);
        }
    }
}
