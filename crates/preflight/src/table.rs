//! The table of preflight's rules. It is apart from the contract's, so that a new rule does not rebuild the engine.
//!
//! The generator of the manual includes this file too, so it imports nothing from this crate.

use renox_artifact::Rule;
use renox_artifact::internal::Id;

pub(crate) struct Row {
    pub rule: Rule,
    /// The rule's `.md` file.
    #[allow(dead_code, reason = "the generator of the manual reads it")]
    pub docs: &'static str,
    /// The ids of its findings, besides [`NOT_CHECKED`].
    pub ids: &'static [&'static str],
}

/// The JavaScript has the rules' texts, so preflight.wasm does not carry them.
macro_rules! docs {
    ($path:literal) => {
        if cfg!(target_arch = "wasm32") { "" } else { include_str!($path) }
    };
}

/// In the order of a report.
pub(crate) const ROWS: &[&Row] = &[&H2, &P1, &P2, &P3, &P4, &P5, &P6, &P7, &P8, &P9];

/// The one id that every rule can report.
pub(crate) const NOT_CHECKED: &str = "not-checked";

#[rustfmt::skip]
pub(crate) const H2: Row = Row {
    rule: Rule::Preflight("H2"),
    docs: docs!("rules/h02_secrets.md"),
    ids: &[
        "private-key", "aws-access-key", "github-token", "stripe-live-key", "slack-token", "slack-webhook",
        "google-api-key", "jwt-alg-none", "secret-assignment", "public-source-map",
    ],
};

#[rustfmt::skip]
pub(crate) const P1: Row = Row {
    rule: Rule::Preflight("P1"),
    docs: docs!("rules/p01_code.md"),
    ids: &[
        "code-syntax", "code-not-utf8", "import-missing", "import-refused", "import-attribute", "export-missing",
        "export-ambiguous", "module-not-installed", "module-name-unusable", "commonjs", "fetch-before-request",
        "module-not-url", "dynamic-import-fails", "fetch-not-allowed", "star-in-entry", "lazy-in-bundle",
        "global-missing", "require-unresolved",
    ],
};

#[rustfmt::skip]
pub(crate) const P2: Row = Row {
    rule: Rule::Preflight("P2"),
    docs: docs!("rules/p02_wiring.md"),
    ids: &[
        "guard-not-on-route", "action-missing", "handler-missing", "handler-type", "hook-not-permitted", "hooks-differ",
        "export-unused", "action-unlisted", "action-never-permitted", "role-typo", "webhook-secret-missing",
        "route-hidden", "reserved-path-hidden",
    ],
};

#[rustfmt::skip]
pub(crate) const P3: Row = Row {
    rule: Rule::Preflight("P3"),
    docs: docs!("rules/p03_templates.md"),
    ids: &[
        "template-syntax", "unknown-filter", "unknown-test", "unknown-function", "bad-arguments", "unknown-target",
        "extends-twice", "template-cycle", "template-too-deep", "fragment-not-block", "unknown-block",
        "output-too-large", "unknown-action", "catalog-name", "catalog-invalid", "url-blocked", "asset-missing",
        "unknown-date-style", "date-in-utc", "slot-not-compiled", "module-error-page", "block-not-rendered",
        "message-missing", "inline-blocked",
    ],
};

#[rustfmt::skip]
pub(crate) const P4: Row = Row {
    rule: Rule::Preflight("P4"),
    docs: docs!("rules/p04_migrations.md"),
    ids: &[
        "sql-fails", "sql-refused", "sql-outside-prefix", "sql-not-utf8", "fails-with-rows", "parent-dropped",
        "quoted-name-is-string", "unusable-definition", "down-section", "trigger-cut", "cr-line-endings",
        "module-view-too-early", "cte-without-columns", "fails-without-rows", "rows-lost", "columns-swapped",
        "values-lost", "unique-key-lost", "trigger-lost", "left-as-it-was", "lookalike-character",
    ],
};

#[rustfmt::skip]
pub(crate) const P5: Row = Row {
    rule: Rule::Preflight("P5"),
    docs: docs!("rules/p05_settings.md"),
    ids: &[
        "byte-order-mark", "not-plain-integer", "nested-too-deep", "bad-network-host", "unsafe-inline-ignored",
        "origin-never-sent", "source-matches-nothing", "platform-path", "step-too-large",
    ],
};

#[rustfmt::skip]
pub(crate) const P6: Row = Row {
    rule: Rule::Preflight("P6"),
    docs: docs!("rules/p06_queries.md"),
    ids: &[
        "query-fails", "query-refused", "query-parameters", "query-too-large", "second-statement",
        "repeated-result-column", "required-column", "scope-missing", "scope-unprovable", "quoted-name-is-string",
        "query-may-be-refused",
    ],
};

#[rustfmt::skip]
pub(crate) const P7: Row = Row {
    rule: Rule::Preflight("P7"),
    docs: docs!("rules/p07_calls.md"),
    ids: &[
        "no-such-template", "unknown-fragment", "action-status", "undeclared-action", "undeclared-role",
        "unknown-service", "not-a-dependency", "undeclared-event", "undeclared-hook", "unknown-job", "job-payload",
        "call-forbidden", "bad-storage-key", "type-not-allowed", "bad-publish-topic", "no-transaction", "no-such-method",
        "unknown-scope-key", "undeclared-secret", "unknown-parameter", "never-called",
    ],
};

#[rustfmt::skip]
pub(crate) const P8: Row = Row {
    rule: Rule::Preflight("P8"),
    docs: docs!("rules/p08_release.md"),
    ids: &[
        "migration-changed", "active-unreadable", "database-unreadable", "breaks-active-code",
    ],
};

pub(crate) const P9: Row = Row {
    rule: Rule::Preflight("P9"),
    docs: docs!("rules/p09_links.md"),
    ids: &["no-route", "wrong-method", "no-action"],
};

/// The id of this name, which some row must declare. A misspelt one does not compile.
macro_rules! id {
    ($name:literal) => {{
        const ID: renox_artifact::internal::Id = $crate::table::declared($name);
        ID
    }};
}

#[expect(clippy::panic, reason = "evaluated at compile time, where a panic fails the build")]
pub(crate) const fn declared(name: &str) -> Id {
    let (mut found, mut rows) = (Id::among(&[NOT_CHECKED], name), ROWS);
    while let (None, [row, rest @ ..]) = (found, rows) {
        (found, rows) = (Id::among(row.ids, name), rest);
    }
    match found {
        Some(id) => id,
        None => panic!("declare this id in the rule's row of table.rs"),
    }
}
