//! Readers that say what a file holds or does, with the worker's own engines. They judge nothing.

pub(crate) mod secrets;
