//! File trees: paths, the content hash and the readers.

pub mod paths;
#[cfg(feature = "tar")]
pub mod tar;
