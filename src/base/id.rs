//! Finding ids. Only a rule table declares them, so a misspelt one does not compile.

#![expect(clippy::panic, reason = "evaluated at compile time, where a panic fails the build")]

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize};

use super::Rule;
use super::documents::deserialize_known;
use super::table::SHARED_IDS;

/// The id of this name, which some row of the rule table must declare.
macro_rules! id {
    ($name:literal) => {{
        const ID: $crate::base::Id = $crate::base::Id::of_contract($name);
        ID
    }};
}

/// A stable name for a kind of fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Id(&'static str);

impl Id {
    /// For constants only: an id that the contract's table lacks fails the build.
    pub const fn of_contract(name: &str) -> Id {
        match Id::in_contract(name) {
            Some(id) => id,
            None => panic!("declare this id in the rule's row of src/base/table.rs"),
        }
    }

    const fn in_contract(name: &str) -> Option<Id> {
        let (mut found, mut rules) = (Id::among(SHARED_IDS, name), Rule::ALL);
        while let (None, [rule, rest @ ..]) = (found, rules) {
            (found, rules) = (Id::among(rule.row().ids, name), rest);
        }
        found
    }

    /// The id of this name, if it is one of the `declared` ones.
    pub const fn among(mut declared: &[&'static str], name: &str) -> Option<Id> {
        while let [id, rest @ ..] = declared {
            // `==` on strings cannot run at compile time, and ids are in lower case.
            if id.eq_ignore_ascii_case(name) {
                return Some(Id(id));
            }
            declared = rest;
        }
        None
    }

    /// As reports write it.
    pub const fn as_str(self) -> &'static str {
        self.0
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Id, D::Error> {
        deserialize_known(deserializer, Id::in_contract)
    }
}

/// The ids of a rule's findings, besides the [`SHARED_IDS`].
pub fn ids_of(rule: Rule) -> &'static [&'static str] {
    rule.row().ids
}
