//! The words for what a migration does to rows.

use renox_artifact::internal::text::{Grouped, some_of};

use super::help;
use crate::analysis::migrations::Rows;
use crate::formats::sqlite::{LeftOut, Loss, Needs};

pub(super) type ReasonAndHelp = (String, &'static str);

const DELETE_REPEATS: &str = "first update or delete the rows that repeat, in this migration";
const FILL_NULLS: &str = "first fill the nulls with UPDATE, or copy them through coalesce()";

fn some_of_names(names: &[String]) -> String {
    some_of(&Vec::from_iter(names.iter().map(String::as_str)))
}

/// "3 rows" on a real database. Sample rows show only that there is a loss, so for them it returns `otherwise`.
fn counted(count: u64, rows: Rows, otherwise: &str) -> String {
    match count {
        _ if !rows.are_exact() => otherwise.to_owned(),
        1 => "1 row".to_owned(),
        _ => format!("{} rows", Grouped(count)),
    }
}

pub(super) fn fails_with_rows(needs: &Needs, reason: &str) -> ReasonAndHelp {
    let (condition, help) = match needs {
        Needs::AnyRow if reason.contains("constraint failed") => {
            ("once the table has a row".to_owned(), "give the column a value or a default, or let it be NULL")
        }
        Needs::AnyRow if reason.to_ascii_lowercase().starts_with("cannot add") => {
            ("once the table has a row".to_owned(), help::for_new_column(reason))
        }
        Needs::AnyRow => ("once the table has a row, which a trigger guards".to_owned(), help::DROP_TRIGGER_FIRST),
        Needs::TwoRows => {
            ("once the table has two rows".to_owned(), "first give each row a value of its own, with UPDATE")
        }
        Needs::Null(None) => {
            ("if some rows have nulls".to_owned(), "first update or delete those rows, in this migration")
        }
        Needs::Null(Some(column)) => (format!("if a row's {column} is null"), FILL_NULLS),
        Needs::Repeat(columns) if columns.is_empty() => ("if two rows have the same values".to_owned(), DELETE_REPEATS),
        Needs::Repeat(columns) => (format!("if two rows have the same {}", some_of_names(columns)), DELETE_REPEATS),
        Needs::Referrer => {
            ("if a row of another table refers to one that it deletes".to_owned(), "delete or update those rows first")
        }
    };
    (format!("this fails {condition}: {reason}"), help)
}

pub(super) fn fails_without_rows(reason: &str) -> ReasonAndHelp {
    (
        format!("this fails unless the database has the rows that it needs: {reason}"),
        "a new tenant has no rows: make the statement do nothing without them, with WHERE EXISTS or coalesce()",
    )
}

pub(super) fn cascade(parent: &str, children: &[(String, String, u64)], rows: Rows) -> ReasonAndHelp {
    const MAX_NAMED: usize = 3;
    let harm = |(child, action, count): &(String, String, u64)| match (action.as_str(), rows.are_exact()) {
        ("CASCADE", false) => format!("deletes every row of {child} that refers to it (ON DELETE CASCADE)"),
        ("CASCADE", true) => format!("deletes {} of {child} (ON DELETE CASCADE)", counted(*count, rows, "")),
        (_, false) => format!("clears every reference to it in {child} (ON DELETE {action})"),
        (_, true) => format!("clears the reference in {} of {child} (ON DELETE {action})", counted(*count, rows, "")),
    };
    let mut harms: Vec<String> = children.iter().take(MAX_NAMED).map(harm).collect();
    if children.len() > MAX_NAMED {
        harms.push(format!("harms {} more", children.len() - MAX_NAMED));
    }
    (format!("dropping {parent} {}", harms.join(", and ")), help::DROP_CHILDREN_FIRST)
}

pub(super) fn refused_drop(parent: &str, child: &str) -> ReasonAndHelp {
    (format!("dropping {parent} fails once a row of {child} refers to it"), help::DROP_CHILDREN_FIRST)
}

pub(super) fn loss(table: &str, loss: &Loss, rows: Rows) -> ReasonAndHelp {
    const SAY_DELETE: &str = "copy every row; to be rid of some, DELETE them first";
    const NAME_COLUMNS: &str = "name every column, in the same order, in both the INSERT and its SELECT";
    let (what, help) = match loss {
        Loss::Rows(count, LeftOut::All) => {
            (format!("loses {}, since nothing is copied", counted(*count, rows, "every row")), SAY_DELETE)
        }
        Loss::Rows(count, LeftOut::Unselected) if rows.are_exact() => {
            (format!("loses {}, which the copy leaves out", counted(*count, rows, "")), SAY_DELETE)
        }
        Loss::Rows(_, LeftOut::Unselected) => {
            ("loses some rows, unless the copy selects them all".to_owned(), SAY_DELETE)
        }
        Loss::Rows(count, LeftOut::Refused { required, key }) => {
            let nulls = (!required.is_empty()).then(|| format!("{} is null", required.join(" or ")));
            let repeats = (!key.is_empty()).then(|| format!("another row has the same {}", some_of_names(key)));
            let condition = Vec::from_iter(nulls.into_iter().chain(repeats)).join(", or ");
            (format!("loses {} where {condition}", counted(*count, rows, "each row")), SAY_DELETE)
        }
        Loss::Swapped { column, source, rows: count } => (
            format!("puts the values of {source} into {column}, in {}", counted(*count, rows, "every row")),
            NAME_COLUMNS,
        ),
        Loss::Values { column, rows: count } => (
            format!("keeps the column {column} but loses its value in {}", counted(*count, rows, "every row")),
            NAME_COLUMNS,
        ),
        Loss::UniqueKey(key) => (
            format!("loses the unique key on {}", some_of_names(key)),
            "create it again after the rename; to be rid of a unique index, drop it first",
        ),
        Loss::Trigger(name) => {
            (format!("loses the trigger {name}"), "create it again after the rename; to be rid of it, drop it first")
        }
    };
    (format!("the rebuild of {table} {what}"), help)
}

pub(super) fn left_as_it_was(kind: &str, name: &str, missing: &[String]) -> ReasonAndHelp {
    let idle = format!("the {kind} {name} exists, so IF NOT EXISTS leaves it as it was");
    match (kind, missing) {
        ("table", []) => {
            (format!("{idle}, without the new constraints"), "rebuild the table to change its constraints")
        }
        ("table", _) => {
            (format!("{idle}, without {}", some_of_names(missing)), "add a column with ALTER TABLE … ADD COLUMN")
        }
        _ => (format!("{idle}, with its old definition"), "drop it first"),
    }
}
