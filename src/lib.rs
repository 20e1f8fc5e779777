//! Validates, hashes and loads Renox deployment artifacts.
//!
//! An artifact is a content-hashed file tree with a manifest. This crate is the one implementation of the rules that
//! accept or refuse it; the npm package `@renox/artifact` is the same code as WebAssembly, and gives the same reports.
//!
//! ```
//! use renox_artifact::{FileMap, Options, Tier, load, seal, validate};
//!
//! let manifest = r#"{
//!   "artifact": { "version": 1 },
//!   "app": { "name": "ping", "timezone": "UTC" },
//!   "code": { "format": "esm-dir", "entry": { "functions/ping": "ping.js" } },
//!   "routes": [{ "kind": "function", "method": "GET", "path": "/ping", "module": "functions/ping", "export": "GET" }],
//!   "permissions": { "network": [], "secrets": [] },
//!   "limits": { "cpu_ms": 200 }
//! }"#;
//! let files = FileMap::from([
//!     ("manifest.json".into(), manifest.into()),
//!     ("code/ping.js".into(), "export const GET = () => new Response('pong');".into()),
//!     ("migrations/app/001_init.sql".into(), "create table app__pings (at integer);".into()),
//! ]);
//!
//! // A build writes the indexes and learns the hash.
//! let sealed = seal(files, &Options::default())?;
//!
//! // The control plane refuses the limit for a tenant on the free tier.
//! let report = validate(&sealed.files, &Options::upload(sealed.hash.to_string(), Tier::Free));
//! assert_eq!(report.violations[0].reason, "cpu_ms is 200, above the free tier's 50");
//!
//! // The worker clamps it instead, and gets the very bytes that were hashed.
//! let artifact = load(sealed.files, &sealed.hash.to_string(), Some(Tier::Free))?;
//! assert_eq!(artifact.limits().cpu_ms, 50);
//! assert_eq!(artifact.migrations()[0].path, "migrations/app/001_init.sql");
//! assert!(artifact.file("code/ping.js").is_some());
//! # Ok::<(), Box<renox_artifact::Report>>(())
//! ```
//!
//! # Features
//!
//! | Feature | Default | Gives |
//! | --- | --- | --- |
//! | `cedar` | yes | V24's validation of policies. Without it, an artifact that needs Cedar is refused |
//! | `folder` | yes | `validate_folder`, `load_folder` and `Tree::read_folder` |
//! | `tar` | yes | `validate_tarball`, `load_tarball`, `Tree::read_tarball`, `pack` and `unpack` |

// Each build of fewer features leaves some shared plumbing unused; the default build has none.
#![cfg_attr(not(all(feature = "cedar", feature = "folder", feature = "tar")), allow(dead_code))]

// The layers. Each imports only from those before it.
#[macro_use]
mod base;

pub mod catalogue;

mod formats;

mod input;

mod model;

mod analysis;

mod rules;

mod check;

pub mod serving;

mod ops;

#[doc(hidden)]
pub mod internal;

pub use base::{
    Contract, Digest, DocumentKind, Explanation, Finding, InvalidDigest, Rule, Skipped, SourcePlace, Span,
    UnknownContract, When, limits,
};
pub use catalogue::ErrorCode;
#[cfg(feature = "folder")]
pub use check::validate_folder;
pub use check::{ReadError, Report, content_hash, validate, validate_document};
pub use input::{FileMap, Tree};
pub use model::manifest::{self, Limits, Manifest, Tier};
pub use model::options::Options;
pub use ops::cedar_schema::{cedar_schema, cedar_schema_with};
pub use ops::load::{Artifact, load, load_with};
#[cfg(feature = "folder")]
pub use ops::load::{load_folder, load_folder_with};
#[cfg(feature = "tar")]
pub use ops::load::{load_tarball, load_tarball_with};
#[cfg(feature = "tar")]
pub use ops::pack::{Compression, pack, unpack, validate_tarball};
pub use ops::seal::{Sealed, seal};
pub use ops::{diff, inspect};

/// Compiles the manual's Rust examples.
#[cfg(all(doctest, feature = "folder"))]
#[doc = include_str!("../docs/rust.md")]
#[doc = include_str!("../docs/serving.md")]
#[doc = include_str!("../docs/diff.md")]
struct Manual;
