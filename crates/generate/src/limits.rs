//! The limits of every crate, as `build.rs` found them.

use serde::Serialize;

/// One file of limits.
#[derive(Serialize)]
pub struct Section {
    /// The lines of its doc comment.
    docs: &'static [&'static str],
    limits: &'static [Limit],
}

#[derive(Serialize)]
struct Limit {
    name: &'static str,
    docs: &'static [&'static str],
    value: u64,
}

include!(concat!(env!("OUT_DIR"), "/limits.rs"));
