//! The TypeScript declarations of the engine's results.

use renox_artifact::catalogue::{ErrorInfo, ErrorPage};
use renox_artifact::diff::Diff;
use renox_artifact::inspect::Summary;
use renox_artifact::internal::Stage;
use renox_artifact::serving::ServedFile;
use renox_artifact::{DocumentKind, Explanation, Report};
use serde::Serialize;
use ts_rs::{Config, TS, TypeVisitor};

/// Whatever these hold is declared too.
type Results = (Report, Explanation, Stage, DocumentKind, Summary, Diff, ServedFile, ErrorInfo, ErrorPage);

#[derive(Serialize)]
pub struct Declaration {
    name: String,
    docs: Option<String>,
    text: String,
}

struct Collector {
    config: Config,
    found: Vec<Declaration>,
}

impl TypeVisitor for Collector {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Numbers, lists and the like have no path, and need no declaration.
        if T::output_path().is_none() {
            return;
        }
        let name = T::ident(&self.config);
        if self.found.iter().all(|known| known.name != name) {
            self.found.push(Declaration { name, docs: T::docs(), text: T::decl(&self.config) });
            T::visit_dependencies(self);
        }
    }
}

/// By name, since the order of the visits differs from build to build.
pub fn declarations() -> Vec<Declaration> {
    let mut collector = Collector { config: Config::new().with_large_int("number"), found: Vec::new() };
    Results::visit_generics(&mut collector);
    collector.found.sort_by(|a, b| a.name.cmp(&b.name));
    collector.found
}
