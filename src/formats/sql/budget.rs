//! What reading SQL may cost, for all the owners of an artifact together.

use super::split::Statement;
use crate::base::limits::{
    MAX_SQL_COLUMNS, MAX_SQL_DATA_TOKENS, MAX_SQL_QUERY_NESTING, MAX_SQL_SCHEMA_STEPS, MAX_SQL_TOKENS,
};
use crate::base::text::Grouped;

/// The steps for a token or a name that may be kept, and for a byte of one. They bound memory as well as time.
const TOKEN_STEPS: u64 = 500;
const BYTE_STEPS: u64 = 32;
const COPY_STEPS: u64 = 128;
const COMPARISON_STEPS: u64 = 4;
/// Starting the parser takes as long as this many tokens.
const STATEMENT_TOKENS: u64 = 8;

/// What is left to spend.
#[derive(Debug)]
pub struct Budget {
    pub(super) tokens: u64,
    schema_steps: u64,
    data_tokens: u64,
}

/// A budget that has run out, so that nothing more can be read.
#[derive(Clone, Copy, Debug)]
pub(super) enum Spent {
    Tokens,
    Steps,
    Nesting,
}

impl Default for Budget {
    fn default() -> Budget {
        Budget { tokens: MAX_SQL_TOKENS, schema_steps: MAX_SQL_SCHEMA_STEPS, data_tokens: MAX_SQL_DATA_TOKENS }
    }
}

impl Budget {
    fn spend(&mut self, steps: u64) -> Result<(), Spent> {
        self.schema_steps = self.schema_steps.checked_sub(steps).ok_or(Spent::Steps)?;
        Ok(())
    }

    /// Charges for storing `names` names, of `bytes` bytes in all.
    pub(super) fn keep(&mut self, names: usize, bytes: usize) -> Result<(), Spent> {
        self.spend(names as u64 * TOKEN_STEPS + bytes as u64 * BYTE_STEPS)
    }

    /// Charges for copying small things that do not add to the memory for long.
    pub(super) fn copy(&mut self, things: usize) -> Result<(), Spent> {
        self.spend(things as u64 * COPY_STEPS)
    }

    /// Charges for comparing each of `things` with each of `others`.
    pub(super) fn compare(&mut self, things: usize, others: usize) -> Result<(), Spent> {
        self.spend(things as u64 * others as u64 * COMPARISON_STEPS)
    }

    /// Charges for reading a statement that may change the schema, and for storing its names.
    pub(super) fn read(&mut self, statement: &Statement<'_>) -> Result<(), Spent> {
        self.keep((statement.tokens + STATEMENT_TOKENS) as usize, statement.text.len())
    }

    /// Charges for the parser's search for repeats, which compares each item of a list with those before it.
    pub(super) fn compare_items(&mut self, statement: &Statement<'_>) -> Result<(), Spent> {
        let columns = statement.commas.min(MAX_SQL_COLUMNS as u64);
        self.spend((statement.text.len() as u64 + 8 * columns) * statement.commas)
    }

    /// Charges for going through the words of `sql` once more.
    pub(super) fn scan(&mut self, sql: &str) -> Result<(), Spent> {
        self.spend(sql.len() as u64 * 16)
    }

    /// Whether a data statement may still be parsed.
    pub(super) fn admits_data(&mut self, statement: &Statement<'_>) -> bool {
        let left = self.data_tokens.checked_sub(statement.tokens + STATEMENT_TOKENS + statement.commas.pow(2) / 16);
        self.data_tokens = left.unwrap_or(self.data_tokens);
        left.is_some()
    }
}

/// How many small things a name counts as when it is copied or compared: one for every 8 bytes.
pub(super) fn name_cost(name: &str) -> usize {
    1 + name.len() / 8
}

impl Spent {
    pub(super) fn reason(self) -> String {
        match self {
            Spent::Tokens => format!("with this file the migrations have more than {} tokens", Grouped(MAX_SQL_TOKENS)),
            Spent::Nesting => format!("queries and views nest more than {MAX_SQL_QUERY_NESTING} deep"),
            Spent::Steps => {
                format!("the schema is too large to read: it takes more than {} steps", Grouped(MAX_SQL_SCHEMA_STEPS))
            }
        }
    }
}
