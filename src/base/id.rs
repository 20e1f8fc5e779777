//! Finding ids, which only the rule table can declare.

#![expect(clippy::panic, reason = "evaluated at compile time, where a panic fails the build")]

use super::Rule;
use super::table::SHARED_IDS;

/// A finding's id that some row of the rule table declares, for code that serves several rules.
#[doc(hidden)]
#[macro_export]
macro_rules! id {
    ($id:literal) => {{
        const ID: $crate::internal::Id = $crate::internal::Id::declared($id, module_path!());
        ID
    }};
}

/// A stable name for a kind of fault.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Id(&'static str);

impl Id {
    /// Inside a rule's own `module`, the id must be that rule's.
    pub const fn declared(id: &'static str, module: &str) -> Id {
        let (mut rules, mut is_declared) = (Rule::WITH_PREFLIGHT, false);
        while let [rule, rest @ ..] = rules {
            let is_own = is_among(id, rule.ids());
            if contains(module.as_bytes(), rule.row().file.as_bytes()) {
                is_declared = is_own;
                break;
            }
            is_declared |= is_own;
            rules = rest;
        }
        if !is_declared && !is_among(id, SHARED_IDS) {
            panic!("declare this id in the rule's row of src/base/table.rs");
        }
        Id(id)
    }

    /// The id of this name, if `rule` can report it.
    pub fn find(rule: Rule, name: &str) -> Option<Id> {
        rule.ids().iter().chain(SHARED_IDS).find(|id| **id == name).map(|id| Id(id))
    }

    pub const fn as_str(self) -> &'static str {
        self.0
    }
}

impl Rule {
    /// `docs`, provided that they name each of the rule's ids in backticks. V3's name the shared ones too.
    #[doc(hidden)]
    pub const fn documented_by(self, docs: &'static str) -> &'static str {
        if !names_all(docs, self.ids()) || matches!(self, Rule::V3) && !names_all(docs, SHARED_IDS) {
            panic!("name each of the rule's ids in its .md file");
        }
        docs
    }
}

const fn names_all(docs: &str, mut ids: &[&str]) -> bool {
    while let [id, rest @ ..] = ids {
        let mut text = docs.as_bytes();
        loop {
            match text {
                [] => return false,
                [b'`', after @ ..] if matches!(strip_prefix(after, id.as_bytes()), Some([b'`', ..])) => break,
                [_, after @ ..] => text = after,
            }
        }
        ids = rest;
    }
    true
}

const fn is_among(id: &str, mut ids: &[&str]) -> bool {
    while let [other, rest @ ..] = ids {
        if matches!(strip_prefix(id.as_bytes(), other.as_bytes()), Some([])) {
            return true;
        }
        ids = rest;
    }
    false
}

const fn contains(mut text: &[u8], part: &[u8]) -> bool {
    while let [_, rest @ ..] = text {
        if strip_prefix(text, part).is_some() {
            return true;
        }
        text = rest;
    }
    false
}

/// The standard library's cannot run at compile time.
const fn strip_prefix<'a>(mut text: &'a [u8], mut prefix: &[u8]) -> Option<&'a [u8]> {
    while let ([a, text_rest @ ..], [b, prefix_rest @ ..]) = (text, prefix)
        && *a == *b
    {
        (text, prefix) = (text_rest, prefix_rest);
    }
    if prefix.is_empty() { Some(text) } else { None }
}
