//! V16: the security settings agree with each other and with the routes.

use super::Context;
use crate::base::text::listed;
use crate::model::manifest::{Csp, Manifest, Method, RateLimit, RouteKind, Security};

pub(super) fn check_manifest(cx: &Context<'_>, manifest: &Manifest) {
    let Security { csp, cors, headers, ratelimit } = &manifest.security;
    check_csp(cx, csp);
    if *cors.credentials && cors.origins.complete && cors.origins.is_empty() {
        fault!(
            cx,
            "credentials-without-origins",
            &cors.credentials,
            "credentials are allowed, but cors.origins names no origin to allow them for"
        );
    }
    if let Some(policy) = headers.referrer_policy.as_ref().filter(|policy| **policy == "unsafe-url") {
        caution!(
            cx,
            "unsafe-referrer-policy",
            policy,
            "unsafe-url sends the whole URL, query included, to every site, over plain HTTP too"
        );
    }
    if !ratelimit.is_empty() {
        check_buckets(cx, manifest, ratelimit);
    }
}

fn check_csp(cx: &Context<'_>, csp: &Csp) {
    let lacks_opt_in = csp.allow_unsafe.as_ref().is_none_or(|flag| flag.sound() == Some(&false));
    for (directive, sources) in csp.directives() {
        for source in sources.iter().filter(|source| Csp::is_unsafe(source)) {
            if !matches!(directive, "script-src" | "style-src") {
                fault!(cx, "unsafe-csp-source", source, "{source} is allowed only in script_src and style_src");
            } else if lacks_opt_in {
                fault!(cx, "unsafe-csp-source", source, "{source} needs the opt-in \"allow_unsafe\": true")
                    .help("the platform's nonce already allows the app's own inline scripts and styles");
            }
        }
    }
}

fn check_buckets(cx: &Context<'_>, manifest: &Manifest, buckets: &[RateLimit]) {
    let mut answered = foldhash::HashMap::<&str, Vec<Method>>::default();
    let mut knows_every_route = manifest.routes.complete;
    for (route, path) in manifest.routes.iter().filter_map(|route| Some((route, route.path.as_ref()?))) {
        answered.entry(path).or_default().extend(route.methods());
        knows_every_route &= path.sound().is_some()
            && !route.methods().is_empty()
            && !matches!(&route.kind, RouteKind::Page(page) if !page.actions.complete);
    }
    if !knows_every_route {
        cx.skip("rate limits are not matched with routes: a route could not be read");
    }
    let mut seen = foldhash::HashSet::default();
    for RateLimit { method, path, key, .. } in buckets.iter().filter(|bucket| bucket.method.sound().is_some()) {
        let methods = answered.get(path.as_str());
        if knows_every_route && !methods.is_some_and(|methods| methods.contains(method)) {
            fault!(cx, "ratelimit-without-route", path, "no route answers {method} {path}")
                .help_with(|| {
                    methods.map(|methods| {
                        format!(
                            "that path answers {}",
                            listed(&mut methods.iter().take(7).map(|method| method.as_str()), "and")
                        )
                    })
                })
                .suggest(path, manifest.routes.iter().filter_map(|route| route.known_path()).map(|path| path.as_str()))
                .help("the path must be a route's pattern as written, with the same parameter names");
        } else if key.sound().is_some() && !seen.insert((**method, path.as_str(), key.as_str())) {
            fault!(cx, "duplicate-ratelimit", path, "{method} {path} already has a rate limit by {key}");
        }
    }
}
