//! What a folder or tarball reader hands over.

use super::{FileMap, Origin, Tree};
use crate::base::Digest;

#[derive(Default)]
#[doc(hidden)]
pub struct Received {
    /// Each file's path, size and digest.
    pub listed: Vec<(String, u64, Digest)>,
    /// Its bytes, if they were kept.
    pub bytes: Vec<Option<Vec<u8>>>,
    pub origin: Origin,
}

impl Received {
    pub(crate) fn tree(&self) -> Tree<'_> {
        Tree::new(self.listed.clone(), Box::new(&self.bytes), self.origin.clone())
    }

    pub(crate) fn into_tree(self) -> Tree<'static> {
        Tree::new(self.listed, Box::new(self.bytes), self.origin)
    }

    pub(crate) fn into_files(self) -> FileMap {
        self.listed.into_iter().zip(self.bytes).filter_map(|((path, ..), bytes)| Some((path, bytes?))).collect()
    }
}
