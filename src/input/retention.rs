//! Which files the rules read. A reader hashes the others and lets them go.

use crate::base::Rule;
use crate::base::limits::{MAX_CODE_BYTES, MAX_LINE_ENDING_HELP_BYTES};
use crate::base::paths::file_name;

const TEXT_EXTENSIONS: [&str; 10] = ["txt", "html", "css", "js", "mjs", "json", "svg", "xml", "md", "webmanifest"];

/// Decides file by file, so that it serves a stream.
///
/// Each budget is all or nothing for the rules, so the order of the files never shows in a report.
pub struct Retention {
    deep: bool,
    code_bytes: u64,
    public_text_bytes: u64,
}

impl Retention {
    pub fn new(deep: bool) -> Retention {
        Retention { deep, code_bytes: 0, public_text_bytes: 0 }
    }

    pub fn keeps(&mut self, path: &str, size: u64) -> bool {
        let within = |spent: &mut u64, budget| {
            *spent += size;
            *spent <= budget
        };
        let names = |part: &&str| if part.ends_with('/') { path.starts_with(part) } else { path == *part };
        let is_read = Rule::ALL.iter().flat_map(|rule| rule.reads()).any(names);
        match path.split_once('/').map(|(folder, _)| folder) {
            Some("code") => self.deep && within(&mut self.code_bytes, MAX_CODE_BYTES),
            Some("public") if !is_read => {
                is_small_text(path, size) && within(&mut self.public_text_bytes, MAX_LINE_ENDING_HELP_BYTES)
            }
            _ => is_read,
        }
    }
}

/// Whether V12 tries a public file with the other line endings when its checksum is off.
pub(crate) fn is_small_text(path: &str, size: u64) -> bool {
    let extension = file_name(path).rsplit_once('.').map(|(_, extension)| extension);
    size <= MAX_LINE_ENDING_HELP_BYTES / 16 && extension.is_some_and(|extension| TEXT_EXTENSIONS.contains(&extension))
}
