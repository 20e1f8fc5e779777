//! What has become of a table's columns.

use foldhash::HashSet;

use super::holders::{RowHolder, ValueHolder};
use super::{ChangeKind, GapReason, OLD_NAME_IN_USE, Outcome};
use crate::base::limits::MAX_TABLE_NAME_CHARS;
use crate::base::text::shorten;
use crate::formats::sql::{Column, Held, MarkedTable};

/// Where a column's values are now.
enum Fate<'a> {
    /// In the column of its name, at this position. A generated column has nothing to hold.
    Kept(usize, Option<&'a Held>),
    /// In another column of its table.
    Renamed(ValueHolder<'a>),
    /// In another table.
    Moved(ValueHolder<'a>),
    Lost,
}

impl<'a> Outcome<'a> {
    /// Returns the position in `new` of each column that is still there.
    pub(super) fn compare_columns(&mut self, old: &MarkedTable, new: RowHolder<'a>) -> Vec<Option<usize>> {
        let numbered = || old.columns.iter().zip(old.number + 1..);
        let fates: Vec<Fate<'_>> = numbered().map(|(column, number)| self.fate(column, number, new)).collect();
        let displaced = numbered().zip(&fates).filter(|(_, fate)| matches!(fate, Fate::Renamed(_)));
        let displaced: HashSet<String> = displaced.map(|((column, _), _)| column.name.to_ascii_lowercase()).collect();
        let (mut swaps, mut positions) = (Vec::new(), Vec::new());
        for ((column, number), fate) in numbered().zip(fates) {
            positions.push(match fate {
                Fate::Kept(position, _) | Fate::Renamed(ValueHolder { position, .. }) => Some(position),
                Fate::Moved(_) | Fate::Lost => None,
            });
            match fate {
                Fate::Renamed(holder) if displaced.contains(&holder.column.name.to_ascii_lowercase()) => {
                    swaps.push((number, format!("those of {} in {}", column.name, holder.column.name)));
                }
                fate => self.report_column(old, column, number, new, &fate),
            }
        }
        if let Some(&(number, _)) = swaps.first() {
            let (name, places) = (&old.name, swaps.into_iter().map(|(_, place)| place).collect::<Vec<_>>().join(", "));
            let message = format_args!("the table {name} has values under another column's name: {places}");
            self.flag(ChangeKind::ColumnsSwapped, number, name, message);
        }
        positions
    }

    fn fate(&self, column: &Column, number: u32, new: RowHolder<'a>) -> Fate<'a> {
        let namesake = new.table.position(&column.name).zip(new.table.column(&column.name));
        let held = namesake.and_then(|(_, namesake)| namesake.values.holds.get(number));
        match namesake {
            Some((position, _)) if column.is_generated => return Fate::Kept(position, None),
            Some((position, _)) if held.is_some_and(|held| held.gap.is_none()) => return Fate::Kept(position, held),
            _ => {}
        }
        let holders = || self.holders.of_values(number);
        let others = holders().filter(|it| it.table == new.name && !it.column.name.eq_ignore_ascii_case(&column.name));
        let renamed = others.min_by_key(|holder| holder.held.gap.is_some());
        let moved = holders().filter(|it| it.table != new.name).min_by_key(|holder| holder.held.gap.is_some());
        match (namesake, held, renamed, moved) {
            (_, _, Some(holder), _) if held.is_none() || holder.held.gap.is_none() => Fate::Renamed(holder),
            (Some((position, _)), Some(held), _, _) => Fate::Kept(position, Some(held)),
            // The column still exists but is left null. The rebuild forgot it, even if another table has a copy.
            (Some((_, namesake)), _, _, _) if !namesake.values.is_filled => Fate::Lost,
            (_, _, _, Some(holder)) => Fate::Moved(holder),
            _ => Fate::Lost,
        }
    }

    fn report_column(&mut self, old: &MarkedTable, column: &Column, number: u32, new: RowHolder<'_>, fate: &Fate<'_>) {
        let held = match fate {
            Fate::Kept(_, None) => return,
            Fate::Kept(_, Some(held)) if held.is_intact() => return,
            Fate::Kept(_, held) => *held,
            Fate::Renamed(holder) | Fate::Moved(holder) => Some(holder.held),
            Fate::Lost => None,
        };
        let subject = format!("{}.{}", shorten(&old.name, MAX_TABLE_NAME_CHARS), column.name);
        // If the table has lost rows, every column has that gap too, and it is reported once for the table.
        let own_gap = held.and_then(|held| held.gap.as_ref()).filter(|_| new.held.gap.is_none());
        if let Some(gap) = own_gap {
            let message = format_args!("the column {subject} may lose data: {}", GapReason(gap));
            return self.flag(ChangeKind::DataLoss, number, &subject, message);
        }
        match fate {
            Fate::Kept(..) if held.is_some_and(|held| held.is_computed) => {
                let message = format_args!("the column {subject} gets new values, computed from those it has");
                self.list(ChangeKind::ColumnRewritten, &subject, message);
            }
            Fate::Kept(..) => {}
            Fate::Renamed(ValueHolder { column: Column { name, .. }, .. }) => {
                let message = format_args!("the column {subject} becomes {name}, {OLD_NAME_IN_USE}");
                self.list(ChangeKind::ColumnRenamed, &subject, message).before(&column.name).after(name);
                let renamed = self.renames.columns.entry(old.name.clone()).or_default();
                renamed.insert(column.name.to_ascii_lowercase(), name.clone());
            }
            Fate::Moved(holder) => {
                let place = format!("{}.{}", shorten(holder.table, MAX_TABLE_NAME_CHARS), holder.column.name);
                let message = format_args!("the values of {subject} move to {place}, {OLD_NAME_IN_USE}");
                self.list(ChangeKind::ColumnMoved, &subject, message).before(&subject).after(&place);
            }
            Fate::Lost => {
                let how = match new.table.column(&column.name) {
                    Some(_) => "is made again without its values",
                    None => "is dropped with its values",
                };
                self.flag(ChangeKind::DataLoss, number, &subject, format_args!("the column {subject} {how}"));
            }
        }
    }
}
