//! `manifest.security`, as written.

use super::Method;
use crate::base::Rule;
use crate::model::decode::{List, Marked, Slot, Text, grammar};

const REFERRER_POLICIES: [&str; 8] = [
    "no-referrer",
    "no-referrer-when-downgrade",
    "origin",
    "origin-when-cross-origin",
    "same-origin",
    "strict-origin",
    "strict-origin-when-cross-origin",
    "unsafe-url",
];

/// Web-layer settings. An absent field takes the platform's default.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Security {
    /// Additions to the Content Security Policy.
    pub csp: Csp,
    /// Cross-origin access.
    pub cors: Cors,
    /// Other response headers.
    pub headers: Headers,
    /// Per-route rate limits.
    pub ratelimit: List<RateLimit>,
}

/// Sources added to the platform's policy.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Csp {
    /// For `script-src`.
    pub script_src: List<Text>,
    /// For `style-src`.
    pub style_src: List<Text>,
    /// For `img-src`.
    pub img_src: List<Text>,
    /// For `connect-src`.
    pub connect_src: List<Text>,
    /// For `frame-src`.
    pub frame_src: List<Text>,
    /// For `font-src`.
    pub font_src: List<Text>,
    /// For `form-action`.
    pub form_action: List<Text>,
    /// The opt-in to `'unsafe-inline'` and `'unsafe-eval'`.
    pub allow_unsafe: Option<Marked<bool>>,
    /// Whether the policy is only reported, not enforced.
    pub report_only: bool,
}

/// Cross-origin access.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Cors {
    /// The origins that are allowed.
    pub origins: List<Text>,
    /// The methods that are allowed.
    pub methods: Option<List<Marked<Method>>>,
    /// The request headers that are allowed.
    pub headers: List<Text>,
    /// Whether credentials are allowed.
    pub credentials: Marked<bool>,
    /// Seconds for which a preflight may be cached.
    pub max_age_s: Option<Marked<u32>>,
}

/// Other response headers.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Headers {
    /// `Referrer-Policy`.
    pub referrer_policy: Option<Text>,
    /// The `Permissions-Policy` features that the app's own origin may use.
    pub permissions_allow: List<Text>,
}

/// A rate-limit bucket.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RateLimit {
    /// The method that it counts.
    pub method: Marked<Method>,
    /// The pattern of the route.
    pub path: Text,
    /// Requests allowed in a window.
    pub requests: u32,
    /// The window, in seconds.
    pub window_s: u32,
    /// What is counted apart: `ip`.
    pub key: Text,
}

impl Csp {
    /// Each directive as the header names it, with its added sources, in the header's order.
    pub fn directives(&self) -> impl Iterator<Item = (&'static str, &List<Text>)> {
        [
            ("script-src", &self.script_src),
            ("style-src", &self.style_src),
            ("img-src", &self.img_src),
            ("connect-src", &self.connect_src),
            ("frame-src", &self.frame_src),
            ("font-src", &self.font_src),
            ("form-action", &self.form_action),
        ]
        .into_iter()
    }

    /// Whether `source` is `'unsafe-inline'` or `'unsafe-eval'`.
    pub fn is_unsafe(source: &str) -> bool {
        source.starts_with("'unsafe-")
    }

    fn decode(slot: Slot<'_>) -> Csp {
        fields!(let {
            script = "script_src", style = "style_src", img = "img_src", connect = "connect_src", frame = "frame_src",
            font = "font_src", allow_unsafe, report_only, form_action since V1_10,
        } = slot?);
        let sources = |slot: Slot<'_>| slot.optional_names(32, &grammar::CSP_SOURCE);
        Csp {
            script_src: sources(script),
            style_src: sources(style),
            img_src: sources(img),
            connect_src: sources(connect),
            frame_src: sources(frame),
            font_src: sources(font),
            form_action: form_action.optional_names(8, &grammar::FORM_ACTION),
            allow_unsafe: allow_unsafe.optional(Slot::flag),
            report_only: *report_only.or_default(Slot::flag),
        }
    }
}

impl Security {
    pub(super) fn decode(slot: Slot<'_>) -> Security {
        fields!(let { csp, cors, headers, ratelimit } = slot?);
        fields!(let { referrer_policy, permissions_allow } = headers?);
        Security {
            csp: Csp::decode(csp),
            cors: decode_cors(cors),
            headers: Headers {
                referrer_policy: referrer_policy.optional(|slot| slot.one_of(&REFERRER_POLICIES)),
                permissions_allow: permissions_allow.optional_names(64, &grammar::FEATURE),
            },
            ratelimit: ratelimit.or_default(|slot| slot.list(0..=64, |bucket| Some(decode_bucket(bucket)))),
        }
    }
}

fn decode_cors(slot: Slot<'_>) -> Cors {
    fields!(let { origins, methods, headers, credentials, max_age_s } = slot?);
    Cors {
        origins: origins.optional_names(32, &grammar::ORIGIN),
        methods: methods.optional(|slot| slot.set(1..=usize::MAX, Rule::V3, &Slot::choice)),
        headers: headers.optional_names(64, &grammar::HEADER),
        credentials: credentials.or_default(Slot::flag),
        max_age_s: max_age_s.optional(|slot| slot.integer(0..=86_400)),
    }
}

fn decode_bucket(slot: Slot<'_>) -> RateLimit {
    fields!(let { method, path, requests, window_s, key } = slot);
    RateLimit {
        method: method.choice(),
        path: path.text(&grammar::ROUTE_PATH),
        requests: *requests.integer(1..=10_000),
        window_s: *window_s.integer(1..=3600),
        key: key.one_of(&["ip"]),
    }
}
