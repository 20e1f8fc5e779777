//! The control plane's patterns for keys, in ECMAScript's syntax. `build.rs` compiles them.

/// The pattern that found a secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Kind {
    PrivateKey,
    AwsAccessKey,
    GithubToken,
    StripeLiveKey,
    SlackToken,
    SlackWebhook,
    GoogleApiKey,
    JsonWebToken,
    /// A string that looks random, assigned to a name like `token`.
    Assignment,
}

/// A kind of key that its form gives away.
pub(crate) struct Format {
    pub kind: Kind,
    #[allow(dead_code, reason = "only build.rs reads it")]
    pub pattern: &'static str,
    /// Text that every match has, and how many bytes come before it. The pattern is tried only where this text is.
    pub clue: (&'static str, usize),
    /// How many of a key's first characters may be shown.
    pub shown: usize,
}

pub(crate) const FORMATS: [Format; 9] = [
    Format {
        kind: Kind::PrivateKey,
        pattern: "-----BEGIN (?:RSA |EC |DSA |OPENSSH |ENCRYPTED |PGP )?PRIVATE KEY(?: BLOCK)?-----",
        clue: ("-BEGIN ", 4),
        shown: 11,
    },
    Format { kind: Kind::AwsAccessKey, pattern: r"\b(?:AKIA|ASIA)[0-9A-Z]{16}\b", clue: ("IA", 2), shown: 4 },
    Format { kind: Kind::GithubToken, pattern: r"\bgh[pousr]_[A-Za-z0-9]{36,255}\b", clue: ("gh", 0), shown: 4 },
    Format {
        kind: Kind::GithubToken,
        pattern: r"\bgithub_pat_[A-Za-z0-9_]{60,255}\b",
        clue: ("github_pat_", 0),
        shown: 4,
    },
    Format {
        kind: Kind::StripeLiveKey,
        pattern: r"\b(?:sk|rk)_live_[0-9A-Za-z]{20,247}\b",
        clue: ("k_live_", 1),
        shown: 8,
    },
    Format { kind: Kind::SlackToken, pattern: r"\bxox[abposr]-[0-9A-Za-z-]{10,250}\b", clue: ("xox", 0), shown: 5 },
    Format {
        kind: Kind::SlackWebhook,
        pattern: r"https://hooks\.slack\.com/services/T[0-9A-Z]{6,}/B[0-9A-Z]{6,}/[0-9A-Za-z]{20,}",
        clue: ("https://hooks.slack", 0),
        shown: 32,
    },
    Format { kind: Kind::GoogleApiKey, pattern: r"\bAIza[0-9A-Za-z_-]{35}\b", clue: ("AIza", 0), shown: 4 },
    // The platform's pattern needs the payload. Here a header without one matches too and is then dropped, so that the
    // search goes on behind it. Trying each `eyJ` inside it again would take quadratic time, and find nothing.
    Format {
        kind: Kind::JsonWebToken,
        pattern: r"\beyJ[A-Za-z0-9_-]{8,}(?:\.[A-Za-z0-9_-]+\.?[A-Za-z0-9_-]*)?",
        clue: ("eyJ", 0),
        shown: 3,
    },
];
