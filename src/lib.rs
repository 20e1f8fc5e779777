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

pub mod catalogue;
mod cedar_schema;
pub mod diff;
mod document_kind;
mod formats;
pub mod inspect;
mod json;
pub mod limits;
mod load;
pub mod manifest;
mod migration_order;
mod options;
mod order;
mod report;
mod rules;
mod schema;
mod seal;
pub mod serving;
mod slips;
mod text;
#[cfg(feature = "tar")]
mod transport;
mod tree;
mod validate;
#[cfg(all(feature = "wasm", target_arch = "wasm32"))]
mod wasm;
#[cfg(all(feature = "wasm-cedar", target_arch = "wasm32"))]
mod wasm_cedar;
#[cfg(all(feature = "bindgen", target_arch = "wasm32"))]
mod wasm_heap;

pub use catalogue::ErrorCode;
pub use cedar_schema::cedar_schema;
pub use json::DocumentKind;
#[cfg(feature = "folder")]
pub use load::load_folder;
#[cfg(feature = "tar")]
pub use load::load_tarball;
pub use load::{Artifact, load};
pub use manifest::{Limits, Manifest, Tier};
pub use options::Options;
pub use report::{Finding, Report, Rule, Skipped, Span};
pub use rules::Explanation;
pub use seal::{Sealed, seal};
#[cfg(feature = "tar")]
pub use transport::{Compression, pack, unpack, validate_tarball};
pub use tree::{Digest, FileMap, ReadError, Tree};
#[cfg(feature = "folder")]
pub use validate::validate_folder;
pub use validate::{content_hash, validate, validate_document};

/// Compiles the manual's Rust examples.
#[cfg(all(doctest, feature = "folder"))]
#[doc = include_str!("../docs/rust.md")]
#[doc = include_str!("../docs/serving.md")]
#[doc = include_str!("../docs/diff.md")]
struct Manual;
