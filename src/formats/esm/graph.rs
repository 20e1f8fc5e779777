//! The exports of a module together with those that `export *` brings it.

use std::borrow::Cow;
use std::rc::Rc;

use super::ambiguity::is_unambiguous;
use super::modules::{Module, Modules};
use crate::base::Id;
use crate::formats::eszip::Archive;

/// A name in a module's namespace.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ResolvedExport {
    /// The name.
    pub name: String,
    /// Its byte offset in the module, or `None` when it came through `export *`.
    pub own_offset: Option<usize>,
}

/// Why a module's exports cannot be listed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ModuleFault {
    /// `module-missing`, `module-not-utf8`, `module-syntax`, `export-star-unresolved` or `exports-too-costly`.
    pub id: Id,
    /// The module at fault, which may be the target of an `export *`.
    pub module: String,
    /// The byte offset of the fault in that module.
    pub offset: Option<usize>,
    /// What is wrong, in one line.
    pub reason: String,
    /// What to do about it.
    pub help: Option<String>,
}

impl ModuleFault {
    pub(super) fn new(id: Id, module: &str, offset: Option<usize>, reason: String, help: Option<&str>) -> Self {
        Self { id, module: module.to_owned(), offset, reason, help: help.map(str::to_owned) }
    }
}

/// The modules of an artifact, named by their paths inside `code/` or the eszip, such as `functions/a.js`.
///
/// It reads the modules asked for and their `export *` targets. It follows a named re-export only to decide a name that
/// several of those targets have.
pub struct ExportGraph<'a> {
    modules: Modules<'a>,
    /// For each module, the last search that reached it, so that a search need not clear the marks of the one before.
    reached_by: Vec<usize>,
    searches: usize,
}

impl<'a> ExportGraph<'a> {
    /// `read` is called at most once for a module, and no source is kept after it has been scanned.
    pub fn new(read: &'a dyn Fn(&str) -> Option<Cow<'a, [u8]>>) -> Self {
        Self { modules: Modules::new(read), reached_by: Vec::new(), searches: 0 }
    }

    /// Follows the archive's redirects, and resolves `/a.js` and `file:///a.js`, which mean nothing in a folder.
    #[must_use]
    pub fn inside(mut self, archive: Option<&'a Archive<'a>>) -> Self {
        self.modules.archive = archive;
        self
    }

    /// The names in the module's namespace, sorted by their bytes. An ambiguous name is not among them.
    pub fn exports(&mut self, module: &str) -> Result<Vec<ResolvedExport>, ModuleFault> {
        let entry = self.modules.load(module)?;
        let sources = self.sources(&entry)?;
        let mut candidates = Vec::new();
        for source in &sources {
            let is_own = source.id == entry.id;
            for export in &source.found.exports {
                self.modules.spend_on_name(&export.name, module)?;
                if is_own || export.name != "default" {
                    candidates.push((export.name.as_str(), is_own.then_some(export.offset)));
                }
            }
        }
        candidates.sort();

        let mut exports = Vec::new();
        for same_name in candidates.chunk_by(|a, b| a.0 == b.0) {
            // The entry's own export has an offset, so it sorts last.
            let Some(&(name, own_offset)) = same_name.last() else { continue };
            if own_offset.is_some() || same_name.len() == 1 || is_unambiguous(&mut self.modules, &entry, name)? {
                exports.push(ResolvedExport { name: name.to_owned(), own_offset });
            }
        }
        Ok(exports)
    }

    /// The modules that `export *` reaches from the entry, itself included, but for those with no export of their own.
    fn sources(&mut self, entry: &Module) -> Result<Vec<Rc<Module>>, ModuleFault> {
        self.searches += 1;
        let mut sources = Vec::new();
        let mut pending = vec![entry.id];
        while let Some(id) = pending.pop() {
            self.reached_by.resize(self.modules.count(), 0);
            let Some(mark) = self.reached_by.get_mut(id).filter(|mark| **mark != self.searches) else { continue };
            *mark = self.searches;
            let Some(module) = self.modules.get(id) else { continue };
            let stars = self.modules.stars(&module)?;
            self.modules.spend(stars.len(), &entry.path)?;
            pending.extend(stars.iter().rev());
            if !module.found.exports.is_empty() {
                sources.push(module);
            }
        }
        Ok(sources)
    }
}
