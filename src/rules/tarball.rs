//! T1 to T8. The tar reader applies them; here a tree that came another way is warned of what its upload would meet.

use super::{Context, Definition};
use crate::limits::{MAX_TAR_ENTRIES, MAX_TAR_FILE_BYTES, MAX_UPLOAD_BYTES};
use crate::options::Stage;
use crate::report::{Place, Rule, Severity};
use crate::text::Grouped;
use crate::tree::Tree;

pub(super) const T1: Definition = Definition::new(Rule::T1, include_str!("tarball/t1.md"));
pub(super) const T2: Definition = Definition::new(Rule::T2, include_str!("tarball/t2.md")).on_tree(check_sent_bytes);
pub(super) const T3: Definition = Definition::new(Rule::T3, include_str!("tarball/t3.md")).on_tree(check_entries);
pub(super) const T4: Definition = Definition::new(Rule::T4, include_str!("tarball/t4.md"));
pub(super) const T5: Definition = Definition::new(Rule::T5, include_str!("tarball/t5.md")).on_tree(check_file_sizes);
pub(super) const T6: Definition = Definition::new(Rule::T6, include_str!("tarball/t6.md"));
pub(super) const T7: Definition = Definition::new(Rule::T7, include_str!("tarball/t7.md"));
pub(super) const T8: Definition = Definition::new(Rule::T8, include_str!("tarball/t8.md"));

fn check_sent_bytes(cx: &Context<'_>, tree: &Tree<'_>) {
    if let Some(sent) = tree.origin.sent_bytes.filter(|&sent| sent > MAX_UPLOAD_BYTES) {
        // The tarball may have been read for another stage than it is now validated at.
        let (severity, id) = match cx.facts.options.stage {
            Stage::Upload => (Severity::Violation, "body-too-large"),
            _ => (Severity::Warning, "upload-too-large"),
        };
        let (sent, max) = (Grouped(sent), Grouped(MAX_UPLOAD_BYTES));
        let reason = format_args!("the tarball is {sent} bytes, and an upload may be {max} (100 MiB)");
        cx.record(severity, id, Place::Artifact, reason).help("compress it with gzip");
    }
}

fn check_entries(cx: &Context<'_>, tree: &Tree<'_>) {
    if tree.origin.sent_bytes.is_some() {
        return;
    }
    // In sorted paths, a folder is new where a slash lies past what the path shares with the one before.
    let (mut entries, mut previous) = (0, "");
    for (path, _) in tree.under("") {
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

fn check_file_sizes(cx: &Context<'_>, tree: &Tree<'_>) {
    for (path, file) in tree.under("").filter(|(_, file)| file.size > MAX_TAR_FILE_BYTES) {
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
