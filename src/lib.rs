//! Validates, hashes and loads Renox deployment artifacts.
#![allow(dead_code)]

pub mod catalogue;
#[doc(hidden)]
pub mod formats;
pub mod limits;
mod report;
mod text;
#[doc(hidden)]
pub mod tree;

pub use report::{Finding, Rule, Span};
