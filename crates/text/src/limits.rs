//! A finding's sentences.

/// Characters of a `reason` or `help`.
pub const MAX_SENTENCE_CHARS: usize = 1000;
/// Characters of a value quoted there.
pub const MAX_QUOTED_CHARS: usize = 120;
/// Names listed there. The rest are counted.
pub const MAX_NAMES_SHOWN: usize = 8;
/// Names compared for one "did you mean": more than the contract allows in any list that it bounds.
pub const MAX_CANDIDATES: usize = 20_000;
