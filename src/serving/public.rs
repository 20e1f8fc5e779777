//! The static files of an artifact, by URL (artifact contract, section 4).

use foldhash::HashMap;
use serde::Serialize;

use super::target::Target;
use crate::check::{Report, check_public_index};
use crate::model::manifest::{Map, PublicFile};

/// A static file that answers a request.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ServedFile {
    /// Its path in the artifact, such as `public/robots.txt`.
    pub path: String,
    /// Its SHA-256 in lower-case hex, which is also its `ETag`.
    pub sha256: String,
    /// Its length in bytes.
    pub size: u64,
    /// The `Content-Type` to send.
    pub content_type: String,
}

/// The public index of one artifact. The default is that of an artifact without static files.
#[derive(Clone, Debug, Default)]
pub struct PublicIndex {
    files: HashMap<String, ServedFile>,
}

impl PublicIndex {
    /// Reads `public.json`, or version 0's `public/manifest.json`. A fault refuses it whole, with its V12 report.
    pub fn parse(json: &[u8]) -> Result<PublicIndex, Box<Report>> {
        check_public_index(json).map(|files| PublicIndex::new(&files))
    }

    pub(crate) fn new(files: &Map<PublicFile>) -> PublicIndex {
        let served = files.iter().map(|(url_path, PublicFile { sha256, size, content_type })| {
            let (sha256, content_type) = (sha256.value.clone(), content_type.value.clone());
            (
                url_path.value.clone(),
                ServedFile { path: format!("public{url_path}"), sha256, size: **size, content_type },
            )
        });
        PublicIndex { files: served.collect() }
    }

    /// The file for a `GET` or `HEAD`, which wins over any route. `url` is read as the [`Router`](super::Router)
    /// reads it.
    pub fn lookup(&self, method: &str, url: &str) -> Option<&ServedFile> {
        let segments = Target::parse(url).filter(|_| matches!(method, "GET" | "HEAD"))?.segments()?;
        let mut key = String::new();
        for segment in &segments {
            // An encoded slash is part of a name, and no file has such a name.
            if segment.contains('/') {
                return None;
            }
            key.extend(["/", segment]);
        }
        self.files.get(&key)
    }
}
