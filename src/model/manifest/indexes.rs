//! The three indexes: of migrations, of public files and of overrides.

use super::modules::MAX_SAFE_INTEGER;
use crate::base::Contract;
use crate::model::decode::{Key, Map, Marked, Slot, Text, grammar};

/// A static file, as the public index describes it.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct PublicFile {
    /// The SHA-256 of its bytes, which is also its `ETag`.
    pub sha256: Text,
    /// Its length in bytes.
    pub size: Marked<u64>,
    /// Its `Content-Type`.
    pub content_type: Text,
}

/// A tenant's override of a module's template.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Override {
    /// The template id that it replaces.
    pub template: Text,
    /// The SHA-256 of the module's own file at the installed version.
    pub original_sha256: Text,
}

/// The slot under `key` of a document that is `{ "version": 0, <key>: … }`.
pub(super) fn body<'a>(root: Slot<'a>, key: &'static str) -> Slot<'a> {
    let [comment, version, body] =
        root.fields(["$comment", "version", key].map(|name| Key { name, since: Contract::V1_5_2 }));
    comment.optional(Slot::string);
    version.integer::<u8>(0..=0);
    body
}

pub(crate) fn checksums(root: Slot<'_>) -> Map<Text> {
    body(root, "files").map(1..=usize::MAX, &grammar::MIGRATION, |hash| hash.text(&grammar::SHA256))
}

pub(crate) fn public_index(root: Slot<'_>) -> Map<PublicFile> {
    body(root, "files").map(0..=usize::MAX, &grammar::PUBLIC_PATH, |slot| {
        fields!(let { sha256, size, content_type } = slot);
        PublicFile {
            sha256: sha256.text(&grammar::SHA256),
            size: size.integer(0..=MAX_SAFE_INTEGER),
            content_type: content_type.text(&grammar::CONTENT_TYPE),
        }
    })
}

pub(crate) fn overrides(root: Slot<'_>) -> Map<Override> {
    body(root, "files").map(0..=1000, &grammar::OVERRIDE, |slot| {
        fields!(let { template, original_sha256 } = slot);
        Override {
            template: template.text(&grammar::TEMPLATE_ID),
            original_sha256: original_sha256.text(&grammar::SHA256),
        }
    })
}
