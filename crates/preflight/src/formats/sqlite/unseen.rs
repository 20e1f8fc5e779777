//! The rows that a deployed app has and this database has not, and the failures that come only of lacking them.

use foldhash::HashSet;
use renox_artifact::internal::sql::TokenType::*;

use super::authority::{Change, Touched};
use super::engine::Engine;
use super::trial::columns_in;
use super::{Failure, Statement, table_info};

/// In production any table may have more rows than here, except those in `complete`.
#[derive(Default)]
pub(super) struct UnseenRows {
    /// Tables, in lower case, that were made since the app last served and have taken no rows from the others.
    complete: HashSet<String>,
}

impl UnseenRows {
    fn may_be_in(&self, table: &str) -> bool {
        !self.complete.contains(&table.to_ascii_lowercase())
    }

    fn are_selected_by(&self, statement: &Statement<'_>, touched: &Touched) -> bool {
        // Foreign keys and triggers read tables too.
        let is_selected = |table: &String| self.may_be_in(table) && statement.mentions(table);
        touched.selects
            && statement.has_any(&[TK_SELECT])
            && (touched.public_view.is_some() || touched.read.iter().any(is_selected))
    }

    /// Takes note of a statement that has run, or has been passed over for lack of rows.
    pub(super) fn follow(&mut self, statement: &Statement<'_>, touched: &Touched, has_run: bool) {
        match (&touched.change, &touched.written) {
            (Some((Change::CreateTable, table)), _) if !self.are_selected_by(statement, touched) => {
                self.complete.insert(table.to_ascii_lowercase());
            }
            (Some((Change::DropTable, table)), _) => _ = self.complete.remove(&table.to_ascii_lowercase()),
            (Some((Change::Alter, table)), _) => {
                let new_name = statement.new_name().filter(|_| self.complete.remove(&table.to_ascii_lowercase()));
                self.complete.extend(new_name.map(|name| name.to_ascii_lowercase()));
            }
            (None, Some((TK_INSERT, table))) if !has_run || self.are_selected_by(statement, touched) => {
                self.complete.remove(&table.to_ascii_lowercase());
            }
            _ => {}
        }
    }

    /// Whether the rows in production could keep the statement from failing for this reason.
    pub(super) fn may_prevent(
        &self,
        engine: &Engine,
        statement: &Statement<'_>,
        touched: &Touched,
        reason: &str,
    ) -> Result<bool, Failure> {
        let (None, Some((TK_INSERT | TK_UPDATE, table))) = (&touched.change, &touched.written) else {
            return Ok(false);
        };
        if reason.starts_with("FOREIGN KEY") {
            let is_used = |it: &table_info::Reference| statement.may_write(&it.column) && self.may_be_in(&it.parent);
            return Ok(table_info::references(engine, table)?.iter().any(is_used));
        }
        let is_selected_value = match reason.split_once(" constraint failed") {
            Some(("NOT NULL", _)) => {
                let is_plain_null = statement.writes_null() && !statement.filters();
                !is_plain_null && columns_in(reason).iter().all(|column| statement.may_write(column))
            }
            Some(("CHECK", _)) => true,
            _ => false,
        };
        Ok(is_selected_value && self.are_selected_by(statement, touched))
    }
}
