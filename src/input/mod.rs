//! A map, a folder or a tarball as one hashed tree. A reader that refuses its input says why in a [`Draft`].

#[doc(hidden)]
pub mod admission;
mod content_hash;
mod contents;
#[cfg(feature = "folder")]
pub(crate) mod folder;
pub(crate) mod received;
#[doc(hidden)]
pub mod retention;
#[cfg(feature = "tar")]
#[doc(hidden)]
pub mod tar;
mod tree;
#[cfg(feature = "tar")]
#[doc(hidden)]
pub mod upload;

pub use admission::{Irregular, Origin};
pub use contents::Contents;
pub use tree::{File, FileMap, Tree};

use crate::base::Draft;

/// What a reader gives, or the violation at which it stopped.
pub(crate) type Verdict<T = ()> = Result<T, Box<Draft>>;

/// Why a reader that does its own I/O stopped.
pub(crate) enum ReadFailure {
    Refused(Box<Draft>),
    Io(std::io::Error),
}

impl From<Box<Draft>> for ReadFailure {
    fn from(finding: Box<Draft>) -> ReadFailure {
        ReadFailure::Refused(finding)
    }
}

impl From<std::io::Error> for ReadFailure {
    fn from(error: std::io::Error) -> ReadFailure {
        ReadFailure::Io(error)
    }
}
