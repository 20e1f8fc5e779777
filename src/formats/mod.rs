//! Readers of the formats inside an artifact. They say what a file holds; the rules judge it.

pub(crate) mod config;
pub(crate) mod cron;
#[doc(hidden)]
pub mod esm;
#[doc(hidden)]
pub mod eszip;
#[doc(hidden)]
pub mod json;
#[doc(hidden)]
pub mod lock;
#[doc(hidden)]
pub mod sql;
pub(crate) mod zones;

#[doc(hidden)]
pub mod cedar_link;
