//! The choice between HTML and JSON from an `Accept` header (RFC 9110, section 12.5.1).

/// A quality of 1, in thousandths.
const FULL_QUALITY: u16 = 1000;

/// Whether an `Accept` header prefers `text/html` to `application/json`.
///
/// Each type takes its quality from the most specific range that covers it. The higher quality wins, then the more
/// specific range, and a tie goes to JSON. Parameters other than `q` are ignored, as is a range with a malformed `q`.
///
/// ```
/// use renox_artifact::catalogue::prefers_html;
///
/// assert!(prefers_html("text/html,application/xhtml+xml,*/*;q=0.8"));
/// assert!(!prefers_html("text/html;q=0.5, */*"));
/// assert!(!prefers_html("*/*"));
/// ```
pub fn prefers_html(accept: &str) -> bool {
    let html = preference(accept, ["*/*", "text/*", "text/html"]);
    let json = preference(accept, ["*/*", "application/*", "application/json"]);
    html.is_some_and(|html| html.quality > 0) && html > json
}

/// Compared by quality first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Preference {
    quality: u16,
    specificity: usize,
}

/// How much a type is wanted. `covering` lists the ranges that cover it, the least specific first.
fn preference(accept: &str, covering: [&str; 3]) -> Option<Preference> {
    let matches = split_outside_quotes(accept, ',').filter_map(|item| {
        let mut parts = split_outside_quotes(item, ';');
        let range = parts.next()?;
        let specificity = covering.iter().position(|name| name.eq_ignore_ascii_case(range))?;
        let weight =
            parts.filter_map(|part| part.split_once('=')).find(|(name, _)| matches!(name.trim_ascii(), "q" | "Q"));
        let quality = weight.map_or(Some(FULL_QUALITY), |(_, value)| thousandths(value.trim_ascii()))?;
        Some(Preference { quality, specificity })
    });
    matches.max_by_key(|found| (found.specificity, found.quality))
}

fn split_outside_quotes(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let (mut quoted, mut escaped) = (false, false);
    text.split(move |c| {
        quoted ^= c == '"' && !escaped;
        escaped = quoted && c == '\\' && !escaped;
        c == separator && !quoted
    })
    .map(str::trim_ascii)
}

/// Reads a quality from 0 to 1. The leading zero may be absent, as in the `q=.2` that Java's HTTP client sends.
fn thousandths(value: &str) -> Option<u16> {
    let (whole, fraction) = value.split_once('.').unwrap_or((value, ""));
    let whole = match whole {
        "1" => FULL_QUALITY,
        "0" => 0,
        "" if !fraction.is_empty() => 0,
        _ => return None,
    };
    if !fraction.bytes().all(|digit| digit.is_ascii_digit()) {
        return None;
    }
    let fraction: u16 = fraction.bytes().zip([100, 10, 1]).map(|(digit, scale)| u16::from(digit - b'0') * scale).sum();
    Some(whole + fraction).filter(|quality| *quality <= FULL_QUALITY)
}
