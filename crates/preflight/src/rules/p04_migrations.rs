//! P4: the migrations run on SQLite, in the platform's order and under its authorizer.

mod help;
mod rows;
mod wording;

use foldhash::HashSet;
use renox_artifact::When;
use renox_artifact::internal::{File, Place, text};
use renox_artifact::manifest::APP;

use self::wording::Migration;
use crate::analysis::migrations::{FileRun, Halt, OwnerRun};
use crate::analysis::{Deployment, Unchecked};
use crate::formats::sqlite::{Database, Outcome, Remark, Unusable, statement_at};
use crate::rules::Context;

pub(super) fn check(cx: &Context<'_>, deployment: &Deployment<'_>) {
    if deployment.tree.starting_with("migrations/").is_empty() {
        return;
    }
    if !deployment.manifest.modules.complete {
        return cx.skip("the migrations are not run: the list of modules is at fault");
    }
    let migrated = deployment.migrated();
    let Some(database) = &migrated.database else {
        let why = Unchecked::Because("SQLite did not start".to_owned());
        return cx.not_checked(Place::File("migrations/"), &why, "try again with more memory");
    };
    for (file, why) in &migrated.untried {
        cx.not_checked(Place::File(&file.path), why, help::for_excess(migrated.rows));
    }
    for owner in &migrated.owners {
        for (file, run) in owner.files.iter().zip(&owner.runs) {
            report_file(cx, deployment, owner.name, file, run);
        }
        match &owner.end {
            Ok(Ok(unusable)) => report_definitions(cx, deployment, database, owner, unusable),
            Ok(Err(why)) => {
                let folder = format!("migrations/{}/", owner.name);
                cx.not_checked(Place::File(&folder), why, "build fewer views and triggers on one another");
            }
            Err(halt) => list_as_skipped(cx, owner, halt),
        }
    }
}

fn report_file(cx: &Context<'_>, deployment: &Deployment<'_>, owner: &str, file: &File, run: &FileRun) {
    let path = file.path.as_str();
    match run {
        FileRun::Ran(Outcome { remarks, behind_gap: None, failure: None }, _) if remarks.is_empty() => {}
        FileRun::Ran(outcome, names) => {
            let sql = deployment.sql_of(file).unwrap_or_default();
            report_outcome(&Migration { cx, owner, path, sql: &sql, rows: deployment.migrated().rows }, outcome, names);
        }
        FileRun::NotUtf8 => {
            fault!(cx, "sql-not-utf8", Place::File(path), "the worker runs only migrations that are UTF-8")
                .help("save the file as UTF-8")
                .when(When::Activation);
        }
        FileRun::Unchecked(why) => cx.not_checked(Place::File(path), why, help::for_excess(deployment.migrated().rows)),
    }
}

fn report_outcome(migration: &Migration<'_>, outcome: &Outcome, names: &[String]) {
    let mut kinds_seen = HashSet::default();
    for (range, remark) in &outcome.remarks {
        let is_first_of_its_kind = kinds_seen.insert(std::mem::discriminant(remark));
        let is_reported = match remark {
            // Later statements may fail only because this one did not insert its rows.
            Remark::FailsWithoutRows(_) => is_first_of_its_kind,
            // Only the app's migrations can run before a module's, and one warning is enough for a file.
            Remark::ReadsPublicView(_) => is_first_of_its_kind && migration.owner == APP,
            // Pasted text is full of lookalike characters, and they are all one mistake.
            Remark::Lookalike(_) => is_first_of_its_kind,
            _ => true,
        };
        if is_reported {
            migration.report_remark(range.clone(), remark);
        }
    }
    if let Some((range, gap)) = &outcome.behind_gap {
        migration.report_gap(range.clone(), *gap);
    }
    if let Some((range, failure)) = &outcome.failure {
        migration.report_failure(range.clone(), failure, &|| names.to_vec());
    }
}

fn list_as_skipped(cx: &Context<'_>, owner: &OwnerRun<'_>, halt: &Halt) {
    let (ran, rest) = owner.files.split_at_checked(owner.runs.len()).unwrap_or_default();
    let why = match (halt, ran.last()) {
        (Halt::Refused, _) => {
            return cx.skip(&format!("the migrations of {} are not run: the contract refuses them", owner.name));
        }
        (Halt::Failed, Some(last)) => format!("{} did not run to its end", last.path),
        _ => "the migrations of a module that is needed did not run".to_owned(),
    };
    let paths: Vec<&str> = rest.iter().map(|file| file.path.as_str()).collect();
    if !paths.is_empty() {
        cx.skip(&format!("{} could not be run: {why}", text::some_of(&paths)));
    }
}

fn report_definitions(
    cx: &Context<'_>,
    deployment: &Deployment<'_>,
    database: &Database,
    owner: &OwnerRun<'_>,
    unusable: &[Unusable],
) {
    // A statement that has a warning already gets no second one.
    let mut blamed = HashSet::default();
    for (position, (file, run)) in owner.files.iter().zip(&owner.runs).enumerate() {
        let FileRun::Ran(outcome, _) = run else { continue };
        let reported = outcome
            .remarks
            .iter()
            .filter(|(_, remark)| !cx.allows(wording::id_of_remark(remark), &Place::File(&file.path)));
        blamed.extend(reported.map(|(range, _)| (position, range.start)));
    }
    for unusable in unusable.iter().filter(|it| !blamed.contains(&(it.site.file, it.site.range.start))) {
        let Some(file) = owner.files.get(unusable.site.file) else { continue };
        // A closure, so that the file is read again only for a finding that is listed and needs help.
        let names = || {
            let sql = deployment.sql_of(file).unwrap_or_default();
            database.names_near(&statement_at(&sql, unusable.site.range.start).unwrap_or_default())
        };
        Migration { cx, owner: owner.name, path: &file.path, sql: "", rows: deployment.migrated().rows }
            .report_unusable(unusable, &names);
    }
}
