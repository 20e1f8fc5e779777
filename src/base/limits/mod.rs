//! The caps of the engine, with where they come from. `docs/limits.md` lists them for users.

mod code;

mod responses;
mod sql;

pub use code::*;
pub use renox_artifact_cedar::limits::*;
pub use responses::*;
pub use sql::*;

const KIB: u64 = 1024;
const MIB: u64 = 1024 * KIB;

/// Bytes of one path (artifact contract, section 1).
pub const MAX_PATH_BYTES: usize = 512;
/// Segments of one path (artifact contract, section 1).
pub const MAX_PATH_SEGMENTS: usize = 32;

/// Bytes under `code/` (V5).
pub const MAX_CODE_BYTES: u64 = 20 * MIB;
/// Bytes of all files together (V5, T2).
pub const MAX_ARTIFACT_BYTES: u64 = 100 * MIB;
/// Files of an artifact (V5).
pub const MAX_ARTIFACT_FILES: usize = 10_000;
/// Folders that a reader enters, empty ones included: room for every file at the greatest depth.
pub const MAX_FOLDERS: usize = MAX_ARTIFACT_FILES * MAX_PATH_SEGMENTS;
/// Bytes of small text files under `public/` up to which they are kept, to tell changed line endings from other edits.
#[doc(hidden)]
pub const MAX_LINE_ENDING_HELP_BYTES: u64 = 2 * MIB;

/// Entries of a tarball, folders included (T3).
pub const MAX_TAR_ENTRIES: usize = 10_000;
/// Bytes of one file in a tarball (T5).
pub const MAX_TAR_FILE_BYTES: u64 = 20 * MIB;
/// Bytes of one pax header or GNU long name (T1).
pub const MAX_TAR_EXTENSION_BYTES: u64 = 64 * KIB;
/// Bytes out of gzip for each byte in (T6).
pub const MAX_GZIP_RATIO: u64 = 50;
/// Bytes out of gzip from which the ratio is tested (T6).
pub const GZIP_RATIO_FLOOR_BYTES: u64 = MIB;
/// Members of a gzip stream (T1). Each costs a new inflater; this is room for one a header and one a file, and more.
pub const MAX_GZIP_MEMBERS: usize = 65_536;
/// Bytes of an upload as sent; the deploy API answers 413 past it.
pub const MAX_UPLOAD_BYTES: u64 = 100 * MIB;
/// Bytes of any tar stream, as sent or inflated: the largest artifact with room for its headers.
pub const MAX_TAR_STREAM_BYTES: u64 = 128 * MIB;
/// Milliseconds to receive and read an upload (T8).
pub const UPLOAD_TIMEOUT_MS: u64 = 30_000;
/// Bytes of one file under `public/` (H1).
pub const MAX_PUBLIC_FILE_BYTES: u64 = 5 * MIB;

/// Arrays and objects inside one another in a JSON document.
pub const MAX_JSON_DEPTH: usize = 128;
/// Findings listed for one rule; a count stands for the rest.
pub const MAX_FINDINGS_PER_RULE: usize = 100;
/// Bytes of names that one rule compares with likely typos. Later findings go without a "did you mean".
#[doc(hidden)]
pub const MAX_SUGGESTION_BYTES: usize = 16 * 1024 * 1024;

/// How large a JSON document may be. The contract sets no size; these bound the memory of a parse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JsonLimits {
    /// Bytes of text.
    pub bytes: u64,
    /// Values and keys.
    pub values: usize,
}

/// A JSON document inside an artifact: above T5's cap, so every document that can be uploaded is read.
pub const ARTIFACT_JSON: JsonLimits = JsonLimits { bytes: 32 * MIB, values: 4_000_000 };
/// A route table: room for about two million entries.
pub const ROUTE_TABLE_JSON: JsonLimits = JsonLimits { bytes: 512 * MIB, values: 24_000_000 };
