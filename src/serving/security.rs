//! `manifest.security` with its defaults filled in, and the headers that follow from it.

use serde::Serialize;

use super::Pairs;
use super::csp::{self, CspDirective};
use crate::model::decode::strings;
use crate::model::manifest::{Method, Security};

const DEFAULT_CORS_METHODS: [Method; 3] = [Method::Get, Method::Head, Method::Post];
const DEFAULT_CORS_MAX_AGE_S: u32 = 600;
const DEFAULT_REFERRER_POLICY: &str = "strict-origin-when-cross-origin";
const DENIED_FEATURES: [&str; 3] = ["camera", "microphone", "geolocation"];

/// The web-layer settings in force. Serialises with the manifest's keys.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct SecuritySettings {
    /// What the app adds to the Content Security Policy.
    pub csp: CspSettings,
    /// Cross-origin access.
    pub cors: CorsSettings,
    /// Other response headers.
    pub headers: HeaderSettings,
    /// The buckets of single routes, on top of the platform's limit for each IP address.
    pub ratelimit: Vec<RateLimitSettings>,
}

/// What the app adds to the platform's policy.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct CspSettings {
    /// For `script-src`.
    pub script_src: Vec<String>,
    /// For `style-src`.
    pub style_src: Vec<String>,
    /// For `img-src`.
    pub img_src: Vec<String>,
    /// For `connect-src`.
    pub connect_src: Vec<String>,
    /// For `frame-src`.
    pub frame_src: Vec<String>,
    /// For `font-src`.
    pub font_src: Vec<String>,
    /// For `form-action`.
    pub form_action: Vec<String>,
    /// The opt-in to `'unsafe-inline'` and `'unsafe-eval'`.
    pub allow_unsafe: bool,
    /// Whether the policy is only reported, not enforced.
    pub report_only: bool,
}

/// Cross-origin access.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct CorsSettings {
    /// The origins that are allowed besides the app's own.
    pub origins: Vec<String>,
    /// The methods that they may use.
    pub methods: Vec<Method>,
    /// The request headers that they may send.
    pub headers: Vec<String>,
    /// Whether they may send cookies.
    pub credentials: bool,
    /// Seconds for which a preflight may be cached.
    pub max_age_s: u32,
}

/// Other response headers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct HeaderSettings {
    /// `Referrer-Policy`.
    #[cfg_attr(feature = "typescript", ts(type = "ReferrerPolicy"))]
    pub referrer_policy: String,
    /// The `Permissions-Policy` features that the app's own origin may use.
    pub permissions_allow: Vec<String>,
}

/// A rate-limit bucket.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct RateLimitSettings {
    /// The method that it counts.
    pub method: Method,
    /// The pattern of the route.
    pub path: String,
    /// Requests allowed in a window.
    pub requests: u32,
    /// The window, in seconds.
    pub window_s: u32,
    /// What is counted apart: `ip`.
    #[cfg_attr(feature = "typescript", ts(type = r#""ip""#))]
    pub key: String,
}

impl SecuritySettings {
    pub(super) fn new(Security { csp, cors, headers, ratelimit }: &Security) -> SecuritySettings {
        let methods = cors.methods.as_ref().map(|methods| methods.iter().map(|method| **method).collect());
        let buckets = ratelimit.iter().map(|bucket| RateLimitSettings {
            method: *bucket.method,
            path: bucket.path.value.clone(),
            requests: bucket.requests,
            window_s: bucket.window_s,
            key: bucket.key.value.clone(),
        });
        SecuritySettings {
            csp: CspSettings {
                script_src: strings(&csp.script_src),
                style_src: strings(&csp.style_src),
                img_src: strings(&csp.img_src),
                connect_src: strings(&csp.connect_src),
                frame_src: strings(&csp.frame_src),
                font_src: strings(&csp.font_src),
                form_action: strings(&csp.form_action),
                allow_unsafe: csp.allow_unsafe.as_ref().is_some_and(|flag| **flag),
                report_only: csp.report_only,
            },
            cors: CorsSettings {
                origins: strings(&cors.origins),
                methods: methods.unwrap_or_else(|| DEFAULT_CORS_METHODS.to_vec()),
                headers: strings(&cors.headers),
                credentials: *cors.credentials,
                max_age_s: cors.max_age_s.as_ref().map_or(DEFAULT_CORS_MAX_AGE_S, |seconds| **seconds),
            },
            headers: HeaderSettings {
                referrer_policy: headers.referrer_policy.as_deref().map_or(DEFAULT_REFERRER_POLICY, |p| p).to_owned(),
                permissions_allow: strings(&headers.permissions_allow),
            },
            ratelimit: buckets.collect(),
        }
    }

    /// The platform also sends HSTS and `Cross-Origin-Opener-Policy`, but the contract does not give their values.
    pub(super) fn response_headers(&self, policy: &[CspDirective]) -> Pairs<'static, String> {
        let mut headers = if self.csp.report_only {
            let enforced =
                csp::header_value(policy.iter().filter(|directive| csp::ALWAYS_ENFORCED.contains(&directive.name)));
            vec![
                ("Content-Security-Policy-Report-Only", csp::header_value(policy)),
                ("Content-Security-Policy", enforced),
            ]
        } else {
            vec![("Content-Security-Policy", csp::header_value(policy))]
        };
        headers.extend([
            ("Permissions-Policy", self.headers.permissions_policy()),
            ("Referrer-Policy", self.headers.referrer_policy.clone()),
            ("X-Content-Type-Options", "nosniff".to_owned()),
            ("X-Frame-Options", "DENY".to_owned()),
        ]);
        Pairs(headers)
    }
}

impl HeaderSettings {
    fn permissions_policy(&self) -> String {
        let allowed = &self.permissions_allow;
        let denied = DENIED_FEATURES.iter().filter(|feature| !allowed.iter().any(|other| other == *feature));
        let denied = denied.map(|feature| format!("{feature}=()"));
        denied.chain(allowed.iter().map(|feature| format!("{feature}=(self)"))).collect::<Vec<_>>().join(", ")
    }
}

impl CorsSettings {
    pub(crate) fn method_names(&self) -> Vec<&str> {
        self.methods.iter().map(|method| method.as_str()).collect()
    }

    pub(super) fn response_headers(&self) -> Pairs<'static, String> {
        let mut headers = vec![
            ("Access-Control-Allow-Methods", self.method_names().join(", ")),
            ("Access-Control-Allow-Headers", self.headers.join(", ")),
            ("Access-Control-Allow-Credentials", if self.credentials { "true" } else { "" }.to_owned()),
            ("Access-Control-Max-Age", self.max_age_s.to_string()),
        ];
        headers.retain(|(_, value)| !self.origins.is_empty() && !value.is_empty());
        Pairs(headers)
    }
}
