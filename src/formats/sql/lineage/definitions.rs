//! What `CREATE`, `ALTER` and `DROP` do to constraints, indexes, triggers and views.

use sqlite3_parser::ast::{AlterTableBody, CreateTableBody, Stmt, TriggerEvent, TriggerTime};

use super::constraints::{Constraint, Demand};
use super::{Gap, Lineage, present};
use crate::formats::sql::budget::{Budget, Spent, name_cost};
use crate::formats::sql::replay::Effect;
use crate::formats::sql::{Column, Database, Table, key};

/// A trigger on a table.
#[derive(Clone, Debug)]
pub(crate) struct Trigger {
    /// In lower case.
    pub name: String,
    /// When it fires, such as `BEFORE DELETE`.
    pub occasion: &'static str,
}

impl Database {
    pub(super) fn follow_definition(
        &mut self,
        tree: &Stmt,
        effect: Effect,
        sql: &str,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        match (tree, effect) {
            (Stmt::CreateTable { body: CreateTableBody::AsSelect(select), .. }, Effect::Created(name)) => {
                let source = self.query_reader(None, budget)?.select(select, None)?;
                self.fill_created(&name, source, budget)
            }
            (
                Stmt::CreateTable { body: CreateTableBody::ColumnsAndConstraints { columns, constraints, .. }, .. },
                Effect::Created(name),
            ) => {
                self.define(&name, |table| {
                    columns.iter().for_each(|column| table.define_column(column));
                    constraints.unwrap_or_default().iter().for_each(|named| table.define_constraint(&named.constraint));
                });
                Ok(())
            }
            (Stmt::AlterTable(_, change), Effect::Altered(name)) => self.follow_alter(&name, change, budget),
            (_, Effect::ColumnDropped { table, position, column }) => {
                self.forget_column(&table, position, &column, budget)
            }
            (_, Effect::Renamed { old, new }) => self.follow_rename(&old, &new, budget),
            (_, Effect::Dropped(name, mut table)) => {
                table.all_holdings().for_each(|holds| self.lineage.note_changed(holds));
                self.lineage.unlink(&name, &table);
                self.cascade(&name, budget)
            }
            _ => self.follow_object(tree, sql, budget),
        }
    }

    /// Runs `define` on a table, and registers the foreign keys that it adds.
    fn define(&mut self, name: &str, define: impl FnOnce(&mut Table)) {
        let Some(table) = present(&mut self.tables, name) else { return };
        let known = table.rows.constraints.len();
        define(table);
        for parent in table.rows.constraints.iter().skip(known).filter_map(parent_of) {
            self.lineage.children.entry(parent.to_owned()).or_default().insert(name.to_owned());
        }
    }

    fn follow_alter(&mut self, name: &str, change: &AlterTableBody, budget: &mut Budget) -> Result<(), Spent> {
        let Some(table) = present(&mut self.tables, name) else { return Ok(()) };
        let not_null = |column: &str| Some(Constraint::not_null(table.position(&key(column))?));
        match change {
            AlterTableBody::AddColumn(column) => self.define(name, |table| table.define_column(column)),
            AlterTableBody::AddConstraint(named) => table.define_constraint(&named.constraint),
            AlterTableBody::SetColumnNotNull(column, _) => table.rows.constraints.extend(not_null(column.0)),
            AlterTableBody::DropColumnNotNull(column) => {
                budget.compare(1, table.rows.constraints.len())?;
                if let Some(dropped) = not_null(column.0) {
                    table.rows.constraints.retain(|it| it.demand != dropped.demand || it.columns != dropped.columns);
                }
            }
            // Constraints are not kept by name, so none of the checks is relied on any more.
            AlterTableBody::DropConstraint(_) => {
                budget.compare(1, table.rows.constraints.len())?;
                table.rows.constraints.retain(|it| !matches!(it.demand, Demand::Check(_)));
            }
            AlterTableBody::RenameColumn { new, .. } => {
                if let Some(column) = table.column(&key(new.0)) {
                    self.lineage.note_changed(&column.values.holds);
                }
            }
            AlterTableBody::DropColumn(_) if table.columns().is_none() => {
                self.lineage.note_changed(&table.rows.holds);
                table.rows.holds.leave_gap(&Gap::Unread);
            }
            AlterTableBody::DropColumn(_) | AlterTableBody::RenameTo(_) => {}
        }
        Ok(())
    }

    fn forget_column(
        &mut self,
        name: &str,
        position: usize,
        column: &Column,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        self.lineage.note_changed(&column.values.holds);
        let Some(table) = present(&mut self.tables, name) else { return Ok(()) };
        budget.compare(1, table.size())?;
        for constraints in [&mut table.rows.constraints, &mut table.rows.inherited] {
            constraints.retain(|constraint| !constraint.columns.contains(&position));
            let later = constraints.iter_mut().flat_map(|it| &mut it.columns).filter(|column| **column > position);
            later.for_each(|column| *column -= 1);
        }
        Ok(())
    }

    /// SQLite rewrites the foreign keys that name the table, so they follow it to its new name.
    fn follow_rename(&mut self, old: &str, new: &str, budget: &mut Budget) -> Result<(), Spent> {
        let Some(table) = present(&mut self.tables, new) else { return Ok(()) };
        let attached = table.rows.constraints.len() + table.rows.indexes.len() + table.rows.triggers.len();
        budget.copy(attached * (name_cost(new)))?;
        self.lineage.unlink(old, table);
        self.lineage.link(new, table);
        let children = self.lineage.children.remove(old).unwrap_or_default();
        for child in &children {
            let Some(table) = present(&mut self.tables, child) else { continue };
            budget.copy((1 + table.rows.constraints.len()) * (name_cost(new)))?;
            for constraint in &mut table.rows.constraints {
                match &mut constraint.demand {
                    Demand::Reference(reference) if reference.parent == old => new.clone_into(&mut reference.parent),
                    _ => {}
                }
            }
        }
        self.lineage.children.entry(new.to_owned()).or_default().extend(children);
        Ok(())
    }

    /// Follows a `CREATE` or a `DROP` of an index, a trigger or a view. A `CREATE` does nothing while its name is
    /// taken, even on another table.
    fn follow_object(&mut self, tree: &Stmt, sql: &str, budget: &mut Budget) -> Result<(), Spent> {
        let lineage = &mut self.lineage;
        match tree {
            Stmt::CreateIndex { unique, idx_name, tbl_name, columns, where_clause, .. } => {
                let (name, table_name) = (key(idx_name.name.0), key(tbl_name.0));
                if !lineage.table_of_index.contains_key(&name)
                    && let Some(table) = present(&mut self.tables, &table_name)
                {
                    if *unique {
                        let key = table.key(columns, where_clause.as_ref(), false);
                        table.rows.constraints.push(Constraint { index: Some(name.clone()), ..key });
                    }
                    table.rows.indexes.push(name.clone());
                    lineage.table_of_index.insert(name, table_name);
                }
            }
            Stmt::DropIndex { idx_name, .. } => {
                let name = key(idx_name.name.0);
                if let Some(table) = lineage.table_of_index.remove(&name).and_then(|it| present(&mut self.tables, &it))
                {
                    budget.compare(table.rows.constraints.len() + table.rows.indexes.len(), name_cost(&name))?;
                    table.rows.constraints.retain(|constraint| constraint.index.as_ref() != Some(&name));
                    table.rows.indexes.retain(|index| *index != name);
                }
                lineage.dropped_indexes.insert(name);
            }
            Stmt::CreateTrigger { trigger_name, tbl_name, time, event, .. } => {
                let (name, table_name) = (key(trigger_name.name.0), key(tbl_name.name.0));
                if !lineage.table_of_trigger.contains_key(&name)
                    && let Some(table) = present(&mut self.tables, &table_name)
                {
                    table.rows.triggers.push(Trigger { name: name.clone(), occasion: occasion(*time, event) });
                    lineage.table_of_trigger.insert(name, table_name);
                }
            }
            Stmt::DropTrigger { trigger_name, .. } => {
                let name = key(trigger_name.name.0);
                if let Some(table) =
                    lineage.table_of_trigger.remove(&name).and_then(|it| present(&mut self.tables, &it))
                {
                    budget.compare(table.rows.triggers.len(), name_cost(&name))?;
                    table.rows.triggers.retain(|trigger| trigger.name != name);
                }
                lineage.dropped_triggers.insert(name);
            }
            Stmt::CreateView { view_name, .. } => {
                _ = lineage.views.entry(key(view_name.name.0)).or_insert(sql.to_owned())
            }
            Stmt::DropView { view_name, .. } => _ = lineage.views.remove(&key(view_name.name.0)),
            _ => {}
        }
        Ok(())
    }
}

impl Lineage {
    /// Registers a table's foreign keys, indexes and triggers under `name`.
    fn link(&mut self, name: &str, table: &Table) {
        for parent in table.rows.constraints.iter().filter_map(parent_of) {
            self.children.entry(parent.to_owned()).or_default().insert(name.to_owned());
        }
        self.table_of_index.extend(table.rows.indexes.iter().map(|index| (index.clone(), name.to_owned())));
        self.table_of_trigger.extend(table.rows.triggers.iter().map(|trigger| (trigger.name.clone(), name.to_owned())));
    }

    fn unlink(&mut self, name: &str, table: &Table) {
        for parent in table.rows.constraints.iter().filter_map(parent_of) {
            if let Some(children) = self.children.get_mut(parent) {
                children.remove(name);
            }
        }
        table.rows.indexes.iter().for_each(|index| _ = self.table_of_index.remove(index));
        table.rows.triggers.iter().for_each(|trigger| _ = self.table_of_trigger.remove(&trigger.name));
    }
}

fn parent_of(constraint: &Constraint) -> Option<&str> {
    match &constraint.demand {
        Demand::Reference(reference) => Some(&reference.parent),
        _ => None,
    }
}

fn occasion(time: Option<TriggerTime>, event: &TriggerEvent) -> &'static str {
    match (time, event) {
        (Some(TriggerTime::After), TriggerEvent::Insert) => "AFTER INSERT",
        (Some(TriggerTime::After), TriggerEvent::Delete) => "AFTER DELETE",
        (Some(TriggerTime::After), _) => "AFTER UPDATE",
        (_, TriggerEvent::Insert) => "BEFORE INSERT",
        (_, TriggerEvent::Delete) => "BEFORE DELETE",
        (_, _) => "BEFORE UPDATE",
    }
}
