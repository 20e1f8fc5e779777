//! Sizes by file and by folder, and against the caps.

use serde::Serialize;

use crate::base::limits::{
    MAX_ARTIFACT_BYTES, MAX_ARTIFACT_FILES, MAX_CODE_BYTES, MAX_PUBLIC_FILE_BYTES, MAX_TAR_FILE_BYTES,
};
use crate::base::{Digest, Rule};
use crate::input::Tree;

/// A file of the artifact.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct FileSummary {
    /// Relative to the artifact's root. It is the user's text: escape it before you show it.
    pub path: String,
    /// Its length in bytes.
    pub size: u64,
    /// The digest of its bytes.
    pub sha256: Digest,
}

/// A top-level folder.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct FolderSummary {
    /// Such as `code`; empty for the files at the root.
    pub name: String,
    /// The files under it.
    pub file_count: usize,
    /// Their bytes together.
    pub size_bytes: u64,
}

/// How much of one cap is used.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct CapUsage {
    /// `code`, `total`, `files` or `largest-file`.
    #[cfg_attr(feature = "typescript", ts(type = r#""code" | "total" | "files" | "largest-file""#))]
    pub id: &'static str,
    /// A name for people.
    pub label: &'static str,
    /// The rule that sets the cap. T5 holds for tarballs only, so a folder can be past it.
    #[cfg_attr(feature = "typescript", ts(type = r#""V5" | "T5""#))]
    pub rule: Rule,
    /// `bytes` or `files`.
    #[cfg_attr(feature = "typescript", ts(type = r#""bytes" | "files""#))]
    pub unit: &'static str,
    /// The artifact's figure.
    pub used: u64,
    /// The cap.
    pub limit: u64,
    /// For `largest-file`, which one it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
}

pub(super) fn files(tree: &Tree<'_>) -> Vec<FileSummary> {
    tree.files()
        .iter()
        .map(|file| FileSummary { path: file.path.clone(), size: file.size, sha256: file.digest })
        .collect()
}

/// A file's path and size.
type Listed<'a> = (&'a str, u64);

/// What follows from paths and sizes alone, so that files which are refused, or too large to read, have it too.
#[derive(Debug, Serialize)]
pub struct Sizes {
    /// A summary's four, then the cap on a public file.
    pub caps: Vec<CapUsage>,
    /// The top-level folders, by name.
    pub folders: Vec<FolderSummary>,
}

impl Sizes {
    /// Of files in any order.
    pub fn new(mut files: Vec<Listed<'_>>) -> Sizes {
        files.sort_unstable();
        let public = CapUsage {
            id: "largest-public-file",
            label: "largest public file",
            rule: Rule::H1,
            ..largest(under("public/", &files), MAX_PUBLIC_FILE_BYTES)
        };
        Sizes { caps: caps(&files).into_iter().chain([public]).collect(), folders: folders(&files) }
    }
}

pub(super) fn listing<'a>(tree: &'a Tree<'_>) -> Vec<Listed<'a>> {
    tree.files().iter().map(|file| (file.path.as_str(), file.size)).collect()
}

pub(super) fn folders(files: &[Listed<'_>]) -> Vec<FolderSummary> {
    let mut root = FolderSummary::default();
    let mut folders: Vec<FolderSummary> = Vec::new();
    for (path, size) in files {
        let name = path.split_once('/').map(|(name, _)| name);
        // The files are sorted, so those of one folder are neighbours.
        if let Some(name) = name.filter(|name| folders.last().is_none_or(|last| last.name != *name)) {
            folders.push(FolderSummary { name: name.to_owned(), ..FolderSummary::default() });
        }
        let folder = name.and(folders.last_mut()).unwrap_or(&mut root);
        folder.file_count += 1;
        folder.size_bytes += size;
    }
    folders.insert(0, root);
    folders
}

pub(super) fn caps(files: &[Listed<'_>]) -> Vec<CapUsage> {
    let cap = |id, label, used, limit| CapUsage { id, label, rule: Rule::V5, unit: "bytes", used, limit, path: None };
    let bytes = |prefix| under(prefix, files).map(|(_, size)| size).sum();
    vec![
        cap("code", "code", bytes("code/"), MAX_CODE_BYTES),
        cap("total", "total size", bytes(""), MAX_ARTIFACT_BYTES),
        CapUsage { unit: "files", ..cap("files", "files", files.len() as u64, MAX_ARTIFACT_FILES as u64) },
        largest(files.iter().copied(), MAX_TAR_FILE_BYTES),
    ]
}

fn under<'a>(prefix: &'a str, files: &'a [Listed<'a>]) -> impl DoubleEndedIterator<Item = Listed<'a>> {
    files.iter().copied().filter(move |(path, _)| path.starts_with(prefix))
}

/// Of files that are as large, the first.
fn largest<'a>(files: impl DoubleEndedIterator<Item = Listed<'a>>, limit: u64) -> CapUsage {
    let (path, size) = files.rev().max_by_key(|(_, size)| *size).unzip();
    let (used, path) = (size.unwrap_or(0), path.map(str::to_owned));
    CapUsage { id: "largest-file", label: "largest file", rule: Rule::T5, unit: "bytes", used, limit, path }
}
