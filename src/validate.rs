//! Runs the rules over an artifact or a single document.

use crate::formats::eszip::Archive;
use crate::json::{Document, DocumentKind, JsonFile};
use crate::manifest::{self, CodeFormat, HostEntry, List, Manifest, Map, Override, PublicFile};
use crate::options::{Options, Stage};
use crate::report::{Findings, Report, Rule};
use crate::rules::{self, Facts};
use crate::schema::Decoder;
use crate::tree::{Digest, FileMap, Origin, Tree};

/// Validates an artifact that is in memory.
///
/// ```
/// use renox_artifact::{FileMap, Options, Rule, validate};
///
/// let files = FileMap::from([("manifest.json".to_owned(), b"{".to_vec())]);
/// let report = validate(&files, &Options::default());
/// assert_eq!(report.violations[0].rule, Rule::V3);
/// ```
pub fn validate(files: &FileMap, options: &Options) -> Report {
    Tree::from_files(files).map_or_else(|report| *report, |tree| tree.validate(options))
}

/// Validates a folder; see [`Tree::read_folder`].
#[cfg(feature = "folder")]
pub fn validate_folder(folder: impl AsRef<std::path::Path>, options: &Options) -> std::io::Result<Report> {
    Tree::read_folder(folder).map(|tree| tree.validate(options)).or_else(crate::ReadError::into_report)
}

/// The content hash of any file map, valid or not. Refused only for a name that the listing cannot hold.
pub fn content_hash(files: &FileMap) -> Result<Digest, Box<Report>> {
    Tree::of_any_size(files, Origin::default()).require_hash()
}

/// Validates one JSON document by itself. Rules that need the artifact's files are listed as skipped.
pub fn validate_document(kind: DocumentKind, json: &[u8], options: &Options) -> Report {
    let file = JsonFile::from(kind);
    match kind {
        DocumentKind::Manifest => check_manifest(json, options).0,
        DocumentKind::RouteTable => check_route_table(json).0,
        _ => {
            let findings = Findings::default();
            if let Some(document) = Document::parse(file, json, &findings) {
                let decoder = Decoder::new(&document, &findings);
                match kind {
                    DocumentKind::MigrationsChecksums => drop(manifest::checksums(decoder.root())),
                    DocumentKind::PublicManifest => drop(manifest::public_index(decoder.root())),
                    _ => rules::check_override_targets(&manifest::overrides(decoder.root()), &findings),
                }
                findings.locate(&document);
            }
            findings.skip(file.rule(), "the index is not compared with files: only the document was given");
            Report::new(findings)
        }
    }
}

impl Manifest {
    /// Decodes a manifest that passes every rule that needs no other file, as the worker applies them.
    pub fn parse(json: &[u8]) -> Result<Manifest, Box<Report>> {
        match check_manifest(json, &Options { stage: Stage::Load, ..Options::default() }) {
            (report, Some(manifest)) if report.ok => Ok(manifest),
            (report, _) => Err(Box::new(report)),
        }
    }
}

fn check_manifest(json: &[u8], options: &Options) -> (Report, Option<Manifest>) {
    let findings = Findings::default();
    let document = Document::parse(JsonFile::Manifest, json, &findings);
    let Outcome { report, manifest, .. } = run(document.as_ref(), None, options, findings);
    (report, manifest)
}

/// The report on a route table, and its entries as far as they could be read.
pub(crate) fn check_route_table(json: &[u8]) -> (Report, List<HostEntry>) {
    let findings = Findings::default();
    let entries = Document::parse(JsonFile::RouteTable, json, &findings).map(|document| {
        let entries = manifest::route_table(Decoder::new(&document, &findings).root());
        rules::check_host_entries(&entries, &findings);
        findings.locate(&document);
        entries
    });
    (Report::new(findings), entries.unwrap_or_default())
}

/// A report, with what was decoded on the way to it.
pub(crate) struct Outcome {
    pub report: Report,
    pub manifest: Option<Manifest>,
    pub public: Map<PublicFile>,
    pub overrides: Map<Override>,
}

/// An artifact that passed.
pub(crate) struct Accepted {
    pub hash: Digest,
    pub report: Report,
    pub manifest: Manifest,
    pub public: Map<PublicFile>,
    pub overrides: Map<Override>,
}

impl Tree<'_> {
    /// Runs the rules.
    pub fn validate(&self, options: &Options) -> Report {
        self.examine(options).report
    }

    /// The content hash, or the report that says why there is none.
    pub(crate) fn require_hash(&self) -> Result<Digest, Box<Report>> {
        self.content_hash().ok_or_else(|| Box::new(self.validate(&Options::shallow())))
    }

    /// Refuses a tree whose folder promises another hash, for callers who are about to forget that name.
    #[cfg(feature = "tar")]
    pub(crate) fn require_named_hash(&self) -> Result<(), Box<Report>> {
        let hash = self.require_hash()?;
        let is_kept = self.origin.named_hash().is_none_or(|name| hash.is(name));
        if is_kept { Ok(()) } else { Err(Box::new(self.validate(&Options::shallow()))) }
    }

    pub(crate) fn accept(&self, options: &Options) -> Result<Accepted, Box<Report>> {
        match self.examine(options) {
            Outcome {
                report: report @ Report { ok: true, hash: Some(hash), .. },
                manifest: Some(manifest),
                public,
                overrides,
            } => Ok(Accepted { hash, report, manifest, public, overrides }),
            Outcome { report, .. } => Err(Box::new(report)),
        }
    }

    pub(crate) fn examine(&self, options: &Options) -> Outcome {
        let findings = Findings::default();
        let bytes = rules::read_json(self, JsonFile::Manifest, &findings);
        let document = bytes.as_deref().and_then(|bytes| Document::parse(JsonFile::Manifest, bytes, &findings));
        run(document.as_ref(), Some(self), options, findings)
    }
}

/// The manifest, as far as it can be read, and whether all of it fits the schema.
pub(crate) fn decode_manifest(
    document: &Document<'_>,
    options: &Options,
    findings: &Findings,
) -> Option<(Manifest, bool)> {
    let decoder = Decoder::new(document, findings);
    decoder.root().object()?;
    // The worker leaves V4 out, but still holds the zone to the schema.
    let zone_rule = if options.stage == Stage::Load { Rule::V3 } else { Rule::V4 };
    let mut manifest = Manifest::decode(decoder.root(), zone_rule);
    rules::set_aside_misnamed_modules(&mut manifest, findings);
    Some((manifest, decoder.is_faultless()))
}

fn run(document: Option<&Document<'_>>, tree: Option<&Tree<'_>>, options: &Options, findings: Findings) -> Outcome {
    let (manifest, fits_schema) = document.and_then(|document| decode_manifest(document, options, &findings)).unzip();
    let is_bundled = manifest.as_ref().is_some_and(|manifest| manifest.code_format.sound() == Some(&CodeFormat::Eszip));
    let bundle = tree
        .filter(|tree| is_bundled && rules::reads_code(tree, options))
        .and_then(|tree| rules::read(tree, tree.find(rules::BUNDLE)?, Rule::V6, &findings));
    let hash = tree.and_then(Tree::content_hash);
    let facts = Facts::new(options, document, manifest.as_ref(), hash, bundle.as_deref().map(Archive::parse));
    rules::run(&facts, tree, &findings);
    let (public, overrides) = facts.into_indexes();
    if let Some(document) = document {
        findings.locate(document);
    }
    let report = Report {
        hash,
        file_count: tree.map_or(0, |tree| tree.files().len()),
        size_bytes: tree.map_or(0, Tree::size_bytes),
        manifest: document.filter(|_| fits_schema == Some(true)).map(|document| document.text().to_owned()),
        ..Report::new(findings)
    };
    Outcome { report, manifest, public, overrides }
}
