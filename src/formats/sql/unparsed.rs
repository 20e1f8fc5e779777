//! What a statement that could not be read leaves unknown.

use sqlite3_parser::lexer::sql::TokenType::*;

use super::budget::{Budget, Spent};
use super::split::{Statement, Tokens};
use super::{Database, Slot, Table, key};

/// More than the longest opening that names a table, `ALTER TABLE IF EXISTS main.a RENAME TO main.b`.
const OPENING_TOKENS: usize = 16;

impl Database {
    /// Only the names before the first bracket count: those after it are columns and references.
    pub(super) fn doubt(&mut self, statement: &Statement) {
        if statement.is_data() {
            return;
        }
        let opening = Tokens::new(statement.text).skip(1).take(OPENING_TOKENS);
        let opening: Vec<_> = opening.take_while(|token| !matches!(token.kind, Ok(TK_LP | TK_SELECT))).collect();
        if let Some(Ok(TK_TEMP | TK_INDEX | TK_UNIQUE | TK_VIEW | TK_TRIGGER)) = opening.first().map(|token| token.kind)
        {
            return;
        }
        let mut may_create = !matches!(statement.verb, Some(TK_ALTER | TK_DROP));
        let mut may_change = statement.verb != Some(TK_CREATE);
        for token in opening {
            may_create |= matches!(token.kind, Ok(TK_RENAME | TK_TO));
            if !matches!(token.kind, Ok(TK_ID | TK_STRING)) {
                continue;
            }
            let name = key(token.text);
            match self.tables.get_mut(&name) {
                Some(slot @ Slot::Present(_)) if statement.verb == Some(TK_DROP) => *slot = Slot::Unknown,
                Some(Slot::Present(table)) if may_change => (**table, may_change) = (Table::default(), false),
                _ if may_create => self.doubt_absence(name),
                _ => {}
            }
        }
    }

    /// After a stray quote, statements read as strings. Any name that follows the word `table` may be of one.
    pub(super) fn doubt_quoted(&mut self, sql: &str, budget: &mut Budget) -> Result<(), Spent> {
        budget.scan(sql)?;
        let is = |word: &str, any: &[&str]| any.iter().any(|keyword| word.eq_ignore_ascii_case(keyword));
        let words = sql.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric() && c != '_');
        let (mut before_previous, mut previous) = ("", "");
        for word in words.filter(|word| !is(word, &["", "if", "not", "exists", "main", "to"])) {
            if is(previous, &["table", "rename"]) {
                budget.keep(1, word.len())?;
            }
            if is(before_previous, &["alter"]) && is(previous, &["table"]) {
                if let Some(Slot::Present(table)) = self.tables.get_mut(&word.to_ascii_lowercase()) {
                    **table = Table::default();
                }
            } else if is(previous, &["table", "rename"]) {
                self.doubt_absence(word.to_ascii_lowercase());
            }
            (before_previous, previous) = (previous, word);
        }
        Ok(())
    }

    fn doubt_absence(&mut self, name: String) {
        if self.is_free(&name) {
            self.tables.insert(name, Slot::Unknown);
        }
    }
}
