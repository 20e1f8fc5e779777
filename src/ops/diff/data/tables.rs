//! What has become of a table's rows.

use super::{ChangeKind, GapReason, OLD_NAME_IN_USE, Outcome};
use crate::formats::sql::{MarkedTable, TableState};

impl Outcome<'_> {
    pub(super) fn compare_table(&mut self, old: &MarkedTable) {
        let (name, number) = (old.name.as_str(), old.number);
        let namesake = self.database.table(name);
        let Some(new) = self.holders.successor(old) else {
            let how = match namesake {
                // A statement could not be read, and that is flagged already.
                TableState::Unknown if !self.is_read => return,
                TableState::Present(table) if !self.is_read && table.columns().is_none() => return,
                TableState::Unknown => "may be dropped: a ROLLBACK leaves it open",
                TableState::Present(_) => "is emptied, or made again without its rows",
                TableState::Gone | TableState::Never => "is dropped with its rows",
            };
            return self.flag(ChangeKind::DataLoss, number, name, format_args!("the table {name} {how}"));
        };
        if new.name != name {
            if matches!(namesake, TableState::Present(_)) {
                let message = format_args!("the table {name} is left without its rows, which are in {}", new.name);
                return self.flag(ChangeKind::DataLoss, number, name, message);
            }
            let message = format_args!("the table {name} becomes {}, {OLD_NAME_IN_USE}", new.name);
            self.list(ChangeKind::TableRenamed, name, message).before(&name).after(&new.name);
            self.renames.tables.insert(name.to_owned(), new.name.to_owned());
        }
        if let Some(gap) = &new.held.gap {
            self.flag(
                ChangeKind::DataLoss,
                number,
                name,
                format_args!("the table {name} may lose data: {}", GapReason(gap)),
            );
        }
        if new.table.columns().is_some() {
            let positions = self.compare_columns(old, new);
            self.compare_keys(old, new.table, &positions);
        }
        self.compare_triggers(old, new.table);
    }
}
