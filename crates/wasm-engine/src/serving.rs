//! The serving decisions.

use renox_artifact::inspect::RouteSummary;
use renox_artifact::{Manifest, serving};
use renox_artifact_wasm_host::{Answer, Failure, from_js, options, to_json};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Router(serving::Router);

#[wasm_bindgen]
impl Router {
    #[wasm_bindgen(constructor)]
    pub fn new(manifest: &[u8], request: JsValue) -> Answer<Router> {
        Ok(Router(serving::Router::new(&Manifest::parse_with(manifest, &options(request)?)?)))
    }

    pub fn decide(&self, method: &str, url: &str) -> String {
        to_json(&self.0.decide(method, url))
    }

    pub fn fragment(&self, page: &str, hx_request: Option<String>, hx_target: Option<String>) -> String {
        to_json(
            &self.0.page(page).and_then(|route| self.0.fragment(route, hx_request.as_deref(), hx_target.as_deref())),
        )
    }
}

#[wasm_bindgen]
pub struct PublicIndex(serving::PublicIndex);

#[wasm_bindgen]
impl PublicIndex {
    #[wasm_bindgen(constructor)]
    pub fn new(json: &[u8]) -> Answer<PublicIndex> {
        Ok(PublicIndex(serving::PublicIndex::parse(json)?))
    }

    pub fn lookup(&self, method: &str, url: &str) -> String {
        to_json(&self.0.lookup(method, url))
    }
}

#[wasm_bindgen]
pub struct HostTable(serving::HostTable);

#[wasm_bindgen]
impl HostTable {
    #[wasm_bindgen(constructor)]
    pub fn new(json: &[u8]) -> Answer<HostTable> {
        Ok(HostTable(serving::HostTable::parse(json)?))
    }

    pub fn resolve(&self, host: &str, sni: Option<String>) -> String {
        to_json(&self.0.resolve(host, sni.as_deref()))
    }
}

#[wasm_bindgen(js_name = effectiveSettings)]
pub fn effective_settings(manifest: &[u8], request: JsValue, circumstances: JsValue) -> Answer {
    let settings = serving::effective_settings_with(
        &Manifest::parse_with(manifest, &options(request)?)?,
        &from_js(circumstances)?,
    );
    Ok(to_json(&settings.map_err(|error| Failure::Misuse(format!("options.nonce: {error}")))?))
}

#[wasm_bindgen(js_name = listRoutes)]
pub fn list_routes(manifest: &[u8], request: JsValue) -> Answer {
    Ok(to_json(
        &Manifest::parse_with(manifest, &options(request)?)?.routes.iter().map(RouteSummary::new).collect::<Vec<_>>(),
    ))
}
