//! The npm section. No module comes from it, but Deno refuses an archive whose packages it cannot read.

use super::header::{Content, Entry};
use super::sections::ByteCursor;
use super::{ArchiveError, damaged};
use crate::base::text::Quoted;

const PACKAGE: &str = "a package";

/// Each package is its id, then its dependencies, each a name and the position of a package.
pub(super) fn verify(section: &[u8], entries: &[Entry<'_>]) -> Result<(), ArchiveError> {
    // Deno does not look at the header's packages then.
    if section.is_empty() {
        return Ok(());
    }
    let positions = entries.iter().filter_map(|entry| match entry.content {
        Content::NpmPackage(position) => Some(position),
        _ => None,
    });
    let (mut last_named, mut packages) = (positions.max(), 0);
    let mut cursor = ByteCursor::new(section, "the npm section");
    while !cursor.is_empty() {
        let id = name(&mut cursor)?;
        if !is_package_id(id) {
            return Err(damaged(format!("the npm section lists {}, which is no name and version", Quoted(id))));
        }
        for _ in 0..cursor.number(PACKAGE)? {
            name(&mut cursor)?;
            last_named = last_named.max(Some(cursor.number(PACKAGE)?));
        }
        packages += 1;
    }
    match last_named.filter(|&position| position >= packages) {
        Some(position) => Err(damaged(format!("the npm section has no package at position {position}"))),
        None => Ok(()),
    }
}

fn name<'a>(cursor: &mut ByteCursor<'a>) -> Result<&'a str, ArchiveError> {
    str::from_utf8(cursor.prefixed(PACKAGE)?).map_err(|_| damaged("a name in the npm section is not UTF-8".to_owned()))
}

fn is_package_id(id: &str) -> bool {
    let parts = id.strip_prefix('@').unwrap_or(id).split_once('@');
    parts.is_some_and(|(_, version)| version.contains(|c: char| c.is_ascii_digit()))
}
