//! JavaScript's options as [`Options`].

use renox_artifact::internal::Stage;
use renox_artifact::{Contract, Options, Tier};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::{Answer, Failure, Source, from_js};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Request {
    contract: Option<Contract>,
    stage: Option<Stage>,
    deep: Option<bool>,
    expected_hash: Option<String>,
    tier: Option<Tier>,
    app: Option<String>,
    record_exports: Option<bool>,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    lock: JsValue,
    module_trees: Vec<NamedTree>,
}

#[derive(Deserialize)]
struct NamedTree {
    name: String,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    source: JsValue,
}

impl Request {
    /// The stage's options, or what it lacks.
    fn stage(&self) -> Result<Options, &'static str> {
        let hash = self.expected_hash.clone();
        match (self.stage.unwrap_or_default(), self.deep.unwrap_or(true)) {
            (Stage::Check, deep) => {
                let options = if deep { Options::default() } else { Options::shallow() };
                Ok(match hash {
                    Some(hash) => options.expected_hash(hash),
                    None => options,
                })
            }
            (_, false) => Err("options.deep can be false only at the \"check\" stage"),
            (Stage::Upload, _) => hash
                .zip(self.tier)
                .map(|(hash, tier)| Options::upload(hash, tier))
                .ok_or("the \"upload\" stage needs options.expectedHash and options.tier"),
            (Stage::Load, _) => hash.map(Options::load).ok_or("the \"load\" stage needs options.expectedHash"),
        }
    }
}

/// What a reader needs of the options: the stage alone.
pub fn stage_options(request: JsValue) -> Answer<Options> {
    from_js::<Request>(request)?.stage().map_err(|message| Failure::Misuse(message.to_owned()))
}

pub fn options(request: JsValue) -> Answer<Options> {
    let mut options = stage_options(request.clone())?;
    let Request { record_exports, contract, tier, app, lock, module_trees, .. } = from_js(request)?;
    options = options.contract(contract.unwrap_or_default());
    if let Some(tier) = tier {
        options = options.tier(tier);
    }
    if let Some(app) = app {
        options = options.app(app);
    }
    if let Ok(lock) = lock.dyn_into::<js_sys::Uint8Array>() {
        options = options.lock(lock.to_vec());
    }
    if record_exports == Some(true) {
        options = options.record_exports();
    }
    for NamedTree { name, source } in module_trees {
        options = options.hashed_module_tree(name, &source.unchecked_into::<Source>().tree()?);
    }
    Ok(options)
}
