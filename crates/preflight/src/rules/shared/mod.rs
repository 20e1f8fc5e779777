//! Wording that several rules use.

pub(super) mod flaws;
pub(super) mod repeats;
pub(super) mod sql_help;

use renox_artifact::internal::text::Quoted;

use crate::formats::sqlite::Refusal;

/// What the authorizer refuses to a statement of `owner`'s. `occasion` is "a migration" or "a request".
pub(super) fn sql_refusal(occasion: &str, owner: &str, refusal: &Refusal) -> String {
    let refuse = |what: &str| format!("{occasion} may not use {what}");
    let outside = |verb: &str, name: &str| {
        format!("{owner} may not {verb} {}, which is outside its prefix {owner}__", Quoted(name))
    };
    match refusal {
        Refusal::Outside { verb, name } => outside(verb, name),
        Refusal::Read(name) if name.contains("__") => outside("read", name),
        Refusal::Read(name) => refuse(&format!("the table-valued function {name}")),
        Refusal::Transaction => refuse("a transaction or a savepoint of its own"),
        Refusal::Pragma(name) => refuse(&format!("PRAGMA {name}")),
        Refusal::Temporary => refuse("TEMP objects"),
        Refusal::VirtualTable => refuse("virtual tables"),
        Refusal::Function(name) => refuse(&format!("the function {name}")),
        Refusal::Statement(kind) => refuse(kind),
    }
}

pub(super) fn taken_for_string(name: &str) -> String {
    format!("{} names no column, so SQLite takes it for a string", Quoted(name))
}

pub(super) fn no_column_read(name: &str) -> String {
    format!("no column of {} is read, so the worker may refuse it as another owner's table", Quoted(name))
}
