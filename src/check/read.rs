//! The readers of `input`, with each refusal as a report.

use std::{fmt, io};

use super::Report;
#[cfg(feature = "folder")]
use crate::input::folder;
use crate::input::{FileMap, Origin, ReadFailure, Tree, admission};
#[cfg(feature = "tar")]
use crate::input::{retention::Keep, upload};
#[cfg(feature = "tar")]
use crate::model::options::Options;

impl<'a> Tree<'a> {
    /// Hashes a file map, unless it is past V5's caps.
    pub fn from_files(files: &'a FileMap) -> Result<Tree<'a>, Box<Report>> {
        let bytes = files.values().map(|bytes| bytes.len() as u64).sum();
        admission::admit(files.len(), bytes, &|| files.keys().cloned().collect())
            .map_err(|violation| Report::refusal([*violation]))?;
        Ok(Tree::of_any_size(files, Origin::default()))
    }
}

#[cfg(feature = "folder")]
impl Tree<'static> {
    /// Reads and hashes a folder. One that is past V5's caps is refused before any file is opened.
    ///
    /// A folder named by 64 hex digits is held to that hash. A folder with no `manifest.json` and one such subfolder
    /// stands for it.
    pub fn read_folder(folder: impl AsRef<std::path::Path>) -> Result<Tree<'static>, ReadError> {
        Ok(folder::read(folder.as_ref())?.into_tree())
    }
}

#[cfg(feature = "tar")]
impl Tree<'static> {
    /// Reads a tar or tgz as a stream, stopping at the first violation of T1 to T8.
    ///
    /// Only the files that the rules read under `options` are kept; the others are hashed and let go.
    pub fn read_tarball(mut source: impl io::Read, options: &Options) -> Result<Tree<'static>, ReadError> {
        let keep = if options.shallow { Keep::Shallow } else { Keep::Deep };
        Ok(upload::read(&mut source, options.intake(keep))?.into_tree())
    }
}

/// Why a folder or a tarball gave no result.
#[derive(Debug)]
#[non_exhaustive]
pub enum ReadError {
    /// The artifact is at fault.
    Rejected(Box<Report>),
    /// It could not be read.
    Io(io::Error),
}

impl ReadError {
    /// A rejection as its report, leaving only I/O as an error.
    pub fn into_report(self) -> io::Result<Report> {
        match self {
            ReadError::Rejected(report) => Ok(*report),
            ReadError::Io(error) => Err(error),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ReadError::Rejected(report) => report.fmt(f),
            ReadError::Io(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for ReadError {}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> ReadError {
        ReadError::Io(error)
    }
}

impl From<Box<Report>> for ReadError {
    fn from(report: Box<Report>) -> ReadError {
        ReadError::Rejected(report)
    }
}

impl From<ReadFailure> for ReadError {
    fn from(failure: ReadFailure) -> ReadError {
        match failure {
            ReadFailure::Refused(violation) => ReadError::Rejected(Report::refusal([*violation])),
            ReadFailure::Io(error) => ReadError::Io(error),
        }
    }
}
