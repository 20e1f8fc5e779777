//! What `INSERT … SELECT` and `AS SELECT` copy, and what a conflict leaves behind.

use foldhash::HashSet;
use sqlite3_parser::ast::{Name, ResolveType, Upsert, UpsertDo};

use super::constraints::{Constraint, Demand};
use super::relation::{Field, Relation};
use super::{Fallback, Gap, present};
use crate::formats::sql::budget::{Budget, Spent};
use crate::formats::sql::{Column, Database, Table, key};

#[derive(Default)]
pub(super) struct Insert<'s, 'a> {
    /// The listed columns. `None` means every column that is not generated.
    pub columns: Option<&'s [Name<'a>]>,
    pub or_conflict: Option<ResolveType>,
    pub upsert: Option<&'s Upsert<'a>>,
    /// Whether its `WHERE` skips the rows that the table has already.
    pub skips_present_rows: bool,
}

/// What becomes of a row that breaks a constraint, if the statement does not fail.
#[derive(Clone, Copy, PartialEq)]
enum Resolution {
    /// It is left out. An upsert may copy some of its values to the row that was there.
    Skip,
    /// The row that was there is deleted.
    Replace,
}

impl Insert<'_, '_> {
    fn resolution(&self, constraint: &Constraint) -> Option<Resolution> {
        match (&constraint.demand, self.or_conflict.or(constraint.on_conflict)) {
            (Demand::Key(_), _) if self.upsert.is_some() => Some(Resolution::Skip),
            (Demand::Key(_) | Demand::NotNull | Demand::Check(_), Some(ResolveType::Ignore)) => Some(Resolution::Skip),
            (Demand::Key(_), Some(ResolveType::Replace)) => Some(Resolution::Replace),
            _ => None,
        }
    }

    /// The columns that an upsert sets.
    fn upserted(&self, table: &Table) -> HashSet<usize> {
        let clauses = std::iter::successors(self.upsert, |upsert| upsert.next);
        let sets = clauses.flat_map(|upsert| match upsert.do_clause {
            UpsertDo::Set { sets, .. } => sets,
            UpsertDo::Nothing => &[],
        });
        let names = sets.flat_map(|set| set.col_names.iter());
        names.filter_map(|name| table.position(&key(name.0))).collect()
    }

    /// The source as rows of the table, with a field for each of its columns.
    fn arrange(&self, source: Relation, table: &Table) -> Relation {
        let columns = table.columns().unwrap_or_default();
        let targets: Vec<Option<usize>> = match self.columns {
            Some(names) => names.iter().map(|name| table.position(&key(name.0))).collect(),
            None => columns.iter().enumerate().filter(|(_, it)| !it.is_generated).map(|(at, _)| Some(at)).collect(),
        };
        let mut given: Vec<Option<Field>> = vec![None; columns.len()];
        for (field, target) in source.fields.into_iter().zip(&targets) {
            if let Some(slot) = target.and_then(|target| given.get_mut(target)) {
                *slot = Some(field);
            }
        }
        let mut facts: Vec<_> =
            source.facts.iter().filter_map(|fact| fact.moved(|field| *targets.get(field)?)).collect();
        let mut fields = Vec::new();
        for (position, (column, field)) in columns.iter().zip(given).enumerate() {
            let fallback = column.values.fallback;
            if field.is_none() && fallback != Fallback::Null {
                facts.push(Constraint::not_null(position));
            }
            if field.is_none() && fallback == Fallback::Rowid {
                facts.push(Constraint::plain_key(vec![position]));
            }
            fields.push(field.unwrap_or(Field { is_filled: fallback != Fallback::Null, ..Field::default() }));
        }
        Relation { fields, facts, ..source }
    }
}

impl Database {
    pub(super) fn follow_insert(
        &mut self,
        name: &str,
        insert: &Insert,
        source: Relation,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        let Some(table) = present(&mut self.tables, name) else { return Ok(()) };
        budget.copy(table.size())?;
        let mut new = insert.arrange(source, table).charged_to(budget)?;
        let has_rows = !table.rows.holds.is_empty();
        if has_rows && insert.skips_present_rows {
            skip_where_taken(&mut new, table, &[], &HashSet::default());
        }
        let upserted = insert.upserted(table);
        // What happens if a new row has the key of an old one. `Replace` wins, since it deletes rows.
        let mut on_clash_with_old = None;
        for constraint in &table.rows.constraints {
            let Some(resolution) = insert.resolution(constraint) else { continue };
            budget.compare(constraint.columns.len() + 1, new.facts_size() + new.fields.len())?;
            resolve_among_new(&mut new, constraint);
            let is_fresh = |&column: &usize| is_constant(&new, column);
            if has_rows && constraint.is_key() && !constraint.columns.iter().all(is_fresh) {
                if resolution == Resolution::Skip {
                    let spared = if constraint.is_key_on_values() { constraint.columns.as_slice() } else { &[] };
                    budget.copy(table.size())?;
                    skip_where_taken(&mut new, table, spared, &upserted);
                }
                if on_clash_with_old != Some(Resolution::Replace) {
                    on_clash_with_old = Some(resolution);
                }
            }
        }
        match on_clash_with_old {
            Some(Resolution::Replace) => self.delete_some(name, &Gap::Conflict, None, budget)?,
            Some(Resolution::Skip) => {
                for position in upserted {
                    if let Some((values, field)) = table.values_mut(position).zip(new.fields.get(position)) {
                        self.lineage.note_changed(&values.holds);
                        values.holds.overwrite_some(&field.holds, &Gap::Conflict);
                    }
                }
            }
            None => {}
        }
        if let Some(table) = present(&mut self.tables, name) {
            budget.compare(new.facts.len(), new.facts.len() + table.size())?;
            table.add_rows(&new);
        }
        Ok(())
    }

    /// For a table that `AS SELECT` has just created.
    pub(super) fn fill_created(&mut self, name: &str, source: Relation, budget: &mut Budget) -> Result<(), Spent> {
        let Some(table) = present(&mut self.tables, name).filter(|_| !source.fields.is_empty()) else { return Ok(()) };
        *table = Table::without_columns();
        for (position, Field { name, .. }) in source.fields.iter().enumerate() {
            // SQLite numbers the second column of a name.
            let name = if table.position(name).is_some() { format!("{name}:{position}") } else { name.clone() };
            table.add_column(Column::named(name));
        }
        self.follow_insert(name, &Insert::default(), source, budget)
    }
}

/// Leaves out the new rows that break the constraint by themselves or with each other.
fn resolve_among_new(new: &mut Relation, constraint: &Constraint) {
    let is_null = |&column: &usize| new.fields.get(column).is_some_and(|field| !field.is_filled);
    match (&constraint.demand, constraint.columns.as_slice()) {
        _ if new.satisfies(constraint) => {}
        (Demand::NotNull, &[column]) => new.keep_filled(column, &Gap::Conflict),
        // A unique key treats nulls as distinct, so a column of nulls cannot break it.
        (Demand::Key(_), columns) if new.is_one_row || columns.iter().any(is_null) => {}
        (Demand::Check(_), columns) if columns.iter().all(|&column| is_constant(new, column)) => {}
        (_, columns) if constraint.is_key_on_values() => new.leave_gap(&Gap::Conflict, columns),
        _ => new.leave_gap(&Gap::Conflict, &[]),
    }
}

/// Whether the migration itself gives the column its values, whatever the rows hold.
fn is_constant(new: &Relation, column: usize) -> bool {
    new.fields.get(column).is_some_and(|field| field.holds.is_empty())
}

/// Leaves out the new rows whose key is in the table already.
///
/// If they may be other rows than those in the table, every column but the `spared` ones may lose values. If they are
/// the same rows, as when a backup is copied back, only a column that the table does not have in full does.
fn skip_where_taken(new: &mut Relation, table: &Table, spared: &[usize], upserted: &HashSet<usize>) {
    let are_same_rows = table.rows.holds.iter().all(|held| new.rows.get(held.number).is_some());
    if !are_same_rows {
        return new.leave_gap(&Gap::Conflict, spared);
    }
    let gap_of_rows = table.rows.holds.iter().find_map(|held| held.gap.as_ref());
    for (position, (field, column)) in new.fields.iter_mut().zip(table.columns().unwrap_or_default()).enumerate() {
        // The table's rows have this value already, unless the column has a gap of its own.
        let is_there = |number| column.values.holds.get(number).is_some_and(|held| held.gap.as_ref() == gap_of_rows);
        if !upserted.contains(&position) && !field.holds.iter().all(|held| is_there(held.number)) {
            field.holds.leave_gap(&Gap::Conflict);
        }
    }
}

impl Table {
    fn add_rows(&mut self, new: &Relation) {
        let facts = new.facts.iter().filter(|fact| !matches!(fact.demand, Demand::Reference(_)));
        if self.rows.holds.is_empty() {
            self.rows.inherited.clear();
            // Keep only facts that are not implied already, or each rebuild would add a copy of the constraints.
            for fact in facts {
                if !self.rows.constraints.iter().chain(&self.rows.inherited).any(|known| known.implies(fact)) {
                    self.rows.inherited.push(fact.clone());
                }
            }
        } else {
            self.rows.inherited.retain(|fact| !fact.is_key() && new.satisfies(fact));
        }
        self.rows.holds.merge(&new.rows);
        for (column, field) in self.columns.iter_mut().flatten().zip(&new.fields) {
            column.values.holds.merge(&field.holds);
            column.values.is_filled |= field.is_filled;
        }
    }
}
