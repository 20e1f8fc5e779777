//! Entries and bundles that the contract accepts and the worker does not.

use renox_artifact::When;
use renox_artifact::internal::text::some_of;
use renox_artifact::internal::{BUNDLE, Place, Severity, eszip};

use super::Scene;
use crate::analysis::code::{ContractFault, Module};

pub(super) fn check(scene: &Scene<'_>) {
    match scene.sources.files.archive {
        Some(archive) => check_bundled(scene, archive),
        None if scene.manifest.recorded_entries().is_some() => check_stars(scene),
        None => {}
    }
}

fn check_bundled(scene: &Scene<'_>, archive: &eszip::Archive<'_>) {
    let manifest = scene.manifest;
    let is_unrooted = |module: &&Module| !archive.has_url_of(&module.path) && archive.module(&module.path).is_some();
    let unrooted: Vec<&Module> = scene.modules.iter().copied().filter(is_unrooted).collect();
    if let Some(first) = unrooted.first() {
        let names = some_of(&Vec::from_iter(unrooted.iter().map(|module| module.path.as_str())));
        // The worker looks for every entry as it loads, lazy or not.
        let has_entry = scene.code.entries().any(|module| is_unrooted(&module));
        fault!(scene.cx, "module-not-url", Place::File(BUNDLE), "the bundle stores {names} without file:/// in front")
            .help("the worker looks a module up as file:///<path> and in no other way")
            .when(if has_entry { When::Activation } else { first.reach.when() });
    }
    let mut entries = manifest.recorded_entries().into_iter().flatten();
    if let Some(eager) = entries.find_map(|(_, entry)| entry.eager.as_ref().filter(|_| entry.is_lazy())) {
        caution!(
            scene.cx,
            "lazy-in-bundle",
            eager,
            "the worker reads no exports from an eszip, so it refuses a lazy entry"
        )
        .help("make every entry eager, or use the format \"esm-dir\"");
    }
}

fn check_stars(scene: &Scene<'_>) {
    for module in scene.code.entries() {
        let star = module.script().and_then(|script| script.record.requests.iter().find(|request| request.is_star));
        let is_refused_for = |fault| scene.sources.is_refused_for(&module.path, fault);
        if let Some(star) = star
            && !is_refused_for(ContractFault::StarUnresolved)
            && !is_refused_for(ContractFault::ExportsDiffer)
        {
            let reason = format_args!("the worker does not follow export * in an entry, and refuses it as V23");
            scene
                .record(Severity::Warning, id!("star-in-entry"), module, Some(star.offset..star.offset), reason)
                .help("re-export each name: export { … } from");
        }
    }
}
