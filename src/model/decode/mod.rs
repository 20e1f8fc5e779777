//! Decoding of JSON into typed models, with the faults that `schemas/` states.
//!
//! Decoding never stops. A value at fault is reported once and replaced by a placeholder that knows it is one, so the
//! rules still run on everything else and say nothing more about it.

pub(crate) mod grammar;
#[macro_use]
mod keys;
mod marked;
pub(crate) mod patterns;
mod slot;

pub(crate) use keys::Key;
pub(crate) use marked::strings;
pub use marked::{List, Map, Marked, Text};
pub(crate) use slot::{Decoder, Slot};
