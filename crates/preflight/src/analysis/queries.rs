//! What becomes of the code's statements on a database.

use std::cell::RefCell;
use std::rc::Rc;

use foldhash::HashMap;
use renox_artifact::Manifest;
use renox_artifact::internal::File;
use renox_artifact::manifest::{APP, Ownership};

use super::calls::{Callers, Handle, Parameters, Scope};
use super::migrations::{self, Migrated};
use super::{Deployment, Meter, Unchecked};
use crate::formats::sqlite::{
    Database, Doubt, Failure, Omission, Prepared, Refusal, Removals, Statement, Unprovable, unprovable,
};
use crate::worker::{MAX_STATEMENT_BYTES, MAX_STATEMENT_PARAMETERS};

/// One text of a statement, as one owner sends it.
#[derive(Clone, Copy)]
pub(crate) struct Query<'a> {
    pub owner: &'a str,
    pub sql: &'a str,
    pub parameters: Parameters,
    /// `None` if the receiver is not known.
    pub handle: Option<Handle>,
}

/// What is wrong with a query. Tables are named in lower case.
#[derive(Clone)]
pub(crate) enum Flaw {
    TooLong,
    Empty,
    /// SQLite's reason, and the offset if it gives one.
    Error(String, Option<usize>),
    Refused(Refusal),
    /// With its offset.
    SecondStatement(usize),
    NamedParameter(String),
    TooManyParameters(usize),
    NotAnArray,
    ParameterCount {
        wanted: usize,
        given: usize,
    },
    RepeatedColumn(String),
    Unscoped(String),
    Unprovable(String, Unprovable),
    ScopeLacks {
        table: String,
        key: &'static str,
    },
    Omission(Omission),
    TakenForString(String),
    Doubt(Doubt),
}

/// What a flaw does to a request, from the least to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Harm {
    /// Nothing that is certain.
    None,
    /// The statement may succeed, and does not do what it says.
    Misleads,
    AlwaysFails,
}

impl Query<'_> {
    /// The first name with an owner's prefix, in lower case.
    pub(crate) fn first_table(&self) -> Option<String> {
        Statement::of(self.sql).prefixed_names().next()
    }
}

impl Flaw {
    pub(crate) fn harm(&self) -> Harm {
        match self {
            Flaw::Doubt(_) => Harm::None,
            Flaw::TakenForString(_) | Flaw::Omission(Omission { always_fails: false, .. }) => Harm::Misleads,
            _ => Harm::AlwaysFails,
        }
    }

    /// Whether the code handles it. One that only misleads throws nothing to catch.
    pub(crate) fn is_caught_by(&self, callers: &Callers) -> bool {
        callers.is_caught() && self.harm() != Harm::Misleads
    }
}

/// Why nothing can be said of a query.
#[derive(Clone)]
pub(crate) enum Untried {
    /// The database may lack something that it will have on the platform.
    DatabaseNotWhole,
    Unchecked(Unchecked),
}

/// The result of preparing a query, which depends only on its owner and its text.
enum Preparation {
    Failed(Flaw),
    Prepared(Prepared, Option<(String, Unprovable)>),
}

/// By owner and text.
type Preparations<'a> = HashMap<(&'a str, &'a str), Result<Rc<Preparation>, Untried>>;

/// Tries one deployment's queries on one database, each text once.
pub(crate) struct Queries<'a> {
    manifest: &'a Manifest,
    meter: &'a Meter<'a>,
    database: &'a Database,
    /// Part of the key of each metered step, since the same query may be prepared on several databases.
    name: String,
    /// The owners whose migrations did not all run.
    halted: Vec<&'a str>,
    preparations: RefCell<Preparations<'a>>,
}

impl<'a> Queries<'a> {
    /// `database` is what the migrations of `migrated` leave, or a state on the way. `name` tells it from the others.
    pub(crate) fn new(
        deployment: &'a Deployment<'_>,
        migrated: &'a Migrated<'_>,
        database: &'a Database,
        name: &str,
    ) -> Queries<'a> {
        let halted = migrated.owners.iter().filter(|owner| owner.end.is_err()).map(|owner| owner.name).collect();
        let (manifest, meter) = (deployment.manifest, &deployment.shared.meter);
        Queries { manifest, meter, database, name: name.to_owned(), halted, preparations: RefCell::default() }
    }

    /// The flaws in the order that the worker meets them. Those that do not always fail come last.
    pub(crate) fn flaws(&self, query: Query<'a>) -> Result<Vec<Flaw>, Untried> {
        let Query { owner, sql, .. } = query;
        let try_once = || self.meter.run(("prepare", &self.name, owner, sql), || self.prepare(owner, sql).map(Rc::new));
        let mut preparations = self.preparations.borrow_mut();
        let preparation =
            preparations.entry((owner, sql)).or_insert_with(|| try_once().map_err(Untried::Unchecked)?).clone()?;
        let (prepared, unprovable) = match &*preparation {
            Preparation::Failed(flaw) => return Ok(vec![flaw.clone()]),
            Preparation::Prepared(prepared, unprovable) => (prepared, unprovable),
        };
        let flaws = [
            prepared.second.map(Flaw::SecondStatement),
            self.flaw_of_scope(query, prepared, unprovable.clone()),
            flaw_of_parameters(query, prepared),
            prepared.repeated_column.clone().map(Flaw::RepeatedColumn),
            prepared.omission.clone().and_then(|omission| self.left_empty(query, omission)).map(Flaw::Omission),
            prepared.taken_for_string.clone().map(Flaw::TakenForString),
            prepared.doubt.clone().map(Flaw::Doubt),
        ];
        Ok(flaws.into_iter().flatten().collect())
    }

    fn prepare(&self, owner: &str, sql: &str) -> Result<Preparation, Untried> {
        if sql.len() > MAX_STATEMENT_BYTES {
            return Ok(Preparation::Failed(Flaw::TooLong));
        }
        let (database, statement) = (self.database, Statement::of(sql));
        let names: Vec<String> = statement.prefixed_names().collect();
        let is_lacking = |name: &String| {
            name.split_once("__").is_some_and(|(prefix, _)| self.halted.contains(&prefix)) || database.may_lack(name)
        };
        if self.halted.contains(&owner) || names.iter().any(is_lacking) {
            return Err(Untried::DatabaseNotWhole);
        }
        let prepared = match database.prepare_query(migrations::owner(self.manifest, owner), sql) {
            Ok(Some(prepared)) => prepared,
            Ok(None) => return Ok(Preparation::Failed(Flaw::Empty)),
            Err(failure) if database.gap_behind(&failure).is_some() => return Err(Untried::DatabaseNotWhole),
            Err(Failure::Error(reason, offset)) => return Ok(Preparation::Failed(Flaw::Error(reason, offset))),
            Err(Failure::Refused(refusal)) => return Ok(Preparation::Failed(Flaw::Refused(refusal))),
            Err(Failure::Limit(limit)) => {
                return Err(Untried::Unchecked(Unchecked::Because(format!("it {}", limit.excess()))));
            }
        };
        let owner_of = |table: &str| Some(self.ownership(owner, table)?.owner.to_ascii_lowercase());
        // The worker goes by the text here. Its authorizer does not hear of a table that is only joined by USING.
        let uses_owned = names.iter().any(|name| owner_of(name).is_some());
        let unprovable = if uses_owned { unprovable(sql, &owner_of) } else { None };
        Ok(Preparation::Prepared(prepared, unprovable))
    }

    /// Only the caller's own declarations count.
    fn ownership(&self, owner: &str, table: &str) -> Option<&'a Ownership> {
        self.manifest.owners().find(|it| it.name == owner)?.authz?.ownership.get(table)
    }

    fn flaw_of_scope(
        &self,
        query: Query<'_>,
        prepared: &Prepared,
        unprovable: Option<(String, Unprovable)>,
    ) -> Option<Flaw> {
        let mut owned = prepared.tables.iter().filter_map(|table| Some((table, self.ownership(query.owner, table)?)));
        match (query.handle?.scope, unprovable) {
            (Scope::Unscoped, _) if query.owner != APP => Some(Flaw::Unscoped(owned.next()?.0.clone())),
            (Scope::Scoped(_), Some((table, why))) => Some(Flaw::Unprovable(table, why)),
            (Scope::Scoped(Some(keys)), None) => owned.find_map(|(table, ownership)| {
                let key = if ownership.owner.as_str() == "session_id" { "session_id" } else { "user_id" };
                // A scope fences only the tables that the text names.
                let is_lacking = !keys.has(key) && Statement::of(query.sql).mentions(table);
                is_lacking.then(|| Flaw::ScopeLacks { table: table.clone(), key })
            }),
            _ => None,
        }
    }

    /// The omission without the columns that a scope may fill in. `None` if no column is left.
    fn left_empty(&self, query: Query<'_>, mut omission: Omission) -> Option<Omission> {
        let scope = query.handle.map_or(Scope::Either, |handle| handle.scope);
        if let Some(ownership) = self.ownership(query.owner, &omission.table).filter(|_| scope != Scope::Unscoped) {
            let lacks_org = matches!(scope, Scope::Scoped(Some(keys)) if !keys.has("org_id"));
            for filled in [&ownership.owner].into_iter().chain(ownership.org.as_ref().filter(|_| !lacks_org)) {
                omission.columns.retain(|column| !column.eq_ignore_ascii_case(filled));
            }
        }
        (!omission.columns.is_empty()).then_some(omission)
    }
}

impl Deployment<'_> {
    /// The names that the migrations have taken away, those of the active deployment included.
    pub(crate) fn removals(&self) -> Removals {
        let mut removals = Removals::default();
        let applied = self.active().into_iter().flat_map(|active| active.migrations().map(move |file| (active, file)));
        let is_new = |file: &&File| self.active().is_none_or(|active| active.tree.find(&file.path).is_none());
        for (deployment, file) in applied.chain(self.migrations().filter(is_new).map(|file| (self, file))) {
            removals.add(&file.path, &deployment.sql_of(file).unwrap_or_default());
        }
        removals
    }
}

fn flaw_of_parameters(query: Query<'_>, prepared: &Prepared) -> Option<Flaw> {
    // A receiver that is not known may rewrite the placeholders.
    query.handle?;
    let wanted = prepared.parameter_count;
    match (&prepared.named_parameter, query.parameters) {
        (Some(name), _) => Some(Flaw::NamedParameter(name.clone())),
        _ if wanted > MAX_STATEMENT_PARAMETERS => Some(Flaw::TooManyParameters(wanted)),
        (_, Parameters::NotAnArray) => Some(Flaw::NotAnArray),
        (_, Parameters::Count(given)) if given != wanted => Some(Flaw::ParameterCount { wanted, given }),
        _ => None,
    }
}
