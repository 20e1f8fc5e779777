//! The caps within which preflight works. What is past one is reported as not checked.

/// Bytes of memory in which preflight's engines work. A file that needs more stops them.
pub const MAX_PREFLIGHT_MEMORY_BYTES: usize = 512 << 20;
/// Files on which the engines may stop in one rule. Each costs a restart; those after the last are not checked.
pub const MAX_STOPS_PER_RULE: usize = 16;
/// Milliseconds in runs that stopped, after which a rule's next stop is its last.
pub const MAX_RESTART_MS: u32 = 1500;

// Code

// Templates

// Migrations
