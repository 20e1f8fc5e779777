//! What the worker offers to an app, as data.
//!
//! The contract does not state these facts. They were read in the platform's source, between contracts 1.1 and 1.12,
//! and that source was not run.

// Code

/// What an imported file may end in.
pub(crate) const MODULE_EXTENSIONS: [&str; 3] = [".js", ".mjs", ".json"];

/// The only `renox:` module. It exports the installed modules by name.
pub(crate) const PLATFORM_MODULE: &str = "renox:modules";
/// A name that the source of that module has taken.
pub(crate) const PLATFORM_MODULE_LOCAL: &str = "m";

/// The modules of Node that can be imported, with or without `node:`.
#[rustfmt::skip]
pub(crate) const NODE_MODULES: [&str; 22] = [
    "assert", "assert/strict", "async_hooks", "buffer", "diagnostics_channel", "events", "path", "path/posix",
    "path/win32", "punycode", "querystring", "stream", "stream/consumers", "stream/promises", "stream/web",
    "string_decoder", "timers", "timers/promises", "url", "util", "util/types", "zlib",
];

pub(crate) fn is_node_module(specifier: &str) -> bool {
    NODE_MODULES.contains(&specifier.strip_prefix("node:").unwrap_or(specifier))
}

/// What code can call the global object.
pub(crate) const GLOBAL_OBJECT_NAMES: [&str; 4] = ["globalThis", "self", "global", "window"];
/// What only CommonJS defines.
pub(crate) const COMMONJS_NAMES: [&str; 5] = ["require", "module", "exports", "__dirname", "__filename"];

/// Whether the worker takes this global away before any code of an app runs.
#[rustfmt::skip]
pub(crate) fn is_removed_global(name: &str) -> bool {
    name.starts_with("GPU") || matches!(
        name,
        "process" | "Deno" | "EdgeRuntime" | "SharedArrayBuffer" | "Temporal" | "Worker" | "BroadcastChannel"
            | "WebSocket" | "WebSocketStream" | "EventSource" | "caches" | "Cache" | "CacheStorage" | "localStorage"
            | "sessionStorage" | "Storage" | "indexedDB" | "close" | "closed" | "alert" | "confirm" | "prompt"
            | "onload" | "onunload" | "onbeforeunload"
    )
}

/// Whether a bare use of the name is known to throw.
pub(crate) fn is_missing_global(name: &str) -> bool {
    is_removed_global(name) || COMMONJS_NAMES.contains(&name)
}

/// The secret that a provider's webhooks are signed with.
pub(crate) fn webhook_secret(provider: &str) -> String {
    if provider == "generic" {
        "WEBHOOK_SECRET".to_owned()
    } else {
        format!("WEBHOOK_{}_SECRET", provider.to_ascii_uppercase())
    }
}

// A handler's `ctx`

/// The members of `ctx` whose use is held to the manifest.
pub(crate) const CONTEXT_MEMBERS: [&str; 13] = [
    "db", "fetch", "secrets", "params", "services", "hooks", "events", "jobs", "storage", "pdf", "render", "authz",
    "realtime",
];
/// The methods of `ctx.db` that take a statement.
pub(crate) const STATEMENT_METHODS: [&str; 3] = ["query", "queryOne", "execute"];
pub(crate) const MAX_STATEMENT_BYTES: usize = 102_400;
pub(crate) const MAX_STATEMENT_PARAMETERS: usize = 1000;
/// The authorizer takes these for tables, which belong to nobody.
pub(crate) const JSON_TABLE_FUNCTIONS: [&str; 4] = ["json_each", "json_tree", "jsonb_each", "jsonb_tree"];
/// What `db.scoped` takes.
pub(crate) const SCOPE_KEYS: [&str; 3] = ["user_id", "org_id", "session_id"];
/// What the worker calls of a `ws` or an `sse`.
pub(crate) const REALTIME_METHODS: [&str; 3] = ["open", "message", "close"];
/// What the `status` of an action's result can be.
pub(crate) const ACTION_STATUSES: [u32; 4] = [200, 400, 409, 422];
/// The one module that may list, retry and cancel jobs.
pub(crate) const JOBS_MODULE: &str = "jobs";
pub(crate) const MAX_STORAGE_KEY_CHARS: usize = 256;
pub(crate) const MAX_TOPIC_CHARS: usize = 256;

/// Whether it is a method that any object inherits, and so no name of the manifest's.
pub(crate) fn is_of_every_object(name: &str) -> bool {
    matches!(name, "constructor" | "hasOwnProperty" | "toString" | "valueOf")
}

// Templates

/// A name, and how many arguments it takes by position.
pub(crate) type Signature = (&'static str, std::ops::RangeInclusive<u16>);

/// The platform's, minijinja's own, and those that only the platform's compiler writes.
#[rustfmt::skip]
pub(crate) const FILTERS: &[Signature] = &[
    ("money", 0..=1), ("date", 0..=1), ("ago", 0..=0), ("number", 0..=1), ("truncate", 0..=2), ("json", 0..=0),
    ("upper", 0..=0), ("lower", 0..=0), ("t", 0..=1), ("phone_ae", 0..=0), ("emirates_id", 0..=0), ("trn", 0..=0),
    ("default", 0..=2), ("length", 0..=0), ("first", 0..=0), ("last", 0..=0), ("join", 0..=2), ("trim", 0..=1),
    ("round", 0..=2), ("abs", 0..=0), ("safe", 0..=0), ("escape", 0..=0),
    ("__loop", 0..=u16::MAX), ("__url", 0..=u16::MAX), ("__image", 0..=4), ("__img_url", 0..=u16::MAX),
];
/// What takes keyword arguments. For the compiler's own filters that is not known, so they may.
pub(crate) const WITH_KEYWORDS: &[&str] = &["t", "join", "round", "__loop", "__url", "__image", "__img_url"];
/// The filters whose first argument is an integer.
pub(crate) const WITH_INTEGER_FIRST: &[&str] = &["number", "truncate", "round", "__image"];
/// Filters of Jinja that the worker lacks, each with the one that it has for the job.
#[rustfmt::skip]
pub(crate) const STAND_INS: &[(&str, &str)] = &[
    ("d", "default"), ("e", "escape"), ("count", "length"), ("tojson", "json"), ("currency", "money"),
];
#[rustfmt::skip]
pub(crate) const TESTS: &[Signature] = &[
    ("defined", 0..=0), ("undefined", 0..=0), ("none", 0..=0), ("true", 0..=0), ("false", 0..=0), ("number", 0..=0),
    ("string", 0..=0), ("sequence", 0..=0), ("mapping", 0..=0), ("even", 0..=0), ("odd", 0..=0),
    ("divisibleby", 1..=1), ("eq", 1..=1), ("ne", 1..=1), ("lt", 1..=1), ("le", 1..=1), ("gt", 1..=1), ("ge", 1..=1),
    ("in", 1..=1), ("startingwith", 1..=1), ("endingwith", 1..=1),
];
/// The platform's one function, and the two that are part of minijinja's machine.
pub(crate) const FUNCTIONS: &[Signature] = &[("can", 2..=2), ("loop", 1..=1), ("super", 0..=0)];
/// No other value has a method.
pub(crate) const LOOP_METHODS: &[Signature] = &[("cycle", 1..=u16::MAX), ("changed", 0..=u16::MAX)];
/// What can follow `{%`.
#[rustfmt::skip]
pub(crate) const STATEMENTS: [&str; 22] = [
    "for", "if", "with", "set", "autoescape", "filter", "block", "extends", "include", "import", "from", "do", "raw",
    "else", "elif", "endfor", "endif", "endwith", "endset", "endautoescape", "endfilter", "endblock",
];

pub(crate) const DATE_STYLES: [&str; 5] = ["short", "medium", "long", "datetime", "time"];
/// The styles that show the time of day.
pub(crate) const CLOCK_STYLES: [&str; 2] = ["datetime", "time"];
/// The zones that `date` knows. It shows UTC for any other.
pub(crate) const DATE_ZONES: &[&str] =
    &["Asia/Dubai", "Asia/Muscat", "Asia/Riyadh", "Asia/Qatar", "Asia/Bahrain", "Asia/Kuwait"];
/// The zones for which that is right, without their `Etc/`.
#[rustfmt::skip]
pub(crate) const UTC_ZONES: &[&str] = &[
    "UTC", "UCT", "GMT", "GMT0", "GMT+0", "GMT-0", "Greenwich", "Universal", "Zulu", "Iceland", "Africa/Abidjan",
    "Africa/Accra", "Africa/Bamako", "Africa/Banjul", "Africa/Bissau", "Africa/Conakry", "Africa/Dakar",
    "Africa/Freetown", "Africa/Lome", "Africa/Monrovia", "Africa/Nouakchott", "Africa/Ouagadougou", "Africa/Sao_Tome",
    "Africa/Timbuktu", "America/Danmarkshavn", "Atlantic/Reykjavik", "Atlantic/St_Helena",
];
/// The zones for which it is right in winter, and an hour off in summer.
#[rustfmt::skip]
pub(crate) const UTC_IN_WINTER: &[&str] = &[
    "Europe/London", "Europe/Belfast", "Europe/Dublin", "Europe/Guernsey", "Europe/Isle_of_Man", "Europe/Jersey",
    "Europe/Lisbon", "Atlantic/Canary", "Atlantic/Faeroe", "Atlantic/Faroe", "Atlantic/Madeira", "Eire", "GB", "GB-Eire",
    "Portugal", "WET",
];

pub(crate) struct RenderLimits {
    /// Edges of the longest chain of `extends` and `include`.
    pub depth: usize,
    pub output_bytes: usize,
}

pub(crate) const PAGE_LIMITS: RenderLimits = RenderLimits { depth: 8, output_bytes: 4 << 20 };
pub(crate) const ERROR_PAGE_LIMITS: RenderLimits = RenderLimits { depth: 4, output_bytes: 64 << 10 };

pub(crate) const MAX_CATALOG_BYTES: u64 = 1 << 20;
/// Of a catalog's name before its `-u-`, and with it.
pub(crate) const MAX_LANGUAGE_TAG_CHARS: usize = 35;
pub(crate) const MAX_LOCALE_CHARS: usize = 64;
pub(crate) const CALENDARS: [&str; 6] =
    ["gregory", "islamic", "islamic-civil", "islamic-tbla", "islamic-umalqura", "persian"];
pub(crate) const NUMBERING_SYSTEMS: [&str; 3] = ["latn", "arab", "arabext"];

// Settings

/// Arrays and objects inside one another: `serde_json` refuses the 128th.
pub(crate) const MAX_WORKER_JSON_DEPTH: usize = 127;

/// The paths that the platform answers before any route. One that ends in a slash stands for all under it.
const PLATFORM_PATHS: [&str; 5] =
    ["/_img/", "/_files/", "/__renox/", "/mcp", "/.well-known/oauth-protected-resource/mcp"];

/// The one of those that takes in `path`.
pub(crate) fn platform_path(path: &str) -> Option<&'static str> {
    PLATFORM_PATHS.into_iter().find(|own| if own.ends_with('/') { path.starts_with(own) } else { path == *own })
}

// Migrations

/// What the platform has made before any migration runs. No app can reach the tables, so only the history and
/// what the view shows have their real columns.
pub(crate) const PLATFORM_SCHEMA: &str = "
    create table renox__migrations (
        module text not null, name text not null, checksum text not null, applied_at integer not null,
        primary key (module, name)
    ) strict;
    create table renox__outbox (id integer primary key autoincrement);
    create table renox__outbox_dead (id);
    create table renox__outbox_meta (id);
    create table renox__role_assignments (id);
    create table renox__authz_audit (id, principal, action, resource_type, resource_id, result, policy, at);
    create table renox__files (id);
    create table renox__webhook_events (id);
    create table renox__upload_sigs (id);
    create view renox__authz_audit_v1 as select * from renox__authz_audit;";
/// The one object of the platform's that can be read, by the module [`AUDIT_MODULE`] and its dependants.
pub(crate) const AUDIT_VIEW: &str = "renox__authz_audit_v1";
pub(crate) const AUDIT_MODULE: &str = "audit";
/// SQLite's own tables, which every owner may read and write.
pub(crate) const SCHEMA_TABLES: &[&str] =
    &["sqlite_master", "sqlite_schema", "sqlite_temp_master", "sqlite_temp_schema", "sqlite_sequence"];
pub(crate) const REFUSED_SQL_FUNCTIONS: &[&str] = &["load_extension", "fts3_tokenizer"];
/// Most builds of SQLite have these, and the worker's does not.
#[rustfmt::skip]
pub(crate) const SQL_MATH_FUNCTIONS: &[&str] = &[
    "acos", "acosh", "asin", "asinh", "atan", "atan2", "atanh", "ceil", "ceiling", "cos", "cosh", "degrees", "exp",
    "floor", "ln", "log", "log10", "log2", "mod", "pi", "pow", "power", "radians", "sin", "sinh", "sqrt", "tan", "tanh",
    "trunc",
];

// Requests
