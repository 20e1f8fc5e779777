//! `manifest.events`.

use crate::model::decode::{Slot, Text, grammar};

/// An event that the app emits.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Event {
    /// The JSON Schema of its payload, as JSON text.
    pub payload: Text,
    /// What it means.
    pub description: Option<Text>,
}

impl Event {
    pub(super) fn decode(slot: Slot<'_>) -> Event {
        fields!(let { payload, description } = slot);
        Event {
            payload: payload.any_object(),
            description: description.optional(|slot| slot.text(&grammar::EVENT_DESCRIPTION)),
        }
    }
}
