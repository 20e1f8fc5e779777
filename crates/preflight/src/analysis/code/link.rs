//! What each imported name stands for, as ECMAScript's ResolveExport decides it.

use foldhash::HashSet;
use renox_artifact::Manifest;
use renox_artifact::internal::esm::{Foreign, Referent};

use super::{Code, Content, ModuleId, Target};
use crate::formats::script::{Script, Value};

/// A name that a module imports or re-exports in vain.
pub(crate) struct Unlinked {
    pub name: String,
    pub offset: usize,
    /// A position in the importer's requests.
    pub request: usize,
    pub resolution: Resolution,
}

/// Why a name stands for nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Resolution {
    Missing,
    /// Two `export *` bring different things under it.
    Ambiguous,
    /// Re-exports lead back to it. With the first module of the circle.
    Circular(ModuleId),
    /// The way to it leads through something that is not read, or that has a fault of its own.
    Unknown,
}

/// What linking learns of a module.
#[derive(Default)]
pub(super) struct Links {
    /// The modules that its `export *` name, sorted.
    stars: Vec<ModuleId>,
    /// Those of them that have `export *` themselves.
    nested_stars: Vec<ModuleId>,
    /// Whether an `export *` names something whose exports are not known.
    has_unknown_star: bool,
    /// The local names that other modules use, and whose objects they may so change.
    used_names: HashSet<String>,
    /// Whether another module has all of its exports as one object.
    is_used_whole: bool,
}

/// A module and one of its local names, or without one its namespace.
type Binding<'a> = (ModuleId, Option<&'a str>);

/// What an entry has under a name.
pub(crate) enum Export<'a> {
    Absent,
    /// It may or may not have one.
    Unknown,
    /// With the module that declares it, which is what the ranges in the value refer to.
    Present(&'a Value, &'a str),
}

impl Code<'_> {
    pub(crate) fn export(&self, id: ModuleId, name: &str) -> Export<'_> {
        let own =
            self.modules.get(id).filter(|module| module.script().is_some_and(|it| it.record.export(name).is_some()));
        match self.resolve(id, name) {
            Ok((id, local)) => self.modules.get(id).map_or(Export::Unknown, |module| {
                let value = module.script().zip(local).and_then(|(script, local)| script.values.get(local));
                let Links { used_names, is_used_whole, .. } = &module.links;
                let may_change = *is_used_whole || local.is_some_and(|local| used_names.contains(local));
                let value = value.map(|value| if may_change { value.without_members() } else { value });
                Export::Present(value.unwrap_or(&Value::Unknown), &module.path)
            }),
            Err(Resolution::Missing | Resolution::Ambiguous) if own.is_none() => Export::Absent,
            Err(_) => own.map_or(Export::Unknown, |module| Export::Present(&Value::Unknown, &module.path)),
        }
    }

    /// Finds the names that do not link, and the objects that another module may change.
    pub(super) fn link(&mut self, manifest: &Manifest) {
        self.index_stars();
        let mut unlinked = Vec::new();
        let mut shared: HashSet<Binding<'_>> = HashSet::default();
        for (id, module) in self.modules.iter().enumerate() {
            let Some(script) = module.script() else { continue };
            shared.extend(module.dynamic_targets.iter().filter_map(|target| Some((target.module()?, None))));
            for (foreign, is_used) in foreign_names(script) {
                let outcome = match (module.targets.get(foreign.request), &foreign.name) {
                    (Some(&Target::Module(target)), Some(name)) => self.resolve(target, name),
                    (Some(&Target::Module(target)), None) => Ok((target, None)),
                    (Some(Target::PlatformModule), Some(name)) if is_not_installed(manifest, name) => {
                        Err(Resolution::Missing)
                    }
                    _ => Err(Resolution::Unknown),
                };
                match outcome {
                    Ok(binding) => shared.extend(is_used.then_some(binding)),
                    Err(Resolution::Unknown) => {}
                    Err(resolution) => {
                        let (name, offset) = (foreign.name.clone().unwrap_or_default(), foreign.offset);
                        unlinked.push((id, Unlinked { name, offset, request: foreign.request, resolution }));
                    }
                }
            }
        }
        let shared: Vec<_> = shared.into_iter().map(|(id, local)| (id, local.map(str::to_owned))).collect();
        for (id, local) in shared {
            match (self.modules.get_mut(id), local) {
                (Some(module), Some(local)) => _ = module.links.used_names.insert(local),
                (Some(module), None) => module.links.is_used_whole = true,
                (None, _) => {}
            }
        }
        for (id, name) in unlinked {
            if let Some(module) = self.modules.get_mut(id) {
                module.unlinked.push(name);
            }
        }
    }

    /// Without this, each name that is asked of a module would be looked for behind every one of its `export *`.
    fn index_stars(&mut self) {
        let mut indexed = HashSet::default();
        for id in 0..self.modules.len() {
            let Some((module, script)) = self.modules.get(id).and_then(|it| Some((it, it.script()?))) else { continue };
            let mut links = Links::default();
            for target in script.stars.iter().map(|&request| module.targets.get(request).and_then(|it| it.module())) {
                match target.and_then(|target| Some((target, &self.modules.get(target)?.content))) {
                    Some((target, Content::Script(starred))) => {
                        links.stars.push(target);
                        links.nested_stars.extend((!starred.stars.is_empty()).then_some(target));
                        if indexed.insert(target) {
                            for export in &starred.record.exports {
                                self.star_providers.entry(export.name.clone()).or_default().push(target);
                            }
                        }
                    }
                    Some((_, Content::Json)) => {}
                    _ => links.has_unknown_star = true,
                }
            }
            links.stars.sort_unstable();
            if let Some(module) = self.modules.get_mut(id) {
                module.links = links;
            }
        }
    }

    /// The modules behind these `export *` that may have the name.
    fn stars_towards(&self, links: &Links, name: &str) -> Vec<ModuleId> {
        let providers = self.star_providers.get(name).map_or(&[][..], Vec::as_slice);
        if providers.len() >= links.stars.len() {
            return links.stars.clone();
        }
        let starred = providers.iter().filter(|provider| links.stars.binary_search(provider).is_ok());
        starred.chain(&links.nested_stars).copied().collect()
    }

    pub(crate) fn resolve<'a: 'n, 'n>(&'a self, start: ModuleId, asked: &'n str) -> Result<Binding<'a>, Resolution> {
        let (mut next, mut pending, mut seen) = (Some((start, asked)), Vec::new(), HashSet::default());
        let (mut found, mut is_forwarded, mut is_circular, mut is_open) = (None, false, false, false);
        while let Some((id, name)) = next.take().or_else(|| pending.pop()) {
            let Some(module) = self.modules.get(id) else { continue };
            let script = module.script();
            let binding = match script.map(|script| own_export(script, name)) {
                Some(Some(Ok(local))) => (id, Some(local)),
                None if matches!(module.content, Content::Json) && name == "default" => (id, Some("")),
                None => {
                    is_open |= !matches!(module.content, Content::Json);
                    continue;
                }
                Some(Some(Err(foreign))) => match (module.targets.get(foreign.request), &foreign.name) {
                    (Some(&Target::Module(target)), None) => (target, None),
                    (Some(&Target::Module(target)), Some(inner)) => {
                        is_forwarded = true;
                        is_circular |= (target, inner.as_str()) == (start, asked);
                        next = seen.insert((id, name)).then_some((target, inner.as_str()));
                        continue;
                    }
                    _ => return Err(Resolution::Unknown),
                },
                Some(None) => {
                    let stars = script.map_or(&[][..], |script| &script.stars);
                    if name == "default" || stars.is_empty() || !seen.insert((id, name)) {
                        continue;
                    }
                    is_open |= module.links.has_unknown_star;
                    for target in self.stars_towards(&module.links, name) {
                        is_circular |= (target, name) == (start, asked);
                        pending.push((target, name));
                    }
                    continue;
                }
            };
            if *found.get_or_insert(binding) != binding {
                return Err(Resolution::Ambiguous);
            }
        }
        found.ok_or_else(|| match (is_open, is_forwarded, is_circular) {
            (false, false, _) => Resolution::Missing,
            (false, true, true) => Resolution::Circular(seen.iter().map(|&(id, _)| id).min().unwrap_or(start)),
            _ => Resolution::Unknown,
        })
    }
}

/// The local name that a module exports under `name`, or what it passes on from another.
fn own_export<'a>(script: &'a Script, name: &str) -> Option<Result<&'a str, &'a Foreign>> {
    Some(match &script.record.export(name)?.referent {
        Referent::Local(local) => script.record.imports.get(local).map_or(Ok(local), Err),
        Referent::Foreign(foreign) => Err(foreign),
    })
}

/// What a module imports and re-exports, in source order, each with whether its own code uses it.
fn foreign_names(script: &Script) -> Vec<(&Foreign, bool)> {
    let imports = script.record.imports.iter().map(|(local, foreign)| (foreign, !script.passed_on.contains(local)));
    let re_exports = script.record.exports.iter().filter_map(|export| match &export.referent {
        Referent::Foreign(foreign) => Some((foreign, foreign.name.is_none())),
        Referent::Local(_) => None,
    });
    let mut names: Vec<_> = imports.chain(re_exports).collect();
    names.sort_unstable_by_key(|(foreign, _)| foreign.offset);
    names
}

fn is_not_installed(manifest: &Manifest, name: &str) -> bool {
    manifest.modules.complete && manifest.modules.iter().all(|module| module.name != name)
}
