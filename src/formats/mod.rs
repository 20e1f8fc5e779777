//! Readers of the formats inside an artifact. They say what a file holds; the rules judge it.

pub mod cedar;
pub(crate) mod cron;
pub mod esm;
pub mod eszip;
pub mod lock;
pub mod sql;
pub(crate) mod zones;
