//! What a rule sees, and what several rules work out only once.

use std::borrow::Cow;
use std::cell::{OnceCell, RefCell};
use std::fmt::Arguments;

use super::databases::Databases;
use super::v08_route_conflicts::Conflict;
use crate::formats::eszip::{Archive, ArchiveError};
use crate::json::{Document, JsonFile};
use crate::manifest::{Manifest, Map, Module, Override, PublicFile};
use crate::options::Options;
use crate::report::{Findings, Place, Recorded, Rule, Severity};
use crate::tree::{Digest, File, Tree};

pub(crate) struct Facts<'a> {
    pub(super) options: &'a Options,
    pub(super) document: Option<&'a Document<'a>>,
    pub(super) manifest: Option<&'a Manifest>,
    pub(super) hash: Option<Digest>,
    /// `code/bundle.eszip`, if it is to be read.
    pub(super) bundle: Option<Result<Archive<'a>, ArchiveError>>,
    pub(super) conflicts: OnceCell<Vec<Conflict>>,
    pub(super) databases: OnceCell<Databases>,
    /// The owners of whom V11 or V19 missed a migration, so that their tables cannot be known.
    pub(super) short_of_migrations: RefCell<foldhash::HashSet<String>>,
    pub(super) public: OnceCell<Map<PublicFile>>,
    pub(super) overrides: OnceCell<Map<Override>>,
    modules: foldhash::HashMap<&'a str, &'a Module>,
}

impl<'a> Facts<'a> {
    pub(crate) fn new(
        options: &'a Options,
        document: Option<&'a Document<'a>>,
        manifest: Option<&'a Manifest>,
        hash: Option<Digest>,
        bundle: Option<Result<Archive<'a>, ArchiveError>>,
    ) -> Facts<'a> {
        let modules = manifest.iter().flat_map(|manifest| &manifest.modules);
        Facts {
            options,
            document,
            manifest,
            hash,
            bundle,
            conflicts: OnceCell::new(),
            databases: OnceCell::new(),
            short_of_migrations: RefCell::default(),
            public: OnceCell::new(),
            overrides: OnceCell::new(),
            modules: modules.map(|module| (module.name.as_str(), module)).collect(),
        }
    }

    pub(crate) fn into_indexes(self) -> (Map<PublicFile>, Map<Override>) {
        (self.public.into_inner().unwrap_or_default(), self.overrides.into_inner().unwrap_or_default())
    }
}

pub(super) struct Context<'a> {
    pub rule: Rule,
    pub facts: &'a Facts<'a>,
    pub findings: &'a Findings,
}

impl<'a> Context<'a> {
    pub(super) fn record(
        &self,
        severity: Severity,
        id: &'static str,
        place: Place<'_>,
        reason: Arguments<'_>,
    ) -> Recorded<'a> {
        self.findings.record(severity, self.rule, id, place, reason)
    }

    pub(super) fn skip(&self, reason: &str) {
        self.findings.skip(self.rule, reason);
    }

    pub(super) fn read<'t>(&self, tree: &'t Tree<'_>, file: &File) -> Option<Cow<'t, [u8]>> {
        read(tree, file, self.rule, self.findings)
    }

    pub(super) fn module(&self, name: &str) -> Option<&'a Module> {
        self.facts.modules.get(name).copied()
    }

    /// Whether the manifest certainly lists no module of this name.
    pub(super) fn is_unlisted(&self, name: &str) -> bool {
        self.facts.manifest.is_some_and(|manifest| manifest.modules.complete) && self.module(name).is_none()
    }

    pub(super) fn module_names(&self) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        self.facts.manifest.into_iter().flat_map(|manifest| manifest.modules.iter()).map(|module| module.name.as_str())
    }
}

/// A file's bytes. A reader that let go of bytes which a rule needs must not make the rule pass.
pub(crate) fn read<'t>(tree: &'t Tree<'_>, file: &File, rule: Rule, findings: &Findings) -> Option<Cow<'t, [u8]>> {
    let bytes = tree.read(file);
    if bytes.is_none() {
        findings.violation(
            rule,
            "unreadable",
            Place::File(&file.path),
            format_args!("the file's bytes are not at hand"),
        );
    }
    bytes
}

/// The bytes of a JSON file, if it is there and small enough to parse.
pub(crate) fn read_json<'t>(tree: &'t Tree<'_>, json: JsonFile, findings: &Findings) -> Option<Cow<'t, [u8]>> {
    let file = tree.find(json.path()).filter(|file| Document::fits(json, file.size, findings))?;
    read(tree, file, json.rule(), findings)
}
