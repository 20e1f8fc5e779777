//! Typed models of `manifest.json`, the indexes and the route table, and their decoding.
//!
//! Strings are [`Text`], arrays [`List`] and objects with free keys [`Map`]; each dereferences to the plain value.

mod authz;
mod indexes;
mod limits;
mod modules;
mod route_table;
mod routes;
mod security;

pub use authz::{Authz, Entity, Ownership};
pub use indexes::{Override, PublicFile};
pub(crate) use indexes::{checksums, overrides, public_index};
pub use limits::{LimitOverrides, Limits, Tier};
pub use modules::{ConfigValue, Filler, Isolation, Module, ModuleExports, ModulePermissions};
pub(crate) use route_table::route_table;
pub use route_table::{HostEntry, HostStatus};
pub use routes::{Guard, GuardResource, Job, Method, Page, Route, RouteKind, Segment, Tool, segments};
pub use security::{Cors, Csp, Headers, RateLimit, Security};

use crate::json::{JsonFile, Mark, Value};
use crate::report::Rule;
use crate::schema::Slot;
use crate::schema::grammar::{self, choice};
pub use crate::schema::{List, Map, Marked, Text};
use crate::text::listed;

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
}

choice! {
    /// How `code/` is laid out.
    CodeFormat { EsmDir = "esm-dir", Eszip = "eszip" }
}

choice! {
    /// How the app reaches a language model.
    AiMode { Gateway = "gateway", Direct = "direct" }
}

choice! {
    /// What a template is for.
    TemplateKind { Page = "page", Layout = "layout", Partial = "partial", Error = "error", NotFound = "not_found" }
}

/// What the build recorded for a code entry.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// Its static export names.
    pub exports: List<Text>,
    /// Whether it is evaluated when the isolate is created; absent means yes.
    pub eager: Option<Marked<bool>>,
}

/// A compiled template.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Template {
    /// What it is for.
    pub kind: Marked<TemplateKind>,
    /// A page's fragments: name to the id of its element.
    pub fragments: Map<Option<Text>>,
}

/// The app or a module, with what both can declare.
#[derive(Clone, Copy)]
pub(crate) struct Owner<'a> {
    pub name: &'a str,
    pub authz: Option<&'a Authz>,
    pub feeds: &'a Map<Text>,
}

impl Manifest {
    /// `zone_rule` is the rule for an `app.timezone` of the wrong shape.
    pub(crate) fn decode(root: Slot<'_>, zone_rule: Rule) -> Manifest {
        #[rustfmt::skip]
        let [comment, artifact, app, code, entries, routes, templates, permissions, limits, security, modules, slots,
            authz, realtime, storage, ai] = root.fields(["$comment", "artifact", "app", "code", "entries", "routes",
            "templates", "permissions", "limits", "security", "modules", "slots", "authz", "realtime", "storage", "ai"]);
        comment.optional(Slot::string);
        let [version] = artifact.fields(["version"]);
        let [name, timezone] = app.fields(["name", "timezone"]);
        let [format, entry] = code.fields(["format", "entry"]);
        let [network, secrets] = permissions.fields(["network", "secrets"]);
        let [allowed_types, images] = storage.optional_fields(["allowed_types", "images"]);
        let [widths] = images.optional_fields(["widths"]);
        let [ai_mode] = ai.optional_fields(["mode"]);
        let mut manifest = Manifest {
            version: decode_version(version),
            name: name.text(&grammar::APP_NAME),
            timezone: timezone.under(zone_rule).text(&grammar::ZONE),
            code_format: format.choice(),
            code_entries: entry.map(1..=usize::MAX, &grammar::MODULE_ID, |path| path.path(&grammar::MODULE_PATH)),
            entries: entries.optional(|slot| slot.map(0..=10_000, &grammar::MODULE_ID, decode_entry)),
            routes: routes.list(1..=10_000, Route::decode),
            templates: templates.or_default(|slot| slot.map(0..=10_000, &grammar::TEMPLATE_ID, decode_template)),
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
                .optional(|slot| slot.under(Rule::V29).set(1..=16, Rule::V29, &|w| w.integer(16..=4096))),
            ai_mode: ai_mode.optional(Slot::choice),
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
        version.fault_at(Rule::V3, at.into(), "needs-version-1", "not", reason).help("set artifact.version to 1");
    }

    /// Where this version keeps the public index.
    pub(crate) fn public_index(&self) -> Option<JsonFile> {
        self.version.sound().map(|&version| if version == 0 { JsonFile::PublicIndexV0 } else { JsonFile::PublicIndex })
    }

    /// The modules in order, then the app: the order of the migrations.
    pub(crate) fn owners(&self) -> impl Iterator<Item = Owner<'_>> {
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
            slot.fault("unknown-version", "enum", format_args!("the artifact version must be 0 or 1")).help(help);
            Marked::default()
        }
        _ => slot.integer(0..=1),
    }
}

fn decode_entry(slot: Slot<'_>) -> Entry {
    let [exports, eager] = slot.fields(["exports", "eager"]);
    Entry { exports: exports.names(256, &grammar::EXPORT), eager: eager.optional(Slot::flag) }
}

fn decode_template(slot: Slot<'_>) -> Template {
    let [kind, fragments] = slot.fields(["kind", "fragments"]);
    let kind: Marked<TemplateKind> = kind.choice();
    let decode_target = |fragment: Slot<'_>| {
        let [target] = fragment.fields(["target"]);
        let is_null = matches!(target.node().map(|node| node.value()), Some(Value::Null));
        (!is_null).then(|| target.text(&grammar::TARGET))
    };
    let decode_fragments = |slot: Slot<'_>| slot.map(0..=1000, &grammar::FRAGMENT, decode_target);
    let fragments = match kind.sound() {
        Some(TemplateKind::Page) => decode_fragments(fragments),
        Some(kind) if fragments.node().is_some() => {
            let reason = format_args!("only a page has fragments, and this template's kind is {kind}");
            fragments.fault("fragments-not-allowed", "not", reason).help("list them on each page that renders them");
            Map::default()
        }
        _ => fragments.or_default(decode_fragments),
    };
    Template { kind, fragments }
}

fn decode_allowed_types(slot: Slot<'_>) -> List<Text> {
    slot.names(64, &grammar::MIME_TYPE)
}
