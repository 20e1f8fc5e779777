//! What a deploy changes.
