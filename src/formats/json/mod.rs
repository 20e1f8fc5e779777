//! JSON documents whose values remember where they were written.

mod locate;
mod node;
mod parse;

pub use node::{Document, Member, Node, Value};
pub(crate) use parse::{JsonError, JsonErrorKind};
