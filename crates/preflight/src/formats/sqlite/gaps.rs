//! What the database may lack because a statement did not run here, though it will on the platform.

use foldhash::HashMap;

use super::Statement;

/// Why a statement did not run.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Gap {
    /// It has a fault that the caller allows.
    Allowed,
    NotChecked,
}

/// The words of those statements, in lower case. Any of them may be the name of something that they make or drop.
#[derive(Clone, Default)]
pub(super) struct Gaps(HashMap<String, Gap>);

impl Gaps {
    pub(super) fn add(&mut self, statement: &Statement<'_>, gap: Gap) {
        self.add_words(statement.words(), gap);
    }

    pub(super) fn add_words(&mut self, words: impl Iterator<Item = String>, gap: Gap) {
        for word in words {
            let known = self.0.entry(word.to_ascii_lowercase()).or_insert(gap);
            *known = gap.max(*known);
        }
    }

    pub(super) fn has(&self, word: &str) -> bool {
        self.0.contains_key(&word.to_ascii_lowercase())
    }

    /// The gap that may be why SQLite gives this reason for an error.
    pub(super) fn behind(&self, reason: &str) -> Option<Gap> {
        // SQLite does not say which parent row is missing.
        if reason.starts_with("FOREIGN KEY") {
            return self.0.values().copied().max();
        }
        let is_about_name =
            ["no such ", "has no column", "duplicate column", "already exists"].iter().any(|it| reason.contains(it));
        let name = reason.trim_end_matches(" already exists").rsplit([' ', '.']).next()?.trim_matches('"');
        self.0.get(&name.to_ascii_lowercase()).copied().filter(|_| is_about_name)
    }
}
