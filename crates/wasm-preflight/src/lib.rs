//! The binding of preflight.wasm. The contract's verdict comes from the engine's wasm file, so no V rule is linked here.

#![cfg(target_arch = "wasm32")]
#![allow(missing_docs, reason = "JavaScript is the only caller")]

mod meter;
mod sqlite_host;

use js_sys::Uint8Array;
use renox_artifact_preflight::{Active, Allowed, Analyses, Attempt, DatabaseFile, Deployed, complete_refusal};
use renox_artifact_wasm_host::{Answer, Failure, Source, from_js, options, report_parts};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use self::meter::Meter;

#[wasm_bindgen]
extern "C" {
    /// The source maps that JavaScript can give. One crosses only if its module has a finding.
    #[wasm_bindgen(typescript_type = "object")]
    pub type SourceMaps;
    #[wasm_bindgen(method)]
    fn get(this: &SourceMaps, name: &str, hash: &str) -> Option<Vec<u8>>;
}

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

/// `active` is a source, the reason why it was refused, null for a first deployment, or undefined.
#[wasm_bindgen]
#[expect(clippy::too_many_arguments, reason = "each crosses from JavaScript in its own way, which a struct would not")]
pub fn preflight(
    source: &Source,
    request: JsValue,
    allow: Vec<String>,
    maps: &SourceMaps,
    handover: &str,
    active: JsValue,
    database: Option<Uint8Array>,
    meter: &Meter,
) -> Answer<Vec<String>> {
    meter::refuel();
    let allowed = &Allowed::new(&allow).map_err(Failure::Misuse)?;
    let (tree, options, earlier) = (&source.tree()?, &options(request)?, &from_js(meter.into())?);
    let refusal = active.as_string();
    let active_tree = active.is_object().then(|| active.unchecked_ref::<Source>().tree()).transpose()?;
    let active = match (&active_tree, &refusal) {
        (Some(tree), _) => Active::Tree(tree),
        (_, Some(reason)) => Active::Refused(reason),
        _ if active.is_null() => Active::Nothing,
        _ => Active::Unknown,
    };
    let copy_to = |target: &mut [u8]| database.iter().for_each(|file| file.copy_to(target));
    let database = database.as_ref().map(|file| DatabaseFile { bytes: file.length().into(), copy_to: &copy_to });
    let deployed = Deployed { active, database };
    let source_maps = &|name: &str, hash: &str| maps.get(name, hash);
    Ok(report_parts(ANALYSES.with(|analyses| {
        Attempt { tree, options, deployed, allowed, source_maps, host: meter, earlier, analyses }
            .complete(from_engine(handover))
    })))
}

/// For an input that was refused before its files were read. `allow` is only checked.
#[wasm_bindgen(js_name = completeRefusal)]
pub fn refusal(report: &str, allow: Vec<String>) -> Answer<Vec<String>> {
    Allowed::new(&allow).map_err(Failure::Misuse)?;
    Ok(report_parts(complete_refusal(from_engine(report))))
}
