//! `manifest.entries`.

use crate::model::decode::{List, Marked, Slot, Text, grammar};

/// What the build recorded for a code entry.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// Its static export names.
    pub exports: List<Text>,
    /// Whether it is evaluated when the isolate is created; absent means yes.
    pub eager: Option<Marked<bool>>,
    /// The keys of a hooks entry's `hooks` export.
    pub hooks: Option<List<Text>>,
    /// The keys of its `on` export.
    pub on: Option<List<Text>>,
}

impl Entry {
    #[doc(hidden)]
    pub fn is_lazy(&self) -> bool {
        self.eager.as_ref().and_then(Marked::sound) == Some(&false)
    }

    /// Whether it certainly does not record `export`. The schema caps the list at 256 names.
    pub(crate) fn omits(&self, export: &str) -> bool {
        self.exports.complete && !self.exports.names().any(|name| name == export)
    }

    pub(super) fn decode(slot: Slot<'_>) -> Entry {
        fields!(let { exports, eager, hooks since V1_9, on since V1_9 } = slot);
        Entry {
            exports: exports.names(256, &grammar::EXPORT),
            eager: eager.optional(Slot::flag),
            hooks: hooks.optional(|slot| slot.names(64, &grammar::DOTTED)),
            on: on.optional(|slot| slot.names(256, &grammar::DOTTED)),
        }
    }
}
