//! Validates, hashes and loads Renox deployment artifacts.
#![allow(dead_code)]

pub mod catalogue;
pub mod diff;
mod formats;
pub mod inspect;
mod json;
pub mod limits;
pub mod manifest;
mod options;
mod report;
mod rules;
mod schema;
pub mod serving;
mod text;
mod tree;
mod validate;

pub use catalogue::ErrorCode;
pub use json::DocumentKind;
pub use manifest::{Limits, Manifest, Tier};
pub use options::Options;
pub use report::{Finding, Report, Rule, Skipped, Span};
pub use rules::{Explanation, cedar_schema};
pub use tree::{Digest, FileMap, ReadError, Tree};
pub use validate::{validate, validate_document};
