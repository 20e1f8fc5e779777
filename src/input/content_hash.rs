//! The canonical listing and its hash.

use super::{File, Tree};
use crate::base::Digest;

impl Tree<'_> {
    /// The canonical listing: a line of `sha256sum` for each file.
    ///
    /// `None` when the tree has a link, a special file, or a name that such a line cannot hold.
    pub fn listing(&self) -> Option<String> {
        String::from_utf8(self.origin.is_all_listed().then(|| listing_of(&mut self.files().iter()))??).ok()
    }

    /// The content hash: the SHA-256 of [`Tree::listing`].
    pub fn content_hash(&self) -> Option<Digest> {
        self.origin.is_all_listed().then(|| hash_of(&mut self.files().iter()))?
    }

    /// The hash of the regular files other than `path`.
    pub(crate) fn hash_without(&self, path: &str) -> Option<Digest> {
        hash_of(&mut self.files().iter().filter(|file| file.path != path))
    }
}

fn hash_of(files: &mut dyn Iterator<Item = &File>) -> Option<Digest> {
    listing_of(files).map(|listing| Digest::of(&listing))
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
