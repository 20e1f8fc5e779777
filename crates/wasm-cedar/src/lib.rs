//! The binding of the package's second wasm file, which holds Cedar and nothing else.

#![cfg(target_arch = "wasm32")]
#![allow(missing_docs, reason = "JavaScript is the only caller")]

use renox_artifact_cedar as cedar;
use renox_artifact_wasm_heap as _;
use wasm_bindgen::prelude::*;

fn answer<J: serde::de::DeserializeOwned, T: serde::Serialize>(job: &str, run: impl FnOnce(&J) -> T) -> Option<String> {
    console_error_panic_hook::set_once();
    serde_json::to_string(&run(&serde_json::from_str(job).ok()?)).ok()
}

#[wasm_bindgen]
pub fn check(job: &str) -> Option<String> {
    answer(job, cedar::check)
}

#[wasm_bindgen(js_name = mergedSchema)]
pub fn merged_schema(job: &str) -> Option<String> {
    answer(job, |job| cedar::merged_schema(job).ok())
}

#[wasm_bindgen]
pub fn access(inquiry: &str) -> Option<String> {
    answer(inquiry, cedar::access)
}
