//! The usual causes of a query's flaw.

use std::cell::OnceCell;

use renox_artifact::internal::text::{did_you_mean, some_of};

use crate::analysis::Deployment;
use crate::analysis::queries::{Flaw, Query};
use crate::formats::sqlite::{Database, Doubt, Refusal, Removals, Statement, Unprovable};
use crate::rules::shared::flaws;
use crate::rules::shared::sql_help::{self, FOR_MISQUOTED, Missing};

pub(super) struct Helper<'a, 'd> {
    deployment: &'a Deployment<'d>,
    database: &'a Database,
    /// What the migrations drop or rename. It takes another reading of them, so it waits until a name is missing.
    removals: OnceCell<Removals>,
}

impl<'a, 'd> Helper<'a, 'd> {
    pub(super) fn new(deployment: &'a Deployment<'d>, database: &'a Database) -> Helper<'a, 'd> {
        Helper { deployment, database, removals: OnceCell::new() }
    }

    pub(super) fn help(&self, flaw: &Flaw, query: Query<'_>) -> Option<String> {
        let of_migration = match flaws::missing(flaw) {
            Some((kind, name)) => self.for_removal(kind, name, &Statement::of(query.sql)),
            None => self.for_rollback(flaw, query),
        };
        of_migration.or_else(|| self.for_flaw(flaw, query))
    }

    fn for_flaw(&self, flaw: &Flaw, query: Query<'_>) -> Option<String> {
        let (owner, statement) = (query.owner, &Statement::of(query.sql));
        let names = || self.database.names_near(statement);
        let help = match flaw {
            Flaw::Error(reason, _) => return sql_help::for_error(owner, reason, statement, &names),
            Flaw::TakenForString(name) => {
                &did_you_mean(name, &mut names().iter().map(String::as_str)).unwrap_or(FOR_MISQUOTED.to_owned())
            }
            Flaw::Refused(refusal) => return for_refusal(refusal, statement),
            Flaw::Empty => return None,
            Flaw::TooLong | Flaw::TooManyParameters(_) => "send the rows in several statements",
            Flaw::SecondStatement(_) => "make a call for each statement; db.transaction commits them together",
            Flaw::NamedParameter(_) => "write ? or ?1, and give the values in an array",
            Flaw::NotAnArray | Flaw::ParameterCount { .. } => "give an array with one value for each ?",
            Flaw::RepeatedColumn(_) => "give one of them another name with AS",
            Flaw::Unscoped(table) if !statement.mentions(table) => {
                "a view, a trigger or a foreign key leads there; use db.scoped({ user_id })"
            }
            Flaw::Unscoped(_) => "use db.scoped({ user_id })",
            Flaw::ScopeLacks { key, .. } => &format!("give {key} to db.scoped"),
            Flaw::Unprovable(_, why) => for_unprovable(*why),
            Flaw::Omission(_) => "give it a value, or give the column a default in a new migration",
            Flaw::Doubt(Doubt::JsonFunction(_)) => "write a placeholder for each value, or read the JSON in the code",
            Flaw::Doubt(Doubt::ColumnlessCte(_)) => &sql_help::for_columnless_cte(owner),
            Flaw::Doubt(Doubt::UpperCaseTable(_)) => "write the table's name in lower case",
        };
        Some(help.to_owned())
    }

    /// Names the migrations that dropped or renamed a missing table or column.
    fn for_removal(&self, kind: Missing, name: &str, statement: &Statement<'_>) -> Option<String> {
        let removals = self.removals.get_or_init(|| self.deployment.removals());
        let steps = if kind == Missing::Table { removals.of_table(name) } else { removals.of_column(name, statement) };
        let first = steps.first()?;
        let is_rollback = self.deployment.migrated().later.iter().any(|file| file.path == first.path);
        let steps = steps.iter().map(|step| match &step.new_name {
            Some(new_name) => format!("{} renames it to {new_name}", step.path),
            None => format!("{} drops it", step.path),
        });
        let changes = Vec::from_iter(steps).join(", and ");
        Some(if is_rollback { not_undone(&changes) } else { changes })
    }

    /// Explains a rollback: the active deployment has a later migration, which changed a table of the statement.
    fn for_rollback(&self, flaw: &Flaw, query: Query<'_>) -> Option<String> {
        const OF_SCHEMA: [&str; 3] = ["ambiguous column", "values were supplied", "ON CONFLICT clause"];
        let is_of_schema = match flaw {
            Flaw::Error(reason, _) => OF_SCHEMA.iter().any(|part| reason.contains(part)),
            _ => matches!(flaw, Flaw::Omission(_) | Flaw::RepeatedColumn(_)),
        };
        let active = self.deployment.active().filter(|_| is_of_schema)?;
        let changes_table = |sql: String| flaws::change_behind(flaw, query, &sql).is_some();
        let later =
            self.deployment.migrated().later.iter().filter(|file| active.sql_of(file).is_some_and(changes_table));
        let paths = Vec::from_iter(later.map(|file| file.path.as_str()));
        let verb = if paths.len() == 1 { "changes" } else { "change" };
        (!paths.is_empty()).then(|| not_undone(&format!("{} {verb} a table of this statement", some_of(&paths))))
    }
}

fn not_undone(change: &str) -> String {
    format!("the active deployment's {change}; a rollback undoes no migration, so deploy code that fits the schema")
}

fn for_refusal(refusal: &Refusal, statement: &Statement<'_>) -> Option<String> {
    match refusal {
        Refusal::Outside { name, .. } | Refusal::Read(name) if name.contains("__") => {
            Some(sql_help::for_foreign_table(name, statement))
        }
        Refusal::Statement(_) if statement.changes_schema() => Some("change the schema in a migration".to_owned()),
        _ => None,
    }
}

fn for_unprovable(why: Unprovable) -> &'static str {
    match why {
        Unprovable::Nested | Unprovable::Compound | Unprovable::UpdateFrom | Unprovable::InsertSelect => {
            "use the table in a statement of its own, or join it with ON in the outermost SELECT"
        }
        Unprovable::Join => "write an inner or a left join with ON",
        Unprovable::Replace | Unprovable::DoUpdate => "write an UPDATE, and an INSERT for when it changes no row",
        Unprovable::NoColumnList => "list the columns, and give them VALUES",
        Unprovable::OwnerValue => "leave the owner column out: the scope fills it in",
    }
}
