use crate::expect::*;

#[test]
fn unsafe_sources_need_the_opt_in_and_a_script_or_style_directive() {
    for source in ["'unsafe-inline'", "'unsafe-eval'"] {
        let with = |directive: &str| full().set(&format!("security csp {directive}"), json!([source]));
        for directive in ["script_src", "style_src"] {
            let expected = format!("V16 unsafe-csp-source security.csp.{directive}[0]");
            with(directive).gives(&[&expected]);
            with(directive).set("security csp allow_unsafe", false).gives(&[&expected]);
            with(directive).set("security csp allow_unsafe", true).passes();
        }
        with("img_src")
            .set("security csp allow_unsafe", true)
            .gives(&["V16 unsafe-csp-source security.csp.img_src[0]"]);
    }
}

#[test]
fn credentials_need_an_origin() {
    for artifact in [full().remove("security cors origins"), full().set("security cors origins", json!([]))] {
        artifact.clone().set("security cors credentials", false).passes();
        artifact.gives(&["V16 credentials-without-origins security.cors.credentials"]);
    }
}

#[test]
fn unsafe_url_is_warned_of() {
    let artifact = full().set("security headers referrer_policy", "unsafe-url");
    artifact.gives(&["warning V16 unsafe-referrer-policy security.headers.referrer_policy"]);
}

fn limited(method: &str, path: &str) -> Artifact {
    full().push(
        "security ratelimit",
        json!({ "method": method, "path": path, "requests": 1, "window_s": 1, "key": "ip" }),
    )
}

#[test]
fn a_rate_limit_names_a_method_and_pattern_of_a_route() {
    for (method, path) in [("HEAD", "/"), ("GET", "/trips/:id"), ("GET", "/ws/deck"), ("POST", "/webhooks/tabby")] {
        limited(method, path).passes();
    }
    for (method, path, help) in [
        ("POST", "/", "that path answers GET and HEAD"),
        ("HEAD", "/api/ping", "that path answers GET"),
        ("GET", "/api/pings", "did you mean \"/api/ping\"?"),
        ("GET", "/trips/:number", "the path must be a route's pattern as written, with the same parameter names"),
    ] {
        assert_eq!(limited(method, path).help_for("V16 ratelimit-without-route security.ratelimit[1].path"), help);
    }
}

#[test]
fn a_route_has_one_bucket_for_a_key() {
    limited("POST", "/trips/:id").gives(&["V16 duplicate-ratelimit security.ratelimit[1].path"]);
}
