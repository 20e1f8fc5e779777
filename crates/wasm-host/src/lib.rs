//! What the wasm files that read artifacts share: how values cross, and what they ask of JavaScript.
//!
//! Arguments arrive as JavaScript values. Results leave as JSON text, which `JSON.parse` builds faster than calls can,
//! and in which `__proto__` is an ordinary key.

#![cfg(target_arch = "wasm32")]
#![allow(missing_docs, reason = "JavaScript is the only caller")]

mod host;
mod request;
mod source;

pub use host::connect;
use renox_artifact::Report;
use renox_artifact::catalogue::ResponseError;
use renox_artifact::internal::Draft;
pub use renox_artifact::internal::to_json;
use renox_artifact_wasm_heap as _;
pub use request::{options, stage_options};
use serde::de::DeserializeOwned;
pub use source::Source;
use wasm_bindgen::prelude::*;

/// An orderly refusal, after which the instance is still sound.
pub enum Failure {
    Rejected(Box<Report>),
    Misuse(String),
}

pub type Answer<T = String> = Result<T, Failure>;

impl From<Box<Report>> for Failure {
    fn from(report: Box<Report>) -> Failure {
        Failure::Rejected(report)
    }
}

/// The violation at which a reader stopped.
impl From<Box<Draft>> for Failure {
    fn from(violation: Box<Draft>) -> Failure {
        Failure::Rejected(Report::refusal([*violation]))
    }
}

impl From<ResponseError> for Failure {
    fn from(error: ResponseError) -> Failure {
        Failure::Misuse(error.to_string())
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
pub fn report_parts(mut report: Report) -> Vec<String> {
    let manifest = report.manifest.take();
    [to_json(&report)].into_iter().chain(manifest).collect()
}

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Answer<T> {
    serde_wasm_bindgen::from_value(value)
        .map_err(|error| Failure::Misuse(JsValue::from(error).unchecked_into::<js_sys::Error>().message().into()))
}
