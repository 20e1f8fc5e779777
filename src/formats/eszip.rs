//! Deno module archives.
