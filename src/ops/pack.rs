//! Tarballs out and in: `pack` and `unpack`.

use std::io::{self, Read};

use crate::base::text::Quoted;
use crate::base::{Draft, Rule, paths};
use crate::check::{ReadError, Report};
use crate::input::retention::Keep;
use crate::input::upload;
use crate::input::{FileMap, Tree, tar};
use crate::model::options::Options;

/// How [`pack`] encodes the tarball.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compression {
    /// A plain tar.
    None,
    /// A gzipped tar.
    Gzip,
}

/// Writes a tarball that passes T1 to T8, the same bytes for the same files, or says why none could.
///
/// It does not run the V rules.
pub fn pack(files: &FileMap, compression: Compression) -> Result<Vec<u8>, Box<Report>> {
    pack_sorted(&files.iter().map(|(path, bytes)| (path.as_str(), bytes.as_slice())).collect::<Vec<_>>(), compression)
}

#[doc(hidden)]
pub fn pack_sorted(files: &[(&str, &[u8])], compression: Compression) -> Result<Vec<u8>, Box<Report>> {
    let faults: Vec<Draft> = files.iter().filter_map(|(path, _)| name_fault(files, path)).collect();
    if !faults.is_empty() {
        return Err(Report::refusal(faults));
    }
    tar::write(files, compression == Compression::Gzip).map_err(Report::refusal)
}

fn name_fault(files: &[(&str, &[u8])], path: &str) -> Option<Draft> {
    let finding = paths::fault(path).map(|fault| fault.finding(Rule::T4, path)).or_else(|| {
        let file =
            paths::ancestors(path).find(|folder| files.binary_search_by(|(other, _)| other.cmp(folder)).is_ok())?;
        Some(Draft::new(
            Rule::T7,
            id!("tar-file-and-folder"),
            format_args!("{} is both a file and a folder", Quoted(file)),
        ))
    })?;
    Some(finding.with_path(path))
}

/// The files of a tarball that passes T1 to T8 and, if its wrapper folder is named by a hash, has that hash.
///
/// Of `options`, only the timeout and the `upload` stage's cap apply: [`validate`](crate::validate) the result.
pub fn unpack(mut source: impl Read, options: &Options) -> Result<FileMap, ReadError> {
    let received = upload::read(&mut source, options.intake(Keep::All))?;
    received.tree().require_named_hash()?;
    Ok(received.into_files())
}

/// Validates a tar or tgz as a stream. The report is the one that its folder would get.
pub fn validate_tarball(source: impl Read, options: &Options) -> io::Result<Report> {
    Tree::read_tarball(source, options).map(|tree| tree.validate(options)).or_else(ReadError::into_report)
}
