//! A template that does not compile.

use std::ops::Range;

use renox_artifact::When;
use renox_artifact::internal::Place;

use crate::formats::template::innermost_open;
use crate::rules::Context;
use crate::worker::STATEMENTS;

pub(super) fn report(cx: &Context<'_>, path: &str, text: &str, message: &str, at: Range<usize>) {
    let statement = message.strip_prefix("unknown statement ");
    let is_cut_short = message == "unexpected end of input, expected end of block" && ends_outside_tags(text, &at);
    let read = if is_cut_short { text } else { text.get(..at.start).unwrap_or_default() };
    let is_stray_end = statement.is_some_and(|keyword| keyword.starts_with("end"));
    // The parser notices only later, and the place to fix is where the statement opens.
    let open = (is_cut_short || is_stray_end).then(|| innermost_open(read)).flatten();
    let (message, range) = match &open {
        Some((keyword, opening)) if is_cut_short => (format!("this {keyword} has no end{keyword}"), opening.clone()),
        _ => (message.to_owned(), at.clone()),
    };
    let help = match (statement, open) {
        (Some("macro" | "call"), _) => Some("the worker's minijinja has no macros; include a partial instead".into()),
        (Some("break" | "continue"), _) => {
            Some("the worker's minijinja has no loop controls; filter the loop with \"for … if …\"".into())
        }
        (Some("elseif" | "elsif"), _) => Some("write elif".into()),
        (Some(_), Some((keyword, _))) => Some(format!("the innermost open statement needs end{keyword} first")),
        (Some(keyword), None) if STATEMENTS.contains(&keyword) => {
            Some("no statement that it belongs to is open".into())
        }
        _ if text.get(at.start..).is_some_and(|rest| rest.starts_with(|c: char| !c.is_ascii())) => {
            Some("outside strings, an expression has only ASCII letters, quotes and spaces".to_owned())
        }
        _ => None,
    };
    fault!(cx, "template-syntax", Place::Source { path, range }, "the template does not compile: {message}")
        .when(When::Activation)
        .help_with(|| help.clone())
        .suggest(statement.unwrap_or_default(), STATEMENTS.into_iter());
}

/// Whether the last token, at `last`, is no part of an unfinished tag.
fn ends_outside_tags(text: &str, last: &Range<usize>) -> bool {
    let read = text.get(..last.end).unwrap_or(text);
    read.rfind("{%") <= read.rfind("%}")
}
