//! Preflight.
//!
//! A file that is past one of these is `not-checked`, unless the row says otherwise.

/// Ticks of one call. `preflight.wasm` spends one on each turn of a loop, each call of a function that calls another,
/// and each 32 bytes that it copies. One file may take half of what is left, and less once others have been stopped.
pub const MAX_PREFLIGHT_TICKS: u64 = 800_000_000;
/// Ticks that a restart costs, which stand for the host's work of making a new instance.
pub const RESTART_TICKS: u64 = 500_000;
/// Bytes of memory that one call may take, its restarts included. Each attempt may take two thirds of what is left.
pub const MAX_PREFLIGHT_MEMORY_BYTES: u64 = 768 << 20;
/// Bytes of memory that an instance may keep between calls, for the analyses of the files that it has seen. A larger
/// one is replaced, which changes no verdict.
pub const MAX_KEPT_PREFLIGHT_BYTES: u64 = 240 << 20;
/// Brackets inside one another in a module, or groups in a regular expression. oxc recurses on each.
pub const MAX_PARSED_NESTING: usize = 400;
/// Statements and expressions inside one another in a module. Each link of a chain of `+`, `.` or `else if` is a level.
pub const MAX_SYNTAX_DEPTH: usize = 2500;
/// Operators in one chain of a template, with the statements and `elif` branches that are open: minijinja recurses on
/// each.
pub const MAX_TEMPLATE_CHAIN: usize = 1000;
/// Bytes of the file that `database` gives. A larger one is refused unread.
pub const MAX_DATABASE_BYTES: u64 = 256 << 20;
/// Ticks that each byte of that file adds to those of the call.
pub const TICKS_PER_DATABASE_BYTE: u64 = 200;
/// Bytes of one source map. A larger one is not read, which changes no verdict.
pub const MAX_SOURCE_MAP_BYTES: usize = 16 << 20;
/// Commas and semicolons in one source map, each of which can start an item that takes memory. Likewise.
pub const MAX_SOURCE_MAP_SEPARATORS: usize = 2_000_000;
/// Bytes of all the source maps that one call reads, since their sources are kept for the excerpts. Likewise.
pub const MAX_ALL_SOURCE_MAP_BYTES: usize = 64 << 20;

// Following ctx

/// Variables, members and calls that a value is followed through at once. One that lies deeper is not known.
pub const MAX_FOLLOWED_DEPTH: usize = 100;
/// Expressions inside one another in which values are looked for. This walk needs more stack than those of oxc.
pub(crate) const MAX_FOLLOWED_NESTING: usize = 2 * MAX_PARSED_NESTING;
/// Arguments of one call that are followed.
pub(crate) const MAX_FOLLOWED_ARGUMENTS: usize = 8;
/// Different sets of handles and functions with which any function is followed.
pub(crate) const MAX_FRAMES_PER_FUNCTION: usize = 16;
/// Nodes for following functions more often than that, as a wrapper that every route shares needs. When they are used
/// up, what such a function is given is not known.
pub(crate) const SPARE_FRAME_NODES: usize = 50_000;
/// What each handler adds to [`SPARE_FRAME_NODES`].
pub(crate) const SPARE_FRAME_NODES_PER_HANDLER: usize = 500;
/// Texts that one expression can stand for through its conditions. One with more counts as computed.
pub const MAX_CONSTANT_TEXTS: usize = 32;
/// Bytes of the texts that `+` and templates make of one expression. One with more counts as computed.
pub const MAX_CONSTANT_BYTES: usize = 256 << 10;
/// Bytes of the constants that all calls of the platform are given, each use counted. Later ones count as computed.
pub const MAX_ALL_CONSTANT_BYTES: usize = 32 << 20;
/// Routes that a finding in shared code names.
pub(crate) const MAX_NAMED_ROUTES: usize = 8;
