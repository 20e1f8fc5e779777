//! What the caller knows of the state that the artifact is deployed over.

use renox_artifact::Tree;

use crate::formats::sqlite::DatabaseFile;
use crate::limits::MAX_DATABASE_BYTES;

/// The options `active` and `database`.
#[derive(Clone, Copy, Default)]
pub struct Deployed<'a> {
    /// The deployment that serves now.
    pub active: Active<'a>,
    /// The tenant's own file. It, and not `active`, then says which migrations are applied.
    pub database: Option<DatabaseFile<'a>>,
}

/// The deployment that serves now.
#[derive(Clone, Copy, Default)]
pub enum Active<'a> {
    /// Any migration may be applied, or new.
    #[default]
    Unknown,
    /// This is the first deployment.
    Nothing,
    /// One that has passed `Options::for_active`.
    Tree(&'a Tree<'a>),
    /// Why what was given is no such tree.
    Refused(&'a str),
}

impl Deployed<'_> {
    /// The size of the file that will be read, for which the meter makes room.
    pub(crate) fn database_bytes(&self) -> u64 {
        self.database.map(|file| file.bytes).filter(|bytes| *bytes <= MAX_DATABASE_BYTES).unwrap_or(0)
    }
}
