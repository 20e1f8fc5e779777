//! P1: every module that an entry reaches parses and links.

mod entries;
mod fetches;
mod names;
mod specifiers;

use std::cmp::Reverse;
use std::fmt::Arguments;
use std::ops::Range;

use renox_artifact::internal::text::Quoted;
use renox_artifact::internal::{Context, Id, Recorded, Severity};

use crate::analysis::Rehearsal;
use crate::analysis::code::{Code, Content, Module, Sources};

/// What each part of the rule works with.
struct Scene<'a> {
    cx: &'a Context<'a>,
    rehearsal: &'a Rehearsal<'a>,
    code: &'a Code,
    sources: Sources<'a>,
    /// Those that are evaluated earliest come first, so that a fault shared by many is reported where it strikes first.
    modules: Vec<&'a Module>,
}

pub(super) fn check(cx: &Context<'_>, rehearsal: &Rehearsal<'_>) {
    if rehearsal.manifest.has_no_code() {
        return;
    }
    let (code, sources) = match rehearsal.code(cx) {
        Ok(read) => read,
        Err(why) => return cx.skip(&format!("the code is not parsed or linked: {why}")),
    };
    let mut modules: Vec<&Module> = code.modules.iter().collect();
    modules.sort_by_key(|module| Reverse(module.reach));
    let scene = Scene { cx, rehearsal, code, sources, modules };
    for module in &scene.modules {
        check_content(&scene, module);
    }
    specifiers::check(&scene);
    names::check(&scene);
    fetches::check(&scene);
    entries::check(&scene);
}

fn check_content(scene: &Scene<'_>, module: &Module) {
    let is_refused = || scene.sources.is_refused_for(&module.path, &["module-syntax", "module-not-utf8"]);
    match &module.content {
        Content::NotUtf8 if !is_refused() => {
            let is_utf16 = |bytes: &[u8]| matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]);
            let is_utf16 = scene.sources.read(&module.path).is_some_and(|bytes| is_utf16(&bytes));
            scene
                .fault(id!("code-not-utf8"), module, None, format_args!("the module is not UTF-8 text"))
                .help(if is_utf16 { "the file is UTF-16; save it as UTF-8" } else { "save the file as UTF-8" });
        }
        Content::Broken(error) if !is_refused() => {
            scene
                .fault(id!("code-syntax"), module, Some(error.range.clone()), format_args!("{}", error.reason))
                .help_with(|| error.help.clone());
        }
        Content::PastLimit(reason) if !is_refused() => scene.not_checked(module, reason),
        _ => {}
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
        let recorded = self.sources.files.record(severity, id, &module.path, range, reason);
        if severity == Severity::Violation { recorded.when(module.reach.when()) } else { recorded }
    }

    fn not_checked(&self, module: &Module, reason: &str) {
        let place = if self.sources.is_bundled() { format!("in {}, ", Quoted(&module.path)) } else { String::new() };
        self.rehearsal.not_checked(self.cx, &self.sources.files.file_of(&module.path), &format!("{place}{reason}"));
    }
}
