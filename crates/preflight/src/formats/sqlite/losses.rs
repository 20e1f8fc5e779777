//! What a file has lost without saying so: how things stood before each drop, compared with how they stand at its end.

use std::ops::Range;

use foldhash::HashSet;

use super::census::Census;
use super::engine::Engine;
use super::table_info::{Shape, contains, is_subset};
use super::tracker::{ANY_COLUMN, Child, Copying, Dropping, LossTracker, Table, TableId, triggers_on};
use super::{Failure, Remark};

/// What a rebuilt table has lost. A count is of the rows that the file ran on.
pub(crate) enum Loss {
    Rows(u64, LeftOut),
    /// `column` has the values that `source` had.
    Swapped {
        column: String,
        source: String,
        rows: u64,
    },
    /// The column is still there, and its values are not.
    Values {
        column: String,
        rows: u64,
    },
    UniqueKey(Vec<String>),
    Trigger(String),
}

/// Which rows a rebuild leaves out.
pub(crate) enum LeftOut {
    /// Nothing is copied.
    All,
    /// Those that its query does not select.
    Unselected,
    /// Those that the new table refuses: for a null in one of these columns, or a repeat of this key.
    Refused { required: Vec<String>, key: Vec<String> },
}

impl LossTracker {
    /// The table itself if it still exists, or else the new one that has taken its name and its rows.
    fn successor_of(&self, id: TableId) -> Option<&Table> {
        let table = self.tables.get(id)?;
        let Some(dropped) = table.dropped else { return Some(table) };
        let named = |name: &String| self.tables.get(*self.by_name.get(&name.to_ascii_lowercase())?);
        let successor = named(&table.name).or_else(|| named(&table.first_name))?;
        // To drop a table, and only then make an empty one of its name, says outright that the rows go.
        (successor.created? < dropped || !successor.copies.is_empty()).then_some(successor)
    }

    /// What the file has lost, each with the statement to blame. Call it after the last statement.
    pub(super) fn losses(&self, engine: &Engine) -> Result<Vec<(Range<usize>, Remark)>, Failure> {
        let (mut found, mut harmed) = (Vec::new(), HashSet::default());
        for dropping in &self.drops {
            let mut harms = Vec::new();
            for child in &dropping.children {
                let Some(successor) = self.successor_of(child.table) else { continue };
                let rows = child.rows_harmed(engine, successor, dropping.at.start)?;
                if rows > 0 && harmed.insert(successor.name.as_str()) {
                    harms.push((successor.name.clone(), child.on_delete.clone(), rows));
                }
            }
            let parent = self.tables.get(dropping.table).map(|table| table.name.clone()).unwrap_or_default();
            if !harms.is_empty() {
                found.push((dropping.at.clone(), Remark::ParentDropped { parent, children: harms }));
            }
        }
        for dropping in &self.drops {
            let was_there = self.tables.get(dropping.table).is_some_and(|table| table.created.is_none());
            let Some(successor) = self.successor_of(dropping.table).filter(|_| was_there) else { continue };
            let shape = Shape::of(engine, &successor.name)?;
            let remark = |loss| Remark::Lost { table: successor.name.clone(), loss };
            if successor.excused.is_none()
                && !harmed.contains(successor.name.as_str())
                && let Some(loss) = self.lost_data(engine, dropping, successor, &shape)?
            {
                found.push((successor.copies.last().map_or(&dropping.at, |copy| &copy.at).clone(), remark(loss)));
            }
            let forgotten = dropping.forgotten(&shape, &triggers_on(engine, &successor.name)?);
            found.extend(forgotten.into_iter().map(|loss| (dropping.at.clone(), remark(loss))));
        }
        Ok(found)
    }

    fn lost_data(
        &self,
        engine: &Engine,
        old: &Dropping,
        successor: &Table,
        shape: &Shape,
    ) -> Result<Option<Loss>, Failure> {
        if old.census.rows == 0 {
            return Ok(None);
        }
        let kept = shape.names(|column| !column.is_generated && old.census.tally(&column.name).is_some());
        let now = Census::of(engine, &successor.name, kept)?;
        if now.rows < old.census.rows {
            let takes_some = |copy: &Copying| copy.filters && copy.sources.contains(&old.table);
            let others = self.tables.iter().filter(|other| other.dropped.is_none() && other.name != successor.name);
            let is_split = others.flat_map(|other| &other.copies).any(takes_some);
            return Ok((!is_split).then(|| Loss::Rows(old.census.rows - now.rows, old.left_out(successor, shape))));
        }
        let changed = now.columns.iter().filter(|(name, tally)| {
            now.rows == old.census.rows
                && old.census.tally(name) != Some(*tally)
                && !self.rewritten.contains(&name.to_ascii_lowercase())
        });
        let mut lost = None;
        for (column, tally) in changed {
            let had = old.census.tally(column).unwrap_or_default().values;
            let is_calculated = self.calculated.contains(&column.to_ascii_lowercase());
            let is_calculated = is_calculated || self.calculated.contains(ANY_COLUMN);
            let mut sources = old.census.columns.iter().filter(|(_, other)| other == tally && tally.values > 0);
            let column = column.clone();
            match sources.next() {
                // The column takes over from one that leaves the schema.
                Some((source, _)) if shape.column(source).is_none() => {}
                Some((source, _)) if !is_calculated || now.tally(source) != Some(*tally) => {
                    return Ok(Some(Loss::Swapped { column, source: source.clone(), rows: tally.values }));
                }
                None if !is_calculated && had > 0 => _ = lost.get_or_insert(Loss::Values { column, rows: had }),
                _ => {}
            }
        }
        Ok(lost)
    }

    /// The drop to blame if a deferred foreign key fails at the commit.
    pub(super) fn deferred_refusal(&self) -> Option<(Range<usize>, Remark)> {
        self.drops.iter().find_map(|dropping| {
            let child = dropping.children.iter().find(|child| child.on_delete == "NO ACTION")?;
            let child = self.tables.get(child.table).filter(|table| table.dropped.is_none())?.name.clone();
            let parent = self.tables.get(dropping.table)?.name.clone();
            Some((dropping.at.clone(), Remark::DropRefused { parent, child }))
        })
    }
}

impl Child {
    /// The rows that the drop at `offset` has deleted or cut loose, and that were not put back.
    fn rows_harmed(&self, engine: &Engine, successor: &Table, offset: usize) -> Result<u64, Failure> {
        if successor.excused.is_some_and(|excused| excused > offset) {
            return Ok(0);
        }
        if self.on_delete == "CASCADE" {
            return Ok(self.census.rows.saturating_sub(Census::of(engine, &successor.name, Vec::new())?.rows));
        }
        let Some((column, before)) = self.census.columns.first().filter(|_| self.on_delete.starts_with("SET")) else {
            return Ok(0);
        };
        let is_kept = Shape::of(engine, &successor.name)?.column(column).is_some();
        let now = Census::of(engine, &successor.name, Vec::from_iter(is_kept.then(|| column.clone())))?.tally(column);
        Ok(match now {
            Some(now) if self.on_delete == "SET DEFAULT" && now != *before => before.values,
            Some(now) => before.values.saturating_sub(now.values),
            None => 0,
        })
    }
}

impl Dropping {
    fn left_out(&self, successor: &Table, shape: &Shape) -> LeftOut {
        if successor.copies.is_empty() {
            return LeftOut::All;
        }
        let may_be_null = |name: &str| self.shape.column(name).is_some_and(|old| !old.is_required && old.primary == 0);
        let required = shape.names(|column| column.is_required && may_be_null(&column.name));
        let key = shape.keys.iter().find(|key| !self.shape.keeps_unique(key)).cloned().unwrap_or_default();
        if successor.copies.iter().any(|copy| copy.filters) || required.is_empty() && key.is_empty() {
            return LeftOut::Unselected;
        }
        LeftOut::Refused { required, key }
    }

    /// The unique keys and triggers that the successor lacks.
    fn forgotten(&self, successor: &Shape, triggers: &[String]) -> Vec<Loss> {
        let columns = successor.names(|_| true);
        // A new key that has all the columns of an old one, and more, is meant to replace it.
        let is_widened =
            |old: &[String]| successor.keys.iter().any(|new| is_subset(old, new) && !self.shape.keys.contains(new));
        let keys = self.shape.keys.iter().filter(|key| is_subset(key, &columns));
        let keys = keys.filter(|key| !successor.keeps_unique(key) && !is_widened(key));
        let mut lost: Vec<Loss> = keys.cloned().map(Loss::UniqueKey).collect();
        // A trigger of a new name may be an old one's successor.
        let new_names = triggers.iter().filter(|name| !contains(&self.triggers, name)).count();
        let missing: Vec<&String> = self.triggers.iter().filter(|name| !contains(triggers, name)).collect();
        if missing.len() > new_names {
            lost.extend(missing.into_iter().cloned().map(Loss::Trigger));
        }
        lost
    }
}
