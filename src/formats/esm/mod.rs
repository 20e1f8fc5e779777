//! The static exports of ES modules.
//!
//! A full parser recurses and builds a tree, so deep or large code can overflow the stack or exhaust memory. This
//! reader goes through a module once and keeps only the open brackets. It reads import and export statements in full,
//! and of the rest just enough to find where they are. Other syntax errors are the runtime's to find.

mod ambiguity;
mod causes;
mod context;
mod cursor;
mod escapes;
mod graph;
mod modules;
mod patterns;
mod specifier;
mod statements;
mod tokens;
mod walker;
mod words;

#[cfg(test)]
mod tests;

pub use causes::{commonjs_help, merge_help};
use foldhash::HashMap;
pub use graph::{ExportGraph, ModuleFault, ResolvedExport};
pub use statements::ANONYMOUS;
pub use tokens::is_reserved;

/// What the import and export statements of one module say.
#[derive(Debug, Default)]
pub struct ModuleExports {
    /// The names the module exports itself, sorted and unique.
    pub exports: Vec<Export>,
    /// The other modules that its statements name, in source order.
    pub requests: Vec<Request>,
    /// Its imports, by local name.
    pub imports: HashMap<String, Foreign>,
    /// The most brackets that are open at once.
    pub bracket_depth: usize,
}

/// A name that a module exports.
#[derive(Debug)]
pub struct Export {
    /// The name, with its escapes decoded.
    pub name: String,
    /// The byte offset of the name in the source.
    pub offset: usize,
    /// What it stands for.
    pub referent: Referent,
}

/// The module that follows `from` or `import`.
#[derive(Debug)]
pub struct Request {
    /// The specifier, with its escapes decoded.
    pub specifier: String,
    /// The byte offset of its opening quote.
    pub offset: usize,
    /// Whether the statement is `export * from`.
    pub is_star: bool,
    /// The value of the statement's attribute `type`.
    pub type_attribute: Option<String>,
    /// Whether it has an attribute besides `type`.
    pub has_other_attribute: bool,
    /// Whether its attributes follow `assert`, as they did before `with`.
    pub is_asserted: bool,
}

/// What an exported name stands for. Two `export *` may bring one name only if it stands for the same thing.
#[derive(Debug)]
pub enum Referent {
    /// A name in the module's scope, which may be an import.
    Local(String),
    /// What a re-export names.
    Foreign(Foreign),
}

/// An export of another module.
#[derive(Debug)]
pub struct Foreign {
    /// An index into [`ModuleExports::requests`].
    pub request: usize,
    /// `None` for the whole namespace.
    pub name: Option<String>,
    /// The byte offset of the name.
    pub offset: usize,
}

/// Why a module's exports cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScanError {
    /// The byte offset of the fault.
    pub offset: usize,
    /// What is wrong, in one line.
    pub reason: String,
    /// What to do about it.
    pub help: Option<&'static str>,
    /// Whether the module is past a limit of this reader, and so may be valid.
    pub is_past_limit: bool,
}

/// The error is boxed so that the results of the inner loop fit in registers.
type Scanned<T = ()> = Result<T, Box<ScanError>>;

#[cold]
fn fault(offset: usize, reason: &str, help: Option<&'static str>) -> Box<ScanError> {
    Box::new(ScanError { offset, reason: reason.to_owned(), help, is_past_limit: false })
}

#[cold]
fn past_limit(offset: usize, reason: String) -> Box<ScanError> {
    Box::new(ScanError { offset, reason, help: None, is_past_limit: true })
}

/// Reads the import and export statements of a module, in time linear in its length.
pub fn scan(source: &str) -> Result<ModuleExports, ScanError> {
    statements::Scanner::new(source)
        .module()
        .map_err(|error| ScanError { help: merge_help(source).or(error.help), ..*error })
}

impl ModuleExports {
    /// The module's own export of this name.
    pub fn export(&self, name: &str) -> Option<&Export> {
        self.exports.get(self.exports.binary_search_by(|export| export.name.as_str().cmp(name)).ok()?)
    }
}
