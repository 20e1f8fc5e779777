//! Runs the parser on one statement, within counted limits.
//!
//! Depth needs no limit: the parser's stack is on the heap, its tree is in an arena that is freed whole, and
//! nothing walks an expression by recursion.

use sqlite3_parser::ast::{Cmd, Stmt};
use sqlite3_parser::lexer::sql::{Error, Parser, ParserError};
use sqlite3_parser::{Bump, FallibleIterator};

use super::split::Statement;
use super::{Budget, Database, SqlProblem};
use crate::base::limits::{MAX_SQL_DATA_STEPS, MAX_SQL_STATEMENT_BYTES, MAX_SQL_WORDS_IN_A_ROW};
use crate::base::text::{Grouped, Quoted, one_line};

impl Database {
    /// The statement's tree, or none if it changes nothing.
    pub(super) fn parse<'a>(
        &mut self,
        statement: &Statement<'a>,
        budget: &mut Budget,
        arena: &'a Bump,
    ) -> Result<Option<Stmt<'a>>, SqlProblem> {
        if let Some(fault) = &statement.fault {
            return Err(fault.clone());
        }
        let excess = excess(statement);
        if !self.must_read(statement) {
            let steps = self.data_steps + statement.text.len() as u64 * (statement.commas + 1);
            if excess.is_some() || steps > MAX_SQL_DATA_STEPS || !budget.admits_data(statement) {
                return Ok(None);
            }
            self.data_steps = steps;
        } else if let Some(reason) = excess.or_else(|| Some(budget.compare_items(statement).err()?.reason())) {
            return Err(SqlProblem { offset: statement.offset, reason });
        }
        match Parser::new(arena, statement.text.as_bytes()).next() {
            Ok(Some(Cmd::Stmt(tree))) => Ok(Some(tree)),
            Ok(_) => Ok(None),
            Err(error) => Err(problem(statement, &error)),
        }
    }
}

fn excess(statement: &Statement) -> Option<String> {
    if statement.text.len() > MAX_SQL_STATEMENT_BYTES {
        Some(format!("the statement is longer than {} bytes", Grouped(MAX_SQL_STATEMENT_BYTES)))
    } else if statement.most_words_in_a_row > MAX_SQL_WORDS_IN_A_ROW {
        Some(format!("the statement has more than {MAX_SQL_WORDS_IN_A_ROW} bare words in a row"))
    } else {
        None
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
