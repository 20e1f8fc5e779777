//! The rules on names, counts and sizes (T2 to T5), and the search for a wrapper folder.

use super::names::{Names, Node};
use super::{Verdict, placed, refusal};
use crate::base::limits::{MAX_ARTIFACT_BYTES, MAX_TAR_ENTRIES, MAX_TAR_FILE_BYTES};
use crate::base::paths::{self, PathFault};
use crate::base::text::Grouped;
use crate::base::{Draft, Rule};

#[derive(Default)]
pub(super) struct Entries {
    count: usize,
    file_bytes: u64,
    names: Names,
    layout: Layout,
    /// The first violation that is none if the tarball has a wrapper.
    deferred: Option<Box<Draft>>,
    /// The first top-level file that an operating system added.
    litter: Option<Box<Draft>>,
}

#[derive(Default)]
enum Layout {
    #[default]
    Empty,
    /// Everything so far is in one top-level folder.
    OneFolder {
        name: String,
        has_entry: bool,
        has_manifest: bool,
    },
    Bare,
}

impl Entries {
    pub fn add_folder<'a>(&mut self, name: &'a [u8], size: u64) -> Verdict<&'a str> {
        let name = name.strip_suffix(b"/").filter(|name| !name.is_empty()).unwrap_or(name);
        if size > 0 {
            let reason = format_args!("the entry is a folder, but has a size of {} bytes", Grouped(size));
            return Err(refusal(Rule::T1, id!("tar-header"), Some(&String::from_utf8_lossy(name)), reason));
        }
        if matches!(name, b"" | b".") { Ok("") } else { self.add(name, Node::Folder) }
    }

    pub fn add_file<'a>(&mut self, name: &'a [u8], size: u64) -> Verdict<&'a str> {
        let path = self.add(name, Node::File)?;
        check_file_bytes(path, size)?;
        self.file_bytes += size;
        check_total_bytes(Some(path), self.file_bytes)?;
        Ok(path)
    }

    /// The wrapper folder.
    pub fn finish(self) -> Verdict<Option<String>> {
        match self.layout {
            // Passing over the litter would hash another tree than tar unpacks, and not unwrapping would bury the
            // cause under a finding for every file.
            Layout::OneFolder { name, has_manifest: true, .. } => self.litter.map_or(Ok(Some(name)), Err),
            _ => self.deferred.map_or(Ok(None), Err),
        }
    }

    fn add<'a>(&mut self, name: &'a [u8], node: Node) -> Verdict<&'a str> {
        let shown = String::from_utf8_lossy(name);
        self.follow_layout(&shown, node);
        if matches!(self.layout, Layout::Bare)
            && let Some(violation) = self.deferred.take()
        {
            return Err(violation);
        }
        self.count += 1;
        if let Err(violation) = check_count(Some(&shown), self.count) {
            if self.count > MAX_TAR_ENTRIES + 1 || !matches!(self.layout, Layout::OneFolder { has_entry: true, .. }) {
                return Err(violation);
            }
            self.deferred.get_or_insert(violation);
        }
        let path = str::from_utf8(name).map_err(|_| {
            refusal(Rule::T4, id!("path-not-utf8"), Some(&shown), format_args!("the name is not UTF-8"))
        })?;
        self.check_path(path)?;
        self.names.claim(path, node)?;
        Ok(path)
    }

    fn follow_layout(&mut self, path: &str, node: Node) {
        let (top, inner) = match path.split_once('/') {
            Some(parts) => parts,
            None if node == Node::Folder => (path, ""),
            None => {
                match paths::litter_help(path) {
                    Some(help) if self.litter.is_none() => {
                        let reason = "the file lies beside the folder that holds the artifact";
                        let finding = Draft::new(Rule::V1, id!("tar-beside-wrapper"), reason).with_help(help);
                        self.litter = Some(placed(finding, Some(path)));
                    }
                    Some(_) => {}
                    None => self.layout = Layout::Bare,
                }
                return;
            }
        };
        if matches!(self.layout, Layout::Empty) {
            self.layout = Layout::OneFolder { name: top.to_owned(), has_entry: false, has_manifest: false };
        }
        match &mut self.layout {
            Layout::OneFolder { name, has_entry, has_manifest } if name == top => {
                *has_entry |= inner.is_empty();
                *has_manifest |= inner == "manifest.json" && node == Node::File;
            }
            layout => *layout = Layout::Bare,
        }
    }

    fn check_path(&mut self, path: &str) -> Verdict {
        let Some(fault) = paths::fault(path) else { return Ok(()) };
        let violation = |fault: PathFault| {
            let finding = fault.finding(Rule::T4, path);
            let help =
                "name the entries from inside the folder: \"tar -C <folder> .\", or arcname=\".\" in Python's tarfile";
            // tar writes the folder into each name just as it was typed: "/srv/dist", "dist/." or "dist//.".
            let is_from_typed_folder =
                matches!(fault, PathFault::Absolute | PathFault::DotSegment | PathFault::EmptySegment);
            placed(if is_from_typed_folder { finding.with_help(help) } else { finding }, Some(path))
        };
        let (Layout::OneFolder { .. }, PathFault::TooLong | PathFault::TooDeep, Some((top, inner))) =
            (&self.layout, fault, path.split_once('/'))
        else {
            return Err(violation(fault));
        };
        match paths::fault(top).or(paths::fault(inner)) {
            None => _ = self.deferred.get_or_insert_with(|| violation(fault)),
            // These two would be untrue of the whole path.
            Some(PathFault::Empty | PathFault::Absolute) => return Err(violation(fault)),
            Some(certain) => return Err(violation(certain)),
        }
        Ok(())
    }
}

pub(super) fn check_count(path: Option<&str>, count: usize) -> Verdict {
    if count <= MAX_TAR_ENTRIES {
        return Ok(());
    }
    let reason = format_args!("a tarball may hold at most {} entries, folders included", Grouped(MAX_TAR_ENTRIES));
    Err(refusal(Rule::T3, id!("tar-too-many-entries"), path, reason))
}

pub(super) fn check_file_bytes(path: &str, size: u64) -> Verdict {
    if size <= MAX_TAR_FILE_BYTES {
        return Ok(());
    }
    let reason =
        format_args!("the file has {} bytes; the limit in a tarball is {}", Grouped(size), Grouped(MAX_TAR_FILE_BYTES));
    Err(refusal(Rule::T5, id!("tar-file-too-large"), Some(path), reason))
}

pub(super) fn check_total_bytes(path: Option<&str>, total: u64) -> Verdict {
    if total <= MAX_ARTIFACT_BYTES {
        return Ok(());
    }
    let reason = format_args!("the files add up to more than {} bytes", Grouped(MAX_ARTIFACT_BYTES));
    Err(refusal(Rule::T2, id!("tar-too-large"), path, reason))
}
