//! The binding of the npm package's engine. It moves values and decides nothing.
//!
//! Arguments arrive as JavaScript values. Results leave as JSON text, which `JSON.parse` builds faster than calls can,
//! and in which `__proto__` is an ordinary key.

mod artifact;
mod catalogue;
mod host;
mod readers;
mod request;
mod serving;

use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

pub(crate) use host::{HostHash, ask_cedar};

use crate::json::to_json;
use crate::report::Report;

/// An orderly refusal, after which the instance is still sound.
pub enum Failure {
    Rejected(Box<Report>),
    Misuse(String),
}

type Answer<T = String> = Result<T, Failure>;

impl From<Box<Report>> for Failure {
    fn from(report: Box<Report>) -> Failure {
        Failure::Rejected(report)
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> JsValue {
        match failure {
            Failure::Rejected(report) => host::rejected(report_parts(*report)),
            Failure::Misuse(message) => host::misuse(&message),
        }
    }
}

/// A report and, apart, its manifest's text: embedding that would mean parsing it once more.
fn report_parts(mut report: Report) -> Vec<String> {
    let manifest = report.manifest.take();
    [to_json(&report)].into_iter().chain(manifest).collect()
}

fn from_js<T: DeserializeOwned>(value: JsValue) -> Answer<T> {
    serde_wasm_bindgen::from_value(value)
        .map_err(|error| Failure::Misuse(JsValue::from(error).unchecked_into::<js_sys::Error>().message().into()))
}

#[wasm_bindgen(start)]
pub fn start() {
    console_error_panic_hook::set_once();
}
