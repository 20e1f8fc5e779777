//! The modules that the entries reach. Each is read once, and no source is kept.

mod link;
mod reach;
mod sources;

use std::cell::Cell;

use foldhash::HashMap;
use renox_artifact::internal::{BUNDLE, Context};

pub(crate) use self::link::{Export, Resolution, Unlinked};
pub(crate) use self::reach::{Owners, Reach};
pub(crate) use self::sources::Sources;
use super::Rehearsal;
use crate::formats::json_module;
use crate::formats::script::{Reader, Script, SyntaxError, Unread};
use crate::formats::specifier::{self, Meaning, Refusal};

/// A position in [`Code::modules`].
pub(crate) type ModuleId = usize;

#[derive(Default)]
pub(crate) struct Code {
    /// The entries in the order of their ids, then what they import, nearest first.
    pub modules: Vec<Module>,
    /// By each path that leads to it.
    by_path: HashMap<String, ModuleId>,
    entry_count: usize,
    link_steps: Cell<u64>,
}

pub(crate) struct Module {
    /// Inside `code/` or the bundle, after any redirects.
    pub path: String,
    pub content: Content,
    /// One for each request of the script's record, in its order.
    pub targets: Vec<Target>,
    /// The same for its dynamic imports.
    pub dynamic_targets: Vec<Target>,
    /// The names that it imports or re-exports in vain, in source order.
    pub unlinked: Vec<Unlinked>,
    pub reach: Reach,
    pub owners: Owners,
}

pub(crate) enum Content {
    Script(Box<Script>),
    Json,
    Absent,
    NotUtf8,
    Broken(SyntaxError),
    /// With the reason.
    PastLimit(String),
    /// Another finding says why it is not read.
    Excused,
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

impl Rehearsal<'_> {
    /// The code and where it is read from, or why it is not read.
    pub(crate) fn code<'c>(&'c self, cx: &'c Context<'c>) -> Result<(&'c Code, Sources<'c>), &'static str> {
        let sources = Sources::open(cx, self)?;
        let load = || Code::load(cx, self, &sources);
        // A bundle is one file, so a module that stops the parser takes the others with it.
        let code =
            self.code.get_or_init(|| if sources.is_bundled() { self.attempt(cx, BUNDLE, load) } else { Some(load()) });
        Ok((code.as_ref().ok_or("the parser stopped on the bundle")?, sources))
    }
}

impl Code {
    /// The module at a path that `code.entry` gives.
    pub(crate) fn entry(&self, path: &str) -> Option<(ModuleId, &Module)> {
        let id = *self.by_path.get(path)?;
        Some((id, self.modules.get(id)?))
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = &Module> {
        self.modules.iter().take(self.entry_count)
    }

    fn load(cx: &Context<'_>, rehearsal: &Rehearsal<'_>, sources: &Sources<'_>) -> Code {
        let (mut code, mut reader) = (Code::default(), Reader::default());
        for path in rehearsal.manifest.code_entries.iter().filter_map(|(_, path)| path.known()) {
            code.add(sources, path.to_owned());
        }
        code.entry_count = code.modules.len();
        let mut id = 0;
        while let Some(path) = code.modules.get(id).map(|module| module.path.clone()) {
            let content = match sources.read(&path) {
                // V6 has reported an entry that is not there.
                None if id < code.entry_count || sources.is_excused(&path) => Content::Excused,
                None => Content::Absent,
                Some(bytes) if sources.is_bundled() => read(&mut reader, &path, &bytes),
                Some(bytes) => rehearsal
                    .attempt(cx, &sources.files.file_of(&path), || read(&mut reader, &path, &bytes))
                    .unwrap_or(Content::Excused),
            };
            let (mut targets, mut dynamic_targets) = Default::default();
            if let Content::Script(script) = &content {
                let mut follow = |specifier: &str| code.follow(sources, &path, specifier);
                targets = script.record.requests.iter().map(|request| follow(&request.specifier)).collect();
                dynamic_targets = script.dynamic_imports.iter().map(|import| follow(&import.specifier.text)).collect();
            }
            if let Some(module) = code.modules.get_mut(id) {
                (module.content, module.targets, module.dynamic_targets) = (content, targets, dynamic_targets);
            }
            id += 1;
        }
        code.spread_reach(rehearsal.manifest);
        code.link(rehearsal.manifest);
        code
    }

    fn follow(&mut self, sources: &Sources<'_>, importer: &str, specifier: &str) -> Target {
        match specifier::resolve(importer, specifier) {
            Meaning::Path(path) => Target::Module(self.add(sources, path)),
            Meaning::PlatformModule => Target::PlatformModule,
            Meaning::NodeModule => Target::NodeModule,
            Meaning::Refused(refusal) => Target::Refused(refusal),
        }
    }

    fn add(&mut self, sources: &Sources<'_>, asked: String) -> ModuleId {
        if let Some(&id) = self.by_path.get(&asked) {
            return id;
        }
        let redirected = sources.redirected(&asked);
        let id = redirected.as_ref().and_then(|path| self.by_path.get(path)).copied().unwrap_or(self.modules.len());
        if id == self.modules.len() {
            self.modules.push(Module {
                path: redirected.clone().unwrap_or_else(|| asked.clone()),
                content: Content::Absent,
                targets: Vec::new(),
                dynamic_targets: Vec::new(),
                unlinked: Vec::new(),
                reach: Reach::Dynamic,
                owners: Owners::default(),
            });
        }
        self.by_path.extend(redirected.into_iter().chain([asked]).map(|path| (path, id)));
        id
    }
}

fn read(reader: &mut Reader, path: &str, bytes: &[u8]) -> Content {
    let Ok(source) = str::from_utf8(bytes) else { return Content::NotUtf8 };
    if path.ends_with(".json") {
        return json_module::error(source).map_or(Content::Json, Content::Broken);
    }
    match reader.read(source) {
        Ok(script) => Content::Script(Box::new(script)),
        Err(Unread::Syntax(error)) => Content::Broken(error),
        Err(Unread::PastLimit(reason)) => Content::PastLimit(reason),
    }
}
