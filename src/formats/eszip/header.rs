//! The module header, which lists every specifier.

use super::sections::{ByteCursor, Extent};
use super::{ArchiveError, damaged};
use crate::base::text::Quoted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ModuleKind {
    JavaScript,
    Json,
    /// JSONC, opaque data or WebAssembly.
    Other,
}

pub(super) enum Content<'a> {
    Module {
        source: Extent,
        map: Extent,
        kind: ModuleKind,
    },
    Redirect(&'a str),
    /// A position in the npm section.
    NpmPackage(u32),
}

pub(super) struct Entry<'a> {
    pub specifier: &'a str,
    pub content: Content<'a>,
}

pub(super) fn entries(header: &[u8], has_npm: bool) -> Result<Vec<Entry<'_>>, ArchiveError> {
    let mut cursor = ByteCursor::new(header, "the module header");
    let mut entries = Vec::new();
    while !cursor.is_empty() {
        let specifier = specifier(&mut cursor)?;
        let unknown = |what, number| damaged(format!("{} has the unknown {what} {number}", Quoted(specifier)));
        let content = match cursor.byte(ENTRY)? {
            0 => Content::Module {
                source: extent(&mut cursor)?,
                map: extent(&mut cursor)?,
                kind: match cursor.byte(ENTRY)? {
                    0 => ModuleKind::JavaScript,
                    1 => ModuleKind::Json,
                    2..=4 => ModuleKind::Other,
                    kind => return Err(unknown("module type", kind)),
                },
            },
            1 => Content::Redirect(self::specifier(&mut cursor)?),
            2 if has_npm => Content::NpmPackage(cursor.number(ENTRY)?),
            kind => return Err(unknown("entry kind", kind)),
        };
        entries.push(Entry { specifier, content });
    }
    Ok(entries)
}

const ENTRY: &str = "an entry";

fn extent(cursor: &mut ByteCursor<'_>) -> Result<Extent, ArchiveError> {
    Ok(Extent { offset: cursor.number(ENTRY)?, length: cursor.number(ENTRY)? })
}

fn specifier<'a>(cursor: &mut ByteCursor<'a>) -> Result<&'a str, ArchiveError> {
    str::from_utf8(cursor.prefixed("a specifier")?)
        .map_err(|_| damaged("a specifier in the module header is not UTF-8".to_owned()))
}
