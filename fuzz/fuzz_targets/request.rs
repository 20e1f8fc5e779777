//! What a client can send: a method, a URL, host names and headers. The input starts with an error code and a form.
#![cfg_attr(fuzzing, no_main)]

use std::sync::LazyLock;

use renox_artifact::catalogue::{
    Detail, ErrorCode, HttpResponse, JsonRpcId, ResponseOptions, RouteKind, error_response, not_found_response,
};
use renox_artifact::serving::{Decision, HostTable, PublicIndex, Router};
use renox_artifact::{Manifest, Options};
use renox_artifact_fuzz::input::{joined, parts};
use renox_artifact_fuzz::seed;
use renox_artifact_fuzz::support::{Artifact, sha256};
use serde_json::{Value, json};

/// Pages that match any path, since only a page redirects.
static ROUTER: LazyLock<Router> = LazyLock::new(|| {
    let mut artifact = Artifact::full();
    for (path, template) in [("/:one", "pages/one"), ("/:one/*rest", "pages/rest")] {
        artifact = artifact
            .push("routes", json!({ "kind": "page", "path": path, "template": template }))
            .set(&format!("templates {template}"), json!({ "kind": "page", "fragments": {} }));
    }
    let report = artifact.check_with(&Options::shallow());
    assert!(report.ok, "{report}");
    Router::new(&Manifest::parse(report.manifest.unwrap().as_bytes()).unwrap())
});

static PUBLIC: LazyLock<PublicIndex> =
    LazyLock::new(|| PublicIndex::parse(Artifact::full().text("public.json").as_bytes()).unwrap());

static HOSTS: LazyLock<HostTable> = LazyLock::new(|| {
    let entries =
        [("a.example", "active"), ("b.example", "suspended"), ("c.example", "draining")].map(|(host, status)| {
            json!({ "hostname": host, "tenant_id": status, "deployment_hash": sha256(host), "status": status,
                "updated_at": 1 })
        });
    HostTable::parse(json!({ "version": 0, "entries": entries }).to_string().as_bytes()).unwrap()
});

renox_artifact_fuzz::fuzz_target!(init: seed("request", seeds()), |input: &[u8]| {
    let [code, form, rest @ ..] = input else { return };
    let [method, url, host, sni, accept, request_id, text] =
        parts(rest).map(|part| String::from_utf8_lossy(&part).into_owned());
    route(&method, &url);
    resolve(&host, &sni);

    let code = ErrorCode::ALL[usize::from(*code) % ErrorCode::ALL.len()];
    let options = ResponseOptions {
        request_id,
        accept: Some(accept),
        route_kind: [RouteKind::Page, RouteKind::Function, RouteKind::Mcp].get(usize::from(form % 8)).copied(),
        json_rpc_id: (form % 8 == 3).then(|| JsonRpcId::Text(text.clone())),
        display_name: Some(text.clone()),
        www_authenticate: Some(text.clone()),
        details: Some(vec![Detail { reason: text, ..Detail::default() }]),
        ..ResponseOptions::default()
    };
    for response in [error_response(code, &options), not_found_response(&options.request_id, options.accept.as_deref())] {
        match response {
            Ok(response) => assert_sendable(&response),
            Err(error) => assert!(options.request_id.is_empty() || error.option == "wwwAuthenticate", "{error}"),
        }
    }
});

fn route(method: &str, url: &str) {
    PUBLIC.lookup(method, url);
    let decision = ROUTER.decide(method, url);
    serde_json::to_vec(&decision).unwrap();
    if let Decision::Redirect { location } = decision {
        // A browser drops tabs and line ends, and takes a second slash or backslash for the start of a host.
        assert!(location.bytes().all(|byte| byte.is_ascii_graphic()), "{location:?}");
        assert!(location.strip_prefix('/').is_some_and(|rest| !rest.starts_with(['/', '\\'])), "{location}");
        assert_eq!(ROUTER.decide(method, &location).status(), 200, "{location}");
    }
}

fn resolve(host: &str, sni: &str) {
    let resolution = HOSTS.resolve(host, Some(sni));
    serde_json::to_vec(&resolution).unwrap();
    assert_eq!(HOSTS.resolve(&host.to_ascii_uppercase(), Some(sni)).status(), resolution.status());
    assert!(resolution.status() != 200 || host.to_ascii_lowercase().starts_with("a.example"), "{host}");
}

fn assert_sendable(response: &HttpResponse) {
    for (name, value) in &response.headers {
        assert!(!value.is_empty() && value.bytes().all(|byte| matches!(byte, b' '..=b'~')), "{name}: {value:?}");
    }
    if response.header("content-type").unwrap().starts_with("text/html") {
        assert!(!response.body.contains("<script"), "{}", response.body);
    } else {
        serde_json::from_str::<Value>(&response.body).unwrap();
    }
}

fn seeds() -> impl Iterator<Item = Vec<u8>> {
    let suspended = ErrorCode::ALL.iter().position(|&code| code == ErrorCode::TenantSuspended).unwrap();
    let requests = [
        ["GET", "/trips/%C3%A9/?a=b#c", "a.example:443", "a.example", "text/html,*/*;q=0.8", "r1", "<script>"],
        ["POST", "https://a.example/trips/7?/book", "B.example.", "", "text/*;a=\"b,\\\"\";q=.2", "<script>", "Bearer"],
        ["HEAD", "/\\b.example/", "a.example", "b.example", "application/json", "r 2", "a\r\nb"],
        ["GET", "/fares.txt", "[::1]:80", "c.example", "", "é", ""],
    ];
    requests.into_iter().map(move |request| [vec![suspended as u8, 7], joined(&request)].concat())
}
