//! The paths of a tarball so far, and the folders above them (T7).

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use super::{Verdict, placed, refusal};
use crate::base::text::Quoted;
use crate::base::{Draft, Rule};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Node {
    File,
    Folder,
    /// A folder that has no entry so far.
    Parent,
}

/// Deep paths make 320,000 names, and a server's event loop waits while the table grows or is freed. So a name owns
/// no memory, and is hashed once.
#[derive(Default)]
pub(super) struct Names {
    hasher: RandomState,
    table: HashTable<Name>,
    /// Each name's last segment, so that no prefix is stored twice.
    segments: String,
}

struct Name {
    hash: u64,
    /// Where its folder's segment ends, which no two names share, or 0 at the top.
    folder: usize,
    segment: Range<usize>,
    node: Node,
}

impl Names {
    /// Records `path`, which has no empty segment, and the folders above it.
    pub fn claim(&mut self, path: &str, node: Node) -> Verdict {
        let (mut folder, mut start) = (0, 0);
        for end in memchr::memchr_iter(b'/', path.as_bytes()).chain([path.len()]) {
            let wanted = if end == path.len() { node } else { Node::Parent };
            let (name, is_new) = self.find_or_add(folder, path.get(start..end).unwrap_or_default(), wanted);
            match (name.node, wanted) {
                _ if is_new => {}
                (Node::Folder | Node::Parent, Node::Parent) => {}
                (Node::Parent, Node::Folder) => name.node = Node::Folder,
                (Node::File, Node::File) | (Node::Folder, Node::Folder) => {
                    let finding = Draft::new(Rule::T7, id!("tar-duplicate-path"), "the tarball holds this path twice");
                    let help = "name each file or folder once when you run tar, and do not append to a tarball";
                    return Err(placed(finding.with_help(help), Some(path)));
                }
                _ => {
                    let reason =
                        format_args!("{} is both a file and a folder", Quoted(path.get(..end).unwrap_or(path)));
                    return Err(refusal(Rule::T7, id!("tar-file-and-folder"), Some(path), reason));
                }
            }
            (folder, start) = (name.segment.end, end + 1);
        }
        Ok(())
    }

    fn find_or_add(&mut self, folder: usize, segment: &str, node: Node) -> (&mut Name, bool) {
        let (hash, start) = (self.hasher.hash_one((folder, segment)), self.segments.len());
        let is_same = |name: &Name| name.folder == folder && self.segments.get(name.segment.clone()) == Some(segment);
        let entry = self.table.entry(hash, is_same, |name| name.hash).or_insert_with(|| {
            self.segments.push_str(segment);
            Name { hash, folder, segment: start..self.segments.len(), node }
        });
        (entry.into_mut(), self.segments.len() > start)
    }
}
