//! Each imported name is exported.

use foldhash::HashSet;
use renox_artifact::internal::Id;
use renox_artifact::internal::esm::commonjs_help;
use renox_artifact::internal::text::{Quoted, some_of};

use super::Scene;
use crate::analysis::code::{ContractFault, Module, ModuleId, Resolution, Unlinked};
use crate::formats::script::Script;

/// Groups import errors, so that one missing export is one finding. The module `None` is `renox:modules`.
#[derive(PartialEq, Eq, Hash)]
enum Culprit<'a> {
    Name(Option<ModuleId>, &'a str),
    /// One that exports nothing at all.
    Module(&'a str),
    Circle(ModuleId),
}

/// Gives a test of whether a module has been reported for exporting nothing, as CommonJS is.
pub(super) fn check<'a>(scene: &'a Scene<'a>) -> impl Fn(&Module) -> bool + 'a {
    let scripts = scene.modules.iter().filter_map(|module| Some((*module, module.script()?)));
    let mut reported = HashSet::default();
    for (importer, script) in scripts {
        let target_of = |name: &Unlinked| importer.targets.get(name.request)?.module();
        for names in importer.unlinked.chunk_by(|a, b| (a.request, a.resolution) == (b.request, b.resolution)) {
            let Some(first) = names.first() else { continue };
            let target = target_of(first).and_then(|id| scene.code.modules.get(id));
            // An entry's own fault is enough.
            if target.is_some_and(|target| scene.sources.is_refused_for(&target.path, ContractFault::ExportsDiffer)) {
                continue;
            }
            let id = match (first.resolution, target) {
                (Resolution::Ambiguous, _) => id!("export-ambiguous"),
                (Resolution::Circular(_), _) | (_, Some(_)) => id!("export-missing"),
                (_, None) => id!("module-not-installed"),
            };
            if scene.allows(id, importer) {
                continue;
            }
            let fresh: Vec<&Unlinked> = (names.iter())
                .filter(|name| {
                    reported.insert(match (name.resolution, target) {
                        (Resolution::Circular(first), _) => Culprit::Circle(first),
                        (_, Some(target)) if target.script().is_some_and(Script::exports_nothing) => {
                            Culprit::Module(&target.path)
                        }
                        _ => Culprit::Name(target_of(name), &name.name),
                    })
                })
                .collect();
            report(scene, id, importer, script, target, &fresh);
        }
    }
    move |module| {
        module.script().is_some_and(Script::exports_nothing)
            && (reported.contains(&Culprit::Module(&module.path))
                || scene.sources.is_refused_for(&module.path, ContractFault::ExportsDiffer))
    }
}

/// The names are of one statement, and fail alike.
fn report(scene: &Scene<'_>, id: Id, importer: &Module, script: &Script, target: Option<&Module>, names: &[&Unlinked]) {
    let Some((first, request)) = names.first().and_then(|it| Some((it, script.record.requests.get(it.request)?)))
    else {
        return;
    };
    let (specifier, list) = (Quoted(&request.specifier), some_of(&Vec::from_iter(names.iter().map(|it| &*it.name))));
    let range = Some(first.offset..first.offset + if first.name == "default" { 1 } else { first.name.len() });
    let fault = |reason: &str| scene.fault(id, importer, range.clone(), format_args!("{reason}"));
    match (first.resolution, target) {
        (Resolution::Ambiguous, _) => fault(&format!("{specifier} gets {list} from several export *"))
            .help("export the one that is meant by name"),
        (Resolution::Circular(_), _) => {
            fault(&format!("the re-exports of {list} through {specifier} go round in a circle"))
        }
        (_, None) => fault(&format!("{specifier} does not export {list}"))
            .suggest(&first.name, scene.cx.facts.module_names())
            .help("it exports each installed module by name, and no default"),
        (_, Some(target)) => {
            let exports = target.script().into_iter().flat_map(|script| &script.record.exports);
            fault(&format!("{specifier} does not export {list}"))
                .help_with(|| missing_help(scene, target, &first.name).map(str::to_owned))
                .suggest(&first.name, exports.map(|export| export.name.as_str()))
                .help("if the two files are from different builds, build again")
        }
    };
}

fn missing_help(scene: &Scene<'_>, target: &Module, name: &str) -> Option<&'static str> {
    match target.script() {
        None => Some("JSON has only a default export"),
        Some(script) if script.exports_nothing() => {
            commonjs_help(&scene.sources.read(&target.path)?).or(Some("it exports nothing; was the file cut short?"))
        }
        Some(_) => (name == "default").then_some("import its names in braces, or all of them with * as"),
    }
}
