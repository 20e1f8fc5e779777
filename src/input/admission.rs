//! What every reader decides from names and sizes, before it reads a byte.

use serde::{Deserialize, Serialize};

use super::Verdict;
use crate::base::NotUtf8;
use crate::base::limits::{MAX_ARTIFACT_BYTES, MAX_ARTIFACT_FILES, MAX_FOLDERS, MAX_PATH_BYTES};
use crate::base::paths::file_name;
use crate::base::text::{Grouped, Quoted};
use crate::base::{Digest, Draft, JsonFile, Rule};

/// What a reader learnt about a tree besides its regular files.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Origin {
    /// The name of the folder that holds the tree.
    pub folder_name: Option<String>,
    pub irregular: Vec<(String, Irregular)>,
    /// The length of the tarball that it came in.
    pub sent_bytes: Option<u64>,
    /// From a stream, which checks text as it passes: the text files that it let go and that are not UTF-8, by path.
    pub not_utf8: Option<Vec<(String, NotUtf8)>>,
}

/// An entry of a folder that an artifact cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Irregular {
    Link,
    /// A FIFO, a socket or a device.
    Special,
    /// A file with hard links outside the tree.
    SharedFile,
    NameNotUtf8,
    /// A folder whose own path is past the limit, so that it is not entered.
    FolderTooDeep,
}

impl Origin {
    /// Whether the regular files are all that there is.
    pub fn is_all_listed(&self) -> bool {
        self.irregular.iter().all(|(_, kind)| *kind == Irregular::SharedFile)
    }

    /// The hash that the folder's name promises.
    pub fn named_hash(&self) -> Option<&str> {
        self.folder_name.as_deref().filter(|name| is_hash_name(name))
    }
}

pub fn is_hash_name(name: &str) -> bool {
    name.len() == 64 && name.to_ascii_lowercase().parse::<Digest>().is_ok()
}

/// The subfolder that a folder stands for: it has no manifest, and one subfolder named by a hash.
pub fn sole_build<'a>(files: &[String], folders: &'a [String]) -> Option<&'a str> {
    let mut named = folders.iter().filter(|name| is_hash_name(name));
    let has_manifest = files.iter().any(|name| name == JsonFile::Manifest.path());
    named.next().filter(|_| !has_manifest && named.next().is_none()).map(String::as_str)
}

/// Whether a walk should enter the folder at `path`. No file inside a longer one could have a legal path.
pub fn is_enterable(path: &str) -> bool {
    path.len() <= 2 * MAX_PATH_BYTES
}

pub(crate) const PROJECT_HELP: &str =
    "is this the project, and not its build? The artifact is a folder such as dist/<hash>";

/// For a tree without a manifest of its own, the folder inside it that is most likely the artifact.
pub(crate) fn inner_artifact<'a>(paths: impl Iterator<Item = &'a str> + Clone) -> Option<&'a str> {
    let manifest = JsonFile::Manifest.path();
    let holders = paths.clone().filter_map(|path| path.strip_suffix(manifest)?.strip_suffix('/'));
    // A web app and a package have manifests of their own.
    let builds =
        holders.filter(|folder| !folder.split('/').any(|segment| matches!(segment, "public" | "node_modules")));
    let likeliest = builds.min_by_key(|folder| (!is_hash_name(file_name(folder)), *folder));
    likeliest.filter(|_| paths.into_iter().all(|path| path != manifest))
}

pub(crate) fn inner_artifact_help(folder: &str) -> String {
    format!("there is a manifest.json in {}; is that the artifact?", Quoted(folder))
}

/// V5's caps on the whole tree. `paths` is called only for a refusal.
pub fn admit(files: usize, bytes: u64, paths: &dyn Fn() -> Vec<String>) -> Verdict {
    let finding = if files > MAX_ARTIFACT_FILES {
        Draft::new(
            Rule::V5,
            id!("too-many-files"),
            format_args!("the artifact has more than {} files", Grouped(MAX_ARTIFACT_FILES)),
        )
    } else if bytes > MAX_ARTIFACT_BYTES {
        let (bytes, max) = (Grouped(bytes), Grouped(MAX_ARTIFACT_BYTES));
        Draft::new(
            Rule::V5,
            id!("artifact-too-large"),
            format_args!("the artifact is {bytes} bytes; the limit is {max} (100 MiB)"),
        )
    } else {
        return Ok(());
    };
    let paths = paths();
    let help = match inner_artifact(paths.iter().map(String::as_str)) {
        Some(folder) => &inner_artifact_help(folder),
        None if paths.iter().any(|path| path == JsonFile::Manifest.path()) => {
            "leave out what the app does not need, and serve large files from the storage module"
        }
        None => PROJECT_HELP,
    };
    Err(Box::new(finding.with_help(help)))
}

/// Whether a walk that has met this many files and folders may go on.
pub fn admit_walk(files: usize, folders: usize) -> Verdict {
    if folders > MAX_FOLDERS {
        let reason = format_args!("the artifact has more than {} folders", Grouped(MAX_FOLDERS));
        return Err(Box::new(Draft::new(Rule::V5, id!("too-many-files"), reason)));
    }
    admit(files, 0, &Vec::new)
}

/// For each file's identity and count of hard links, whether some of the links are outside the tree.
pub fn shared_files(links: &[(String, u64)]) -> Vec<bool> {
    let mut names = foldhash::HashMap::<&str, u64>::default();
    for (identity, _) in links {
        *names.entry(identity).or_default() += 1;
    }
    links.iter().map(|(identity, count)| names.get(identity.as_str()).is_none_or(|names| count > names)).collect()
}
