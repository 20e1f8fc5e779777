//! What every layer speaks of: limits, text, digests, paths, rule names and findings.

#[macro_use]
pub(crate) mod table;
#[macro_use]
mod id;

mod contract;
mod digest;
mod documents;
mod encoding;
mod excerpt;
mod finding;
mod findings;
pub mod limits;
mod lookup;
#[doc(hidden)]
pub mod paths;
mod rule;
pub(crate) mod slips;

pub use contract::{Contract, UnknownContract};
#[cfg(feature = "tar")]
pub(crate) use digest::Hasher;
pub(crate) use digest::digest_all;
pub use digest::{Digest, HostHash, HostHashing, InvalidDigest, set_host_hashing};
pub use documents::{DocumentKind, JsonFile, Mark, to_json};
pub(crate) use encoding::NotUtf8;
#[cfg(feature = "tar")]
pub(crate) use encoding::Utf8Check;
pub use finding::{Finding, Skipped, Span, When};
pub(crate) use findings::Location;
pub use findings::{Findings, Place, Recorded, Severity};
pub use id::Id;
pub(crate) use lookup::Lookup;
pub use renox_artifact_secrets as secrets;
pub use renox_artifact_text as text;
pub use rule::{Explanation, Rule};
pub(crate) use rule::{Family, Part, Rejection};
