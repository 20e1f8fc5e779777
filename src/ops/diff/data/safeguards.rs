//! Unique keys and triggers that a table no longer has. They go with a table that is dropped, so a rebuild must make
//! them again. One that a `DROP` names is meant to go, and is only listed.

use foldhash::{HashMap, HashSet};

use super::{ChangeKind, Outcome};
use crate::base::limits::MAX_TABLE_NAME_CHARS;
use crate::base::text::shorten;
use crate::formats::sql::{Constraint, MarkedTable, Table};

/// How many new keys are searched for one that implies an old key. Without a cap, thousands of keys would take
/// quadratic time.
const MAX_KEYS_COMPARED: usize = 64;

impl Outcome<'_> {
    /// `positions` has the place in `new` of each old column.
    pub(super) fn compare_keys(&mut self, old: &MarkedTable, new: &Table, positions: &[Option<usize>]) {
        let table = shorten(&old.name, MAX_TABLE_NAME_CHARS);
        let new_keys: Vec<&Constraint> = new.rows.constraints.iter().filter(|it| it.is_key()).collect();
        let unchanged: HashSet<_> = new_keys.iter().map(|key| key.identity()).collect();
        let mut reported = HashSet::default();
        for key in old.rows.constraints.iter().filter(|it| it.is_key()) {
            // A key on a column that is gone goes with it.
            let Some(moved) = key.moved(|column| *positions.get(column)?) else { continue };
            let stricter = || new_keys.iter().take(MAX_KEYS_COMPARED).any(|new| new.implies(&moved));
            if unchanged.contains(&moved.identity()) || stricter() || !reported.insert(key.identity()) {
                continue;
            }
            let columns: Vec<&str> =
                key.columns.iter().filter_map(|&at| Some(old.columns.get(at)?.name.as_str())).collect();
            let columns = columns.join(", ");
            let what = match &key.index {
                Some(index) => format!("its unique index {index} on {columns}"),
                None => format!("its unique key on {columns}"),
            };
            let is_meant = key.index.as_ref().is_some_and(|index| self.database.has_dropped_index(index));
            self.report_removed(
                ChangeKind::UniqueKeyRemoved,
                old,
                is_meant,
                &format!("the table {table} loses {what}"),
            );
        }
    }

    pub(super) fn compare_triggers(&mut self, old: &MarkedTable, new: &Table) {
        let table = shorten(&old.name, MAX_TABLE_NAME_CHARS);
        let [old_names, new_names] =
            [&old.rows, &new.rows].map(|rows| rows.triggers.iter().map(|it| it.name.as_str()).collect::<HashSet<_>>());
        // A new trigger that fires on the same occasion is taken for the old one under another name.
        let mut stand_ins: HashMap<&str, usize> = HashMap::default();
        for trigger in new.rows.triggers.iter().filter(|trigger| !old_names.contains(trigger.name.as_str())) {
            *stand_ins.entry(trigger.occasion).or_default() += 1;
        }
        for trigger in old.rows.triggers.iter().filter(|trigger| !new_names.contains(trigger.name.as_str())) {
            if let Some(left @ 1..) = stand_ins.get_mut(trigger.occasion) {
                *left -= 1;
                continue;
            }
            let message = format!("the table {table} loses its trigger {}", trigger.name);
            self.report_removed(
                ChangeKind::TriggerRemoved,
                old,
                self.database.has_dropped_trigger(&trigger.name),
                &message,
            );
        }
    }

    fn report_removed(&mut self, kind: ChangeKind, old: &MarkedTable, is_meant: bool, message: &str) {
        if is_meant {
            self.list(kind, &old.name, format_args!("{message}"));
        } else {
            self.flag(kind, old.number, &old.name, format_args!("{message}, which the rebuild does not make again"));
        }
    }
}
