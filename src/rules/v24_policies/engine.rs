//! Reaches Cedar: linked in, in the package's second wasm file, or nowhere.

use crate::formats::cedar::{Diagnostic, Job};

/// Why Cedar gave no verdict.
pub(super) const NO_VERDICT: &str = if cfg!(feature = "wasm") {
    "Cedar stopped before it gave a verdict"
} else {
    "this build has no Cedar; enable the crate's \"cedar\" feature"
};

#[cfg(feature = "cedar")]
pub(super) fn check(job: &Job) -> Option<Vec<Diagnostic>> {
    Some(crate::formats::cedar::check(job))
}

#[cfg(feature = "cedar")]
pub(super) fn merged_schema(job: &Job) -> Option<String> {
    crate::formats::cedar::merged_schema(job).ok()
}

#[cfg(not(feature = "cedar"))]
pub(super) fn check(job: &Job) -> Option<Vec<Diagnostic>> {
    ask_cedar("check", job)
}

#[cfg(not(feature = "cedar"))]
pub(super) fn merged_schema(job: &Job) -> Option<String> {
    ask_cedar("mergedSchema", job)?
}

#[cfg(all(not(feature = "cedar"), feature = "wasm"))]
use crate::wasm::ask_cedar;

#[cfg(not(any(feature = "cedar", feature = "wasm")))]
fn ask_cedar<T>(_operation: &str, _job: &Job) -> Option<T> {
    None
}
