//! The versions of the artifact contract.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, de};

use super::text::{Quoted, listed, one_line};

const LATEST_NAME: &str = "latest";

macro_rules! contracts {
    ($($(#[$attribute:meta])* $variant:ident = $name:literal,)*) => {
        /// A version of the artifact contract. A manifest does not say which one it is written for.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Contract {
            $(#[doc = concat!("Contract ", $name, ".")] $(#[$attribute])* $variant,)*
        }

        impl Contract {
            /// Every version that is known, the oldest first.
            pub const ALL: &[Contract] = &[$(Contract::$variant),*];

            /// The version's number, such as `1.8`.
            pub fn as_str(self) -> &'static str {
                match self {
                    $(Contract::$variant => $name,)*
                }
            }
        }
    };
}

contracts! {
    #[default]
    V1_5_2 = "1.5.2",
    V1_6 = "1.6",
    V1_7 = "1.7",
    V1_8 = "1.8",
    V1_9 = "1.9",
    V1_10 = "1.10",
    V1_11 = "1.11",
    V1_12 = "1.12",
    V1_13 = "1.13",
}

impl Contract {
    /// The newest version that this release knows.
    pub const LATEST: Contract = *Contract::ALL.last().expect("the list is not empty");

    /// Every name that parses: the numbers, then `latest`.
    #[doc(hidden)]
    pub fn names() -> impl Iterator<Item = &'static str> {
        Contract::ALL.iter().map(|contract| contract.as_str()).chain([LATEST_NAME])
    }

    /// Help for something that this version is the first to have.
    pub(crate) fn help_on(self, what: impl fmt::Display) -> String {
        format!("contract {self} allows {what}; select it with the contract option (--contract {self})")
    }
}

impl fmt::Display for Contract {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// A name that is neither a known version's number nor `latest`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownContract(String);

impl fmt::Display for UnknownContract {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = one_line(&Quoted(&self.0).to_string());
        write!(
            f,
            "{name} is not a contract version; use {}",
            listed(&mut Contract::names().map(|name| name as &str), "or")
        )
    }
}

impl std::error::Error for UnknownContract {}

impl FromStr for Contract {
    type Err = UnknownContract;

    fn from_str(name: &str) -> Result<Contract, UnknownContract> {
        let numbered = Contract::ALL.iter().copied().find(|contract| contract.as_str() == name);
        numbered.or((name == LATEST_NAME).then_some(Contract::LATEST)).ok_or_else(|| UnknownContract(name.to_owned()))
    }
}

impl<'de> Deserialize<'de> for Contract {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Contract, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
