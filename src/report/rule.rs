//! The names of the rules.

use std::fmt;

use serde::{Serialize, Serializer};

macro_rules! rules {
    ($($name:ident)*) => {
        /// A rule of the artifact contract (`V`), of tarball intake (`T`) or of upload hygiene (`H`).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Rule {
            $(#[doc = concat!("Rule ", stringify!($name), ".")] $name,)*
        }

        impl Rule {
            /// Every rule, in the order of a report.
            pub const ALL: &[Rule] = &[$(Rule::$name),*];

            /// The name as reports write it, such as `V8`.
            pub fn as_str(self) -> &'static str {
                match self {
                    $(Rule::$name => stringify!($name),)*
                }
            }
        }
    };
}

rules! {
    V1 V2 V3 V4 V5 V6 V7 V8 V9 V10 V11 V12 V13 V14 V15 V16 V17 V18 V19 V20 V21 V22 V23 V24 V25 V26 V27 V28 V29
    T1 T2 T3 T4 T5 T6 T7 T8
    H1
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
