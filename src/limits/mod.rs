//! Every cap of the engine, with where it comes from. `docs/limits.md` lists them for users.

mod code;
mod policies;
mod sql;

pub use code::*;
pub use policies::*;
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
