//! What holds for all rules: `allow`, the restarts, and the findings' sources.
#![cfg(test)]

#[path = "../support/mod.rs"]
mod support;

mod allow;
mod restarts;
mod secrets;
mod sources;

use support::Artifact;
use support::ferry::PING;

const FIRST: &str = "migrations/app/001_first.sql";
const SECOND: &str = "migrations/app/002_second.sql";

/// An app whose one entry imports these modules.
fn importing(modules: &[(&str, &str)]) -> Artifact {
    let imports: String = modules.iter().map(|(name, _)| format!("import '/{name}';")).collect();
    let app = Artifact::minimal(1).file(PING, imports + "export function GET() {}");
    modules.iter().fold(app, |app, (name, source)| app.file(&format!("code/{name}"), source))
}
