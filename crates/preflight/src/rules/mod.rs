//! The rules, one file each with its documentation beside it. The engine's rule table lists them.

use renox_artifact::internal::Context;
use renox_artifact::{Explanation, Rule};

use crate::analysis::Rehearsal;

type Check = fn(&Context<'_>, &Rehearsal<'_>);

macro_rules! link {
    (engine $engine:tt preflight { $($rule:ident $file:ident $row:tt)* }) => {
        $(mod $file;)*

        pub(crate) const CHECKS: &[(Rule, Check)] = &[$((Rule::$rule, $file::check)),*];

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
