//! JSON documents.
//!
//! A fault is reported under the document's rule. `values` counts keys too.

use super::MIB;

/// How large a JSON document may be. The contract sets no size; these bound the memory of a parse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JsonLimits {
    /// Bytes of text.
    pub bytes: u64,
    /// Values and keys.
    pub values: usize,
}

/// A document in an artifact (`json-too-large`): above T5's cap, so every document that can be uploaded is read.
pub const ARTIFACT_JSON: JsonLimits = JsonLimits { bytes: 32 * MIB, values: 4_000_000 };
/// A route table (`json-too-large`): room for about two million entries.
pub const ROUTE_TABLE_JSON: JsonLimits = JsonLimits { bytes: 512 * MIB, values: 24_000_000 };
/// Arrays and objects inside one another (`json-too-deep`).
pub const MAX_JSON_DEPTH: usize = 128;
