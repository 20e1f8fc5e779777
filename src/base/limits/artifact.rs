//! An artifact's files.
//!
//! These are the contract's, but for `MAX_FOLDERS`.

use super::MIB;

/// Bytes of one path, in UTF-8 (V1 or T4 `path-too-long`).
pub const MAX_PATH_BYTES: usize = 512;
/// Segments of one path (V1 or T4 `path-too-deep`).
pub const MAX_PATH_SEGMENTS: usize = 32;
/// Bytes under `code/` (V5 `code-too-large`).
pub const MAX_CODE_BYTES: u64 = 20 * MIB;
/// Bytes of all files together (V5 `artifact-too-large`, T2 `tar-too-large`).
pub const MAX_ARTIFACT_BYTES: u64 = 100 * MIB;
/// Files of an artifact (V5 `too-many-files`).
pub const MAX_ARTIFACT_FILES: usize = 10_000;
/// Folders that a reader enters, empty ones included (V5 `too-many-files`): room for every file at the greatest depth.
pub const MAX_FOLDERS: usize = MAX_ARTIFACT_FILES * MAX_PATH_SEGMENTS;
/// Bytes of one file under `public/` (H1 `large-public-file`, a warning).
pub const MAX_PUBLIC_FILE_BYTES: u64 = 5 * MIB;
