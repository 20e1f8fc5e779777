//! Causes of a module's fault that its text shows.

use memchr::memmem;

/// For a module with a syntax error.
pub fn merge_help(source: &str) -> Option<&'static str> {
    let is_marker = |line: &str| line.starts_with("<<<<<<<") || line.starts_with(">>>>>>>");
    source.lines().any(is_marker).then_some("the file has merge conflict markers; finish the merge and build again")
}

/// For a module that exports nothing.
pub fn commonjs_help(source: &[u8]) -> Option<&'static str> {
    let is_commonjs = ["module.exports", "exports."].iter().any(|sign| memmem::find(source, sign.as_bytes()).is_some());
    is_commonjs.then_some("the module is CommonJS, and the worker runs only ES modules; build with the format \"esm\"")
}
