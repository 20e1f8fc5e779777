//! What is at fault, without words and without a cap. A report lists only the first findings of a rule, so code that
//! must know whether something was refused asks here.

#![allow(missing_docs, reason = "only the crates of this workspace see it")]

use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Id, JsonFile, Rule, Severity};

/// By [`Place::subject`](super::Place::subject).
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Faults(BTreeMap<String, Vec<Tally>>);

/// The faults of one kind in one file.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Tally {
    pub rule: Rule,
    pub severity: Severity,
    pub id: Id,
    pub count: usize,
    /// In a JSON document, the rank of each value at fault.
    pub ranks: Vec<u32>,
}

impl Faults {
    pub(super) fn add(&mut self, subject: String, more: Tally) {
        let tallies = self.0.entry(subject).or_default();
        match tallies.iter_mut().find(|it| (it.rule, it.severity, it.id) == (more.rule, more.severity, more.id)) {
            Some(tally) => {
                tally.count += more.count;
                tally.ranks.extend(more.ranks);
            }
            None => tallies.push(more),
        }
    }

    pub(super) fn tallies(&self) -> impl Iterator<Item = (&str, &Tally)> {
        self.0.iter().flat_map(|(subject, tallies)| tallies.iter().map(move |tally| (subject.as_str(), tally)))
    }

    pub(super) fn tallies_mut(&mut self) -> impl Iterator<Item = (&str, &mut Tally)> {
        self.0.iter_mut().flat_map(|(subject, tallies)| tallies.iter_mut().map(move |tally| (subject.as_str(), tally)))
    }

    fn violations_in(&self, subject: &str) -> impl Iterator<Item = &Tally> {
        self.0.get(subject).into_iter().flatten().filter(|tally| tally.severity == Severity::Violation)
    }

    pub fn refuses_file(&self, path: &str) -> bool {
        self.violations_in(path).next().is_some()
    }

    /// Whether the file, or the bundled module that stands for it, has a violation with one of these ids.
    pub fn refuses_file_for(&self, path: &str, ids: &[Id]) -> bool {
        self.violations_in(path).any(|tally| ids.contains(&tally.id))
    }

    /// `folder` ends in a slash.
    pub fn refuses_anything_in(&self, folder: &str) -> bool {
        self.tallies().any(|(subject, tally)| tally.severity == Severity::Violation && subject.starts_with(folder))
    }

    pub fn refuses_under(&self, rule: Rule) -> bool {
        self.tallies().any(|(_, tally)| (tally.rule, tally.severity) == (rule, Severity::Violation))
    }

    pub fn refused_values(&self, document: JsonFile) -> RefusedValues {
        let mut ranks: Vec<u32> = self.violations_in(document.path()).flat_map(|it| &it.ranks).copied().collect();
        ranks.sort_unstable();
        RefusedValues(ranks)
    }
}

/// The values of one JSON document that have a violation.
pub struct RefusedValues(Vec<u32>);

impl RefusedValues {
    pub fn has_any_of(&self, ranks: Range<u32>) -> bool {
        self.0.get(self.0.partition_point(|&rank| rank < ranks.start)).is_some_and(|rank| ranks.contains(rank))
    }
}
