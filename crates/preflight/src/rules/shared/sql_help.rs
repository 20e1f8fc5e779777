//! The usual causes of SQLite's errors, in a migration and in the code alike.

use renox_artifact::internal::sql::Tokens;
use renox_artifact::internal::text::did_you_mean;

use crate::formats::sqlite::Statement;
use crate::worker::SQL_MATH_FUNCTIONS;

/// Looks up the tables and columns that a name may be a slip for.
pub(crate) type Names<'a> = &'a dyn Fn() -> Vec<String>;

pub(crate) const ONLY_PUBLIC_VIEWS: &str = "of another owner's, only the views <module>__public_<name>_v<n> of a module \
    that you depend on can be used, and only if they read their tables with no private view or WITH in between";
pub(crate) const FOR_MISQUOTED: &str = "correct the name; if a string is meant, write it in single quotes";

/// Help for an error whose message contains the first text.
const BY_REASON: &[(&str, &str)] = &[
    ("foreign key mismatch", "a foreign key must name the parent's primary key, or columns with a unique index"),
    ("unrecognized token: \"'", "a quote is left open; inside a string, write a quote twice"),
    ("near \")\": syntax error", "is there a comma before the closing bracket?"),
    ("ambiguous column name", "put the table's name or alias before the column"),
    ("ON CONFLICT clause does not match", "name the columns of a primary key or a unique index, or add such an index"),
];

/// Sequences of tokens that only other databases accept, each with what to write in SQLite.
const DIALECTS: &[(&[&str], &str)] = &[
    (&["ilike"], "write LIKE, which ignores the case of ASCII letters"),
    (&["interval"], "write datetime('now', '-1 day')"),
    (&["distinct", "on"], "write GROUP BY, or row_number() over a partition"),
    (&["select", "top"], "write LIMIT at the end"),
    (&["fetch", "first"], "write LIMIT"),
    (&["for", "update"], "leave FOR UPDATE out, since a transaction locks the whole database"),
    (&["on", "duplicate", "key"], "write ON CONFLICT (…) DO UPDATE"),
    (&["insert", "ignore"], "write INSERT OR IGNORE"),
    (&["extract", "("], "write strftime"),
    (&["truncate"], "write DELETE FROM"),
    (&[":", ":"], "write CAST(… AS …)"),
];
const OTHER_DIALECT: &str = "this is another database's SQL";

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Missing {
    Table,
    Column,
    Function,
    /// An index, a trigger or a collation.
    Other,
}

/// The kind and the name of what SQLite's error says does not exist. The name has no table or database before it.
pub(crate) fn missing(reason: &str) -> Option<(Missing, &str)> {
    if let Some((name, _)) = reason.strip_prefix("cannot join using column ").and_then(|it| it.split_once(" - ")) {
        return Some((Missing::Column, name));
    }
    let (start, name) = reason.rsplit_once(": ").or_else(|| reason.rsplit_once(" named "))?;
    let kind = match start {
        "no such table" => Missing::Table,
        _ if start == "no such column" || start.ends_with("no column") => Missing::Column,
        _ if start.ends_with("function") => Missing::Function,
        _ if start.starts_with("no such") => Missing::Other,
        _ => return None,
    };
    Some((kind, name.trim_end_matches("()").rsplit('.').next()?))
}

/// The word at which SQLite's reason says that the syntax goes wrong, in lower case.
pub(crate) fn unexpected_word(reason: &str) -> Option<String> {
    Some(reason.strip_prefix("near \"")?.split_once("\": syntax error")?.0.to_ascii_lowercase())
}

pub(crate) fn for_error(owner: &str, reason: &str, statement: &Statement<'_>, names: Names<'_>) -> Option<String> {
    if let Some((_, character)) = statement.lookalike {
        let code = u32::from(character);
        return Some(format!("SQLite takes U+{code:04X} for a letter of a name; retype it as a plain space or quote"));
    }
    if let Some((_, help)) = BY_REASON.iter().find(|(part, _)| reason.contains(part)) {
        return Some((*help).to_owned());
    }
    match missing(reason) {
        Some((Missing::Function, name)) => Some(for_function(name).to_owned()),
        Some((_, name)) => {
            let (names, prefixed) = (names(), format!("{owner}__{name}"));
            match names.iter().find(|other| other.eq_ignore_ascii_case(&prefixed)) {
                Some(table) => Some(format!("write the prefix too: {table}")),
                None => did_you_mean(name, &mut names.iter().map(String::as_str).filter(|other| *other != name)),
            }
        }
        None if reason.starts_with("unrecognized token") => for_dialect(statement),
        None => for_syntax(&unexpected_word(reason)?, statement),
    }
}

fn for_function(name: &str) -> &'static str {
    match name.to_ascii_lowercase().as_str() {
        name if SQL_MATH_FUNCTIONS.contains(&name) => "the worker's SQLite is built without the math functions",
        "any" => "write IN, with a placeholder for each value",
        "regexp" => "the worker's SQLite has no REGEXP; write LIKE or GLOB",
        _ => "only SQLite's own functions exist, such as datetime('now') and hex(randomblob(16))",
    }
}

fn for_syntax(word: &str, statement: &Statement<'_>) -> Option<String> {
    const KEYWORDS: [&str; 10] =
        ["create", "table", "alter", "insert", "index", "update", "delete", "select", "where", "values"];
    for_dialect(statement).or_else(|| match word {
        "auto_increment" | "engine" | "modify" | "extension" | "type" | "cascade" => Some(OTHER_DIALECT.to_owned()),
        "limit" | "order" if statement.changes_rows() => Some(
            "UPDATE and DELETE take no ORDER BY or LIMIT; choose the rows with WHERE rowid IN (SELECT …)".to_owned(),
        ),
        _ => did_you_mean(word, &mut KEYWORDS.into_iter().filter(|keyword| *keyword != word)),
    })
}

fn for_dialect(statement: &Statement<'_>) -> Option<String> {
    // The tokenizer takes a colon and the word after it for a parameter.
    let spelling = |text: &str| if text.starts_with(':') { ":".to_owned() } else { text.to_ascii_lowercase() };
    let tokens: Vec<String> = Tokens::new(statement.text).map(|token| spelling(token.text)).collect();
    let (_, instead) = DIALECTS.iter().find(|(row, _)| tokens.windows(row.len()).any(|window| window == *row))?;
    Some(format!("{OTHER_DIALECT}: {instead}"))
}

pub(crate) fn for_foreign_table(name: &str, statement: &Statement<'_>) -> String {
    let way = if statement.mentions(name) { "" } else { "a trigger, a foreign key or a view leads there; " };
    format!("{way}{ONLY_PUBLIC_VIEWS}")
}

pub(crate) fn for_columnless_cte(owner: &str) -> String {
    format!("read one of its columns, or start its name with {owner}__")
}
