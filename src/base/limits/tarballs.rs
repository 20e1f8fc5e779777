//! Tarballs.
//!
//! These are the contract's, but for `MAX_TAR_STREAM_BYTES` and `MAX_GZIP_MEMBERS`.

use super::{KIB, MIB};

/// Bytes of an upload as sent (T2 `body-too-large`; at other stages the warning `upload-too-large`).
pub const MAX_UPLOAD_BYTES: u64 = 100 * MIB;
/// Bytes of any tar stream, as sent (T2 `body-too-large`) or inflated (T2 `tar-stream-too-large`): the largest artifact
/// with room for its headers.
pub const MAX_TAR_STREAM_BYTES: u64 = 128 * MIB;
/// Entries, folders included (T3 `tar-too-many-entries`; for other inputs the warning `too-many-entries`).
pub const MAX_TAR_ENTRIES: usize = 10_000;
/// Bytes of one file (T5 `tar-file-too-large`; for other inputs the warning `file-too-large`).
pub const MAX_TAR_FILE_BYTES: u64 = 20 * MIB;
/// Bytes of one pax header or GNU long name (T1 `tar-header-too-large`).
pub const MAX_TAR_EXTENSION_BYTES: u64 = 64 * KIB;
/// Bytes out of gzip for each byte in (T6 `gzip-ratio`).
pub const MAX_GZIP_RATIO: u64 = 50;
/// Bytes out of gzip from which the ratio is tested.
pub const GZIP_RATIO_FLOOR_BYTES: u64 = MIB;
/// Members of a gzip stream (T1 `gzip-too-many-members`). Each costs a new inflater; this is room for one a header and
/// one a file, and more.
pub const MAX_GZIP_MEMBERS: usize = 65_536;
/// Milliseconds to receive and read an upload, unless a timeout is given (T8 `tar-timeout`).
pub const UPLOAD_TIMEOUT_MS: u64 = 30_000;
