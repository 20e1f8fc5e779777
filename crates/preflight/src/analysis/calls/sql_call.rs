//! The calls of `query`, `queryOne` and `execute`.

use foldhash::HashSet;

use super::constants::Parameters;
use super::graph::ModuleRange;
use super::handlers::Callers;
use super::platform::Handle;
use super::texts::{Arm, Outcomes, Text, Texts};

/// The words that SQLite's statements start with.
#[rustfmt::skip]
const FIRST_WORDS: [&str; 14] = [
    "select", "insert", "update", "delete", "replace", "with", "values", "create", "drop", "alter", "pragma", "analyze",
    "reindex", "explain",
];

/// A call that sends a statement to the database.
pub(crate) struct SqlCall {
    /// The range of the whole call.
    pub place: ModuleRange,
    pub callers: Callers,
    /// `None` if the receiver is not known, and only the text shows that the statement is the platform's.
    pub handle: Option<Handle>,
    pub(super) texts: Texts,
    /// What the second argument can be. Empty if the receiver is not known, since a wrapper may add parameters.
    pub(super) parameters: Vec<(Parameters, Outcomes)>,
}

impl SqlCall {
    /// The texts of the statement that are known in full.
    pub(crate) fn texts(&self) -> impl Iterator<Item = &Text> {
        self.texts.iter().filter(|text| text.is_whole)
    }

    /// Whether the call can also send a text that is not known in full.
    pub(crate) fn is_computed(&self) -> bool {
        self.texts.iter().any(|text| !text.is_whole)
    }

    /// Calls `judge` on each constant text with its parameters. Keeps the faults that [`Texts::faults`] would keep.
    pub(crate) fn faults<'s, F>(&'s self, mut judge: impl FnMut(&'s Text, Parameters) -> Option<F>) -> Vec<F> {
        self.texts.faults_of_arms(|arm| arm.text.is_whole.then(|| judge(&arm.text, self.parameters_of(arm)))?)
    }

    fn parameters_of(&self, arm: &Arm) -> Parameters {
        let possible = self.parameters.iter().filter(|(_, outcomes)| outcomes.agrees_with(&arm.outcomes));
        let agreed = |first, second| if first == second { first } else { Parameters::Unknown };
        possible.map(|(parameters, _)| *parameters).reduce(agreed).unwrap_or(Parameters::Unknown)
    }
}

/// Whether a text starts as a statement does, and names something with the prefix of one of `owners`.
pub(super) fn is_for_the_platform(text: &str, owners: &HashSet<&str>) -> bool {
    let mut start = text.trim_start();
    while let Some((_, rest)) = [("--", "\n"), ("/*", "*/")]
        .into_iter()
        .find_map(|(opening, closing)| start.strip_prefix(opening)?.split_once(closing))
    {
        start = rest.trim_start();
    }
    let mut words = start.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    words.next().is_some_and(|first| FIRST_WORDS.iter().any(|word| word.eq_ignore_ascii_case(first)))
        && words.any(|word| word.split_once("__").is_some_and(|(owner, _)| owners.contains(owner)))
}
