//! P6: SQLite accepts the code's statements on the migrated database, under the authorizer of a request.

mod help;
mod place;

use foldhash::{HashMap, HashSet};
use renox_artifact::When;
use renox_artifact::internal::text::Grouped;
use renox_artifact::internal::{Id, Place, Recorded, Severity};

use self::help::Helper;
use crate::analysis::calls::{Callers, ModuleRange, SqlCall};
use crate::analysis::code::{Code, ModuleId};
use crate::analysis::queries::{Flaw, Harm, Queries, Query, Untried};
use crate::analysis::{Deployment, Unchecked};
use crate::rules::Context;
use crate::rules::shared::flaws::{describe, missing};
use crate::rules::shared::repeats::add_count;
use crate::rules::shared::sql_help::Missing;

/// Groups flaws, so that one mistake is one finding.
#[derive(PartialEq, Eq, Hash)]
enum Mistake {
    /// A table that the database lacks, however many statements name it.
    Table(String),
    /// A column that the database lacks, with the first table that its statement names.
    Column(String, Option<String>),
    /// Any other flaw, by its place and its id. Several statements can share a place through a constant.
    Written(ModuleRange, &'static str),
}

/// A listed finding, with every place and caller that has the same mistake.
struct Listed<'a> {
    finding: Recorded<'a>,
    places: HashSet<ModuleRange>,
    callers: Vec<&'a Callers>,
}

/// How many statements were checked, and how many were not. The report lists these counts as skipped.
#[derive(Default)]
struct Counts {
    checked: usize,
    computed: usize,
    without_database: usize,
    /// The checked statements that fail, but whose error the code catches.
    caught: usize,
}

/// The state of the rule while it goes through the statements.
struct Scene<'a, 'd> {
    cx: &'a Context<'a>,
    code: &'a Code<'a>,
    queries: Queries<'a>,
    helper: Helper<'a, 'd>,
    listed: HashMap<Mistake, Listed<'a>>,
    counts: Counts,
    /// The modules that have a statement which is not checked.
    unchecked: HashSet<ModuleId>,
}

pub(super) fn check(cx: &Context<'_>, deployment: &Deployment<'_>) {
    if deployment.manifest.has_no_code() {
        return;
    }
    // P1 or P7 says so if the code is not checked.
    let (code, calls) = match deployment.calls() {
        Ok(read) => read,
        Err(why) => return cx.skip(&format!("the code's statements are not checked: {why}")),
    };
    if calls.statements.is_empty() {
        return;
    }
    if !deployment.manifest.modules.complete {
        return cx.skip("the code's statements are not checked: the list of modules is at fault");
    }
    let migrated = deployment.migrated();
    let Some(database) = &migrated.database else {
        let why = Unchecked::Because("SQLite did not start".to_owned());
        return cx.not_checked(Place::File("code/"), &why, "try again with more memory");
    };
    let mut scene = Scene {
        cx,
        code,
        queries: Queries::new(deployment, migrated, database, "the code"),
        helper: Helper::new(deployment, database),
        listed: HashMap::default(),
        counts: Counts::default(),
        unchecked: HashSet::default(),
    };
    for statement in &calls.statements {
        scene.check(statement);
    }
    for Listed { finding, places, callers } in scene.listed.into_values() {
        add_count(finding.routes(|| Callers::routes_of(&callers)), places.len(), "places");
    }
    scene.counts.list(cx);
}

impl<'a> Scene<'a, '_> {
    fn check(&mut self, statement: &'a SqlCall) {
        let (owners, mut untried) = (statement.callers.owners(), None);
        let is_sole_text = statement.texts().count() == 1 && !statement.is_computed();
        let found = statement.faults(|text, parameters| {
            let mut of_owner = |owner| {
                let query = Query { owner, sql: &text.value, parameters, handle: statement.handle };
                let flaws = self.queries.flaws(query).map_err(|why| untried = Some(why)).ok()?;
                // In `cond ? sql : ""`, the code will test for the empty text before it sends it.
                let flaws = flaws.into_iter().filter(|flaw| is_sole_text || !matches!(flaw, Flaw::Empty));
                let mut placed = flaws.map(|flaw| (place::of(&flaw, statement, text), flaw));
                let found = placed.find(|(place, flaw)| !self.cx.allows(id_of(flaw), &place.in_artifact(self.code)));
                found.map(|(place, flaw)| (query, place, flaw))
            };
            // Shared code is at fault only if it fails for every owner that calls it.
            owners.iter().map(|&owner| of_owner(owner)).collect::<Option<Vec<_>>>()?.into_iter().next()
        });
        match untried {
            Some(Untried::Unchecked(why)) => self.report_unchecked(statement, why),
            Some(Untried::DatabaseNotWhole) => self.counts.without_database += 1,
            None if statement.is_computed() => self.counts.computed += 1,
            None => self.counts.checked += 1,
        }
        let is_caught = |flaw: &Flaw| flaw.is_caught_by(&statement.callers);
        let fails_caught = found.iter().any(|(.., flaw)| is_caught(flaw) && flaw.harm() == Harm::AlwaysFails);
        self.counts.caught += usize::from(fails_caught);
        for (query, place, flaw) in found.into_iter().filter(|(.., flaw)| !is_caught(flaw)) {
            self.report(&flaw, query, place, &statement.callers);
        }
    }

    fn report(&mut self, flaw: &Flaw, query: Query<'_>, place: ModuleRange, callers: &'a Callers) {
        let mistake = mistake(flaw, query, &place);
        if let Some(listed) = self.listed.get_mut(&mistake) {
            listed.places.insert(place);
            listed.callers.push(callers);
            return;
        }
        let always_fails = flaw.harm() == Harm::AlwaysFails;
        let severity = if always_fails { Severity::Violation } else { Severity::Warning };
        let reason = describe(flaw, query.owner);
        let finding = self.cx.record(severity, id_of(flaw), place.in_artifact(self.code), format_args!("{reason}"));
        let finding = finding.help_with(|| self.helper.help(flaw, query));
        let finding = if always_fails { finding.when(When::Request) } else { finding };
        if let Some(finding) = finding.if_listed() {
            self.listed
                .insert(mistake, Listed { finding, places: HashSet::from_iter([place]), callers: vec![callers] });
        }
    }

    fn report_unchecked(&mut self, statement: &SqlCall, why: Unchecked) {
        if self.unchecked.insert(statement.place.module) {
            let why = match why {
                Unchecked::BudgetSpent => why,
                _ => Unchecked::Because(format!("a statement could not be prepared, since {why}")),
            };
            let remedy = "make the statement simpler, and the views and triggers that it uses";
            self.cx.not_checked(statement.place.in_artifact(self.code), &why, remedy);
        }
    }
}

fn mistake(flaw: &Flaw, query: Query<'_>, place: &ModuleRange) -> Mistake {
    match missing(flaw).filter(|_| flaw.harm() == Harm::AlwaysFails) {
        Some((Missing::Table, name)) => Mistake::Table(name.to_ascii_lowercase()),
        Some((_, name)) => Mistake::Column(name.to_ascii_lowercase(), query.first_table()),
        _ => Mistake::Written(place.clone(), id_of(flaw).as_str()),
    }
}

fn id_of(flaw: &Flaw) -> Id {
    match flaw {
        Flaw::Error(..) | Flaw::Empty => id!("query-fails"),
        Flaw::Refused(_) => id!("query-refused"),
        Flaw::TooLong | Flaw::TooManyParameters(_) => id!("query-too-large"),
        Flaw::NamedParameter(_) | Flaw::NotAnArray | Flaw::ParameterCount { .. } => id!("query-parameters"),
        Flaw::SecondStatement(_) => id!("second-statement"),
        Flaw::RepeatedColumn(_) => id!("repeated-result-column"),
        Flaw::Omission(_) => id!("required-column"),
        Flaw::Unscoped(_) | Flaw::ScopeLacks { .. } => id!("scope-missing"),
        Flaw::Unprovable(..) => id!("scope-unprovable"),
        Flaw::TakenForString(_) => id!("quoted-name-is-string"),
        Flaw::Doubt(_) => id!("query-may-be-refused"),
    }
}

impl Counts {
    fn list(&self, cx: &Context<'_>) {
        let statements = |count: usize| match count {
            1 => "1 statement".to_owned(),
            _ => format!("{} statements", Grouped(count)),
        };
        let (checked, computed) = (statements(self.checked), Grouped(self.computed));
        cx.skip(&format!("{checked} checked, {computed} computed and so not checked"));
        if self.without_database > 0 {
            let statements = statements(self.without_database);
            cx.skip(&format!("{statements} not checked, for want of a migration that did not run"));
        }
        if self.caught > 0 {
            cx.skip(&format!("{} failing but not reported, since the code catches the error", statements(self.caught)));
        }
    }
}
