//! What the documents say, as typed values, and what a validation is told.

#[macro_use]
pub(crate) mod decode;
pub(crate) mod features;
pub mod manifest;
pub(crate) mod options;
pub(crate) mod reach;
pub(crate) mod read;

mod tier;
