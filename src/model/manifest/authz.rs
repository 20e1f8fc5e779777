//! The `authz` and `realtime` blocks, which the app and each module have alike.

use crate::base::{Mark, Rule};
use crate::model::decode::{List, Map, Slot, Text, grammar};

/// The one action that the platform itself declares.
#[doc(hidden)]
pub const PLATFORM_ACTION: &str = "realtime.subscribe";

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
    /// The boolean attributes that the app adds to `Renox::User`.
    pub user_attrs: List<Text>,
    #[doc(hidden)]
    pub at: Mark,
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
        fields!(let { actions, ownership, entities, default_roles, sensitive, user_attrs since V1_12 } = slot);
        let action_names = |slot: Slot<'_>| slot.optional_names(256, &grammar::DOTTED);
        Authz {
            actions: action_names(actions),
            ownership: ownership.or_default(|slot| slot.map(0..=256, &grammar::AUTHZ_TABLE, decode_ownership)),
            entities: entities.or_default(|slot| slot.map(0..=256, &grammar::ENTITY_TYPE, decode_entity)),
            default_roles: default_roles.or_default(|slot| slot.map(0..=64, &grammar::ROLE, action_names)),
            sensitive: action_names(sensitive),
            user_attrs: user_attrs.reported_as(Rule::V24).optional_names(8, &grammar::USER_ATTRIBUTE),
            at: slot.mark(),
        }
    }
}

fn column(slot: Slot<'_>) -> Text {
    slot.text(&grammar::COLUMN)
}

fn decode_ownership(slot: Slot<'_>) -> Ownership {
    fields!(let { owner, org } = slot);
    Ownership { owner: column(owner), org: org.optional(column) }
}

fn decode_entity(slot: Slot<'_>) -> Entity {
    fields!(let { table, id, attrs } = slot);
    Entity {
        table: table.optional(|slot| slot.text(&grammar::AUTHZ_TABLE)),
        id: id.optional(column),
        attrs: attrs.names(64, &grammar::COLUMN),
    }
}

pub(super) fn decode_feeds(realtime: Slot<'_>) -> Map<Text> {
    fields!(let { feeds } = realtime?);
    feeds.or_default(|slot| slot.map(0..=256, &grammar::FEED_TABLE, |topic| topic.text(&grammar::FEED)))
}
