//! Deno module archives, versions 2 to 2.3.
//!
//! After the magic come the options (from 2.2), the module header, the npm section (from 2.1), the sources and the
//! source maps. The layout is that of the `eszip` crate's `v2.rs`.

mod header;
mod npm;
mod sections;

#[cfg(test)]
mod tests;

use std::borrow::Cow;

use foldhash::HashMap;
use header::{Content, Entry, ModuleKind};
use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};
use sections::{ByteCursor, Checksum};

use crate::base::limits::MAX_PATH_BYTES;
use crate::base::text::Quoted;

const ROOT: &str = "file:///";
const REBUILD: &str = "the archive is damaged or was changed after it was written; build it again";

/// The URL standard's path percent-encode set, and the percent sign.
const ESCAPED_IN_URL: &AsciiSet =
    &CONTROLS.add(b' ').add(b'"').add(b'#').add(b'%').add(b'<').add(b'>').add(b'?').add(b'`').add(b'{').add(b'}');

/// Why an archive cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ArchiveError {
    /// What is wrong, in one line.
    pub reason: String,
    /// What to do about it.
    pub help: Option<&'static str>,
}

fn damaged(reason: String) -> ArchiveError {
    ArchiveError { reason, help: Some(REBUILD) }
}

/// An archive whose lengths and checksums have all been verified.
#[derive(Debug)]
pub struct Archive<'a> {
    /// For each entry of the header, the module it is or redirects to.
    modules: Vec<Option<Module<'a>>>,
    by_specifier: HashMap<&'a str, usize>,
    /// The first entry for each specifier with its escapes decoded, since writers differ in what they escape.
    by_decoded_specifier: HashMap<String, usize>,
}

#[derive(Clone, Copy, Debug)]
struct Module<'a> {
    kind: ModuleKind,
    specifier: &'a str,
    source: &'a [u8],
    /// Empty if it has none.
    source_map: &'a [u8],
}

impl<'a> Archive<'a> {
    /// Reads an archive. Bytes after its last section are ignored, as Deno ignores them.
    pub fn parse(bytes: &'a [u8]) -> Result<Self, ArchiveError> {
        let (minor, rest) = split_magic(bytes)?;
        let mut cursor = ByteCursor::new(rest, "the archive");
        let checksum = if minor >= 2 { cursor.options()? } else { Checksum::Sha256 };
        let entries = header::entries(cursor.section("the module header", checksum)?, minor >= 1)?;
        if minor >= 1 {
            npm::verify(cursor.section("the npm section", checksum)?, &entries)?;
        }
        let mut by_specifier = HashMap::default();
        let mut by_decoded_specifier = HashMap::default();
        let (mut sources, mut maps) = (Vec::new(), Vec::new());
        for (index, Entry { specifier, content }) in entries.iter().enumerate() {
            if by_specifier.insert(*specifier, index).is_some() {
                return Err(damaged(format!("the module header lists {} twice", Quoted(specifier))));
            }
            if let Some(decoded) = decoded(specifier) {
                by_decoded_specifier.entry(decoded).or_insert(index);
            }
            if let Content::Module { source, map, .. } = content {
                sources.push((*source, *specifier));
                maps.push((*map, *specifier));
            }
        }
        let sources = cursor.items("source", sources, checksum)?;
        let contents = sources.into_iter().zip(cursor.items("source map", maps, checksum)?);
        Ok(Self { modules: follow_redirects(&entries, &by_specifier, contents), by_specifier, by_decoded_specifier })
    }

    /// The source of the JavaScript module stored as `file:///<path>` or `<path>`, plain or escaped as a URL, after any
    /// redirects. For a path that ends in `.json`, the source of the JSON module.
    pub fn module(&self, path: &str) -> Option<&'a [u8]> {
        self.find(&[ROOT, ""], path).map(|module| module.source)
    }

    /// That module's source map, if the archive holds one.
    pub fn source_map(&self, path: &str) -> Option<&'a [u8]> {
        self.find(&[ROOT, ""], path).map(|module| module.source_map).filter(|map| !map.is_empty())
    }

    /// The path at the end of that module's redirects, which is what its own imports are relative to.
    pub fn final_path(&self, path: &str) -> Option<Cow<'a, str>> {
        let specifier = self.find(&[ROOT, ""], path)?.specifier;
        // Escapes make a path three times as long at most.
        let specifier = Some(specifier).filter(|it| it.len() <= ROOT.len() + 3 * MAX_PATH_BYTES)?;
        let url = specifier.strip_prefix(ROOT).unwrap_or(specifier);
        // A name that is stored plain has no escapes to decode.
        Some(decoded(url).filter(|_| url != path).map_or(Cow::Borrowed(url), Cow::Owned))
    }

    /// Whether the module is stored as `file:///<path>`.
    pub fn has_url_of(&self, path: &str) -> bool {
        self.find(&[ROOT], path).is_some()
    }

    /// What the header lists, as it is written but for the root, in no order.
    pub fn paths(&self) -> impl Iterator<Item = &'a str> + Clone {
        self.by_specifier.keys().map(|specifier| specifier.strip_prefix(ROOT).unwrap_or(specifier))
    }

    fn find(&self, roots: &[&str], path: &str) -> Option<Module<'a>> {
        let url = utf8_percent_encode(path, ESCAPED_IN_URL).to_string();
        let index = roots.iter().find_map(|root| {
            let plain = format!("{root}{path}");
            // The runtime asks for the URL, so that is what counts if an archive has both spellings.
            let exact = self.by_specifier.get(format!("{root}{url}").as_str());
            exact
                .or_else(|| self.by_specifier.get(plain.as_str()))
                .or_else(|| self.by_decoded_specifier.get(&plain))
                .copied()
        })?;
        let wanted = if path.ends_with(".json") { ModuleKind::Json } else { ModuleKind::JavaScript };
        self.modules.get(index)?.filter(|module| module.kind == wanted)
    }
}

/// The specifier without its escapes, if it has some and none stands for a slash.
fn decoded(specifier: &str) -> Option<String> {
    match percent_decode_str(specifier).decode_utf8() {
        Ok(Cow::Owned(decoded)) if decoded.matches('/').count() == specifier.matches('/').count() => Some(decoded),
        _ => None,
    }
}

/// The minor version, and the bytes after the magic.
fn split_magic(bytes: &[u8]) -> Result<(u8, &[u8]), ArchiveError> {
    let (magic, rest) = bytes.split_at_checked(8).unwrap_or((bytes, &[]));
    let help = match magic {
        b"ESZIP_V2" => return Ok((0, rest)),
        b"ESZIP2.1" => return Ok((1, rest)),
        b"ESZIP2.2" => return Ok((2, rest)),
        b"ESZIP2.3" => return Ok((3, rest)),
        [] => return Err(damaged("the archive is empty".to_owned())),
        [b'{', ..] => "this may be a version 1 eszip, which is JSON; write it again with a current eszip",
        _ => "an eszip begins with ESZIP_V2, ESZIP2.1, ESZIP2.2 or ESZIP2.3",
    };
    let reason = format!("not an eszip of version 2 to 2.3: it begins with \"{}\"", magic.escape_ascii());
    Err(ArchiveError { reason, help: Some(help) })
}

/// The module at the end of each entry's redirects. Each redirect is followed once, however many chains share it.
fn follow_redirects<'a>(
    entries: &[Entry<'a>],
    by_specifier: &HashMap<&'a str, usize>,
    mut contents: impl Iterator<Item = (&'a [u8], &'a [u8])>,
) -> Vec<Option<Module<'a>>> {
    let mut modules = Vec::new();
    let mut targets = Vec::new();
    for &Entry { specifier, ref content } in entries {
        let (module, target) = match *content {
            Content::Module { kind, .. } => {
                (contents.next().map(|(source, source_map)| Module { kind, specifier, source, source_map }), None)
            }
            Content::Redirect(target) => (None, by_specifier.get(target).copied()),
            Content::NpmPackage(_) => (None, None),
        };
        modules.push(module);
        targets.push(target);
    }
    let mut chain = Vec::new();
    for start in 0..entries.len() {
        let mut end = start;
        // Taking each target ends a cycle at a redirect, which has no module.
        while let Some(target) = targets.get_mut(end).and_then(Option::take) {
            chain.push(end);
            end = target;
        }
        let module = modules.get(end).copied().flatten();
        for link in chain.drain(..) {
            if let Some(slot) = modules.get_mut(link) {
                *slot = module;
            }
        }
    }
    modules
}
