//! P4: the migrations run on SQLite, in the platform's order and under its authorizer.

mod help;
mod wording;

use renox_artifact::internal::{Context, File, Place, Severity, text};
use renox_artifact::manifest::APP;
use renox_artifact::{Manifest, When};

use self::wording::Source;
use crate::analysis::Rehearsal;
use crate::formats::sqlite::{Database, Owner, Remark, statement_at};

pub(super) fn check(cx: &Context<'_>, rehearsal: &Rehearsal<'_>) {
    let Rehearsal { manifest, tree, .. } = *rehearsal;
    if tree.starting_with("migrations/").is_empty() {
        return;
    }
    if !manifest.modules.complete {
        return cx.skip("the migrations are not run: the list of modules is at fault");
    }
    let short_of_migrations = cx.facts.short_of_migrations(manifest, tree);
    let mut run =
        Run { cx, rehearsal, database: None, unfinished: manifest.owners().map(|owner| owner.name).collect() };
    for name in manifest.owners().map(|owner| owner.name) {
        let files = tree.starting_with(&format!("migrations/{name}/")).iter();
        let files: Vec<&File> = files.filter(|file| is_migration(&file.path)).collect();
        if short_of_migrations.contains(name) || files.iter().any(|file| rehearsal.is_refused(&file.path)) {
            cx.skip(&format!("the migrations of {name} are not run: the contract refuses them"));
        } else if run.migrate(owner(manifest, name), &files) {
            run.unfinished.retain(|other| *other != name);
        }
    }
}

fn is_migration(path: &str) -> bool {
    path.to_ascii_lowercase().ends_with(".sql") && !path.contains("/.")
}

fn owner(manifest: &Manifest, name: &str) -> Owner {
    let dependencies = match manifest.modules.iter().find(|module| module.name.as_str() == name) {
        Some(module) => module.dependencies.iter().map(|name| name.to_string()).collect(),
        None => manifest.modules.iter().map(|module| module.name.to_string()).collect(),
    };
    Owner { name: name.to_owned(), dependencies }
}

struct Run<'a> {
    cx: &'a Context<'a>,
    rehearsal: &'a Rehearsal<'a>,
    /// Opened for the first file.
    database: Option<Database>,
    /// The owners whose migrations have not all run, so far.
    unfinished: Vec<&'a str>,
}

impl Run<'_> {
    /// Runs an owner's files. Returns whether they all ran.
    fn migrate(&mut self, owner: Owner, files: &[&File]) -> bool {
        let (cx, rehearsal, name) = (self.cx, self.rehearsal, owner.name.clone());
        let Some(first) = files.first() else { return true };
        if self.database.is_none() {
            match rehearsal.attempt(cx, &first.path, Database::open) {
                Some(Ok(database)) => self.database = Some(database),
                Some(Err(_)) => rehearsal.not_checked(cx, &first.path, "SQLite did not start"),
                None => {}
            }
        }
        let absent = owner.dependencies.iter().filter(|module| self.unfinished.contains(&module.as_str()));
        let absent: Vec<String> = absent.map(|module| format!("{module}__")).collect();
        let Some(database) = &mut self.database else { return false };
        database.hand_to(owner);

        let mut blamed = Vec::new();
        for (position, file) in files.iter().enumerate() {
            let rest = |from: usize, why: &str| list_as_skipped(cx, files.get(from..).unwrap_or_default(), why);
            if database.is_exhausted() {
                return rest(position, "earlier migrations have used up the limit on work");
            }
            let Some(bytes) = cx.read(rehearsal.tree, file) else { return false };
            let ran = match text_of(cx, &file.path, &bytes) {
                Some(sql) if absent.iter().any(|prefix| sql.to_ascii_lowercase().contains(prefix)) => {
                    return rest(position, "the migrations of a module that is needed did not run");
                }
                Some(sql) => {
                    let source = Source { cx, owner: &name, path: &file.path, sql };
                    let work = || run_file(rehearsal, database, &source, position, &mut blamed);
                    rehearsal.attempt(cx, &file.path, work) == Some(true)
                }
                None => false,
            };
            if !ran {
                return rest(position + 1, &format!("{} did not run to its end", file.path));
            }
        }
        check_definitions(cx, rehearsal, database, &name, files, &blamed);
        true
    }
}

/// Returns false, since the owner's files have not all run.
fn list_as_skipped(cx: &Context<'_>, files: &[&File], why: &str) -> bool {
    let paths: Vec<&str> = files.iter().map(|file| file.path.as_str()).collect();
    if !paths.is_empty() {
        cx.skip(&format!("{} could not be run: {why}", text::some_of(&paths)));
    }
    false
}

fn text_of<'b>(cx: &Context<'_>, path: &str, bytes: &'b [u8]) -> Option<&'b str> {
    let text = str::from_utf8(bytes).ok();
    if text.is_none() {
        fault!(cx, "sql-not-utf8", Place::File(path), "the worker runs only migrations that are UTF-8")
            .help("save the file as UTF-8")
            .when(When::Activation);
    }
    text
}

/// Returns whether the file ran. `blamed` gains the statements that have a warning, by file and offset.
fn run_file(
    rehearsal: &Rehearsal<'_>,
    database: &mut Database,
    source: &Source<'_>,
    position: usize,
    blamed: &mut Vec<(usize, usize)>,
) -> bool {
    let mut outcome = database.migrate(position, source.sql);
    // Only the app's files run before those of the modules, and one warning says so for a file.
    let mut may_be_early = source.owner == APP;
    outcome
        .remarks
        .retain(|(_, remark)| !matches!(remark, Remark::ReadsPublicView(_)) || std::mem::take(&mut may_be_early));
    for (range, remark) in outcome.remarks {
        blamed.push((position, range.start));
        source.report_remark(range, &remark);
    }
    let Some((range, stop)) = outcome.stop else { return true };
    let statement = statement_at(source.sql, range.start).unwrap_or_default();
    source.report_stop(rehearsal, range, &stop, &statement, &|| database.names_near(&statement));
    false
}

/// A later file may bring what an earlier one names, so this waits for the owner's last.
fn check_definitions(
    cx: &Context<'_>,
    rehearsal: &Rehearsal<'_>,
    database: &Database,
    owner: &str,
    files: &[&File],
    blamed: &[(usize, usize)],
) {
    let Some(last) = files.last() else { return };
    let Some(found) = rehearsal.attempt(cx, &last.path, || database.unusable()) else { return };
    let Ok(found) = found else {
        return rehearsal.not_checked(cx, &last.path, "the views and triggers that it leaves are too costly to try");
    };
    let blamed: foldhash::HashSet<_> = blamed.iter().collect();
    let unblamed =
        found.iter().filter(|unusable| !blamed.contains(&(unusable.origin.file, unusable.origin.range.start)));
    for unusable in unblamed {
        let Some(file) = files.get(unusable.origin.file) else { continue };
        // Only a finding that is listed is worth reading its file again.
        let bytes = cx.findings.has_room(Severity::Warning, cx.rule).then(|| cx.read(rehearsal.tree, file)).flatten();
        let sql = bytes.as_deref().and_then(|bytes| str::from_utf8(bytes).ok()).unwrap_or_default();
        let names = || database.names_near(&statement_at(sql, unusable.origin.range.start).unwrap_or_default());
        Source { cx, owner, path: &file.path, sql }.report_unusable(unusable, &names);
    }
}
