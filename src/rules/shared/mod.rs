//! Wording and checks that several rules use, each under its own name.

pub(super) mod conflicts;
pub(super) mod indexes;
pub(super) mod json_schema;
pub(super) mod typos;
pub(super) mod zones;
