//! The DFAs that `build.rs` compiles. Each is checked when it is first used, so a text with no clue pays for none.

use std::sync::LazyLock;

use regex_automata::dfa::{dense, sparse};
use regex_automata::util::wire::AlignAs;

/// Small in the file.
pub(crate) type Sparse = LazyLock<sparse::DFA<&'static [u8]>>;
/// Faster to run.
type Dense = LazyLock<dense::DFA<&'static [u32]>>;

macro_rules! compiled {
    ($storage:ident, $name:literal) => {
        LazyLock::new(|| {
            static FILE: &AlignAs<[u8], u32> =
                &AlignAs { _align: [], bytes: *include_bytes!(concat!(env!("OUT_DIR"), "/", $name)) };
            $storage::DFA::from_bytes(&FILE.bytes).ok().expect("the same library wrote these bytes during the build").0
        })
    };
}

/// Reads one key from its start. A pattern's id is its index in `FORMATS`.
pub(crate) static KEYS: Sparse = compiled!(sparse, "keys");
/// Also reads a key that touches other letters, such as the `n` of an escaped line break.
pub(crate) static KEYS_INSIDE_WORDS: Sparse = compiled!(sparse, "keys-inside-words");
/// Reads backwards from a string's opening quote to the start of the name that the string is assigned to.
pub(crate) static ASSIGNS: Dense = compiled!(dense, "assigns");
/// Likewise, for a string that is compared too.
pub(crate) static ASSIGNS_OR_COMPARES: Sparse = compiled!(sparse, "assigns-or-compares");
