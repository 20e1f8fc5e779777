//! Sizes by file and by folder, and against the caps.

use serde::Serialize;

use crate::base::limits::{MAX_ARTIFACT_BYTES, MAX_ARTIFACT_FILES, MAX_CODE_BYTES, MAX_TAR_FILE_BYTES};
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

pub(super) fn folders(tree: &Tree<'_>) -> Vec<FolderSummary> {
    let mut root = FolderSummary::default();
    let mut folders: Vec<FolderSummary> = Vec::new();
    for file in tree.files() {
        let name = file.path.split_once('/').map(|(name, _)| name);
        // The files are sorted, so those of one folder are neighbours.
        if let Some(name) = name.filter(|name| folders.last().is_none_or(|last| last.name != *name)) {
            folders.push(FolderSummary { name: name.to_owned(), ..FolderSummary::default() });
        }
        let folder = name.and(folders.last_mut()).unwrap_or(&mut root);
        folder.file_count += 1;
        folder.size_bytes += file.size;
    }
    folders.insert(0, root);
    folders
}

pub(super) fn caps(tree: &Tree<'_>) -> Vec<CapUsage> {
    let cap = |id, label, used, limit| CapUsage { id, label, rule: Rule::V5, unit: "bytes", used, limit, path: None };
    let largest = tree.files().iter().rev().max_by_key(|file| file.size);
    vec![
        cap("code", "code", tree.code_bytes(), MAX_CODE_BYTES),
        cap("total", "total size", tree.size_bytes(), MAX_ARTIFACT_BYTES),
        CapUsage { unit: "files", ..cap("files", "files", tree.files().len() as u64, MAX_ARTIFACT_FILES as u64) },
        CapUsage {
            rule: Rule::T5,
            path: largest.map(|file| file.path.clone()),
            ..cap("largest-file", "largest file", largest.map_or(0, |file| file.size), MAX_TAR_FILE_BYTES)
        },
    ]
}
