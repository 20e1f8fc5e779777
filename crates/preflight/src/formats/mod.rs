//! Readers that say what a file holds or does, with the worker's own engines. They judge nothing.

pub(crate) mod bundle_comments;
pub(crate) mod endpoint;
pub(crate) mod json_module;
pub(crate) mod locale;
pub(crate) mod markers;
pub(crate) mod script;
pub(crate) mod source_map;
pub(crate) mod specifier;
pub(crate) mod sqlite;
pub(crate) mod template;
