//! Where modules are read from: the folder `code/` or a bundle.

#![allow(missing_docs, reason = "only the crates of this workspace see it")]

use std::borrow::Cow;
use std::ops::Range;

use super::Facts;
use super::layout::BUNDLE;
use crate::base::{Place, path_of_module, without_bom};
use crate::formats::eszip::Archive;
use crate::input::{File, Tree};
use crate::model::manifest::{CodeFormat, Manifest};

/// The modules of an artifact, named by their paths inside `code/` or the bundle.
#[derive(Clone, Copy)]
pub struct CodeFiles<'a> {
    pub tree: &'a Tree<'a>,
    pub archive: Option<&'a Archive<'a>>,
}

impl Facts<'_> {
    /// Fails with the reason why the code is not read.
    pub fn code_files<'f>(&'f self, manifest: &Manifest, tree: &'f Tree<'f>) -> Result<CodeFiles<'f>, &'static str> {
        if let Some(why) = self.why_code_is_unread() {
            return Err(why);
        }
        match (manifest.code_format.sound(), self.bundle()) {
            (Some(CodeFormat::EsmDir), _) => Ok(CodeFiles { tree, archive: None }),
            (_, Some(Ok(archive))) => Ok(CodeFiles { tree, archive: Some(archive) }),
            _ => Err("the code could not be opened"),
        }
    }
}

impl<'a> CodeFiles<'a> {
    /// The module's own file, which it does not have in a bundle.
    pub fn file(&self, module: &str) -> Option<&'a File> {
        self.archive.is_none().then(|| self.tree.find(&path_of_module(module)))?
    }

    pub fn has(&self, module: &str) -> bool {
        self.archive.map_or_else(|| self.file(module).is_some(), |archive| archive.module(module).is_some())
    }

    /// The module's bytes after any byte-order mark, which is where the ranges of places count from.
    pub fn read(&self, module: &str) -> Option<Cow<'a, [u8]>> {
        let bytes = match self.archive {
            Some(archive) => Cow::Borrowed(archive.module(module)?),
            None => self.tree.read(self.file(module)?)?,
        };
        let text = without_bom(&bytes);
        Some(if text.len() == bytes.len() { bytes } else { Cow::Owned(text.to_vec()) })
    }

    pub fn place<'m>(&self, module: &'m str, range: Option<Range<usize>>) -> Place<'m> {
        Place::Module { module, bundle: self.archive.map(|_| BUNDLE), range }
    }
}
