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
        let from = match before.zip(after) {
            Some((old, new)) if old == new => "still ".to_owned(),
            Some((old, _)) => format!("{} to ", Grouped(old)),
            None => String::new(),
        };
        let unit = if file.size == 1 && before.is_none_or(|size| size == 1) { "byte" } else { "bytes" };
        let message = format_args!("{} {verb} ({from}{} {unit})", file.path, Grouped(file.size));
        changes
            .add(Level::Listed, kind, &file.path, message)
            .values(|| [before, after].map(|size| size.map(Value::Size)));
    }
}
