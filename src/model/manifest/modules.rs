//! Installed modules and slot fillers.

use super::APP;
use super::authz::{Authz, decode_feeds};
use crate::base::{Findings, Mark, Rule};
use crate::formats::config::ConfigValue;
use crate::formats::json::Value;
use crate::model::decode::grammar::{self, choice};
use crate::model::decode::{List, Map, Marked, Slot, Text};

/// The largest integer that JavaScript and Rust read alike.
pub(super) const MAX_SAFE_INTEGER: i64 = (1 << 53) - 1;

choice! {
    /// Where a module's code runs.
    Isolation { Shared = "shared", Isolate = "isolate" }
}

/// An installed module, as the lock recorded it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Module {
    /// Its name, which prefixes its ids, tables and secrets.
    pub name: Text,
    /// Its version.
    pub version: Text,
    /// The content hash of its source tree.
    pub hash: Text,
    /// Where it was installed from.
    pub source: Text,
    /// The URL path that its routes are under.
    pub mount: Text,
    /// Where its code runs.
    pub isolation: Marked<Isolation>,
    /// The modules that it depends on.
    pub dependencies: List<Text>,
    /// Its resolved configuration.
    pub config: Map<Marked<ConfigValue>>,
    /// What the runtime lets it do.
    pub permissions: ModulePermissions,
    /// What the tenant approved.
    pub approved: ModulePermissions,
    /// Its public API.
    pub exports: ModuleExports,
    /// Its authorization block.
    pub authz: Option<Authz>,
    /// `realtime.feeds`: table to topic pattern.
    pub feeds: Map<Text>,
    /// `storage.allowed_types`.
    pub allowed_types: Option<List<Text>>,
}

/// What a module may do.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ModulePermissions {
    /// `<name>__*`, if it has tables.
    pub tables: Option<Text>,
    /// Its `fetch` allowlist.
    pub network: List<Text>,
    /// Its secrets.
    pub secrets: List<Text>,
    /// The slots that it may fill.
    pub slots: List<Text>,
    /// The hooks that it may fill.
    pub hooks: List<Text>,
    /// The roles that it may assign.
    pub roles: List<Text>,
    #[doc(hidden)]
    pub at: Mark,
}

/// A module's public API.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ModuleExports {
    /// Its services.
    pub services: List<Text>,
    /// Its events, each with the JSON Schema of its payload as JSON text.
    pub events: Map<Text>,
    /// Its hook points.
    pub hooks: List<Text>,
    /// Its public SQL views.
    pub views: List<Text>,
    /// The error codes that its services throw.
    pub errors: List<Text>,
}

/// A partial that a module renders into a slot.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Filler {
    /// The module, or from contract 1.8 `app`.
    pub module: Text,
    /// The partial's template id.
    pub template: Text,
    /// The action that a viewer needs.
    pub requires: Option<Text>,
}

impl ModulePermissions {
    /// Each list with its key.
    pub fn lists(&self) -> [(&'static str, &List<Text>); 5] {
        [
            ("network", &self.network),
            ("secrets", &self.secrets),
            ("slots", &self.slots),
            ("hooks", &self.hooks),
            ("roles", &self.roles),
        ]
    }

    fn decode(slot: Slot<'_>) -> ModulePermissions {
        fields!(let { tables, network, secrets, slots, hooks, roles } = slot);
        ModulePermissions {
            tables: tables.optional(|slot| slot.text(&grammar::TABLE_PREFIX)),
            network: network.names(256, &grammar::NETWORK),
            secrets: secrets.names(64, &grammar::SECRET),
            slots: slots.names(64, &grammar::DOTTED),
            hooks: hooks.names(64, &grammar::DOTTED),
            roles: roles.optional_names(64, &grammar::ROLE),
            at: slot.mark(),
        }
    }
}

/// An array or, from before modules existed, an empty object. A module without a name is left out.
pub(super) fn decode_list(slot: Slot<'_>) -> List<Module> {
    match slot.node().map(|node| node.value()) {
        Some(Value::Object(0)) => List::default(),
        _ => slot.list(0..=64, |item| Some(decode_module(item)).filter(|module| module.name.sound().is_some())),
    }
}

fn decode_module(slot: Slot<'_>) -> Module {
    fields!(let {
            name, version, hash, source, mount, isolation, dependencies, config, permissions, approved, exports, authz,
            realtime, storage,
        } = slot);
    fields!(let { services, events, hooks, views, errors since V1_11 } = exports);
    fields!(let { allowed_types } = storage?);
    Module {
        name: name.text(&grammar::LISTED_MODULE),
        version: version.text(&grammar::SEMVER),
        hash: hash.text(&grammar::SHA256),
        source: source.text(&grammar::SOURCE),
        mount: mount.text(&grammar::MOUNT),
        isolation: isolation.choice(),
        dependencies: dependencies.names(64, &grammar::MODULE_NAME),
        config: config.map(0..=64, &grammar::CONFIG_KEY, decode_config_value),
        permissions: ModulePermissions::decode(permissions),
        approved: ModulePermissions::decode(approved),
        exports: ModuleExports {
            services: services.optional_names(256, &grammar::SERVICE),
            events: events.or_default(|slot| slot.map(0..=256, &grammar::DOTTED, Slot::any_object)),
            hooks: hooks.optional_names(64, &grammar::DOTTED),
            views: views.optional_names(64, &grammar::VIEW),
            errors: errors.optional_names(32, &grammar::MODULE_ERROR),
        },
        authz: authz.optional(Authz::decode),
        feeds: decode_feeds(realtime),
        allowed_types: allowed_types.optional(super::decode_allowed_types),
    }
}

fn decode_config_value(slot: Slot<'_>) -> Marked<ConfigValue> {
    slot.marked(match slot.node().map(|node| node.value()) {
        Some(Value::Text(text)) => Some(ConfigValue::Text(text.to_owned())),
        Some(Value::Flag(flag)) => Some(ConfigValue::Flag(flag)),
        Some(Value::Number(_)) => {
            slot.integer::<i64>(-MAX_SAFE_INTEGER..=MAX_SAFE_INTEGER).sound().copied().map(ConfigValue::Integer)
        }
        _ => slot.mismatch("a string, an integer or a boolean"),
    })
}

impl Filler {
    pub(super) fn decode(slot: Slot<'_>) -> Option<Filler> {
        fields!(let { module, template, requires } = slot);
        Some(Filler {
            module: module.text(&grammar::MODULE_NAME),
            template: template.text(&grammar::TEMPLATE_ID),
            requires: requires.optional(|slot| slot.text(&grammar::DOTTED)),
        })
    }
}

const RESERVED_NAMES: [&str; 3] = [APP, "renox", "authz"];

/// Reports and removes modules with a reserved, malformed or repeated name. Every id, table and secret of a module
/// follows from its name, so the other rules would only repeat this fault.
pub(super) fn set_aside_misnamed(modules: &mut List<Module>, findings: &Findings) {
    let mut seen = foldhash::HashSet::default();
    let before = modules.len();
    modules.items.retain(|Module { name, .. }| {
        let (id, why) = if RESERVED_NAMES.contains(&name.as_str()) {
            (id!("bad-module-name"), "is reserved")
        } else if name.contains("__") || name.ends_with('_') {
            (id!("bad-module-name"), "has \"__\" or ends in \"_\", which would blur the prefix of its tables")
        } else if !seen.insert(name.to_string()) {
            (id!("duplicate-module"), "is listed twice")
        } else {
            return true;
        };
        findings.violation(Rule::V17, id, name, format_args!("the module name {} {why}", name.quoted()));
        false
    });
    modules.complete &= modules.len() == before;
}
