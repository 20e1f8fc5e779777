//! The marker with which an author vouches for a line.

use std::ops::Range;

use crate::is_space;

const MARKER: &str = "renox-allow-secret:";
const COMMENT_STARTS: [&str; 6] = ["//", "#", "--", "/*", "<!--", "*"];
const COMMENT_ENDS: [&str; 2] = ["*/", "-->"];

/// The line that holds the byte `at`, without its line break.
pub(crate) fn line_at(text: &str, at: usize) -> Range<usize> {
    let (before, after) = text.as_bytes().split_at_checked(at).unwrap_or_default();
    memchr::memrchr(b'\n', before).map_or(0, |end| end + 1)..at + memchr::memchr(b'\n', after).unwrap_or(after.len())
}

/// Tells which lines of a text are waived.
pub(crate) struct Waivers<'a> {
    /// `None` if it has no marker, as most texts have not.
    text: Option<&'a str>,
}

impl<'a> Waivers<'a> {
    pub(crate) fn of(text: &'a str) -> Waivers<'a> {
        Waivers { text: memchr::memmem::find(text.as_bytes(), MARKER.as_bytes()).map(|_| text) }
    }

    /// A marker on the line itself decides, with a reason or without.
    pub(crate) fn cover(&self, line: Range<usize>) -> bool {
        let Some(text) = self.text else { return false };
        let in_comment_above = || {
            let above = text.get(line_at(text, line.start.checked_sub(1)?))?.trim_start_matches(is_space);
            let comment = COMMENT_STARTS.iter().find_map(|start| above.strip_prefix(start))?;
            comment.trim_start_matches(is_space).strip_prefix(MARKER)
        };
        let own = text.get(line.clone()).and_then(|line| Some(line.split_once(MARKER)?.1));
        own.or_else(in_comment_above).is_some_and(|rest| {
            let rest = rest.trim_matches(is_space);
            !rest.is_empty() && !COMMENT_ENDS.contains(&rest)
        })
    }
}
