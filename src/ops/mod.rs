//! What is done with an artifact besides validating it.

pub(crate) mod cedar_schema;
pub mod diff;
pub(crate) mod handover;
pub mod inspect;
pub(crate) mod load;
mod migration_order;
#[cfg(feature = "tar")]
pub(crate) mod pack;
pub(crate) mod seal;
