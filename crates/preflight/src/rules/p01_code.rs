//! P1: every module that an entry reaches parses, links and loads.

mod entries;
mod fetches;
mod globals;
mod names;
mod specifiers;

use std::cmp::Reverse;
use std::fmt::Arguments;
use std::ops::Range;

use renox_artifact::Manifest;
use renox_artifact::internal::{Id, Place, Recorded, Severity};

use crate::analysis::Deployment;
use crate::analysis::calls::Calls;
use crate::analysis::code::{Code, ContractFault, Flaw, Module, NoCode, Sources};
use crate::rules::Context;

/// What each part of the rule works with.
struct Scene<'a> {
    cx: &'a Context<'a>,
    manifest: &'a Manifest,
    code: &'a Code<'a>,
    /// `None` if `ctx` could not be followed, which P7 reports.
    calls: Option<&'a Calls>,
    sources: Sources<'a>,
    /// Those that are evaluated earliest come first, so that a fault shared by many is reported where it strikes first.
    modules: Vec<&'a Module>,
}

pub(super) fn check(cx: &Context<'_>, deployment: &Deployment<'_>) {
    if deployment.manifest.has_no_code() {
        return;
    }
    let code = match deployment.code() {
        Ok(code) => code,
        Err(NoCode::Unread(why)) => return cx.skip(&format!("the code is not parsed or linked: {why}")),
        Err(NoCode::Unchecked(why)) => {
            return cx.not_checked(Place::File("code/"), why, "bundle it into fewer modules");
        }
    };
    let mut modules: Vec<&Module> = code.modules.iter().collect();
    modules.sort_by_key(|module| Reverse(module.reach));
    let calls = deployment.calls().ok().map(|(_, calls)| calls);
    let scene = Scene { cx, manifest: deployment.manifest, code, calls, sources: code.sources, modules };
    for module in &scene.modules {
        report_flaw(&scene, module);
    }
    specifiers::check(&scene);
    let is_known_commonjs = names::check(&scene);
    globals::check(&scene, is_known_commonjs);
    fetches::check(&scene);
    entries::check(&scene);
}

fn report_flaw(scene: &Scene<'_>, module: &Module) {
    match &module.flaw {
        None => {}
        Some(_) if scene.sources.is_refused_for(&module.path, ContractFault::Unreadable) => {}
        Some(Flaw::NotUtf8) => {
            let is_utf16 = |bytes: &[u8]| matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]);
            let is_utf16 = scene.sources.read(&module.path).is_some_and(|bytes| is_utf16(&bytes));
            scene
                .fault(id!("code-not-utf8"), module, None, format_args!("the module is not UTF-8 text"))
                .help(if is_utf16 { "the file is UTF-16; save it as UTF-8" } else { "save the file as UTF-8" });
        }
        Some(Flaw::Syntax(error)) => {
            scene
                .fault(id!("code-syntax"), module, Some(error.range.clone()), format_args!("{}", error.reason))
                .help_with(|| error.help.clone());
        }
        Some(Flaw::Unchecked(why)) => {
            let remedy = "split it into smaller modules, and move large data into a JSON file";
            scene.cx.not_checked(scene.sources.files.place(&module.path, None), why, remedy);
        }
    }
}

impl<'a> Scene<'a> {
    fn fault(&self, id: Id, module: &Module, range: Option<Range<usize>>, reason: Arguments<'_>) -> Recorded<'a> {
        self.record(Severity::Violation, id, module, range, reason)
    }

    fn record(
        &self,
        severity: Severity,
        id: Id,
        module: &Module,
        range: Option<Range<usize>>,
        reason: Arguments<'_>,
    ) -> Recorded<'a> {
        let recorded = self.cx.record(severity, id, self.sources.files.place(&module.path, range), reason);
        let routes = || self.calls.zip(self.code.chunk(module)).map(|(calls, chunk)| calls.importers(chunk).routes());
        let recorded = recorded.routes(|| routes().unwrap_or_default());
        if severity == Severity::Violation { recorded.when(module.reach.when()) } else { recorded }
    }

    /// A fault that many modules share is reported in the first for which it is not allowed.
    fn allows(&self, id: Id, module: &Module) -> bool {
        self.cx.allows(id, &self.sources.files.place(&module.path, None))
    }
}
