//! The modules that the entries reach. Each is read once, and no source is kept.

mod link;
mod reach;
mod read;
mod sources;
mod throws;

use std::fmt;

use foldhash::HashMap;

pub(crate) use self::link::{Export, Resolution, Unlinked};
pub(crate) use self::reach::Reach;
pub(crate) use self::read::{Content, Flaw};
pub(crate) use self::sources::{ContractFault, Sources};
pub(crate) use self::throws::{Lack, Throw, Throws};
use super::{Deployment, Unchecked};
use crate::formats::script::{Parser, Script};
use crate::formats::specifier::{self, Meaning, Refusal};

/// A position in [`Code::modules`].
pub(crate) type ModuleId = usize;

pub(crate) struct Code<'a> {
    /// The entries in the order of their ids, then what they import, nearest first.
    pub modules: Vec<Module>,
    pub sources: Sources<'a>,
    /// By each path that leads to it.
    by_path: HashMap<String, ModuleId>,
    entry_count: usize,
    /// For each name, the modules that some `export *` names and that export it themselves.
    star_providers: HashMap<String, Vec<ModuleId>>,
}

/// Why there is no [`Code`].
pub(crate) enum NoCode {
    /// An option, or a fault that the contract reports, leaves it unread.
    Unread(&'static str),
    Unchecked(Unchecked),
}

impl fmt::Display for NoCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            NoCode::Unread(why) => f.write_str(why),
            NoCode::Unchecked(why) => why.fmt(f),
        }
    }
}

pub(crate) struct Module {
    /// Inside `code/` or the bundle, after any redirects.
    pub path: String,
    pub content: Content,
    pub flaw: Option<Flaw>,
    /// One for each request of the script's record, in its order.
    pub targets: Vec<Target>,
    /// The same for its dynamic imports.
    pub dynamic_targets: Vec<Target>,
    /// The names that it imports or re-exports in vain, in source order.
    pub unlinked: Vec<Unlinked>,
    pub reach: Reach,
    links: link::Links,
}

#[derive(Clone, Copy)]
pub(crate) enum Target {
    Module(ModuleId),
    PlatformModule,
    NodeModule,
    Refused(Refusal),
}

impl Target {
    pub(crate) fn module(self) -> Option<ModuleId> {
        if let Target::Module(id) = self { Some(id) } else { None }
    }
}

impl Module {
    pub(crate) fn script(&self) -> Option<&Script> {
        if let Content::Script(script) = &self.content { Some(script) } else { None }
    }

    pub(crate) fn is_json(&self) -> bool {
        self.path.ends_with(".json")
    }
}

impl<'a> Deployment<'a> {
    pub(crate) fn code(&self) -> Result<&Code<'a>, &NoCode> {
        let load = || {
            let files = self.facts.code_files(self.manifest, self.tree).map_err(NoCode::Unread)?;
            let sources = Sources { files, refused: self.refused };
            let step = ("link the code", self.is_active);
            self.shared.meter.run(step, || Code::load(self, sources)).map_err(NoCode::Unchecked)
        };
        self.code.get_or_init(load).as_ref()
    }
}

impl<'a> Code<'a> {
    /// The module at a path that `code.entry` gives.
    pub(crate) fn entry(&self, path: &str) -> Option<(ModuleId, &Module)> {
        let id = *self.by_path.get(path)?;
        Some((id, self.modules.get(id)?))
    }

    /// The id of a module that is no entry, and so may be shared.
    pub(crate) fn chunk(&self, module: &Module) -> Option<ModuleId> {
        self.by_path.get(&module.path).copied().filter(|&id| id >= self.entry_count)
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = &Module> {
        self.modules.iter().take(self.entry_count)
    }

    fn load(deployment: &Deployment<'_>, sources: Sources<'a>) -> Code<'a> {
        let (by_path, star_providers) = Default::default();
        let mut code = Code { modules: Vec::new(), sources, by_path, entry_count: 0, star_providers };
        for path in deployment.manifest.code_entries.iter().filter_map(|(_, path)| path.known()) {
            code.add(path.to_owned());
        }
        code.entry_count = code.modules.len();
        let (mut id, mut parser) = (0, Parser::default());
        while let Some(path) = code.modules.get(id).map(|module| module.path.clone()) {
            let (mut content, flaw) = match sources.digest(&path) {
                Some(digest) => read::read(deployment.shared, &mut parser, &sources, &path, digest),
                // V6 has reported an entry that is not there.
                None if id < code.entry_count || sources.is_excused(&path) => (Content::Unknown, None),
                None => (Content::Absent, None),
            };
            // A syntax error often has other faults in its train, such as an import of TypeScript's types.
            let is_allowed = || deployment.shared.allowed.allows(id!("code-syntax"), &sources.files.place(&path, None));
            if matches!(flaw, Some(Flaw::Syntax(_))) && !is_allowed() {
                content = Content::Unknown;
            }
            let (mut targets, mut dynamic_targets) = Default::default();
            if let Content::Script(script) = &content {
                let mut follow = |specifier: &str| code.follow(&path, specifier);
                targets = script.record.requests.iter().map(|request| follow(&request.specifier)).collect();
                dynamic_targets = script.dynamic_imports.iter().map(|import| follow(&import.specifier.text)).collect();
            }
            if let Some(module) = code.modules.get_mut(id) {
                (module.content, module.flaw) = (content, flaw);
                (module.targets, module.dynamic_targets) = (targets, dynamic_targets);
            }
            id += 1;
        }
        code.spread_reach(deployment.manifest);
        code.link(deployment.manifest);
        code
    }

    fn follow(&mut self, importer: &str, specifier: &str) -> Target {
        match specifier::resolve(importer, specifier) {
            Meaning::Path(path) => Target::Module(self.add(path)),
            Meaning::PlatformModule => Target::PlatformModule,
            Meaning::NodeModule => Target::NodeModule,
            Meaning::Refused(refusal) => Target::Refused(refusal),
        }
    }

    fn add(&mut self, asked: String) -> ModuleId {
        if let Some(&id) = self.by_path.get(&asked) {
            return id;
        }
        let redirected = self.sources.redirected(&asked);
        let id = redirected.as_ref().and_then(|path| self.by_path.get(path)).copied().unwrap_or(self.modules.len());
        if id == self.modules.len() {
            self.modules.push(Module {
                path: redirected.clone().unwrap_or_else(|| asked.clone()),
                content: Content::Absent,
                flaw: None,
                targets: Vec::new(),
                dynamic_targets: Vec::new(),
                unlinked: Vec::new(),
                reach: Reach::Optional,
                links: link::Links::default(),
            });
        }
        self.by_path.extend(redirected.into_iter().chain([asked]).map(|path| (path, id)));
        id
    }
}
