//! The module header, which lists every specifier.

use super::sections::{Extent, Reader};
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
    let mut reader = Reader::new(header, "the module header");
    let mut entries = Vec::new();
    while !reader.is_empty() {
        let specifier = specifier(&mut reader)?;
        let unknown = |what, number| damaged(format!("{} has the unknown {what} {number}", Quoted(specifier)));
        let content = match reader.byte(ENTRY)? {
            0 => Content::Module {
                source: extent(&mut reader)?,
                map: extent(&mut reader)?,
                kind: match reader.byte(ENTRY)? {
                    0 => ModuleKind::JavaScript,
                    1 => ModuleKind::Json,
                    2..=4 => ModuleKind::Other,
                    kind => return Err(unknown("module type", kind)),
                },
            },
            1 => Content::Redirect(self::specifier(&mut reader)?),
            2 if has_npm => Content::NpmPackage(reader.number(ENTRY)?),
            kind => return Err(unknown("entry kind", kind)),
        };
        entries.push(Entry { specifier, content });
    }
    Ok(entries)
}

const ENTRY: &str = "an entry";

fn extent(reader: &mut Reader<'_>) -> Result<Extent, ArchiveError> {
    Ok(Extent { offset: reader.number(ENTRY)?, length: reader.number(ENTRY)? })
}

fn specifier<'a>(reader: &mut Reader<'a>) -> Result<&'a str, ArchiveError> {
    str::from_utf8(reader.prefixed("a specifier")?)
        .map_err(|_| damaged("a specifier in the module header is not UTF-8".to_owned()))
}
