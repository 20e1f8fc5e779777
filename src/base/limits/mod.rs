//! The caps of the engine. `npm run generate` makes `docs/limits.md` of their doc comments, a section for each file.

mod artifact;
mod code;
mod json;
mod reports;
mod responses;
mod sql;
mod tarballs;

pub use artifact::*;
pub use code::*;
pub use json::*;
pub use renox_artifact_cedar::limits::*;
pub use reports::*;
pub use responses::*;
pub use sql::*;
pub use tarballs::*;

const KIB: u64 = 1024;
const MIB: u64 = 1024 * KIB;
