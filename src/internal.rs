//! For the other crates of this workspace alone, like every item that is hidden from the documentation. Nothing here
//! is promised.

pub use crate::analysis::handlers::{Need, handlers, needs};
pub use crate::analysis::layout::BUNDLE;
pub use crate::analysis::{CodeFiles, Facts};
pub use crate::base::paths::is_migration;
pub use crate::base::{
    Draft, DraftSource, Faults, Findings, HostHash, HostHashing, Id, JsonFile, Mark, Place, Ranged, Recorded,
    RefusedValues, SHARED_IDS, Severity, explanation, ids_of, lossy_text, path_of_module, paths, secrets,
    set_host_hashing, text, to_json, without_bom,
};
pub use crate::check::{REFUSED_UNREAD, admit_document};
pub use crate::formats::{cedar_link, esm, eszip, json, sql};
pub use crate::input::{Contents, File, Origin, admission, retention};
#[cfg(feature = "tar")]
pub use crate::input::{tar, upload};
pub use crate::model::decode::grammar::Choice;
pub use crate::model::decode::patterns::{is_hooks_entry, split_owner, split_port};
pub use crate::model::options::Stage;
pub use crate::model::reach::covering;
pub use crate::ops::handover::{Handover, Refusal};
pub use crate::ops::inspect::sizes::Sizes;
#[cfg(feature = "tar")]
pub use crate::ops::pack::pack_sorted;
pub use crate::rules::h01_hygiene::is_refused_unread;
pub use crate::serving::settings::DEFAULT_ALLOWED_TYPES;
