//! Caps on the code that the deep checks read.

/// Brackets inside one another in a module (V23).
pub const MAX_CODE_NESTING: usize = 4096;
