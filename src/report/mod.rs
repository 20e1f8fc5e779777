//! What a validation says.

mod finding;
mod rule;

pub use finding::{Finding, Span};
pub use rule::Rule;
