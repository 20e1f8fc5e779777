//! The rules, one file each with its documentation beside it. The table in `base` lists them.
//!
//! No rule imports another or leaves anything for one, so they can run in any order.

#[macro_use]
mod context;
mod shared;

pub use self::context::Context;
pub use self::shared::code_files::CodeFiles;

use crate::base::{Explanation, Rule};
use crate::input::Tree;
use crate::model::manifest::Manifest;

/// A rule's check for each kind of input that it needs. Faults of shape are found earlier, by decoding.
#[derive(Default)]
pub(crate) struct Checks {
    pub check_tree: Option<fn(&Context<'_>, &Tree<'_>)>,
    pub check_manifest: Option<fn(&Context<'_>, &Manifest)>,
    pub check_artifact: Option<fn(&Context<'_>, &Manifest, &Tree<'_>)>,
}

macro_rules! module_of {
    ($file:ident) => {};
    ($file:ident($($check:ident),*)) => {
        pub(crate) mod $file;
    };
}

macro_rules! link {
    (engine { $($rule:ident $file:ident $(($($check:ident),*))? { $($row:tt)* })* } preflight $preflight:tt) => {
        $(module_of!($file $(($($check),*))?);)*

        impl Rule {
            pub(crate) fn checks(self) -> Checks {
                match self {
                    $(Rule::$rule => Checks { $($($check: Some($file::$check),)*)? ..Checks::default() },)*
                    _ => Checks::default(),
                }
            }

            /// The rule's documentation.
            pub fn explain(self) -> Explanation {
                let docs = match self {
                    $(Rule::$rule => {
                        const DOCS: &str = Rule::$rule.documented_by(include_str!(concat!(stringify!($file), ".md")));
                        DOCS
                    })*
                    _ => "# Preflight\n\nThe npm package checks and explains this rule.",
                };
                Explanation::new(self, docs)
            }
        }
    };
}

rule_table!(link);
