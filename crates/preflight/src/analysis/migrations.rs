//! The database that the migrations leave, and what happened on the way.

mod applied;
mod samples;

use renox_artifact::Manifest;
use renox_artifact::internal::{File, Id, Place, is_migration, lossy_text, without_bom};

pub(crate) use self::applied::Rows;
use self::applied::Start;
use super::{Deployment, Unchecked};
use crate::formats::sqlite::{
    Database, Failure, Gap, Outcome, Owner, Refusal, Schema, Unreadable, Unusable, statement_at,
};

#[derive(Default)]
pub(crate) struct Migrated<'a> {
    /// The database after the applied files and the new ones. `None` if the list of modules is at fault, or SQLite did
    /// not start.
    pub database: Option<Database>,
    /// In the order that they ran. Owners without a new file are left out.
    pub owners: Vec<OwnerRun<'a>>,
    /// What the new files have run on.
    pub rows: Rows,
    /// Files that have run, but could not be tried on sample rows.
    pub untried: Vec<(&'a File, Unchecked)>,
    /// Why the caller's database file is not used.
    pub unreadable: Option<Unreadable>,
    /// The artifact's files that the caller's database has applied with another checksum.
    pub changed: Vec<&'a File>,
    /// The active deployment's files that the artifact lacks, as in a rollback. Their effects stay.
    pub later: Vec<&'a File>,
    /// The schema before the new files. It is kept only if there is an active deployment, and a new file.
    pub before: Option<Schema>,
    /// With `before`, the schema after each new file that ran.
    pub after_each: Vec<(&'a File, Schema)>,
}

pub(crate) struct OwnerRun<'a> {
    pub name: &'a str,
    /// The owner's new files.
    pub files: Vec<&'a File>,
    /// The result of each file, in order. It is shorter than `files` if the run halted.
    pub runs: Vec<FileRun>,
    /// What SQLite has accepted and cannot use after the last file, or why the later files did not run.
    pub end: Result<Result<Vec<Unusable>, Unchecked>, Halt>,
}

pub(crate) enum FileRun {
    /// With the tables and columns near the statement that failed, as they were then.
    Ran(Outcome, Vec<String>),
    NotUtf8,
    Unchecked(Unchecked),
}

/// Why some of an owner's files did not run.
pub(crate) enum Halt {
    Refused,
    /// The last one that ran has a fault.
    Failed,
    /// The next one names a module whose own migrations did not all run.
    ModuleMissing,
}

/// The id of the finding for a failure. `None` for a limit of preflight's own.
pub(crate) fn id_of(failure: &Failure) -> Option<Id> {
    match failure {
        Failure::Error(..) => Some(id!("sql-fails")),
        Failure::Refused(Refusal::Outside { .. }) => Some(id!("sql-outside-prefix")),
        Failure::Refused(Refusal::Read(name)) if name.contains("__") => Some(id!("sql-outside-prefix")),
        Failure::Refused(_) => Some(id!("sql-refused")),
        Failure::Limit(_) => None,
    }
}

impl<'a> Migrated<'a> {
    fn keep_schema(&mut self, file: &'a File, database: &Database) {
        let Some(before) = &self.before else { return };
        let latest = self.after_each.last().map_or(before, |(_, schema)| schema);
        if let Ok(schema) = database.schema(Some(latest)) {
            self.after_each.push((file, schema));
        }
    }
}

impl<'a> Deployment<'a> {
    pub(crate) fn migrated(&self) -> &Migrated<'a> {
        self.migrated.get_or_init(|| {
            let mut migrated = Migrated::default();
            if let Some(mut start) = self.manifest.modules.complete.then(|| self.start(&mut migrated)).flatten() {
                self.run_owners(&mut start, &mut migrated);
                migrated.database = Some(start.database);
            }
            migrated
        })
    }

    /// A migration's text, from where the ranges of its places count. Bytes that are not UTF-8 are replaced.
    pub(crate) fn sql_of(&self, file: &File) -> Option<String> {
        Some(lossy_text(&self.tree.read(file)?).into_owned())
    }

    fn migrations_of(&self, owner: &str) -> impl Iterator<Item = &'a File> + use<'a> {
        self.tree.starting_with(&format!("migrations/{owner}/")).iter().filter(|file| is_migration(&file.path))
    }

    fn run_owners(&self, Start { database, applied }: &mut Start, migrated: &mut Migrated<'a>) {
        let short_of_migrations = self.facts.short_of_migrations(self.manifest, self.tree);
        let mut unfinished: Vec<&str> = self.manifest.owners().map(|owner| owner.name).collect();
        for name in self.manifest.owners().map(|owner| owner.name) {
            let files: Vec<&File> = self.migrations_of(name).filter(|file| !applied.contains(&file.path)).collect();
            let mut runs = Vec::new();
            let end =
                if short_of_migrations.contains(name) || files.iter().any(|it| self.refused.refuses_file(&it.path)) {
                    Err(Halt::Refused)
                } else if files.is_empty() {
                    unfinished.retain(|other| *other != name);
                    continue;
                } else {
                    self.run_owner(database, &owner(self.manifest, name), &unfinished, &files, &mut runs, migrated)
                };
            unfinished.retain(|other| *other != name || end.is_err());
            for run in &mut runs {
                if let FileRun::Ran(outcome, _) = run {
                    outcome.remarks.retain(|(_, remark)| !database.has_made_up_for(remark));
                }
            }
            // A later file may bring what an earlier one names, so definitions are tried after the owner's last.
            let end = end.map(|()| self.try_definitions(database, name));
            migrated.owners.push(OwnerRun { name, files, runs, end });
        }
    }

    fn run_owner(
        &self,
        database: &mut Database,
        owner: &Owner,
        unfinished: &[&str],
        files: &[&'a File],
        runs: &mut Vec<FileRun>,
        migrated: &mut Migrated<'a>,
    ) -> Result<(), Halt> {
        let absent = owner.dependencies.iter().filter(|module| unfinished.contains(&module.as_str()));
        let absent: Vec<String> = absent.map(|module| format!("{module}__")).collect();
        database.hand_to(owner.clone());
        if self.active.is_some() && migrated.before.is_none() {
            migrated.before = database.schema(None).ok();
        }
        // The app may have served between any two files, unless it is known that they are all of one release.
        for batch in files.chunks(if migrated.rows == Rows::Unknown { 1 } else { files.len() }) {
            let (subset, first) = (self.before_samples(database, migrated.rows, batch), runs.len());
            let end = self.run_files(database, &absent, batch, runs, migrated);
            let ran = batch.iter().copied().zip(runs.iter_mut().skip(first));
            migrated.untried.extend(self.try_on_samples(subset, owner, ran));
            end?;
        }
        Ok(())
    }

    /// `absent` has the prefixes of the modules whose own migrations did not all run.
    fn run_files(
        &self,
        database: &mut Database,
        absent: &[String],
        files: &[&'a File],
        runs: &mut Vec<FileRun>,
        migrated: &mut Migrated<'a>,
    ) -> Result<(), Halt> {
        for file in files {
            let position = runs.len();
            let names_absent = |sql: String| absent.iter().any(|prefix| sql.contains(prefix));
            if !absent.is_empty() && self.sql_of(file).is_some_and(|sql| names_absent(sql.to_ascii_lowercase())) {
                return Err(Halt::ModuleMissing);
            }
            let run = self.shared.meter.run(("migrate", &file.path), || self.run_file(database, position, file));
            let run = runs.push_mut(run.unwrap_or_else(FileRun::Unchecked));
            let gap = match run {
                FileRun::Ran(Outcome { failure: None, .. }, _) => {
                    migrated.keep_schema(file, database);
                    continue;
                }
                FileRun::Ran(Outcome { failure: Some((_, Failure::Limit(_))), .. }, _) | FileRun::Unchecked(_) => {
                    Gap::NotChecked
                }
                FileRun::NotUtf8 if self.shared.allowed.allows(id!("sql-not-utf8"), &Place::File(&file.path)) => {
                    Gap::Allowed
                }
                FileRun::Ran(..) | FileRun::NotUtf8 => return Err(Halt::Failed),
            };
            // Once the budget is spent no later file runs either, so there is nothing to excuse.
            if !matches!(run, FileRun::Unchecked(Unchecked::BudgetSpent)) {
                database.leave_out(&self.sql_of(file).unwrap_or_default(), gap);
            }
        }
        Ok(())
    }

    fn run_file(&self, database: &mut Database, position: usize, file: &File) -> FileRun {
        let Some(bytes) = self.tree.read(file) else { return FileRun::Unchecked(Unchecked::NotKept) };
        let Ok(sql) = str::from_utf8(without_bom(&bytes)) else { return FileRun::NotUtf8 };
        let is_allowed = |failure: &Failure| {
            id_of(failure).is_some_and(|id| self.shared.allowed.allows(id, &Place::File(&file.path)))
        };
        let outcome = database.migrate(position, sql, &is_allowed);
        let failed = outcome.failure.as_ref().and_then(|(range, _)| statement_at(sql, range.start));
        FileRun::Ran(outcome, failed.map(|statement| database.names_near(&statement)).unwrap_or_default())
    }

    fn try_definitions(&self, database: &Database, owner: &str) -> Result<Vec<Unusable>, Unchecked> {
        let too_costly = |_| Unchecked::Because("its views and triggers are too costly to try".to_owned());
        self.shared.meter.run(("try the definitions", owner), || database.unusable().map_err(too_costly))?
    }
}

pub(crate) fn owner(manifest: &Manifest, name: &str) -> Owner {
    let dependencies = match manifest.modules.iter().find(|module| module.name.as_str() == name) {
        Some(module) => module.dependencies.iter().map(|name| name.to_string()).collect(),
        None => manifest.modules.iter().map(|module| module.name.to_string()).collect(),
    };
    Owner { name: name.to_owned(), dependencies }
}
