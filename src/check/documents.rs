//! Validates one JSON document by itself.

use super::Report;
use super::run::run;
use crate::analysis::Facts;
use crate::base::{DocumentKind, Findings, JsonFile, Rule};
use crate::model::decode::{Decoder, Slot};
use crate::model::manifest::{self, HostEntry, List, Manifest, Map, PublicFile};
use crate::model::options::{Options, Stage};
use crate::model::read;
use crate::rules::v13_route_table::check_host_entries;
use crate::rules::v20_overrides::check_override_targets;

/// Validates one JSON document by itself. Rules that need the artifact's files are listed as skipped.
pub fn validate_document(kind: DocumentKind, json: &[u8], options: &Options) -> Report {
    let index = |check: fn(Slot<'_>, &Findings)| {
        let file = JsonFile::from(kind);
        let (findings, _) = decode(file, json, check);
        findings.skip(file.rule(), "the index is not compared with files: only the document was given");
        report_on(json, findings)
    };
    match kind {
        DocumentKind::Manifest => check_manifest(json, options).0,
        DocumentKind::RouteTable => {
            check_route_table(json).err().map_or_else(|| report_on(json, Findings::default()), |report| *report)
        }
        DocumentKind::MigrationsChecksums => index(|root, _| drop(manifest::checksums(root))),
        DocumentKind::PublicManifest => index(|root, _| drop(manifest::public_index(root))),
        DocumentKind::OverridesIndex => {
            index(|root, findings| check_override_targets(&manifest::overrides(root), findings))
        }
    }
}

/// Refuses a document by its size, before it is read or copied.
pub fn admit_document(kind: DocumentKind, size: u64) -> Result<(), Box<Report>> {
    let findings = Findings::default();
    if read::fits(kind.into(), size, &findings) { Ok(()) } else { Err(Box::new(report_on(&[], findings))) }
}

impl Manifest {
    /// Decodes a manifest that passes every rule that needs no other file, as the worker applies them.
    pub fn parse(json: &[u8]) -> Result<Manifest, Box<Report>> {
        Manifest::parse_with(json, &Options::default())
    }

    /// As [`Manifest::parse`], under the contract of `options`, and held to their app and lock if they have any.
    pub fn parse_with(json: &[u8], options: &Options) -> Result<Manifest, Box<Report>> {
        let (report, manifest) = check_manifest(json, &Options { stage: Stage::Load, ..options.clone() });
        if_valid(report, manifest)
    }
}

fn check_manifest(json: &[u8], options: &Options) -> (Report, Option<Manifest>) {
    let findings = Findings::default();
    let facts = Facts::of_manifest(json, options, &findings);
    (run(&facts, Rule::ALL, findings), facts.manifest)
}

pub(crate) fn check_route_table(json: &[u8]) -> Result<List<HostEntry>, Box<Report>> {
    let (findings, entries) = decode(JsonFile::RouteTable, json, |root, findings| {
        let entries = manifest::route_table(root);
        check_host_entries(&entries, findings);
        entries
    });
    if_valid(report_on(json, findings), entries)
}

pub(crate) fn check_public_index(json: &[u8]) -> Result<Map<PublicFile>, Box<Report>> {
    let (findings, files) = decode(JsonFile::PublicIndex, json, |root, _| manifest::public_index(root));
    if_valid(report_on(json, findings), files)
}

fn decode<T>(file: JsonFile, json: &[u8], check: fn(Slot<'_>, &Findings) -> T) -> (Findings, Option<T>) {
    let findings = Findings::default();
    let decoded = read::document(file, json, &findings).map(|document| {
        let decoded = check(Decoder::new(&document, &findings).root(), &findings);
        document.locate(&findings);
        decoded
    });
    (findings, decoded)
}

fn report_on(json: &[u8], findings: Findings) -> Report {
    Report::new(findings, &|_, _| Some(json.into()))
}

fn if_valid<T>(report: Report, decoded: Option<T>) -> Result<T, Box<Report>> {
    decoded.filter(|_| report.ok).ok_or_else(|| Box::new(report))
}
