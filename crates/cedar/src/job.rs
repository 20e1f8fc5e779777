//! What Cedar is asked about. It crosses to the second WebAssembly file as JSON.

use serde::{Deserialize, Serialize};

/// The attributes that `Renox::User` has under every contract.
pub const USER_ATTRIBUTES: [(&str, AttributeKind); 6] = [
    ("id", AttributeKind::String),
    ("org", AttributeKind::String),
    ("created_at", AttributeKind::Long),
    ("email_verified", AttributeKind::Bool),
    ("phone_verified", AttributeKind::Bool),
    ("mfa_verified", AttributeKind::Bool),
];

/// Everything that the merged schema and the policy set are made from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job {
    /// The app and the modules that have an `authz` block.
    pub owners: Vec<Owner>,
    /// Boolean attributes of `Renox::User` besides [`USER_ATTRIBUTES`].
    pub user_flags: Vec<String>,
    /// The app's own schema.
    pub app_schema: Option<SourceFile>,
    /// The policy files, in path order.
    pub policies: Vec<SourceFile>,
}

/// A file in one of Cedar's syntaxes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SourceFile {
    /// The path in the artifact.
    pub path: String,
    /// The content, without a byte order mark.
    pub text: String,
}

/// One `authz` block.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Owner {
    /// `app` or the name of a module.
    pub name: String,
    /// The actions it declares; no other owner declares them.
    pub actions: Vec<String>,
    /// Those of its actions that belong to the group `sensitive`.
    pub sensitive: Vec<String>,
    /// The entity types it declares.
    pub entities: Vec<Entity>,
}

/// An entity type of an `authz` block.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entity {
    /// The name, without a namespace.
    pub name: String,
    /// The attributes, all required.
    pub attrs: Vec<Attribute>,
}

/// An attribute of an entity type.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attribute {
    /// The name, which is also its column's.
    pub name: String,
    /// The type that its column gives it.
    pub kind: AttributeKind,
}

/// The Cedar type of an attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AttributeKind {
    /// `Bool`.
    Bool,
    /// `Long`.
    Long,
    /// `String`.
    String,
    /// The SQL does not tell. An error that depends on the type is only a warning.
    Unknown,
}
