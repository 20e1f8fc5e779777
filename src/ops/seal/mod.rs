//! Writes the indexes that follow from an artifact's files.

mod content_types;
mod entries;

use serde::{Deserialize, Serialize};

use crate::base::{Digest, Findings, JsonFile, Place, Rule, Severity, paths};
use crate::check::Report;
use crate::formats::json::{Document, Node, Value};
use crate::input::{FileMap, Tree};
use crate::model::decode::patterns;
use crate::model::options::Options;
use crate::model::read::document_in;

/// A valid artifact with its indexes written.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sealed {
    /// Its content hash, which names its folder.
    pub hash: Digest,
    /// Its files.
    pub files: FileMap,
    /// The report that accepted it, for the warnings.
    pub report: Report,
}

/// Writes `migrations/checksums.json` and the public index, then validates.
///
/// Content types and a `$comment` that the old indexes give are kept. Sealing again changes nothing. With
/// [`Options::record_exports`], it writes `manifest.entries` too.
pub fn seal(mut files: FileMap, options: &Options) -> Result<Sealed, Box<Report>> {
    let (indexes, hash, report) = Tree::from_files(&files)?.seal(options)?;
    for (path, text) in indexes {
        match text {
            Some(text) => files.insert(path, text.into_bytes()),
            None => files.remove(&path),
        };
    }
    Ok(Sealed { hash, files, report })
}

/// The path of each file that sealing writes, with its new text, or none if there is nothing for it to list.
pub(crate) type Indexes = Vec<(String, Option<String>)>;

/// What sealing changes in a tree.
#[derive(Serialize, Deserialize)]
pub(super) struct Rewrites {
    pub files: Indexes,
    /// The lines of the manifest that recording its exports replaces.
    splice: Option<entries::Splice>,
}

impl Rewrites {
    pub(super) fn of(tree: &Tree<'_>, options: &Options, findings: &Findings) -> Rewrites {
        let (manifest, splice) = options.record_exports.then(|| entries::record(tree, options)).flatten().unzip();
        let manifest = manifest.map(|text| (JsonFile::Manifest.path(), Some(text)));
        let files = [Some(checksums(tree)), public_index(tree, findings), manifest].into_iter().flatten();
        Rewrites { files: files.map(|(path, text)| (path.to_owned(), text)).collect(), splice }
    }

    /// A position in what was rewritten would not be one in the user's file, so it is moved or dropped.
    pub(super) fn place_as_written(&self, report: &mut Report) {
        for finding in report.violations.iter_mut().chain(&mut report.warnings) {
            if self.files.iter().any(|(path, _)| finding.path.as_ref() == Some(path)) {
                let splice = self.splice.filter(|_| finding.path.as_deref() == Some(JsonFile::Manifest.path()));
                finding.line = splice.and_then(|splice| splice.line_as_written(finding.line?));
                if finding.line.is_none() {
                    (finding.column, finding.excerpt, finding.span) = (None, None, None);
                }
            }
        }
    }
}

impl Tree<'_> {
    #[doc(hidden)]
    pub fn seal(&self, options: &Options) -> Result<(Indexes, Digest, Report), Box<Report>> {
        let findings = Findings::default();
        let rewrites = Rewrites::of(self, options, &findings);
        let mut report = self.patched(&rewrites.files).validate_after(findings, options);
        rewrites.place_as_written(&mut report);
        match report.hash {
            Some(hash) if report.ok => Ok((rewrites.files, hash, report)),
            _ => Err(Box::new(report)),
        }
    }
}

#[derive(Serialize)]
struct Index<'a> {
    #[serde(rename = "$comment", skip_serializing_if = "Option::is_none")]
    comment: Option<&'a str>,
    version: u8,
    #[serde(serialize_with = "as_object")]
    files: Vec<(&'a str, Row<'a>)>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Row<'a> {
    Migration(Digest),
    Public { sha256: Digest, size: u64, content_type: &'a str },
}

fn as_object<S: serde::Serializer>(rows: &[(&str, Row<'_>)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(rows.iter().map(|(key, row)| (key, row)))
}

fn write(old: Option<Node<'_>>, files: Vec<(&str, Row<'_>)>) -> Option<String> {
    let index = Index { comment: old.and_then(|old| old.get("$comment")?.as_str()), version: 0, files };
    serde_json::to_string_pretty(&index).ok().filter(|_| !index.files.is_empty()).map(|text| text + "\n")
}

/// Calls `read` with the file's JSON, if it has any. Its faults are left to the validation that follows.
fn with_json<T>(tree: &Tree<'_>, file: JsonFile, read: impl FnOnce(Option<Node<'_>>) -> T) -> T {
    read(document_in(tree, file, &Findings::default()).as_ref().map(Document::root))
}

fn checksums(tree: &Tree<'_>) -> (&'static str, Option<String>) {
    let migrations = tree.files_in("migrations/").filter(|(name, _)| patterns::migration(name).is_some());
    let rows = migrations.map(|(name, file)| (name, Row::Migration(file.digest))).collect();
    (JsonFile::Checksums.path(), with_json(tree, JsonFile::Checksums, |old| write(old, rows)))
}

/// `None` leaves the file as it is, for the rules to refuse: writing over it would lose what the user put there.
fn public_index(tree: &Tree<'_>, findings: &Findings) -> Option<(&'static str, Option<String>)> {
    let is_version_0 = with_json(tree, JsonFile::Manifest, |manifest| {
        Some(matches!(manifest?.get("artifact")?.get("version")?.value(), Value::Number(0.0)))
    })?;
    let index = if is_version_0 { JsonFile::PublicIndexV0 } else { JsonFile::PublicIndex };
    with_json(tree, index, |old| {
        if tree.find(index.path()).is_some() && !old.is_some_and(is_index) {
            return None;
        }
        let old_rows = old.and_then(|old| old.get("files")).into_iter().flat_map(Node::members);
        let given: foldhash::HashMap<&str, &str> =
            old_rows.filter_map(|row| Some((row.name, row.value?.get("content_type")?.as_str()?))).collect();
        let served = tree.files_in("public/").filter(|(_, file)| file.path != index.path());
        let rows = served.filter_map(|(_, file)| {
            let url = file.path.strip_prefix("public")?;
            let known = given.get(url).copied().or_else(|| content_types::by_extension(url));
            // H1 has more to say of a name that starts with a dot.
            if known.is_none() && !paths::file_name(url).starts_with('.') {
                warn_of_unknown_type(&file.path, index, findings);
            }
            let content_type = known.unwrap_or(content_types::OPAQUE);
            Some((url, Row::Public { sha256: file.digest, size: file.size, content_type }))
        });
        Some((index.path(), write(old, rows.collect())))
    })
}

/// Whether the JSON is a public index, however stale, and not a web app's or a bundler's manifest.
fn is_index(document: Node<'_>) -> bool {
    let is_object = |node: Node<'_>| matches!(node.value(), Value::Object(_));
    is_object(document)
        && document.members().all(|member| match (member.name, member.value) {
            ("$comment", Some(_)) => true,
            ("version", Some(version)) => matches!(version.value(), Value::Number(0.0)),
            ("files", Some(files)) => {
                is_object(files)
                    && files.members().all(|row| row.name.starts_with('/') && row.value.is_some_and(is_object))
            }
            _ => false,
        })
}

fn warn_of_unknown_type(path: &str, index: JsonFile, findings: &Findings) {
    let reason =
        format_args!("the file's type does not follow from its name, so it is served as {}", content_types::OPAQUE);
    findings
        .record(Severity::Warning, Rule::V12, id!("unknown-content-type"), Place::File(path), reason)
        .help_with(|| Some(format!("a browser only downloads such a file; give its content_type in {}", index.path())));
}
