//! What JavaScript's folder and stream readers ask as they go.

use std::time::Duration;

use js_sys::Uint8Array;
use renox_artifact::internal::admission;
use renox_artifact::internal::retention::{Keep, Retention};
use renox_artifact::internal::upload::{self, Upload};
use renox_artifact_wasm_host::{Answer, Source, from_js, stage_options, to_json};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn admit(source: &Source, files: usize, bytes: f64) -> Answer<()> {
    Ok(admission::admit(files, bytes as u64, &|| source.paths())?)
}

#[wasm_bindgen(js_name = admitWalk)]
pub fn admit_walk(files: usize, folders: usize) -> Answer<()> {
    Ok(admission::admit_walk(files, folders)?)
}

#[wasm_bindgen(js_name = soleBuild)]
pub fn sole_build(files: Vec<String>, folders: Vec<String>) -> Option<String> {
    admission::sole_build(&files, &folders).map(str::to_owned)
}

#[wasm_bindgen(js_name = isHashName)]
pub fn is_hash_name(name: &str) -> bool {
    admission::is_hash_name(name)
}

#[wasm_bindgen(js_name = isEnterable)]
pub fn is_enterable(path: &str) -> bool {
    admission::is_enterable(path)
}

#[wasm_bindgen(js_name = sharedFiles)]
pub fn shared_files(identities: Vec<String>, links: Vec<u32>) -> Vec<u8> {
    let links: Vec<(String, u64)> = identities.into_iter().zip(links.into_iter().map(u64::from)).collect();
    admission::shared_files(&links).into_iter().map(u8::from).collect()
}

/// For each file, whether its bytes are to be kept.
#[wasm_bindgen]
pub fn retained(source: &Source, keep: JsValue) -> Answer<Vec<u8>> {
    let mut retention = Retention::new(from_js(keep)?);
    let paths = source.paths();
    Ok(paths.iter().zip(source.sizes()).map(|(path, size)| retention.keeps(path, size as u64).into()).collect())
}

/// Always refuses: only JavaScript has the clock.
#[wasm_bindgen(js_name = timedOut)]
pub fn timed_out(milliseconds: f64) -> Answer<()> {
    Err(upload::timed_out(Duration::from_millis(milliseconds as u64)).into())
}

/// Decoding 5 MB of paths at once would hold a server's thread too long.
const PATHS_PER_LIST: usize = 1000;

#[wasm_bindgen]
pub struct TarStream {
    upload: Upload,
    handed_over: usize,
    unfinished: Option<Unfinished>,
}

/// A kept file that spans chunks. It leaves in parts, so that no one call copies all of it.
struct Unfinished {
    bytes: Uint8Array,
    filled: u32,
}

impl Unfinished {
    fn append(&mut self, part: &[u8]) -> &Uint8Array {
        let start = self.filled;
        self.filled += part.len() as u32;
        self.bytes.subarray(start, self.filled).copy_from(part);
        &self.bytes
    }
}

#[wasm_bindgen]
impl TarStream {
    #[wasm_bindgen(constructor)]
    pub fn new(request: JsValue, keep: JsValue) -> Answer<TarStream> {
        let intake = stage_options(request)?.intake(from_js(keep)?);
        Ok(TarStream { upload: Upload::new(intake), handed_over: 0, unfinished: None })
    }

    /// Reads a chunk and gives, for each file that it completed, the bytes if they are kept. They leave at once
    /// because wasm memory never shrinks.
    pub fn push(&mut self, chunk: &[u8]) -> Answer<Vec<JsValue>> {
        self.upload.push(chunk)?;
        let completed = self.upload.received().bytes.iter_mut().skip(self.handed_over);
        let to_js = |bytes: &mut Option<Vec<u8>>| match (bytes.take(), self.unfinished.take()) {
            (None, _) => JsValue::UNDEFINED,
            (Some(whole), None) => Uint8Array::from(&whole[..]).into(),
            (Some(rest), Some(mut file)) => file.append(&rest).into(),
        };
        let files: Vec<JsValue> = completed.map(to_js).collect();
        self.handed_over += files.len();
        if let Some((size, part)) = self.upload.arriving() {
            let begin = || Unfinished { bytes: Uint8Array::new_with_length(size as u32), filled: 0 };
            self.unfinished.get_or_insert_with(begin).append(part);
            part.clear();
        }
        Ok(files)
    }

    /// The sizes and origin as JSON, the digests, then the paths as lists in JSON, still to be decoded.
    pub fn finish(self) -> Answer<Vec<JsValue>> {
        let received = self.upload.finish()?;
        let (paths, sizes): (Vec<&str>, Vec<u64>) =
            received.listed.iter().map(|(path, size, _)| (path.as_str(), *size)).unzip();
        let digests: Vec<u8> = received.listed.iter().flat_map(|(.., digest)| *digest.as_bytes()).collect();
        let lists = paths.chunks(PATHS_PER_LIST).map(|list| Uint8Array::from(to_json(&list).as_bytes()).into());
        let head = [to_json(&(sizes, &received.origin)).into(), Uint8Array::from(&digests[..]).into()];
        Ok(head.into_iter().chain(lists).collect())
    }
}

/// Refuses options that do not fit together, and gives the stage's own timeout in milliseconds.
#[wasm_bindgen(js_name = checkRequest)]
pub fn check_request(request: JsValue) -> Answer<Option<f64>> {
    let intake = stage_options(request)?.intake(Keep::All);
    Ok(intake.timeout.map(|timeout| timeout.as_millis() as f64))
}
