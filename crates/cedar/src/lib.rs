//! Cedar schemas and policies, within counted limits. A part of `renox-artifact`, with no promise of its own.
//!
//! The job and its answer compile without Cedar, so that the main WebAssembly file can hand the work to a second one.

mod diagnostic;
#[cfg(feature = "engine")]
mod engine;
mod inquiry;
mod job;
pub mod limits;

pub use diagnostic::{Diagnostic, DiagnosticKind, Location};
#[cfg(feature = "engine")]
pub use engine::{access, check, merged_schema};
pub use inquiry::{Access, Check, EntityName, Inquiry, Outlook, RoleMention};
pub use job::{Attribute, AttributeKind, Entity, Job, Owner, SourceFile, USER_ATTRIBUTES};
