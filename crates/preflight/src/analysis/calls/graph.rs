//! The flows of all modules as one graph, joined by their imports.

use std::ops::Range;

use foldhash::HashMap;
use renox_artifact::internal;

use crate::analysis::code::{Code, ModuleId, Target};
use crate::formats::script::flow::{Flow, Node, NodeId, Slice};
use crate::limits::MAX_FOLLOWED_DEPTH;

/// Bytes of a module.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Place {
    pub module: ModuleId,
    pub range: Range<usize>,
}

impl Place {
    /// As a finding takes it.
    pub(crate) fn in_artifact<'c>(&self, code: &'c Code<'_>) -> internal::Place<'c> {
        let path = code.modules.get(self.module).map_or("", |module| &module.path);
        code.sources.files.place(path, Some(self.range.clone()))
    }
}

/// A node of some module.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct At {
    pub module: ModuleId,
    pub node: NodeId,
}

impl At {
    pub(super) fn with(self, node: NodeId) -> At {
        At { node, ..self }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Imported<'a> {
    Variable(At),
    Namespace(ModuleId),
    /// A name of `renox:modules`, or without one its namespace.
    Services(Option<&'a str>),
}

/// What could have changed an object since it was made.
#[derive(Clone, Copy, Default)]
pub(super) struct Exposure {
    pub uses: u8,
    pub is_written: bool,
}

impl Exposure {
    /// Whether it is as it was written, given that it is used this often where the caller can see it.
    pub(super) fn is_intact(self, seen_uses: u8) -> bool {
        self.uses <= seen_uses && !self.is_written
    }

    fn include(&mut self, other: Exposure) {
        (self.uses, self.is_written) = (self.uses.max(other.uses), self.is_written || other.is_written);
    }
}

/// What an expression stands for, whoever calls the function that it is in.
pub(super) enum Origin<'a> {
    Expression(At, Exposure),
    /// A path from `renox:modules`.
    Service(Vec<&'a str>),
}

pub(super) struct Graph<'a> {
    code: &'a Code<'a>,
    /// Stands in for that of a module that could not be read.
    empty: &'a Flow,
    imported: HashMap<At, Option<Imported<'a>>>,
    /// What importers do with each exported variable.
    abroad: HashMap<At, Exposure>,
}

impl<'a> Graph<'a> {
    pub(super) fn new(code: &'a Code<'a>, empty: &'a Flow) -> Graph<'a> {
        let mut graph = Graph { code, empty, imported: HashMap::default(), abroad: HashMap::default() };
        for module in 0..code.modules.len() {
            let flow = graph.flow(module);
            for &import in &flow.imports {
                if let Node::Variable(variable) = flow.node(import)
                    && (variable.uses > 0 || variable.is_written)
                    && let Some(Imported::Variable(exported)) = graph.import(At { module, node: variable.value })
                {
                    let exposure = graph.abroad.entry(exported).or_default();
                    exposure.uses = exposure.uses.saturating_add(variable.uses);
                    exposure.is_written |= variable.is_written;
                }
            }
        }
        graph
    }

    pub(super) fn flow(&self, module: ModuleId) -> &'a Flow {
        self.code.modules.get(module).and_then(|module| module.script()).map_or(self.empty, |script| &script.flow)
    }

    pub(super) fn node(&self, at: At) -> Node {
        self.flow(at.module).node(at.node)
    }

    /// What a [`Node::Import`] or a [`Node::DynamicImport`] stands for.
    pub(super) fn import(&mut self, at: At) -> Option<Imported<'a>> {
        if let Some(&known) = self.imported.get(&at) {
            return known;
        }
        let imported = self.resolve_import(at);
        self.imported.insert(at, imported);
        imported
    }

    fn resolve_import(&self, at: At) -> Option<Imported<'a>> {
        let module = self.code.modules.get(at.module)?;
        let script = module.script()?;
        let (target, name) = match script.flow.node(at.node) {
            Node::Import(local) => {
                let foreign = script.record.imports.get(script.flow.string(local))?;
                (module.targets.get(foreign.request)?, foreign.name.as_deref())
            }
            Node::DynamicImport(offset) => {
                let imports = &script.dynamic_imports;
                let position = imports.binary_search_by_key(&(offset as usize), |it| it.specifier.range.start).ok()?;
                (module.dynamic_targets.get(position)?, None)
            }
            _ => return None,
        };
        match (*target, name) {
            (Target::Module(target), Some(name)) => self.export(target, name),
            (Target::Module(target), None) => Some(Imported::Namespace(target)),
            (Target::PlatformModule, name) => Some(Imported::Services(name)),
            _ => None,
        }
    }

    pub(super) fn export(&self, module: ModuleId, name: &str) -> Option<Imported<'a>> {
        Some(match self.code.resolve(module, name).ok()? {
            (module, Some(local)) => Imported::Variable(At { module, node: self.flow(module).export(local) }),
            (module, None) => Imported::Namespace(module),
        })
    }

    /// Follows variables, imports, and the members of objects that nothing can have changed.
    pub(super) fn origin(&mut self, mut at: At) -> Option<Origin<'a>> {
        // The members that are still to be read, innermost last, each with the exposure of its own value.
        let mut members: Vec<(&str, Exposure)> = Vec::new();
        let mut exposure = Exposure::default();
        for _ in 0..MAX_FOLLOWED_DEPTH {
            let flow = self.flow(at.module);
            match flow.node(at.node) {
                Node::Variable(variable) => {
                    let abroad = self.abroad.get(&at).copied().unwrap_or_default();
                    let uses = variable.uses.saturating_add(abroad.uses);
                    exposure.include(Exposure { uses, is_written: variable.is_written || abroad.is_written });
                    at.node = variable.value;
                }
                Node::Member { object, name, .. } => {
                    members.push((flow.string(name), std::mem::take(&mut exposure)));
                    at.node = object;
                }
                Node::Import(_) | Node::DynamicImport(_) => {
                    let mut imported = self.import(at)?;
                    at = loop {
                        match imported {
                            Imported::Variable(variable) => break variable,
                            Imported::Namespace(module) => {
                                let (name, outer) = members.pop()?;
                                exposure.include(outer);
                                imported = self.export(module, name)?;
                            }
                            Imported::Services(first) => {
                                let later = members.iter().rev().map(|(name, _)| *name);
                                return Some(Origin::Service(first.into_iter().chain(later).collect()));
                            }
                        }
                    };
                }
                Node::Object(items) if !members.is_empty() && exposure.is_intact(0) => {
                    let (name, outer) = members.pop()?;
                    at.node = properties(flow, items).find(|(key, _)| *key == name)?.1;
                    exposure = outer;
                }
                _ => return members.is_empty().then_some(Origin::Expression(at, exposure)),
            }
        }
        None
    }
}

/// The properties of an object that no spread can replace, last first.
pub(super) fn properties(flow: &Flow, items: Slice) -> impl Iterator<Item = (&str, NodeId)> {
    flow.list(items).iter().rev().map_while(|&item| match flow.node(item) {
        Node::Property { name, value, .. } => Some((flow.string(name), value)),
        _ => None,
    })
}
