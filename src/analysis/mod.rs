//! Facts that several rules share. Each is worked out once, by whichever rule asks first, and judges nothing.
//!
//! What goes wrong in working one out is kept with it, for the rule whose fault that is to report.

mod bundle;
mod code_files;
pub(crate) mod conflicts;
pub(crate) mod databases;
pub(crate) mod handlers;
pub(crate) mod indexes;
pub(crate) mod layout;

use std::borrow::Cow;
use std::cell::OnceCell;

use self::bundle::Bundle;
pub use self::code_files::CodeFiles;
use self::conflicts::Conflict;
use self::databases::Databases;
use self::indexes::Index;
use crate::base::limits::MAX_CODE_BYTES;
use crate::base::{Digest, Findings, JsonFile};
use crate::formats::json::Document;
use crate::input::Tree;
use crate::model::manifest::{Manifest, Module, Override, PublicFile, Text};
use crate::model::options::Options;
use crate::model::read;

/// An artifact or a lone manifest, and what is known of it.
#[doc(hidden)]
pub struct Facts<'a> {
    pub(crate) options: &'a Options,
    pub tree: Option<&'a Tree<'a>>,
    /// The bytes of a manifest that was given by itself.
    lone_manifest: Option<&'a [u8]>,
    /// The manifest's JSON.
    pub document: Option<Document<'a>>,
    pub manifest: Option<Manifest>,
    /// Whether all of the manifest fits the schema.
    pub fits_schema: bool,
    module_positions: foldhash::HashMap<String, usize>,
    hash: OnceCell<Option<Digest>>,
    bundle: OnceCell<Option<Bundle>>,
    conflicts: OnceCell<Vec<Conflict>>,
    databases: OnceCell<Databases>,
    checksums: OnceCell<Option<Index<Text>>>,
    public: OnceCell<Option<Index<PublicFile>>>,
    overrides: OnceCell<Option<Index<Override>>>,
}

impl<'a> Facts<'a> {
    /// Decodes the tree's manifest, whose faults of shape go to `findings`.
    pub fn of_tree(tree: &'a Tree<'a>, options: &'a Options, findings: &Findings) -> Facts<'a> {
        Facts::new(Some(tree), read::document_in(tree, JsonFile::Manifest, findings), options, findings)
    }

    pub(crate) fn of_manifest(json: &'a [u8], options: &'a Options, findings: &Findings) -> Facts<'a> {
        let document = read::document(JsonFile::Manifest, json, findings);
        Facts { lone_manifest: Some(json), ..Facts::new(None, document, options, findings) }
    }

    fn new(
        tree: Option<&'a Tree<'a>>,
        document: Option<Document<'a>>,
        options: &'a Options,
        findings: &Findings,
    ) -> Facts<'a> {
        let (manifest, fits_schema) =
            document.as_ref().and_then(|document| Manifest::read(document, options, findings)).unzip();
        let modules = manifest.iter().flat_map(|manifest| &manifest.modules);
        Facts {
            options,
            tree,
            lone_manifest: None,
            document,
            module_positions: modules.map(|module| module.name.to_string()).zip(0..).collect(),
            manifest,
            fits_schema: fits_schema == Some(true),
            hash: OnceCell::new(),
            bundle: OnceCell::new(),
            conflicts: OnceCell::new(),
            databases: OnceCell::new(),
            checksums: OnceCell::new(),
            public: OnceCell::new(),
            overrides: OnceCell::new(),
        }
    }

    /// The bytes that a finding's range counts in.
    pub(crate) fn bytes_at(&self, path: &str, module: Option<&str>) -> Option<Cow<'_, [u8]>> {
        match (module, self.tree) {
            (Some(module), _) => self.bundle()?.as_ref().ok()?.module(module).map(Cow::Borrowed),
            _ if path == crate::base::LOCK => self.options.lock.as_deref().map(Cow::Borrowed),
            (None, Some(tree)) => tree.read(tree.find(path)?),
            (None, None) => self.lone_manifest.map(Cow::Borrowed),
        }
    }

    pub(crate) fn hash(&self) -> Option<Digest> {
        *self.hash.get_or_init(|| self.tree?.content_hash())
    }

    pub fn module(&self, name: &str) -> Option<&Module> {
        self.manifest.as_ref()?.modules.get(*self.module_positions.get(name)?)
    }

    /// Whether the manifest certainly lists no module of this name.
    pub fn is_unlisted(&self, name: &str) -> bool {
        self.manifest.as_ref().is_some_and(|manifest| manifest.modules.complete) && self.module(name).is_none()
    }

    pub fn module_names(&self) -> impl Iterator<Item = &str> + Clone {
        self.manifest.iter().flat_map(|manifest| &manifest.modules).map(|module| module.name.as_str())
    }

    /// Why the code is not read, if it is not. Code past V5's cap is refused unread, so a stream need not keep it.
    pub fn why_code_is_unread(&self) -> Option<&'static str> {
        if self.options.shallow {
            Some("the deep checks are off")
        } else {
            self.tree.filter(|tree| tree.code_bytes() > MAX_CODE_BYTES).map(|_| "the code is over its size limit")
        }
    }
}
