//! A JSON file that code imports.

use renox_artifact::internal::esm::merge_help;
use serde::de::IgnoredAny;

use super::script::SyntaxError;

/// Like `JSON.parse`, this takes any depth and a repeated key.
pub(crate) fn error(text: &str) -> Option<SyntaxError> {
    let error = serde_json::from_str::<IgnoredAny>(text).err()?;
    let lines: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let offset = lines + error.column().saturating_sub(1);
    let reason = error.to_string();
    let reason = format!("the file is not JSON: {}", reason.split(" at line ").next().unwrap_or_default());
    Some(SyntaxError { reason, range: offset..offset, help: merge_help(text).map(str::to_owned) })
}
