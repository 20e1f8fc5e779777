//! T2: the size of an upload. The tar reader refuses; here one that was read for another stage is judged.

use super::Context;
use crate::base::limits::MAX_UPLOAD_BYTES;
use crate::base::text::Grouped;
use crate::base::{Place, Severity};
use crate::input::Tree;
use crate::model::options::Stage;

pub(super) fn check_tree(cx: &Context<'_>, tree: &Tree<'_>) {
    if let Some(sent) = tree.origin.sent_bytes.filter(|&sent| sent > MAX_UPLOAD_BYTES) {
        // The tarball may have been read for another stage than it is now validated at.
        let (severity, id) = match cx.facts.options.stage {
            Stage::Upload => (Severity::Violation, id!("body-too-large")),
            _ => (Severity::Warning, id!("upload-too-large")),
        };
        let (sent, max) = (Grouped(sent), Grouped(MAX_UPLOAD_BYTES));
        let reason = format_args!("the tarball is {sent} bytes, and an upload may be {max} (100 MiB)");
        cx.record(severity, id, Place::Artifact, reason).help("compress it with gzip");
    }
}
