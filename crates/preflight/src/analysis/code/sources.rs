//! The code's files as the worker sees them, and what the contract has said of them.

use std::borrow::Cow;

use renox_artifact::internal::eszip::Archive;
use renox_artifact::internal::{CodeFiles, Context};
use renox_artifact::{Finding, Rule};

use crate::analysis::Rehearsal;
use crate::formats::specifier::has_module_extension;

pub(crate) struct Sources<'a> {
    pub files: CodeFiles<'a>,
    refusals: Vec<&'a Finding>,
}

impl<'a> Sources<'a> {
    pub(super) fn open(cx: &'a Context<'a>, rehearsal: &'a Rehearsal<'a>) -> Result<Sources<'a>, &'static str> {
        let files = CodeFiles::open(cx, rehearsal.manifest, rehearsal.tree)?;
        let refusals = rehearsal.contract_report.violations.iter().filter(|finding| finding.rule == Rule::V23);
        Ok(Sources { files, refusals: refusals.collect() })
    }

    pub(crate) fn is_bundled(&self) -> bool {
        self.files.archive.is_some()
    }

    pub(crate) fn read(&self, path: &str) -> Option<Cow<'a, [u8]>> {
        has_module_extension(path).then(|| self.files.read(path))?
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
        !self.is_bundled() && !self.files.tree.lacks(&self.files.file_of(path))
    }

    /// Whether V23 refuses the module, for a fault with one of these ids.
    pub(crate) fn is_refused_for(&self, path: &str, ids: &[&str]) -> bool {
        self.refusals.iter().any(|finding| ids.contains(&finding.id) && self.files.is_in(finding, path))
    }
}
