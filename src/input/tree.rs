//! The hashed files of an artifact.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use super::{Contents, Origin};
use crate::base::paths::{self, PathFault};
use crate::base::{Digest, Lookup, digest_all};

/// An artifact in memory: each path, relative to its root, with the file's bytes.
pub type FileMap = BTreeMap<String, Vec<u8>>;

#[doc(hidden)]
pub struct File {
    pub path: String,
    pub size: u64,
    pub digest: Digest,
    pub(crate) fault: Option<PathFault>,
    /// Whether it is one of several AppleDouble files, which V1 reports together.
    pub(crate) is_litter: bool,
    /// Its position in the [`Contents`].
    index: usize,
}

/// The hashed files of an artifact, whichever way they arrived.
pub struct Tree<'a> {
    /// In the byte order of their paths.
    files: Vec<File>,
    lookup: Lookup,
    contents: Box<dyn Contents + 'a>,
    #[doc(hidden)]
    pub origin: Origin,
    /// The paths that misspelt names and irregular files stand in for. V1 has spoken about them.
    excused: foldhash::HashSet<String>,
}

impl<'a> Tree<'a> {
    #[doc(hidden)]
    pub fn of_any_size(files: &'a FileMap, origin: Origin) -> Tree<'a> {
        let contents: Vec<&[u8]> = files.values().map(Vec::as_slice).collect();
        let digests = digest_all(&contents);
        let listed =
            files.iter().zip(digests).map(|((path, bytes), digest)| (path.clone(), bytes.len() as u64, digest));
        Tree::new(listed.collect(), Box::new(contents), origin)
    }

    /// `listed` has each file's path, size and digest, in the order of `contents`.
    #[doc(hidden)]
    pub fn new(listed: Vec<(String, u64, Digest)>, contents: Box<dyn Contents + 'a>, mut origin: Origin) -> Tree<'a> {
        let file = |(index, (path, size, digest)): (usize, (String, u64, Digest))| File {
            fault: paths::fault(&path),
            is_litter: false,
            path,
            size,
            digest,
            index,
        };
        let mut files: Vec<File> = listed.into_iter().enumerate().map(file).collect();
        files.sort_by(|a, b| a.path.cmp(&b.path));
        origin.irregular.sort();
        mark_litter(&mut files);
        let misspelt = files.iter().filter(|file| file.fault.is_some_and(|fault| fault != PathFault::TooLong));
        let meant = misspelt.map(|file| {
            let path = paths::to_nfc(&file.path).replace('\\', "/");
            path.split('/').filter(|segment| !matches!(*segment, "" | ".")).collect::<Vec<_>>().join("/")
        });
        let excused = meant.chain(origin.irregular.iter().map(|(path, _)| path.clone())).collect();
        Tree { lookup: Lookup::new(&files, |file| &file.path), files, contents, origin, excused }
    }

    /// Every regular file, those with a faulty path too.
    #[doc(hidden)]
    pub fn files(&self) -> &[File] {
        &self.files
    }

    #[doc(hidden)]
    pub fn size_bytes(&self) -> u64 {
        self.files.iter().map(|file| file.size).sum()
    }

    #[doc(hidden)]
    pub fn code_bytes(&self) -> u64 {
        self.starting_with("code/").iter().map(|file| file.size).sum()
    }

    #[doc(hidden)]
    pub fn find(&self, path: &str) -> Option<&File> {
        self.files.get(self.lookup.position(&self.files, |file| &file.path, path)?)
    }

    /// The files whose path starts with `prefix`.
    #[doc(hidden)]
    pub fn starting_with(&self, prefix: &str) -> &[File] {
        let from_start =
            self.files.get(self.files.partition_point(|file| file.path.as_str() < prefix)..).unwrap_or_default();
        from_start.get(..from_start.partition_point(|file| file.path.starts_with(prefix))).unwrap_or_default()
    }

    /// The well-named files of a folder, each with its path inside it. `folder` ends in a slash.
    #[doc(hidden)]
    pub fn files_in(&self, folder: &str) -> impl Iterator<Item = (&str, &File)> + Clone + use<'_> {
        let length = folder.len();
        let well_named = self.starting_with(folder).iter().filter(|file| file.fault.is_none() && !file.is_litter);
        well_named.filter_map(move |file| Some((file.path.get(length..)?, file)))
    }

    /// Whether there is no such file, and no fault of V1 that explains why.
    #[doc(hidden)]
    pub fn lacks(&self, path: &str) -> bool {
        self.find(path).is_none()
            && !self.excused.contains(path)
            && !paths::ancestors(path).any(|folder| self.excused.contains(folder))
    }

    #[doc(hidden)]
    pub fn read(&self, file: &File) -> Option<Cow<'_, [u8]>> {
        self.contents.read(file.index)
    }
}

/// A public file or a template may have such a name if it is listed, so those alone do not settle the verdict.
fn mark_litter(files: &mut [File]) {
    let mut litter: Vec<&mut File> = files.iter_mut().filter(|file| paths::is_apple_double(&file.path)).collect();
    let may_be_legal = |file: &&mut File| ["public/", "templates/"].iter().any(|folder| file.path.starts_with(folder));
    if litter.len() > 1 && !litter.iter().all(may_be_legal) {
        litter.iter_mut().for_each(|file| file.is_litter = true);
    }
}

impl fmt::Debug for Tree<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.files.iter().map(|file| (&file.path, file.digest))).finish()
    }
}
