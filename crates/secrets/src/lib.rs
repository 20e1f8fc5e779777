//! Finds secrets in text and masks them. A part of `renox-artifact`, with no promise of its own.
//!
//! There are two searches, both in linear time. [`refused`] is the control plane's, exactly. [`Secrets`] is wider: it
//! finds what no output may show, which includes a secret that is waived, escaped or cut short.

mod assignments;
mod automata;
mod escapes;
mod json;
mod keys;
mod mask;
mod patterns;
mod repeats;
mod scan;
mod waiver;

pub use json::mask_json;
pub use mask::{Secrets, mask};
pub use patterns::Kind;
pub use scan::{Match, known_keys, refused};

/// What our sentences have where a text was cut.
const CUT: &str = "…";

/// ECMAScript's `\s`.
fn is_space(c: char) -> bool {
    c == '\u{FEFF}' || (c.is_whitespace() && c != '\u{85}')
}
