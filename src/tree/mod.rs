//! File trees: paths, the content hash and the readers.

mod digest;
#[cfg(feature = "folder")]
pub(crate) mod folder;
pub(crate) mod listing;
mod nfc;
pub(crate) mod paths;
#[cfg(any(feature = "folder", feature = "tar"))]
pub(crate) mod received;
pub(crate) mod retention;
#[cfg(feature = "tar")]
pub(crate) mod tar;
#[cfg(feature = "tar")]
pub(crate) mod upload;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::{fmt, io};

pub use digest::Digest;
#[cfg(feature = "tar")]
use digest::Hasher;
pub(crate) use listing::{Irregular, Origin};
use paths::PathFault;

use crate::order::{Finder, sort_by, sort_by_name};
use crate::report::Report;

/// An artifact in memory: each path, relative to its root, with the file's bytes.
pub type FileMap = BTreeMap<String, Vec<u8>>;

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

/// Where a tree's bytes are. A reader may let go of those that [`retention`] says no rule reads.
pub(crate) trait Contents: Send + Sync {
    fn read(&self, index: usize) -> Option<Cow<'_, [u8]>>;
}

impl Contents for Vec<&[u8]> {
    fn read(&self, index: usize) -> Option<Cow<'_, [u8]>> {
        self.get(index).map(|bytes| Cow::Borrowed(*bytes))
    }
}

impl Contents for Vec<Option<Vec<u8>>> {
    fn read(&self, index: usize) -> Option<Cow<'_, [u8]>> {
        self.get(index)?.as_deref().map(Cow::Borrowed)
    }
}

impl<T: Contents> Contents for &T {
    fn read(&self, index: usize) -> Option<Cow<'_, [u8]>> {
        T::read(self, index)
    }
}

/// The files of a tree that were kept, then texts that were added to it.
struct Patched<'a> {
    tree: &'a Tree<'a>,
    kept: Vec<&'a File>,
    added: Vec<&'a str>,
}

impl Contents for Patched<'_> {
    fn read(&self, index: usize) -> Option<Cow<'_, [u8]>> {
        match self.kept.get(index) {
            Some(file) => self.tree.read(file),
            None => self.added.get(index - self.kept.len()).map(|text| text.as_bytes().into()),
        }
    }
}

pub(crate) struct File {
    pub path: String,
    pub size: u64,
    pub digest: Digest,
    pub fault: Option<PathFault>,
    /// Its position in the [`Contents`].
    index: usize,
}

/// The hashed files of an artifact, whichever way they arrived.
pub struct Tree<'a> {
    /// In the byte order of their paths.
    files: Vec<File>,
    finder: Finder,
    contents: Box<dyn Contents + 'a>,
    pub(crate) origin: Origin,
    /// The paths that misspelt names and irregular files stand in for. V1 has spoken about them.
    excused: foldhash::HashSet<String>,
}

impl<'a> Tree<'a> {
    /// Hashes a file map, unless it is past V5's caps.
    pub fn from_files(files: &'a FileMap) -> Result<Tree<'a>, Box<Report>> {
        listing::admit(files.len(), files.values().map(|bytes| bytes.len() as u64).sum())?;
        Ok(Tree::of_any_size(files, Origin::default()))
    }

    pub(crate) fn of_any_size(files: &'a FileMap, origin: Origin) -> Tree<'a> {
        let contents: Vec<&[u8]> = files.values().map(Vec::as_slice).collect();
        let digests = digest::digest_all(&contents);
        let listed =
            files.iter().zip(digests).map(|((path, bytes), digest)| (path.clone(), bytes.len() as u64, digest));
        Tree::new(listed.collect(), Box::new(contents), origin)
    }

    /// `listed` has each file's path, size and digest, in the order of `contents`.
    pub(crate) fn new(
        listed: Vec<(String, u64, Digest)>,
        contents: Box<dyn Contents + 'a>,
        mut origin: Origin,
    ) -> Tree<'a> {
        let file = |(index, (path, size, digest)): (usize, (String, u64, Digest))| File {
            fault: paths::fault(&path),
            path,
            size,
            digest,
            index,
        };
        let mut files: Vec<File> = listed.into_iter().enumerate().map(file).collect();
        sort_by_name(&mut files, |file| &file.path);
        sort_by(&mut origin.irregular, Ord::cmp);
        let misspelt = files.iter().filter(|file| file.fault.is_some_and(|fault| fault != PathFault::TooLong));
        let meant = misspelt.map(|file| {
            let path = nfc::to_nfc(&file.path).replace('\\', "/");
            path.split('/').filter(|segment| !matches!(*segment, "" | ".")).collect::<Vec<_>>().join("/")
        });
        let excused = meant.chain(origin.irregular.iter().map(|(path, _)| path.clone())).collect();
        Tree { files, finder: Finder::default(), contents, origin, excused }
    }

    /// This tree with the given files replaced or, without a text, removed. No folder is named after it yet.
    pub(crate) fn patched<'p>(&'p self, changes: &'p [(&str, Option<String>)]) -> Tree<'p> {
        let kept: Vec<&File> =
            self.files.iter().filter(|file| changes.iter().all(|(path, _)| *path != file.path)).collect();
        let added = changes.iter().filter_map(|(path, text)| Some((*path, text.as_deref()?)));
        let listed = kept.iter().map(|file| (file.path.clone(), file.size, file.digest));
        let listed = listed
            .chain(added.clone().map(|(path, text)| (path.to_owned(), text.len() as u64, Digest::of(text.as_bytes()))))
            .collect();
        let contents = Patched { tree: self, kept, added: added.map(|(_, text)| text).collect() };
        Tree::new(listed, Box::new(contents), Origin { folder_name: None, ..self.origin.clone() })
    }

    /// Every regular file, those with a faulty path too.
    pub(crate) fn files(&self) -> &[File] {
        &self.files
    }

    pub(crate) fn size_bytes(&self) -> u64 {
        self.files.iter().map(|file| file.size).sum()
    }

    pub(crate) fn code_bytes(&self) -> u64 {
        self.starting_with("code/").iter().map(|file| file.size).sum()
    }

    pub(crate) fn find(&self, path: &str) -> Option<&File> {
        self.files.get(self.finder.find(&self.files, |file| &file.path, path)?)
    }

    /// The files whose path starts with `prefix`.
    pub(crate) fn starting_with(&self, prefix: &str) -> &[File] {
        let from_start =
            self.files.get(self.files.partition_point(|file| file.path.as_str() < prefix)..).unwrap_or_default();
        from_start.get(..from_start.partition_point(|file| file.path.starts_with(prefix))).unwrap_or_default()
    }

    /// The well-named files of a folder, each with its path inside it. `folder` ends in a slash.
    pub(crate) fn under(&self, folder: &str) -> impl Iterator<Item = (&str, &File)> + Clone + use<'_> {
        let length = folder.len();
        let well_named = self.starting_with(folder).iter().filter(|file| file.fault.is_none());
        well_named.filter_map(move |file| Some((file.path.get(length..)?, file)))
    }

    /// Whether there is no such file, and no fault of V1 that explains why.
    pub(crate) fn lacks(&self, path: &str) -> bool {
        self.find(path).is_none()
            && !self.excused.contains(path)
            && !paths::ancestors(path).any(|folder| self.excused.contains(folder))
    }

    pub(crate) fn read(&self, file: &File) -> Option<Cow<'_, [u8]>> {
        self.contents.read(file.index)
    }

    /// The canonical listing: a line of `sha256sum` for each file.
    ///
    /// `None` when the tree has a link, a special file, or a name that such a line cannot hold.
    pub fn listing(&self) -> Option<String> {
        String::from_utf8(self.origin.is_all_listed().then(|| listing_of(&mut self.files.iter()))??).ok()
    }

    /// The content hash: the SHA-256 of [`Tree::listing`].
    pub fn content_hash(&self) -> Option<Digest> {
        self.origin.is_all_listed().then(|| self.hash_without(""))?
    }

    /// The hash of the regular files other than `path`.
    pub(crate) fn hash_without(&self, path: &str) -> Option<Digest> {
        listing_of(&mut self.files.iter().filter(|file| path.is_empty() || file.path != path))
            .map(|listing| Digest::of(&listing))
    }
}

fn listing_of(files: &mut dyn Iterator<Item = &File>) -> Option<Vec<u8>> {
    let mut listing = Vec::with_capacity(files.size_hint().1.unwrap_or(0) * 112);
    for file in files {
        // A line break would make the listing ambiguous, and sha256sum escapes a backslash.
        if file.fault.is_some() && file.path.bytes().any(|byte| byte.is_ascii_control() || byte == b'\\') {
            return None;
        }
        listing.extend_from_slice(&file.digest.hex());
        listing.extend_from_slice(b"  ");
        listing.extend_from_slice(file.path.as_bytes());
        listing.push(b'\n');
    }
    Some(listing)
}

impl fmt::Debug for Tree<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.files.iter().map(|file| (&file.path, file.digest))).finish()
    }
}
