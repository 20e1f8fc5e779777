// Generated from schemas/; never edit it, but run `npm run generate`.

/** Any value that JSON can hold. */
export type JsonValue = null | boolean | number | string | JsonValue[] | JsonObject;

/** A JSON object with any keys. */
export type JsonObject = { [key: string]: JsonValue };

/** `manifest.json`: what one deployment consists of and what it may do. This schema gives the shape only. The rules that compare fields with each other or with the artifact's files are checked by `renox-artifact`. */
export type Manifest = {
  /** A note for people. No consumer reads it. */
  $comment?: string;
  /** The format of this artifact. */
  artifact: {
    /** 1 for every new artifact. Version 0 has function routes only and keeps its public index in `public/manifest.json`. */
    version: 0 | 1;
  };
  /** The app that this artifact deploys. */
  app: {
    /** The app's name, which is also the first label of its host name: lower-case letters, digits and `-`, starting with a letter. */
    name: string;
    /** The tenant's local time zone, as an IANA name such as `Asia/Dubai` or `UTC`. */
    timezone: string;
  };
  /** The JavaScript under `code/`. */
  code: {
    /** `esm-dir`: plain `.js`, `.mjs` and `.json` files. `eszip`: the single archive `code/bundle.eszip`. */
    format: "esm-dir" | "eszip";
    /** The file of each entry module, by module id. From contract 1.6 it is empty for an app of templates alone (V30). */
    entry: {
      [k: string]: string;
    };
  };
  /** What the build recorded about each entry module, under the same keys as `code.entry`. Needs version 1. Without it, every module is evaluated when the isolate starts. */
  entries?: {
    [k: string]: RecordedEntry;
  };
  /** Every route of the app and of its installed modules. */
  routes: Route[];
  /** Every template, by id. The source of each is the file `templates/<id>.jinja`. */
  templates?: {
    [k: string]: Template;
  };
  /** What the app's own code may reach. */
  permissions: Permissions;
  /** Limits that the app sets below those of its tier. It cannot raise one. A limit that is left out keeps the tier's value. */
  limits?: Limits;
  /** Changes to the platform's web protections. Whatever is left out keeps its default. */
  security?: Security;
  /** The installed modules in the order of `renox.lock`, each after its dependencies. An empty object also means none, and is the only form that version 0 allows. */
  modules?: ModuleEntry[] | Record<string, never>;
  /** The partials that fill each slot, by slot name. */
  slots?: {
    [k: string]: SlotFiller[];
  };
  /** The actions, entities and roles that this owner (the app or a module) defines for its policies. */
  authz?: Authz;
  /** The realtime settings of this owner (the app or a module). */
  realtime?: Realtime;
  /** What the app may store, and how its images are served. */
  storage?: AppStorage;
  /** How the app reaches AI models. */
  ai?: {
    /** `gateway`: through the platform. `direct`: with the app's own `AI_<PROVIDER>_KEY` secret, which needs the provider's host in `permissions.network`. The default is `direct` when the app declares such a secret, else `gateway`. */
    mode?: "direct" | "gateway";
  };
  /** The events that the app emits, by name. Needs contract 1.8. */
  events?: {
    [k: string]: {
      /** The JSON Schema of the event's payload. V31 limits the keywords it may use. */
      payload: JsonObject;
      /** What the event means. */
      description?: string;
    };
  };
};

/** What the build recorded about one entry module. */
export type RecordedEntry = {
  /** The names that the module exports, `default` included. */
  exports: string[];
  /**
   * Whether the module is evaluated when the isolate starts. With `false` it waits for its first use, which `services` and `hooks` may do only from contract 1.9.
   * @default true
   */
  eager?: boolean;
  /** The hooks that a lazy `hooks` entry fills. Such an entry must have this list, and no other may. Needs contract 1.9. */
  hooks?: string[];
  /** The events that a lazy `hooks` entry listens to. Such an entry must have this list, and no other may. Needs contract 1.9. */
  on?: string[];
};

export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE" | "OPTIONS" | "HEAD";

/** One route. Its `kind` decides which other fields it has. */
export type Route = FunctionRoute | PageRoute | RealtimeRoute | ToolRoute | JobRoute | WebhookRoute;

/** Answers one method on one path by calling an export of a module. */
export type FunctionRoute = {
  kind: "function";
  /** The method to answer. A `GET` route also answers `HEAD`, unless a `HEAD` route matches. */
  method: Method;
  /** A URL path pattern: `/`, or segments with no final `/`. A segment is static text, `:name` for any one segment, or `*name` (last only) for all that remain. */
  path: string;
  /** The module that handles the request: a key of `code.entry` under `functions/`. */
  module: string;
  /** The export to call. It must be the same as `method`. */
  export: Method;
  /** An authorization check that must pass before any of the route's code runs. */
  guard?: Guard;
};

/** Answers `GET` and `HEAD` with a page, and `POST` when it has actions. It needs a template, or a module with `load`, or both. */
export type PageRoute = {
  kind: "page";
  /** A URL path pattern: `/`, or segments with no final `/`. A segment is static text, `:name` for any one segment, or `*name` (last only) for all that remain. */
  path: string;
  /** The page's code: a key of `code.entry` under `pages/`. Leave it out for a page that is only a template. */
  module?: string;
  /**
   * Whether the module exports `load`. Needs `module`.
   * @default false
   */
  load?: boolean;
  /**
   * The keys of the module's `actions` export. `POST <path>?/<name>` runs one, and a plain `POST` runs `default`. Needs `module`.
   * @default []
   */
  actions?: string[];
  /** The template to render: a key of `templates` whose kind is `page`. Without one, `load` must return a `Response`. */
  template?: string;
  /** An authorization check that must pass before any of the route's code runs. */
  guard?: Guard;
};

/** Answers `GET` with a WebSocket (`ws`) or an event stream (`sse`). */
export type RealtimeRoute = {
  kind: "ws" | "sse";
  /** A URL path pattern: `/`, or segments with no final `/`. A segment is static text, `:name` for any one segment, or `*name` (last only) for all that remain. */
  path: string;
  /** The module that exports `ws` or `sse`: a key of `code.entry` under `functions/ws/` or `functions/sse/`. */
  module: string;
  /** An authorization check that must pass before any of the route's code runs. */
  guard?: Guard;
};

/** An MCP tool. It has no path, because every tool is called through `/mcp`. */
export type ToolRoute = {
  kind: "tool";
  /** The name that clients call. No other tool of the app or of a module may have it. */
  name: string;
  /** The module whose default export is the tool: a key of `code.entry` under `functions/tools/`, or under `modules/<name>/tools/`. */
  module: string;
  /** What the tool does, as clients see it in `tools/list`. */
  description: string;
  /** The JSON Schema that a call's arguments must satisfy. V25 limits the keywords it may use. */
  input: JsonObject;
  /** The action that the caller must be allowed before the tool runs. */
  action: string;
  /**
   * Whether a call first returns a preview, and runs only when it is confirmed.
   * @default false
   */
  confirm?: boolean;
};

/** A scheduled job. It has no path. */
export type JobRoute = {
  kind: "job";
  /** The job's file name without its extension. It is unique within the app, or within its module. */
  name: string;
  /** The module that exports `run` and `schedule`: a key of `code.entry` under `jobs/`. */
  module: string;
  /** When the job runs, as five cron fields with one space between them: minute, hour, day of month, month, day of week. Numbers only, with `*`, lists, ranges and steps. */
  schedule: string;
  /**
   * The IANA time zone that the schedule is read in.
   * @default "UTC"
   */
  tz?: string;
};

/** Receives `POST` requests from another service. It has no guard and no CSRF check, because the sender's signature authenticates it. */
export type WebhookRoute = {
  kind: "webhook";
  /** The URL path, such as `/webhooks/stripe`. V28 allows static segments only. */
  path: string;
  /** The module that exports `POST`: a key of `code.entry` under `functions/webhooks/`. */
  module: string;
  /** The export to call, which is always `POST`. */
  export: "POST";
  /**
   * Who sends the requests. It selects the rate limit for requests that are not yet verified.
   * @default "generic"
   */
  provider?: WebhookProvider;
};

/** Who sends the requests. It selects the rate limit for requests that are not yet verified. */
export type WebhookProvider =
  "stripe" | "checkout" | "telr" | "paytabs" | "ngenius" | "tabby" | "tamara" | "apple" | "google" | "generic";

/** An authorization check that must pass before any of the route's code runs. */
export type Guard = {
  /** The action to check: one from an `authz.actions` list, or `realtime.subscribe`. */
  action: string;
  /** The entity that the action is checked against. */
  resource?: {
    /** A key of the route owner's `authz.entities`. The app may name a module's type as `<module>:<Type>`. */
    type: string;
    /** The entity's id, or `:<name>` to take it from that parameter of the route's path. */
    id: string;
  };
  /** The path on this site where a signed-in user who is denied is sent, with a 303. V25 allows it only on a page, and not to that page's own path. Needs contract 1.13. */
  deny_redirect?: string;
};

/** One template. A page has `fragments`, and no other kind does. */
export type Template =
  | {
      /** It follows from the id: `layout` under `pages/_layouts/`, `partial` under `partials/`, `error` for `pages/_error`, `not_found` for `pages/_404`, and `page` for the template of a page route. */
      kind: "page";
      /** Every block that can be rendered alone, by name, including those from the page's layouts and components. It may be empty. */
      fragments: {
        [k: string]: Fragment;
      };
    }
  | {
      /** It follows from the id: `layout` under `pages/_layouts/`, `partial` under `partials/`, `error` for `pages/_error`, `not_found` for `pages/_404`, and `page` for the template of a page route. */
      kind: "layout" | "partial" | "error" | "not_found";
    };

/** One fragment of a page. */
export type Fragment = {
  /** The `id` of the fragment's element, which an htmx request names in `HX-Target`. It is unique within the page, or `null` when the element has no fixed id. */
  target: string | null;
};

/** What the app's own code may reach. */
export type Permissions = {
  /** The hosts that `fetch` may reach. An empty list allows none. */
  network: string[];
  /** The secrets that the app may read. No other secret is given to it. */
  secrets: string[];
};

/** Limits that the app sets below those of its tier. It cannot raise one. A limit that is left out keeps the tier's value. */
export type Limits = {
  /** CPU time for one request, in milliseconds. The free tier allows 50 and the paid tier 500. */
  cpu_ms?: number;
  /** Elapsed time for one request, in milliseconds. The free tier allows 30,000 and the paid tier 60,000. */
  wall_ms?: number;
  /** Heap size of one isolate, in MB. The free tier allows 128 and the paid tier 512. */
  memory_mb?: number;
  /** Requests that the deployment may have in flight. The free tier allows 50 and the paid tier 500. */
  concurrency?: number;
};

/** Changes to the platform's web protections. Whatever is left out keeps its default. */
export type Security = {
  /** Additions to the Content Security Policy, which by default allows only the app's own origin and its nonce. */
  csp?: Csp;
  /** Which other origins may call the app from a browser. By default none may. */
  cors?: Cors;
  /** Other response headers. */
  headers?: {
    /**
     * The value of `Referrer-Policy`. `unsafe-url` gets a warning, because it sends whole URLs to every site.
     * @default "strict-origin-when-cross-origin"
     */
    referrer_policy?: ReferrerPolicy;
    /**
     * The browser features that `Permissions-Policy` allows for the app's own origin.
     * @default []
     */
    permissions_allow?: string[];
  };
  /**
   * Rate limits for single routes, on top of the platform's limit for each IP address.
   * @default []
   */
  ratelimit?: RateLimit[];
};

/** Additions to the Content Security Policy, which by default allows only the app's own origin and its nonce. */
export type Csp = {
  /**
   * Sources to add to `script-src`.
   * @default []
   */
  script_src?: string[];
  /**
   * Sources to add to `style-src`.
   * @default []
   */
  style_src?: string[];
  /**
   * Sources to add to `img-src`.
   * @default []
   */
  img_src?: string[];
  /**
   * Sources to add to `connect-src`.
   * @default []
   */
  connect_src?: string[];
  /**
   * Sources to add to `frame-src`.
   * @default []
   */
  frame_src?: string[];
  /**
   * Sources to add to `font-src`.
   * @default []
   */
  font_src?: string[];
  /**
   * Whether `script_src` and `style_src` may hold `'unsafe-inline'` and `'unsafe-eval'`.
   * @default false
   */
  allow_unsafe?: boolean;
  /**
   * Whether browsers only report what breaks the policy, instead of blocking it.
   * @default false
   */
  report_only?: boolean;
  /**
   * Origins to add to `form-action`, after `'self'`. Needs contract 1.10.
   * @default []
   */
  form_action?: string[];
};

/** Which other origins may call the app from a browser. By default none may. */
export type Cors = {
  /**
   * The origins to allow. There is no wildcard.
   * @default []
   */
  origins?: string[];
  /**
   * The value of `Access-Control-Allow-Methods`.
   * @default ["GET","HEAD","POST"]
   */
  methods?: Method[];
  /**
   * The value of `Access-Control-Allow-Headers`.
   * @default []
   */
  headers?: string[];
  /**
   * Whether those origins may send cookies. Needs at least one entry in `origins`.
   * @default false
   */
  credentials?: boolean;
  /**
   * How long a browser may keep a preflight answer, in seconds.
   * @default 600
   */
  max_age_s?: number;
};

/** The value of `Referrer-Policy`. `unsafe-url` gets a warning, because it sends whole URLs to every site. */
export type ReferrerPolicy =
  | "no-referrer"
  | "no-referrer-when-downgrade"
  | "origin"
  | "origin-when-cross-origin"
  | "same-origin"
  | "strict-origin"
  | "strict-origin-when-cross-origin"
  | "unsafe-url";

/** A rate limit for one method of one route. */
export type RateLimit = {
  /** A method that the route answers. */
  method: Method;
  /** The route's path, exactly as `routes` has it. */
  path: string;
  /** How many requests one window allows. */
  requests: number;
  /** The length of the window, in seconds. */
  window_s: number;
  /** What requests are counted by. The client's IP address is the only choice. */
  key: "ip";
};

/** One installed module, as `renox.lock` and the module's own manifest describe it. */
export type ModuleEntry = {
  /** The module's name. V17 also refuses `__`, a final `_`, and the names `app`, `renox` and `authz`. */
  name: string;
  /** The installed version, in Semantic Versioning form without build metadata. */
  version: string;
  /** The content hash of the module's source tree. */
  hash: string;
  /** Where the module came from: `official`, `path:<relative folder>`, `git:https://<repository>#<40-digit commit>` or `registry:<publisher>/<module>`. */
  source: string;
  /** The URL path that the module's routes are at or under: `/`, or static segments with no final `/`. */
  mount: string;
  /** `shared`: the module runs in the app's isolate. `isolate`: it runs in one of its own. */
  isolation: "shared" | "isolate";
  /** The modules that this one needs. Each must come before it in `modules`. */
  dependencies: string[];
  /** The settings that the module reads as `ctx.config`. */
  config: {
    [k: string]: string | boolean | number;
  };
  /** What the module may do at run time. It may not go beyond `approved`. */
  permissions: ModulePermissions;
  /** What the tenant agreed to when installing the module. */
  approved: ModulePermissions;
  /** What the module offers to the app and to other modules. */
  exports: ModuleExports;
  /** The actions, entities and roles that this owner (the app or a module) defines for its policies. */
  authz?: Authz;
  /** The realtime settings of this owner (the app or a module). */
  realtime?: Realtime;
  /** What the module may store. */
  storage?: ModuleStorage;
};

export type ModulePermissions = {
  /** The module's own tables, written `<name>__*`. Leave it out for a module with no tables. */
  tables?: string;
  /** The hosts that `fetch` may reach. An empty list allows none. */
  network: string[];
  /** The secrets that the module may read. Each starts with the module's name in upper case and `_`. */
  secrets: string[];
  /** The slots that the module may fill. */
  slots: string[];
  /** The hooks that the module may fill. */
  hooks: string[];
  /** The roles that the module may assign: the keys of its `authz.default_roles`. */
  roles?: string[];
};

/** What the module offers to the app and to other modules. */
export type ModuleExports = {
  /** The functions of `modules/<name>/services` that others may call. */
  services?: string[];
  /** The events that the module emits, by name. */
  events?: {
    [k: string]: JsonObject;
  };
  /** The hooks that the module runs and others may fill. */
  hooks?: string[];
  /** The SQL views that others may read. */
  views?: string[];
  /** The module's own error codes. Needs contract 1.11. */
  errors?: string[];
};

/** What the module may store. */
export type ModuleStorage = {
  /**
   * The media types that this owner may put in storage.
   * @default ["image/jpeg","image/png","image/webp","image/avif","image/gif","application/pdf","text/plain","text/csv"]
   */
  allowed_types?: string[];
};

/** A partial that is rendered into a slot. */
export type SlotFiller = {
  /** The module that fills the slot, whose `permissions.slots` must list it. From contract 1.8 it may be `app`. */
  module: string;
  /** A key of `templates`: under `modules/<name>/partials/` for a module, and under `partials/` for the app. */
  template: string;
  /** The action that a user needs in order to see this filler. */
  requires?: string;
};

/** The actions, entities and roles that this owner (the app or a module) defines for its policies. */
export type Authz = {
  /** The actions that this owner defines, each as `<resource>.<verb>`. */
  actions?: string[];
  /** The tables whose rows belong to a user, for `db.scoped()`. Each has this owner's prefix and is created by its migrations. */
  ownership?: {
    [k: string]: Ownership;
  };
  /** This owner's Cedar entity types, by a name that starts with a capital letter. */
  entities?: {
    [k: string]: Entity;
  };
  /** The roles that this owner provides, by name. */
  default_roles?: {
    [k: string]: string[];
  };
  /** Those of `actions` whose decisions are audited. */
  sensitive?: string[];
  /** Further `Bool` attributes of `Renox::User`. V24 allows them only to the app, and refuses the platform's own names. Needs contract 1.12. */
  user_attrs?: string[];
};

/** The columns that say whose a row is. */
export type Ownership = {
  /** The column that holds the owning user. */
  owner: string;
  /** The column that holds the owning organization. */
  org?: string;
};

/** One entity type. */
export type Entity = {
  /** The table that a guard loads the entity from. It has this owner's prefix, and its columns give the attributes their types. */
  table?: string;
  /**
   * The column that holds the entity's id.
   * @default "id"
   */
  id?: string;
  /** The attributes that policies may read. */
  attrs: string[];
};

/** The realtime settings of this owner (the app or a module). */
export type Realtime = {
  /** The topic that each table's changes are published to. Each table has this owner's prefix and is created by its migrations. */
  feeds?: {
    [k: string]: string;
  };
};

/** What the app may store, and how its images are served. */
export type AppStorage = {
  /**
   * The media types that this owner may put in storage.
   * @default ["image/jpeg","image/png","image/webp","image/avif","image/gif","application/pdf","text/plain","text/csv"]
   */
  allowed_types?: string[];
  /** Image resizing, for the app and its modules alike. */
  images?: {
    /**
     * The widths that `/_img` serves, in ascending order. Any other width is rounded to the nearest of these.
     * @default [200,400,800,1600]
     */
    widths?: number[];
  };
};

/** `overrides.json`: the module templates that the tenant has replaced. It is a document of its own, not a part of the manifest. */
export type OverridesIndex = {
  /** A note for people. No consumer reads it. */
  $comment?: string;
  /** The version of the index format. It stays 0 whatever the artifact's version is. */
  version: 0;
  /** Every file under `overrides/`, by its path there. */
  files: {
    [k: string]: Override;
  };
};

/** One override. */
export type Override = {
  /** The template that it replaces: `modules/` and the file's path without `.html`. */
  template: string;
  /** The SHA-256 of the module's own file at the installed version, so that an upgrade can tell when it changed. */
  original_sha256: string;
};

/** The gateway's map from host names to deployments. This schema gives the shape only. V13 also allows a host name one active entry at most, none when it is suspended, and each deployment once. */
export type RouteTable = {
  /** A note for people. No consumer reads it. */
  $comment?: string;
  /** The version of the table format. It stays 0 whatever the artifact's version is. */
  version: 0;
  /** The entries, in any order. It may be empty. */
  entries: RouteTableEntry[];
};

/** One deployment at one host name. */
export type RouteTableEntry = {
  /** A lower-case ASCII host name of two labels or more, with no port and no final dot. Write an international name in its `xn--` form. */
  hostname: string;
  /** The tenant that owns the host name. */
  tenant_id: string;
  /** The artifact's content hash. A suspended entry keeps the one that was last active. */
  deployment_hash: string;
  /** `active`: takes new requests. `draining`: only finishes the requests it has. `suspended`: visitors get the suspension page. */
  status: "active" | "draining" | "suspended";
  /** The tenant's name for the suspension page. V13 allows it only on a suspended entry. */
  display_name?: string;
  /** When the entry was last written, in milliseconds since the Unix epoch. */
  updated_at: number;
};

/** `migrations/checksums.json`: the digest of every migration, so that one already applied cannot change unnoticed. This schema gives the shape only. V11 compares it with the files. */
export type MigrationChecksums = {
  /** A note for people. No consumer reads it. */
  $comment?: string;
  /** The version of the checksum format. It stays 0 whatever the artifact's version is. */
  version: 0;
  /** Every `.sql` file under `migrations/`, by its path there. */
  files: {
    [k: string]: string;
  };
};

/** `public.json` (`public/manifest.json` in a version 0 artifact): the static files that the gateway serves. This schema gives the shape only. V12 compares it with the files. */
export type PublicIndex = {
  /** A note for people. No consumer reads it. */
  $comment?: string;
  /** The version of the index format. It stays 0 whatever the artifact's version is. */
  version: 0;
  /** Every served file, by URL path. It may be empty. */
  files: {
    [k: string]: PublicFile;
  };
};

/** One static file. */
export type PublicFile = {
  /** The SHA-256 of the file, as 64 lower-case hex digits. It is also the file's `ETag`. */
  sha256: string;
  /** The file's length in bytes. */
  size: number;
  /** The `Content-Type` to send: a lower-case `type/subtype`, with optional unquoted parameters. */
  content_type: string;
};
