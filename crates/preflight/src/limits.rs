//! Preflight.
//!
//! A file that is past one of these is `not-checked`.

/// Ticks of one call. `preflight.wasm` spends one on each turn of a loop, each call of a function that calls another,
/// and each 32 bytes that it copies. One file may take half of what is left, and less once others have been stopped.
pub const MAX_PREFLIGHT_TICKS: u64 = 1_000_000_000;
/// Ticks that a restart costs, which stand for the host's work of making a new instance.
pub const RESTART_TICKS: u64 = 500_000;
/// Bytes of memory that one call may take, its restarts included. Each attempt may take two thirds of what is left.
pub const MAX_PREFLIGHT_MEMORY_BYTES: u64 = 768 << 20;
/// Brackets inside one another in a module, or groups in a regular expression. oxc recurses on each.
pub const MAX_PARSED_NESTING: usize = 400;
/// Statements and expressions inside one another in a module. Each link of a chain of `+`, `.` or `else if` is a level.
pub const MAX_SYNTAX_DEPTH: usize = 2500;
/// Operators in one chain of a template, with the statements and `elif` branches that are open: minijinja recurses on
/// each.
pub const MAX_TEMPLATE_CHAIN: usize = 1000;
