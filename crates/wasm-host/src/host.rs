//! What the engine asks of JavaScript. `host` is the argument of the function that wraps the generated glue.

use renox_artifact::internal::{HostHash, HostHashing, cedar_link, set_host_hashing};
use wasm_bindgen::prelude::*;

/// Below this, hashing in wasm is quicker than calling out.
const HOST_HASH_FROM_BYTES: usize = 120;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = host)]
    pub(crate) fn rejected(report_parts: Vec<String>) -> JsValue;
    #[wasm_bindgen(js_namespace = host)]
    pub(crate) fn misuse(message: &str) -> JsValue;
    /// Cedar's answer from its own wasm file; none if that is not loaded or has trapped.
    #[wasm_bindgen(js_namespace = host)]
    fn cedar(operation: &str, job: &str) -> Option<String>;

    /// False if the host has no SHA-256 that answers at once.
    #[wasm_bindgen(js_namespace = host)]
    fn sha256(bytes: &[u8], digest: &mut [u8]) -> bool;

    #[wasm_bindgen(typescript_type = "unknown")]
    type Hash;
    #[wasm_bindgen(js_namespace = host, js_name = createHash)]
    fn create_hash() -> Option<Hash>;
    #[wasm_bindgen(method, js_name = update)]
    fn add(this: &Hash, bytes: &[u8]);
    #[wasm_bindgen(method)]
    fn digest(this: &Hash) -> Vec<u8>;
}

impl HostHash for Hash {
    fn update(&mut self, bytes: &[u8]) {
        self.add(bytes);
    }

    fn finish(&mut self) -> [u8; 32] {
        self.digest().try_into().unwrap_or_default()
    }
}

fn hash_whole(bytes: &[u8]) -> Option<[u8; 32]> {
    let mut digest = [0; 32];
    (bytes.len() >= HOST_HASH_FROM_BYTES && sha256(bytes, &mut digest)).then_some(digest)
}

/// Hands the core its hasher and Cedar. A binding calls this as its instance starts.
pub fn connect() {
    console_error_panic_hook::set_once();
    set_host_hashing(HostHashing { whole: hash_whole, in_parts: || Some(Box::new(create_hash()?)) });
    cedar_link::set_host(cedar);
}
