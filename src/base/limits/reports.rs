//! Reports.
//!
//! None of these changes a verdict. A text past its limit is cut with `…`.

use super::{MAX_PATH_BYTES, MIB};

/// Violations listed for one rule, and likewise its warnings. One `more-findings` counts the rest in `omitted`.
pub const MAX_FINDINGS_PER_RULE: usize = 100;
/// Changes of one kind and level that a diff lists; a count stands for the rest. Blocking changes, files and new
/// migrations are all listed.
pub const MAX_CHANGES_PER_KIND: usize = 100;
/// Segments of patterns that a diff compares to follow guarded URLs: room for some thousands of routes that all move.
/// Past it, `guards-unchecked` is flagged.
#[doc(hidden)]
pub const MAX_GUARD_STEPS: usize = 20_000_000;
/// Characters of a `path` or `field`: room for a legal path inside a wrapper folder, so only an illegal one is cut.
pub(crate) const MAX_PLACE_CHARS: usize = MAX_PATH_BYTES + 128;
/// Characters of one key in a `field`.
pub(crate) const MAX_KEY_CHARS: usize = 520;
/// Characters of a table's name where a diff repeats it for each of its columns.
pub(crate) const MAX_TABLE_NAME_CHARS: usize = 128;
/// Bytes of a migration that are read to find the lines of its faults, so fewer are listed far into a large one.
pub(crate) const MAX_PLACED_BYTES: usize = 32 * 1024 * 1024;
/// Bytes of files with findings that one report searches whole for secrets to mask.
pub(crate) const MAX_SEARCHED_BYTES: usize = 8 * 1024 * 1024;
/// Bytes on each side of a fault that are searched in the files past that: more than a private key takes.
pub(crate) const SEARCHED_BYTES_NEAR_FAULT: usize = 8 * 1024;
/// Characters of an `excerpt` before the fault.
pub(crate) const EXCERPT_CHARS_BEFORE: usize = 60;
/// Characters of an `excerpt` from the fault on.
pub(crate) const EXCERPT_CHARS_FROM_START: usize = 100;
/// Bytes of names that one rule compares with likely typos. Later findings go without a "did you mean".
#[doc(hidden)]
pub const MAX_SUGGESTION_BYTES: usize = 16 * 1024 * 1024;
/// Unknown keys of one object that are tried as typos. With more, the help lists the object's keys.
pub(crate) const MAX_TYPOS_PER_OBJECT: usize = 8;
/// Dangling ids that are paired with an unused one as one fault. With more, the unused id has a finding too.
pub(crate) const MAX_PAIRED_TYPOS: usize = 20;
/// Bytes of text files of up to 128 KiB under `public/` up to which V12's help tests them for changed line endings.
#[doc(hidden)]
pub const MAX_LINE_ENDING_HELP_BYTES: u64 = 2 * MIB;
