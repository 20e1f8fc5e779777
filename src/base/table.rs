//! The rule table, in the order of a report.
//!
//! A row is the rule's name, the stem of its `.rs` and `.md` files, the checks that the `.rs` file has, and the fields
//! of [`Row`](super::rule::Row) that differ from the plain ones. A rule that a reader applies may have no `.rs` file.
//!
//! It is a macro so that each layer can take its share without importing a later one: this layer the names and ids,
//! `rules` and the preflight crate the files.

/// Ids that reading any document can give, under the rule of that document.
#[rustfmt::skip]
pub const SHARED_IDS: &[&str] = &[
    "not-utf8", "json-syntax", "json-too-deep", "json-too-large", "duplicate-key", "missing-key", "unknown-key",
    "wrong-type", "unknown-value", "out-of-range", "bad-format", "too-few", "too-many", "duplicate-item", "unreadable",
    "more-findings",
];

/// Hands the table to the macro `$take`.
#[doc(hidden)]
#[macro_export]
macro_rules! rule_table {
    ($take:ident) => {
        $take! {
            engine {
                V1 v01_tree(check_tree, check_artifact) {
                    ids: &[
                        "path-empty", "path-absolute", "path-segment", "path-character", "path-too-long",
                        "path-too-deep", "path-not-utf8", "path-not-nfc", "path-case-collision", "file-and-folder",
                        "symbolic-link", "special-file", "hard-link", "unexpected-top-level", "needs-version-1",
                        "overrides-without-modules", "tar-beside-wrapper", "apple-double",
                    ],
                }
                V2 v02_content_hash(check_tree) {
                    ids: &["hash-mismatch"],
                }
                V3 v03_manifest(check_tree, check_manifest) {
                    reads: &["manifest.json"],
                    ids: &[
                        "manifest-missing", "unknown-version", "needs-version-1", "fragments-not-allowed",
                        "unknown-zone", "wrong-app",
                    ],
                }
                V4 v04_time_zone(check_manifest) {
                    ids: &["unknown-zone"],
                }
                V5 v05_size(check_tree) {
                    ids: &["code-too-large", "artifact-too-large", "too-many-files"],
                }
                V6 v06_code(check_artifact) {
                    reads: &["code/"],
                    ids: &[
                        "code-missing", "code-file-type", "entry-file-missing", "wrong-code-format", "bundle-missing",
                        "bundle-unreadable",
                    ],
                }
                V7 v07_route_modules(check_manifest) {
                    ids: &["unknown-route-module", "wrong-module-folder", "export-not-method", "unused-entry"],
                }
                V8 v08_route_conflicts(check_manifest) {
                    needs: &[Routes],
                    ids: &["route-conflict", "duplicate-parameter", "catch-all-not-last", "unreachable-route"],
                }
                V9 v09_permissions(check_manifest) {
                    ids: &["bad-network-entry", "bad-port", "bad-address"],
                }
                V10 v10_tier_limits(check_manifest) {
                    ids: &["limit-above-tier"],
                }
                V11 v11_migrations(check_tree) {
                    reads: &["migrations/"],
                    ids: &[
                        "bad-migration-name", "migration-numbering", "index-missing", "file-not-indexed",
                        "indexed-file-missing", "checksum-mismatch",
                    ],
                }
                V12 v12_public_index(check_artifact) {
                    reads: &["public.json", "public/manifest.json"],
                    ids: &[
                        "index-missing", "file-not-indexed", "indexed-file-missing", "checksum-mismatch",
                        "size-mismatch", "route-shadowed", "unknown-content-type",
                    ],
                }
                V13 v13_route_table() {
                    family: RouteTable,
                    ids: &[
                        "two-active-entries", "suspended-and-active", "duplicate-host-entry",
                        "display-name-not-allowed",
                    ],
                }
                V14 v14_templates(check_manifest, check_artifact) {
                    reads: &["templates/"],
                    ids: &["template-file-missing", "template-not-listed", "template-kind"],
                }
                V15 v15_pages(check_manifest) {
                    ids: &[
                        "page-combination", "unknown-template", "template-not-page", "template-shared",
                        "unused-page-template", "duplicate-target",
                    ],
                }
                V16 v16_security(check_manifest) {
                    ids: &[
                        "unsafe-csp-source", "credentials-without-origins", "ratelimit-without-route",
                        "duplicate-ratelimit", "unsafe-referrer-policy",
                    ],
                }
                V17 v17_module_entries(check_manifest) {
                    needs: &[Modules],
                    ids: &[
                        "bad-module-name", "duplicate-module", "dependency-order", "unknown-dependency",
                        "module-tables", "module-secret", "lock-unreadable", "lock-mismatch", "module-tree-hash",
                        "unused-module-tree",
                    ],
                }
                V18 v18_module_ownership(check_manifest, check_artifact) {
                    needs: &[Modules],
                    ids: &["unlisted-module", "code-outside-owner", "services-entry-missing", "filler-template"],
                }
                V19 v19_module_migrations(check_artifact) {
                    needs: &[Modules],
                    ids: &["module-migrations-missing", "stray-migrations"],
                }
                V20 v20_overrides(check_artifact) {
                    needs: &[Modules],
                    reads: &["overrides.json"],
                    ids: &[
                        "override-not-template", "index-missing", "file-not-indexed", "indexed-file-missing",
                        "override-of-unlisted-module", "override-template", "override-original",
                    ],
                }
                V21 v21_mounts(check_manifest) {
                    needs: &[Routes, Modules],
                    ids: &["route-outside-mount", "route-conflict", "reserved-path"],
                }
                V22 v22_approved_permissions(check_manifest) {
                    needs: &[Modules],
                    ids: &["permission-not-approved", "slot-not-permitted", "roles-differ"],
                }
                V23 v23_entries(check_manifest, check_artifact) {
                    needs: &[Routes],
                    reads: &["code/"],
                    ids: &[
                        "needs-version-1", "entries-keys", "handler-not-recorded", "lazy-broker-entry",
                        "exports-differ", "module-syntax", "module-not-utf8", "module-missing",
                        "export-star-unresolved", "exports-too-costly", "handler-not-exported", "hook-lists-missing",
                        "hook-list-misplaced", "hook-not-approved",
                    ],
                }
                V24 v24_policies(check_manifest, check_artifact) {
                    reads: &["policies/", "migrations/"],
                    ids: &[
                        "policy-file-name", "policy-file-empty", "duplicate-action", "schema-syntax",
                        "schema-duplicate", "schema-invalid", "policy-syntax", "policy-invalid", "policy-template",
                        "policy-duplicate-id", "policy-limit", "schema-limit", "policies-unchecked", "policy-warning",
                        "schema-warning", "policy-unknown-column", "policy-file-blank", "user-attribute",
                    ],
                    rejects: Some((PolicyInvalid, &[
                        "duplicate-action", "policy-duplicate-id", "policy-invalid", "policy-limit", "policy-syntax",
                        "policy-template", "schema-duplicate", "schema-invalid", "schema-limit", "schema-syntax", "user-attribute",
                    ])),
                }
                V25 v25_actions(check_manifest) {
                    needs: &[Routes],
                    ids: &[
                        "unknown-action", "sensitive-not-own", "unknown-entity-type", "unknown-guard-parameter",
                        "table-of-other-owner", "duplicate-tool", "unsupported-keyword", "bad-tool-input",
                        "bad-deny-redirect",
                    ],
                }
                V26 v26_feeds(check_manifest, check_artifact) {
                    needs: &[Modules],
                    reads: &["migrations/"],
                    ids: &[
                        "table-of-other-owner", "bad-topic", "table-missing", "column-missing", "table-dropped",
                        "column-case", "sql-not-read",
                    ],
                }
                V27 v27_schedules(check_manifest) {
                    needs: &[Routes],
                    ids: &[
                        "bad-schedule", "unknown-zone", "duplicate-job", "open-ended-step", "schedule-never-fires",
                    ],
                }
                V28 v28_webhooks(check_manifest) {
                    needs: &[Routes],
                    ids: &[
                        "wrong-module-folder", "function-in-webhooks", "webhook-path-not-static", "duplicate-webhook",
                        "handler-not-recorded",
                    ],
                }
                V29 v29_storage_ai_sbom(check_manifest, check_artifact) {
                    reads: &["sbom.cdx.json"],
                    ids: &[
                        "bad-mime-type", "widths-not-ascending", "ai-key-missing", "ai-host-missing",
                        "ai-provider-unknown",
                    ],
                }
                V30 v30_no_code(check_manifest, check_artifact) {
                    since: Contract::V1_6,
                    needs: &[Routes],
                    ids: &["route-needs-code", "entries-without-code", "code-without-entries"],
                }
                V31 v31_events(check_manifest) {
                    since: Contract::V1_8,
                    ids: &["unsupported-keyword", "bad-payload"],
                }
                T1 t01_format {
                    family: Upload,
                    ids: &[
                        "not-a-tarball", "tar-entry-type", "tar-checksum", "tar-header", "tar-header-too-large",
                        "tar-truncated", "gzip-damaged", "gzip-trailing-data", "gzip-too-many-members", "gzip-failed",
                    ],
                }
                T2 t02_total_size(check_tree) {
                    family: Upload,
                    ids: &["tar-too-large", "tar-stream-too-large", "body-too-large", "upload-too-large"],
                    rejects: Some((BodyTooLarge, &["body-too-large"])),
                }
                T3 t03_entry_count(check_tree) {
                    family: Upload,
                    ids: &["tar-too-many-entries", "too-many-entries"],
                }
                T4 t04_paths {
                    family: Upload,
                    ids: &[
                        "path-empty", "path-absolute", "path-segment", "path-character", "path-too-long",
                        "path-too-deep", "path-not-utf8", "path-not-nfc",
                    ],
                }
                T5 t05_file_size(check_tree) {
                    family: Upload,
                    ids: &["tar-file-too-large", "file-too-large"],
                }
                T6 t06_gzip_ratio {
                    family: Upload,
                    ids: &["gzip-ratio"],
                }
                T7 t07_repeats {
                    family: Upload,
                    ids: &["tar-duplicate-path", "tar-file-and-folder"],
                }
                T8 t08_timeout {
                    family: Upload,
                    ids: &["tar-timeout"],
                }
                H1 h01_hygiene(check_tree) {
                    family: Upload,
                    ids: &[
                        "env-file", "key-file", "database-file", "log-file", "node-modules", "dot-file",
                        "large-public-file",
                    ],
                }
            }
            preflight {
                H2 h02_secrets {
                    reads: &["public/", "migrations/", "templates/", "code/", "manifest.json"],
                    ids: &[
                        "private-key", "aws-access-key", "github-token", "stripe-live-key", "slack-token",
                        "slack-webhook", "google-api-key", "jwt-alg-none", "secret-assignment", "public-source-map",
                        "not-checked",
                    ],
                }
                P1 p01_code {
                    reads: &["code/"],
                    ids: &[
                        "code-syntax", "code-not-utf8", "import-missing", "import-refused", "import-attribute", "export-missing",
                        "export-ambiguous", "module-not-installed", "module-name-unusable", "commonjs",
                        "fetch-before-request", "module-not-url", "dynamic-import-fails", "fetch-not-allowed",
                        "star-in-entry", "lazy-in-bundle", "not-checked",
                    ],
                }
                P2 p02_wiring {
                    reads: &["code/", "policies/"],
                    ids: &[
                        "guard-not-on-route", "action-missing", "handler-missing", "handler-type", "hook-not-permitted",
                        "hooks-differ", "export-unused", "action-unlisted", "action-never-permitted", "role-typo",
                        "webhook-secret-missing", "route-hidden", "reserved-path-hidden", "not-checked",
                    ],
                }
                P3 p03_templates {
                    reads: &["templates/", "code/"],
                    ids: &[
                        "template-syntax", "unknown-filter", "unknown-test", "unknown-function", "bad-arguments",
                        "unknown-target", "extends-twice", "template-cycle", "template-too-deep", "fragment-not-block",
                        "unknown-block", "output-too-large", "unknown-action", "catalog-name", "catalog-invalid",
                        "url-blocked", "asset-missing", "unknown-date-style", "date-in-utc", "slot-not-compiled",
                        "module-error-page", "not-checked",
                    ],
                }
                P4 p04_migrations {
                    reads: &["migrations/"],
                    ids: &[
                        "sql-fails", "sql-refused", "sql-outside-prefix", "sql-not-utf8", "fails-with-rows",
                        "parent-dropped", "quoted-name-is-string", "unusable-definition", "down-section", "trigger-cut",
                        "cr-line-endings",
                        "module-view-too-early", "cte-without-columns", "not-checked",
                    ],
                }
                P5 p05_settings {
                    reads: &["manifest.json", "migrations/checksums.json"],
                    ids: &[
                        "byte-order-mark", "not-plain-integer", "nested-too-deep", "bad-network-host",
                        "unsafe-inline-ignored", "origin-never-sent", "source-matches-nothing", "platform-path",
                        "step-too-large",
                    ],
                }
            }
        }
    };
}
