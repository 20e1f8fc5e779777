//! The rows that a table or a query gives.

use std::rc::Rc;

use sqlite3_parser::ast::Expr;

use super::constraints::Constraint;
use super::expressions::{bare, column_name};
use super::{Gap, Holdings};
use crate::formats::sql::budget::{Budget, Spent, name_cost};
use crate::formats::sql::{Table, key};

/// The rows of a table or a query. The default holds none of the marked data.
#[derive(Clone, Default)]
pub(super) struct Relation {
    pub rows: Holdings,
    pub fields: Vec<Field>,
    /// What every row is known to satisfy.
    pub facts: Vec<Constraint>,
    /// Whether it has exactly one row, as `SELECT max(id) FROM t` does.
    pub is_one_row: bool,
}

#[derive(Clone, Default)]
pub(super) struct Field {
    /// The name or alias of its table, in lower case.
    pub table: Option<Rc<str>>,
    /// Without quotes.
    pub name: String,
    pub holds: Holdings,
    /// Whether any value may be other than null.
    pub is_filled: bool,
    /// Whether `*` leaves it out, as it does the second column of a `USING`.
    pub is_hidden: bool,
}

impl Relation {
    pub(super) fn of_table(table: &Table) -> Relation {
        let mut rows = table.rows.holds.clone();
        if table.columns().is_none() {
            rows.leave_gap(&Gap::Unread);
        }
        let fields = table.columns().unwrap_or_default().iter().map(|column| Field {
            name: column.name.clone(),
            holds: column.values.holds.clone(),
            is_filled: column.values.is_filled,
            ..Field::default()
        });
        let mut facts = table.rows.inherited.clone();
        for constraint in &table.rows.constraints {
            // A query may select only some columns of a primary key, so each gets a `NOT NULL` of its own.
            if constraint.is_primary_key() {
                facts.extend(constraint.columns.iter().copied().map(Constraint::not_null));
            }
            facts.push(constraint.clone());
        }
        Relation { rows, fields: fields.collect(), facts, is_one_row: false }
    }

    /// Charges the budget for storing the relation, and for comparing each of its fields with its facts.
    pub(super) fn charged_to(self, budget: &mut Budget) -> Result<Relation, Spent> {
        let held: usize = self.fields.iter().map(|field| field.holds.len()).sum();
        let name_bytes = self.fields.iter().map(|field| field.name.len()).sum();
        budget.keep(1, name_bytes)?;
        budget.copy(self.fields.len() + self.rows.len() + held + self.facts_size())?;
        budget.compare(self.fields.len(), self.facts_size())?;
        Ok(self)
    }

    /// How many columns its facts name in all, which the budget charges for searching them.
    pub(super) fn facts_size(&self) -> usize {
        self.facts.iter().map(|fact| fact.columns.len().max(1)).sum()
    }

    pub(super) fn named(mut self, name: &str) -> Relation {
        let name: Rc<str> = key(name).into();
        self.fields.iter_mut().for_each(|field| field.table = Some(Rc::clone(&name)));
        self
    }

    /// The position of the field that `expression` names, if it is a plain column reference.
    pub(super) fn find(&self, expression: &Expr, budget: &mut Budget) -> Result<Option<usize>, Spent> {
        let Some((table, name)) = column_name(bare(expression)) else { return Ok(None) };
        budget.compare(self.fields.len(), name_cost(name))?;
        let (table, name) = (table.map(key), key(name));
        let is_meant = |field: &Field| {
            field.name.eq_ignore_ascii_case(&name) && (table.is_none() || field.table.as_deref() == table.as_deref())
        };
        Ok(self.fields.iter().position(is_meant))
    }

    pub(super) fn satisfies(&self, constraint: &Constraint) -> bool {
        self.facts.iter().any(|fact| fact.implies(constraint))
    }

    pub(super) fn is_never_null(&self, field: usize) -> bool {
        self.satisfies(&Constraint::not_null(field))
    }

    pub(super) fn is_unique(&self, fields: &[usize]) -> bool {
        self.is_one_row || self.satisfies(&Constraint::plain_key(fields.to_vec()))
    }

    /// Rows may be left out, but every value of the `spared` fields stays.
    pub(super) fn leave_gap(&mut self, gap: &Gap, spared: &[usize]) {
        self.is_one_row = false;
        self.rows.leave_gap(gap);
        let mut spared = spared.to_vec();
        spared.sort_unstable();
        for (position, field) in self.fields.iter_mut().enumerate() {
            if spared.binary_search(&position).is_err() {
                field.holds.leave_gap(gap);
            }
        }
    }

    /// Leaves out the rows in which the field is null.
    pub(super) fn keep_filled(&mut self, field: usize, gap: &Gap) {
        if !self.is_never_null(field) {
            self.leave_gap(gap, &[field]);
            self.facts.push(Constraint::not_null(field));
        }
    }

    /// Merges the rows that are equal in these fields, as `GROUP BY` and `DISTINCT` do. Nulls count as equal.
    pub(super) fn group_by(&mut self, fields: &[usize]) {
        let never_null: Vec<usize> = fields.iter().copied().filter(|&field| self.is_never_null(field)).collect();
        if !self.is_unique(&never_null) {
            self.leave_gap(&Gap::Grouping, fields);
        }
    }
}
