//! The usual causes of a migration's failure.

use crate::analysis::migrations::Rows;
use crate::formats::sqlite::{Refusal, Statement};
use crate::rules::shared::sql_help::{self, Names};

pub(super) const DROP_CHILDREN_FIRST: &str = "foreign keys are always on: copy the referring tables too, into ones that \
    refer to the new table, and drop them before this one";
pub(super) const DROP_TRIGGER_FIRST: &str = "drop the trigger before this statement, and create it again after";
pub(super) const RETYPE: &str = "retype the file's spaces and quotes as plain ones";
const WITHIN_TRANSACTION: &str = "delete the statement: the worker runs each file in a transaction of its own";

/// Help for an error whose message contains the first text.
const BY_REASON: &[(&str, &str)] = &[
    ("unknown datatype", "a STRICT table has only INT, INTEGER, REAL, TEXT, BLOB and ANY"),
    ("cannot VACUUM", WITHIN_TRANSACTION),
    ("duplicate column name", "the table has this column already; earlier migrations are not undone"),
    ("already exists", "an earlier statement has made it; to change it, alter it or drop it first"),
    ("Cannot add a UNIQUE", "add the column, and then a unique index on it"),
    ("Cannot add a PRIMARY KEY", "rebuild the table: create a new one, copy the rows, drop the old one and rename"),
    ("error in view", "drop the view before this statement, and create it again after"),
    ("error in trigger", DROP_TRIGGER_FIRST),
    ("error in index", "drop the index first"),
    ("non-deterministic", "a CHECK, an index and a generated column cannot depend on the time or on chance"),
    ("incomplete input", "a bracket is left open, or a trigger lacks its END"),
];

/// Help for a syntax error at one of these words.
const BY_WORD: &[(&[&str], &str)] = &[
    (&["create", "alter", "drop", "insert"], "is a semicolon missing before it?"),
    (&["<", "<<", "==", ">>"], "does the file hold the markers of a merge conflict?"),
];

pub(super) fn for_failure(owner: &str, reason: &str, statement: &Statement<'_>, names: Names<'_>) -> Option<String> {
    if statement.text.contains('\0') {
        return Some("the file holds NUL bytes; if it is UTF-16, save it as UTF-8".to_owned());
    }
    if let Some((_, character)) = statement.lookalike {
        return Some(format!("{}; {RETYPE}", lookalike(character)));
    }
    if let Some((_, help)) = BY_REASON.iter().find(|(part, _)| reason.contains(part)) {
        return Some((*help).to_owned());
    }
    if let Some(word) = sql_help::unexpected_word(reason)
        && let Some((_, help)) = BY_WORD.iter().find(|(words, _)| words.contains(&word.as_str()))
    {
        return Some((*help).to_owned());
    }
    if reason.to_ascii_lowercase().starts_with("cannot add a ") {
        return Some(for_new_column(reason).to_owned());
    }
    if reason.starts_with("FOREIGN KEY") && statement.mentions("drop") {
        return Some(DROP_CHILDREN_FIRST.to_owned());
    }
    sql_help::for_error(owner, reason, statement, names)
}

pub(super) fn lookalike(character: char) -> String {
    let kind = match character {
        '‘'..='‟' => "curly quote",
        '\u{A0}' | '\u{202F}' => "no-break space",
        _ => "special space",
    };
    format!("SQLite takes the {kind} U+{:04X} for a letter of a name", u32::from(character))
}

/// Help for a migration that takes more work or memory than preflight allows.
pub(super) fn for_excess(rows: Rows) -> &'static str {
    match rows {
        Rows::Real => "end any endless recursion; if the database is too large for this, use --active instead",
        _ => "end any endless recursion, and leave work on many rows to a job",
    }
}

pub(super) fn for_new_column(reason: &str) -> &'static str {
    if reason.contains("NOT NULL") {
        "give the column a default that is not NULL, or let it be NULL"
    } else if reason.contains("STORED") {
        "make the column VIRTUAL, or rebuild the table"
    } else {
        "add the column without this default, and fill it with UPDATE"
    }
}

pub(super) fn for_refusal(owner: &str, refusal: &Refusal, statement: &Statement<'_>) -> Option<String> {
    Some(match refusal {
        Refusal::Outside { name, .. } => for_name(owner, name),
        Refusal::Read(name) if !name.contains("__") => {
            "write the rows out with VALUES, or with a recursive WITH".to_owned()
        }
        Refusal::Read(name) => sql_help::for_foreign_table(name, statement),
        Refusal::Transaction => WITHIN_TRANSACTION.to_owned(),
        Refusal::Pragma(name) if name.contains("foreign_key") => format!(
            "Drizzle and Prisma write these around a rebuild: delete the PRAGMAs, and start the new table's name with \
            {owner}__; foreign keys stay on, so rebuild the tables that refer to it too"
        ),
        Refusal::Pragma(_) => "delete the statement: the platform sets the database up".to_owned(),
        Refusal::Temporary => format!("use an ordinary table that starts with {owner}__, and drop it at the end"),
        Refusal::VirtualTable => {
            "FTS and R-Tree tables are virtual; search an ordinary table, with LIKE or an index".to_owned()
        }
        Refusal::Function(_) | Refusal::Statement(_) => return None,
    })
}

fn for_name(owner: &str, name: &str) -> String {
    let (prefix, lower) = (format!("{owner}__"), name.to_ascii_lowercase());
    match lower.split_once(&prefix) {
        Some(("__new_" | "new_" | "__old_" | "_", rest)) => {
            format!("schema tools name a table so while they rebuild it; call it {prefix}new_{rest} throughout")
        }
        Some(("", "")) => "add a name after the prefix".to_owned(),
        Some(("", _)) => "write the prefix in lower case".to_owned(),
        Some((before, rest)) => format!("put the prefix first: {prefix}{before}{rest}"),
        None if name.contains("__") => "only its owner's migrations may change it".to_owned(),
        None => format!("name it {prefix}{}", name.strip_prefix(&format!("{owner}_")).unwrap_or(name)),
    }
}
