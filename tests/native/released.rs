//! Every public path of release 0.1.0, with its type. The test is that this compiles: add to it, never take from it.

#![allow(deprecated, clippy::type_complexity)]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;
use std::ops::Deref;
use std::time::Duration;

use renox_artifact::manifest::{List, Map, Marked, Text};
use renox_artifact::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A value of any type, for code that is compiled and never run.
fn some<T>() -> T {
    unimplemented!()
}

macro_rules! constants {
    ($($path:path: $type:ty,)*) => { $(const _: $type = $path;)* };
}

macro_rules! functions {
    ($($($segment:ident)::+ ($($argument:ty),*) -> $result:ty;)*) => {
        $(const _: fn() = || { let _: $result = $($segment)::+($(some::<$argument>()),*); };)*
    };
}

/// One without `..` can be written as a literal, so it may gain no field.
macro_rules! structs {
    ($($($segment:ident)::+ { $($field:ident: $type:ty),* } $(and $rest:tt)?;)*) => {
        $(const _: fn() = || { let $($segment)::+ { $($field,)* $($rest)? } = some(); $(let _: $type = $field;)* };)*
    };
}

/// One without `_` can be matched in full, so it may gain no variant.
macro_rules! enums {
    ($($($segment:ident)::+ { $variants:pat })*) => {
        $(const _: fn() = || { use $($segment)::+::*; match some::<$($segment)::+>() { $variants => {} } };)*
    };
}

macro_rules! traits {
    ($([$($bounds:tt)*] $($type:ty),*;)*) => {
        $(const _: fn() = || { fn has<T: $($bounds)* + Send + Sync>() {} $(has::<$type>();)* };)*
    };
}

const _: fn(catalogue::ErrorCode, manifest::Limits, manifest::Manifest, manifest::Tier, Text, FileMap) =
    |_: ErrorCode,
     _: Limits,
     _: Manifest,
     _: Tier,
     _: Marked<String>,
     _: std::collections::BTreeMap<String, Vec<u8>>| {};

constants! {
    ErrorCode::ALL: &[ErrorCode], Rule::ALL: &[Rule], catalogue::RenderBudget::ERROR_PAGE: catalogue::RenderBudget,
    limits::ARTIFACT_JSON: limits::JsonLimits, limits::EXPORT_STEPS_PER_NAME: usize,
    limits::GZIP_RATIO_FLOOR_BYTES: u64, limits::MAX_ARTIFACT_BYTES: u64, limits::MAX_ARTIFACT_FILES: usize,
    limits::MAX_CEDAR_NAME_BYTES: usize, limits::MAX_CEDAR_NESTING: usize, limits::MAX_CEDAR_STRING_BYTES: usize,
    limits::MAX_CODE_BYTES: u64, limits::MAX_CODE_NESTING: usize, limits::MAX_DETAILS: usize,
    limits::MAX_DISPLAY_NAME_CHARS: usize, limits::MAX_EXPORT_STEPS: usize, limits::MAX_FINDINGS_PER_RULE: usize,
    limits::MAX_FOLDERS: usize, limits::MAX_GZIP_MEMBERS: usize, limits::MAX_GZIP_RATIO: u64,
    limits::MAX_JSON_DEPTH: usize, limits::MAX_LINE_ENDING_HELP_BYTES: u64, limits::MAX_LOCK_BYTES: usize,
    limits::MAX_LOCK_MODULES: usize, limits::MAX_LOCK_NESTING: usize, limits::MAX_MODULE_NAMES: usize,
    limits::MAX_PATH_BYTES: usize, limits::MAX_PATH_SEGMENTS: usize, limits::MAX_POLICY_DEPTH: usize,
    limits::MAX_POLICY_FAULTS: usize, limits::MAX_POLICY_IS_IN_NESTING: usize, limits::MAX_POLICY_SET_BYTES: usize,
    limits::MAX_POLICY_SET_TOKENS: usize, limits::MAX_POLICY_STEPS: u64, limits::MAX_POLICY_TOKENS: usize,
    limits::MAX_PROBLEMS_PER_FILE: usize, limits::MAX_PUBLIC_FILE_BYTES: u64, limits::MAX_REQUEST_ID_CHARS: usize,
    limits::MAX_SCANNED_BYTES: u64, limits::MAX_SCHEMA_ACTIONS: usize, limits::MAX_SCHEMA_BYTES: usize,
    limits::MAX_SCHEMA_DECLARATION_TOKENS: usize, limits::MAX_SCHEMA_ENTITY_TYPES: usize,
    limits::MAX_SCHEMA_PARENTS: usize, limits::MAX_SCHEMA_PARTS: u64, limits::MAX_SCHEMA_REQUESTS: u64,
    limits::MAX_SCHEMA_TOKENS: usize, limits::MAX_SCHEMA_TYPE_PARTS: u64, limits::MAX_SQL_COLUMNS: usize,
    limits::MAX_SQL_DATA_STEPS: u64, limits::MAX_SQL_SCHEMA_STEPS: u64, limits::MAX_SQL_SEMICOLONS: usize,
    limits::MAX_SQL_STATEMENT_BYTES: usize, limits::MAX_SQL_WORDS_IN_A_ROW: usize, limits::MAX_SUGGESTION_BYTES: usize,
    limits::MAX_TAR_ENTRIES: usize, limits::MAX_TAR_EXTENSION_BYTES: u64, limits::MAX_TAR_FILE_BYTES: u64,
    limits::MAX_TAR_STREAM_BYTES: u64, limits::MAX_UNPARSED_POLICY_BYTES: usize, limits::MAX_UPLOAD_BYTES: u64,
    limits::ROUTE_TABLE_JSON: limits::JsonLimits, limits::UPLOAD_TIMEOUT_MS: u64, manifest::APP: &str,
    serving::NONCE_PLACEHOLDER: &str,
}

functions! {
    Artifact::hash(&Artifact) -> Digest;
    Artifact::manifest(&Artifact) -> &Manifest;
    Artifact::limits(&Artifact) -> Limits;
    Artifact::public_index(&Artifact) -> &serving::PublicIndex;
    Artifact::migrations(&Artifact) -> &[inspect::Migration];
    Artifact::warnings(&Artifact) -> &[Finding];
    Artifact::file(&Artifact, &str) -> Option<&[u8]>;
    Artifact::files(&Artifact) -> &FileMap;
    Artifact::into_files(Artifact) -> FileMap;
    Digest::of(&[u8]) -> Digest;
    Digest::as_bytes(&Digest) -> &[u8; 32];
    DocumentKind::from_file_name(&str) -> Option<DocumentKind>;
    DocumentKind::from_content(&[u8]) -> DocumentKind;
    ErrorCode::from_name(&str) -> Option<ErrorCode>;
    ErrorCode::as_str(ErrorCode) -> &'static str;
    ErrorCode::info(ErrorCode) -> &'static catalogue::ErrorInfo;
    Manifest::parse(&[u8]) -> Result<Manifest, Box<Report>>;
    Options::shallow() -> Options;
    Options::upload(&str, Tier) -> Options;
    Options::load(&str) -> Options;
    Options::expected_hash(Options, &str) -> Options;
    Options::tier(Options, Tier) -> Options;
    Options::app(Options, &str) -> Options;
    Options::lock(Options, &str) -> Options;
    Options::module_tree(Options, &str, &FileMap) -> Options;
    Options::timeout(Options, Duration) -> Options;
    ReadError::into_report(ReadError) -> io::Result<Report>;
    Rule::as_str(Rule) -> &'static str;
    Rule::from_name(&str) -> Option<Rule>;
    Rule::explain(Rule) -> Explanation;
    Tier::limits(Tier) -> Limits;
    Tier::as_str(Tier) -> &'static str;
    Tree::listing(&Tree) -> Option<String>;
    Tree::content_hash(&Tree) -> Option<Digest>;
    Tree::read_folder(&str) -> Result<Tree, ReadError>;
    Tree::read_tarball(&[u8], &Options) -> Result<Tree, ReadError>;
    Tree::from_files(&FileMap) -> Result<Tree, Box<Report>>;
    Tree::validate(&Tree, &Options) -> Report;
    cedar_schema(&Tree) -> Result<String, Box<Report>>;
    content_hash(&FileMap) -> Result<Digest, Box<Report>>;
    load(FileMap, &str, Option<Tier>) -> Result<Artifact, Box<Report>>;
    load_folder(&str, &str, Option<Tier>) -> Result<Artifact, ReadError>;
    load_tarball(&[u8], &str, Option<Tier>) -> Result<Artifact, ReadError>;
    pack(&FileMap, Compression) -> Result<Vec<u8>, Box<Report>>;
    seal(FileMap, &Options) -> Result<Sealed, Box<Report>>;
    unpack(&[u8], &Options) -> Result<FileMap, ReadError>;
    validate(&FileMap, &Options) -> Report;
    validate_document(DocumentKind, &[u8], &Options) -> Report;
    validate_folder(&str, &Options) -> io::Result<Report>;
    validate_tarball(&[u8], &Options) -> io::Result<Report>;
    catalogue::AppTemplates::from_ids(Vec<&str>) -> catalogue::AppTemplates;
    catalogue::HttpResponse::header(&catalogue::HttpResponse, &str) -> Option<&str>;
    catalogue::error_page(catalogue::AppTemplates, &catalogue::Failure, &str) -> Result<catalogue::ErrorPage,
        catalogue::ResponseError>;
    catalogue::error_response(ErrorCode, &catalogue::ResponseOptions) -> Result<catalogue::HttpResponse,
        catalogue::ResponseError>;
    catalogue::not_found_response(&str, Option<&str>) -> Result<catalogue::HttpResponse, catalogue::ResponseError>;
    catalogue::prefers_html(&str) -> bool;
    catalogue::rejection_response(ErrorCode, &[catalogue::Detail], &str) -> Result<catalogue::HttpResponse,
        catalogue::ResponseError>;
    diff::diff(&Tree, &Tree) -> Result<diff::Diff, Box<Report>>;
    inspect::RouteSummary::new(&manifest::Route) -> inspect::RouteSummary;
    inspect::inspect(&Tree, Tier) -> Result<inspect::Summary, Box<Report>>;
    manifest::AiMode::as_str(manifest::AiMode) -> &'static str;
    manifest::CodeFormat::as_str(manifest::CodeFormat) -> &'static str;
    manifest::Csp::directives(&manifest::Csp) -> [(&'static str, &List<Text>); 6];
    manifest::Csp::is_unsafe(&str) -> bool;
    manifest::HostStatus::as_str(manifest::HostStatus) -> &'static str;
    manifest::Isolation::as_str(manifest::Isolation) -> &'static str;
    manifest::LimitOverrides::clamped(&manifest::LimitOverrides, Tier) -> Limits;
    List::names(&List<Text>) -> _;
    Map::get(&Map<u8>, &str) -> Option<&u8>;
    Map::keys(&Map<u8>) -> _;
    manifest::Method::as_str(manifest::Method) -> &'static str;
    manifest::ModulePermissions::lists(&manifest::ModulePermissions) -> [(&'static str, &List<Text>); 5];
    manifest::Page::loads(&manifest::Page) -> bool;
    manifest::Route::kind_name(&manifest::Route) -> &'static str;
    manifest::Route::methods(&manifest::Route) -> &[manifest::Method];
    manifest::Route::owner(&manifest::Route) -> &str;
    manifest::Route::page(&manifest::Route) -> Option<&manifest::Page>;
    manifest::Segment::name(manifest::Segment) -> Option<&str>;
    manifest::TemplateKind::as_str(manifest::TemplateKind) -> &'static str;
    manifest::segments(&str) -> _;
    serving::Decision::status(&serving::Decision) -> u16;
    serving::HostTable::parse(&[u8]) -> Result<serving::HostTable, Box<Report>>;
    serving::HostTable::resolve(&serving::HostTable, &str, Option<&str>) -> serving::Resolution;
    serving::Pairs::get(&serving::Pairs<u8>, &str) -> Option<&u8>;
    serving::PublicIndex::parse(&[u8]) -> Result<serving::PublicIndex, Box<Report>>;
    serving::PublicIndex::lookup(&serving::PublicIndex, &str, &str) -> Option<&serving::ServedFile>;
    serving::Resolution::status(&serving::Resolution) -> u16;
    serving::Resolution::code(&serving::Resolution) -> Option<ErrorCode>;
    serving::Router::new(&Manifest) -> serving::Router;
    serving::Router::decide(&serving::Router, &str, &str) -> serving::Decision;
    serving::Router::fragment(&serving::Router, usize, Option<&str>, Option<&str>) -> Option<&str>;
    serving::Router::page(&serving::Router, &str) -> Option<usize>;
    serving::effective_settings(&Manifest, Tier) -> serving::Settings;
    serving::effective_settings_with(&Manifest, &serving::SettingsOptions) -> Result<serving::Settings,
        serving::InvalidNonce>;
}

structs! {
    Explanation { rule: Rule, title: &'static str, summary: &'static str, text: &'static str } and ..;
    Finding { rule: Rule, id: &'static str, reason: String, path: Option<String>, field: Option<String>,
        line: Option<usize>, column: Option<usize>, excerpt: Option<String>, span: Option<Span>, help: Option<String>,
        keyword: Option<&'static str>, omitted: Option<usize> } and ..;
    Limits { cpu_ms: u32, wall_ms: u32, memory_mb: u32, concurrency: u32 } and ..;
    Manifest { version: Marked<u8>, name: Text, timezone: Text, code_format: Marked<manifest::CodeFormat>,
        code_entries: Map<Text>, entries: Option<Map<manifest::Entry>>, routes: List<manifest::Route>,
        templates: Map<manifest::Template>, network: List<Text>, secrets: List<Text>, limits: manifest::LimitOverrides,
        security: manifest::Security, modules: List<manifest::Module>, slots: Map<List<manifest::Filler>>,
        authz: Option<manifest::Authz>, feeds: Map<Text>, allowed_types: Option<List<Text>>,
        image_widths: Option<List<Marked<u32>>>, ai_mode: Option<Marked<manifest::AiMode>> } and ..;
    Report { ok: bool, hash: Option<Digest>, code: Option<ErrorCode>, violations: Vec<Finding>, warnings: Vec<Finding>,
        skipped: Vec<Skipped>, file_count: usize, size_bytes: u64, manifest: Option<String> } and ..;
    Sealed { hash: Digest, files: FileMap, report: Report } and ..;
    Skipped { rule: Rule, reason: String } and ..;
    Span { start: usize, length: usize };
    catalogue::AppTemplates { has_error_template: bool, has_not_found_template: bool, has_templates: bool };
    catalogue::Detail { rule: Option<String>, path: Option<String>, field: Option<String>, reason: String };
    catalogue::ErrorInfo { code: ErrorCode, phase: catalogue::Phase, group: catalogue::Group, status: Option<u16>,
        alternative_status: Option<u16>, retry_after: Option<u32>, caller_gives_retry_after: bool,
        caller_gives_www_authenticate: bool, message: Option<&'static str>, logging: catalogue::Logging,
        logged: &'static [&'static str], cause: &'static str, guidance: &'static str } and ..;
    catalogue::ErrorPage { template: Option<&'static str>, variables: catalogue::TemplateVariables,
        budget: catalogue::RenderBudget, fallback: catalogue::HttpResponse } and ..;
    catalogue::HttpResponse { status: u16, headers: Vec<(&'static str, String)>, body: String };
    catalogue::RenderBudget { fuel: u32, output_bytes: u32, depth: u32, time_ms: u32 } and ..;
    catalogue::ResponseError { option: &'static str, reason: String } and ..;
    catalogue::ResponseOptions { request_id: String, accept: Option<String>, display_name: Option<String>,
        route_kind: Option<catalogue::RouteKind>, json_rpc_id: Option<catalogue::JsonRpcId>, retry_after: Option<u32>,
        www_authenticate: Option<String>, status: Option<u16>, details: Option<Vec<catalogue::Detail>> };
    catalogue::TemplateVariables { status: u16, code: Option<ErrorCode>, request_id: String, message: &'static str };
    diff::Change { level: diff::Level, kind: diff::ChangeKind, subject: String, message: String,
        before: Option<diff::Value>, after: Option<diff::Value> } and ..;
    diff::Diff { blocking: bool, flagged: bool, active: diff::DiffSide, next: diff::DiffSide, changes: Vec<diff::Change>
        } and ..;
    diff::DiffSide { hash: Digest, app: String, file_count: usize, size_bytes: u64, code_bytes: u64 } and ..;
    inspect::AppPermissions { network: Vec<String>, secrets: Vec<String> } and ..;
    inspect::AppSummary { name: String, timezone: String } and ..;
    inspect::CapUsage { id: &'static str, label: &'static str, rule: Rule, unit: &'static str, used: u64, limit: u64,
        path: Option<String> } and ..;
    inspect::FileSummary { path: String, size: u64, sha256: Digest } and ..;
    inspect::FolderSummary { name: String, file_count: usize, size_bytes: u64 } and ..;
    inspect::GrantedPermissions { tables: Option<String>, network: Vec<String>, secrets: Vec<String>,
        slots: Vec<String>, hooks: Vec<String>, roles: Vec<String> } and ..;
    inspect::GuardSummary { action: String, resource: Option<inspect::ResourceSummary> } and ..;
    inspect::Migration { owner: String, name: String, path: String, size: u64, sha256: Digest } and ..;
    inspect::ModuleSummary { name: String, version: String, hash: String, source: String, mount: String,
        isolation: manifest::Isolation, dependencies: Vec<String>, permissions: inspect::GrantedPermissions,
        overrides: Vec<String> } and ..;
    inspect::PublicIndexSummary { version: u8, files: Map<manifest::PublicFile> } and ..;
    inspect::ResourceSummary { entity_type: String, id: String } and ..;
    inspect::RouteSummary { kind: &'static str, label: String, methods: Vec<manifest::Method>, path: Option<String>,
        name: Option<String>, owner: String, module: Option<String>, template: Option<String>, actions: Vec<String>,
        guard: Option<inspect::GuardSummary>, description: Option<String>, confirm: Option<bool>,
        schedule: Option<String>, tz: Option<String>, provider: Option<String> } and ..;
    inspect::Summary { hash: Digest, version: u8, app: inspect::AppSummary, code_format: manifest::CodeFormat,
        file_count: usize, size_bytes: u64, files: Vec<inspect::FileSummary>, folders: Vec<inspect::FolderSummary>,
        caps: Vec<inspect::CapUsage>, routes: Vec<inspect::RouteSummary>, modules: Vec<inspect::ModuleSummary>,
        permissions: inspect::AppPermissions, migrations: Vec<inspect::Migration>,
        public_index: inspect::PublicIndexSummary, settings: serving::Settings } and ..;
    limits::JsonLimits { bytes: u64, values: usize };
    manifest::Authz { actions: List<Text>, ownership: Map<manifest::Ownership>, entities: Map<manifest::Entity>,
        default_roles: Map<List<Text>>, sensitive: List<Text> } and ..;
    manifest::Cors { origins: List<Text>, methods: Option<List<Marked<manifest::Method>>>, headers: List<Text>,
        credentials: Marked<bool>, max_age_s: Option<Marked<u32>> } and ..;
    manifest::Csp { script_src: List<Text>, style_src: List<Text>, img_src: List<Text>, connect_src: List<Text>,
        frame_src: List<Text>, font_src: List<Text>, allow_unsafe: Option<Marked<bool>>, report_only: bool } and ..;
    manifest::Entity { table: Option<Text>, id: Option<Text>, attrs: List<Text> } and ..;
    manifest::Entry { exports: List<Text>, eager: Option<Marked<bool>> } and ..;
    manifest::Filler { module: Text, template: Text, requires: Option<Text> } and ..;
    manifest::Guard { action: Text, resource: Option<manifest::GuardResource> } and ..;
    manifest::GuardResource { entity_type: Text, id: Text } and ..;
    manifest::Headers { referrer_policy: Option<Text>, permissions_allow: List<Text> } and ..;
    manifest::HostEntry { hostname: Text, tenant_id: Text, deployment_hash: Text, status: Marked<manifest::HostStatus>,
        display_name: Option<Text>, updated_at: u64 } and ..;
    manifest::Job { name: Text, schedule: Text, tz: Option<Text> } and ..;
    manifest::LimitOverrides { cpu_ms: Option<Marked<u32>>, wall_ms: Option<Marked<u32>>,
        memory_mb: Option<Marked<u32>>, concurrency: Option<Marked<u32>> } and ..;
    manifest::Module { name: Text, version: Text, hash: Text, source: Text, mount: Text,
        isolation: Marked<manifest::Isolation>, dependencies: List<Text>, config: Map<Marked<manifest::ConfigValue>>,
        permissions: manifest::ModulePermissions, approved: manifest::ModulePermissions,
        exports: manifest::ModuleExports, authz: Option<manifest::Authz>, feeds: Map<Text>,
        allowed_types: Option<List<Text>> } and ..;
    manifest::ModuleExports { services: List<Text>, events: Map<Text>, hooks: List<Text>, views: List<Text> } and ..;
    manifest::ModulePermissions { tables: Option<Text>, network: List<Text>, secrets: List<Text>, slots: List<Text>,
        hooks: List<Text>, roles: List<Text> } and ..;
    manifest::Override { template: Text, original_sha256: Text } and ..;
    manifest::Ownership { owner: Text, org: Option<Text> } and ..;
    manifest::Page { load: Option<Marked<bool>>, actions: List<Text>, template: Option<Text> } and ..;
    manifest::PublicFile { sha256: Text, size: Marked<u64>, content_type: Text } and ..;
    manifest::RateLimit { method: Marked<manifest::Method>, path: Text, requests: u32, window_s: u32, key: Text } and
        ..;
    manifest::Route { kind: manifest::RouteKind, path: Option<Text>, module: Option<Text>,
        guard: Option<manifest::Guard> } and ..;
    manifest::Security { csp: manifest::Csp, cors: manifest::Cors, headers: manifest::Headers,
        ratelimit: List<manifest::RateLimit> } and ..;
    manifest::Template { kind: Marked<manifest::TemplateKind>, fragments: Map<Option<Text>> } and ..;
    manifest::Tool { name: Text, description: Text, input: Text, action: Text, confirm: bool } and ..;
    serving::AiSettings { mode: manifest::AiMode, providers: Vec<String> } and ..;
    serving::CorsSettings { origins: Vec<String>, methods: Vec<manifest::Method>, headers: Vec<String>,
        credentials: bool, max_age_s: u32 } and ..;
    serving::CspDirective { name: &'static str, sources: Vec<serving::CspSource> } and ..;
    serving::CspSettings { script_src: Vec<String>, style_src: Vec<String>, img_src: Vec<String>,
        connect_src: Vec<String>, frame_src: Vec<String>, font_src: Vec<String>, allow_unsafe: bool, report_only: bool }
        and ..;
    serving::CspSource { value: String, added: bool, is_unsafe: bool } and ..;
    serving::HeaderSettings { referrer_policy: String, permissions_allow: Vec<String> } and ..;
    serving::ImageSettings { widths: Vec<u32> } and ..;
    serving::ModuleSettings { name: String, storage: serving::StorageSettings } and ..;
    serving::RateLimitSettings { method: manifest::Method, path: String, requests: u32, window_s: u32, key: String } and
        ..;
    serving::SecuritySettings { csp: serving::CspSettings, cors: serving::CorsSettings,
        headers: serving::HeaderSettings, ratelimit: Vec<serving::RateLimitSettings> } and ..;
    serving::ServedFile { path: String, sha256: String, size: u64, content_type: String } and ..;
    serving::Settings { tier: Tier, timezone: String, limits: Limits, security: serving::SecuritySettings,
        storage: serving::StorageSettings, ai: serving::AiSettings, modules: Vec<serving::ModuleSettings>,
        csp_directives: Vec<serving::CspDirective>, response_headers: serving::Pairs<String>,
        cors_headers: serving::Pairs<String> } and ..;
    serving::SettingsOptions { tier: Tier, nonce: Option<String>, tls: bool };
    serving::StorageSettings { allowed_types: Vec<String>, images: serving::ImageSettings } and ..;
}

enums! {
    Compression { None | Gzip }
    DocumentKind { Manifest | RouteTable | MigrationsChecksums | PublicManifest | OverridesIndex | _ }
    ErrorCode { CpuLimit | Oom | Deadline | Internal | ModuleEval | Busy | BodyTooLarge | RenderLimit | Csrf | Forbidden
        | RealtimeLimit | RealtimeBackpressure | HostMismatch | TenantSuspended | Unavailable | FetchBlocked |
        FetchFailed | FetchEgressLimit | DbAuth | DbBusy | DbTimeout | DbQuota | DbConstraint | DbSql | DbParam |
        DbColumnName | DbMultiStatement | DbResultLimit | DbTxState | DbUnavailable | DbScope | NoRequest |
        SecretsConsumed | ModuleUndeclared | ModuleService | EventPayload | JobNotFound | JobState | StorageQuota |
        StorageType | StorageTooLarge | StorageKey | StorageNotFound | ImageRate | WebhookSignature | AiQuota |
        AiUnavailable | PdfLimit | ToolInput | ToolScope | ToolConfirm | ClientEventsDropped | DeployRejected |
        ActivationFailed | PolicyInvalid | CliWorkerUnverified | Validation | Unauthenticated | TokenScope | NotFound |
        Conflict | RateLimited | BackupUnavailable | RestorePointUnknown | ImportRejected | TenantMoving | _ }
    ReadError { Rejected(_) | Io(_) | _ }
    Rule { V1 | V2 | V3 | V4 | V5 | V6 | V7 | V8 | V9 | V10 | V11 | V12 | V13 | V14 | V15 | V16 | V17 | V18 | V19 | V20
        | V21 | V22 | V23 | V24 | V25 | V26 | V27 | V28 | V29 | T1 | T2 | T3 | T4 | T5 | T6 | T7 | T8 | H1 | _ }
    Tier { Free | Paid }
    catalogue::Failure { Error(_) | Collateral(_) | NoRoute { method: _, accept: _ } }
    catalogue::Group { Request | Thrown | Mcp | ClientEvents | Deploy | ControlApi | _ }
    catalogue::JsonRpcId { Number(_) | Text(_) }
    catalogue::Logging { Always | Uncaught | Summary | Operator | Deployment | Audit | Cli | Never | _ }
    catalogue::Phase { F1 | F2 | F3 | F4 | F5 | F6 | F7 | _ }
    catalogue::RouteKind { Page | Function | Mcp }
    diff::ChangeKind { MigrationChanged | MigrationMissing | MigrationRenamed | MigrationOutOfOrder | MigrationAdded |
        AppRenamed | SettingChanged | NetworkAdded | NetworkRemoved | SecretAdded | SecretRemoved | ModuleAdded |
        ModuleRemoved | ModuleVersionChanged | ModuleChanged | ModulePermissionAdded | ModulePermissionRemoved |
        CspLoosened | CspChanged | CorsLoosened | CorsChanged | HeadersLoosened | HeadersChanged | GuardAdded |
        GuardRemoved | GuardChanged | ConfirmationRemoved | RatelimitAdded | RatelimitRemoved | RatelimitChanged |
        PolicyAdded | PolicyRemoved | PolicyChanged | AuthzChanged | OverrideAdded | OverrideRemoved | OverrideDrifted |
        RouteAdded | RouteRemoved | RouteChanged | JobAdded | JobRemoved | JobChanged | ToolAdded | ToolRemoved |
        ToolChanged | FileAdded | FileRemoved | FileChanged | _ }
    diff::Level { Blocking | Flagged | Listed }
    diff::Value { Text(_) | Size(_) }
    manifest::AiMode { Gateway | Direct }
    manifest::CodeFormat { EsmDir | Eszip }
    manifest::ConfigValue { Text(_) | Integer(_) | Flag(_) }
    manifest::HostStatus { Active | Draining | Suspended }
    manifest::Isolation { Shared | Isolate }
    manifest::Method { Get | Head | Post | Put | Patch | Delete | Options }
    manifest::RouteKind { Function { method: _, export: _ } | Page(_) | Ws | Sse | Tool(_) | Job(_) | Webhook {
        provider: _ } | _ }
    manifest::Segment { Static(_) | Parameter(_) | CatchAll(_) }
    manifest::TemplateKind { Page | Layout | Partial | Error | NotFound }
    serving::Decision { Route { route: _, params: _, action: _ } | Mcp | Redirect { location: _ } | MethodNotAllowed {
        allow: _ } | NotFound }
    serving::Param { One(_) | Many(_) }
    serving::Resolution { Active(_) | Unknown | Mismatch | Suspended { display_name: _ } }
}

traits! {
    [Clone + Debug] Manifest, Sealed, manifest::Authz, manifest::Cors, manifest::Csp, manifest::Entity, manifest::Entry,
        manifest::Filler, manifest::Headers, manifest::Job, manifest::LimitOverrides, manifest::Module,
        manifest::ModuleExports, manifest::ModulePermissions, manifest::Override, manifest::Page, manifest::RateLimit,
        manifest::RouteKind, manifest::Security, manifest::Template, manifest::Tool, serving::Router;
    [Clone + Debug + Default] Options, serving::HostTable, serving::PublicIndex;
    [Clone + Debug + Default + Deref] List<u8>;
    [Clone + Debug + Default + Deref + Display + Eq + Serialize] Marked<u8>;
    [Clone + Debug + Default + Deref + Eq + Serialize] Map<u8>;
    [Clone + Debug + Default + DeserializeOwned + Eq] catalogue::ResponseOptions, serving::SettingsOptions;
    [Clone + Debug + Default + DeserializeOwned + Eq + Serialize] catalogue::Detail;
    [Clone + Debug + Default + Display + Eq] manifest::ConfigValue;
    [Clone + Debug + Default + Eq + Serialize] inspect::FolderSummary, inspect::RouteSummary;
    [Clone + Debug + DeserializeOwned + Eq] catalogue::Failure;
    [Clone + Debug + DeserializeOwned + Eq + Serialize] catalogue::JsonRpcId;
    [Clone + Debug + Display] manifest::Route;
    [Clone + Debug + Display + Eq + Serialize] Finding, inspect::GuardSummary;
    [Clone + Debug + Eq + Serialize] Skipped, catalogue::ErrorPage, catalogue::HttpResponse,
        catalogue::TemplateVariables, diff::Change, diff::Diff, diff::DiffSide, diff::Value, inspect::AppPermissions,
        inspect::AppSummary, inspect::CapUsage, inspect::FileSummary, inspect::GrantedPermissions, inspect::Migration,
        inspect::ModuleSummary, inspect::PublicIndexSummary, inspect::ResourceSummary, inspect::Summary,
        manifest::PublicFile, serving::AiSettings, serving::CorsSettings, serving::CspDirective, serving::CspSettings,
        serving::CspSource, serving::Decision, serving::HeaderSettings, serving::ImageSettings, serving::ModuleSettings,
        serving::Pairs<u8>, serving::Param, serving::RateLimitSettings, serving::SecuritySettings, serving::ServedFile,
        serving::Settings, serving::StorageSettings;
    [Clone + Debug + PartialEq] manifest::Guard, manifest::GuardResource, manifest::Ownership;
    [Clone + Debug + Serialize] manifest::HostEntry;
    [Clone + Eq + Error + Serialize] Report, catalogue::ResponseError;
    [Copy + Debug + Default + Display + Hash + Ord + Serialize] manifest::AiMode, manifest::CodeFormat,
        manifest::HostStatus, manifest::Isolation, manifest::Method, manifest::TemplateKind;
    [Copy + Debug + Default + Eq] catalogue::AppTemplates;
    [Copy + Debug + DeserializeOwned + Display + Hash + Ord + Serialize] ErrorCode;
    [Copy + Debug + DeserializeOwned + Eq] catalogue::RouteKind;
    [Copy + Debug + DeserializeOwned + Eq + Serialize] DocumentKind, Tier;
    [Copy + Debug + Display + Eq + Hash + Serialize] Digest;
    [Copy + Debug + Display + Hash + Ord + Serialize] Rule;
    [Copy + Debug + Eq] Compression, limits::JsonLimits, manifest::Segment;
    [Copy + Debug + Eq + Hash + Serialize] catalogue::Group, catalogue::Logging;
    [Copy + Debug + Eq + Serialize] Explanation, Limits, Span, catalogue::ErrorInfo, catalogue::RenderBudget,
        diff::ChangeKind;
    [Copy + Debug + Hash + Ord + Serialize] catalogue::Phase;
    [Copy + Debug + Ord + Serialize] diff::Level;
    [Copy + Debug + Serialize] serving::Resolution;
    [Copy + Eq + Error] serving::InvalidNonce;
    [Debug] Artifact, Tree;
    [Error] ReadError;
}
