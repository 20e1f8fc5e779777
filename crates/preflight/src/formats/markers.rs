//! Markers such as `{#@ pages/index:12 #}`. The platform's compiler puts one before each piece of template code, to
//! name its source file and line.

use std::ops::Range;

const OPENING: &str = "{#@ ";

/// The file id and the line that a stretch of a compiled template comes from.
pub(crate) fn source_of<'a>(template: &'a str, range: &Range<usize>) -> Option<(&'a str, usize)> {
    let (before, rest) = template.split_at_checked(range.start)?;
    // A link such as `/books/{{ id }}` starts as static HTML, and has its marker inside.
    if let Some(inside) = rest.get(..range.len()).and_then(|stretch| stretch.find(OPENING)) {
        return parse(rest.get(inside..)?);
    }
    let since_marker = before.get(before.rfind(OPENING)?..)?;
    let last_of = |pair: [&str; 2]| pair.into_iter().filter_map(|mark| since_marker.rfind(mark)).max();
    let is_code = rest.starts_with("{{") || rest.starts_with("{%") || last_of(["{{", "{%"]) > last_of(["}}", "%}"]);
    // Static HTML gets no marker, so one on an earlier line says nothing of it.
    (is_code || !since_marker.contains('\n')).then(|| parse(since_marker))?
}

fn parse(from_marker: &str) -> Option<(&str, usize)> {
    let (id, line) = from_marker.strip_prefix(OPENING)?.split_once("#}")?.0.trim().rsplit_once(':')?;
    Some((id, line.parse().ok().filter(|&line| line > 0)?))
}
