//! Runs the rules, and says what they found.

mod document_kind;
mod documents;
mod read;
mod report;
mod run;
mod validate;

pub use documents::{admit_document, validate_document};
pub(crate) use documents::{check_public_index, check_route_table};
pub use read::ReadError;
pub use report::{REFUSED_UNREAD, Report};
pub(crate) use run::run_rules;
pub(crate) use validate::Accepted;
#[cfg(feature = "folder")]
pub use validate::validate_folder;
pub use validate::{content_hash, validate};
