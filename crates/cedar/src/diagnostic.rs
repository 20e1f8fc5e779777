//! What Cedar answers. It crosses from the second WebAssembly file as JSON.

use serde::{Deserialize, Serialize};

/// One fault in a schema or a policy.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagnostic {
    /// The sort of fault.
    pub kind: DiagnosticKind,
    /// Whether the artifact is valid all the same.
    pub warning: bool,
    /// What is wrong, on one line; Cedar's own message where Cedar found it.
    pub reason: String,
    /// How to mend it.
    pub help: Option<String>,
    /// Where it is.
    pub place: Location,
}

/// The sorts of fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum DiagnosticKind {
    /// A policy file does not parse.
    PolicySyntax,
    /// A policy has a `?principal` or `?resource` slot.
    PolicyTemplate,
    /// Two policies have one id.
    PolicyDuplicateId,
    /// A policy fails strict validation.
    PolicyInvalid,
    /// A policy is valid only if a column of unknown type has the type that the policy expects. Always a warning.
    PolicyUnknownColumn,
    /// Cedar warns about a policy. Always a warning.
    PolicyWarning,
    /// The policies are past a counted limit.
    PolicyLimit,
    /// The app's schema does not parse.
    SchemaSyntax,
    /// The app's schema declares a type or an action that is already declared.
    SchemaDuplicate,
    /// Cedar refuses the merged schema for another reason.
    SchemaInvalid,
    /// Cedar warns about the app's schema. Always a warning.
    SchemaWarning,
    /// The schema is past a counted limit.
    SchemaLimit,
}

/// Where a fault is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Location {
    /// In a policy file or the app's schema.
    File {
        /// The path in the artifact.
        path: String,
        /// The start and the end, as byte offsets in the file's text.
        range: Option<(usize, usize)>,
    },
    /// At a key of `authz.entities`.
    Entity {
        /// `app` or the name of a module.
        owner: String,
        /// The key.
        name: String,
    },
    /// At an `authz` block.
    Authz {
        /// `app` or the name of a module.
        owner: String,
    },
    /// In the policies and the schema taken together.
    Whole,
}
