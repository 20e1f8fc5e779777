//! What V11, V12 and V20 share: an index that must list exactly the files of a folder.

use super::{Context, read_json};
use crate::json::{Document, JsonFile};
use crate::manifest::Map;
use crate::report::{Place, Recorded};
use crate::schema::{Decoder, Slot};
use crate::tree::{Digest, File, Tree, paths};

pub(super) const SEAL_HELP: &str = "`renox-artifact seal` writes the indexes from the files";

pub(super) struct Index<T> {
    pub file: JsonFile,
    /// What a key is appended to, to give the file's path.
    pub key_prefix: &'static str,
    pub decode: fn(Slot<'_>) -> Map<T>,
}

impl<T> Index<T> {
    pub(super) fn path_of(&self, key: &str) -> String {
        [self.key_prefix, key].concat()
    }

    /// Decodes the index and lets `check` judge it. `None` if there is none to read.
    pub(super) fn with(&self, cx: &Context<'_>, tree: &Tree<'_>, check: impl FnOnce(&Map<T>)) -> Option<Map<T>> {
        let unread = || cx.skip(&format!("files are not held to {}: it could not be read whole", self.file.path()));
        tree.find(self.file.path())?;
        let bytes = read_json(tree, self.file, cx.findings);
        let Some(document) = bytes.as_deref().and_then(|bytes| Document::parse(self.file, bytes, cx.findings)) else {
            unread();
            return None;
        };
        let names_a_file = |key: &str| tree.find(&self.path_of(key)).is_some_and(|file| file.path != self.file.path());
        let index = (self.decode)(Decoder::new(&document, cx.findings).excusing(&names_a_file).root());
        if !index.is_complete() {
            unread();
        }
        check(&index);
        cx.findings.locate(&document);
        Some(index)
    }
}

pub(super) fn report_unlisted<'a>(cx: &Context<'a>, index: JsonFile, file: &File) -> Recorded<'a> {
    fault!(cx, "file-not-indexed", Place::File(&file.path), "the file is not listed in {}", index.path())
        .help_with(|| paths::litter_help(&file.path).map(str::to_owned))
}

/// Help for bytes that have the recorded checksum once their line endings are converted.
pub(super) fn line_ending_help(bytes: &[u8], recorded: &str) -> Option<String> {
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
