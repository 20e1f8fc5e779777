//! The readers, `seal`, `pack` and the worker's loader, through the public API.
#![cfg(test)]
#![cfg(all(unix, feature = "cedar", feature = "folder", feature = "tar"))]

#[path = "../support/mod.rs"]
mod support;

mod disk;
mod document_kind;
mod folder;
mod load;
mod seal;
mod tarball;
