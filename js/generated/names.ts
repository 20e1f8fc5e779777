// Generated from the Rust tables of rules, error codes, contracts and limits; never edit it, but run `npm run generate`.

/** A rule of the artifact contract (V), of tarball intake (T), of upload hygiene (H) or of preflight (P). */
export type RuleName =
  | "V1"
  | "V2"
  | "V3"
  | "V4"
  | "V5"
  | "V6"
  | "V7"
  | "V8"
  | "V9"
  | "V10"
  | "V11"
  | "V12"
  | "V13"
  | "V14"
  | "V15"
  | "V16"
  | "V17"
  | "V18"
  | "V19"
  | "V20"
  | "V21"
  | "V22"
  | "V23"
  | "V24"
  | "V25"
  | "V26"
  | "V27"
  | "V28"
  | "V29"
  | "V30"
  | "V31"
  | "T1"
  | "T2"
  | "T3"
  | "T4"
  | "T5"
  | "T6"
  | "T7"
  | "T8"
  | "H1"
  | "H2"
  | "P1"
  | "P2"
  | "P3"
  | "P4"
  | "P5"
  | "P6"
  | "P7"
  | "P8"
  | "P9";

/** The id of a kind of finding. Write `finding.id === ("route-conflict" satisfies FindingId)` to have a typo caught. */
export type FindingId =
  | "action-missing"
  | "action-never-permitted"
  | "action-status"
  | "action-unlisted"
  | "active-unreadable"
  | "ai-host-missing"
  | "ai-key-missing"
  | "ai-provider-unknown"
  | "apple-double"
  | "artifact-too-large"
  | "asset-missing"
  | "aws-access-key"
  | "bad-address"
  | "bad-arguments"
  | "bad-deny-redirect"
  | "bad-format"
  | "bad-migration-name"
  | "bad-mime-type"
  | "bad-module-name"
  | "bad-network-entry"
  | "bad-network-host"
  | "bad-payload"
  | "bad-port"
  | "bad-publish-topic"
  | "bad-schedule"
  | "bad-storage-key"
  | "bad-tool-input"
  | "bad-topic"
  | "block-not-rendered"
  | "body-too-large"
  | "breaks-active-code"
  | "bundle-missing"
  | "bundle-unreadable"
  | "byte-order-mark"
  | "call-forbidden"
  | "catalog-invalid"
  | "catalog-name"
  | "catch-all-not-last"
  | "checksum-mismatch"
  | "code-file-type"
  | "code-missing"
  | "code-not-utf8"
  | "code-outside-owner"
  | "code-syntax"
  | "code-too-large"
  | "code-without-entries"
  | "column-case"
  | "column-missing"
  | "columns-swapped"
  | "commonjs"
  | "cr-line-endings"
  | "credentials-without-origins"
  | "cte-without-columns"
  | "database-file"
  | "database-unreadable"
  | "date-in-utc"
  | "dependency-order"
  | "display-name-not-allowed"
  | "dot-file"
  | "down-section"
  | "duplicate-action"
  | "duplicate-host-entry"
  | "duplicate-item"
  | "duplicate-job"
  | "duplicate-key"
  | "duplicate-module"
  | "duplicate-parameter"
  | "duplicate-ratelimit"
  | "duplicate-target"
  | "duplicate-tool"
  | "duplicate-webhook"
  | "dynamic-import-fails"
  | "entries-keys"
  | "entries-without-code"
  | "entry-file-missing"
  | "env-file"
  | "export-ambiguous"
  | "export-missing"
  | "export-not-method"
  | "export-star-unresolved"
  | "export-unused"
  | "exports-differ"
  | "exports-too-costly"
  | "extends-twice"
  | "fails-with-rows"
  | "fails-without-rows"
  | "fetch-before-request"
  | "fetch-not-allowed"
  | "file-and-folder"
  | "file-not-indexed"
  | "file-too-large"
  | "filler-template"
  | "fragment-not-block"
  | "fragments-not-allowed"
  | "function-in-webhooks"
  | "github-token"
  | "global-missing"
  | "google-api-key"
  | "guard-not-on-route"
  | "gzip-damaged"
  | "gzip-failed"
  | "gzip-ratio"
  | "gzip-too-many-members"
  | "gzip-trailing-data"
  | "handler-missing"
  | "handler-not-exported"
  | "handler-not-recorded"
  | "handler-type"
  | "hard-link"
  | "hash-mismatch"
  | "hook-list-misplaced"
  | "hook-lists-missing"
  | "hook-not-approved"
  | "hook-not-permitted"
  | "hooks-differ"
  | "import-attribute"
  | "import-missing"
  | "import-refused"
  | "index-missing"
  | "indexed-file-missing"
  | "inline-blocked"
  | "job-payload"
  | "json-syntax"
  | "json-too-deep"
  | "json-too-large"
  | "jwt-alg-none"
  | "key-file"
  | "large-public-file"
  | "lazy-broker-entry"
  | "lazy-in-bundle"
  | "left-as-it-was"
  | "limit-above-tier"
  | "lock-mismatch"
  | "lock-unreadable"
  | "log-file"
  | "lookalike-character"
  | "manifest-missing"
  | "message-missing"
  | "migration-changed"
  | "migration-numbering"
  | "missing-key"
  | "module-error-page"
  | "module-migrations-missing"
  | "module-missing"
  | "module-name-unusable"
  | "module-not-installed"
  | "module-not-url"
  | "module-not-utf8"
  | "module-secret"
  | "module-syntax"
  | "module-tables"
  | "module-tree-hash"
  | "module-view-too-early"
  | "more-findings"
  | "needs-version-1"
  | "nested-too-deep"
  | "never-called"
  | "no-action"
  | "no-route"
  | "no-such-method"
  | "no-such-template"
  | "no-transaction"
  | "node-modules"
  | "not-a-dependency"
  | "not-a-tarball"
  | "not-checked"
  | "not-plain-integer"
  | "not-utf8"
  | "open-ended-step"
  | "origin-never-sent"
  | "out-of-range"
  | "output-too-large"
  | "override-not-template"
  | "override-of-unlisted-module"
  | "override-original"
  | "override-template"
  | "overrides-without-modules"
  | "page-combination"
  | "parent-dropped"
  | "path-absolute"
  | "path-case-collision"
  | "path-character"
  | "path-empty"
  | "path-not-nfc"
  | "path-not-utf8"
  | "path-segment"
  | "path-too-deep"
  | "path-too-long"
  | "permission-not-approved"
  | "platform-path"
  | "policies-unchecked"
  | "policy-duplicate-id"
  | "policy-file-blank"
  | "policy-file-empty"
  | "policy-file-name"
  | "policy-invalid"
  | "policy-limit"
  | "policy-syntax"
  | "policy-template"
  | "policy-unknown-column"
  | "policy-warning"
  | "private-key"
  | "public-source-map"
  | "query-fails"
  | "query-may-be-refused"
  | "query-parameters"
  | "query-refused"
  | "query-too-large"
  | "quoted-name-is-string"
  | "ratelimit-without-route"
  | "repeated-result-column"
  | "require-unresolved"
  | "required-column"
  | "reserved-path"
  | "reserved-path-hidden"
  | "role-typo"
  | "roles-differ"
  | "route-conflict"
  | "route-hidden"
  | "route-needs-code"
  | "route-outside-mount"
  | "route-shadowed"
  | "rows-lost"
  | "schedule-never-fires"
  | "schema-duplicate"
  | "schema-invalid"
  | "schema-limit"
  | "schema-syntax"
  | "schema-warning"
  | "scope-missing"
  | "scope-unprovable"
  | "second-statement"
  | "secret-assignment"
  | "sensitive-not-own"
  | "services-entry-missing"
  | "size-mismatch"
  | "slack-token"
  | "slack-webhook"
  | "slot-not-compiled"
  | "slot-not-permitted"
  | "source-matches-nothing"
  | "special-file"
  | "sql-fails"
  | "sql-not-read"
  | "sql-not-utf8"
  | "sql-outside-prefix"
  | "sql-refused"
  | "star-in-entry"
  | "step-too-large"
  | "stray-migrations"
  | "stripe-live-key"
  | "suspended-and-active"
  | "symbolic-link"
  | "table-dropped"
  | "table-missing"
  | "table-of-other-owner"
  | "tar-beside-wrapper"
  | "tar-checksum"
  | "tar-duplicate-path"
  | "tar-entry-type"
  | "tar-file-and-folder"
  | "tar-file-too-large"
  | "tar-header"
  | "tar-header-too-large"
  | "tar-stream-too-large"
  | "tar-timeout"
  | "tar-too-large"
  | "tar-too-many-entries"
  | "tar-truncated"
  | "template-cycle"
  | "template-file-missing"
  | "template-kind"
  | "template-not-listed"
  | "template-not-page"
  | "template-shared"
  | "template-syntax"
  | "template-too-deep"
  | "too-few"
  | "too-many"
  | "too-many-entries"
  | "too-many-files"
  | "trigger-cut"
  | "trigger-lost"
  | "two-active-entries"
  | "type-not-allowed"
  | "undeclared-action"
  | "undeclared-event"
  | "undeclared-hook"
  | "undeclared-role"
  | "undeclared-secret"
  | "unexpected-top-level"
  | "unique-key-lost"
  | "unknown-action"
  | "unknown-block"
  | "unknown-content-type"
  | "unknown-date-style"
  | "unknown-dependency"
  | "unknown-entity-type"
  | "unknown-filter"
  | "unknown-fragment"
  | "unknown-function"
  | "unknown-guard-parameter"
  | "unknown-job"
  | "unknown-key"
  | "unknown-parameter"
  | "unknown-route-module"
  | "unknown-scope-key"
  | "unknown-service"
  | "unknown-target"
  | "unknown-template"
  | "unknown-test"
  | "unknown-value"
  | "unknown-version"
  | "unknown-zone"
  | "unlisted-module"
  | "unreachable-route"
  | "unreadable"
  | "unsafe-csp-source"
  | "unsafe-inline-ignored"
  | "unsafe-referrer-policy"
  | "unsupported-keyword"
  | "unusable-definition"
  | "unused-entry"
  | "unused-module-tree"
  | "unused-page-template"
  | "upload-too-large"
  | "url-blocked"
  | "user-attribute"
  | "values-lost"
  | "webhook-path-not-static"
  | "webhook-secret-missing"
  | "widths-not-ascending"
  | "wrong-app"
  | "wrong-code-format"
  | "wrong-method"
  | "wrong-module-folder"
  | "wrong-type";

/** A code of the error catalogue. */
export type ErrorCode =
  | "RENOX_CPU_LIMIT"
  | "RENOX_OOM"
  | "RENOX_DEADLINE"
  | "RENOX_INTERNAL"
  | "RENOX_MODULE_EVAL"
  | "RENOX_BUSY"
  | "RENOX_BODY_TOO_LARGE"
  | "RENOX_RENDER_LIMIT"
  | "RENOX_CSRF"
  | "RENOX_FORBIDDEN"
  | "RENOX_REALTIME_LIMIT"
  | "RENOX_REALTIME_BACKPRESSURE"
  | "RENOX_HOST_MISMATCH"
  | "RENOX_TENANT_SUSPENDED"
  | "RENOX_UNAVAILABLE"
  | "RENOX_FETCH_BLOCKED"
  | "RENOX_FETCH_FAILED"
  | "RENOX_FETCH_EGRESS_LIMIT"
  | "RENOX_DB_AUTH"
  | "RENOX_DB_BUSY"
  | "RENOX_DB_TIMEOUT"
  | "RENOX_DB_QUOTA"
  | "RENOX_DB_CONSTRAINT"
  | "RENOX_DB_SQL"
  | "RENOX_DB_PARAM"
  | "RENOX_DB_COLUMN_NAME"
  | "RENOX_DB_MULTI_STATEMENT"
  | "RENOX_DB_RESULT_LIMIT"
  | "RENOX_DB_TX_STATE"
  | "RENOX_DB_UNAVAILABLE"
  | "RENOX_DB_SCOPE"
  | "RENOX_NO_REQUEST"
  | "RENOX_SECRETS_CONSUMED"
  | "RENOX_MODULE_UNDECLARED"
  | "RENOX_MODULE_SERVICE"
  | "RENOX_EVENT_PAYLOAD"
  | "RENOX_JOB_NOT_FOUND"
  | "RENOX_JOB_STATE"
  | "RENOX_STORAGE_QUOTA"
  | "RENOX_STORAGE_TYPE"
  | "RENOX_STORAGE_TOO_LARGE"
  | "RENOX_STORAGE_KEY"
  | "RENOX_STORAGE_NOT_FOUND"
  | "RENOX_IMAGE_RATE"
  | "RENOX_WEBHOOK_SIGNATURE"
  | "RENOX_AI_QUOTA"
  | "RENOX_AI_UNAVAILABLE"
  | "RENOX_PDF_LIMIT"
  | "RENOX_TOOL_INPUT"
  | "RENOX_TOOL_SCOPE"
  | "RENOX_TOOL_CONFIRM"
  | "RENOX_CLIENT_EVENTS_DROPPED"
  | "RENOX_DEPLOY_REJECTED"
  | "RENOX_ACTIVATION_FAILED"
  | "RENOX_POLICY_INVALID"
  | "RENOX_CLI_WORKER_UNVERIFIED"
  | "RENOX_VALIDATION"
  | "RENOX_UNAUTHENTICATED"
  | "RENOX_TOKEN_SCOPE"
  | "RENOX_NOT_FOUND"
  | "RENOX_CONFLICT"
  | "RENOX_RATE_LIMITED"
  | "RENOX_BACKUP_UNAVAILABLE"
  | "RENOX_RESTORE_POINT_UNKNOWN"
  | "RENOX_IMPORT_REJECTED"
  | "RENOX_TENANT_MOVING"
  | "RENOX_CLI_WORKER_UNAVAILABLE"
  | "RENOX_STORAGE_CONFLICT"
  | "RENOX_TOOL_CALL"
  | "RENOX_SETUP_FAILED";

export const CONTRACTS = ["1.5.2", "1.6", "1.7", "1.8", "1.9", "1.10", "1.11", "1.12", "1.13", "latest"] as const;

export const MAX_PATH_BYTES = 512;
export const MAX_PATH_SEGMENTS = 32;
export const MAX_CODE_BYTES = 20971520;
export const MAX_ARTIFACT_BYTES = 104857600;
export const MAX_ARTIFACT_FILES = 10000;
export const MAX_FOLDERS = 320000;
export const MAX_PUBLIC_FILE_BYTES = 5242880;
export const MAX_CODE_NESTING = 4096;
export const MAX_MODULE_NAMES = 250000;
export const MAX_SCANNED_BYTES = 41943040;
export const MAX_EXPORT_STEPS = 50000000;
export const EXPORT_STEPS_PER_NAME = 32;
export const MAX_JSON_DEPTH = 128;
export const MAX_FINDINGS_PER_RULE = 100;
export const MAX_CHANGES_PER_KIND = 100;
export const MAX_GUARD_STEPS = 20000000;
export const MAX_PLACE_CHARS = 640;
export const MAX_KEY_CHARS = 520;
export const MAX_TABLE_NAME_CHARS = 128;
export const MAX_PLACED_BYTES = 33554432;
export const MAX_SEARCHED_BYTES = 8388608;
export const SEARCHED_BYTES_NEAR_FAULT = 8192;
export const EXCERPT_CHARS_BEFORE = 60;
export const EXCERPT_CHARS_FROM_START = 100;
export const MAX_SUGGESTION_BYTES = 16777216;
export const MAX_TYPOS_PER_OBJECT = 8;
export const MAX_PAIRED_TYPOS = 20;
export const MAX_LINE_ENDING_HELP_BYTES = 2097152;
export const MAX_DETAILS = 50;
export const MAX_DISPLAY_NAME_CHARS = 128;
export const MAX_REQUEST_ID_CHARS = 256;
export const MAX_SQL_STATEMENT_BYTES = 1000000;
export const MAX_SQL_SEMICOLONS = 1000000;
export const MAX_SQL_COLUMNS = 2000;
export const MAX_SQL_WORDS_IN_A_ROW = 32;
export const MAX_SQL_TOKENS = 20000000;
export const MAX_SQL_SCHEMA_STEPS = 1000000000;
export const MAX_SQL_DATA_STEPS = 4000000;
export const MAX_SQL_DATA_TOKENS = 1000000;
export const MAX_SQL_QUERY_NESTING = 32;
export const MAX_PROBLEMS_PER_FILE = 20;
export const MAX_LOCK_BYTES = 4194304;
export const MAX_LOCK_MODULES = 64;
export const MAX_LOCK_NESTING = 8;
export const MAX_UPLOAD_BYTES = 104857600;
export const MAX_TAR_STREAM_BYTES = 134217728;
export const MAX_TAR_ENTRIES = 10000;
export const MAX_TAR_FILE_BYTES = 20971520;
export const MAX_TAR_EXTENSION_BYTES = 65536;
export const MAX_GZIP_RATIO = 50;
export const GZIP_RATIO_FLOOR_BYTES = 1048576;
export const MAX_GZIP_MEMBERS = 65536;
export const UPLOAD_TIMEOUT_MS = 30000;
export const MAX_POLICY_SET_BYTES = 4194304;
export const MAX_POLICY_SET_TOKENS = 500000;
export const MAX_POLICY_TOKENS = 50000;
export const MAX_CEDAR_NESTING = 32;
export const MAX_POLICY_DEPTH = 128;
export const MAX_POLICY_IS_IN_NESTING = 3;
export const MAX_CEDAR_NAME_BYTES = 256;
export const MAX_CEDAR_STRING_BYTES = 4096;
export const MAX_POLICY_STEPS = 10000000;
export const MAX_POLICY_FAULTS = 5000;
export const MAX_UNPARSED_POLICY_BYTES = 65536;
export const MAX_ACCESS_STEPS = 50000000;
export const MAX_SCHEMA_BYTES = 1048576;
export const MAX_SCHEMA_DECLARATION_TOKENS = 10000;
export const MAX_SCHEMA_TOKENS = 250000;
export const MAX_SCHEMA_ENTITY_TYPES = 2048;
export const MAX_SCHEMA_ACTIONS = 4096;
export const MAX_SCHEMA_REQUESTS = 2000000;
export const MAX_SCHEMA_PARENTS = 500;
export const MAX_SCHEMA_TYPE_PARTS = 10000;
export const MAX_SCHEMA_PARTS = 500000;
export const MAX_PREFLIGHT_TICKS = 800000000;
export const RESTART_TICKS = 500000;
export const MAX_PREFLIGHT_MEMORY_BYTES = 805306368;
export const MAX_KEPT_PREFLIGHT_BYTES = 251658240;
export const MAX_PARSED_NESTING = 400;
export const MAX_SYNTAX_DEPTH = 2500;
export const MAX_TEMPLATE_CHAIN = 1000;
export const MAX_DATABASE_BYTES = 268435456;
export const TICKS_PER_DATABASE_BYTE = 200;
export const MAX_SOURCE_MAP_BYTES = 16777216;
export const MAX_SOURCE_MAP_SEPARATORS = 2000000;
export const MAX_ALL_SOURCE_MAP_BYTES = 67108864;
export const MAX_FOLLOWED_DEPTH = 100;
export const MAX_FOLLOWED_NESTING = 800;
export const MAX_FOLLOWED_ARGUMENTS = 8;
export const MAX_FRAMES_PER_FUNCTION = 16;
export const SPARE_FRAME_NODES = 50000;
export const SPARE_FRAME_NODES_PER_HANDLER = 500;
export const MAX_CONSTANT_TEXTS = 32;
export const MAX_CONSTANT_BYTES = 262144;
export const MAX_ALL_CONSTANT_BYTES = 33554432;
export const MAX_NAMED_ROUTES = 8;
export const MAX_SENTENCE_CHARS = 1000;
export const MAX_QUOTED_CHARS = 120;
export const MAX_NAMES_SHOWN = 8;
export const MAX_CANDIDATES = 20000;
