//! Decides a name that `export *` finds in several modules, as ECMAScript's ResolveExport does.

use std::rc::Rc;

use foldhash::HashSet;

use super::modules::{Module, Modules, if_readable};
use super::specifier::resolve;
use super::{Foreign, ModuleFault, Referent};

/// What a name stands for in the end.
#[derive(PartialEq)]
struct Binding {
    /// The module's path, or its specifier if that cannot be resolved.
    module: Result<String, String>,
    /// `None` for the module's namespace.
    name: Option<String>,
}

/// Whether every way from `entry` to `name` leads to one and the same binding. A module that exports the name itself
/// hides those behind it. Where a named re-export leads to a module that cannot be read, the way ends there.
pub(super) fn is_unambiguous(modules: &mut Modules<'_>, entry: &Rc<Module>, name: &str) -> Result<bool, ModuleFault> {
    let mut pending = vec![(Rc::clone(entry), Rc::<str>::from(name))];
    let mut seen = HashSet::default();
    let mut first = None;
    while let Some((module, name)) = pending.pop() {
        modules.spend_on_name(&name, &entry.path)?;
        if !seen.insert((module.id, Rc::clone(&name))) {
            continue;
        }
        let here = |name: &str| (Binding { module: Ok(module.path.clone()), name: Some(name.to_owned()) }, false);
        let (binding, is_foreign) = match module.found.export(&name).map(|export| &export.referent) {
            Some(Referent::Foreign(foreign)) => (foreign_binding(modules, &module, foreign)?, true),
            Some(Referent::Local(local)) => {
                modules.spend_on_name(local, &entry.path)?;
                match module.found.imports.get(local) {
                    Some(foreign) => (foreign_binding(modules, &module, foreign)?, true),
                    None => here(local),
                }
            }
            None if &*name == "default" => continue,
            None => match if_readable(modules.stars(&module))? {
                Some(stars) => {
                    modules.spend(stars.len(), &entry.path)?;
                    pending.extend(stars.iter().filter_map(|&id| Some((modules.get(id)?, Rc::clone(&name)))));
                    continue;
                }
                None => here(&name),
            },
        };
        if let (true, Ok(path), Some(name)) = (is_foreign, &binding.module, &binding.name)
            && let Some(target) = if_readable(modules.load(path))?
        {
            pending.push((target, name.as_str().into()));
        } else if first.as_ref().is_some_and(|first| *first != binding) {
            return Ok(false);
        } else {
            first = Some(binding);
        }
    }
    Ok(first.is_some())
}

fn foreign_binding(modules: &mut Modules<'_>, importer: &Module, foreign: &Foreign) -> Result<Binding, ModuleFault> {
    let specifier = importer.found.requests.get(foreign.request).map_or("", |request| &request.specifier);
    for text in [&importer.path, specifier, foreign.name.as_deref().unwrap_or_default()] {
        modules.spend_on_name(text, &importer.path)?;
    }
    let module = resolve(&importer.path, specifier, modules.archive.is_some()).map_err(|_| specifier.to_owned());
    Ok(Binding { module, name: foreign.name.clone() })
}
