//! What every layer speaks of: limits, text, digests, paths, rule names and findings.

#[macro_use]
mod id;

mod contract;
mod digest;
mod documents;
mod draft;
mod encoding;
mod excerpt;
mod faults;
mod finding;
mod findings;
pub mod limits;
mod lookup;
#[doc(hidden)]
pub mod paths;
mod rule;
pub(crate) mod slips;
mod table;
mod write;

pub use contract::{Contract, UnknownContract};
#[cfg(feature = "tar")]
pub(crate) use digest::Hasher;
pub(crate) use digest::digest_all;
pub use digest::{Digest, HostHash, HostHashing, InvalidDigest, set_host_hashing};
pub(crate) use documents::LOCK;
pub use documents::{DocumentKind, JsonFile, Mark, to_json};
pub use draft::{Draft, DraftSource, Place, Severity, path_of_module};
pub(crate) use encoding::NotUtf8;
#[cfg(feature = "tar")]
pub(crate) use encoding::Utf8Check;
pub use encoding::{lossy_text, without_bom};
pub use faults::{Faults, RefusedValues};
pub use finding::{Finding, Skipped, SourcePlace, Span, When};
pub(crate) use findings::Location;
pub use findings::{Findings, Ranged, Recorded};
pub use id::{Id, ids_of};
pub(crate) use lookup::Lookup;
pub use renox_artifact_secrets as secrets;
pub use renox_artifact_text as text;
pub use rule::{Explanation, explanation};
pub(crate) use rule::{Family, Part, Rejection};
pub use table::{Rule, SHARED_IDS};
pub(crate) use write::{ReadFile, Written};
