//! The error of the folder and tar readers.

use std::{fmt, io};

use crate::report::Report;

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
