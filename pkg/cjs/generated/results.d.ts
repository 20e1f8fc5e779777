import type { RejectionCode } from "../types.js";
import type { Manifest, PublicIndex, ReferrerPolicy, Route, WebhookProvider } from "./documents.js";
import type { ErrorCode, FindingId, RuleName } from "./names.js";
/** How the app reaches a language model. */
type AiMode = "gateway" | "direct";
/** How the app reaches a language model. */
type AiSettings = {
    /** As written; else direct with a provider's key, and through the gateway without. */
    mode: AiMode;
    /** The `<PROVIDER>` of each `AI_<PROVIDER>_KEY` that the app declares. */
    providers: Array<string>;
};
/** What the app's own code may reach. */
type AppPermissions = {
    /** Its `fetch` allowlist. */
    network: Array<string>;
    /** Its secrets. */
    secrets: Array<string>;
};
/** `manifest.app`. */
type AppSummary = {
    /** Its name. */
    name: string;
    /** Its time zone, as the IANA database spells it. */
    timezone: string;
};
/** How much of one cap is used. */
export interface CapUsage {
    /** `code`, `total`, `files` or `largest-file`. */
    id: "code" | "total" | "files" | "largest-file";
    /** A name for people. */
    label: string;
    /** The rule that sets the cap. T5 holds for tarballs only, so a folder can be past it. */
    rule: "V5" | "T5";
    /** `bytes` or `files`. */
    unit: "bytes" | "files";
    /** The artifact's figure. */
    used: number;
    /** The cap. */
    limit: number;
    /** For `largest-file`, which one it is. */
    path?: string;
}
/** One difference between two deployments. */
export interface Change {
    /** How much it matters. */
    level: ChangeLevel;
    /** What sort of change it is. */
    kind: ChangeKind;
    /** What changed: a path, a route, a host, a module, a setting. It is the user's text: escape it before you show it. */
    subject: string;
    /** The whole change in one line, subject included. */
    message: string;
    /** The active deployment's value. */
    before?: Value;
    /** The next deployment's value. */
    after?: Value;
    /** The file at fault. For data loss, it is the new migration that drops the last whole copy. */
    path?: string;
    /** On the change that stands for those past the cap of its kind and level, how many they are. */
    omitted?: number;
}
/** A stable name for a kind of change. The level can vary: a host that was already allowed is only listed. */
export type ChangeKind = "migration-changed" | "migration-missing" | "migration-renamed" | "migration-out-of-order" | "migration-added" | "app-renamed" | "setting-changed" | "network-added" | "network-removed" | "secret-added" | "secret-removed" | "module-added" | "module-removed" | "module-version-changed" | "module-changed" | "module-permission-added" | "module-permission-removed" | "csp-loosened" | "csp-changed" | "cors-loosened" | "cors-changed" | "headers-loosened" | "headers-changed" | "guard-added" | "guard-removed" | "guard-changed" | "confirmation-removed" | "ratelimit-added" | "ratelimit-removed" | "ratelimit-changed" | "policy-added" | "policy-removed" | "policy-changed" | "authz-changed" | "override-added" | "override-removed" | "override-drifted" | "route-added" | "route-removed" | "route-changed" | "job-added" | "job-removed" | "job-changed" | "tool-added" | "tool-removed" | "tool-changed" | "file-added" | "file-removed" | "file-changed" | "guards-unchecked" | "data-loss" | "migration-not-read" | "table-renamed" | "column-renamed" | "column-moved" | "column-rewritten" | "columns-swapped" | "unique-key-removed" | "trigger-removed";
/** How much a change matters. */
export type ChangeLevel = "blocking" | "flagged" | "listed";
/** A code that the platform reports to a tenant or to an end user. It serialises as its `RENOX_*` name. */
type Code = ErrorCode;
/** How `code/` is laid out. */
type CodeFormat = "esm-dir" | "eszip";
/** Cross-origin access. */
type CorsSettings = {
    /** The origins that are allowed besides the app's own. */
    origins: Array<string>;
    /** The methods that they may use. */
    methods: Array<Method>;
    /** The request headers that they may send. */
    headers: Array<string>;
    /** Whether they may send cookies. */
    credentials: boolean;
    /** Seconds for which a preflight may be cached. */
    max_age_s: number;
};
/** A directive of the policy. */
export interface CspDirective {
    /** As the header writes it, such as `script-src`. */
    name: string;
    /** Its values, the platform's first. */
    sources: Array<CspSource>;
}
/** What the app adds to the platform's policy. */
type CspSettings = {
    /** For `script-src`. */
    script_src: Array<string>;
    /** For `style-src`. */
    style_src: Array<string>;
    /** For `img-src`. */
    img_src: Array<string>;
    /** For `connect-src`. */
    connect_src: Array<string>;
    /** For `frame-src`. */
    frame_src: Array<string>;
    /** For `font-src`. */
    font_src: Array<string>;
    /** For `form-action`. */
    form_action: Array<string>;
    /** The opt-in to `'unsafe-inline'` and `'unsafe-eval'`. */
    allow_unsafe: boolean;
    /** Whether the policy is only reported, not enforced. */
    report_only: boolean;
};
/** A value of a directive. */
export interface CspSource {
    /** As the header writes it. */
    value: string;
    /** Whether the app added it to the platform's policy. */
    added: boolean;
    /** Whether it lets injected markup run: `'unsafe-inline'`, `'unsafe-eval'`, or `data:` or `blob:` for scripts. */
    unsafe: boolean;
}
/** What a deploy will change. */
export type Diff<Active = DiffSide> = {
    /** Whether any change is blocking. */
    blocking: boolean;
    /** Whether any change is flagged. */
    flagged: boolean;
    /** The deployment that is running; nothing for a first deployment. */
    active: Active;
    /** The one that is to replace it. */
    next: DiffSide;
    /** Blocking, then flagged, then listed. New migrations are in the order they will run, and files come last. */
    changes: Array<Change>;
};
/** One of the two deployments. */
export interface DiffSide {
    /** The content hash. */
    hash: Digest;
    /** `app.name`. */
    app: string;
    /** The number of files. */
    fileCount: number;
    /** Their bytes together. */
    sizeBytes: number;
    /** The bytes under `code/`. */
    codeBytes: number;
}
/** A SHA-256. Displays and serialises as 64 lower-case hex digits. */
type Digest = string;
/** The JSON documents that the contract gives a schema. */
export type DocumentKind = "manifest" | "route-table" | "migrations-checksums" | "public-manifest" | "overrides-index";
/** One row of the catalogue. */
export interface ErrorInfo {
    /** The code that this row is about. */
    code: Code;
    /** The phase of the platform from which the code can occur. */
    phase: Phase;
    /** The part of the catalogue that lists it. */
    group: Group;
    /** The HTTP status, or `null` for a code that is never a response by itself. */
    status: number | null;
    /** A second status that the caller may choose instead. */
    alternativeStatus: number | null;
    /** The seconds of `Retry-After`, where the catalogue fixes them. */
    retryAfter: number | null;
    /** Whether the response has a `Retry-After` whose value is the caller's to give. */
    callerGivesRetryAfter: boolean;
    /** Whether the response has a `WWW-Authenticate`, whose value is the caller's to give. */
    callerGivesWwwAuthenticate: boolean;
    /** The fixed text that an end user sees. A code has one exactly when it has a status. */
    message: string | null;
    /** When and where an occurrence is recorded. */
    logging: Logging;
    /** The fields that the record has besides the standard ones. */
    logged: Array<string>;
    /** What leads to the error. */
    cause: string;
    /** What the developer can do about it. */
    guidance: string;
}
/**
 * How to answer a `Failure`.
 *
 * Render `template` with `variables` within `budget`, and send the result with the status and headers of
 * `fallback`. Send `fallback` itself if there is no template, or if rendering fails or goes over the budget. Going
 * over is logged as `RENOX_RENDER_LIMIT`, but the client still sees the original error.
 */
export interface ErrorPage {
    /** The id of the template to render: `pages/_error`, `pages/_404` or none. */
    template: "pages/_error" | "pages/_404" | null;
    /** All that the template may see. No loader runs. */
    variables: TemplateVariables;
    /** What rendering may use. */
    budget: RenderBudget;
    /** The platform's own response. */
    fallback: Response;
}
/** A file of the artifact. */
export interface FileSummary {
    /** Relative to the artifact's root. It is the user's text: escape it before you show it. */
    path: string;
    /** Its length in bytes. */
    size: number;
    /** The digest of its bytes. */
    sha256: Digest;
}
/** A violation or a warning. */
export interface Finding {
    /** The rule that is broken. */
    rule: Rule;
    /** A stable name for the kind of fault, such as `route-conflict`. */
    id: FindingId | (string & {});
    /** What is wrong, in one line. */
    reason: string;
    /** The file, relative to the artifact's root. It is the user's text: escape it before you show it. */
    path?: string;
    /** The module inside an eszip. The line, the column and the excerpt are then that module's. */
    module?: string;
    /** The place in a JSON document, such as `routes[3].path`. It is the user's text too. */
    field?: string;
    /** The line, from 1. */
    line?: number;
    /** The column, from 1, in code points. */
    column?: number;
    /** The source line, cut to the neighbourhood of the fault. */
    excerpt?: string;
    /** The part of `excerpt` that is at fault. */
    span?: Span;
    /** What to do about it, where the cause can be guessed. */
    help?: string;
    /** For a fault that the published JSON Schema finds too, the keyword that fails, such as `pattern`. */
    keyword?: string;
    /** On the finding that stands for those past the cap of its rule, how many they are. */
    omitted?: number;
    /** In a preflight report, when the fault would strike. */
    when?: When;
    /** In a preflight report, up to 8 routes that reach the fault, such as `GET /api/ping` or `job remind`. */
    routes?: Array<string>;
    /** In a preflight report, the place in the file that the code or the template was built from. */
    source?: SourcePlace;
}
/** A top-level folder. */
export interface FolderSummary {
    /** Such as `code`; empty for the files at the root. */
    name: string;
    /** The files under it. */
    fileCount: number;
    /** Their bytes together. */
    sizeBytes: number;
}
/** What a module may do. */
type GrantedPermissions = {
    /** `<name>__*`, if it has tables. */
    tables?: string;
    /** Its `fetch` allowlist. */
    network: Array<string>;
    /** Its secrets. */
    secrets: Array<string>;
    /** The slots that it may fill. */
    slots: Array<string>;
    /** The hooks that it may fill. */
    hooks: Array<string>;
    /** The roles that it may assign. */
    roles: Array<string>;
};
/** A part of the catalogue. */
type Group = "request" | "thrown" | "mcp" | "client-events" | "deploy" | "control-api";
/** A route's guard. Displays as `book.read on Book :id`. */
type GuardSummary = {
    /** The Cedar action. */
    action: string;
    /** The resource that it is checked on. */
    resource?: ResourceSummary;
    /** Where a signed-in principal who is denied is sent. */
    denyRedirect?: string;
};
/** Other response headers. */
type HeaderSettings = {
    /** `Referrer-Policy`. */
    referrer_policy: ReferrerPolicy;
    /** The `Permissions-Policy` features that the app's own origin may use. */
    permissions_allow: Array<string>;
};
/** How images are served. */
type ImageSettings = {
    /** The widths that `/_img` serves, ascending. */
    widths: Array<number>;
};
/** Where a module's code runs. */
type Isolation = "shared" | "isolate";
/** The limits that a deployment runs under. */
type Limits = {
    /** CPU milliseconds a request. */
    cpu_ms: number;
    /** Wall-clock milliseconds a request. */
    wall_ms: number;
    /** Megabytes of V8 heap an isolate. */
    memory_mb: number;
    /** Requests in flight. */
    concurrency: number;
};
/** When and where an error is recorded. */
type Logging = "always" | "uncaught" | "summary" | "operator" | "deployment" | "audit" | "cli" | "never";
/** An HTTP method that a route can answer. */
type Method = "GET" | "HEAD" | "POST" | "PUT" | "PATCH" | "DELETE" | "OPTIONS";
/** A migration file. */
export interface MigrationSummary {
    /** `app`, or the name of an installed module. */
    owner: string;
    /** Its key in `checksums.json`, such as `app/001_init.sql`. */
    name: string;
    /** Its path in the artifact. */
    path: string;
    /** Its length in bytes. */
    size: number;
    /** Its checksum. */
    sha256: Digest;
}
/** The settings of an installed module. */
type ModuleSettings = {
    /** The module's name. */
    name: string;
    /** Its storage settings. Without its own list of types it has the default one, not the app's. */
    storage: StorageSettings;
};
/** An installed module. */
export interface ModuleSummary {
    /** Its name. */
    name: string;
    /** Its version. */
    version: string;
    /** The content hash of its source tree. */
    hash: string;
    /** Where it was installed from. */
    source: string;
    /** The URL path that its routes are under. */
    mount: string;
    /** Where its code runs. */
    isolation: Isolation;
    /** The modules that it depends on. */
    dependencies: Array<string>;
    /** What the runtime lets it do. */
    permissions: GrantedPermissions;
    /** The ids of its templates that the tenant overrides. */
    overrides: Array<string>;
    /** The error codes that its services throw. */
    errors?: Array<string>;
}
/** A phase of the platform's roadmap. A code is reserved until its phase. */
type Phase = "F1" | "F2" | "F3" | "F4" | "F5" | "F6" | "F7";
/** A rate-limit bucket. */
type RateLimitSettings = {
    /** The method that it counts. */
    method: Method;
    /** The pattern of the route. */
    path: string;
    /** Requests allowed in a window. */
    requests: number;
    /** The window, in seconds. */
    window_s: number;
    /** What is counted apart: `ip`. */
    key: "ip";
};
/** What one rendering may use. */
type RenderBudget = {
    /** Units of the template engine's fuel. */
    fuel: number;
    /** Bytes of output. */
    outputBytes: number;
    /** Levels of `include` and `extends`. */
    depth: number;
    /** Milliseconds. */
    timeMs: number;
};
/**
 * The verdict on an artifact or a document, and everything that led to it.
 *
 * Its JSON form is the same from native code and from the npm package.
 */
export interface Report {
    /** Whether there is no violation. */
    ok: boolean;
    /** The content hash. `null` for a single document, and for a tree that could not be read whole. */
    hash: Digest | null;
    /** The error code of a rejection. */
    code: RejectionCode | null;
    /** The faults that refuse the input, by rule, then by path and position. */
    violations: Array<Finding>;
    /** What is legal but probably a mistake, in the same order. */
    warnings: Array<Finding>;
    /** The checks that did not run. */
    skipped: Array<Skipped>;
    /** The number of files that were hashed. */
    fileCount: number;
    /** Their bytes together. */
    sizeBytes: number;
    /** The manifest, if it fits the schema. In Rust it is JSON text. */
    manifest: Manifest | null;
}
/** The resource of a guard. */
type ResourceSummary = {
    /** `Type`, or `<module>:Type`. */
    type: string;
    /** A literal, or `:<name>` for a parameter of the route. */
    id: string;
};
/** A route, with its defaults filled in. */
export interface RouteSummary {
    /** The kind as the manifest writes it. */
    kind: Route["kind"];
    /** The route as a person would name it: `GET /api/ping`, `page /books/:id`, `job remind`. */
    label: string;
    /** The methods that it claims; none for a tool or a job. */
    methods: Array<Method>;
    /** The URL pattern. */
    path?: string;
    /** The name of a tool or a job. */
    name?: string;
    /** `app`, or the name of an installed module. */
    owner: string;
    /** The key of `code.entry`. */
    module?: string;
    /** A page's template. */
    template?: string;
    /** A page's actions. */
    actions?: Array<string>;
    /** What is authorised before any of its code runs. For a tool, its `action`. */
    guard?: GuardSummary;
    /** A tool's description. */
    description?: string;
    /** Whether a tool's call needs a confirmation. */
    confirm?: boolean;
    /** A job's cron expression. */
    schedule?: string;
    /** A job's time zone. */
    tz?: string;
    /** A webhook's provider. */
    provider?: WebhookProvider;
}
/** A rule of the artifact contract (`V`), of tarball intake (`T`) or of upload hygiene (`H`). */
type Rule = RuleName;
/** What a rule asks for and why. */
export interface RuleExplanation {
    /** The rule. */
    rule: Rule;
    /** Its name in a few words. */
    title: string;
    /** What it asks for, in a paragraph of Markdown. */
    summary: string;
    /** The whole text in Markdown, from the summary on. */
    text: string;
}
/** The web-layer settings in force. Serialises with the manifest's keys. */
type SecuritySettings = {
    /** What the app adds to the Content Security Policy. */
    csp: CspSettings;
    /** Cross-origin access. */
    cors: CorsSettings;
    /** Other response headers. */
    headers: HeaderSettings;
    /** The buckets of single routes, on top of the platform's limit for each IP address. */
    ratelimit: Array<RateLimitSettings>;
};
/** A static file that answers a request. */
export interface ServedFile {
    /** Its path in the artifact, such as `public/robots.txt`. */
    path: string;
    /** Its SHA-256 in lower-case hex, which is also its `ETag`. */
    sha256: string;
    /** Its length in bytes. */
    size: number;
    /** The `Content-Type` to send. */
    content_type: string;
}
/** The manifest's settings with every default filled in, and the resulting headers. */
export interface Settings {
    /** The tier that the limits are clamped to. */
    tier: Tier;
    /** `app.timezone` as the IANA database spells it. */
    timezone: string;
    /** Each at the lower of the app's value and the tier's. */
    limits: Limits;
    /** The web-layer settings. */
    security: SecuritySettings;
    /** The app's storage settings. */
    storage: StorageSettings;
    /** How the app reaches a language model. */
    ai: AiSettings;
    /** Each installed module's own settings. */
    modules: Array<ModuleSettings>;
    /** The whole Content Security Policy, in the header's order. */
    cspDirectives: Array<CspDirective>;
    /** The security headers of a response. The CSP is first. */
    responseHeaders: Record<string, string>;
    /** What goes with `Access-Control-Allow-Origin` for one of the allowed origins. Empty when there is none. */
    corsHeaders: Record<string, string>;
}
/** A check that did not run. */
export interface Skipped {
    /** The rule that it belongs to. */
    rule: Rule;
    /** What was left out, and why. */
    reason: string;
    /** The option that would let it run, if it is skipped only because that was not given. */
    option?: string;
}
/** A place in one of the user's own files, by a source map or a template's markers. */
type SourcePlace = {
    /** The file, relative to the project. It is the user's text: escape it before you show it. */
    path: string;
    /** The line, from 1. */
    line: number;
    /** The column, from 1, in code points. */
    column?: number;
    /** The line's text near the fault, if the map holds it. */
    excerpt?: string;
    /** The part of `excerpt` that is at fault. */
    span?: Span;
};
/** A stretch of an excerpt, in code points. */
type Span = {
    /** Code points before the stretch. */
    start: number;
    /** Code points in it. */
    length: number;
};
/** Who is validating, which decides the set of rules. */
export type Stage = "check" | "upload" | "load";
/** The storage settings of the app or of a module. */
export interface StorageSettings {
    /** The media types that it may store. */
    allowed_types: Array<string>;
    /** How its images are served. A module has the app's settings. */
    images: ImageSettings;
}
/** What an artifact holds. */
export interface Summary {
    /** The content hash. */
    hash: Digest;
    /** `artifact.version`. */
    version: 0 | 1;
    /** The app that it is for. */
    app: AppSummary;
    /** `code.format`. */
    codeFormat: CodeFormat;
    /** The number of files. */
    fileCount: number;
    /** Their bytes together. */
    sizeBytes: number;
    /** The files, in the byte order of their paths. */
    files: Array<FileSummary>;
    /** The top-level folders, by name. */
    folders: Array<FolderSummary>;
    /** The code, the total size, the number of files and the largest file, each against its cap. */
    caps: Array<CapUsage>;
    /** The routes in the manifest's order, jobs and tools included. */
    routes: Array<RouteSummary>;
    /** The installed modules, dependencies first. */
    modules: Array<ModuleSummary>;
    /** The app's own permissions. */
    permissions: AppPermissions;
    /** The names of the events that the app emits. */
    events?: Array<string>;
    /** The boolean attributes that the app adds to every user. */
    userAttrs?: Array<string>;
    /** The migrations, in the order they run. */
    migrations: Array<MigrationSummary>;
    /** The static files. */
    publicIndex: PublicIndex;
    /** The settings in force. */
    settings: Settings;
}
/**
 * The four variables of an error or 404 template. They serialise under the names that templates use, and it is for
 * the renderer to escape them.
 */
type TemplateVariables = {
    /** The HTTP status. */
    status: number;
    /** The code that the client is told, or `null` when no route matched. */
    code: Code | null;
    /** The value of `x-renox-request-id`. */
    request_id: string;
    /** The fixed message. */
    message: string;
};
/** A tenant's plan. */
export type Tier = "free" | "paid";
/** A value on one side of a change. */
type Value = string | number;
/** A moment in the life of a deployment. */
type When = "upload" | "activation" | "request";
export {};
