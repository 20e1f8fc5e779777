//! The code's files as the worker sees them, and what the contract has refused of them.

use std::borrow::Cow;

use renox_artifact::Digest;
use renox_artifact::internal::eszip::Archive;
use renox_artifact::internal::{CodeFiles, Faults, Id, path_of_module};

use crate::formats::specifier::has_module_extension;

/// A fault for which V23 refuses a module.
#[derive(Clone, Copy)]
pub(crate) enum ContractFault {
    /// It is not UTF-8, or its statements cannot be scanned.
    Unreadable,
    StarUnresolved,
    ExportsDiffer,
}

#[derive(Clone, Copy)]
pub(crate) struct Sources<'a> {
    pub files: CodeFiles<'a>,
    pub(super) refused: &'a Faults,
}

impl<'a> Sources<'a> {
    pub(crate) fn read(&self, path: &str) -> Option<Cow<'a, [u8]>> {
        has_module_extension(path).then(|| self.files.read(path))?
    }

    /// `None` if the worker finds no such module.
    pub(super) fn digest(&self, path: &str) -> Option<Digest> {
        match self.files.archive {
            _ if !has_module_extension(path) => None,
            Some(archive) => archive.module(path).map(Digest::of),
            None => self.files.file(path).map(|file| file.digest),
        }
    }

    /// Every module, reached or not, in no order.
    pub(crate) fn paths(&self) -> impl Iterator<Item = &'a str> {
        let files = self.files.tree.files_in("code/").map(|(path, _)| path);
        let bundled = self.files.archive.into_iter().flat_map(Archive::paths);
        files.chain(bundled).filter(|path| has_module_extension(path))
    }

    pub(super) fn redirected(&self, path: &str) -> Option<String> {
        self.files.archive?.final_path(path).filter(|target| target != path).map(Cow::into_owned)
    }

    /// Whether V1 or V6 has said why the module cannot be read.
    pub(super) fn is_excused(&self, path: &str) -> bool {
        self.files.archive.is_none() && !self.files.tree.lacks(&path_of_module(path))
    }

    pub(crate) fn is_refused_for(&self, path: &str, fault: ContractFault) -> bool {
        let ids: &[Id] = match fault {
            ContractFault::Unreadable => {
                const { &[Id::of_contract("module-syntax"), Id::of_contract("module-not-utf8")] }
            }
            ContractFault::StarUnresolved => const { &[Id::of_contract("export-star-unresolved")] },
            ContractFault::ExportsDiffer => const { &[Id::of_contract("exports-differ")] },
        };
        self.refused.refuses_file_for(&path_of_module(path), ids)
    }
}
