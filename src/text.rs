//! Users' text inside our sentences.

use std::fmt::{self, Write};

const MAX_QUOTED_CHARS: usize = 120;
const MAX_SENTENCE_CHARS: usize = 1000;

/// Whether a character would move the cursor, break the line, reorder the text around it or not show at all.
pub(crate) fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{061C}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FEFF}')
}

/// The first `max` characters, with an ellipsis if there were more.
pub(crate) fn shorten(text: &str, max: usize) -> String {
    match text.char_indices().nth(max).and_then(|(end, _)| text.get(..end)) {
        Some(start) => format!("{start}…"),
        None => text.to_owned(),
    }
}

/// `text` at a bounded length, with its invisible characters spelt out.
pub(crate) fn one_line(text: &str) -> String {
    let mut line = String::new();
    for c in shorten(text, MAX_SENTENCE_CHARS).chars() {
        if is_invisible(c) {
            line.extend(c.escape_default());
        } else {
            line.push(c);
        }
    }
    line
}

/// Shows a user's value in double quotes, cut if long.
pub(crate) struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", shorten(self.0, MAX_QUOTED_CHARS))
    }
}

/// Shows a number with thousands separators.
pub(crate) struct Grouped<T>(pub T);

impl<T: fmt::Display> fmt::Display for Grouped<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self.0.to_string();
        for (index, digit) in digits.char_indices() {
            if index > 0 && (digits.len() - index).is_multiple_of(3) {
                f.write_char(',')?;
            }
            f.write_char(digit)?;
        }
        Ok(())
    }
}

/// Shows names as a list in prose: `a, b or c`.
pub(crate) fn listed(names: &mut dyn Iterator<Item = &str>, conjunction: &str) -> String {
    let names: Vec<&str> = names.collect();
    match names.split_last() {
        Some((last, [])) => (*last).to_owned(),
        Some((last, others)) => format!("{} {conjunction} {last}", others.join(", ")),
        None => String::new(),
    }
}

/// The candidate that `written` is most likely a typo for.
pub(crate) fn nearest<'a>(written: &str, candidates: &mut dyn Iterator<Item = &'a str>) -> Option<&'a str> {
    if written.len() > MAX_QUOTED_CHARS * 4 {
        return None;
    }
    // Letter case and word separators are the cheapest slips: `cpuMs` for `cpu_ms`.
    let plain =
        |text: &str| text.chars().filter(|c| !matches!(c, '_' | '-' | ' ')).collect::<String>().to_ascii_lowercase();
    let typed = plain(written);
    let allowed = (typed.len() / 3).clamp(1, 2);
    let distance = |candidate: &str| {
        let candidate = plain(candidate);
        // Ids share long prefixes, and the distance is quadratic in what is left.
        let shared = typed.bytes().zip(candidate.bytes()).take_while(|(a, b)| a == b).count();
        let shared = typed.floor_char_boundary(shared);
        let (a, b) = (typed.get(shared..)?, candidate.get(shared..)?);
        let comparable = a.len().abs_diff(b.len()) <= allowed && a.len() <= MAX_QUOTED_CHARS / 2;
        comparable.then(|| strsim::osa_distance(a, b)).filter(|&distance| distance <= allowed && distance < typed.len())
    };
    let scored = candidates.filter(|&name| name != written).filter_map(|name| Some((distance(name)?, name)));
    scored.min().map(|(_, name)| name)
}
