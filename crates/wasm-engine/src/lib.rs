//! The binding of the npm package's engine. It moves values and decides nothing.

#![cfg(target_arch = "wasm32")]
#![allow(missing_docs, reason = "JavaScript is the only caller")]

mod artifact;
mod catalogue;
mod readers;
mod serving;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
pub fn start() {
    renox_artifact_wasm_host::connect();
}
