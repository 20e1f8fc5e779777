//! A tree whose bytes stay in JavaScript.

use std::borrow::Cow;

use renox_artifact::internal::{Contents, Origin};
use renox_artifact::{Digest, Tree};
use wasm_bindgen::prelude::*;

use crate::{Answer, from_js};

#[wasm_bindgen]
extern "C" {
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
    pub fn sizes(this: &Source) -> Vec<f64>;
    /// 32 bytes a file; zeros where the host has left the hashing to the engine.
    #[wasm_bindgen(method, getter)]
    fn digests(this: &Source) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    fn origin(this: &Source) -> JsValue;
    #[wasm_bindgen(method, js_name = read)]
    pub fn bytes(this: &Source, index: usize) -> Option<Vec<u8>>;
}

impl Contents for Source {
    fn read(&self, index: usize) -> Option<Cow<'_, [u8]>> {
        self.bytes(index).map(Cow::Owned)
    }
}

impl Source {
    pub fn paths(&self) -> Vec<String> {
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
    pub fn require_regular(&self) -> Answer<()> {
        if !from_js::<Origin>(self.origin())?.is_all_listed() {
            self.tree()?.require_hash()?;
        }
        Ok(())
    }

    pub fn tree(&self) -> Answer<Tree<'static>> {
        let digests = self.digests();
        let rows = self.paths().into_iter().zip(self.sizes()).zip(digests.as_chunks::<32>().0).enumerate();
        let listed = rows.map(|(index, ((path, size), &given))| {
            let digest = if given == [0; 32] {
                self.bytes(index).map(|bytes| Digest::of(&bytes))
            } else {
                Some(Digest::from_host(given))
            };
            (
                path,
                size as u64,
                digest.unwrap_or_else(|| wasm_bindgen::throw_str("a file has neither digest nor bytes")),
            )
        });
        Ok(Tree::new(listed.collect(), Box::new(self.clone()), from_js(self.origin())?))
    }
}
