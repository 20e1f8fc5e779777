//! One change.

use serde::Serialize;

/// How much a change matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "ChangeLevel"))]
pub enum Level {
    /// The deployment would not start.
    Blocking,
    /// A person should look at it.
    Flagged,
    /// For the record.
    Listed,
}

impl Level {
    pub(super) fn flagged_if(condition: bool) -> Level {
        if condition { Level::Flagged } else { Level::Listed }
    }
}

/// A stable name for a kind of change. The level can vary: a host that was already allowed is only listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum ChangeKind {
    /// An applied migration has other contents.
    MigrationChanged,
    /// An applied migration is gone, as in a rollback.
    MigrationMissing,
    /// An applied migration has another name or number.
    MigrationRenamed,
    /// A new migration takes a number that was already applied.
    MigrationOutOfOrder,
    /// A migration will run.
    MigrationAdded,
    /// The two artifacts are for different apps.
    AppRenamed,
    /// A limit, the time zone, a feed, or a storage, AI or format setting changed.
    SettingChanged,
    /// The app's allowlist has a new entry.
    NetworkAdded,
    /// The app's allowlist lost an entry.
    NetworkRemoved,
    /// The app declares a new secret.
    SecretAdded,
    /// The app no longer declares a secret.
    SecretRemoved,
    /// A module is installed.
    ModuleAdded,
    /// A module is removed.
    ModuleRemoved,
    /// A module has another version.
    ModuleVersionChanged,
    /// A module has another source, hash, isolation, mount, configuration or export.
    ModuleChanged,
    /// A module, new or not, gains a permission.
    ModulePermissionAdded,
    /// A module loses a permission.
    ModulePermissionRemoved,
    /// The Content Security Policy allows more.
    CspLoosened,
    /// The Content Security Policy changed and allows no more.
    CspChanged,
    /// Other origins may do more.
    CorsLoosened,
    /// CORS changed and allows no more.
    CorsChanged,
    /// A browser feature is allowed, or referrers tell other sites more.
    HeadersLoosened,
    /// Those headers changed and allow no more.
    HeadersChanged,
    /// A route gains a guard.
    GuardAdded,
    /// A route loses its guard.
    GuardRemoved,
    /// A route's guard, or a tool's action, is another.
    GuardChanged,
    /// A tool no longer asks for confirmation.
    ConfirmationRemoved,
    /// A route gains a rate limit.
    RatelimitAdded,
    /// A rate limit is gone.
    RatelimitRemoved,
    /// A rate limit has other figures.
    RatelimitChanged,
    /// A policy file or the Cedar schema is new.
    PolicyAdded,
    /// A policy file or the Cedar schema is gone.
    PolicyRemoved,
    /// A policy file or the Cedar schema has other contents.
    PolicyChanged,
    /// An `authz` block changed.
    AuthzChanged,
    /// A module's template is now overridden.
    OverrideAdded,
    /// A module's template is no longer overridden.
    OverrideRemoved,
    /// The original of an overridden template changed.
    OverrideDrifted,
    /// A route with a path is new.
    RouteAdded,
    /// A route with a path is gone.
    RouteRemoved,
    /// A route with a path changed.
    RouteChanged,
    /// A job is new.
    JobAdded,
    /// A job is gone.
    JobRemoved,
    /// A job changed.
    JobChanged,
    /// A tool is new.
    ToolAdded,
    /// A tool is gone.
    ToolRemoved,
    /// A tool changed.
    ToolChanged,
    /// A file is new.
    FileAdded,
    /// A file is gone.
    FileRemoved,
    /// A file changed.
    FileChanged,
    /// So many routes overlap that not every guarded URL could be followed.
    GuardsUnchecked,
    /// A new migration drops, deletes, overwrites or fails to copy rows or values.
    DataLoss,
    /// A new migration could not be read, so it may lose data unseen.
    MigrationNotRead,
    /// A table's rows are under another name.
    TableRenamed,
    /// A column's values are under another name.
    ColumnRenamed,
    /// A column is dropped, and its values are in another table.
    ColumnMoved,
    /// A column's values are replaced by others that are computed from them.
    ColumnRewritten,
    /// A column's values are under the name of another column of the active deployment.
    ColumnsSwapped,
    /// A table loses a unique key.
    UniqueKeyRemoved,
    /// A table loses a trigger.
    TriggerRemoved,
}

/// A value on one side of a change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Value {
    /// Any value but a file's size.
    Text(String),
    /// A file's size in bytes.
    Size(u64),
}

/// One difference between two deployments.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct Change {
    /// How much it matters.
    pub level: Level,
    /// What sort of change it is.
    pub kind: ChangeKind,
    /// What changed: a path, a route, a host, a module, a setting. It is the user's text: escape it before you show it.
    pub subject: String,
    /// The whole change in one line, subject included.
    pub message: String,
    /// The active deployment's value.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub before: Option<Value>,
    /// The next deployment's value.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after: Option<Value>,
    /// The file at fault. For data loss, it is the new migration that drops the last whole copy.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    /// On the change that stands for those past the cap of its kind and level, how many they are.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub omitted: Option<usize>,
}
