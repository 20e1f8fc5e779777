//! Finds the statements of the active deployment that a new migration breaks. That code keeps serving while the
//! migrations run, and serves again after a rollback.

use std::collections::BTreeMap;

use renox_artifact::internal::text::{Grouped, Quoted, some_of};
use renox_artifact::internal::{File, Place};

use crate::analysis::calls::{Callers, SqlCall};
use crate::analysis::code::NoCode;
use crate::analysis::queries::{Flaw, Harm, Queries, Query, Untried};
use crate::analysis::{Deployment, Unchecked};
use crate::formats::sqlite::Schema;
use crate::rules::Context;
use crate::rules::shared::flaws;
use crate::rules::shared::sql_help::Missing;

/// Going back one migration at a time finds the break that lasts, where an earlier one was mended in between. But each
/// try copies the whole schema, so a longer list is halved first.
const MAX_TRIED_ONE_BY_ONE: usize = 8;

/// A query of the active code that has a flaw after some migration.
struct Suspect<'a> {
    query: Query<'a>,
    callers: &'a Callers,
    flaw: Flaw,
    /// The harm that the query does already, before any new migration.
    harm_now: Harm,
}

struct Scene<'a, 'd> {
    cx: &'a Context<'a>,
    next: &'a Deployment<'d>,
    active: &'a Deployment<'d>,
    /// The first reason why a query could not be checked.
    unchecked: Option<Unchecked>,
}

pub(super) fn check<'d>(cx: &Context<'_>, active: &Deployment<'d>, next: &Deployment<'d>) {
    let migrated = next.migrated();
    let (Some(database), Some(before)) = (&migrated.database, &migrated.before) else { return };
    if migrated.after_each.is_empty() || active.manifest.has_no_code() {
        return;
    }
    let mut scene = Scene { cx, next, active, unchecked: None };
    match active.calls() {
        Ok((_, calls)) => {
            let queries = Queries::new(active, migrated, database, "after the release");
            let suspects = scene.suspects(&calls.statements, &queries);
            scene.blame(suspects, before);
        }
        Err(NoCode::Unchecked(why)) => scene.unchecked = Some(why.clone()),
        Err(why) => cx.skip(&format!("the active deployment's statements are not checked: {why}")),
    }
    if let Some(why) = scene.unchecked {
        let why = Unchecked::Because(format!("the active deployment's code could not be tried on it, since {why}"));
        cx.not_checked(Place::File("migrations/"), &why, "make that code simpler in a release without migrations");
    }
}

impl<'a> Scene<'a, '_> {
    /// The query's most harmful flaw, and the first of them in a tie. `Err` if the query could not be checked, which
    /// this function notes for the report.
    fn worst_flaw<'q>(&mut self, queries: &Queries<'q>, query: Query<'q>) -> Result<Option<Flaw>, ()> {
        match queries.flaws(query) {
            Ok(flaws) => Ok(flaws.into_iter().rev().max_by_key(Flaw::harm)),
            Err(Untried::DatabaseNotWhole) => {
                self.cx.skip("some of the active deployment's statements are not checked: a migration did not run");
                Err(())
            }
            Err(Untried::Unchecked(why)) => {
                self.unchecked.get_or_insert(why);
                Err(())
            }
        }
    }

    /// The queries that have a flaw after the release.
    fn suspects(&mut self, statements: &'a [SqlCall], queries: &Queries<'a>) -> Vec<Suspect<'a>> {
        let mut suspects = Vec::new();
        for statement in statements {
            let callers = &statement.callers;
            suspects.extend(statement.faults(|text, parameters| {
                callers.owners().into_iter().find_map(|owner| {
                    let query = Query { owner, sql: &text.value, parameters, handle: statement.handle };
                    let flaw = self.worst_flaw(queries, query).ok()??;
                    let is_harmful = flaw.harm() > Harm::None && !flaw.is_caught_by(callers);
                    is_harmful.then_some(Suspect { query, callers, flaw, harm_now: Harm::None })
                })
            }));
        }
        let computed = statements.iter().filter(|statement| statement.is_computed()).count();
        if computed > 0 {
            let (computed, all) = (Grouped(computed), Grouped(statements.len()));
            self.cx.skip(&format!(
                "of the active deployment's statements, {computed} of {all} computed and so not checked"
            ));
        }
        suspects
    }

    /// Prepares each suspect on a copy of `schema`, and pairs it with its flaw there. Drops those that cannot be
    /// checked.
    fn try_on(&mut self, schema: &Schema, name: &str, suspects: Vec<Suspect<'a>>) -> Vec<(Suspect<'a>, Option<Flaw>)> {
        if suspects.is_empty() {
            return Vec::new();
        }
        let not_copied = |_| Unchecked::Because("the schema could not be copied".to_owned());
        let copy = self.cx.shared.meter.run(("copy the schema", name), || schema.open().map_err(not_copied));
        let Ok(database) = copy.flatten().map_err(|why| self.unchecked = Some(why)) else { return Vec::new() };
        let queries = Queries::new(self.active, self.next.migrated(), &database, name);
        let with_flaw =
            |suspect: Suspect<'a>| self.worst_flaw(&queries, suspect.query).ok().map(|flaw| (suspect, flaw));
        suspects.into_iter().filter_map(with_flaw).collect()
    }

    /// Finds the migration that breaks each suspect: just before it, the query does no more harm than it does today.
    fn blame(&mut self, suspects: Vec<Suspect<'a>>, before: &Schema) {
        let harm = |flaw: &Option<Flaw>| flaw.as_ref().map_or(Harm::None, Flaw::harm);
        let now = self.try_on(before, "before the release", suspects).into_iter();
        let mut suspects: Vec<_> = now.map(|(suspect, flaw)| Suspect { harm_now: harm(&flaw), ..suspect }).collect();
        suspects.retain(|suspect| suspect.flaw.harm() > suspect.harm_now);

        self.blame_among(&self.next.migrated().after_each, suspects);
    }

    /// Each suspect does no new harm before the first of these migrations, and does after the last.
    fn blame_among(&mut self, migrations: &[(&File, Schema)], suspects: Vec<Suspect<'a>>) {
        if let [(file, _)] = migrations {
            return self.report(file, suspects);
        }
        let count = migrations.len();
        let (earlier, later) = migrations.split_at(if count > MAX_TRIED_ONE_BY_ONE { count / 2 } else { count - 1 });
        let Some((file, schema)) = earlier.last().filter(|_| !suspects.is_empty()) else { return };
        let (mut broken_earlier, mut broken_later) = (Vec::new(), Vec::new());
        for (suspect, flaw) in self.try_on(schema, &file.path, suspects) {
            match flaw.filter(|flaw| flaw.harm() > suspect.harm_now) {
                Some(flaw) => broken_earlier.push(Suspect { flaw, ..suspect }),
                None => broken_later.push(suspect),
            }
        }
        self.blame_among(later, broken_later);
        self.blame_among(earlier, broken_earlier);
    }

    /// One finding for each thing that the migration breaks, however many statements need it.
    fn report(&self, file: &File, broken: Vec<Suspect<'_>>) {
        if broken.is_empty() {
            return;
        }
        let mut by_cause: BTreeMap<(Option<String>, String), Vec<Suspect<'_>>> = BTreeMap::new();
        for suspect in broken {
            let Suspect { query, flaw, .. } = &suspect;
            // A missing table or column is grouped by its name, since SQLite has several messages for it.
            let cause = match flaws::missing(flaw) {
                Some((Missing::Table, name)) => (None, name.to_ascii_lowercase()),
                Some((_, name)) => (query.first_table(), name.to_ascii_lowercase()),
                None => (query.first_table(), flaws::describe(flaw, query.owner)),
            };
            by_cause.entry(cause).or_default().push(suspect);
        }
        let sql = self.next.sql_of(file).unwrap_or_default();
        for broken in by_cause.into_values() {
            let [Suspect { query, flaw, .. }, others @ ..] = &broken[..] else { continue };
            let routes = Callers::routes_of(&Vec::from_iter(broken.iter().map(|suspect| suspect.callers)));
            let text = Vec::from_iter(query.sql.split_whitespace()).join(" ");
            let more = if others.is_empty() { String::new() } else { format!(" and {} more", Grouped(others.len())) };
            let names = Vec::from_iter(routes.iter().map(String::as_str));
            let of_routes = if names.is_empty() { String::new() } else { format!(", for {}", some_of(&names)) };
            let place = match flaws::change_behind(flaw, *query, &sql) {
                Some(range) => Place::Source { path: &file.path, range },
                None => Place::File(&file.path),
            };
            let (statement, why) = (Quoted(&text), flaws::describe(flaw, query.owner));
            let reason =
                format_args!("this breaks the active deployment's statement {statement}{more}{of_routes}: {why}");
            caution!(self.cx, "breaks-active-code", place, "{reason}").help(&help(flaw)).routes(|| routes);
        }
    }
}

fn help(flaw: &Flaw) -> String {
    let steps = match flaw {
        Flaw::Omission(_) => {
            "first add the column with a default or as optional, with code that fills it; then require it"
        }
        _ if flaws::missing(flaw).is_some() => {
            "first add what is new, with code that no longer uses the old name; then drop the old one"
        }
        _ => "first deploy a statement that fits both schemas, as by naming each column with its table; then migrate",
    };
    format!("that code serves until the switch, and a rollback to it will not work either. Take two releases: {steps}")
}
