//! The marker with which an author vouches for a line.

use std::ops::Range;

use super::{Secret, is_space};

const MARKER: &str = "renox-allow-secret:";
const COMMENT_STARTS: [&str; 6] = ["//", "#", "--", "/*", "<!--", "*"];
const COMMENT_ENDS: [&str; 2] = ["*/", "-->"];

/// Groups secrets that are in the order of the text by the line on which they start.
pub(super) fn by_line<'a>(text: &str, secrets: Vec<Secret<'a>>) -> Vec<(Range<usize>, Vec<Secret<'a>>)> {
    let mut lines: Vec<(Range<usize>, Vec<Secret<'a>>)> = Vec::new();
    for secret in secrets {
        match lines.last_mut().filter(|(line, _)| line.contains(&secret.start)) {
            Some((_, on_line)) => on_line.push(secret),
            None => lines.push((line_at(text, secret.start), vec![secret])),
        }
    }
    lines
}

fn line_at(text: &str, at: usize) -> Range<usize> {
    let (before, after) = text.split_at_checked(at).unwrap_or_default();
    before.rfind('\n').map_or(0, |end| end + 1)..at + after.find('\n').unwrap_or(after.len())
}

/// A marker on the line itself decides, with a reason or without.
pub(super) fn is_waived(text: &str, line: Range<usize>) -> bool {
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
