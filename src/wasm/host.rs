//! What the engine asks of JavaScript. `host` is the argument of the function that wraps the generated glue.

use std::borrow::Cow;

use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use super::{Answer, from_js, to_json};
use crate::formats::cedar::Job;
use crate::tree::{Contents, Digest, Origin, Tree};

/// Below this, hashing in wasm is quicker than calling out.
const HOST_HASH_FROM_BYTES: u64 = 2048;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = host)]
    pub(super) fn rejected(report_parts: Vec<String>) -> JsValue;
    #[wasm_bindgen(js_namespace = host)]
    pub(super) fn misuse(message: &str) -> JsValue;
    #[wasm_bindgen(js_namespace = host)]
    fn cedar(operation: &str, job: &str) -> Option<String>;

    #[wasm_bindgen(typescript_type = "unknown")]
    pub(crate) type HostHash;
    #[wasm_bindgen(js_namespace = host, js_name = createHash)]
    fn create_hash() -> Option<HostHash>;
    #[wasm_bindgen(method)]
    pub(crate) fn update(this: &HostHash, bytes: &[u8]);
    #[wasm_bindgen(method)]
    fn digest(this: &HostHash) -> Vec<u8>;

    /// Files that JavaScript holds. Bytes cross only when a rule reads them.
    #[wasm_bindgen(typescript_type = "object")]
    #[derive(Clone)]
    pub type Source;
    /// All paths in one string, which crosses far faster than ten thousand.
    #[wasm_bindgen(method, js_name = joinedPaths)]
    fn joined_paths(this: &Source) -> String;
    /// In UTF-16 units.
    #[wasm_bindgen(method, js_name = pathLengths)]
    fn path_lengths(this: &Source) -> Vec<u32>;
    #[wasm_bindgen(method, getter)]
    pub(super) fn sizes(this: &Source) -> Vec<f64>;
    /// 32 bytes a file; zeros where the host has left the hashing to the engine.
    #[wasm_bindgen(method, getter)]
    fn digests(this: &Source) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    fn origin(this: &Source) -> JsValue;
    #[wasm_bindgen(method, js_name = read)]
    pub(super) fn bytes(this: &Source, index: usize) -> Option<Vec<u8>>;
}

impl HostHash {
    pub(crate) fn for_size(size: u64) -> Option<HostHash> {
        (size >= HOST_HASH_FROM_BYTES).then(create_hash)?
    }

    pub(crate) fn finish(self) -> Digest {
        Digest(self.digest().try_into().unwrap_or_default())
    }
}

/// Cedar's answer from the second wasm file; `None` if it is not loaded or has trapped.
pub(crate) fn ask_cedar<T: DeserializeOwned>(operation: &str, job: &Job) -> Option<T> {
    from_js(js_sys::JSON::parse(&cedar(operation, &to_json(job))?).ok()?).ok()
}

impl Contents for Source {
    fn read(&self, index: usize) -> Option<Cow<'_, [u8]>> {
        self.bytes(index).map(Cow::Owned)
    }
}

impl Source {
    pub(super) fn paths(&self) -> Vec<String> {
        let joined = self.joined_paths();
        let mut rest = joined.as_str();
        let mut take = |units: u32| {
            let mut end = units as usize;
            if !rest.get(..end).is_some_and(str::is_ascii) {
                let mut left = end;
                let fits = |c: &char| left.checked_sub(c.len_utf16()).map(|after| left = after).is_some();
                end = rest.chars().take_while(fits).map(char::len_utf8).sum();
            }
            let (path, after) = rest.split_at_checked(end).unwrap_or_default();
            rest = after;
            path.to_owned()
        };
        self.path_lengths().into_iter().map(&mut take).collect()
    }

    /// Refuses a map with a name that is not Unicode, which would otherwise go missing from its files.
    pub(super) fn require_regular(&self) -> Answer<()> {
        if !from_js::<Origin>(self.origin())?.is_all_listed() {
            self.tree()?.require_hash()?;
        }
        Ok(())
    }

    pub(super) fn tree(&self) -> Answer<Tree<'static>> {
        let digests = self.digests();
        let rows = self.paths().into_iter().zip(self.sizes()).zip(digests.as_chunks::<32>().0).enumerate();
        let listed = rows.map(|(index, ((path, size), &given))| {
            let digest =
                if given == [0; 32] { self.bytes(index).map(|bytes| Digest::of(&bytes)) } else { Some(Digest(given)) };
            (
                path,
                size as u64,
                digest.unwrap_or_else(|| wasm_bindgen::throw_str("a file has neither digest nor bytes")),
            )
        });
        Ok(Tree::new(listed.collect(), Box::new(self.clone()), from_js(self.origin())?))
    }
}
