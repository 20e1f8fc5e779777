//! The flaws of a query, in words.

use std::ops::Range;

use renox_artifact::ErrorCode;
use renox_artifact::internal::text::{Grouped, Quoted, listed};

use super::sql_help::{self, Missing};
use crate::analysis::queries::{Flaw, Query};
use crate::formats::sqlite::{Doubt, Omission, Refusal, Statement, Unprovable, change_of};
use crate::worker::{MAX_STATEMENT_BYTES, MAX_STATEMENT_PARAMETERS};

/// What is wrong, and the code of the error that the platform throws for it.
pub(crate) fn describe(flaw: &Flaw, owner: &str) -> String {
    let (reason, code) = match flaw {
        Flaw::TooLong => {
            (format!("the statement is longer than {} bytes", Grouped(MAX_STATEMENT_BYTES)), ErrorCode::DbParam)
        }
        Flaw::Empty => ("the text holds no statement".to_owned(), ErrorCode::DbSql),
        Flaw::Error(reason, _) => (format!("SQLite refuses the statement: {reason}"), ErrorCode::DbSql),
        Flaw::Refused(refusal) => (super::sql_refusal("a request", owner, refusal), ErrorCode::DbAuth),
        Flaw::SecondStatement(_) => ("a second statement follows the first".to_owned(), ErrorCode::DbMultiStatement),
        Flaw::NamedParameter(name) => (format!("the parameter {} has a name", Quoted(name)), ErrorCode::DbParam),
        Flaw::TooManyParameters(count) => {
            let (count, most) = (Grouped(count), Grouped(MAX_STATEMENT_PARAMETERS));
            (format!("the statement has {count} parameters, and may have {most}"), ErrorCode::DbParam)
        }
        Flaw::NotAnArray => ("the parameters are not an array".to_owned(), ErrorCode::DbParam),
        Flaw::ParameterCount { wanted, given } => {
            let noun = if *wanted == 1 { "parameter" } else { "parameters" };
            (format!("the statement takes {wanted} {noun}, and is given {given}"), ErrorCode::DbParam)
        }
        Flaw::RepeatedColumn(name) => {
            (format!("two columns of the result are named {}", Quoted(name)), ErrorCode::DbColumnName)
        }
        Flaw::Unscoped(table) => {
            (format!("the module {owner} uses its owned table {table} without a scope"), ErrorCode::DbScope)
        }
        Flaw::Unprovable(table, why) => {
            (format!("a scope cannot fence the owned table {table} {}", unprovable_position(*why)), ErrorCode::DbScope)
        }
        Flaw::ScopeLacks { table, key } => {
            (format!("the scope has no {key}, which the owned table {table} needs"), ErrorCode::DbScope)
        }
        Flaw::Omission(Omission { table, columns, always_fails }) => {
            let columns = listed(&mut columns.iter().map(String::as_str), "and");
            let reason = format!("the insert leaves out {columns}, which {table} requires");
            if !always_fails {
                return format!("{reason}, so it never adds a row");
            }
            (reason, ErrorCode::DbConstraint)
        }
        Flaw::TakenForString(name) => return super::taken_for_string(name),
        Flaw::Doubt(Doubt::JsonFunction(name)) => {
            (format!("the worker may refuse {name} as another owner's table"), ErrorCode::DbAuth)
        }
        Flaw::Doubt(Doubt::ColumnlessCte(name) | Doubt::UpperCaseTable(name)) => {
            (super::no_column_read(name), ErrorCode::DbAuth)
        }
    };
    format!("{reason} ({code})")
}

fn unprovable_position(why: Unprovable) -> &'static str {
    match why {
        Unprovable::Nested => "in a subquery or a WITH",
        Unprovable::Compound => "in a UNION, INTERSECT or EXCEPT",
        Unprovable::Join => "in a join by USING, NATURAL, RIGHT or FULL",
        Unprovable::UpdateFrom => "in UPDATE … FROM",
        Unprovable::InsertSelect => "in INSERT … SELECT",
        Unprovable::Replace => "in a REPLACE",
        Unprovable::DoUpdate => "in an upsert with DO UPDATE",
        Unprovable::NoColumnList => "in an insert that lists no columns",
        Unprovable::OwnerValue => "in an insert whose owner is no placeholder, string or number",
    }
}

/// The name in the statement that the flaw is about.
pub(crate) fn subject(flaw: &Flaw) -> Option<&str> {
    match flaw {
        Flaw::Error(reason, _) => {
            sql_help::missing(reason).map(|(_, name)| name).or(reason.strip_prefix("ambiguous column name: "))
        }
        Flaw::Refused(Refusal::Outside { name, .. } | Refusal::Read(name) | Refusal::Function(name))
        | Flaw::NamedParameter(name)
        | Flaw::Unscoped(name)
        | Flaw::Unprovable(name, _)
        | Flaw::ScopeLacks { table: name, .. }
        | Flaw::Omission(Omission { table: name, .. })
        | Flaw::TakenForString(name)
        | Flaw::Doubt(Doubt::JsonFunction(name) | Doubt::ColumnlessCte(name) | Doubt::UpperCaseTable(name)) => {
            Some(name)
        }
        _ => None,
    }
}

/// The table or the column that a query names and the database lacks.
pub(crate) fn missing(flaw: &Flaw) -> Option<(Missing, &str)> {
    match flaw {
        Flaw::Error(reason, _) => {
            sql_help::missing(reason).filter(|(kind, _)| matches!(kind, Missing::Table | Missing::Column))
        }
        Flaw::TakenForString(name) => Some((Missing::Column, name)),
        _ => None,
    }
}

/// Finds the statement of a migration that most likely causes the flaw, and returns the range of its first line.
pub(crate) fn change_behind(flaw: &Flaw, query: Query<'_>, migration: &str) -> Option<Range<usize>> {
    let column = match flaw {
        Flaw::RepeatedColumn(name) => Some(name.as_str()),
        Flaw::Omission(omission) => omission.columns.first().map(String::as_str),
        _ => subject(flaw),
    };
    change_of(migration, &Vec::from_iter(Statement::of(query.sql).prefixed_names()), column)
}
