//! Where a tree's bytes come from.

use std::borrow::Cow;

use super::{File, Origin, Tree};
use crate::base::Digest;

/// Where a tree's bytes are. A reader may let go of those that [`retention`](super::retention) says no rule reads.
#[doc(hidden)]
pub trait Contents: Send + Sync {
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

impl Tree<'_> {
    /// This tree with the given files replaced or, without a text, removed. No folder is named after it yet.
    pub(crate) fn patched<'p>(&'p self, changes: &'p [(String, Option<String>)]) -> Tree<'p> {
        let kept: Vec<&File> =
            self.files().iter().filter(|file| changes.iter().all(|(path, _)| *path != file.path)).collect();
        let added = changes.iter().filter_map(|(path, text)| Some((path.as_str(), text.as_deref()?)));
        let listed = kept.iter().map(|file| (file.path.clone(), file.size, file.digest));
        let listed = listed
            .chain(added.clone().map(|(path, text)| (path.to_owned(), text.len() as u64, Digest::of(text.as_bytes()))))
            .collect();
        let contents = Patched { tree: self, kept, added: added.map(|(_, text)| text).collect() };
        Tree::new(listed, Box::new(contents), Origin { folder_name: None, ..self.origin.clone() })
    }
}
