//! T3: the entries of a tarball. The tar reader refuses; here a folder is warned of what its upload would meet.

use super::Context;
use crate::base::Place;
use crate::base::limits::MAX_TAR_ENTRIES;
use crate::base::text::Grouped;
use crate::input::Tree;

pub(super) fn check_tree(cx: &Context<'_>, tree: &Tree<'_>) {
    if tree.origin.sent_bytes.is_some() {
        return;
    }
    // In sorted paths, a folder is new where a slash lies past what the path shares with the one before.
    let (mut entries, mut previous) = (0, "");
    for (path, _) in tree.files_in("") {
        let shared = path.bytes().zip(previous.bytes()).take_while(|(a, b)| a == b).count();
        entries += 1 + path.bytes().skip(shared).filter(|&byte| byte == b'/').count();
        previous = path;
    }
    if entries > MAX_TAR_ENTRIES {
        caution!(
            cx,
            "too-many-entries",
            Place::Artifact,
            "files and folders make {} tar entries, and an upload may have {}",
            Grouped(entries),
            Grouped(MAX_TAR_ENTRIES)
        )
        .help("`renox-artifact pack` writes no entries for folders");
    }
}
