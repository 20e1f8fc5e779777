//! P7: what the code names in its calls of the platform is in the manifest.

mod database;
mod declarations;
mod listeners;
mod pages;
mod storage;

use foldhash::{HashMap, HashSet};
use renox_artifact::internal::{Id, Place, Recorded, Severity};
use renox_artifact::manifest::{APP, Module};
use renox_artifact::{Manifest, When};

use crate::analysis::Deployment;
use crate::analysis::calls::{Callers, Constant, ModuleRange, Text, Use};
use crate::analysis::code::{Code, NoCode};
use crate::rules::Context;
use crate::rules::shared::repeats::add_count;

/// What each part of the rule works with.
struct Scene<'a> {
    cx: &'a Context<'a>,
    manifest: &'a Manifest,
    code: &'a Code<'a>,
    /// The listed findings by their reasons, each with the places that have its fault.
    listed: HashMap<String, (Recorded<'a>, HashSet<ModuleRange>)>,
}

/// The app or a module, as the one who makes a call.
#[derive(Clone, Copy)]
struct Owner<'a> {
    name: &'a str,
    /// `None` for the app.
    module: Option<&'a Module>,
}

/// A finding before it is recorded. It is dropped unless the call fails for every owner that makes it.
struct Fault<'a> {
    id: Id,
    severity: Severity,
    reason: String,
    /// What was written, and the names that it may be a typo for.
    typo: Option<(String, Vec<&'a str>)>,
    /// Given if there is no typo to point out.
    help: Option<String>,
}

pub(super) fn check(cx: &Context<'_>, deployment: &Deployment<'_>) {
    if deployment.manifest.has_no_code() {
        return;
    }
    let (code, calls) = match deployment.calls() {
        Ok(read) => read,
        // If the code could not even be linked, P1 has reported that, and the next arm only lists the rule as skipped.
        Err(NoCode::Unchecked(why)) if deployment.code().is_ok() => {
            return cx.not_checked(Place::File("code/"), why, "make the code smaller");
        }
        Err(why) => return cx.skip(&format!("the code's calls of the platform are not checked: {why}")),
    };
    let mut scene = Scene { cx, manifest: deployment.manifest, code, listed: HashMap::default() };
    for call in &calls.uses {
        check_use(&mut scene, call);
    }
    for result in &calls.action_results {
        pages::check_result(&mut scene, result);
    }
    for listener in &calls.listeners {
        listeners::check(&mut scene, listener);
    }
    for (finding, places) in scene.listed.into_values() {
        add_count(finding, places.len(), "places");
    }
}

fn check_use(scene: &mut Scene<'_>, call: &Use) {
    if call.callers.is_caught() {
        return;
    }
    match *Vec::from_iter(call.path.iter().map(String::as_str)) {
        ["db", method] => database::check(scene, call, method),
        ["render"] => pages::check_template(scene, call, call.argument(0), pages::Renderer::Html),
        ["pdf", "render"] => pages::check_template(scene, call, call.argument(0), pages::Renderer::Pdf),
        ["realtime", method @ ("publish" | "send")] => pages::check_message(scene, call, method),
        ["params", name] => pages::check_parameter(scene, call, name),
        ["storage", "put" | "get" | "read" | "delete" | "sign" | "signUpload"] => storage::check(scene, call),
        ["authz", method @ ("can" | "canBatch" | "require")] => declarations::check_action(scene, call, method),
        ["authz", "roles", "assign"] => declarations::check_role(scene, call),
        ["events", "emit"] => declarations::check_event(scene, call),
        ["hooks", "run"] => declarations::check_hook(scene, call),
        ["jobs", method] => declarations::check_job(scene, call, method),
        ["secrets", name] => declarations::check_secret(scene, call, name),
        ["services", module, function] => declarations::check_service(scene, call, module, function),
        _ => {}
    }
}

impl Owner<'_> {
    fn in_words(self) -> String {
        if self.module.is_some() { format!("the module {}", self.name) } else { "the app".to_owned() }
    }
}

impl<'a> Fault<'a> {
    fn violation(id: Id, reason: String) -> Fault<'a> {
        Fault { id, severity: Severity::Violation, reason, typo: None, help: None }
    }

    fn warning(id: Id, reason: String) -> Fault<'a> {
        Fault { severity: Severity::Warning, ..Fault::violation(id, reason) }
    }

    fn suggest(self, written: &str, candidates: impl Iterator<Item = &'a str>) -> Fault<'a> {
        Fault { typo: Some((written.to_owned(), candidates.collect())), ..self }
    }

    fn help(self, help: impl Into<String>) -> Fault<'a> {
        Fault { help: Some(help.into()), ..self }
    }
}

impl<'a> Scene<'a> {
    /// The fault of a call that fails for every owner who makes it.
    fn for_all_owners(&self, callers: &Callers, judge: impl Fn(Owner<'a>) -> Option<Fault<'a>>) -> Option<Fault<'a>> {
        let owner = |name| match name {
            APP => Some(Owner { name: APP, module: None }),
            _ => self.cx.facts.module(name).map(|module| Owner { name: &module.name, module: Some(module) }),
        };
        let faults: Option<Vec<_>> = callers.owners().into_iter().map(|name| judge(owner(name)?)).collect();
        faults?.into_iter().next()
    }

    /// Judges the call itself.
    fn check_call(&mut self, call: &Use, judge: impl Fn(Owner<'a>) -> Option<Fault<'a>>) {
        if let Some(fault) = self.for_all_owners(&call.callers, judge) {
            self.report_once(fault, &call.place, &call.callers);
        }
    }

    /// Judges each text that an argument can be, as far as it is spelled out.
    fn check_texts(&mut self, call: &Use, argument: &Constant, judge: impl Fn(Owner<'a>, &Text) -> Option<Fault<'a>>) {
        let Constant::Texts(texts) = argument else { return };
        let faults =
            texts.faults(|text| Some((self.for_all_owners(&call.callers, |it| judge(it, text))?, text.place())));
        for (fault, place) in faults {
            self.report_once(fault, place.as_ref().unwrap_or(&call.place), &call.callers);
        }
    }

    /// As [`Self::check_texts`], but only for texts that are known in full.
    fn check_names(&mut self, call: &Use, argument: &Constant, judge: impl Fn(Owner<'a>, &str) -> Option<Fault<'a>>) {
        self.check_texts(call, argument, |owner, text| text.is_whole.then(|| judge(owner, &text.value))?);
    }

    /// A name that the manifest lacks is one mistake, however often the code uses it.
    fn report_once(&mut self, fault: Fault<'a>, place: &ModuleRange, callers: &Callers) {
        if let Some((_, places)) = self.listed.get_mut(&fault.reason) {
            places.insert(place.clone());
        } else if let Some(finding) = self.report(&fault, place, callers).if_listed() {
            self.listed.insert(fault.reason, (finding, HashSet::from_iter([place.clone()])));
        }
    }

    fn report(&self, fault: &Fault<'a>, place: &ModuleRange, callers: &Callers) -> Recorded<'a> {
        let mut finding =
            self.cx.record(fault.severity, fault.id, place.in_artifact(self.code), format_args!("{}", fault.reason));
        if let Some((written, candidates)) = &fault.typo {
            finding = finding.suggest(written, candidates.iter().copied());
        }
        let finding = finding.help_with(|| fault.help.clone()).routes(|| callers.routes());
        if fault.severity == Severity::Violation { finding.when(When::Request) } else { finding }
    }
}
