//! Code that throws because it needs a global that the worker lacks: as it loads, or in a handler.

use std::cmp::Reverse;

use foldhash::HashSet;
use renox_artifact::internal::text::Quoted;
use renox_artifact::internal::{Recorded, Severity};

use super::Scene;
use crate::analysis::calls::Callers;
use crate::analysis::code::{Lack, Module, ModuleId, Reach, Throw, Throws};
use crate::worker::{COMMONJS_NAMES, is_node_module};

/// What one change mends: all uses of a global in one module, or all of its CommonJS.
type Mistake<'a> = (ModuleId, &'a str);

/// `is_known_commonjs` says whether a module already has a finding for being CommonJS.
pub(super) fn check(scene: &Scene<'_>, is_known_commonjs: impl Fn(&Module) -> bool) {
    let mut throws = Throws::new(scene.code);
    let mut on_load = Vec::new();
    for (id, module) in scene.code.modules.iter().enumerate().filter(|(_, module)| module.reach > Reach::Optional) {
        on_load.extend(throws.on_load(id).into_iter().map(|throw| (throw, id, module.reach)));
    }
    // A wrapper in a chunk throws for each module that calls it, and is reported for the one that loads first.
    on_load.sort_by_key(|(throw, _, reach)| (mistake(throw), Reverse(*reach)));
    for alike in on_load.chunk_by(|a, b| mistake(&a.0) == mistake(&b.0)) {
        let Some(&(ref throw, _, reach)) = alike.first() else { continue };
        if mistake(throw).1 == COMMONJS && scene.code.modules.get(throw.module).is_some_and(&is_known_commonjs) {
            continue;
        }
        let routes = || {
            let loaders = alike.chunk_by(|a, b| a.1 == b.1).filter_map(|same| Some(same.first()?.1));
            let importers = Vec::from_iter(loaders.filter_map(|loader| Some(scene.calls?.importers(loader))));
            Callers::routes_of(&Vec::from_iter(&importers))
        };
        let severity = if reach == Reach::Dynamic { Severity::Warning } else { Severity::Violation };
        let recorded = report(scene, severity, throw, "evaluating the module throws").routes(routes);
        if severity == Severity::Violation {
            recorded.when(reach.when());
        }
    }

    let reported: HashSet<Mistake<'_>> = on_load.iter().map(|(throw, ..)| mistake(throw)).collect();
    let mut in_handlers = Vec::new();
    for body in scene.calls.iter().flat_map(|calls| &calls.bodies) {
        let mut seen = HashSet::default();
        let own = throws.in_body(body.module, body.start).into_iter();
        let new = own.filter(|throw| !reported.contains(&mistake(throw)) && seen.insert(mistake(throw)));
        in_handlers.extend(new.map(|throw| (throw, &body.callers)));
    }
    let place = |throw: &Throw<'_>| (throw.module, throw.range.start);
    in_handlers.sort_by_key(|(throw, _)| place(throw));
    for alike in in_handlers.chunk_by(|a, b| place(&a.0) == place(&b.0)) {
        let Some((throw, _)) = alike.first() else { continue };
        report(scene, Severity::Warning, throw, "a handler that gets here throws")
            .routes(|| Callers::routes_of(&Vec::from_iter(alike.iter().map(|(_, callers)| *callers))));
    }
}

const COMMONJS: &str = "CommonJS";

fn mistake<'a>(throw: &Throw<'a>) -> Mistake<'a> {
    let cause = match throw.lack {
        Lack::Global(name) if COMMONJS_NAMES.contains(&name) => COMMONJS,
        Lack::Global(name) => name,
        Lack::Require(_) => "require",
    };
    (throw.module, cause)
}

fn report<'a>(scene: &Scene<'a>, severity: Severity, throw: &Throw<'_>, outcome: &str) -> Recorded<'a> {
    let Some(module) = scene.code.modules.get(throw.module) else { return Recorded::default() };
    let (id, cause, help) = match throw.lack {
        Lack::Global(name) if COMMONJS_NAMES.contains(&name) => (
            id!("commonjs"),
            format!("{name} is not defined in an ES module"),
            "this is CommonJS; use import and export, or build with the format \"esm\"",
        ),
        Lack::Global(name) => (
            id!("global-missing"),
            format!("the worker has no global {name}"),
            match name {
                "process" | "Deno" => "read settings from ctx.secrets, and replace a package that needs Node or Deno",
                _ => "do without it, test for it with typeof, or import a polyfill first",
            },
        ),
        Lack::Require(specifier) => {
            let call = specifier.map_or("a require".to_owned(), |it| format!("require({})", Quoted(it)));
            let help = match specifier.is_some_and(is_node_module) {
                true => "the worker has this module only for import; use that, or a package that is an ES module",
                false => "use a package that is an ES module and does not need it",
            };
            (id!("require-unresolved"), format!("the bundler left {call} to run time, and the worker has none"), help)
        }
    };
    let place = scene.sources.files.place(&module.path, Some(throw.range.clone()));
    scene.cx.record(severity, id, place, format_args!("{cause}, so {outcome}")).help(help)
}
