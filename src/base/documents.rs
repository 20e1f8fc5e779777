//! The JSON documents that the rules read, and places in them.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::Rule;
use super::limits::{ARTIFACT_JSON, JsonLimits, ROUTE_TABLE_JSON};

/// The path that findings give for the lock, which is an option and no file of the artifact.
pub(crate) const LOCK: &str = "renox.lock";

/// The JSON documents that the contract gives a schema.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum DocumentKind {
    /// `manifest.json`.
    Manifest,
    /// The gateway's table of host names.
    RouteTable,
    /// `migrations/checksums.json`.
    MigrationsChecksums,
    /// The public index: `public.json`, or `public/manifest.json` in version 0.
    PublicManifest,
    /// `overrides.json`.
    OverridesIndex,
}

/// Every JSON file that the rules read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum JsonFile {
    Manifest,
    RouteTable,
    Checksums,
    PublicIndex,
    PublicIndexV0,
    Overrides,
    Sbom,
    /// A translation catalog. Only preflight reads these, and it places and words their faults itself.
    Catalog,
}

impl JsonFile {
    pub const fn path(self) -> &'static str {
        match self {
            JsonFile::Manifest => "manifest.json",
            JsonFile::RouteTable => "route-table.json",
            JsonFile::Checksums => "migrations/checksums.json",
            JsonFile::PublicIndex => "public.json",
            JsonFile::PublicIndexV0 => "public/manifest.json",
            JsonFile::Overrides => "overrides.json",
            JsonFile::Sbom => "sbom.cdx.json",
            JsonFile::Catalog => "code/i18n",
        }
    }

    /// The rule for a fault of the file's syntax or shape.
    pub(crate) fn rule(self) -> Rule {
        match self {
            JsonFile::Manifest => Rule::V3,
            JsonFile::RouteTable => Rule::V13,
            JsonFile::Checksums => Rule::V11,
            JsonFile::PublicIndex | JsonFile::PublicIndexV0 => Rule::V12,
            JsonFile::Overrides => Rule::V20,
            JsonFile::Sbom => Rule::V29,
            JsonFile::Catalog => Rule::V6,
        }
    }

    pub(crate) fn limits(self) -> JsonLimits {
        if self == JsonFile::RouteTable { ROUTE_TABLE_JSON } else { ARTIFACT_JSON }
    }
}

impl From<DocumentKind> for JsonFile {
    fn from(kind: DocumentKind) -> JsonFile {
        match kind {
            DocumentKind::Manifest => JsonFile::Manifest,
            DocumentKind::RouteTable => JsonFile::RouteTable,
            DocumentKind::MigrationsChecksums => JsonFile::Checksums,
            DocumentKind::PublicManifest => JsonFile::PublicIndex,
            DocumentKind::OverridesIndex => JsonFile::Overrides,
        }
    }
}

/// Where a value was written: its document, and its rank among that document's values and keys. A value that is
/// missing or at fault has no place, which silences findings about it.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mark(pub(crate) Option<(JsonFile, u32)>);

impl Mark {
    pub const NOWHERE: Mark = Mark(None);

    pub(crate) fn file(self) -> Option<JsonFile> {
        self.0.map(|(file, _)| file)
    }

    pub fn rank(self) -> u32 {
        self.0.map_or(u32::MAX, |(_, rank)| rank)
    }
}

/// Our types always serialise. If one did not, empty text would fail to parse, and so fail closed.
#[doc(hidden)]
pub fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// Reads a name, and gives the static value that `find` has for it.
pub(super) fn deserialize_known<'de, D: Deserializer<'de>, T>(
    deserializer: D,
    find: fn(&str) -> Option<T>,
) -> Result<T, D::Error> {
    let name = String::deserialize(deserializer)?;
    find(&name).ok_or_else(|| D::Error::custom(format_args!("{name} is not known to this build")))
}
