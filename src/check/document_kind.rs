//! Tells which document a lone JSON file is.

use crate::base::{DocumentKind, Findings, JsonFile};
use crate::formats::json::{Document, Value};
use crate::model::read;

const BY_STEM: [(&str, DocumentKind); 7] = [
    ("route-table", DocumentKind::RouteTable),
    ("checksums", DocumentKind::MigrationsChecksums),
    ("migrations-checksums", DocumentKind::MigrationsChecksums),
    ("public", DocumentKind::PublicManifest),
    ("public-manifest", DocumentKind::PublicManifest),
    ("overrides", DocumentKind::OverridesIndex),
    ("overrides-index", DocumentKind::OverridesIndex),
];

impl DocumentKind {
    /// The kind that a file's name gives, as in `public.json` or `route-table.staging.json`.
    pub fn from_file_name(name: &str) -> Option<DocumentKind> {
        let stem = name.split('.').next()?;
        let by_stem = BY_STEM.iter().find(|(known, _)| *known == stem).map(|(_, kind)| *kind);
        // A plain manifest.json may be version 0's public index.
        by_stem.or((stem == "manifest" && name != JsonFile::Manifest.path()).then_some(DocumentKind::Manifest))
    }

    /// The kind that a document looks like; a manifest if it looks like nothing.
    pub fn from_content(json: &[u8]) -> DocumentKind {
        let document = read::document(JsonFile::RouteTable, json, &Findings::default());
        let Some(root) = document.as_ref().map(Document::root).filter(|root| root.get("artifact").is_none()) else {
            return DocumentKind::Manifest;
        };
        match (
            root.get("entries").map(|entries| entries.value()),
            root.get("files").map(|files| files.members().next()),
        ) {
            (Some(Value::Array(_)), _) => DocumentKind::RouteTable,
            (_, Some(Some(row))) if row.name.ends_with(".sql") && !row.name.starts_with('/') => {
                DocumentKind::MigrationsChecksums
            }
            (_, Some(Some(row))) if row.value.is_some_and(|value| value.get("template").is_some()) => {
                DocumentKind::OverridesIndex
            }
            (_, Some(_)) => DocumentKind::PublicManifest,
            _ => DocumentKind::Manifest,
        }
    }
}
