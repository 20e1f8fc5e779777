//! Cedar schemas and policies.
//!
//! The job and its answer compile without Cedar, so that the main WebAssembly file can hand the work to a second one.

mod diagnostic;
#[cfg(feature = "cedar")]
mod engine;
mod job;

pub use diagnostic::{Diagnostic, DiagnosticKind, Place};
#[cfg(feature = "cedar")]
pub use engine::{check, merged_schema};
pub use job::{Attribute, AttributeKind, Entity, Job, Owner, SourceFile};
