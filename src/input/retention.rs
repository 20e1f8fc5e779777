//! Which files the rules read. A reader hashes the others and lets them go.

use serde::Deserialize;

use crate::base::limits::{
    MAX_CODE_BYTES, MAX_LINE_ENDING_HELP_BYTES, MAX_POLICY_SET_BYTES, MAX_PUBLIC_FILE_BYTES, MAX_SCHEMA_BYTES,
};
use crate::base::paths::file_name;
use crate::base::{JsonFile, Rule};

pub(crate) const CEDAR_SCHEMA: &str = "policies/schema.cedarschema";

const TEXT_EXTENSIONS: [&str; 10] = ["txt", "html", "css", "js", "mjs", "json", "svg", "xml", "md", "webmanifest"];

const SCANNED_FOLDERS: [&str; 3] = ["public/", "migrations/", "templates/"];
#[rustfmt::skip]
const SCANNED_EXTENSIONS: [&str; 31] = [
    "js", "jsx", "ts", "tsx", "cjs", "cjsx", "cts", "ctsx", "mjs", "mjsx", "mts", "mtsx", "json", "htm", "html", "css",
    "svg", "xml", "txt", "md", "sql", "yml", "yaml", "toml", "ini", "cfg", "conf", "env", "csv", "map", "webmanifest",
];

/// Which files' bytes a reader keeps. Each keeps what those before it do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Keep {
    /// What the rules read without the deep checks.
    Shallow,
    /// The code too.
    Deep,
    /// What preflight reads too.
    Preflight,
    All,
}

/// Decides file by file, so that it serves a stream.
///
/// Each budget is all or nothing for the rules, so the order of the files never shows in a report.
pub struct Retention {
    keep: Keep,
    code_bytes: u64,
    public_text_bytes: u64,
    policy_bytes: u64,
}

impl Retention {
    pub fn new(keep: Keep) -> Retention {
        Retention { keep, code_bytes: 0, public_text_bytes: 0, policy_bytes: 0 }
    }

    pub fn keeps(&mut self, path: &str, size: u64) -> bool {
        let names = |part: &&str| if part.ends_with('/') { path.starts_with(part) } else { path == *part };
        let is_read = Rule::ALL.iter().flat_map(|rule| rule.row().reads).any(names);
        match path.split_once('/').map(|(folder, _)| folder) {
            _ if self.keep == Keep::All => true,
            Some("code") => self.keep >= Keep::Deep && within(&mut self.code_bytes, size, MAX_CODE_BYTES),
            Some("public") if self.keep == Keep::Preflight && size <= MAX_PUBLIC_FILE_BYTES && is_scanned(path) => true,
            Some("public") if !is_read => {
                is_small_text(path, size) && within(&mut self.public_text_bytes, size, MAX_LINE_ENDING_HELP_BYTES)
            }
            _ => is_read,
        }
    }

    /// As [`Retention::keeps`], for a stream. It checks text as it passes, so it need not keep a file for that alone.
    pub(crate) fn keeps_of_stream(&mut self, path: &str, size: u64) -> bool {
        match path.split_once('/').map(|(folder, _)| folder) {
            _ if self.keep == Keep::All => true,
            Some("templates") => self.keep == Keep::Preflight,
            _ if path == CEDAR_SCHEMA => size <= MAX_SCHEMA_BYTES as u64,
            Some("policies") => within(&mut self.policy_bytes, size, MAX_POLICY_SET_BYTES as u64),
            _ => self.keeps(path, size),
        }
    }
}

fn within(spent: &mut u64, size: u64, budget: u64) -> bool {
    *spent += size;
    *spent <= budget
}

/// Whether a rule asks that this file be UTF-8, even where none reads more of it.
pub(crate) fn must_be_text(path: &str) -> bool {
    path.starts_with("templates/") || path.starts_with("policies/")
}

/// Whether V12 tries a public file with the other line endings when its checksum is off.
pub(crate) fn is_small_text(path: &str, size: u64) -> bool {
    let extension = file_name(path).rsplit_once('.').map(|(_, extension)| extension);
    size <= MAX_LINE_ENDING_HELP_BYTES / 16 && extension.is_some_and(|extension| TEXT_EXTENSIONS.contains(&extension))
}

/// Whether the control plane searches a file of this name for secrets (H2).
pub fn is_scanned(path: &str) -> bool {
    let is_text = |(_, own): (&str, &str)| SCANNED_EXTENSIONS.iter().any(|listed| listed.eq_ignore_ascii_case(own));
    SCANNED_FOLDERS.iter().any(|folder| path.starts_with(folder))
        && path.rsplit_once('.').is_some_and(is_text)
        && ![JsonFile::Checksums, JsonFile::PublicIndexV0].iter().any(|index| index.path() == path)
}
