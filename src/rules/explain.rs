//! The rules' own documentation.

use serde::Serialize;

use super::REGISTRY;
use crate::report::Rule;

/// What a rule asks for and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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

impl Rule {
    /// The rule's documentation.
    pub fn explain(self) -> Explanation {
        let docs = REGISTRY.iter().find(|definition| definition.rule == self).map_or("", |definition| definition.docs);
        let (heading, text) = docs.trim().split_once("\n\n").unwrap_or_default();
        let summary = text.split_once("\n\n").map_or(text, |(first, _)| first);
        Explanation { rule: self, title: heading.trim_start_matches("# "), summary, text }
    }
}
