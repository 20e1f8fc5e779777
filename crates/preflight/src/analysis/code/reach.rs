//! When each module is evaluated, and on whose behalf.

use std::iter;

use renox_artifact::internal::split_owner;
use renox_artifact::manifest::APP;
use renox_artifact::{Manifest, When};

use super::Code;
use crate::analysis::probed_route;

/// The earliest that a module is evaluated, latest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reach {
    /// Only if some `import()` runs whose failure the code catches.
    Optional,
    /// Only if some `import()` runs.
    Dynamic,
    /// At the first request of a lazy entry.
    Lazy,
    /// In the request with which the worker probes the deployment.
    Probed,
    /// As the isolate is created.
    Eager,
}

impl Reach {
    pub(crate) fn when(self) -> When {
        if self >= Reach::Probed { When::Activation } else { When::Request }
    }
}

/// The owners whose entries reach a module: a bit for the position of each in the manifest.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Owners(u128);

impl Owners {
    const UNLISTED: u128 = 1 << 127;

    fn of_entry(manifest: &Manifest, id: &str) -> Owners {
        let name = split_owner(id).0.unwrap_or(APP);
        let position = manifest.owners().take(127).position(|owner| owner.name == name);
        Owners(position.map_or(Owners::UNLISTED, |position| 1 << position))
    }

    /// `None` if the manifest does not list one of them.
    pub(crate) fn names(self, manifest: &Manifest) -> Option<impl Iterator<Item = &str>> {
        let listed = manifest.owners().zip(0..127).filter(move |(_, position)| self.0 >> position & 1 == 1);
        (self.0 & Owners::UNLISTED == 0).then(|| listed.map(|(owner, _)| owner.name))
    }
}

impl Code<'_> {
    pub(super) fn spread_reach(&mut self, manifest: &Manifest) {
        // The probe is anonymous, and a guard runs before the module is evaluated.
        let probed =
            probed_route(manifest).filter(|route| route.guard.is_none()).and_then(|route| route.module.as_ref());
        let mut pending = Vec::new();
        for (id, path) in &manifest.code_entries {
            let reach = match manifest.recorded_entries().and_then(|entries| entries.get(id)) {
                Some(entry) if entry.is_lazy() && probed == Some(id) => Reach::Probed,
                Some(entry) if entry.is_lazy() => Reach::Lazy,
                _ => Reach::Eager,
            };
            let owners = Owners::of_entry(manifest, id);
            pending.extend(self.entry(path).map(|(module, _)| (module, reach, owners)));
        }
        while let Some((id, reach, owners)) = pending.pop() {
            let Some(module) = self.modules.get_mut(id) else { continue };
            let (reach, owners) = (reach.max(module.reach), Owners(owners.0 | module.owners.0));
            if (reach, owners) == (module.reach, module.owners) {
                continue;
            }
            (module.reach, module.owners) = (reach, owners);
            let imports = module.script().into_iter().flat_map(|script| &script.dynamic_imports);
            let later = imports.map(|it| if it.is_caught { Reach::Optional } else { reach.min(Reach::Dynamic) });
            let targets =
                module.targets.iter().zip(iter::repeat(reach)).chain(module.dynamic_targets.iter().zip(later));
            pending.extend(targets.filter_map(|(target, reach)| Some((target.module()?, reach, owners))));
        }
    }
}
