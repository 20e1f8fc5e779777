//! The table of the contract's rules, in the order of a report. Preflight has a table of its own.
//!
//! A row is the rule's name, and the fields of [`Row`] that differ from [`Row::PLAIN`].

use super::Contract;
use super::rule::Family::*;
use super::rule::Part::*;
use super::rule::Rejection::*;
use super::rule::Row;

/// Ids that reading any document can give, under the rule of that document.
#[rustfmt::skip]
pub const SHARED_IDS: &[&str] = &[
    "not-utf8", "json-syntax", "json-too-deep", "json-too-large", "duplicate-key", "missing-key", "unknown-key",
    "wrong-type", "unknown-value", "out-of-range", "bad-format", "too-few", "too-many", "duplicate-item", "unreadable",
    "more-findings",
];

macro_rules! rules {
    ($($rule:ident { $($field:ident: $value:expr,)* })*) => {
        /// A rule of the artifact contract (`V`), of tarball intake (`T`) or of upload hygiene (`H`).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "RuleName"))]
        #[non_exhaustive]
        pub enum Rule {
            $(#[doc = concat!("Rule ", stringify!($rule), ".")] $rule,)*
            /// A rule that only the npm package's preflight checks, by its name. This crate never reports one.
            Preflight(&'static str),
        }

        impl Rule {
            /// Every rule of this crate, in the order of a report.
            pub const ALL: &[Rule] = &[$(Rule::$rule),*];

            /// The name as reports write it, such as `V8`.
            pub fn as_str(self) -> &'static str {
                match self {
                    $(Rule::$rule => stringify!($rule),)*
                    Rule::Preflight(name) => name,
                }
            }

            pub(crate) const fn row(self) -> &'static Row {
                match self {
                    $(Rule::$rule => &Row { $($field: $value,)* ..Row::PLAIN },)*
                    Rule::Preflight(_) => &Row::PLAIN,
                }
            }
        }
    };
}

rules! {
    V1 {
        ids: &[
            "path-empty", "path-absolute", "path-segment", "path-character", "path-too-long",
            "path-too-deep", "path-not-utf8", "path-not-nfc", "path-case-collision", "file-and-folder",
            "symbolic-link", "special-file", "hard-link", "unexpected-top-level", "needs-version-1",
            "overrides-without-modules", "tar-beside-wrapper", "apple-double",
        ],
    }
    V2 {
        ids: &["hash-mismatch"],
    }
    V3 {
        reads: &["manifest.json"],
        ids: &[
            "manifest-missing", "unknown-version", "needs-version-1", "fragments-not-allowed",
            "unknown-zone", "wrong-app",
        ],
    }
    V4 {
        ids: &["unknown-zone"],
    }
    V5 {
        ids: &["code-too-large", "artifact-too-large", "too-many-files"],
    }
    V6 {
        reads: &["code/"],
        ids: &[
            "code-missing", "code-file-type", "entry-file-missing", "wrong-code-format", "bundle-missing",
            "bundle-unreadable",
        ],
    }
    V7 {
        ids: &["unknown-route-module", "wrong-module-folder", "export-not-method", "unused-entry"],
    }
    V8 {
        needs: &[Routes],
        ids: &["route-conflict", "duplicate-parameter", "catch-all-not-last", "unreachable-route"],
    }
    V9 {
        ids: &["bad-network-entry", "bad-port", "bad-address"],
    }
    V10 {
        ids: &["limit-above-tier"],
    }
    V11 {
        reads: &["migrations/"],
        ids: &[
            "bad-migration-name", "migration-numbering", "index-missing", "file-not-indexed",
            "indexed-file-missing", "checksum-mismatch",
        ],
    }
    V12 {
        reads: &["public.json", "public/manifest.json"],
        ids: &[
            "index-missing", "file-not-indexed", "indexed-file-missing", "checksum-mismatch",
            "size-mismatch", "route-shadowed", "unknown-content-type",
        ],
    }
    V13 {
        family: RouteTable,
        ids: &[
            "two-active-entries", "suspended-and-active", "duplicate-host-entry",
            "display-name-not-allowed",
        ],
    }
    V14 {
        reads: &["templates/"],
        ids: &["template-file-missing", "template-not-listed", "template-kind"],
    }
    V15 {
        ids: &[
            "page-combination", "unknown-template", "template-not-page", "template-shared",
            "unused-page-template", "duplicate-target",
        ],
    }
    V16 {
        ids: &[
            "unsafe-csp-source", "credentials-without-origins", "ratelimit-without-route",
            "duplicate-ratelimit", "unsafe-referrer-policy",
        ],
    }
    V17 {
        needs: &[Modules],
        ids: &[
            "bad-module-name", "duplicate-module", "dependency-order", "unknown-dependency",
            "module-tables", "module-secret", "lock-unreadable", "lock-mismatch", "module-tree-hash",
            "unused-module-tree",
        ],
    }
    V18 {
        needs: &[Modules],
        ids: &["unlisted-module", "code-outside-owner", "services-entry-missing", "filler-template"],
    }
    V19 {
        needs: &[Modules],
        ids: &["module-migrations-missing", "stray-migrations"],
    }
    V20 {
        needs: &[Modules],
        reads: &["overrides.json"],
        ids: &[
            "override-not-template", "index-missing", "file-not-indexed", "indexed-file-missing",
            "override-of-unlisted-module", "override-template", "override-original",
        ],
    }
    V21 {
        needs: &[Routes, Modules],
        ids: &["route-outside-mount", "route-conflict", "reserved-path"],
    }
    V22 {
        needs: &[Modules],
        ids: &["permission-not-approved", "slot-not-permitted", "roles-differ"],
    }
    V23 {
        needs: &[Routes],
        reads: &["code/"],
        ids: &[
            "needs-version-1", "entries-keys", "handler-not-recorded", "lazy-broker-entry",
            "exports-differ", "module-syntax", "module-not-utf8", "module-missing",
            "export-star-unresolved", "exports-too-costly", "handler-not-exported", "hook-lists-missing",
            "hook-list-misplaced", "hook-not-approved",
        ],
    }
    V24 {
        reads: &["policies/", "migrations/"],
        ids: &[
            "policy-file-name", "policy-file-empty", "duplicate-action", "schema-syntax",
            "schema-duplicate", "schema-invalid", "policy-syntax", "policy-invalid", "policy-template",
            "policy-duplicate-id", "policy-limit", "schema-limit", "policies-unchecked", "policy-warning",
            "schema-warning", "policy-unknown-column", "policy-file-blank", "user-attribute",
        ],
        rejects: Some((PolicyInvalid, &[
            "duplicate-action", "policy-duplicate-id", "policy-invalid", "policy-limit", "policy-syntax",
            "policy-template", "schema-duplicate", "schema-invalid", "schema-limit", "schema-syntax",
            "user-attribute",
        ])),
    }
    V25 {
        needs: &[Routes],
        ids: &[
            "unknown-action", "sensitive-not-own", "unknown-entity-type", "unknown-guard-parameter",
            "table-of-other-owner", "duplicate-tool", "unsupported-keyword", "bad-tool-input",
            "bad-deny-redirect",
        ],
    }
    V26 {
        needs: &[Modules],
        reads: &["migrations/"],
        ids: &[
            "table-of-other-owner", "bad-topic", "table-missing", "column-missing", "table-dropped",
            "column-case", "sql-not-read",
        ],
    }
    V27 {
        needs: &[Routes],
        ids: &[
            "bad-schedule", "unknown-zone", "duplicate-job", "open-ended-step", "schedule-never-fires",
        ],
    }
    V28 {
        needs: &[Routes],
        ids: &[
            "wrong-module-folder", "function-in-webhooks", "webhook-path-not-static", "duplicate-webhook",
            "handler-not-recorded",
        ],
    }
    V29 {
        reads: &["sbom.cdx.json"],
        ids: &[
            "bad-mime-type", "widths-not-ascending", "ai-key-missing", "ai-host-missing",
            "ai-provider-unknown",
        ],
    }
    V30 {
        since: Contract::V1_6,
        needs: &[Routes],
        ids: &["route-needs-code", "entries-without-code", "code-without-entries"],
    }
    V31 {
        since: Contract::V1_8,
        ids: &["unsupported-keyword", "bad-payload"],
    }
    T1 {
        family: Upload,
        ids: &[
            "not-a-tarball", "tar-entry-type", "tar-checksum", "tar-header", "tar-header-too-large",
            "tar-truncated", "gzip-damaged", "gzip-trailing-data", "gzip-too-many-members", "gzip-failed",
        ],
    }
    T2 {
        family: Upload,
        ids: &["tar-too-large", "tar-stream-too-large", "body-too-large", "upload-too-large"],
        rejects: Some((BodyTooLarge, &["body-too-large"])),
    }
    T3 {
        family: Upload,
        ids: &["tar-too-many-entries", "too-many-entries"],
    }
    T4 {
        family: Upload,
        ids: &[
            "path-empty", "path-absolute", "path-segment", "path-character", "path-too-long",
            "path-too-deep", "path-not-utf8", "path-not-nfc",
        ],
    }
    T5 {
        family: Upload,
        ids: &["tar-file-too-large", "file-too-large"],
    }
    T6 {
        family: Upload,
        ids: &["gzip-ratio"],
    }
    T7 {
        family: Upload,
        ids: &["tar-duplicate-path", "tar-file-and-folder"],
    }
    T8 {
        family: Upload,
        ids: &["tar-timeout"],
    }
    H1 {
        family: Upload,
        ids: &[
            "env-file", "key-file", "database-file", "log-file", "node-modules", "dot-file",
            "large-public-file",
        ],
    }
}
