//! Runs the parser on one statement, within counted limits.
//!
//! Depth needs no limit: the parser's stack is on the heap, its tree is in an arena that is freed whole, and
//! nothing here walks an expression.

use sqlite3_parser::ast::{Cmd, Stmt};
use sqlite3_parser::lexer::sql::{Error, Parser, ParserError};
use sqlite3_parser::{Bump, FallibleIterator};

use super::SqlProblem;
use super::split::Statement;
use crate::base::limits::{MAX_SQL_DATA_STEPS, MAX_SQL_SCHEMA_STEPS, MAX_SQL_STATEMENT_BYTES, MAX_SQL_WORDS_IN_A_ROW};
use crate::base::text::{Grouped, Quoted, one_line};

/// The steps that parsing has taken so far.
#[derive(Debug, Default)]
pub(super) struct Budget {
    schema: u64,
    data: u64,
}

impl Budget {
    /// The statement's tree, or none if it changes nothing.
    pub fn parse<'a>(&mut self, statement: &Statement<'a>, arena: &'a Bump) -> Result<Option<Stmt<'a>>, SqlProblem> {
        if let Some(fault) = &statement.fault {
            return Err(fault.clone());
        }
        if let Err(excess) = self.spend(statement) {
            return if statement.is_data() {
                Ok(None)
            } else {
                Err(SqlProblem { offset: statement.offset, reason: excess.reason() })
            };
        }
        match Parser::new(arena, statement.text.as_bytes()).next() {
            Ok(Some(Cmd::Stmt(tree))) => Ok(Some(tree)),
            Ok(_) => Ok(None),
            Err(error) => Err(problem(statement, &error)),
        }
    }

    fn spend(&mut self, statement: &Statement) -> Result<(), Excess> {
        if statement.text.len() > MAX_SQL_STATEMENT_BYTES {
            return Err(Excess::Bytes);
        }
        if statement.most_words_in_a_row > MAX_SQL_WORDS_IN_A_ROW {
            return Err(Excess::Words);
        }
        let (spent, limit) = if statement.is_data() {
            (&mut self.data, MAX_SQL_DATA_STEPS)
        } else {
            (&mut self.schema, MAX_SQL_SCHEMA_STEPS)
        };
        let total = *spent + statement.text.len() as u64 * (statement.commas + 1);
        if total > limit {
            return Err(Excess::Steps);
        }
        *spent = total;
        Ok(())
    }
}

enum Excess {
    Bytes,
    Words,
    Steps,
}

impl Excess {
    fn reason(self) -> String {
        match self {
            Excess::Bytes => format!("the statement is longer than {} bytes", Grouped(MAX_SQL_STATEMENT_BYTES)),
            Excess::Words => format!("the statement has more than {MAX_SQL_WORDS_IN_A_ROW} bare words in a row"),
            Excess::Steps => format!(
                "the schema is too large to read: its statements' bytes times their list items exceed {}",
                Grouped(MAX_SQL_SCHEMA_STEPS)
            ),
        }
    }
}

fn problem(statement: &Statement, error: &Error) -> SqlProblem {
    let Error::ParserError(error, Some(place)) = error else {
        return SqlProblem { offset: statement.offset, reason: "the statement is malformed".to_owned() };
    };
    let line_start: usize = statement.text.split_inclusive('\n').take(place.line - 1).map(str::len).sum();
    let reason = match error {
        ParserError::SyntaxError(token) if !token.is_empty() => format!("syntax error near {}", Quoted(token)),
        ParserError::Custom(message) => message.clone(),
        _ => "the statement is not finished".to_owned(),
    };
    SqlProblem { offset: statement.offset + line_start + place.column - 1, reason: one_line(&reason) }
}
