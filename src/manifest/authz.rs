//! The `authz` and `realtime` blocks, which the app and each module have alike.

use crate::json::Mark;
use crate::schema::{List, Map, Slot, Text, grammar};

/// What an owner declares for authorization.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Authz {
    /// The actions that it defines.
    pub actions: List<Text>,
    /// Its owned tables.
    pub ownership: Map<Ownership>,
    /// Its Cedar entity types.
    pub entities: Map<Entity>,
    /// The roles that it ships, with their actions.
    pub default_roles: Map<List<Text>>,
    /// The actions whose decisions are audited.
    pub sensitive: List<Text>,
    pub(crate) at: Mark,
}

/// The columns that scope an owned table.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ownership {
    /// The column of the owning user.
    pub owner: Text,
    /// The column of the organisation.
    pub org: Option<Text>,
}

/// A Cedar entity type.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entity {
    /// The table that a guard loads it from.
    pub table: Option<Text>,
    /// The id column; absent means `id`.
    pub id: Option<Text>,
    /// The attributes that policies can read.
    pub attrs: List<Text>,
}

impl Authz {
    pub(super) fn decode(slot: Slot<'_>) -> Authz {
        let [actions, ownership, entities, default_roles, sensitive] =
            slot.fields(["actions", "ownership", "entities", "default_roles", "sensitive"]);
        let action_names = |slot: Slot<'_>| slot.optional_names(256, &grammar::DOTTED);
        Authz {
            actions: action_names(actions),
            ownership: ownership.or_default(|slot| slot.map(0..=256, &grammar::AUTHZ_TABLE, decode_ownership)),
            entities: entities.or_default(|slot| slot.map(0..=256, &grammar::ENTITY_TYPE, decode_entity)),
            default_roles: default_roles.or_default(|slot| slot.map(0..=64, &grammar::ROLE, action_names)),
            sensitive: action_names(sensitive),
            at: slot.mark(),
        }
    }
}

fn column(slot: Slot<'_>) -> Text {
    slot.text(&grammar::COLUMN)
}

fn decode_ownership(slot: Slot<'_>) -> Ownership {
    let [owner, org] = slot.fields(["owner", "org"]);
    Ownership { owner: column(owner), org: org.optional(column) }
}

fn decode_entity(slot: Slot<'_>) -> Entity {
    let [table, id, attrs] = slot.fields(["table", "id", "attrs"]);
    Entity {
        table: table.optional(|slot| slot.text(&grammar::AUTHZ_TABLE)),
        id: id.optional(column),
        attrs: attrs.names(64, &grammar::COLUMN),
    }
}

pub(super) fn decode_feeds(realtime: Slot<'_>) -> Map<Text> {
    let [feeds] = realtime.optional_fields(["feeds"]);
    feeds.or_default(|slot| slot.map(0..=256, &grammar::FEED_TABLE, |topic| topic.text(&grammar::FEED)))
}
