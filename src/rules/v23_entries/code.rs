//! The deep half of V23: what the code really exports.

use std::cell::{LazyCell, OnceCell};

use crate::analysis::CodeFiles;
use crate::analysis::handlers::needs;
use crate::base::Severity;
use crate::base::text::some_of;
use crate::formats::esm::{ExportGraph, ModuleFault, ResolvedExport, commonjs_help};
use crate::input::Tree;
use crate::model::manifest::{Entry, Manifest, Text};
use crate::rules::Context;

struct Code<'a> {
    cx: &'a Context<'a>,
    files: CodeFiles<'a>,
    /// Without `entries` the contract does not look at the code, so what is found there only warns.
    severity: Severity,
}

pub(crate) fn check_artifact(cx: &Context<'_>, manifest: &Manifest, tree: &Tree<'_>) {
    if manifest.has_no_code() {
        return;
    }
    let files = match cx.facts.code_files(manifest, tree) {
        Ok(files) => files,
        Err(why) => return cx.skip(&format!("the code's static exports are not read: {why}")),
    };
    let entries = manifest.recorded_entries();
    let code = Code { cx, files, severity: if entries.is_some() { Severity::Violation } else { Severity::Warning } };
    let needed = LazyCell::new(|| {
        let mut needed = foldhash::HashMap::<_, Vec<_>>::default();
        needs(manifest).for_each(|need| needed.entry(need.module.clone()).or_default().push(need));
        needed
    });
    let needs_of = |id: &str| needed.get(id).map_or(&[][..], Vec::as_slice);

    // Reading through the context reports a file whose bytes were let go.
    let read = |path: &str| files.read(path).or_else(|| cx.read(tree, files.file(path)?));
    let mut graph = ExportGraph::new(&read).inside(code.files.archive);
    let mut reported = foldhash::HashSet::default();
    for (id, path) in &manifest.code_entries {
        match (graph.exports(path), entries) {
            // V6 has reported an entry that is not there.
            (Err(_), _) if !code.files.has(path) => {}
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
                let help = OnceCell::new();
                for need in needs_of(id).iter().filter(|need| !has(&exports, need.export)) {
                    let reason = format_args!(
                        "{} needs the export {}, which the module does not have",
                        need.caller(),
                        need.export
                    );
                    cx.record(code.severity, id!("handler-not-exported"), files.place(path, None), reason)
                        .help_with(|| help.get_or_init(|| code.commonjs_help(path, &exports)).clone());
                }
            }
        }
    }
}

fn has(exports: &[ResolvedExport], name: &str) -> bool {
    exports.binary_search_by(|export| export.name.as_str().cmp(name)).is_ok()
}

impl Code<'_> {
    fn report_fault(&self, fault: &ModuleFault) {
        let place = self.files.place(&fault.module, fault.offset.map(|at| at..at));
        self.cx
            .record(self.severity, fault.id, place, format_args!("{}", fault.reason))
            .help_with(|| fault.help.clone());
    }

    /// A bundler that wraps CommonJS in an ES module leaves it a default export.
    fn commonjs_help(&self, path: &str, exports: &[ResolvedExport]) -> Option<String> {
        let has_names = exports.iter().any(|export| export.name != "default");
        commonjs_help(&(!has_names).then(|| self.files.read(path))??).map(str::to_owned)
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
        self.cx
            .record(self.severity, id!("exports-differ"), self.files.place(path, range), format_args!("{reason}"))
            .help_with(|| self.commonjs_help(path, exports))
            .help(HELP);
    }
}
