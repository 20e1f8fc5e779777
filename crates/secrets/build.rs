//! Compiles the patterns to DFAs, so that no program carries a regex compiler or waits for one.

#[path = "src/patterns.rs"]
#[allow(dead_code, reason = "only the regular expressions are needed here")]
mod patterns;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use patterns::FORMATS;
use regex_automata::MatchKind;
use regex_automata::dfa::{StartKind, dense};
use regex_automata::nfa::thompson;

/// The control plane's pattern for an assignment, up to the string. `assignments.rs` finds that by its quotes.
const ASSIGNS: &str =
    r#"[A-Za-z_$][A-Za-z0-9_$-]*["']?(?:\s*:\s*[A-Za-z_$][A-Za-z0-9_$<>\[\]|. ]{0,40}?)?\s*(?::|=|:=)\s*"#;
/// For masking. A password is as secret where it is compared, and not to count a type's length saves 700 states.
const ASSIGNS_OR_COMPARES: &str =
    r#"[A-Za-z_$][A-Za-z0-9_$-]*["']?(?:\s*:\s*[A-Za-z_$][A-Za-z0-9_$<>\[\]|. ]*)?\s*(?::|:=|!?={1,3})\s*"#;

/// ECMAScript's `\s`, which is not quite Unicode's white space.
const SPACE: &str = r"[\t-\r \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF]";
/// ECMAScript's `\b`, to which only ASCII makes a word.
const WORD_EDGE: &str = r"(?-u:\b)";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src/patterns.rs");
    let folder = PathBuf::from(env::var("OUT_DIR")?);
    let is_big_endian = env::var("CARGO_CFG_TARGET_ENDIAN")? == "big";

    let anchored = dense::Config::new().start_kind(StartKind::Anchored).accelerate(false);
    let mut forwards = dense::Builder::new();
    forwards.configure(anchored.clone().starts_for_each_pattern(true));
    let mut backwards = dense::Builder::new();
    backwards.configure(anchored.match_kind(MatchKind::All).minimize(true));
    backwards.thompson(thompson::Config::new().reverse(true));
    let keys = |edge: &str| FORMATS.map(|format| format.pattern.replace(r"\b", edge));

    for (name, dfa) in [
        ("keys", forwards.build_many(&keys(WORD_EDGE))?),
        ("keys-inside-words", forwards.build_many(&keys(""))?),
        ("assigns-or-compares", backwards.build(&ASSIGNS_OR_COMPARES.replace(r"\s", SPACE))?),
    ] {
        let dfa = dfa.to_sparse()?;
        fs::write(
            folder.join(name),
            if is_big_endian { dfa.to_bytes_big_endian() } else { dfa.to_bytes_little_endian() },
        )?;
    }

    let dfa = backwards.build(&ASSIGNS.replace(r"\s", SPACE))?;
    let (mut bytes, padding) = if is_big_endian { dfa.to_bytes_big_endian() } else { dfa.to_bytes_little_endian() };
    Ok(fs::write(folder.join("assigns"), bytes.split_off(padding))?)
}
