//! The tables that a series of SQLite migrations leaves behind.

mod budget;
mod lineage;
mod parse;
mod replay;
mod split;
mod table;
#[cfg(test)]
mod tests;
mod unparsed;

use foldhash::HashSet;
use sqlite3_parser::Bump;
pub use sqlite3_parser::lexer::sql::TokenType;

pub use self::budget::Budget;
use self::budget::Spent;
use self::lineage::Lineage;
pub(crate) use self::lineage::{Constraint, Gap, Held, MarkedTable};
pub use self::split::{Statement, Statements, Token, Tokens};
pub use self::table::{Column, ColumnType, Table};
use crate::base::limits::{MAX_PLACED_BYTES, MAX_PROBLEMS_PER_FILE};

/// A schema, built by replaying migrations. A statement that parses but that SQLite would refuse, such as a second
/// `CREATE TABLE` of one name, changes nothing.
#[derive(Debug, Default)]
pub struct Database {
    /// By name in lower case, like the four below.
    tables: foldhash::HashMap<String, Slot>,
    /// The new name of each table that is gone because it was renamed.
    renamed: foldhash::HashMap<String, String>,
    /// These hide the tables of the same name from `ALTER` and `DROP`.
    temporary: HashSet<String>,
    /// These keep a table from taking their name.
    views: HashSet<String>,
    /// The tables that a `ROLLBACK` could change back.
    uncommitted: Vec<String>,
    /// Spent on parsing data statements, of `MAX_SQL_DATA_STEPS`.
    data_steps: u64,
    lineage: Lineage,
    has_lost_track: bool,
}

#[derive(Debug)]
enum Slot {
    Present(Box<Table>),
    Gone,
    Unknown,
}

/// A statement that could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SqlProblem {
    /// Where, in bytes from the start of the file.
    pub offset: usize,
    /// Why, in one line.
    pub reason: String,
}

/// What the migrations so far have made of one name.
#[derive(Clone, Copy, Debug)]
pub enum TableState<'a> {
    /// The table exists.
    Present(&'a Table),
    /// It existed, and was dropped or renamed.
    Gone,
    /// Nothing created it.
    Never,
    /// A statement that could not be read, or a rollback, leaves it open.
    Unknown,
}

impl Database {
    /// Replays one migration file, and returns its first problems.
    pub fn apply(&mut self, sql: &str, budget: &mut Budget) -> Vec<SqlProblem> {
        let (mut problems, mut offset) = (Vec::new(), 0);
        if !self.has_lost_track
            && let Err(spent) = self.read(sql, budget, &mut problems, &mut offset)
        {
            problems.truncate(MAX_PROBLEMS_PER_FILE - 1);
            problems.push(SqlProblem { offset, reason: spent.reason() });
            self.lose_track();
        }
        problems
    }

    /// `offset` follows the statement that is being read.
    fn read(
        &mut self,
        sql: &str,
        budget: &mut Budget,
        problems: &mut Vec<SqlProblem>,
        offset: &mut usize,
    ) -> Result<(), Spent> {
        let mut arena = Bump::new();
        let mut statements = Statements::new(sql);
        let mut first_broken = None;
        while let Some(statement) = statements.next_within(&mut budget.tokens)? {
            *offset = statement.offset;
            if self.must_read(&statement) {
                budget.read(&statement)?;
            }
            arena.reset();
            match self.parse(&statement, budget, &arena) {
                Ok(Some(tree)) => {
                    let effect = self.replay(&tree);
                    if self.lineage.is_on && self.must_read(&statement) {
                        self.follow(&tree, effect, statement.text, budget)?;
                    }
                }
                Ok(None) => {}
                Err(problem) => {
                    self.doubt(&statement);
                    first_broken.get_or_insert(statement.offset);
                    if problems.len() < MAX_PROBLEMS_PER_FILE && problems.len() * problem.offset < MAX_PLACED_BYTES {
                        problems.push(problem);
                    }
                }
            }
            self.follow_transaction(&statement);
        }
        if statements.quote_left_open() {
            self.doubt_quoted(first_broken.and_then(|offset| sql.get(offset..)).unwrap_or_default(), budget)?;
        }
        self.uncommitted.clear();
        Ok(())
    }

    /// Whether the statement may change the schema or move marked data. Any other is parsed only while that is cheap.
    fn must_read(&self, statement: &Statement<'_>) -> bool {
        !statement.is_data() || self.lineage.follows(statement)
    }

    /// Makes every table unknown for good, since a migration is missing or was not read to its end.
    pub fn lose_track(&mut self) {
        *self = Database { has_lost_track: true, ..Database::default() };
    }

    /// Whether every migration so far was there, and was read to its end.
    pub fn is_whole(&self) -> bool {
        !self.has_lost_track
    }

    /// The state of the table `name`, in any letter case.
    pub fn table(&self, name: &str) -> TableState<'_> {
        match self.tables.get(&name.to_ascii_lowercase()) {
            Some(Slot::Present(table)) => TableState::Present(table),
            Some(Slot::Gone) => TableState::Gone,
            Some(Slot::Unknown) => TableState::Unknown,
            None if self.has_lost_track => TableState::Unknown,
            None => TableState::Never,
        }
    }

    /// What a table that is gone is called now, if it was only renamed.
    pub fn new_name_of(&self, name: &str) -> Option<&str> {
        last_name(&self.renamed, name).filter(|name| matches!(self.table(name), TableState::Present(_)))
    }

    /// The tables that exist, in lower case and sorted.
    pub fn table_names(&self) -> impl Iterator<Item = &str> {
        let present = self.tables.iter().filter(|(_, slot)| matches!(slot, Slot::Present(_)));
        let mut names: Vec<&str> = present.map(|(name, _)| name.as_str()).collect();
        names.sort_unstable();
        names.into_iter()
    }
}

/// Where a chain of renames leads. Each key is an old name in lower case.
fn last_name<'a>(renamed: &'a foldhash::HashMap<String, String>, name: &str) -> Option<&'a str> {
    /// More than any real history has. It bounds the work for each name.
    const MAX_RENAMES: usize = 64;
    let next = |name: &str| renamed.get(&name.to_ascii_lowercase()).map(String::as_str);
    std::iter::successors(next(name), |name| next(name)).take(MAX_RENAMES).last()
}

/// A name without its quotes.
pub fn unquoted(name: &str) -> String {
    let inside = |open, close| name.strip_prefix(open)?.strip_suffix(close);
    let in_quotes = |quote: &'static str| Some(inside(quote, quote)?.replace(&quote.repeat(2), quote));
    ["\"", "`", "'"].into_iter().find_map(in_quotes).unwrap_or_else(|| inside("[", "]").unwrap_or(name).to_owned())
}

/// A name as SQLite compares it: it folds ASCII letters only.
pub fn key(name: &str) -> String {
    unquoted(name).to_ascii_lowercase()
}
