//! JavaScript's options as [`Options`].

use renox_artifact::internal::{ModuleTree, Stage};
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
            (Stage::Check, deep) => Ok(Options { shallow: !deep, expected_hash: hash, ..Options::default() }),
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
    for NamedTree { name, source } in module_trees {
        options.module_trees.insert(name, ModuleTree::new(&source.unchecked_into::<Source>().tree()?));
    }
    Ok(Options {
        contract: contract.unwrap_or_default(),
        record_exports: record_exports == Some(true),
        tier,
        app,
        lock: lock.dyn_into::<js_sys::Uint8Array>().ok().map(|bytes| bytes.to_vec()),
        ..options
    })
}
