//! Each imported name is exported, and no module is CommonJS.

use foldhash::HashSet;
use renox_artifact::internal::esm::commonjs_help;
use renox_artifact::internal::text::{Grouped, Quoted, some_of};

use super::Scene;
use crate::analysis::code::{Module, ModuleId, Resolution, Unlinked};
use crate::formats::script::Script;
use crate::limits::MAX_LINK_STEPS;

/// What is at fault, however many import it. No module stands for the platform's.
#[derive(PartialEq, Eq, Hash)]
enum Culprit<'a> {
    Name(Option<ModuleId>, &'a str),
    /// One that exports nothing at all.
    Module(&'a str),
    Circle(ModuleId),
}

pub(super) fn check(scene: &Scene<'_>) {
    let scripts = || scene.modules.iter().filter_map(|module| Some((*module, module.script()?)));
    let mut reported = HashSet::default();
    for (importer, script) in scripts() {
        let target_of = |name: &Unlinked| importer.targets.get(name.request)?.module();
        for names in importer.unlinked.chunk_by(|a, b| (a.request, a.resolution) == (b.request, b.resolution)) {
            let Some(first) = names.first().filter(|first| first.resolution != Resolution::TooCostly) else { continue };
            let target = target_of(first).and_then(|id| scene.code.modules.get(id));
            // An entry's own fault is enough.
            if target.is_some_and(|target| scene.sources.is_refused_for(&target.path, &["exports-differ"])) {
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
            report(scene, importer, script, target, &fresh);
        }
        if importer.unlinked.iter().any(|name| name.resolution == Resolution::TooCostly) {
            scene.not_checked(importer, &format!("linking the code takes more than {} steps", Grouped(MAX_LINK_STEPS)));
        }
    }
    for (module, script) in scripts() {
        let Some((name, range)) = &script.startup.commonjs else { continue };
        let is_reported = script.exports_nothing()
            && (reported.contains(&Culprit::Module(&module.path))
                || scene.sources.is_refused_for(&module.path, &["exports-differ"]));
        if !is_reported {
            let reason = format_args!("{name} is not defined in an ES module, so evaluating this one throws");
            scene
                .fault(id!("commonjs"), module, Some(range.clone()), reason)
                .help("this is CommonJS; use import and export, or build with the format \"esm\"");
        }
    }
}

/// The names are of one statement, and fail alike.
fn report(scene: &Scene<'_>, importer: &Module, script: &Script, target: Option<&Module>, names: &[&Unlinked]) {
    let Some((first, request)) = names.first().and_then(|it| Some((it, script.record.requests.get(it.request)?)))
    else {
        return;
    };
    let (specifier, list) = (Quoted(&request.specifier), some_of(&Vec::from_iter(names.iter().map(|it| &*it.name))));
    let range = Some(first.offset..first.offset + if first.name == "default" { 1 } else { first.name.len() });
    let fault = |id, reason: &str| scene.fault(id, importer, range.clone(), format_args!("{reason}"));
    match (first.resolution, target) {
        (Resolution::Ambiguous, _) => {
            fault(id!("export-ambiguous"), &format!("{specifier} gets {list} from several export *"))
                .help("export the one that is meant by name")
        }
        (Resolution::Circular(_), _) => {
            fault(id!("export-missing"), &format!("the re-exports of {list} through {specifier} go round in a circle"))
        }
        (_, None) => fault(id!("module-not-installed"), &format!("{specifier} does not export {list}"))
            .suggest(&first.name, scene.cx.facts.module_names())
            .help("it exports each installed module by name, and no default"),
        (_, Some(target)) => {
            let exports = target.script().into_iter().flat_map(|script| &script.record.exports);
            fault(id!("export-missing"), &format!("{specifier} does not export {list}"))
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
