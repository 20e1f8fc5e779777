/** Any value that JSON can hold. */
export type JsonValue = null | boolean | number | string | JsonValue[] | JsonObject;
/** A JSON object with any keys. */
export type JsonObject = {
    [key: string]: JsonValue;
};
/** `manifest.json`: what one deployment consists of and what it may do. */
export type Manifest = {
    /** A note for people. No consumer reads it. */
    $comment?: string;
    artifact: {
        /**
         * 1 for every new artifact. Version 0 has function routes only, no installed modules, and none of `entries`,
         * `templates`, `security`, `slots`, `authz`, `realtime`, `storage` and `ai`.
         */
        version: 0 | 1;
    };
    app: {
        /** The app's name, which is also the first label of its host name. */
        name: string;
        /** The tenant's local time zone, as an IANA name such as `Asia/Dubai`. */
        timezone: string;
    };
    code: {
        /** `esm-dir`: plain files under `code/`. `eszip`: the single archive `code/bundle.eszip`. */
        format: "esm-dir" | "eszip";
        /** The file of each entry module, relative to `code/` or to the archive's root, by module id. */
        entry: Record<string, string>;
    };
    /** What the build recorded about each entry module, under the same keys as `code.entry`. */
    entries?: Record<string, RecordedEntry>;
    /** Every route of the app and of its installed modules. There is at least one. */
    routes: Route[];
    /** Every template, by id. The source of each is the file `templates/<id>.jinja`. */
    templates?: Record<string, Template>;
    permissions: Permissions;
    limits?: Limits;
    security?: Security;
    /** The installed modules, each after its dependencies. An empty object also means none. */
    modules?: ModuleEntry[] | Record<string, never>;
    /** The fillers of each slot in the order they are rendered, by slot name. */
    slots?: Record<string, SlotFiller[]>;
    authz?: Authz;
    realtime?: Realtime;
    storage?: AppStorage;
    ai?: {
        /** How models are reached. Default: `direct` when the app declares an `AI_<PROVIDER>_KEY`, else `gateway`. */
        mode?: "direct" | "gateway";
    };
};
/** What the build recorded about one entry module. */
export type RecordedEntry = {
    /** The names that the module exports, `default` included. */
    exports: string[];
    /** Whether the module is evaluated when the isolate starts, rather than on its first request. Default: `true`. */
    eager?: boolean;
};
/** An HTTP method that a route can answer. */
export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE" | "OPTIONS" | "HEAD";
/** One route. Test `kind` to narrow it. */
export type Route = FunctionRoute | PageRoute | RealtimeRoute | ToolRoute | JobRoute | WebhookRoute;
/** Answers one method on one path by calling an export of a module. */
export type FunctionRoute = {
    kind: "function";
    /** A `GET` route also answers `HEAD`, unless a `HEAD` route matches. */
    method: Method;
    /** A pattern such as `/api/orders/:id` or `/docs/*slug`. */
    path: string;
    /** A key of `code.entry` under `functions/`. */
    module: string;
    /** The export to call. It must be the same as `method`. */
    export: Method;
    guard?: Guard;
};
/** Answers `GET` and `HEAD` with a page, and `POST` when it has actions. */
export type PageRoute = {
    kind: "page";
    /** A pattern such as `/products/:id`. */
    path: string;
    /** A key of `code.entry` under `pages/`. A page that is only a template has none. */
    module?: string;
    /** Whether the module exports `load`. Default: `false`. */
    load?: boolean;
    /** The keys of the module's `actions` export. `POST <path>?/<name>` runs one. Default: none. */
    actions?: string[];
    /** A key of `templates` whose kind is `page`. Without one, `load` must return a `Response`. */
    template?: string;
    guard?: Guard;
};
/** Answers `GET` with a WebSocket (`ws`) or an event stream (`sse`). */
export type RealtimeRoute = {
    kind: "ws" | "sse";
    /** A pattern such as `/ws/chat/:room`. */
    path: string;
    /** A key of `code.entry` under `functions/ws/` or `functions/sse/`. */
    module: string;
    guard?: Guard;
};
/** An MCP tool. It has no path, because every tool is called through `/mcp`. */
export type ToolRoute = {
    kind: "tool";
    /** The name that clients call, unique across the app and its modules. */
    name: string;
    /** A key of `code.entry` under `functions/tools/`, or under `modules/<name>/tools/`. */
    module: string;
    /** What the tool does, as clients see it in `tools/list`. */
    description: string;
    /** The JSON Schema that a call's arguments must satisfy. */
    input: JsonObject;
    /** The action that the caller must be allowed before the tool runs. */
    action: string;
    /** Whether a call first returns a preview, and runs only when it is confirmed. Default: `false`. */
    confirm?: boolean;
};
/** A scheduled job. */
export type JobRoute = {
    kind: "job";
    /** The job's file name without its extension, unique within the app or within its module. */
    name: string;
    /** A key of `code.entry` under `jobs/`. */
    module: string;
    /** Five cron fields: minute, hour, day of month, month, day of week. */
    schedule: string;
    /** The IANA time zone that the schedule is read in. Default: `UTC`. */
    tz?: string;
};
/** Receives `POST` requests from another service, whose signature authenticates them. */
export type WebhookRoute = {
    kind: "webhook";
    /** Static segments only, such as `/webhooks/stripe`. */
    path: string;
    /** A key of `code.entry` under `functions/webhooks/`. */
    module: string;
    export: "POST";
    /** Selects the rate limit for requests that are not yet verified. Default: `generic`. */
    provider?: WebhookProvider;
};
/** A service that sends webhooks. */
export type WebhookProvider = "stripe" | "checkout" | "telr" | "paytabs" | "ngenius" | "tabby" | "tamara" | "apple" | "google" | "generic";
/** An authorization check that must pass before any of a route's code runs. */
export type Guard = {
    /** An action from an `authz.actions` list, or `realtime.subscribe`. */
    action: string;
    /** The entity that the action is checked against. */
    resource?: {
        /** A key of the route owner's `authz.entities`. The app may name a module's type as `<module>:<Type>`. */
        type: string;
        /** The entity's id, or `:<name>` to take it from that parameter of the route's path. */
        id: string;
    };
};
/** One template. Its kind follows from its id, and only a page has fragments. */
export type Template = {
    kind: "page";
    /** Every block that can be rendered alone, by name, including those from layouts and components. */
    fragments: Record<string, Fragment>;
} | {
    kind: "layout" | "partial" | "error" | "not_found";
};
/** One fragment of a page. */
export type Fragment = {
    /** The `id` of its element, which an htmx request names in `HX-Target`, or `null` when it has no fixed id. */
    target: string | null;
};
/** What the app's own code may reach. */
export type Permissions = {
    /** The hosts that `fetch` may reach, such as `api.stripe.com`, `*.example.com` or `http://example.com:8080`. */
    network: string[];
    /** The names of the secrets that may be read. */
    secrets: string[];
};
/** Limits that an app sets below those of its tier. One that is left out keeps the tier's value. */
export type Limits = {
    /** CPU time for one request: 1 to 50 ms on the free tier, to 500 on the paid. */
    cpu_ms?: number;
    /** Elapsed time for one request: 1,000 to 30,000 ms on the free tier, to 60,000 on the paid. */
    wall_ms?: number;
    /** Heap size of one isolate: 16 to 128 MB on the free tier, to 512 on the paid. */
    memory_mb?: number;
    /** Requests in flight for the deployment: 1 to 50 on the free tier, to 500 on the paid. */
    concurrency?: number;
};
/** Changes to the platform's web protections. Whatever is left out keeps its default. */
export type Security = {
    csp?: Csp;
    cors?: Cors;
    headers?: {
        /** Default: `strict-origin-when-cross-origin`. */
        referrer_policy?: ReferrerPolicy;
        /** The browser features, such as `camera`, that `Permissions-Policy` allows for the app's own origin. */
        permissions_allow?: string[];
    };
    /** Limits for single routes, on top of the platform's limit for each IP address. */
    ratelimit?: RateLimit[];
};
/** Sources to add to each directive of the Content Security Policy, such as `https://js.stripe.com` or `data:`. */
export type Csp = {
    script_src?: string[];
    style_src?: string[];
    img_src?: string[];
    connect_src?: string[];
    frame_src?: string[];
    font_src?: string[];
    /** Whether `script_src` and `style_src` may hold `'unsafe-inline'` and `'unsafe-eval'`. Default: `false`. */
    allow_unsafe?: boolean;
    /** Whether browsers only report what breaks the policy, instead of blocking it. Default: `false`. */
    report_only?: boolean;
};
/** Which other origins may call the app from a browser. */
export type Cors = {
    /** Origins such as `https://admin.example.com`. There is no wildcard. Default: none. */
    origins?: string[];
    /** Default: `GET`, `HEAD` and `POST`. */
    methods?: Method[];
    /** Request header names in lower case. Default: none. */
    headers?: string[];
    /** Whether those origins may send cookies. Needs at least one origin. Default: `false`. */
    credentials?: boolean;
    /** How long a browser may keep a preflight answer: 0 to 86,400 seconds. Default: 600. */
    max_age_s?: number;
};
/** A value of the `Referrer-Policy` header. `unsafe-url` gets a warning. */
export type ReferrerPolicy = "no-referrer" | "no-referrer-when-downgrade" | "origin" | "origin-when-cross-origin" | "same-origin" | "strict-origin" | "strict-origin-when-cross-origin" | "unsafe-url";
/** A rate limit for one method of one route. */
export type RateLimit = {
    /** A method that the route answers. */
    method: Method;
    /** The route's path, exactly as `routes` has it. */
    path: string;
    /** How many requests one window allows: 1 to 10,000. */
    requests: number;
    /** The length of the window: 1 to 3,600 seconds. */
    window_s: number;
    /** What requests are counted by. */
    key: "ip";
};
/** One installed module, as `renox.lock` and the module's own manifest describe it. */
export type ModuleEntry = {
    name: string;
    /** A semantic version without build metadata. */
    version: string;
    /** The content hash of the module's source tree. */
    hash: string;
    /** `official`, `path:<folder>`, `git:https://<repository>#<commit>` or `registry:<publisher>/<module>`. */
    source: string;
    /** The URL path that the module's routes are at or under. */
    mount: string;
    /** Whether the module runs in the app's isolate or in one of its own. */
    isolation: "shared" | "isolate";
    /** The names of the modules that this one needs. */
    dependencies: string[];
    /** The settings that the module reads as `ctx.config`. A number is a safe integer. */
    config: Record<string, string | number | boolean>;
    /** What the module may do at run time. It may not go beyond `approved`. */
    permissions: ModulePermissions;
    /** What the tenant agreed to when installing the module. */
    approved: ModulePermissions;
    exports: ModuleExports;
    authz?: Authz;
    realtime?: Realtime;
    storage?: ModuleStorage;
};
/** What a module may do. The name of each secret starts with the module's name in upper case and `_`. */
export type ModulePermissions = Permissions & {
    /** The module's own tables, written `<name>__*`. A module with no tables has none. */
    tables?: string;
    /** The slots that it may fill. */
    slots: string[];
    /** The hooks that it may fill. */
    hooks: string[];
    /** The roles that it may assign: the keys of its `authz.default_roles`. */
    roles?: string[];
};
/** What a module offers to the app and to other modules. */
export type ModuleExports = {
    /** The functions of `modules/<name>/services` that others may call. */
    services?: string[];
    /** The JSON Schema of each event's payload, by event name. */
    events?: Record<string, JsonObject>;
    /** The hooks that the module runs and others may fill. */
    hooks?: string[];
    /** The SQL views that others may read. */
    views?: string[];
};
/** A partial that a module renders into a slot. */
export type SlotFiller = {
    /** The module's name. */
    module: string;
    /** A key of `templates` under `modules/<name>/partials/`. */
    template: string;
    /** The action that a user needs in order to see this filler. */
    requires?: string;
};
/** The actions, entities and roles that an owner (the app or a module) defines for its policies. */
export type Authz = {
    /** The owner's actions, each as `<resource>.<verb>`. */
    actions?: string[];
    /** The tables whose rows belong to a user, by table name. */
    ownership?: Record<string, Ownership>;
    /** The owner's Cedar entity types, by type name. */
    entities?: Record<string, Entity>;
    /** The actions that a policy may grant to each role, by role name. */
    default_roles?: Record<string, string[]>;
    /** Those of `actions` whose decisions are audited. */
    sensitive?: string[];
};
/** The columns that say whose a row is. */
export type Ownership = {
    /** The column that holds the owning user. */
    owner: string;
    /** The column that holds the owning organization. */
    org?: string;
};
/** One Cedar entity type. */
export type Entity = {
    /** The table that a guard loads the entity from. Its columns give the attributes their types. */
    table?: string;
    /** The column that holds the entity's id. Default: `id`. */
    id?: string;
    /** The attributes that policies may read. */
    attrs: string[];
};
/** The realtime settings of the app or of a module. */
export type Realtime = {
    /** The topic that each table's changes are published to, such as `orders:{customer_id}`, by table name. */
    feeds?: Record<string, string>;
};
/** What a module may store. */
export type ModuleStorage = {
    /** Media types as `type/subtype`. Default: JPEG, PNG, WebP, AVIF, GIF, PDF, plain text and CSV. */
    allowed_types?: string[];
};
/** What the app may store, and how images are served. */
export type AppStorage = ModuleStorage & {
    images?: {
        /** The widths that `/_img` serves, ascending, each 16 to 4,096 pixels. Default: 200, 400, 800 and 1,600. */
        widths?: number[];
    };
};
/** The gateway's map from host names to deployments. */
export type RouteTable = {
    /** A note for people. No consumer reads it. */
    $comment?: string;
    version: 0;
    entries: RouteTableEntry[];
};
/** One deployment at one host name. */
export type RouteTableEntry = {
    /** Lower-case ASCII, with no port and no final dot. */
    hostname: string;
    tenant_id: string;
    /** The artifact's content hash. A suspended entry keeps the one that was last active. */
    deployment_hash: string;
    /** `active` takes new requests, `draining` only finishes those it has, and `suspended` shows the suspension page. */
    status: "active" | "draining" | "suspended";
    /** The tenant's name for the suspension page. Only a suspended entry may have one. */
    display_name?: string;
    /** When the entry was last written, in milliseconds since the Unix epoch. */
    updated_at: number;
};
/** `migrations/checksums.json`. */
export type MigrationChecksums = {
    /** A note for people. No consumer reads it. */
    $comment?: string;
    version: 0;
    /** The SHA-256 of each migration in lower-case hex, by its path under `migrations/`, such as `app/001_init.sql`. */
    files: Record<string, string>;
};
/** `public.json`, or `public/manifest.json` in a version 0 artifact. */
export type PublicIndex = {
    /** A note for people. No consumer reads it. */
    $comment?: string;
    version: 0;
    /** Every served file, by URL path, such as `/robots.txt`. */
    files: Record<string, PublicFile>;
};
/** One static file. */
export type PublicFile = {
    /** The SHA-256 of the file in lower-case hex, which is also its `ETag`. */
    sha256: string;
    /** The file's length in bytes. */
    size: number;
    /** The `Content-Type` to send. */
    content_type: string;
};
/** `overrides.json`: the module templates that the tenant has replaced. */
export type OverridesIndex = {
    /** A note for people. No consumer reads it. */
    $comment?: string;
    version: 0;
    /** Every file under `overrides/`, by its path there, such as `auth/pages/login.html`. */
    files: Record<string, Override>;
};
/** One replaced template. */
export type Override = {
    /** The id of the template that it replaces, such as `modules/auth/pages/login`. */
    template: string;
    /** The SHA-256 of the module's own file at the installed version, in lower-case hex. */
    original_sha256: string;
};
