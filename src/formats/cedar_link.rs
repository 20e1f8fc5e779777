//! Reaches Cedar: linked in, through the host of a wasm file, or nowhere.

use std::sync::OnceLock;

use renox_artifact_cedar::{Access, Diagnostic, Inquiry, Job};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::base::to_json;

/// Takes the name of an operation and its job as JSON, and gives the answer as JSON.
type AskHost = fn(&str, &str) -> Option<String>;

static HOST: OnceLock<AskHost> = OnceLock::new();

pub fn set_host(ask: AskHost) {
    HOST.get_or_init(|| ask);
}

pub fn ask_host<T: DeserializeOwned>(operation: &str, job: &impl Serialize) -> Option<T> {
    serde_json::from_str(&HOST.get()?(operation, &to_json(job))?).ok()
}

pub fn why_no_answer() -> &'static str {
    match HOST.get() {
        Some(_) => "Cedar stopped before it gave a verdict",
        None => "this build has no Cedar; enable the crate's \"cedar\" feature",
    }
}

pub(crate) fn check(job: &Job) -> Option<Vec<Diagnostic>> {
    cfg_select! {
        feature = "cedar" => { Some(renox_artifact_cedar::check(job)) }
        _ => { ask_host("check", job) }
    }
}

pub(crate) fn merged_schema(job: &Job) -> Option<String> {
    cfg_select! {
        feature = "cedar" => { renox_artifact_cedar::merged_schema(job).ok() }
        _ => { ask_host("mergedSchema", job)? }
    }
}

pub fn access(inquiry: &Inquiry) -> Option<Access> {
    cfg_select! {
        feature = "cedar" => { renox_artifact_cedar::access(inquiry) }
        _ => { ask_host("access", inquiry)? }
    }
}
