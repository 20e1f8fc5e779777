//! Valid artifacts for tests to make one edit to.
#![allow(dead_code, reason = "each test binary uses a part")]
#![allow(clippy::unwrap_used, clippy::indexing_slicing, reason = "a fixture that cannot be built fails its test")]

pub mod ferry;

use renox_artifact::{Digest, FileMap, Options, Report, validate};
use serde_json::{Map, Value, json};

pub fn sha256(bytes: impl AsRef<[u8]>) -> String {
    Digest::of(bytes.as_ref()).to_string()
}

/// A manifest and its sources. [`Artifact::build`] adds what follows from them: code, templates and indexes.
///
/// A place in the manifest is written as its keys and positions with spaces between them: `routes 2 path`.
#[derive(Clone)]
pub struct Artifact {
    pub manifest: Value,
    pub sources: FileMap,
    /// Files to write or, without contents, to delete once the indexes are written.
    tampering: Vec<(String, Option<Vec<u8>>)>,
}

impl Artifact {
    /// A ferry line's app, which uses every feature of the contract and gives no finding.
    pub fn full() -> Artifact {
        Artifact { manifest: ferry::manifest(), sources: ferry::sources(), tampering: Vec::new() }
    }

    /// One function route, `GET /api/ping`, and no `entries`.
    pub fn minimal(version: u8) -> Artifact {
        let manifest = json!({
            "artifact": { "version": version },
            "app": { "name": "ferry", "timezone": "UTC" },
            "code": { "format": "esm-dir", "entry": {} },
            "routes": [],
            "permissions": { "network": [], "secrets": [] },
        });
        let empty = Artifact { manifest, sources: FileMap::new(), tampering: Vec::new() };
        empty.function_in("functions/api/ping", "GET", "/api/ping")
    }

    fn at(&mut self, place: &str) -> &mut Value {
        place.split_whitespace().fold(&mut self.manifest, |value, key| match key.parse::<usize>() {
            Ok(index) => &mut value[index],
            Err(_) => &mut value[key],
        })
    }

    pub fn set(mut self, place: &str, value: impl Into<Value>) -> Artifact {
        *self.at(place) = value.into();
        self
    }

    pub fn push(mut self, place: &str, value: impl Into<Value>) -> Artifact {
        self.at(place).as_array_mut().unwrap().push(value.into());
        self
    }

    pub fn remove(mut self, place: &str) -> Artifact {
        let (parent, key) = place.rsplit_once(' ').unwrap_or(("", place));
        match self.at(parent) {
            Value::Array(items) => items.remove(key.parse().unwrap()),
            object => object.as_object_mut().unwrap().remove(key).unwrap(),
        };
        self
    }

    /// Adds a code entry, and records its exports if the manifest has `entries`.
    pub fn entry(mut self, id: &str, exports: &[&str]) -> Artifact {
        self.manifest["code"]["entry"][id] = format!("{id}.js").into();
        if let Some(entries) = self.manifest.get_mut("entries") {
            entries[id] = json!({ "exports": exports });
        }
        self
    }

    /// Adds a route, and an entry with these exports for its module.
    pub fn route(self, route: Value, exports: &[&str]) -> Artifact {
        self.entry(route["module"].as_str().unwrap(), exports).push("routes", route)
    }

    /// Adds a function route of the app, in a module of its own.
    pub fn function(self, method: &str, path: &str) -> Artifact {
        let id = format!("functions/added{}", self.manifest["routes"].as_array().unwrap().len());
        self.function_in(&id, method, path)
    }

    pub fn function_in(self, id: &str, method: &str, path: &str) -> Artifact {
        self.route(
            json!({ "kind": "function", "method": method, "path": path, "module": id, "export": method }),
            &[method],
        )
    }

    /// Writes a source file, which the indexes then list.
    pub fn file(mut self, path: &str, contents: impl AsRef<[u8]>) -> Artifact {
        self.sources.insert(path.to_owned(), contents.as_ref().to_vec());
        self
    }

    /// Removes a source file, which the indexes then leave out.
    pub fn without(mut self, path: &str) -> Artifact {
        self.sources.remove(path).unwrap();
        self
    }

    /// Writes a file after the build.
    pub fn tamper(mut self, path: &str, contents: impl AsRef<[u8]>) -> Artifact {
        self.tampering.push((path.to_owned(), Some(contents.as_ref().to_vec())));
        self
    }

    /// Replaces the first `old` in a file after the build.
    pub fn rewrite(self, path: &str, old: &str, new: &str) -> Artifact {
        let text = self.text(path);
        assert!(text.contains(old), "{path} has no {old}");
        self.tamper(path, text.replacen(old, new, 1))
    }

    /// Deletes a file after the build.
    pub fn lose(mut self, path: &str) -> Artifact {
        self.tampering.push((path.to_owned(), None));
        self
    }

    /// A file of the built artifact.
    pub fn text(&self, path: &str) -> String {
        String::from_utf8(self.build().remove(path).unwrap()).unwrap()
    }

    pub fn build(&self) -> FileMap {
        let (manifest, mut files) = (&self.manifest, self.sources.clone());
        let members = |value: &Value| value.as_object().cloned().unwrap_or_default();
        for (id, path) in members(&manifest["code"]["entry"]) {
            if let Some(path) = path.as_str().filter(|_| manifest["code"]["format"] != "eszip") {
                files.entry(format!("code/{path}")).or_insert_with(|| module(&manifest["entries"][&id]["exports"]));
            }
        }
        for id in members(&manifest["templates"]).keys() {
            files.entry(format!("templates/{id}.jinja")).or_insert_with(|| b"<h1>{{ heading }}</h1>\n".to_vec());
        }
        write_index(&mut files, "migrations/checksums.json", "migrations/", |name, bytes| {
            (name.to_owned(), sha256(bytes).into())
        });
        let public_index = if manifest["artifact"]["version"] == 0 { "public/manifest.json" } else { "public.json" };
        write_index(&mut files, public_index, "public/", |name, bytes| {
            (format!("/{name}"), json!({ "sha256": sha256(bytes), "size": bytes.len(), "content_type": "text/plain" }))
        });
        files.insert("manifest.json".to_owned(), serde_json::to_vec_pretty(manifest).unwrap());
        for (path, contents) in &self.tampering {
            match contents {
                Some(contents) => _ = files.insert(path.clone(), contents.clone()),
                None => _ = files.remove(path).unwrap(),
            }
        }
        files
    }

    /// The content hash, worked out apart from the crate's listing.
    pub fn hash(&self) -> String {
        listing_hash(&self.build())
    }

    pub fn check(&self) -> Report {
        self.check_with(&Options::default())
    }

    pub fn check_with(&self, options: &Options) -> Report {
        validate(&self.build(), options)
    }
}

pub fn listing_hash(files: &FileMap) -> String {
    sha256(files.iter().map(|(path, bytes)| sha256(bytes) + "  " + path + "\n").collect::<String>())
}

/// A module with these exports, or with `GET` where none are recorded.
fn module(exports: &Value) -> Vec<u8> {
    let Some(names) = exports.as_array() else { return b"export function GET() {}\n".to_vec() };
    let statement = |name| match name {
        "default" => "export default {};\n".to_owned(),
        name => format!("export const {name} = () => {{}};\n"),
    };
    names.iter().filter_map(Value::as_str).map(statement).collect::<String>().into_bytes()
}

fn write_index(files: &mut FileMap, index: &str, folder: &str, row: fn(&str, &[u8]) -> (String, Value)) {
    let rows: Map<String, Value> =
        files.iter().filter_map(|(path, bytes)| Some(row(path.strip_prefix(folder)?, bytes))).collect();
    if !rows.is_empty() {
        files.insert(index.to_owned(), serde_json::to_vec_pretty(&json!({ "version": 0, "files": rows })).unwrap());
    }
}
