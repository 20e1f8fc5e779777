//! T5: the size of a file. The tar reader refuses; here a folder is warned of what its upload would meet.

use super::Context;
use crate::base::Place;
use crate::base::limits::MAX_TAR_FILE_BYTES;
use crate::base::text::Grouped;
use crate::input::Tree;

pub(super) fn check_tree(cx: &Context<'_>, tree: &Tree<'_>) {
    for (path, file) in tree.files_in("").filter(|(_, file)| file.size > MAX_TAR_FILE_BYTES) {
        caution!(
            cx,
            "file-too-large",
            Place::File(path),
            "the file is {} bytes, and a file in an upload may be {} (20 MiB)",
            Grouped(file.size),
            Grouped(MAX_TAR_FILE_BYTES)
        );
    }
}
