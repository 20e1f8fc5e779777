//! Code.
//!
//! Past these, a manifest without `entries` gets only a warning.

use super::MAX_CODE_BYTES;

/// Brackets inside one another in a module (V23 `module-syntax`). It is the contract's.
pub const MAX_CODE_NESTING: usize = 4096;
/// Names and specifiers in the import and export statements of one module (V23 `module-syntax`). The largest icon
/// libraries have some tens of thousands.
pub const MAX_MODULE_NAMES: usize = 250_000;
/// Bytes of code read for the exports of all entries (V23 `exports-too-costly`). Valid code passes it only if an
/// eszip's redirects give one source many names.
pub const MAX_SCANNED_BYTES: u64 = 2 * MAX_CODE_BYTES;
/// Steps to list the exports of all entries (V23 `exports-too-costly`). Following an `export *` is one step, and a name
/// is 32 and one for each byte: room for a million names, or 5,000 entries on a chain of 5,000.
pub const MAX_EXPORT_STEPS: usize = 50_000_000;
/// What a name counts towards [`MAX_EXPORT_STEPS`] beside its bytes, since it is hashed, copied and sorted.
#[doc(hidden)]
pub const EXPORT_STEPS_PER_NAME: usize = 32;
