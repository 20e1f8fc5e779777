//! Prints, as JSON, what the TypeScript sources and the manual take from the Rust ones. `npm run generate` runs it
//! and writes the files.

mod limits;
mod rules;
mod types;

use std::error::Error;
use std::io;

use renox_artifact::{Contract, ErrorCode};
use serde_json::json;

fn main() -> Result<(), Box<dyn Error>> {
    let facts = json!({
        "contracts": Contract::names().collect::<Vec<_>>(),
        "errors": ErrorCode::ALL.iter().map(|code| code.info()).collect::<Vec<_>>(),
        "findingIds": rules::finding_ids(),
        "limits": limits::SECTIONS,
        "rules": rules::explanations(),
        "types": types::declarations(),
    });
    Ok(serde_json::to_writer(io::stdout().lock(), &facts)?)
}
