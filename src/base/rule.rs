//! The names of the rules, and what their rows in the table say.

use std::fmt;

use serde::{Serialize, Serializer};

use super::Contract;

/// What a rule is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Family {
    /// An artifact, by the contract. What such a rule leaves unchecked is listed as skipped.
    Artifact,
    RouteTable,
    /// What the control plane refuses besides.
    Upload,
    Preflight,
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
    /// The stem of the rule's `.rs` and `.md` files.
    pub file: &'static str,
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

const PLAIN: Row = Row {
    file: "",
    family: Family::Artifact,
    since: Contract::V1_5_2,
    needs: &[],
    reads: &[],
    ids: &[],
    rejects: None,
};

macro_rules! declare {
    (
        engine { $($rule:ident $file:ident $(($($check:ident),*))? { $($field:ident: $value:expr),* $(,)? })* }
        preflight { $($later:ident $later_file:ident { $($later_field:ident: $later_value:expr),* $(,)? })* }
    ) => {
        /// A rule of the artifact contract (`V`), of tarball intake (`T`) or of upload hygiene (`H`).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "RuleName"))]
        #[non_exhaustive]
        pub enum Rule {
            $(#[doc = concat!("Rule ", stringify!($rule), ".")] $rule,)*
            $(#[doc(hidden)] $later,)*
        }

        impl Rule {
            /// Every rule of this crate, in the order of a report.
            pub const ALL: &[Rule] = &[$(Rule::$rule),*];

            /// Those, then the ones that only the npm package's preflight checks.
            #[doc(hidden)]
            pub const WITH_PREFLIGHT: &[Rule] = &[$(Rule::$rule,)* $(Rule::$later),*];

            /// The name as reports write it, such as `V8`.
            pub fn as_str(self) -> &'static str {
                match self {
                    $(Rule::$rule => stringify!($rule),)*
                    $(Rule::$later => stringify!($later),)*
                }
            }

            pub(crate) const fn row(self) -> &'static Row {
                use Family::*;
                use Part::*;
                use Rejection::*;
                match self {
                    $(Rule::$rule => &Row { file: stringify!($file), $($field: $value,)* ..PLAIN },)*
                    $(Rule::$later => &Row {
                        file: stringify!($later_file), family: Preflight, $($later_field: $later_value,)* ..PLAIN
                    },)*
                }
            }
        }
    };
}

rule_table!(declare);

impl Rule {
    /// The ids of its findings, besides those that reading any document can give.
    #[doc(hidden)]
    pub const fn ids(self) -> &'static [&'static str] {
        self.row().ids
    }

    /// The files and top-level folders whose bytes it reads.
    #[doc(hidden)]
    pub fn reads(self) -> &'static [&'static str] {
        self.row().reads
    }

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

impl Explanation {
    /// `docs` is the rule's `.md` file.
    #[doc(hidden)]
    pub fn new(rule: Rule, docs: &'static str) -> Explanation {
        let (heading, text) = docs.trim().split_once("\n\n").unwrap_or_default();
        let summary = text.split_once("\n\n").map_or(text, |(first, _)| first);
        Explanation { rule, title: heading.trim_start_matches("# "), summary, text }
    }
}
