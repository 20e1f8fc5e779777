//! What a validation is told besides the artifact.

use std::time::Duration;

use serde::Deserialize;

use super::tier::Tier;
use crate::base::{Contract, Digest, limits};
use crate::input::{FileMap, Origin, Tree};
#[cfg(feature = "tar")]
use crate::input::{retention::Keep, upload::Intake};

/// Who is validating, which decides the set of rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[doc(hidden)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Stage {
    #[default]
    Check,
    Upload,
    Load,
}

/// The stage, and what some rules need. The default is every check of the `check` stage.
///
/// ```
/// use renox_artifact::{Options, Tier};
///
/// let on_a_laptop = Options::default().tier(Tier::Free).app("shop");
/// let in_the_worker = Options::load("9f2c…").tier(Tier::Free);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub(crate) contract: Contract,
    pub(crate) stage: Stage,
    pub(crate) shallow: bool,
    pub(crate) expected_hash: Option<String>,
    pub(crate) tier: Option<Tier>,
    pub(crate) app: Option<String>,
    pub(crate) lock: Option<Vec<u8>>,
    pub(crate) module_trees: foldhash::HashMap<String, ModuleTree>,
    pub(crate) timeout: Option<Duration>,
    pub(crate) record_exports: bool,
}

impl Options {
    /// What the active deployment is held to: the worker's rules under the same contract, without the deep checks.
    #[doc(hidden)]
    pub fn for_active(&self) -> Options {
        Options { stage: Stage::Load, ..Options::shallow().contract(self.contract) }
    }

    /// The `check` stage without the deep checks: code is not read, and policies only for layout and encoding.
    pub fn shallow() -> Options {
        Options { shallow: true, ..Options::default() }
    }

    /// The control plane's stage: every check, and 30 seconds for a tarball to arrive.
    pub fn upload(expected_hash: impl Into<String>, tier: Tier) -> Options {
        let options = Options { stage: Stage::Upload, ..Options::default() };
        options.expected_hash(expected_hash).tier(tier).timeout(Duration::from_millis(limits::UPLOAD_TIMEOUT_MS))
    }

    /// The worker's stage: V4 is left out, and V10 clamps instead of refusing.
    pub fn load(expected_hash: impl Into<String>) -> Options {
        Options { stage: Stage::Load, ..Options::default() }.expected_hash(expected_hash)
    }

    /// The version of the contract that the artifact is held to. The default is 1.5.2.
    #[must_use]
    pub fn contract(self, contract: Contract) -> Options {
        Options { contract, ..self }
    }

    /// The hash that the artifact must have (V2).
    #[must_use]
    pub fn expected_hash(self, hash: impl Into<String>) -> Options {
        Options { expected_hash: Some(hash.into()), ..self }
    }

    /// The tenant's tier (V10).
    #[must_use]
    pub fn tier(self, tier: Tier) -> Options {
        Options { tier: Some(tier), ..self }
    }

    /// The app that the artifact must be for (V3).
    #[must_use]
    pub fn app(self, name: impl Into<String>) -> Options {
        Options { app: Some(name.into()), ..self }
    }

    /// The contents of `renox.lock`, which the module entries must match (V17).
    #[must_use]
    pub fn lock(self, contents: impl Into<Vec<u8>>) -> Options {
        Options { lock: Some(contents.into()), ..self }
    }

    /// The source tree of an installed module, for its hash (V17) and the originals of its overrides (V20).
    #[must_use]
    pub fn module_tree(self, name: impl Into<String>, files: &FileMap) -> Options {
        self.hashed_module_tree(name.into(), &Tree::of_any_size(files, Origin::default()))
    }

    /// As [`Options::module_tree`], for files that JavaScript has hashed.
    #[doc(hidden)]
    #[must_use]
    pub fn hashed_module_tree(mut self, name: String, tree: &Tree<'_>) -> Options {
        self.module_trees.insert(name, ModuleTree::new(tree));
        self
    }

    /// Has [`seal`](crate::seal) write `manifest.entries` from the code. Other calls pass over it.
    #[must_use]
    pub fn record_exports(self) -> Options {
        Options { record_exports: true, ..self }
    }

    /// The time in which a tarball must be read (T8). It is tested between reads, so give a socket its own timeout too.
    #[must_use]
    pub fn timeout(self, timeout: Duration) -> Options {
        Options { timeout: Some(timeout), ..self }
    }

    /// How a tarball is read at this stage.
    #[cfg(feature = "tar")]
    #[doc(hidden)]
    pub fn intake(&self, keep: Keep) -> Intake {
        let max_sent_bytes =
            if self.stage == Stage::Upload { limits::MAX_UPLOAD_BYTES } else { limits::MAX_TAR_STREAM_BYTES };
        Intake { keep, max_sent_bytes, timeout: self.timeout }
    }
}

/// What the rules need of a module's source tree.
#[derive(Clone, Debug)]
pub(crate) struct ModuleTree {
    pub hash: Option<Digest>,
    pub files: foldhash::HashMap<String, Digest>,
}

impl ModuleTree {
    fn new(tree: &Tree<'_>) -> ModuleTree {
        // A registry module's signature is over the hash, so it cannot be part of it.
        let hash = tree.hash_without("module.sig");
        ModuleTree { hash, files: tree.files().iter().map(|file| (file.path.clone(), file.digest)).collect() }
    }
}
