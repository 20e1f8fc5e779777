//! Preflight: will an artifact deploy and serve? It rehearses the deployment with the worker's own engines.
//!
//! The layers are the engine's: `worker` and `limits`, then `formats`, `analysis`, `rules` and the runner. A program can
//! link only one SQLite, and Cargo merges minijinja's features, so the worker must not depend on this crate.

#[macro_use]
extern crate renox_artifact;

pub mod limits;
mod worker;

mod formats;

mod analysis;

mod rules;

mod run;

pub use analysis::{History, Journal, Stop};
pub use rules::explain;
#[cfg(not(target_arch = "wasm32"))]
pub use run::preflight;
pub use run::{Allowed, Run, complete_refusal, read_report};
