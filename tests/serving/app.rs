//! Builds valid artifacts from their routes: code entries, templates and indexes follow from those.

use renox_artifact::{Digest, FileMap, Manifest};
use serde_json::{Value, json};

#[derive(Clone)]
pub struct App {
    pub manifest: Value,
    pub files: FileMap,
}

pub fn to_json(value: impl serde::Serialize) -> Value {
    serde_json::to_value(value).unwrap()
}

pub fn sha256(text: &str) -> String {
    Digest::of(text.as_bytes()).to_string()
}

/// `base` with the keys of `extra`.
pub fn with(mut base: Value, extra: Value) -> Value {
    base.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
    base
}

fn stem(path: &str) -> String {
    format!("at{}", path.replace('/', "-").replace(':', "_").replace('*', "..."))
}

pub fn function(method: &str, path: &str) -> Value {
    let module = format!("functions/{}", stem(path));
    json!({ "kind": "function", "method": method, "path": path, "module": module, "export": method })
}

pub fn page(path: &str, actions: &[&str]) -> Value {
    json!({ "kind": "page", "path": path, "module": format!("pages/{}", stem(path)), "load": true, "actions": actions })
}

pub fn realtime(kind: &str, path: &str) -> Value {
    json!({ "kind": kind, "path": path, "module": format!("functions/{kind}/{}", stem(path)) })
}

pub fn webhook(path: &str) -> Value {
    json!({ "kind": "webhook", "path": path, "module": format!("functions/webhooks/{}", stem(path)), "export": "POST" })
}

pub fn job(name: &str, schedule: &str) -> Value {
    json!({ "kind": "job", "name": name, "module": format!("jobs/{name}"), "schedule": schedule })
}

pub fn tool(name: &str, action: &str) -> Value {
    json!({
        "kind": "tool", "name": name, "module": format!("functions/tools/{name}"),
        "description": "Does it", "input": { "type": "object" }, "action": action,
    })
}

/// A module entry whose permissions are all approved.
pub fn module(name: &str, permissions: Value) -> Value {
    let permissions = with(json!({ "network": [], "secrets": [], "slots": [], "hooks": [] }), permissions);
    json!({
        "name": name, "version": "1.0.0", "hash": sha256(name), "source": "official", "mount": format!("/{name}"),
        "isolation": "isolate", "dependencies": [], "config": {},
        "permissions": permissions, "approved": permissions, "exports": {},
    })
}

impl App {
    pub fn new(routes: &[Value]) -> App {
        let manifest = json!({
            "artifact": { "version": 1 },
            "app": { "name": "library", "timezone": "UTC" },
            "code": { "format": "esm-dir" },
            "routes": routes,
            "permissions": { "network": [], "secrets": [] },
        });
        App { manifest, files: FileMap::new() }
    }

    pub fn minimal() -> App {
        App::new(&[function("GET", "/ping")])
    }

    /// Sets the field at a dotted path such as `modules.0.version`.
    pub fn set(mut self, field: &str, value: Value) -> App {
        let place = field.split('.').fold(&mut self.manifest, |place, key| match key.parse::<usize>() {
            Ok(index) => &mut place[index],
            Err(_) => &mut place[key],
        });
        *place = value;
        self
    }

    pub fn file(mut self, path: &str, text: &str) -> App {
        self.files.insert(path.to_owned(), text.into());
        self
    }

    /// Overrides `partials/<name>` of a module, whose own template has the text `original`.
    pub fn overriding(self, module: &str, name: &str, original: &str) -> App {
        let (key, template) = (format!("{module}/partials/{name}.html"), format!("modules/{module}/partials/{name}"));
        let index =
            json!({ "version": 0, "files": { &key: { "template": template, "original_sha256": sha256(original) } } });
        self.set(&format!("templates.{template}"), json!({ "kind": "partial" }))
            .file(&format!("overrides/{key}"), "ours")
            .file("overrides.json", &index.to_string())
    }

    fn completed_manifest(&self) -> Value {
        let mut manifest = self.manifest.clone();
        for id in self.manifest["routes"].as_array().unwrap().iter().filter_map(|route| route["module"].as_str()) {
            manifest["code"]["entry"][id] = format!("{id}.js").into();
        }
        manifest
    }

    pub fn parse(&self) -> Manifest {
        Manifest::parse(self.completed_manifest().to_string().as_bytes()).unwrap()
    }

    pub fn build(&self) -> FileMap {
        let manifest = self.completed_manifest();
        let ids = |map: &Value| map.as_object().map(|map| map.keys().cloned().collect::<Vec<_>>()).unwrap_or_default();
        let code = ids(&manifest["code"]["entry"]).into_iter().map(|id| format!("code/{id}.js"));
        let templates = ids(&manifest["templates"]).into_iter().map(|id| format!("templates/{id}.jinja"));
        let mut files: FileMap = code.chain(templates).map(|path| (path, b"//".to_vec())).collect();
        files.insert("manifest.json".to_owned(), manifest.to_string().into_bytes());
        let checksums: serde_json::Map<String, Value> = (self.files.iter())
            .filter_map(|(path, bytes)| {
                Some((path.strip_prefix("migrations/")?.to_owned(), to_json(Digest::of(bytes))))
            })
            .collect();
        if !checksums.is_empty() {
            let index = json!({ "version": 0, "files": checksums });
            files.insert("migrations/checksums.json".to_owned(), index.to_string().into_bytes());
        }
        files.extend(self.files.clone());
        files
    }
}
