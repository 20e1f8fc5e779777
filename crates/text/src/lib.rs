//! Users' text inside our sentences. A part of `renox-artifact`, with no promise of its own.

mod limits;

use std::fmt::{self, Write};

use limits::{MAX_CANDIDATES, MAX_NAMES_SHOWN, MAX_QUOTED_CHARS, MAX_SENTENCE_CHARS};

/// Whether a character would move the cursor, break the line, reorder the text around it or not show at all.
///
/// Besides controls and line separators, these are Unicode's `Default_Ignorable_Code_Point`s, less the two joiners and
/// the emoji selector, which real words need. `js/format/escape.ts` has the same set.
#[rustfmt::skip]
pub fn is_invisible(c: char) -> bool {
    c.is_control() || matches!(u32::from(c),
        0xAD | 0x34F | 0x61C | 0x115F..=0x1160 | 0x17B4..=0x17B5 | 0x180B..=0x180F | 0x200B | 0x200E..=0x200F
        | 0x2028..=0x202E | 0x2060..=0x206F | 0x3164 | 0xFE00..=0xFE0E | 0xFEFF | 0xFFA0 | 0xFFF0..=0xFFF8
        | 0x1BCA0..=0x1BCA3 | 0x1D173..=0x1D17A | 0xE0000..=0xE0FFF
    )
}

/// The first `max` characters, with an ellipsis if there were more.
pub fn shorten(text: &str, max: usize) -> String {
    match text.char_indices().nth(max).and_then(|(end, _)| text.get(..end)) {
        Some(start) => format!("{start}…"),
        None => text.to_owned(),
    }
}

/// `text` at a bounded length, with its invisible characters spelt out.
pub fn one_line(text: &str) -> String {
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
pub struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", shorten(self.0, MAX_QUOTED_CHARS))
    }
}

/// Shows a number with thousands separators.
pub struct Grouped<T>(pub T);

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
pub fn listed(names: &mut dyn Iterator<Item = &str>, conjunction: &str) -> String {
    let names: Vec<&str> = names.collect();
    match names.split_last() {
        Some((last, [])) => (*last).to_owned(),
        Some((last, others)) => format!("{} {conjunction} {last}", others.join(", ")),
        None => String::new(),
    }
}

/// Shows the first few names in prose, and counts the rest.
pub fn some_of(names: &[&str]) -> String {
    let more = format!("{} more", names.len().saturating_sub(MAX_NAMES_SHOWN));
    let shown = names.iter().copied().take(MAX_NAMES_SHOWN);
    listed(&mut shown.chain((names.len() > MAX_NAMES_SHOWN).then_some(more.as_str())), "and")
}

/// The value of the candidate that is fewest edits from `written`, if that is few enough for a slip of the hand.
pub fn closest<'a, T>(written: &str, candidates: impl Iterator<Item = (&'a str, T)>) -> Option<T> {
    if written.len() > MAX_QUOTED_CHARS * 4 {
        return None;
    }
    let (mut typed, mut candidate) = (Vec::new(), Vec::new());
    write_plainly(written, &mut typed);
    let allowed = (typed.len() / 3).clamp(1, 2).min(typed.len().checked_sub(1)?);
    let scored = candidates.take(MAX_CANDIDATES).filter_map(|(name, value)| {
        write_plainly(name, &mut candidate);
        Some((((0..=allowed).find(|&edits| is_within(edits, &typed, &candidate))?, name), value))
    });
    scored.min_by_key(|(score, _)| *score).map(|(_, value)| value)
}

/// The candidate that `written` is most likely a typo for.
pub fn nearest<'a>(written: &str, candidates: &mut dyn Iterator<Item = &'a str>) -> Option<&'a str> {
    closest(written, candidates.filter(|&name| name != written).map(|name| (name, name)))
}

/// Help that offers the [`nearest`] candidate.
pub fn did_you_mean(written: &str, candidates: &mut dyn Iterator<Item = &str>) -> Option<String> {
    nearest(written, candidates).map(|name| format!("did you mean {}?", Quoted(name)))
}

/// Whether `written` is `meant` but for one slip. Names that differ in a digit, and very short ones, are other names.
pub fn is_one_slip(written: &str, meant: &str) -> bool {
    if written.len().abs_diff(meant.len()) > 2 {
        return false;
    }
    let (mut typed, mut candidate) = (Vec::new(), Vec::new());
    write_plainly(written, &mut typed);
    write_plainly(meant, &mut candidate);
    let digits = |name: &'_ [u8]| name.iter().copied().filter(u8::is_ascii_digit).collect::<Vec<_>>();
    let edits = usize::from(typed.len().max(candidate.len()) > 3);
    is_within(edits, &typed, &candidate) && digits(&typed) == digits(&candidate)
}

/// Letter case and word separators are the cheapest slips: `cpuMs` for `cpu_ms`.
fn write_plainly(text: &str, plain: &mut Vec<u8>) {
    plain.clear();
    plain.extend(text.bytes().filter(|byte| !matches!(byte, b'_' | b'-' | b' ')).map(|byte| byte.to_ascii_lowercase()));
}

/// Whether so many insertions, deletions, substitutions and swaps of neighbours turn `a` into `b`.
/// For a few edits this is linear, where the full edit distance of each of thousands of ids would be quadratic.
fn is_within(edits: usize, a: &[u8], b: &[u8]) -> bool {
    if edits == 0 || a.len().abs_diff(b.len()) > edits {
        return a == b;
    }
    let shared = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let (a, b) = (a.get(shared..).unwrap_or_default(), b.get(shared..).unwrap_or_default());
    let ([_, after_a @ ..], [_, after_b @ ..]) = (a, b) else { return true };
    let then = |a, b| is_within(edits - 1, a, b);
    then(after_a, after_b)
        || then(after_a, b)
        || then(a, after_b)
        || matches!((a, b), ([a1, a2, a @ ..], [b1, b2, b @ ..]) if a1 == b2 && a2 == b1 && then(a, b))
}
