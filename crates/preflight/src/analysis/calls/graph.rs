//! The flows of all modules as one graph, joined by their imports.

use std::ops::Range;

use foldhash::HashMap;
use renox_artifact::internal;

use crate::analysis::code::{Code, ModuleId, Target};
use crate::formats::script::flow::{Flow, Node, NodeId, Slice, Variable};
use crate::limits::MAX_FOLLOWED_DEPTH;

/// A byte range in one module.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct ModuleRange {
    pub module: ModuleId,
    pub range: Range<usize>,
}

impl ModuleRange {
    /// The same range as the place of a finding.
    pub(crate) fn in_artifact<'c>(&self, code: &'c Code<'_>) -> internal::Place<'c> {
        let path = code.modules.get(self.module).map_or("", |module| &module.path);
        code.sources.files.place(path, Some(self.range.clone()))
    }
}

/// A node, with the module whose flow it is in.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct NodeRef {
    pub module: ModuleId,
    pub node: NodeId,
}

impl NodeRef {
    pub(super) fn with(self, node: NodeId) -> NodeRef {
        NodeRef { node, ..self }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Imported<'a> {
    Variable(NodeRef),
    Namespace(ModuleId),
    /// A named import of `renox:modules`. `None` is its namespace.
    Services(Option<&'a str>),
}

/// The uses of an object, and the writes to it, that could have changed it since it was created.
#[derive(Clone, Copy, Default)]
pub(super) struct Exposure {
    uses: u8,
    pub is_written: bool,
}

impl Exposure {
    pub(super) fn of(variable: Variable) -> Exposure {
        Exposure { uses: variable.uses, is_written: variable.is_written }
    }

    /// Adds the uses of the same variable in another module.
    fn plus(self, other: Exposure) -> Exposure {
        Exposure { uses: self.uses.saturating_add(other.uses), is_written: self.is_written || other.is_written }
    }

    /// Whether the object still is what its literal says. `seen_uses` is how many uses the caller knows to be harmless.
    pub(super) fn is_intact(self, seen_uses: u8) -> bool {
        self.uses <= seen_uses && !self.is_written
    }

    /// Takes in another variable that holds the same object. The one with the most uses counts.
    fn include(&mut self, other: Exposure) {
        self.uses = self.uses.max(other.uses);
        self.is_written |= other.is_written;
    }
}

/// What an expression refers to, as far as that does not depend on the arguments of the function around it.
pub(super) enum Resolved<'a> {
    Expression(NodeRef, Exposure),
    /// A member of `renox:modules`, by the names that lead to it.
    Service(Vec<&'a str>),
}

pub(super) struct Graph<'a> {
    code: &'a Code<'a>,
    /// Stands in for the flow of a module that could not be read.
    empty: &'a Flow,
    imported: HashMap<NodeRef, Option<Imported<'a>>>,
    /// What importers do with each exported variable.
    exposure_in_importers: HashMap<NodeRef, Exposure>,
}

impl<'a> Graph<'a> {
    pub(super) fn new(code: &'a Code<'a>, empty: &'a Flow) -> Graph<'a> {
        let mut graph = Graph { code, empty, imported: HashMap::default(), exposure_in_importers: HashMap::default() };
        for module in 0..code.modules.len() {
            let flow = graph.flow(module);
            for &import in &flow.imports {
                if let Node::Variable(variable) = flow.node(import)
                    && !Exposure::of(variable).is_intact(0)
                    && let Some(Imported::Variable(exported)) = graph.import(NodeRef { module, node: variable.value })
                {
                    let exposure = graph.exposure_in_importers.entry(exported).or_default();
                    *exposure = exposure.plus(Exposure::of(variable));
                }
            }
        }
        graph
    }

    pub(super) fn flow(&self, module: ModuleId) -> &'a Flow {
        self.code.modules.get(module).and_then(|module| module.script()).map_or(self.empty, |script| &script.flow)
    }

    pub(super) fn node(&self, at: NodeRef) -> Node {
        self.flow(at.module).node(at.node)
    }

    /// What a [`Node::Import`] or a [`Node::DynamicImport`] stands for.
    pub(super) fn import(&mut self, at: NodeRef) -> Option<Imported<'a>> {
        if let Some(&known) = self.imported.get(&at) {
            return known;
        }
        let imported = self.resolve_import(at);
        self.imported.insert(at, imported);
        imported
    }

    fn resolve_import(&self, at: NodeRef) -> Option<Imported<'a>> {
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
            (module, Some(local)) => Imported::Variable(NodeRef { module, node: self.flow(module).export(local) }),
            (module, None) => Imported::Namespace(module),
        })
    }

    /// Follows variables, imports, and the members of objects that nothing can have changed.
    pub(super) fn resolve(&mut self, mut at: NodeRef) -> Option<Resolved<'a>> {
        // The members that are still to be read, innermost last, each with the exposure of its own value.
        let mut members: Vec<(&str, Exposure)> = Vec::new();
        let mut exposure = Exposure::default();
        for _ in 0..MAX_FOLLOWED_DEPTH {
            let flow = self.flow(at.module);
            match flow.node(at.node) {
                Node::Variable(variable) => {
                    let in_importers = self.exposure_in_importers.get(&at).copied().unwrap_or_default();
                    exposure.include(Exposure::of(variable).plus(in_importers));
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
                                return Some(Resolved::Service(first.into_iter().chain(later).collect()));
                            }
                        }
                    };
                }
                Node::Object(items) if !members.is_empty() && exposure.is_intact(0) => {
                    let (name, outer) = members.pop()?;
                    at.node = properties(flow, items).find(|(key, _)| *key == name)?.1;
                    exposure = outer;
                }
                _ => return members.is_empty().then_some(Resolved::Expression(at, exposure)),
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
