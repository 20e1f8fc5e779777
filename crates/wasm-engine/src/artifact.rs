//! Calls on a whole artifact or a document.

use renox_artifact::inspect::inspect_with;
use renox_artifact::internal::secrets::mask_json;
use renox_artifact::internal::{self, Handover, Sizes, pack_sorted, tar};
use renox_artifact::{Compression, DocumentKind, Report};
use renox_artifact_wasm_host::{Answer, Source, from_js, options, report_parts, to_json};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn validate(source: &Source, request: JsValue, is_unsealed: bool) -> Answer<Vec<String>> {
    let (tree, options) = (source.tree()?, options(request)?);
    Ok(report_parts(if is_unsealed {
        tree.seal(&options).map_or_else(|refusal| *refusal, |(.., report)| report)
    } else {
        tree.validate(&options)
    }))
}

/// The contract's verdict, for preflight.wasm to complete.
#[wasm_bindgen]
pub fn handover(source: &Source, request: JsValue, is_unsealed: bool) -> Answer {
    Ok(to_json(&Handover::of(&source.tree()?, &options(request)?, is_unsealed)))
}

/// Refuses a tree that no worker would have loaded, and so cannot be the active deployment.
#[wasm_bindgen(js_name = acceptActive)]
pub fn accept_active(source: &Source, request: JsValue) -> Answer<()> {
    let report = source.tree()?.validate(&options(request)?.for_active());
    if report.ok { Ok(()) } else { Err(Box::new(report).into()) }
}

#[wasm_bindgen(js_name = validateDocument)]
pub fn validate_document(kind: JsValue, json: &[u8], request: JsValue) -> Answer<Vec<String>> {
    Ok(report_parts(renox_artifact::validate_document(from_js(kind)?, json, &options(request)?)))
}

/// Refuses a document by its size, before it is read or copied.
#[wasm_bindgen(js_name = admitDocument)]
pub fn admit_document(kind: JsValue, size: f64) -> Answer<()> {
    Ok(internal::admit_document(from_js(kind)?, size as u64)?)
}

#[wasm_bindgen(js_name = kindFromName)]
pub fn kind_from_name(name: &str) -> String {
    to_json(&DocumentKind::from_file_name(name))
}

#[wasm_bindgen(js_name = kindFromContent)]
pub fn kind_from_content(json: &[u8]) -> String {
    to_json(&DocumentKind::from_content(json))
}

#[wasm_bindgen(js_name = contentHash)]
pub fn content_hash(source: &Source) -> Answer {
    Ok(source.tree()?.require_hash()?.to_string())
}

#[wasm_bindgen]
pub fn listing(source: &Source) -> Answer {
    let tree = source.tree()?;
    tree.require_hash()?;
    Ok(tree.listing().unwrap_or_default())
}

#[wasm_bindgen(js_name = requireNamedHash)]
pub fn require_named_hash(source: &Source) -> Answer<()> {
    Ok(source.tree()?.require_named_hash()?)
}

/// The indexes, then the report's parts.
#[wasm_bindgen]
pub fn seal(source: &Source, request: JsValue) -> Answer<Vec<String>> {
    let (indexes, _, report) = source.tree()?.seal(&options(request)?)?;
    Ok([to_json(&indexes)].into_iter().chain(report_parts(report)).collect())
}

#[wasm_bindgen]
pub fn pack(source: &Source, gzip: bool) -> Answer<Vec<u8>> {
    source.require_regular()?;
    let paths = source.paths();
    // Before the copy, which files far past the caps would not fit.
    let mut sizes: Vec<(&str, u64)> =
        paths.iter().zip(source.sizes()).map(|(path, size)| (&**path, size as u64)).collect();
    sizes.sort_by_key(|(path, _)| *path);
    tar::check_sizes(&sizes).map_err(Report::refusal)?;
    let read = |index| source.bytes(index).unwrap_or_else(|| wasm_bindgen::throw_str("a file's bytes were not kept"));
    let contents: Vec<Vec<u8>> = (0..paths.len()).map(read).collect();
    let mut files: Vec<(&str, &[u8])> = paths.iter().zip(&contents).map(|(path, bytes)| (&**path, &**bytes)).collect();
    files.sort_by_key(|(path, _)| *path);
    Ok(pack_sorted(&files, if gzip { Compression::Gzip } else { Compression::None })?)
}

#[wasm_bindgen(js_name = cedarSchema)]
pub fn cedar_schema(source: &Source, request: JsValue) -> Answer {
    Ok(renox_artifact::cedar_schema_with(&source.tree()?, &options(request)?)?)
}

#[wasm_bindgen]
pub fn inspect(source: &Source, request: JsValue) -> Answer {
    Ok(mask_json(to_json(&inspect_with(&source.tree()?, &options(request)?)?)))
}

/// Exact, for looking up files. That of `inspect` is masked.
#[wasm_bindgen(js_name = publicIndex)]
pub fn public_index(source: &Source, request: JsValue) -> Answer {
    Ok(to_json(&inspect_with(&source.tree()?, &options(request)?)?.public_index))
}

#[wasm_bindgen]
pub fn masked(json: String) -> String {
    mask_json(json)
}

/// Reads no file, so the source need not be hashed.
#[wasm_bindgen]
pub fn sizes(source: &Source) -> String {
    let paths = source.paths();
    to_json(&Sizes::new(paths.iter().zip(source.sizes()).map(|(path, size)| (&**path, size as u64)).collect()))
}

#[wasm_bindgen]
pub fn diff(active: &Source, next: &Source, request: JsValue) -> Answer {
    Ok(to_json(&renox_artifact::diff::diff_with(&active.tree()?, &next.tree()?, &options(request)?)?))
}

#[wasm_bindgen(js_name = diffFirst)]
pub fn diff_first(next: &Source, request: JsValue) -> Answer {
    Ok(to_json(&renox_artifact::diff::diff_first(&next.tree()?, &options(request)?)?))
}
