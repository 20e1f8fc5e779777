//! The names of the rules, and what their rows in the table say.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::documents::deserialize_known;
use super::{Contract, Rule};

/// What a rule is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Family {
    /// An artifact, by the contract. What such a rule leaves unchecked is listed as skipped.
    Artifact,
    RouteTable,
    /// What the control plane refuses besides.
    Upload,
}

/// A list of the manifest that a rule goes through, and so cannot vouch for if an item could not be read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Part {
    Routes,
    Modules,
}

/// A rejection that has an error code of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rejection {
    PolicyInvalid,
    BodyTooLarge,
}

pub(crate) struct Row {
    pub family: Family,
    /// The first contract that has the rule.
    pub since: Contract,
    pub needs: &'static [Part],
    /// The files and top-level folders whose bytes it reads, which a stream must therefore keep.
    pub reads: &'static [&'static str],
    pub ids: &'static [&'static str],
    /// Those of the ids that make a rejection of its own kind.
    pub rejects: Option<(Rejection, &'static [&'static str])>,
}

impl Row {
    pub(super) const PLAIN: Row =
        Row { family: Family::Artifact, since: Contract::V1_5_2, needs: &[], reads: &[], ids: &[], rejects: None };
}

impl Rule {
    /// The rule of this name, in any letter case.
    pub fn from_name(name: &str) -> Option<Rule> {
        Rule::ALL.iter().copied().find(|rule| rule.as_str().eq_ignore_ascii_case(name))
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl Serialize for Rule {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for Rule {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Rule, D::Error> {
        deserialize_known(deserializer, Rule::from_name)
    }
}

/// What a rule asks for and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "RuleExplanation"))]
#[non_exhaustive]
pub struct Explanation {
    /// The rule.
    pub rule: Rule,
    /// Its name in a few words.
    pub title: &'static str,
    /// What it asks for, in a paragraph of Markdown.
    pub summary: &'static str,
    /// The whole text in Markdown, from the summary on.
    pub text: &'static str,
}

/// `docs` is the rule's `.md` file.
pub fn explanation(rule: Rule, docs: &'static str) -> Explanation {
    let (heading, text) = docs.trim().split_once("\n\n").unwrap_or_default();
    let summary = text.split_once("\n\n").map_or(text, |(first, _)| first);
    Explanation { rule, title: heading.trim_start_matches("# "), summary, text }
}
