//! Validates a whole artifact.

use super::Report;
use super::run::run;
use crate::analysis::Facts;
use crate::base::{Digest, Findings, Rule};
use crate::input::{FileMap, Origin, Tree};
use crate::model::manifest::{Manifest, Map, Override, PublicFile};
use crate::model::options::Options;

/// Validates an artifact that is in memory.
///
/// ```
/// use renox_artifact::{FileMap, Options, Rule, validate};
///
/// let files = FileMap::from([("manifest.json".to_owned(), b"{".to_vec())]);
/// let report = validate(&files, &Options::default());
/// assert_eq!(report.violations[0].rule, Rule::V3);
/// ```
pub fn validate(files: &FileMap, options: &Options) -> Report {
    Tree::from_files(files).map_or_else(|report| *report, |tree| tree.validate(options))
}

/// Validates a folder; see [`Tree::read_folder`].
#[cfg(feature = "folder")]
pub fn validate_folder(folder: impl AsRef<std::path::Path>, options: &Options) -> std::io::Result<Report> {
    Tree::read_folder(folder).map(|tree| tree.validate(options)).or_else(super::ReadError::into_report)
}

/// The content hash of any file map, valid or not. Refused only for a name that the listing cannot hold.
pub fn content_hash(files: &FileMap) -> Result<Digest, Box<Report>> {
    Tree::of_any_size(files, Origin::default()).require_hash()
}

/// An artifact that passed.
pub(crate) struct Accepted {
    pub hash: Digest,
    pub report: Report,
    pub manifest: Manifest,
    pub public: Map<PublicFile>,
    pub overrides: Map<Override>,
}

impl Tree<'_> {
    /// Runs the rules.
    pub fn validate(&self, options: &Options) -> Report {
        self.validate_after(Findings::default(), options)
    }

    /// Runs these rules, in this order.
    #[doc(hidden)]
    pub fn validate_by(&self, rules: &[Rule], options: &Options) -> Report {
        let findings = Findings::default();
        run(&Facts::of_tree(self, options, &findings), rules, findings)
    }

    /// As [`Tree::validate`], with findings that were made beforehand.
    pub(crate) fn validate_after(&self, findings: Findings, options: &Options) -> Report {
        run(&Facts::of_tree(self, options, &findings), Rule::ALL, findings)
    }

    /// The content hash, or the report that says why there is none.
    #[doc(hidden)]
    pub fn require_hash(&self) -> Result<Digest, Box<Report>> {
        self.content_hash().ok_or_else(|| Box::new(self.validate(&Options::shallow())))
    }

    /// Refuses a tree whose folder promises another hash, for callers who are about to forget that name.
    #[cfg(feature = "tar")]
    #[doc(hidden)]
    pub fn require_named_hash(&self) -> Result<(), Box<Report>> {
        let hash = self.require_hash()?;
        let is_kept = self.origin.named_hash().is_none_or(|name| hash.is(name));
        if is_kept { Ok(()) } else { Err(Box::new(self.validate(&Options::shallow()))) }
    }

    pub(crate) fn accept(&self, options: &Options) -> Result<Accepted, Box<Report>> {
        let findings = Findings::default();
        let mut facts = Facts::of_tree(self, options, &findings);
        let report = run(&facts, Rule::ALL, findings);
        let (public, overrides) = facts.take_indexes();
        match (report.hash, facts.manifest) {
            (Some(hash), Some(manifest)) if report.ok => Ok(Accepted { hash, report, manifest, public, overrides }),
            _ => Err(Box::new(report)),
        }
    }
}
