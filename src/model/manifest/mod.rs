//! Typed models of `manifest.json`, the indexes and the route table, and their decoding.
//!
//! Strings are [`Text`], arrays [`List`] and objects with free keys [`Map`]; each dereferences to the plain value.

mod authz;
mod entries;
mod events;
mod indexes;
mod limits;
mod modules;
mod route_table;
mod routes;
mod security;
mod templates;

pub use authz::{Authz, Entity, Ownership, PLATFORM_ACTION};
pub use entries::Entry;
pub use events::Event;
pub use indexes::{Override, PublicFile};
pub(crate) use indexes::{checksums, overrides, public_index};
pub use limits::LimitOverrides;
pub use modules::{Filler, Isolation, Module, ModuleExports, ModulePermissions};
pub(crate) use route_table::route_table;
pub use route_table::{HostEntry, HostStatus};
pub use routes::{Guard, GuardResource, Job, Method, Page, Route, RouteKind, Segment, Tool, segments};
pub use security::{Cors, Csp, Headers, RateLimit, Security};
pub use templates::{Template, TemplateKind};

use crate::base::text::listed;
use crate::base::{Findings, JsonFile, Mark, Rule};
pub use crate::formats::config::ConfigValue;
use crate::formats::json::{Document, Value};
use crate::model::decode::grammar::{self, choice};
use crate::model::decode::{Decoder, Slot};
pub use crate::model::decode::{List, Map, Marked, Text};
use crate::model::features::NO_CODE;
use crate::model::options::{Options, Stage};
pub use crate::model::tier::{Limits, Tier};

/// The owner name of everything that belongs to no module.
pub const APP: &str = "app";

/// `manifest.json`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Manifest {
    /// `artifact.version`: 0 or 1.
    pub version: Marked<u8>,
    /// `app.name`.
    pub name: Text,
    /// `app.timezone`, as written.
    pub timezone: Text,
    /// `code.format`.
    pub code_format: Marked<CodeFormat>,
    /// `code.entry`: module id to path inside `code/`.
    pub code_entries: Map<Text>,
    /// What the build recorded for each module id.
    pub entries: Option<Map<Entry>>,
    /// The routes of the app and its modules.
    pub routes: List<Route>,
    /// The templates, by id.
    pub templates: Map<Template>,
    /// `permissions.network`.
    pub network: List<Text>,
    /// `permissions.secrets`.
    pub secrets: List<Text>,
    /// The limits that the app lowers.
    pub limits: LimitOverrides,
    /// Web-layer settings, without defaults filled in.
    pub security: Security,
    /// The installed modules, dependencies first.
    pub modules: List<Module>,
    /// The fillers of each slot, in render order.
    pub slots: Map<List<Filler>>,
    /// The app's own authorization block.
    pub authz: Option<Authz>,
    /// `realtime.feeds`: table to topic pattern.
    pub feeds: Map<Text>,
    /// `storage.allowed_types`.
    pub allowed_types: Option<List<Text>>,
    /// `storage.images.widths`.
    pub image_widths: Option<List<Marked<u32>>>,
    /// `ai.mode`.
    pub ai_mode: Option<Marked<AiMode>>,
    /// The events that the app emits, by name.
    pub events: Map<Event>,
}

choice! {
    /// How `code/` is laid out.
    CodeFormat { EsmDir = "esm-dir", Eszip = "eszip" }
}

choice! {
    /// How the app reaches a language model.
    AiMode { Gateway = "gateway", Direct = "direct" }
}

/// The app or a module, with what both can declare.
#[derive(Clone, Copy)]
#[doc(hidden)]
pub struct Owner<'a> {
    pub name: &'a str,
    pub authz: Option<&'a Authz>,
    pub feeds: &'a Map<Text>,
}

impl Manifest {
    /// The manifest, as far as it can be read, and whether all of it fits the schema.
    pub(crate) fn read(document: &Document<'_>, options: &Options, findings: &Findings) -> Option<(Manifest, bool)> {
        let decoder = Decoder::new(document, findings).for_contract(options.contract);
        decoder.root().object()?;
        // The worker leaves V4 out, but still holds the zone to the schema.
        let zone_rule = if options.stage == Stage::Load { Rule::V3 } else { Rule::V4 };
        let mut manifest = Manifest::decode(decoder.root(), zone_rule);
        modules::set_aside_misnamed(&mut manifest.modules, findings);
        Some((manifest, decoder.is_faultless()))
    }

    /// A manifest that declares nothing.
    pub(crate) fn blank() -> Manifest {
        let document = Document::empty_object(JsonFile::Manifest);
        Manifest::decode(Decoder::new(&document, &Findings::default()).root(), Rule::V3)
    }

    /// `zone_rule` is the rule for an `app.timezone` of the wrong shape.
    fn decode(root: Slot<'_>, zone_rule: Rule) -> Manifest {
        fields!(let {
            comment = "$comment", artifact, app, code, entries, routes, templates, permissions, limits, security,
            modules, slots, authz, realtime, storage, ai, events since V1_8,
        } = root);
        comment.optional(Slot::string);
        fields!(let { version } = artifact);
        fields!(let { name, timezone } = app);
        fields!(let { format, entry } = code);
        fields!(let { network, secrets } = permissions);
        fields!(let { allowed_types, images } = storage?);
        fields!(let { widths } = images?);
        fields!(let { ai_mode = "mode" } = ai?);
        let mut manifest = Manifest {
            version: decode_version(version),
            name: name.text(&grammar::APP_NAME),
            timezone: timezone.reported_as(zone_rule).text(&grammar::ZONE),
            code_format: format.choice(),
            code_entries: decode_code_entries(entry),
            entries: entries.optional(|slot| slot.map(0..=10_000, &grammar::MODULE_ID, Entry::decode)),
            routes: routes.list(1..=10_000, Route::decode),
            templates: templates.or_default(|slot| slot.map(0..=10_000, &grammar::TEMPLATE_ID, Template::decode)),
            network: network.names(256, &grammar::NETWORK),
            secrets: secrets.names(256, &grammar::SECRET),
            limits: LimitOverrides::decode(limits),
            security: Security::decode(security),
            modules: modules.or_default(modules::decode_list),
            slots: slots
                .or_default(|slot| slot.map(0..=256, &grammar::DOTTED, |list| list.list(1..=64, Filler::decode))),
            authz: authz.optional(Authz::decode),
            feeds: authz::decode_feeds(realtime),
            allowed_types: allowed_types.optional(decode_allowed_types),
            image_widths: widths
                .optional(|slot| slot.reported_as(Rule::V29).set(1..=16, Rule::V29, &|w| w.integer(16..=4096))),
            ai_mode: ai_mode.optional(Slot::choice),
            events: events.or_default(|slot| slot.map(0..=64, &grammar::APP_EVENT, Event::decode)),
        };
        if manifest.version.sound() == Some(&0) {
            let is_array = matches!(modules.node().map(|node| node.value()), Some(Value::Array(_)));
            let route = manifest.routes.iter().find(|route| !matches!(route.kind, RouteKind::Function { .. }));
            let features = [
                ("templates", templates.mark()),
                ("security", security.mark()),
                ("a modules array", if is_array { modules.mark() } else { Mark::NOWHERE }),
                ("slots", slots.mark()),
                ("authz", authz.mark()),
                ("realtime", realtime.mark()),
                ("storage", storage.mark()),
                ("ai", ai.mark()),
                ("routes other than functions", route.map_or(Mark::NOWHERE, |route| route.at)),
            ];
            manifest.refuse_in_version_0(version, &features);
        }
        manifest
    }

    /// With several features of version 1, the version is the one fault, and nothing is held to it.
    fn refuse_in_version_0(&mut self, version: Slot<'_>, features: &[(&str, Mark)]) {
        let used: Vec<_> = features.iter().filter(|(_, at)| *at != Mark::NOWHERE).collect();
        let at = match used.as_slice() {
            [] => return,
            [(_, at)] => *at,
            _ => std::mem::take(&mut self.version).at,
        };
        let names = listed(&mut used.iter().map(|(name, _)| *name), "or");
        let reason = format_args!("a version 0 manifest cannot have {names}");
        version.fault_at(Rule::V3, at.into(), id!("needs-version-1"), "not", reason).help("set artifact.version to 1");
    }

    /// Each secret named `AI_<PROVIDER>_KEY`, with its provider.
    pub(crate) fn ai_providers(&self) -> impl Iterator<Item = (&Text, &str)> {
        let keys =
            self.secrets.iter().filter_map(|secret| Some((secret, secret.strip_prefix("AI_")?.strip_suffix("_KEY")?)));
        keys.filter(|(_, provider)| !provider.is_empty() && !provider.contains('_'))
    }

    /// The entries, unless there are none or the version cannot have them.
    #[doc(hidden)]
    pub fn recorded_entries(&self) -> Option<&Map<Entry>> {
        self.entries.as_ref().filter(|_| self.version.sound() != Some(&0))
    }

    /// Whether this is an app of templates alone. V30 then says all that there is to say about code.
    #[doc(hidden)]
    pub fn has_no_code(&self) -> bool {
        self.code_entries.is_complete() && self.code_entries.is_empty()
    }

    /// Where this version keeps the public index.
    #[doc(hidden)]
    pub fn public_index(&self) -> Option<JsonFile> {
        self.version.sound().map(|&version| if version == 0 { JsonFile::PublicIndexV0 } else { JsonFile::PublicIndex })
    }

    /// The modules in order, then the app: the order of the migrations.
    #[doc(hidden)]
    pub fn owners(&self) -> impl Iterator<Item = Owner<'_>> {
        let modules = self.modules.iter().map(|module| Owner {
            name: &module.name,
            authz: module.authz.as_ref(),
            feeds: &module.feeds,
        });
        modules.chain([Owner { name: APP, authz: self.authz.as_ref(), feeds: &self.feeds }])
    }
}

fn decode_version(slot: Slot<'_>) -> Marked<u8> {
    match slot.node().map(|node| node.value()) {
        Some(Value::Number(number)) if number != 0.0 && number != 1.0 => {
            let help = if (1.0..2.0).contains(&number) {
                "every contract from 1 to 1.5 is written as version 1"
            } else {
                "a later version needs a later release of this validator"
            };
            slot.fault(id!("unknown-version"), "enum", format_args!("the artifact version must be 0 or 1")).help(help);
            Marked::default()
        }
        _ => slot.integer(0..=1),
    }
}

fn decode_code_entries(slot: Slot<'_>) -> Map<Text> {
    if matches!(slot.node().map(|node| node.value()), Some(Value::Object(0))) && !slot.has(NO_CODE) {
        slot.too_few("minProperties").help_with(|| slot.later(NO_CODE));
        return Map::new(List::unreadable());
    }
    slot.map(0..=usize::MAX, &grammar::MODULE_ID, |path| path.path(&grammar::MODULE_PATH))
}

fn decode_allowed_types(slot: Slot<'_>) -> List<Text> {
    slot.names(64, &grammar::MIME_TYPE)
}
