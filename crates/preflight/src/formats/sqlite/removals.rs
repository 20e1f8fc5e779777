//! Which migration took a table or a column away or changed it, and what it is called since.

use std::ops::Range;

use foldhash::HashMap;
use renox_artifact::internal::sql::TokenType::*;
use renox_artifact::internal::sql::{self, Budget, TableState, Tokens, key};

use super::{Statement, script};

/// A migration's rename or drop of a table or a column.
#[derive(Clone)]
pub(crate) struct Removal {
    /// The path of the migration.
    pub path: String,
    /// `None` if it was dropped.
    pub new_name: Option<String>,
}

/// All names are in lower case.
#[derive(Default)]
pub(crate) struct Removals {
    tables: HashMap<String, Removal>,
    /// By table, then by column.
    columns: HashMap<String, HashMap<String, Removal>>,
    schema: sql::Database,
    budget: Budget,
}

impl Removals {
    /// Reads the next migration.
    pub(crate) fn add(&mut self, path: &str, sql: &str) {
        let removal = |new_name: Option<&str>| Removal { path: path.to_owned(), new_name: new_name.map(key) };
        // A table that is there again after the file was rebuilt, and no statement names the columns that it lost.
        let mut former_columns = HashMap::default();
        for statement in script::statements(sql).filter(|it| matches!(it.verb, Some(TK_ALTER | TK_DROP))) {
            let tokens = Tokens::new(statement.text).filter_map(|token| Some((token.kind.ok()?, token.text)));
            let tokens = tokens.filter(|(kind, _)| !matches!(kind, TK_COLUMNKW | TK_IF | TK_EXISTS | TK_SEMI));
            let (table, new_name) = match *Vec::from_iter(tokens.take(8)) {
                [(TK_DROP, _), (TK_TABLE | TK_VIEW, _), (_, table)] => (key(table), None),
                [_, _, (_, table), (TK_RENAME, _), (TK_TO, _), (_, new_name)] => (key(table), Some(new_name)),
                [_, _, (_, table), (TK_RENAME, _), (_, column), (TK_TO, _), (_, new_name)] => {
                    self.columns.entry(key(table)).or_default().insert(key(column), removal(Some(new_name)));
                    continue;
                }
                [_, _, (_, table), (TK_DROP, _), (_, column)] => {
                    self.columns.entry(key(table)).or_default().insert(key(column), removal(None));
                    continue;
                }
                _ => continue,
            };
            if let (Some(new_name), Some(columns)) = (new_name, self.columns.get(&table).cloned()) {
                self.columns.entry(key(new_name)).or_default().extend(columns);
            }
            former_columns.entry(table.clone()).or_insert_with(|| self.column_names(&table));
            self.tables.insert(table, removal(new_name));
        }
        self.schema.apply(sql, &mut self.budget);
        for (table, former) in former_columns {
            let (Some(former), Some(present)) = (former, self.column_names(&table)) else { continue };
            let columns = self.columns.entry(table).or_default();
            for lost in former.into_iter().filter(|column| !present.contains(column)) {
                columns.entry(lost).or_insert_with(|| removal(None));
            }
        }
    }

    fn column_names(&self, table: &str) -> Option<Vec<String>> {
        let TableState::Present(table) = self.schema.table(table) else { return None };
        Some(table.columns()?.iter().map(|column| column.name.to_ascii_lowercase()).collect())
    }

    /// What became of a table or a view: its removal, then that of its new name, and so on.
    pub(crate) fn of_table(&self, name: &str) -> Vec<&Removal> {
        let is_gone = |name: &str| !matches!(self.schema.table(name), TableState::Present(_));
        follow(&self.tables, name, is_gone)
    }

    /// The same for a column of some table that `statement` names.
    pub(crate) fn of_column(&self, name: &str, statement: &Statement<'_>) -> Vec<&Removal> {
        let of_table = |table: String| {
            let (columns, present) = (self.columns.get(&table.to_ascii_lowercase())?, self.column_names(&table)?);
            Some(follow(columns, name, |name| !present.iter().any(|column| column == name)))
        };
        statement.words().filter_map(of_table).find(|removals| !removals.is_empty()).unwrap_or_default()
    }
}

/// The first line of the statement of a migration that changes one of `tables`. One that alters `column` comes first,
/// and one that only creates something, such as a trigger, last.
pub(crate) fn change_of(sql: &str, tables: &[String], column: Option<&str>) -> Option<Range<usize>> {
    let names_table = |statement: &Statement<'_>| statement.prefixed_names().any(|name| tables.contains(&name));
    let changes = script::statements(sql).filter(|statement| statement.changes_schema() && names_table(statement));
    let rank = |statement: &Statement<'_>| match statement.verb {
        Some(TK_ALTER) if column.is_some_and(|column| statement.mentions(column)) => 0,
        Some(TK_CREATE) => 2,
        _ => 1,
    };
    Some(changes.min_by_key(rank)?.first_line())
}

fn follow<'r>(removals: &'r HashMap<String, Removal>, name: &str, is_gone: impl Fn(&str) -> bool) -> Vec<&'r Removal> {
    let removal_of = |name: &str| removals.get(name).filter(|_| is_gone(name));
    let first = removal_of(&name.to_ascii_lowercase());
    // Names can go round in a circle.
    std::iter::successors(first, |removal| removal_of(removal.new_name.as_deref()?)).take(removals.len()).collect()
}
