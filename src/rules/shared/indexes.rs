//! What V11, V12 and V20 share: an index that must list exactly the files of a folder.

use crate::analysis::indexes::Index;
use crate::base::{Digest, JsonFile, Place, Recorded, paths};
use crate::input::File;
use crate::model::manifest::Map;
use crate::rules::Context;

pub(crate) const SEAL_HELP: &str =
    "`renox-artifact seal` writes the indexes from the files, and --unsealed checks a build as if it had";

/// The rows of an index, if it is there and could be read, after reporting the faults of its shape.
pub(crate) fn rows_of<'i, T>(cx: &Context<'_>, index: Option<&'i Index<T>>) -> Option<&'i Map<T>> {
    let Index { file, rows, faults, .. } = index?;
    cx.findings.adopt(faults);
    if !rows.as_ref().is_some_and(Map::is_complete) {
        cx.skip(&format!("files are not held to {}: it could not be read whole", file.path()));
    }
    rows.as_ref()
}

pub(crate) fn report_unlisted<'a>(cx: &Context<'a>, index: JsonFile, file: &File) -> Recorded<'a> {
    fault!(cx, "file-not-indexed", Place::File(&file.path), "the file is not listed in {}", index.path())
        .help_with(|| paths::litter_help(&file.path).map(str::to_owned))
}

/// Help for bytes that have the recorded checksum once their line endings are converted.
pub(crate) fn line_ending_help(bytes: &[u8], recorded: &str) -> Option<String> {
    let text = str::from_utf8(bytes).ok()?;
    let lf = text.replace("\r\n", "\n");
    let matches = |candidate: &str| Digest::of(candidate.as_bytes()).is(recorded);
    let (now, then) = if lf.len() < text.len() && matches(&lf) {
        ("CRLF", "LF")
    } else if matches(&lf.replace('\n', "\r\n")) {
        ("LF", "CRLF")
    } else {
        let without_mark =
            text.strip_prefix('\u{FEFF}').filter(|rest| matches(rest) || matches(&rest.replace("\r\n", "\n")));
        return without_mark.map(|_| "an editor has added a byte-order mark; save the file without one".to_owned());
    };
    Some(format!(
        "the file has {now} line endings and the checksum matches with {then}; if git converts them, put \"* -text\" in .gitattributes"
    ))
}
