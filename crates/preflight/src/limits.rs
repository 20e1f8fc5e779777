//! The caps within which preflight works. What is past one is reported as not checked.

/// The stack of a native run. Only the pages that are used cost memory.
pub const STACK_BYTES: usize = 1 << 30;

// Code

// Templates

// Migrations

// Secrets
