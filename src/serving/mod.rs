//! What an artifact means to those who serve it. Everything here is pure.
//!
//! A request meets these in order: the [`HostTable`] finds its deployment, the [`PublicIndex`] a static file, and the
//! [`Router`] a route. [`effective_settings`] gives the limits and the headers that it is answered under.

mod csp;
mod decision;
mod hosts;
mod public;
mod router;
mod security;
pub(crate) mod settings;
mod target;
mod trie;

pub use csp::{CspDirective, CspSource, NONCE_PLACEHOLDER};
pub use decision::{Decision, Param};
pub use hosts::{HostTable, Resolution};
pub use public::{PublicIndex, ServedFile};
pub use router::Router;
pub use security::{CorsSettings, CspSettings, HeaderSettings, RateLimitSettings, SecuritySettings};
use serde::{Serialize, Serializer};
pub(crate) use settings::zone_name;
pub use settings::{
    AiSettings, ImageSettings, InvalidNonce, ModuleSettings, Settings, SettingsOptions, StorageSettings,
    effective_settings, effective_settings_with,
};

/// Names with their values, in order. Serialises as an object.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairs<'a, T>(pub Vec<(&'a str, T)>);

impl<T> Pairs<'_, T> {
    /// The value under `name`.
    pub fn get(&self, name: &str) -> Option<&T> {
        self.0.iter().find(|(other, _)| *other == name).map(|(_, value)| value)
    }
}

impl<T: Serialize> Serialize for Pairs<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}
