//! The merged schema, for Cedar's own tools.

use crate::json::{Document, JsonFile};
use crate::options::Options;
use crate::report::{Findings, Report};
use crate::rules::{Facts, merged_schema, read_json};
use crate::tree::Tree;
use crate::validate::decode_manifest;

/// The schema that the artifact's policies are validated against, in Cedar's human syntax.
///
/// The policies themselves need not be valid: this is the schema to debug them with.
pub fn cedar_schema(tree: &Tree<'_>) -> Result<String, Box<Report>> {
    let (options, findings) = (Options::default(), Findings::default());
    let bytes = read_json(tree, JsonFile::Manifest, &findings);
    let document = bytes.as_deref().and_then(|bytes| Document::parse(JsonFile::Manifest, bytes, &findings));
    let schema = document.as_ref().and_then(|document| {
        let (manifest, _) = decode_manifest(document, &options, &findings)?;
        merged_schema(&Facts::new(&options, Some(document), Some(&manifest), None, None), tree, &findings)
    });
    schema.ok_or_else(|| Box::new(tree.validate(&options)))
}
