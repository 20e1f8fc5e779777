//! The binding of preflight.wasm. The contract's report comes from the engine's wasm file, so no V rule is linked here.

#![cfg(target_arch = "wasm32")]
#![allow(missing_docs, reason = "JavaScript is the only caller")]

mod sqlite_host;

use renox_artifact_preflight::{Allowed, Journal, Run, complete_refusal, read_report};
use renox_artifact_wasm_host::{Answer, Failure, Source, from_js, options, report_parts};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// It has the fields of a `History` too.
    #[wasm_bindgen(typescript_type = "object")]
    pub type HostJournal;
    #[wasm_bindgen(method, js_name = begin)]
    fn note_begin(this: &HostJournal, path: &str);
    #[wasm_bindgen(method, js_name = end)]
    fn note_end(this: &HostJournal);
    #[wasm_bindgen(method, js_name = finish)]
    fn note_finish(this: &HostJournal, report: &str);
}

impl Journal for HostJournal {
    fn begin(&self, path: &str) {
        self.note_begin(path);
    }

    fn end(&self) {
        self.note_end();
    }

    fn finish(&self, report: &str) {
        self.note_finish(report);
    }
}

#[wasm_bindgen(start)]
pub fn start() {
    renox_artifact_wasm_host::connect();
}

/// `source` is absent for an input that was refused before its files were read.
#[wasm_bindgen]
pub fn preflight(
    source: Option<Source>,
    request: JsValue,
    allow: Vec<String>,
    contract_report: Vec<String>,
    journal: &HostJournal,
) -> Answer<Vec<String>> {
    let allowed = Allowed::new(&allow).map_err(Failure::Misuse)?;
    let mut parts = contract_report.into_iter();
    let mut report = parts.next().as_deref().and_then(read_report).expect_throw("the report is of another engine");
    report.manifest = parts.next();
    let Some(source) = source else { return Ok(report_parts(complete_refusal(report))) };
    let (tree, options, history) = (&source.tree()?, &options(request)?, &from_js(journal.into())?);
    Ok(report_parts(Run { tree, options, allowed: &allowed, history, journal: Some(journal) }.complete(report)))
}
