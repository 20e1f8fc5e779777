//! The archive that holds the code of an artifact whose format is `eszip`.

use super::Facts;
use super::layout::BUNDLE;
use crate::formats::eszip::{Archive, ArchiveError};
use crate::model::manifest::CodeFormat;

type Parsed<'a> = Result<Archive<'a>, ArchiveError>;

self_cell::self_cell! {
    pub(super) struct Bundle {
        owner: Vec<u8>,
        #[covariant]
        dependent: Parsed,
    }
}

impl Facts<'_> {
    /// `code/bundle.eszip`, if the manifest calls for it and the code is read.
    pub fn bundle(&self) -> Option<&Parsed<'_>> {
        let open = || {
            let is_bundled = self.manifest.as_ref()?.code_format.sound() == Some(&CodeFormat::Eszip);
            let tree = self.tree.filter(|_| is_bundled && self.why_code_is_unread().is_none())?;
            Some(Bundle::new(tree.read(tree.find(BUNDLE)?)?.into_owned(), |bytes| Archive::parse(bytes)))
        };
        self.bundle.get_or_init(open).as_ref().map(Bundle::borrow_dependent)
    }
}
