//! The deep half of V23: what the code really exports.

use std::borrow::Cow;
use std::cell::LazyCell;

use super::needs;
use crate::analysis::layout::BUNDLE;
use crate::base::text::{Quoted, some_of};
use crate::base::{Id, Place, Recorded, Severity};
use crate::formats::esm::{ExportGraph, ModuleFault, ResolvedExport};
use crate::input::Tree;
use crate::model::manifest::{CodeFormat, Entry, Manifest, Text};
use crate::rules::Context;

type Reader<'a> = &'a dyn Fn(&str) -> Option<Cow<'a, [u8]>>;

struct Code<'a> {
    cx: &'a Context<'a>,
    read: Reader<'a>,
    is_bundled: bool,
    /// Without `entries` the contract does not look at the code, so what is found there only warns.
    severity: Severity,
}

pub(crate) fn check_artifact(cx: &Context<'_>, manifest: &Manifest, tree: &Tree<'_>) {
    if manifest.has_no_code() {
        return;
    }
    if let Some(why) = cx.facts.why_code_is_unread() {
        return cx.skip(&format!("the code's static exports are not read: {why}"));
    }
    let archive = match (manifest.code_format.sound(), cx.facts.bundle()) {
        (Some(CodeFormat::EsmDir), _) => None,
        (_, Some(Ok(archive))) => Some(archive),
        _ => return cx.skip("the code's static exports are not read: the code could not be opened"),
    };
    let read = |path: &str| match archive {
        Some(archive) => archive.module(path).map(Cow::Borrowed),
        None => cx.read(tree, tree.find(&["code/", path].concat())?),
    };
    let exists = |path: &str| {
        archive.map_or_else(|| tree.find(&["code/", path].concat()).is_some(), |archive| archive.module(path).is_some())
    };
    let entries = manifest.recorded_entries();
    let code = Code {
        cx,
        read: &read,
        is_bundled: archive.is_some(),
        severity: if entries.is_some() { Severity::Violation } else { Severity::Warning },
    };
    let needed = LazyCell::new(|| {
        let mut needed = foldhash::HashMap::<_, Vec<_>>::default();
        needs(manifest).for_each(|need| needed.entry(need.module.clone()).or_default().push(need));
        needed
    });
    let needs_of = |id: &str| needed.get(id).map_or(&[][..], Vec::as_slice);

    let mut graph = ExportGraph::new(&read).inside(archive);
    let mut reported = foldhash::HashSet::default();
    for (id, path) in &manifest.code_entries {
        match (graph.exports(path), entries) {
            // V6 has reported an entry that is not there.
            (Err(_), _) if !exists(path) => {}
            (Err(fault), _) => {
                if reported.insert((fault.module.clone(), fault.offset)) {
                    code.report_fault(&fault);
                }
            }
            (Ok(exports), Some(entries)) => {
                if let Some(entry) = entries.get(id).filter(|entry| entry.exports.complete) {
                    code.compare(path, entry, &exports, &|| needs_of(id).iter().map(|need| need.export).collect());
                }
            }
            (Ok(exports), None) => {
                for need in needs_of(id).iter().filter(|need| !has(&exports, need.export)) {
                    let reason = format_args!(
                        "{} needs the export {}, which the module does not have",
                        need.caller(),
                        need.export
                    );
                    code.record(id!("handler-not-exported"), path, None, reason);
                }
            }
        }
    }
}

fn has(exports: &[ResolvedExport], name: &str) -> bool {
    exports.binary_search_by(|export| export.name.as_str().cmp(name)).is_ok()
}

impl<'a> Code<'a> {
    /// A finding in `module`, with its source excerpt where the module is a file of the tree.
    fn record(
        &self,
        id: Id,
        module: &str,
        range: Option<std::ops::Range<usize>>,
        reason: std::fmt::Arguments<'_>,
    ) -> Recorded<'a> {
        if self.is_bundled {
            return self.cx.record(
                self.severity,
                id,
                Place::File(BUNDLE),
                format_args!("in {}: {reason}", Quoted(module)),
            );
        }
        let path = format!("code/{module}");
        let bytes = range
            .as_ref()
            .filter(|_| self.cx.findings.has_room(self.severity, self.cx.rule))
            .and_then(|_| (self.read)(module));
        let place = match range.zip(bytes.as_deref().and_then(|bytes| str::from_utf8(bytes).ok())) {
            Some((range, text)) => Place::Source { path: &path, text, range },
            None => Place::File(&path),
        };
        self.cx.record(self.severity, id, place, reason)
    }

    fn report_fault(&self, fault: &ModuleFault) {
        self.record(fault.id, &fault.module, fault.offset.map(|at| at..at), format_args!("{}", fault.reason))
            .help_with(|| fault.help.clone());
    }

    /// The absence of one of the `handlers` from the record has been reported already.
    fn compare<'n>(
        &self,
        path: &Text,
        entry: &Entry,
        exports: &[ResolvedExport],
        handlers: &dyn Fn() -> foldhash::HashSet<&'n str>,
    ) {
        const HELP: &str = "build again: entries must record exactly the module's static exports";
        let absent: Vec<&str> = entry.exports.names().filter(|name| !has(exports, name)).collect();
        if absent.is_empty() && entry.exports.len() == exports.len() {
            return;
        }
        let recorded = entry.exports.to_set();
        let surplus = exports.iter().filter(|export| !recorded.contains(export.name.as_str()));
        let handlers = handlers();
        let (unrecorded_handlers, surplus): (Vec<&ResolvedExport>, Vec<_>) =
            surplus.partition(|export| handlers.contains(export.name.as_str()));
        // Names that stand in those handlers' place are the same fault.
        if surplus.is_empty() && absent.len() <= unrecorded_handlers.len() {
            return;
        }
        let names: Vec<&str> = surplus.iter().map(|export| export.name.as_str()).collect();
        let range = surplus.iter().find_map(|export| export.own_offset.map(|at| at..at + export.name.len()));
        let reason = match (absent.is_empty(), surplus.is_empty()) {
            (true, _) => format!("the module exports {}, which entries does not record", some_of(&names)),
            (false, true) => format!("the module does not export {}, which entries records", some_of(&absent)),
            (false, false) => {
                format!("the module exports {}, but entries records {} instead", some_of(&names), some_of(&absent))
            }
        };
        self.record(id!("exports-differ"), path, range, format_args!("{reason}")).help(HELP);
    }
}
