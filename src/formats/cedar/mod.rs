//! Cedar schemas and policies.

mod diagnostic;
mod job;

pub use diagnostic::{Diagnostic, DiagnosticKind, Place};
pub use job::{Attribute, AttributeKind, Entity, Job, Owner, SourceFile};
