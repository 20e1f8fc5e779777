//! P3, P5 and P9.
#![cfg(test)]

#[path = "../support/mod.rs"]
mod support;

mod catalogs;
mod compiling;
mod composing;
mod limits;
mod links;
mod rendering;
mod settings;
mod urls;

use renox_artifact::{Finding, Report};
use serde_json::json;
use support::Artifact;

const HOME: &str = "pages/index";
const LAYOUT: &str = "pages/_layouts/main";

trait Templates {
    /// Writes a template and lists it. A page gets a route too: the home page `/`, and any other its id.
    fn template(self, id: &str, text: &str) -> Self;
}

impl Templates for Artifact {
    fn template(mut self, id: &str, text: &str) -> Artifact {
        let kind = match id {
            "pages/_error" => "error",
            _ if id.starts_with("pages/_layouts/") => "layout",
            _ if id.starts_with("pages/") => "page",
            _ => "partial",
        };
        if self.manifest["templates"].get(id).is_none() {
            self = self.set(&format!("templates {id} kind"), kind);
            if kind == "page" {
                let path = if id == HOME { "/".to_owned() } else { format!("/{id}") };
                self = self.set(&format!("templates {id} fragments"), json!({}));
                self = self.push("routes", json!({ "kind": "page", "path": path, "template": id }));
            }
        }
        self.file(&format!("templates/{id}.jinja"), text)
    }
}

/// An app whose home page is `text`, and that declares the action `trip.view`.
fn home(text: &str) -> Artifact {
    Artifact::minimal(1).set("authz actions", json!(["trip.view"])).template(HOME, text)
}

/// Asserts all the findings, each as its id with `warning ` in front of a warning. Gives the first.
#[track_caller]
fn finds(artifact: &Artifact, expected: &[&str]) -> Option<Finding> {
    let Report { violations, warnings, .. } = support::preflight(artifact);
    let ids =
        violations.iter().map(|it| it.id.to_owned()).chain(warnings.iter().map(|it| format!("warning {}", it.id)));
    let templates = artifact.sources.values().map(|bytes| String::from_utf8_lossy(&bytes[..bytes.len().min(200)]));
    assert_eq!(ids.collect::<Vec<_>>(), expected, "{violations:#?} {warnings:#?} {:?}", templates.collect::<Vec<_>>());
    assert!(
        violations.iter().all(|it| it.when.is_some() || it.id == "not-checked" || !it.rule.as_str().starts_with('P'))
    );
    violations.into_iter().chain(warnings).next()
}

#[track_caller]
fn one(artifact: &Artifact, expected: &str) -> Finding {
    finds(artifact, &[expected]).unwrap()
}

#[track_caller]
fn passes(artifact: &Artifact) {
    finds(artifact, &[]);
}

/// The part of the excerpt that is at fault.
fn marked(finding: &Finding) -> String {
    let span = finding.span.unwrap();
    finding.excerpt.as_ref().unwrap().chars().skip(span.start).take(span.length).collect()
}
