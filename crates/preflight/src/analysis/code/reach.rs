//! When each module is evaluated.

use std::iter;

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
            pending.extend(self.entry(path).map(|(module, _)| (module, reach)));
        }
        while let Some((id, reach)) = pending.pop() {
            let Some(module) = self.modules.get_mut(id) else { continue };
            if reach <= module.reach {
                continue;
            }
            module.reach = reach;
            let imports = module.script().into_iter().flat_map(|script| &script.dynamic_imports);
            let later = imports.map(|it| if it.is_caught { Reach::Optional } else { reach.min(Reach::Dynamic) });
            let targets =
                module.targets.iter().zip(iter::repeat(reach)).chain(module.dynamic_targets.iter().zip(later));
            pending.extend(targets.filter_map(|(target, reach)| Some((target.module()?, reach))));
        }
    }
}
