//! The three indexes, each of which must list exactly the files of a folder.

use super::Facts;
use crate::base::{Findings, JsonFile};
use crate::formats::json::Document;
use crate::input::Tree;
use crate::model::decode::{Decoder, Slot};
use crate::model::manifest::{self, Map, Override, PublicFile, Text};
use crate::model::read;

pub(crate) struct Index<T> {
    pub file: JsonFile,
    /// `None` if the file is no JSON.
    pub rows: Option<Map<T>>,
    /// The faults of its shape.
    pub faults: Findings,
    document: Option<Document<'static>>,
}

/// The path of the file that `key` stands for in an index.
pub(crate) fn path_of(index: JsonFile, key: &str) -> String {
    let prefix = match index {
        JsonFile::Checksums => "migrations/",
        JsonFile::Overrides => "overrides/",
        _ => "public",
    };
    [prefix, key].concat()
}

impl<T> Index<T> {
    fn read(tree: &Tree<'_>, file: JsonFile, decode: fn(Slot<'_>) -> Map<T>) -> Option<Index<T>> {
        tree.find(file.path())?;
        let faults = Findings::default();
        let document = read::document_in(tree, file, &faults);
        let names_a_file = |key: &str| tree.find(&path_of(file, key)).is_some_and(|named| named.path != file.path());
        let rows =
            document.as_ref().map(|document| decode(Decoder::new(document, &faults).excusing(&names_a_file).root()));
        Some(Index { file, rows, faults, document })
    }
}

impl Facts<'_> {
    pub(crate) fn checksums(&self) -> Option<&Index<Text>> {
        self.checksums.get_or_init(|| Index::read(self.tree?, JsonFile::Checksums, manifest::checksums)).as_ref()
    }

    pub(crate) fn public_index(&self) -> Option<&Index<PublicFile>> {
        let read = || Index::read(self.tree?, self.manifest.as_ref()?.public_index()?, manifest::public_index);
        self.public.get_or_init(read).as_ref()
    }

    pub(crate) fn overrides(&self) -> Option<&Index<Override>> {
        self.overrides.get_or_init(|| Index::read(self.tree?, JsonFile::Overrides, manifest::overrides)).as_ref()
    }

    /// Gives the findings about the manifest, and about each index that was read, their place in it.
    pub(crate) fn locate(&self, findings: &Findings) {
        fn document<T>(index: Option<&Option<Index<T>>>) -> Option<&Document<'static>> {
            index?.as_ref()?.document.as_ref()
        }
        let indexes = [document(self.checksums.get()), document(self.public.get()), document(self.overrides.get())];
        for document in indexes.into_iter().chain([self.document.as_ref()]).flatten() {
            document.locate(findings);
        }
    }

    /// The rows of the public index and of the overrides; none where there is no such index.
    pub(crate) fn take_indexes(&mut self) -> (Map<PublicFile>, Map<Override>) {
        fn rows<T>(index: Option<Option<Index<T>>>) -> Map<T> {
            index.flatten().and_then(|index| index.rows).unwrap_or_default()
        }
        self.public_index();
        self.overrides();
        (rows(self.public.take()), rows(self.overrides.take()))
    }
}
