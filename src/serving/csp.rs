//! The Content Security Policy: the platform's strict one, with the app's sources added.

use serde::Serialize;

use crate::model::manifest::{Csp, Text};

/// Stands for the nonce when none is given. It is not base64, so a policy that is sent with it allows no inline code.
pub const NONCE_PLACEHOLDER: &str = "{nonce}";

/// A directive of the policy.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct CspDirective {
    /// As the header writes it, such as `script-src`.
    pub name: &'static str,
    /// Its values, the platform's first.
    pub sources: Vec<CspSource>,
}

/// A value of a directive.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct CspSource {
    /// As the header writes it.
    pub value: String,
    /// Whether the app added it to the platform's policy.
    pub added: bool,
    /// Whether it lets injected markup run: `'unsafe-inline'`, `'unsafe-eval'`, or `data:` or `blob:` for scripts.
    #[serde(rename = "unsafe")]
    pub is_unsafe: bool,
}

pub(super) fn directives(csp: &Csp, nonce: &str, tls: bool) -> Vec<CspDirective> {
    let nonce = format!("'nonce-{nonce}'");
    let mut policy = vec![directive("default-src", &["'self'"], &[])];
    for (name, added) in csp.directives() {
        match name {
            "script-src" | "style-src" => policy.push(directive(name, &["'self'", &nonce], added)),
            // `default-src` does not cover forms, so this one is always sent. The platform's header has these two first.
            "form-action" => policy.extend([
                directive("object-src", &["'none'"], &[]),
                directive("base-uri", &["'self'"], &[]),
                directive(name, &["'self'"], added),
            ]),
            _ if added.is_empty() => {}
            _ => policy.push(directive(name, &["'self'"], added)),
        }
    }
    policy.push(directive("frame-ancestors", &["'none'"], &[]));
    if tls {
        policy.push(directive("upgrade-insecure-requests", &[], &[]));
    }
    policy.push(directive("report-uri", &["/__renox/events?kind=csp"], &[]));
    policy
}

fn directive(name: &'static str, own: &[&str], added: &[Text]) -> CspDirective {
    let source = |value: &str, added| CspSource {
        value: value.to_owned(),
        added,
        is_unsafe: Csp::is_unsafe(value) || (name == "script-src" && matches!(value, "data:" | "blob:")),
    };
    let sources = own.iter().map(|value| source(value, false)).chain(added.iter().map(|value| source(value, true)));
    CspDirective { name, sources: sources.collect() }
}

/// The app cannot configure these, so `report_only` does not lift them either.
pub(super) const ALWAYS_ENFORCED: [&str; 2] = ["object-src", "frame-ancestors"];

pub(super) fn header_value<'a>(policy: impl IntoIterator<Item = &'a CspDirective>) -> String {
    let mut value = String::new();
    for directive in policy {
        value.extend([if value.is_empty() { "" } else { "; " }, directive.name]);
        value.extend(directive.sources.iter().flat_map(|source| [" ", &source.value]));
    }
    value
}

/// The `base64-value` of CSP level 3, which takes either alphabet.
pub(super) fn is_nonce(text: &str) -> bool {
    let digits = text.strip_suffix("==").or(text.strip_suffix('=')).unwrap_or(text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+/-_".contains(&byte))
}
