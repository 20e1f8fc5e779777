//! Rows that are deleted, and what foreign keys then do to the tables that refer to them.
//!
//! The platform always enforces foreign keys, and refuses the pragma that would turn them off. `DROP TABLE` deletes
//! the table's rows first, so it cascades too.

use std::sync::Arc;

use foldhash::HashSet;
use sqlite3_parser::ast::{Expr, RefAct};

use super::constraints::Demand;
use super::expressions::{bare, column_name, is_always_true, tested_for_null};
use super::{Gap, present};
use crate::formats::sql::budget::{Budget, Spent, name_cost};
use crate::formats::sql::{Database, Table, key};

impl Database {
    pub(super) fn follow_delete(
        &mut self,
        name: &str,
        condition: Option<&Expr>,
        is_limited: bool,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        let Some(table) = present(&mut self.tables, name) else { return Ok(()) };
        if is_limited || !condition.is_none_or(is_always_true) {
            // `WHERE x IS NULL` deletes no value of `x`.
            let tested = condition.and_then(tested_for_null).and_then(|tested| column_name(bare(tested)));
            let spared = tested.and_then(|(_, column)| table.position(&key(column)));
            return self.delete_some(name, &Gap::Delete, spared, budget);
        }
        budget.copy(table.size())?;
        table.all_holdings().for_each(|holds| self.lineage.note_changed(&std::mem::take(holds)));
        table.columns.iter_mut().flatten().for_each(|column| column.values.is_filled = false);
        self.cascade(name, budget)
    }

    /// Follows a statement that deletes some of a table's rows, but no value of the `spared` column.
    pub(super) fn delete_some(
        &mut self,
        name: &str,
        gap: &Gap,
        spared: Option<usize>,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        self.leave_gap(name, gap, spared, budget)?;
        self.cascade(name, budget)
    }

    fn leave_gap(&mut self, name: &str, gap: &Gap, spared: Option<usize>, budget: &mut Budget) -> Result<(), Spent> {
        let Some(table) = present(&mut self.tables, name) else { return Ok(()) };
        budget.copy(table.size())?;
        let columns = table.columns.iter_mut().flatten().enumerate().filter(|(position, _)| Some(*position) != spared);
        for holds in std::iter::once(&mut table.rows.holds).chain(columns.map(|(_, column)| &mut column.values.holds)) {
            self.lineage.note_changed(holds);
            holds.leave_gap(gap);
        }
        Ok(())
    }

    /// Follows the `ON DELETE` of every foreign key that leads to a table that has lost rows.
    pub(super) fn cascade(&mut self, name: &str, budget: &mut Budget) -> Result<(), Spent> {
        if !self.lineage.is_marked {
            return Ok(());
        }
        let cause: Arc<str> = name.into();
        let (mut pending, mut reached) = (vec![name.to_owned()], HashSet::default());
        while let Some(parent) = pending.pop() {
            for child in self.lineage.children.get(&parent).cloned().unwrap_or_default() {
                budget.copy(1 + child.len())?;
                let Some(table) = present(&mut self.tables, &child) else { continue };
                budget.compare(table.rows.constraints.len(), name_cost(&parent))?;
                for (action, columns) in table.actions_on_delete(&parent) {
                    match action {
                        RefAct::Cascade if reached.insert(child.clone()) => {
                            self.leave_gap(&child, &Gap::Cascade(Arc::clone(&cause)), None, budget)?;
                            pending.push(child.clone());
                        }
                        RefAct::SetNull | RefAct::SetDefault => self.reset(&child, &columns, &cause, budget)?,
                        // The statement fails if any row refers to one that is deleted.
                        _ => {}
                    }
                }
            }
        }
        Ok(())
    }

    /// Follows `ON DELETE SET NULL` or `SET DEFAULT` on these columns.
    fn reset(&mut self, name: &str, columns: &[usize], cause: &Arc<str>, budget: &mut Budget) -> Result<(), Spent> {
        let Some(table) = present(&mut self.tables, name) else { return Ok(()) };
        budget.compare(columns.len(), table.size())?;
        table.rows.inherited.retain(|fact| !fact.columns.iter().any(|column| columns.contains(column)));
        for &column in columns {
            if let Some(values) = table.values_mut(column) {
                self.lineage.note_changed(&values.holds);
                values.holds.leave_gap(&Gap::Reset(Arc::clone(cause)));
            }
        }
        Ok(())
    }
}

impl Table {
    /// The action and the columns of each foreign key by which a row may refer to `parent`. A null refers to nothing.
    fn actions_on_delete(&self, parent: &str) -> Vec<(RefAct, Vec<usize>)> {
        let is_filled =
            |&column: &usize| self.columns().and_then(|all| all.get(column)).is_some_and(|it| it.values.is_filled);
        let actions = self.rows.constraints.iter().filter_map(|constraint| match &constraint.demand {
            Demand::Reference(reference) if reference.parent == parent && constraint.columns.iter().all(is_filled) => {
                Some((reference.on_delete, constraint.columns.clone()))
            }
            _ => None,
        });
        actions.collect()
    }
}
