//! Preflight: will an artifact deploy and serve? It tries the deployment with the worker's own engines.
//!
//! The layers are `limits`, `worker` and `table`, then `formats`, `analysis`, `rules` and `run`. A program can link
//! only one SQLite, and Cargo merges minijinja's features, so the worker must not depend on this crate.

pub mod limits;
mod worker;

#[macro_use]
mod table;

mod formats;

mod analysis;

mod rules;

mod run;

pub use analysis::{Active, Allowed, Analyses, Cause, Deployed, EarlierAttempts, Host, Stop};
pub use formats::sqlite::DatabaseFile;
#[cfg(not(target_arch = "wasm32"))]
pub use run::native::{preflight, preflight_allowing, preflight_release};
pub use run::{Attempt, SourceMaps, complete_refusal};
