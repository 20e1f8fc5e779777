//! What the manifest calls is in the code, and is what the worker expects.

use std::fmt::Arguments;
use std::ops::Range;

use foldhash::HashSet;
use renox_artifact::Manifest;
use renox_artifact::internal::text::some_of;
use renox_artifact::internal::{Id, Need, Recorded, Severity, needs};

use crate::analysis::code::{Code, ContractFault, Export, Module, ModuleId};
use crate::formats::script::{Object, Value};
use crate::rules::Context;

pub(super) struct Entries<'a> {
    pub cx: &'a Context<'a>,
    pub manifest: &'a Manifest,
    pub code: &'a Code<'a>,
}

/// One export of an entry.
pub(super) struct Handler<'a> {
    entries: &'a Entries<'a>,
    module: &'a Module,
    pub name: &'a str,
    pub value: &'a Value,
    /// The path of the module that declares it.
    declarer: &'a str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Type {
    Function,
    Object,
}

impl<'a> Entries<'a> {
    /// The module of a key of `code.entry`, unless it has a fault that leaves its exports in doubt.
    pub(super) fn module(&self, id: &str) -> Option<(ModuleId, &'a Module)> {
        let (id, module) = self.code.entry(self.manifest.code_entries.get(id)?)?;
        let is_commonjs = module.script().map(|script| script.exports_nothing() && script.startup.is_commonjs())?;
        (!is_commonjs && !self.code.sources.is_refused_for(&module.path, ContractFault::ExportsDiffer))
            .then_some((id, module))
    }

    pub(super) fn handler<'h>(&'h self, id: ModuleId, name: &'h str) -> Option<Handler<'h>> {
        let Export::Present(value, declarer) = self.code.export(id, name) else { return None };
        Some(Handler { entries: self, module: self.code.modules.get(id)?, name, value, declarer })
    }
}

pub(super) fn check(entries: &Entries<'_>) {
    let manifest = entries.manifest;
    let mut seen = HashSet::default();
    // The worker reads a route's guard and schedule from the manifest, so those exports do not matter here.
    for need in needs(manifest).filter(|need| !matches!(need.export, "guard" | "schedule") || need.route.is_none()) {
        let Some((id, module)) = entries.module(&need.module) else { continue };
        let listed = need.route.and_then(|route| route.page()).filter(|_| need.export == "actions");
        let is_first = seen.insert((id, need.export));
        match entries.handler(id, need.export) {
            Some(handler) => match (handler.value, listed) {
                (Value::Object(object), Some(page)) => check_actions(&handler, object, &need, page.actions.names()),
                _ if is_first => check_type(&handler, &need),
                _ => {}
            },
            // If the manifest records its entries, V23 has reported the missing export already.
            None if is_first
                && manifest.recorded_entries().is_none()
                && matches!(entries.code.export(id, need.export), Export::Absent) =>
            {
                let reason =
                    format_args!("{} needs the export {}, which the module does not have", need.caller(), need.export);
                let place = entries.code.sources.files.place(&module.path, None);
                fault!(entries.cx, "handler-missing", place, "{reason}").when(module.reach.when());
            }
            None => {}
        }
    }
}

fn check_type(handler: &Handler<'_>, need: &Need<'_>) {
    let is_object = need.route.is_some() && matches!(need.export, "actions" | "ws" | "sse" | "default");
    let wanted = if is_object { Type::Object } else { Type::Function };
    if handler.expect(wanted, handler.name, handler.value, None)
        && let (Value::Object(tool), "default") = (handler.value, need.export)
        && let Some(recorded) = handler.expect_function(tool, "the tool", "run")
    {
        recorded.when(renox_artifact::When::Request);
    }
}

fn check_actions<'n>(
    handler: &Handler<'_>,
    object: &Object,
    need: &Need<'_>,
    listed: impl Iterator<Item = &'n str> + Clone,
) {
    let missing: Vec<&str> = listed.clone().filter(|name| object.lacks(name)).collect();
    if let Some(first) = missing.first() {
        let reason = format_args!("{} lists {}, which the actions object lacks", need.caller(), some_of(&missing));
        handler
            .fault(id!("action-missing"), None, reason)
            .suggest(first, object.members.iter().map(|member| member.key.as_str()))
            .help("build again, so that the route lists the actions that the code has");
    }
    for member in listed.filter_map(|name| object.member(name)) {
        handler.expect(Type::Function, &format!("the action {}", member.key), &member.value, Some(&member.range));
    }
}

impl<'a> Handler<'a> {
    /// A finding at a member of the value, or else at the export.
    pub(super) fn record(
        &self,
        severity: Severity,
        id: Id,
        member: Option<&Range<usize>>,
        reason: Arguments<'_>,
    ) -> Recorded<'a> {
        let export = self.module.script().and_then(|script| script.record.export(self.name));
        let range = member.filter(|_| self.declarer == self.module.path).cloned();
        let range = range.or(export.map(|export| export.offset..export.offset + export.name.len()));
        self.entries.cx.record(severity, id, self.entries.code.sources.files.place(&self.module.path, range), reason)
    }

    pub(super) fn allows(&self, id: Id) -> bool {
        self.entries.cx.allows(id, &self.entries.code.sources.files.place(&self.module.path, None))
    }

    pub(super) fn fault(&self, id: Id, member: Option<&Range<usize>>, reason: Arguments<'_>) -> Recorded<'a> {
        self.record(Severity::Violation, id, member, reason).when(self.module.reach.when())
    }

    /// Reports a value that is certainly of another type, and returns whether it may be of this one.
    pub(super) fn expect(&self, wanted: Type, what: &str, value: &Value, member: Option<&Range<usize>>) -> bool {
        self.mismatch(wanted, what, value, member).is_none()
    }

    fn mismatch(&self, wanted: Type, what: &str, value: &Value, member: Option<&Range<usize>>) -> Option<Recorded<'a>> {
        let found = match (value, wanted) {
            (Value::Unknown, _) | (Value::Function, Type::Function) | (Value::Object(_), Type::Object) => return None,
            (Value::Function, _) => "a function",
            (Value::Object(_), _) => "an object",
            (Value::Nothing, _) => "null or undefined",
            (Value::Other(found), _) => found,
        };
        let wanted = if wanted == Type::Function { "a function" } else { "an object" };
        Some(self.fault(id!("handler-type"), member, format_args!("{what} must be {wanted}, but it is {found}")))
    }

    /// The finding, if `object` certainly has no function under `key`.
    pub(super) fn expect_function(&self, object: &Object, what: &str, key: &str) -> Option<Recorded<'a>> {
        match object.member(key) {
            Some(member) => {
                self.mismatch(Type::Function, &format!("{key} of {what}"), &member.value, Some(&member.range))
            }
            None => object
                .is_whole
                .then(|| self.fault(id!("handler-type"), None, format_args!("{what} has no function {key}"))),
        }
    }
}
