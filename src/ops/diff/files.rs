//! Files and their sizes.

use super::pairs::{Pair, pairs};
use super::{ChangeKind, Changes, Level, Value};
use crate::base::text::Grouped;
use crate::input::{File, Tree};

pub(super) fn file_pairs<'a>(active: &'a [File], next: &'a [File]) -> impl Iterator<Item = Pair<'a, File>> {
    pairs(active, next, |file| &file.path)
}

pub(super) fn compare(changes: &mut Changes, active: &Tree<'_>, next: &Tree<'_>) {
    for pair in file_pairs(active.files(), next.files()) {
        let (kind, verb, file, before, after) = match pair {
            Pair::Removed(file) => (ChangeKind::FileRemoved, "is removed", file, Some(file.size), None),
            Pair::Added(file) => (ChangeKind::FileAdded, "is added", file, None, Some(file.size)),
            Pair::Kept(old, file) if old.digest == file.digest => continue,
            Pair::Kept(old, file) => (ChangeKind::FileChanged, "changes", file, Some(old.size), Some(file.size)),
        };
        let from = before.filter(|size| *size != file.size).map(|size| format!("{} to ", Grouped(size)));
        let unit = if file.size == 1 && from.is_none() { "byte" } else { "bytes" };
        let message = format_args!("{} {verb} ({}{} {unit})", file.path, from.unwrap_or_default(), Grouped(file.size));
        changes
            .add(Level::Listed, kind, &file.path, message)
            .values(|| [before, after].map(|size| size.map(Value::Size)));
    }
}
