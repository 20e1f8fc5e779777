//! What an artifact holds: its files and sizes, routes, modules, migrations and settings.

mod routes;
pub(crate) mod sizes;

pub use routes::{GuardSummary, ResourceSummary, RouteSummary};
use serde::Serialize;
pub use sizes::{CapUsage, FileSummary, FolderSummary};

use crate::base::Digest;
use crate::check::{Accepted, Report};
use crate::input::Tree;
use crate::model::decode::strings;
use crate::model::manifest::{CodeFormat, Isolation, Map, Module, Override, PublicFile, Tier};
use crate::model::options::Options;
pub use crate::ops::migration_order::Migration;
use crate::ops::migration_order::migration_order;
use crate::serving::{Settings, effective_settings};

/// What an artifact holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Summary {
    /// The content hash.
    pub hash: Digest,
    /// `artifact.version`.
    #[cfg_attr(feature = "typescript", ts(type = "0 | 1"))]
    pub version: u8,
    /// The app that it is for.
    pub app: AppSummary,
    /// `code.format`.
    pub code_format: CodeFormat,
    /// The number of files.
    pub file_count: usize,
    /// Their bytes together.
    pub size_bytes: u64,
    /// The files, in the byte order of their paths.
    pub files: Vec<FileSummary>,
    /// The top-level folders, by name.
    pub folders: Vec<FolderSummary>,
    /// The code, the total size, the number of files and the largest file, each against its cap.
    pub caps: Vec<CapUsage>,
    /// The routes in the manifest's order, jobs and tools included.
    pub routes: Vec<RouteSummary>,
    /// The installed modules, dependencies first.
    pub modules: Vec<ModuleSummary>,
    /// The app's own permissions.
    pub permissions: AppPermissions,
    /// The names of the events that the app emits.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub events: Vec<String>,
    /// The boolean attributes that the app adds to every user.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub user_attrs: Vec<String>,
    /// The migrations, in the order they run.
    pub migrations: Vec<Migration>,
    /// The static files.
    #[cfg_attr(feature = "typescript", ts(type = "PublicIndex"))]
    pub public_index: PublicIndexSummary,
    /// The settings in force.
    pub settings: Settings,
}

/// The public index, wherever the artifact's version keeps it. Serialises as that document.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PublicIndexSummary {
    /// The version of the index's format: 0.
    pub version: u8,
    /// The files, by URL path; none if the artifact has no index.
    pub files: Map<PublicFile>,
}

/// `manifest.app`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct AppSummary {
    /// Its name.
    pub name: String,
    /// Its time zone, as the IANA database spells it.
    pub timezone: String,
}

/// What the app's own code may reach.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct AppPermissions {
    /// Its `fetch` allowlist.
    pub network: Vec<String>,
    /// Its secrets.
    pub secrets: Vec<String>,
}

/// An installed module.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ModuleSummary {
    /// Its name.
    pub name: String,
    /// Its version.
    pub version: String,
    /// The content hash of its source tree.
    pub hash: String,
    /// Where it was installed from.
    pub source: String,
    /// The URL path that its routes are under.
    pub mount: String,
    /// Where its code runs.
    pub isolation: Isolation,
    /// The modules that it depends on.
    pub dependencies: Vec<String>,
    /// What the runtime lets it do.
    pub permissions: GrantedPermissions,
    /// The ids of its templates that the tenant overrides.
    pub overrides: Vec<String>,
    /// The error codes that its services throw.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub errors: Vec<String>,
}

/// What a module may do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct GrantedPermissions {
    /// `<name>__*`, if it has tables.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tables: Option<String>,
    /// Its `fetch` allowlist.
    pub network: Vec<String>,
    /// Its secrets.
    pub secrets: Vec<String>,
    /// The slots that it may fill.
    pub slots: Vec<String>,
    /// The hooks that it may fill.
    pub hooks: Vec<String>,
    /// The roles that it may assign.
    pub roles: Vec<String>,
}

/// Summarises an artifact that passes [`Options::shallow`]. Limits above the tier are clamped, not refused.
pub fn inspect(tree: &Tree<'_>, tier: Tier) -> Result<Summary, Box<Report>> {
    inspect_with(tree, &Options::default().tier(tier))
}

/// As [`inspect`], under the contract of `options`, and for their tier or else the paid one.
pub fn inspect_with(tree: &Tree<'_>, options: &Options) -> Result<Summary, Box<Report>> {
    let tier = options.tier.unwrap_or(Tier::Paid);
    let Accepted { report, hash, manifest, overrides, public } =
        tree.accept(&Options::shallow().contract(options.contract))?;
    let settings = effective_settings(&manifest, tier);
    let listing = sizes::listing(tree);
    Ok(Summary {
        hash,
        version: *manifest.version,
        app: AppSummary { name: manifest.name.value.clone(), timezone: settings.timezone.clone() },
        code_format: *manifest.code_format,
        file_count: report.file_count,
        size_bytes: report.size_bytes,
        files: sizes::files(tree),
        folders: sizes::folders(&listing),
        caps: sizes::caps(&listing),
        routes: manifest.routes.iter().map(RouteSummary::new).collect(),
        modules: manifest.modules.iter().map(|module| ModuleSummary::new(module, &overrides)).collect(),
        permissions: AppPermissions { network: strings(&manifest.network), secrets: strings(&manifest.secrets) },
        events: manifest.events.keys().map(str::to_owned).collect(),
        user_attrs: manifest.authz.as_ref().map(|authz| strings(&authz.user_attrs)).unwrap_or_default(),
        migrations: migration_order(&manifest, tree),
        public_index: PublicIndexSummary { version: 0, files: public },
        settings,
    })
}

impl ModuleSummary {
    fn new(module: &Module, overrides: &Map<Override>) -> ModuleSummary {
        let (permissions, folder) = (&module.permissions, format!("{}/", module.name));
        let from_folder = overrides.iter().skip(overrides.partition_point(|(key, _)| **key < folder));
        let own = from_folder.take_while(|(key, _)| key.starts_with(&folder));
        ModuleSummary {
            name: module.name.value.clone(),
            version: module.version.value.clone(),
            hash: module.hash.value.clone(),
            source: module.source.value.clone(),
            mount: module.mount.value.clone(),
            isolation: *module.isolation,
            dependencies: strings(&module.dependencies),
            permissions: GrantedPermissions {
                tables: permissions.tables.as_deref().cloned(),
                network: strings(&permissions.network),
                secrets: strings(&permissions.secrets),
                slots: strings(&permissions.slots),
                hooks: strings(&permissions.hooks),
                roles: strings(&permissions.roles),
            },
            errors: strings(&module.exports.errors),
            overrides: own.map(|(_, entry)| entry.template.value.clone()).collect(),
        }
    }
}
