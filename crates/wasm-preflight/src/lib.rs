//! The binding of preflight.wasm. The contract's verdict comes from the engine's wasm file, so no V rule is linked here.

#![cfg(target_arch = "wasm32")]
#![allow(missing_docs, reason = "JavaScript is the only caller")]

mod meter;
mod sqlite_host;

use renox_artifact_preflight::{Allowed, Analyses, Attempt, complete_refusal};
use renox_artifact_wasm_host::{Answer, Failure, Source, from_js, options, report_parts};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use self::meter::Meter;

thread_local! {
    /// They last as long as the instance.
    static ANALYSES: Analyses = Analyses::default();
}

#[wasm_bindgen(start)]
pub fn start() {
    renox_artifact_wasm_host::connect();
}

fn from_engine<T: DeserializeOwned>(json: &str) -> T {
    serde_json::from_str(json).expect_throw("engine.wasm and preflight.wasm are of different builds")
}

#[wasm_bindgen]
pub fn preflight(
    source: &Source,
    request: JsValue,
    allow: Vec<String>,
    handover: &str,
    meter: &Meter,
) -> Answer<Vec<String>> {
    meter::refuel();
    let allowed = &Allowed::new(&allow).map_err(Failure::Misuse)?;
    let (tree, options, history) = (&source.tree()?, &options(request)?, &from_js(meter.into())?);
    Ok(report_parts(ANALYSES.with(|analyses| {
        Attempt { tree, options, allowed, host: meter, history, analyses }.complete(from_engine(handover))
    })))
}

/// For an input that was refused before its files were read. `allow` is only checked.
#[wasm_bindgen(js_name = completeRefusal)]
pub fn refusal(report: &str, allow: Vec<String>) -> Answer<Vec<String>> {
    Allowed::new(&allow).map_err(Failure::Misuse)?;
    Ok(report_parts(complete_refusal(from_engine(report))))
}
