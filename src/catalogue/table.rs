//! The catalogue itself: one row a code, from which the enum and every lookup are generated.

use super::{ErrorInfo, Group, Logging, Phase};

/// What a row has where it says nothing. The fields that every row states are overwritten.
const UNSTATED: ErrorInfo = ErrorInfo {
    code: ErrorCode::Internal,
    phase: Phase::F1,
    group: Group::Request,
    status: None,
    alternative_status: None,
    retry_after: None,
    caller_gives_retry_after: false,
    caller_gives_www_authenticate: false,
    message: None,
    logging: Logging::Never,
    logged: &[],
    cause: "",
    guidance: "",
};

macro_rules! catalogue {
    ($($variant:ident = $name:literal, $phase:ident, $group:ident {
        $(answer: $status:literal $message:literal,)?
        $(with: $field:ident = $value:expr,)*
        log: $logging:ident [$($logged:literal),*],
        cause: $cause:literal,
        guidance: $guidance:literal,
    })*) => {
        /// A code that the platform reports to a tenant or to an end user. It serialises as its `RENOX_*` name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Code", type = "ErrorCode"))]
        #[non_exhaustive]
        pub enum ErrorCode {
            $(#[doc = concat!("`", $name, "`. ", $cause)] $variant,)*
        }

        impl ErrorCode {
            /// Every code, in the catalogue's order.
            pub const ALL: &[ErrorCode] = &[$(ErrorCode::$variant),*];

            /// The code's name, such as `RENOX_CPU_LIMIT`.
            pub const fn as_str(self) -> &'static str {
                match self {
                    $(ErrorCode::$variant => $name,)*
                }
            }

            /// The code's row of the catalogue.
            pub const fn info(self) -> &'static ErrorInfo {
                match self {
                    $(ErrorCode::$variant => &ErrorInfo {
                        code: ErrorCode::$variant,
                        phase: Phase::$phase,
                        group: Group::$group,
                        $(status: Some($status), message: Some($message),)?
                        $($field: $value,)*
                        logging: Logging::$logging,
                        logged: &[$($logged),*],
                        cause: $cause,
                        guidance: $guidance,
                        ..UNSTATED
                    },)*
                }
            }
        }
    };
}

catalogue! {
    CpuLimit = "RENOX_CPU_LIMIT", F1, Request {
        answer: 503 "The request used more CPU time than its limit.",
        log: Always ["route", "cpu_ms", "limit_ms", "phase"],
        cause: "A request, or the loading of a module, spent its CPU allowance. The isolate is replaced, which ends \
            its other requests too.",
        guidance: "Look for unbounded loops. Do less per request by paging or caching, or move to a higher tier.",
    }
    Oom = "RENOX_OOM", F1, Request {
        answer: 503 "The request ran out of memory.",
        log: Always ["route", "peak_heap_bytes", "limit_bytes"],
        cause: "The isolate's heap is full. The isolate is replaced, which ends its other requests too.",
        guidance: "Hold less in memory: stream big bodies, fetch fewer rows and put a cap on global caches.",
    }
    Deadline = "RENOX_DEADLINE", F1, Request {
        answer: 504 "The request took too long.",
        log: Always ["route", "wall_ms", "limit_ms", "pending_ops"],
        cause: "The request was still running when its time ran out. Its pending operations throw this code too.",
        guidance: "See which operations were pending. Give each outbound call a timeout from \
            `ctx.deadline.remainingMs()`.",
    }
    Internal = "RENOX_INTERNAL", F1, Request {
        answer: 500 "Internal error. Quote the request id when reporting it.",
        log: Always ["route", "cause_code", "cause_message", "stack", "phase"],
        cause: "A handler threw or returned no `Response`, a module failed to load, or a route's export is absent.",
        guidance: "Find the request id in the log, which has the cause. Answer the errors you expect with a \
            `Response` of your own.",
    }
    ModuleEval = "RENOX_MODULE_EVAL", F2, Request {
        answer: 500 "Internal error. Quote the request id when reporting it.",
        log: Summary ["route", "module", "cause_message", "stack"],
        cause: "A lazily loaded route module threw on first use, or does not export its handler. That route alone \
            fails until the isolate is replaced.",
        guidance: "Correct the code at the module's top level. `renox check` catches an absent export.",
    }
    Busy = "RENOX_BUSY", F1, Request {
        answer: 503 "The service is busy. Try again shortly.",
        with: retry_after = Some(1),
        log: Summary ["route", "concurrency_limit", "queued_ms"],
        cause: "The request waited until its deadline and no concurrency slot came free.",
        guidance: "Speed up the slowest handlers, or move to a tier with more slots.",
    }
    BodyTooLarge = "RENOX_BODY_TOO_LARGE", F1, Request {
        answer: 413 "The request body is too large.",
        log: Always ["limit_bytes", "received_bytes"],
        cause: "The gateway refused a body over the route's limit (1 MB by default), or the deploy API an upload over \
            100 MiB.",
        guidance: "Send less. Big files belong in the storage module.",
    }
    RenderLimit = "RENOX_RENDER_LIMIT", F2, Request {
        answer: 500 "The page could not be rendered.",
        log: Always ["template", "line", "limit"],
        cause: "A template went over its budget of fuel, iterations, output, depth or time.",
        guidance: "Give the template fewer items, and flatten loops within loops.",
    }
    Csrf = "RENOX_CSRF", F2, Request {
        answer: 403 "The request could not be verified. Reload the page and try again.",
        log: Always ["route", "action", "reason"],
        cause: "A page action came with no CSRF token, or a wrong one.",
        guidance: "Post from the generated form or through htmx: both add the token. Webhook routes need none.",
    }
    Forbidden = "RENOX_FORBIDDEN", F5, Request {
        answer: 403 "You do not have permission to do this.",
        log: Always ["action", "resource", "reason", "policy", "principal"],
        cause: "No policy permits the action, or one forbids it. It is a 403 even when thrown and not caught.",
        guidance: "Compare the user's roles with the policies. In development, `renox authz explain` shows which \
            policy decided.",
    }
    RealtimeLimit = "RENOX_REALTIME_LIMIT", F5, Request {
        answer: 503 "Too many realtime connections. Try again shortly.",
        with: retry_after = Some(5),
        log: Always ["reason", "route"],
        cause: "The tenant or the user has too many connections. On an open one: too many topics, a message over 64 \
            KB or a flood.",
        guidance: "Use fewer connections and topics, and shorter messages, or move to a higher tier.",
    }
    RealtimeBackpressure = "RENOX_REALTIME_BACKPRESSURE", F5, Request {
        log: Always ["conn", "route", "queued"],
        cause: "A client fell 256 messages behind, so it was closed with 1008 or a `send` to it threw.",
        guidance: "The client reconnects by itself. If it happens often, publish less often and combine updates.",
    }
    HostMismatch = "RENOX_HOST_MISMATCH", F2, Request {
        answer: 421 "The request was sent to the wrong host.",
        log: Operator [],
        cause: "The TLS server name and the `Host` header belong to different tenants. Deprecated in catalogue \
            0.7, from which the platform no longer sends it.",
        guidance: "The app needs no change. The client has to use one name for both, and a browser reconnects to do \
            so.",
    }
    TenantSuspended = "RENOX_TENANT_SUSPENDED", F7, Request {
        answer: 503 "This service is temporarily unavailable.",
        with: retry_after = Some(3600),
        log: Operator [],
        cause: "The tenant is suspended over billing or abuse, so the gateway answers for it.",
        guidance: "The dashboard gives the owner the reason: settle the invoice, upgrade or reply to the ticket.",
    }
    Unavailable = "RENOX_UNAVAILABLE", F3, Request {
        answer: 503 "The service is temporarily unavailable.",
        with: retry_after = Some(5),
        log: Always ["reason"],
        cause: "The platform cannot load the deployment, or the deploy API has no healthy node or store to work with.",
        guidance: "The fault is the platform's. Watch the status page, and repeat an activation that failed.",
    }
    FetchBlocked = "RENOX_FETCH_BLOCKED", F1, Thrown {
        log: Always ["host", "reason"],
        cause: "A `fetch` was refused for its host, scheme, port, address or method, or for more than 5 redirects.",
        guidance: "List the host under `[fetch] allow` in `renox.toml`. A private or metadata address is never \
            reachable.",
    }
    FetchFailed = "RENOX_FETCH_FAILED", F1, Thrown {
        log: Uncaught ["host", "reason"],
        cause: "A `fetch` broke down in DNS, connecting, TLS or a redirect, or there were too many fetches or headers.",
        guidance: "Try a passing fault again after a growing delay. For `tls`, inspect the other side's certificate.",
    }
    FetchEgressLimit = "RENOX_FETCH_EGRESS_LIMIT", F1, Thrown {
        log: Uncaught ["host", "limit_bytes"],
        cause: "The request's fetches together moved more than 10 MB (100 MB on the paid tier).",
        guidance: "Ask the remote service for less at a time.",
    }
    DbAuth = "RENOX_DB_AUTH", F1, Thrown {
        log: Always ["table", "action", "module"],
        cause: "A statement reached for a table, view, function, `ATTACH` or `PRAGMA` that its module may not use.",
        guidance: "Keep to the module's own `<module>__*` tables and its dependencies' public views.",
    }
    DbBusy = "RENOX_DB_BUSY", F1, Thrown {
        log: Uncaught ["wait_ms"],
        cause: "Another writer held the database for the whole wait of up to 2 s.",
        guidance: "Commit sooner, and move any `fetch` out of `db.transaction`.",
    }
    DbTimeout = "RENOX_DB_TIMEOUT", F1, Thrown {
        log: Uncaught ["elapsed_ms"],
        cause: "A statement was stopped after 1 s or at the deadline, and its transaction undone.",
        guidance: "Index the columns it searches, and bound its rows and any recursion.",
    }
    DbQuota = "RENOX_DB_QUOTA", F1, Thrown {
        log: Uncaught ["quota_bytes"],
        cause: "The database is full (100 MB, or 10 GB on the paid tier). It can still be read.",
        guidance: "Remove rows you no longer need, or move to a higher tier.",
    }
    DbConstraint = "RENOX_DB_CONSTRAINT", F1, Thrown {
        log: Uncaught ["kind"],
        cause: "A write broke a key, `UNIQUE`, `NOT NULL` or `CHECK` constraint.",
        guidance: "Users' input can cause this, so catch it and answer 400 or 409.",
    }
    DbSql = "RENOX_DB_SQL", F1, Thrown {
        log: Uncaught ["message"],
        cause: "SQLite refused the statement, as for bad syntax or a name it does not know.",
        guidance: "Correct the SQL. `renox check` finds many such mistakes.",
    }
    DbParam = "RENOX_DB_PARAM", F1, Thrown {
        log: Uncaught ["index", "reason"],
        cause: "A parameter cannot be stored or is named, their number is wrong, or the statement is too big.",
        guidance: "Give one value for each `?`, with `null` for an absent one.",
    }
    DbColumnName = "RENOX_DB_COLUMN_NAME", F1, Thrown {
        log: Uncaught ["column"],
        cause: "A query returns one column name twice.",
        guidance: "Rename one of them with `AS`.",
    }
    DbMultiStatement = "RENOX_DB_MULTI_STATEMENT", F1, Thrown {
        log: Uncaught [],
        cause: "One call held several SQL statements.",
        guidance: "Make a call for each, inside `db.transaction` if they belong together.",
    }
    DbResultLimit = "RENOX_DB_RESULT_LIMIT", F1, Thrown {
        log: Uncaught ["limit"],
        cause: "A result is over 10,000 rows or 8 MB.",
        guidance: "Read it a page at a time.",
    }
    DbTxState = "RENOX_DB_TX_STATE", F1, Thrown {
        log: Uncaught [],
        cause: "A transaction was started inside another, or used after it ended.",
        guidance: "Open one `db.transaction` at a time, and keep its handle inside it.",
    }
    DbUnavailable = "RENOX_DB_UNAVAILABLE", F6, Thrown {
        answer: 503 "The service is temporarily unavailable.",
        with: retry_after = Some(30),
        log: Always ["reason"],
        cause: "The tenant's database is damaged or is being restored.",
        guidance: "The app needs no change: the platform restores the database from its replica.",
    }
    DbScope = "RENOX_DB_SCOPE", F5, Thrown {
        log: Always ["table", "module", "reason"],
        cause: "A statement on an owned table has no scope or the wrong one, or is too complex to be scoped.",
        guidance: "Go through `db.scoped()` with every value the table needs. Query an owned table directly, not in a \
            subquery or CTE.",
    }
    NoRequest = "RENOX_NO_REQUEST", F1, Thrown {
        log: Uncaught ["phase", "op"],
        cause: "An operation ran with no request: at a module's top level, or after the response.",
        guidance: "Start all I/O in a handler, and await it before you answer.",
    }
    SecretsConsumed = "RENOX_SECRETS_CONSUMED", F1, Thrown {
        log: Uncaught ["op"],
        cause: "The runtime's one-time read of the secrets was repeated. The public API cannot cause this.",
        guidance: "Use `ctx.secrets`.",
    }
    ModuleUndeclared = "RENOX_MODULE_UNDECLARED", F4, Thrown {
        log: Always ["module", "target"],
        cause: "A module used a service, hook or event that its manifest does not declare.",
        guidance: "Declare it in `module.toml` and run `renox install`. `renox check` reports the omission.",
    }
    ModuleService = "RENOX_MODULE_SERVICE", F4, Thrown {
        log: Uncaught ["module", "service", "hook", "event", "cause_code"],
        cause: "Another module's service, hook filler or event handler threw, which undid the transaction.",
        guidance: "The cause is in that module's log line. If you catch it, the transaction is already lost.",
    }
    EventPayload = "RENOX_EVENT_PAYLOAD", F4, Thrown {
        log: Uncaught ["event", "reason"],
        cause: "An event's payload breaks its schema, is not JSON or is over 64 KiB.",
        guidance: "Match the schema in `module.toml`. Store anything big, and emit its id.",
    }
    JobNotFound = "RENOX_JOB_NOT_FOUND", F6, Thrown {
        log: Uncaught ["id", "op"],
        cause: "The job to retry or cancel does not exist in this tenant.",
        guidance: "Fetch the jobs again, since this one is gone.",
    }
    JobState = "RENOX_JOB_STATE", F6, Thrown {
        log: Uncaught ["id", "state", "op"],
        cause: "A job was retried that is not dead, or cancelled while it runs.",
        guidance: "Look at the job's state first, and let a running job finish.",
    }
    StorageQuota = "RENOX_STORAGE_QUOTA", F7, Thrown {
        log: Uncaught ["limit_bytes", "used_bytes"],
        cause: "The file does not fit in the tenant's remaining storage.",
        guidance: "Free some space, or move to a higher tier.",
    }
    StorageType = "RENOX_STORAGE_TYPE", F7, Thrown {
        log: Uncaught ["declared", "sniffed"],
        cause: "The file's type is not allowed or does not match its bytes, or it is an unsanitised SVG.",
        guidance: "Check the type against `[storage] allowed_types`, and sanitise SVG with the storage module.",
    }
    StorageTooLarge = "RENOX_STORAGE_TOO_LARGE", F7, Thrown {
        log: Uncaught ["limit_bytes"],
        cause: "The file is bigger than the tier allows for one file.",
        guidance: "Make it smaller, or store it in parts.",
    }
    StorageKey = "RENOX_STORAGE_KEY", F7, Thrown {
        log: Uncaught ["key"],
        cause: "The key is malformed, holds `..` or belongs to another module.",
        guidance: "Keep to well-formed keys under the module's own prefix.",
    }
    StorageNotFound = "RENOX_STORAGE_NOT_FOUND", F7, Thrown {
        log: Uncaught ["key"],
        cause: "Nothing is stored at the key.",
        guidance: "Compare it with the key that the file was stored under.",
    }
    ImageRate = "RENOX_IMAGE_RATE", F7, Thrown {
        answer: 429 "Too many image requests. Try again shortly.",
        with: caller_gives_retry_after = true,
        log: Always ["route"],
        cause: "The tenant asked for new image variants too quickly.",
        guidance: "Keep to the configured widths, so that the cache answers.",
    }
    WebhookSignature = "RENOX_WEBHOOK_SIGNATURE", F7, Thrown {
        answer: 401 "The request could not be verified.",
        log: Always ["provider", "reason"],
        cause: "A webhook came unsigned, wrongly signed or with a timestamp too far off.",
        guidance: "Make sure `WEBHOOK_<PROVIDER>_SECRET` is the secret set at the provider.",
    }
    AiQuota = "RENOX_AI_QUOTA", F7, Thrown {
        answer: 429 "The service is temporarily unavailable.",
        log: Always ["used_tokens", "limit_tokens"],
        cause: "The month's AI tokens are used up.",
        guidance: "They renew next month. Until then, upgrade or bring your own key with `[ai] mode = \"direct\"`.",
    }
    AiUnavailable = "RENOX_AI_UNAVAILABLE", F7, Thrown {
        answer: 503 "The service is temporarily unavailable.",
        log: Always ["provider", "status"],
        cause: "The AI provider or the platform's AI gateway failed or was silent.",
        guidance: "Catch it and offer a fallback, or try again later.",
    }
    PdfLimit = "RENOX_PDF_LIMIT", F7, Thrown {
        log: Uncaught ["pages", "bytes"],
        cause: "The PDF would pass 200 pages or 20 MB.",
        guidance: "Divide it into smaller documents.",
    }
    ToolInput = "RENOX_TOOL_INPUT", F5, Mcp {
        answer: 400 "The tool input is not valid.",
        log: Always ["tool", "details", "client.name"],
        cause: "A tool's arguments do not satisfy its input schema.",
        guidance: "Call again with arguments that fit the schema in `tools/list`.",
    }
    ToolScope = "RENOX_TOOL_SCOPE", F5, Mcp {
        answer: 403 "The token does not allow this tool.",
        log: Always ["tool", "token", "client.name"],
        cause: "The agent's token has neither `tools:*` nor `tools:<name>`.",
        guidance: "Ask the user to grant the scope on the consent screen.",
    }
    ToolConfirm = "RENOX_TOOL_CONFIRM", F5, Mcp {
        answer: 409 "The action needs a fresh confirmation.",
        log: Always ["tool", "reason", "client.name"],
        cause: "A two-step tool got no confirmation token, or one that is used, over 10 minutes old or for another \
            call.",
        guidance: "Get a new preview, show it to the user, then repeat the same call with its token.",
    }
    ClientEventsDropped = "RENOX_CLIENT_EVENTS_DROPPED", F2, ClientEvents {
        log: Summary ["reason", "dropped"],
        cause: "The gateway discarded browser events for their size, rate or number. The browser still gets 204.",
        guidance: "Stop whatever sends so many, send less with each, or set `[client] events = false`.",
    }
    DeployRejected = "RENOX_DEPLOY_REJECTED", F3, Deploy {
        answer: 422 "The artifact failed validation.",
        log: Deployment ["rule", "path", "field", "reason"],
        cause: "The uploaded artifact or its tarball breaks a validation rule.",
        guidance: "Correct each entry of `details`. `renox check` finds the same faults before you upload.",
    }
    ActivationFailed = "RENOX_ACTIVATION_FAILED", F3, Deploy {
        answer: 422 "The deployment could not be activated.",
        log: Deployment ["stage", "module", "file", "sqlite_error", "http_status"],
        cause: "The node could not fetch, load, migrate or probe the deployment within 60 s. The one before it still \
            serves.",
        guidance: "Correct what the event's `stage` points to, and deploy again. Migrations that succeeded stay \
            applied.",
    }
    PolicyInvalid = "RENOX_POLICY_INVALID", F5, Deploy {
        answer: 422 "The policies failed validation.",
        log: Deployment ["rule", "path", "reason"],
        cause: "Cedar refuses a policy or the merged schema (V24), so nothing is loaded.",
        guidance: "`renox check` shows the file and line. Every action and entity type that a policy names must be \
            declared.",
    }
    CliWorkerUnverified = "RENOX_CLI_WORKER_UNVERIFIED", F3, Deploy {
        log: Cli ["expected_sha256", "actual_sha256"],
        cause: "The `renox-worker` binary fails its checksum, signature or provenance check, so the CLI exits with 3.",
        guidance: "Replace it with an official release, which `renox dev` downloads. Leave the check on.",
    }
    Validation = "RENOX_VALIDATION", F3, ControlApi {
        answer: 400 "The request is not valid.",
        with: alternative_status = Some(422),
        log: Audit ["status"],
        cause: "The control API cannot accept a body, parameter or header. A source map upload gets 422 for it.",
        guidance: "Correct the field that `details` points to.",
    }
    Unauthenticated = "RENOX_UNAUTHENTICATED", F3, ControlApi {
        answer: 401 "Authentication is required.",
        with: caller_gives_www_authenticate = true,
        log: Never [],
        cause: "The token is absent, unknown, expired, revoked or of another kind.",
        guidance: "Run `renox login`, or make a new token.",
    }
    TokenScope = "RENOX_TOKEN_SCOPE", F3, ControlApi {
        answer: 403 "The token does not allow this action.",
        log: Audit ["token", "action"],
        cause: "The token has no scope for the operation, or belongs to another node.",
        guidance: "Use a token that has the scope, such as `deploy:<app>`.",
    }
    NotFound = "RENOX_NOT_FOUND", F3, ControlApi {
        answer: 404 "Not found.",
        log: Never [],
        cause: "The caller's tenant has no such app, deployment, secret, domain or token.",
        guidance: "Compare the name and hash with `renox deploy --list`.",
    }
    Conflict = "RENOX_CONFLICT", F3, ControlApi {
        answer: 409 "The request conflicts with the current state.",
        log: Audit ["details"],
        cause: "The resource's state rules the request out, as when a name is taken or an activation is under way.",
        guidance: "Fetch the resource to see its state, and let any activation finish.",
    }
    RateLimited = "RENOX_RATE_LIMITED", F3, ControlApi {
        answer: 429 "Too many requests. Try again later.",
        with: caller_gives_retry_after = true,
        log: Never [],
        cause: "The token, or an IP address without one, sent too many requests or uploads.",
        guidance: "Pause for as long as `Retry-After` says, and poll less.",
    }
    BackupUnavailable = "RENOX_BACKUP_UNAVAILABLE", F6, ControlApi {
        answer: 503 "No backup is available for this database right now.",
        with: retry_after = Some(30),
        log: Audit ["action", "details"],
        cause: "Replication is off or has no backup yet, or the replica or the node cannot be reached.",
        guidance: "Try again later. Without replication there is nothing to restore.",
    }
    RestorePointUnknown = "RENOX_RESTORE_POINT_UNKNOWN", F6, ControlApi {
        answer: 422 "No backup covers the requested time.",
        log: Audit ["details"],
        cause: "The time to restore to lies outside every backup generation.",
        guidance: "Choose a time that `GET /v1/apps/{app}/backups` covers.",
    }
    ImportRejected = "RENOX_IMPORT_REJECTED", F6, ControlApi {
        answer: 422 "The database file cannot be imported.",
        log: Audit ["details"],
        cause: "The app is not a staging app, or the file is not a sound SQLite database with prefixed names.",
        guidance: "Import into a `staging: true` app, with every name in the form `<module>__<name>`.",
    }
    TenantMoving = "RENOX_TENANT_MOVING", F6, ControlApi {
        answer: 503 "The service is being moved. Try again shortly.",
        with: retry_after = Some(30),
        log: Summary ["source", "kind"],
        cause: "An operator is moving the tenant. Its requests, and other moves, exports and imports, are refused \
            meanwhile.",
        guidance: "Wait a few minutes for the move to finish or be undone.",
    }
    CliWorkerUnavailable = "RENOX_CLI_WORKER_UNAVAILABLE", F7, Deploy {
        log: Cli [],
        cause: "No build of the pinned `renox-worker` exists for this platform, so the CLI exits with 3.",
        guidance: "Run the CLI on a platform that has one, or pin a worker that is built for this one.",
    }
    StorageConflict = "RENOX_STORAGE_CONFLICT", F7, Thrown {
        answer: 409 "The upload URL was already used.",
        log: Uncaught [],
        cause: "A second `PUT /_files/<key>` came with the same signature.",
        guidance: "Sign a new URL for each upload.",
    }
    ToolCall = "RENOX_TOOL_CALL", F7, Mcp {
        log: Always [],
        cause: "No error: an `info` line records each call of an MCP tool.",
        guidance: "Nothing needs to change.",
    }
    SetupFailed = "RENOX_SETUP_FAILED", F7, ControlApi {
        answer: 502 "The app was created, but its setup did not complete.",
        log: Audit [],
        cause: "An app made from a template is live, but its `POST /api/setup` gave no 2xx answer within 30 seconds.",
        guidance: "Look for the cause in the app's log, and call its setup again.",
    }
}
