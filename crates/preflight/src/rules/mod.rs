//! The rules, one file each with its documentation beside it. The engine's rule table lists them.

use renox_artifact::internal::Context;
use renox_artifact::{Explanation, Rule, Tree};

use crate::analysis::Rehearsal;

#[derive(Clone, Copy)]
pub(crate) enum Check {
    /// What the control plane does with the files, whatever the manifest says.
    Files(fn(&Context<'_>, &Tree<'_>)),
    Deployment(fn(&Context<'_>, &Rehearsal<'_>)),
}

macro_rules! check_of {
    (H2 $file:ident) => {
        Check::Files($file::check)
    };
    ($rule:ident $file:ident) => {
        Check::Deployment($file::check)
    };
}

macro_rules! link {
    (engine $engine:tt preflight { $($rule:ident $file:ident $row:tt)* }) => {
        $(mod $file;)*

        pub(crate) const CHECKS: &[(Rule, Check)] = &[$((Rule::$rule, check_of!($rule $file))),*];

        /// The documentation of any rule, preflight's included.
        pub fn explain(rule: Rule) -> Explanation {
            match rule {
                $(Rule::$rule => {
                    const DOCS: &str = Rule::$rule.documented_by(include_str!(concat!(stringify!($file), ".md")));
                    Explanation::new(rule, DOCS)
                })*
                _ => rule.explain(),
            }
        }
    };
}

rule_table!(link);
