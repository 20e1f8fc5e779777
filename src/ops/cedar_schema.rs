//! The merged schema, for Cedar's own tools.

use crate::analysis::Facts;
use crate::base::Findings;
use crate::base::secrets::mask;
use crate::check::Report;
use crate::input::Tree;
use crate::model::options::Options;
use crate::rules::v24_policies::merged_schema;

/// The schema that the artifact's policies are validated against, in Cedar's human syntax, with secrets masked.
///
/// The policies themselves need not be valid: this is the schema to debug them with.
pub fn cedar_schema(tree: &Tree<'_>) -> Result<String, Box<Report>> {
    cedar_schema_with(tree, &Options::default())
}

/// As [`cedar_schema`], under the contract of `options`.
pub fn cedar_schema_with(tree: &Tree<'_>, options: &Options) -> Result<String, Box<Report>> {
    let findings = Findings::default();
    let schema = merged_schema(&Facts::of_tree(tree, options, &findings), tree, &findings);
    let mut schema = schema.ok_or_else(|| Box::new(tree.validate(options)))?;
    mask(&mut schema);
    Ok(schema)
}
