//! Asks what valid policies can permit. It crosses to the second WebAssembly file as JSON.

use serde::{Deserialize, Serialize};

use crate::SourceFile;

/// Policies, and the checks that the app will make against them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Inquiry {
    /// The policy files, in path order.
    pub policies: Vec<SourceFile>,
    /// The checks.
    pub checks: Vec<Check>,
}

/// What a guard or a tool asks, for any principal.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Check {
    /// An action of an `authz` block.
    pub action: String,
    /// Whether it is in the group `sensitive`. No other group can hold such an action.
    pub is_sensitive: bool,
    /// The type of the resource. Without one, the action is the resource.
    pub resource: Option<EntityName>,
}

/// An entity type of an `authz` block.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct EntityName {
    /// `app` or the name of a module.
    pub owner: String,
    /// The name, without a namespace.
    pub name: String,
}

/// The answer to an [`Inquiry`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Access {
    /// One for each check.
    pub outlooks: Vec<Outlook>,
    /// Each role that the policies name, where it is first named.
    pub roles: Vec<RoleMention>,
}

/// Whether a check can succeed. Of two policies' outlooks, the later in this list holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Outlook {
    /// No permit applies to the action.
    NoPermit,
    /// Some do, but not to this resource.
    OtherResources,
    /// A permit may apply.
    Possible,
    /// A forbid always applies.
    Forbidden,
}

/// A `Renox::Role` in a policy.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RoleMention {
    /// Its id.
    pub name: String,
    /// A position in [`Inquiry::policies`].
    pub file: usize,
    /// Its start and end in that file, in bytes.
    pub range: (usize, usize),
}
