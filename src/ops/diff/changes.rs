//! The list that collects changes, and its cap.

use std::fmt;

use super::{Change, ChangeKind, Level, Value};
use crate::base::limits::MAX_CHANGES_PER_KIND;
use crate::base::secrets::{Secrets, mask};
use crate::base::text::{Grouped, one_line};

#[derive(Default)]
pub(super) struct Changes {
    listed: Vec<Change>,
    /// The changes so far of each kind that is capped, listed or not.
    counts: foldhash::HashMap<(Level, ChangeKind), usize>,
}

/// A change that can still take its values. Empty when the change was only counted.
pub(super) struct Added<'a>(Option<&'a mut Change>);

impl Changes {
    /// Starts from changes that are capped already. No more of their kinds may be added.
    pub(super) fn starting_with(listed: Vec<Change>) -> Changes {
        Changes { listed, ..Changes::default() }
    }

    pub(super) fn add(
        &mut self,
        level: Level,
        kind: ChangeKind,
        subject: &str,
        message: fmt::Arguments<'_>,
    ) -> Added<'_> {
        if is_capped(level, kind) {
            let count = self.counts.entry((level, kind)).or_default();
            *count += 1;
            if *count > MAX_CHANGES_PER_KIND {
                return Added(None);
            }
        }
        let (subject, message) = (subject.to_owned(), message.to_string());
        Added(Some(self.listed.push_mut(Change {
            level,
            kind,
            subject,
            message,
            before: None,
            after: None,
            path: None,
            omitted: None,
        })))
    }

    /// Adds "`what` changes from … to …" if the two values differ. An empty value stands for none.
    pub(super) fn compare(
        &mut self,
        level: Level,
        kind: ChangeKind,
        subject: &str,
        what: fmt::Arguments<'_>,
        [before, after]: [&str; 2],
    ) {
        if before != after {
            let [from, to] = [before, after].map(|value| if value.is_empty() { "none" } else { value });
            self.add(level, kind, subject, format_args!("{what} changes from {from} to {to}"))
                .values(|| [before, after].map(|value| (!value.is_empty()).then(|| Value::Text(value.to_owned()))));
        }
    }

    /// The changes by level, and within a level as they were added. The last of a capped kind counts the others.
    pub(super) fn by_level(mut self) -> Vec<Change> {
        for ((level, kind), count) in self.counts.into_iter().filter(|(_, count)| *count > MAX_CHANGES_PER_KIND) {
            let Some(last) = self.listed.iter().rposition(|change| (change.level, change.kind) == (level, kind)) else {
                continue;
            };
            let omitted = count - MAX_CHANGES_PER_KIND;
            let message = format!("and {} more of this kind, not listed", Grouped(omitted));
            let rest = Change {
                level,
                kind,
                subject: String::new(),
                message,
                before: None,
                after: None,
                path: None,
                omitted: Some(omitted),
            };
            self.listed.insert(last + 1, rest);
        }
        self.listed.sort_by_key(|change| change.level);
        self.listed
    }
}

/// Makes the changes fit to be shown. Masking comes first, since a secret that is cut is harder to recognise.
pub(super) fn mask_and_cut(changes: &mut [Change], manifests: [&str; 2]) {
    let mut texts: Vec<&mut String> = Vec::new();
    for Change { subject, message, before, after, path, .. } in changes.iter_mut() {
        texts.extend([subject, message].into_iter().chain(path));
        for value in [before, after] {
            if let Some(Value::Text(text)) = value {
                texts.push(text);
            }
        }
    }
    texts.iter_mut().for_each(|text| mask(text));
    // A password from a module's `config` is quoted without the name that gives it away.
    for manifest in manifests {
        Secrets::of(manifest).mask_repeats(&mut [], &mut texts);
    }
    for change in changes {
        change.message = one_line(&change.message);
    }
}

/// What happens at most once to a file needs no cap, since the files have one.
fn is_capped(level: Level, kind: ChangeKind) -> bool {
    use ChangeKind::{FileAdded, FileChanged, FileRemoved, MigrationAdded};
    level != Level::Blocking && !matches!(kind, FileAdded | FileChanged | FileRemoved | MigrationAdded)
}

impl Added<'_> {
    pub(super) fn values(self, values: impl FnOnce() -> [Option<Value>; 2]) {
        if let Some(change) = self.0 {
            [change.before, change.after] = values();
        }
    }

    pub(super) fn caused_by(self, path: &str) {
        if let Some(change) = self.0 {
            change.path = Some(path.to_owned());
        }
    }

    pub(super) fn before(mut self, value: &dyn fmt::Display) -> Self {
        self.0.iter_mut().for_each(|change| change.before = Some(Value::Text(value.to_string())));
        self
    }

    pub(super) fn after(mut self, value: &dyn fmt::Display) -> Self {
        self.0.iter_mut().for_each(|change| change.after = Some(Value::Text(value.to_string())));
        self
    }
}
