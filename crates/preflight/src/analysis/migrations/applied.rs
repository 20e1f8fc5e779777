//! The database as it is before the release.

use foldhash::HashSet;
use renox_artifact::internal::File;

use super::{Migrated, owner};
use crate::analysis::{Active, Deployment};
use crate::formats::sqlite::{Checksums, Database, Gap, Unreadable};

/// The rows that the new migrations meet.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Rows {
    /// Any file may be new, so each is tried on sample rows of its own.
    #[default]
    Unknown,
    /// Samples, in the tables that the active deployment has.
    OfActive,
    /// Those that the migrations themselves insert, on a first deployment.
    OnlySeeds,
    /// Those of the caller's database.
    Real,
}

impl Rows {
    /// Whether a failure on them is certain, and a count of them is true.
    pub(crate) fn are_exact(self) -> bool {
        matches!(self, Rows::OnlySeeds | Rows::Real)
    }
}

pub(super) struct Start {
    pub database: Database,
    /// The paths of the migrations that it has had.
    pub applied: HashSet<String>,
}

impl<'a> Deployment<'a> {
    /// `None` if SQLite did not start.
    pub(super) fn start(&self, migrated: &mut Migrated<'a>) -> Option<Start> {
        let active_files = self.active.iter().flat_map(|active| active.migrations());
        migrated.later = active_files.filter(|file| self.tree.find(&file.path).is_none()).collect();
        if let Some(file) = self.shared.deployed.database {
            let meter = &self.shared.meter;
            let copy = meter.run("read the database", || Database::copy_of(file, meter.memory_bytes));
            match copy.unwrap_or(Err(Unreadable::TooCostly)) {
                Ok((database, checksums)) => return Some(self.start_from_copy(database, checksums, migrated)),
                Err(why) => migrated.unreadable = Some(why),
            }
        }
        let mut start = Start { database: Database::open().ok()?, applied: HashSet::default() };
        if let Some(active) = self.active() {
            self.replay(active, &mut start);
            migrated.rows = Rows::OfActive;
        } else if matches!(self.shared.deployed.active, Active::Nothing) {
            migrated.rows = Rows::OnlySeeds;
        }
        Some(start)
    }

    pub(in crate::analysis) fn migrations(&self) -> impl Iterator<Item = &'a File> {
        self.manifest.owners().flat_map(|owner| self.migrations_of(owner.name))
    }

    fn start_from_copy(&self, mut database: Database, checksums: Checksums, migrated: &mut Migrated<'a>) -> Start {
        let is_changed = |file: &&File| checksums.get(&file.path).is_some_and(|sum| *sum != file.digest.to_string());
        migrated.rows = Rows::Real;
        migrated.changed = self.migrations().filter(is_changed).collect();
        // P8 reports the change, so a statement that needs it is not a second fault.
        for file in &migrated.changed {
            database.leave_out(&self.sql_of(file).unwrap_or_default(), Gap::Allowed);
        }
        Start { database, applied: checksums.into_keys().collect() }
    }

    /// Runs the active deployment's files. The platform has run them, so nothing in them is a fault.
    fn replay(&self, active: &Deployment<'a>, Start { database, applied }: &mut Start) {
        for name in active.manifest.owners().map(|owner| owner.name) {
            database.hand_to(owner(active.manifest, name));
            for file in active.migrations_of(name) {
                // P8 reports an edit. The edited file runs, so that what needs the edit is not a second fault.
                let own = self.tree.find(&file.path);
                let sql = own.and_then(|own| self.sql_of(own)).or_else(|| active.sql_of(file)).unwrap_or_default();
                if own.is_some_and(|own| own.digest != file.digest) {
                    database.note_edit(&active.sql_of(file).unwrap_or_default(), &sql);
                }
                let outcome = self.shared.meter.run(("replay", &file.path), || database.replay(&sql));
                if !matches!(outcome, Ok(Ok(()))) {
                    database.leave_out(&sql, Gap::NotChecked);
                }
                applied.insert(file.path.clone());
            }
        }
    }
}
