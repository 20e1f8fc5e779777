use renox_artifact::serving::Router;
use serde_json::{Value, json};

use crate::app::{App, function, job, page, realtime, to_json, webhook, with};

fn router(routes: &[Value]) -> impl Fn(&str) -> Value + use<> {
    let router = Router::new(&App::new(routes).parse());
    move |request| {
        let (method, url) = request.split_once(' ').unwrap();
        to_json(router.decide(method, url))
    }
}

fn found(route: usize, params: Value) -> Value {
    json!({ "status": 200, "route": route, "params": params })
}

fn not_found() -> Value {
    json!({ "status": 404 })
}

fn allow(methods: &[&str]) -> Value {
    json!({ "status": 405, "allow": methods })
}

fn redirect(location: &str) -> Value {
    json!({ "status": 308, "location": location })
}

#[test]
fn static_beats_parameter_beats_catch_all() {
    let decide = router(&[function("GET", "/a/*rest"), function("GET", "/a/:id"), function("GET", "/a/new")]);
    assert_eq!(decide("GET /a/new"), found(2, json!({})));
    assert_eq!(decide("GET /a/New"), found(1, json!({ "id": "New" })));
    assert_eq!(decide("GET /a/new/2"), found(0, json!({ "rest": ["new", "2"] })));
    assert_eq!(decide("GET /a"), not_found());
}

#[test]
fn the_earliest_segment_decides_and_dead_ends_are_left() {
    let decide = router(&[function("GET", "/:x/b/c"), function("GET", "/a/:y/:z"), function("GET", "/:x/b/c/d")]);
    assert_eq!(decide("GET /a/b/c"), found(1, json!({ "y": "b", "z": "c" })));
    assert_eq!(decide("GET /a/b/c/d"), found(2, json!({ "x": "a" })));
}

#[test]
fn a_better_pattern_of_another_method_does_not_hide_a_route() {
    let decide = router(&[function("GET", "/a/new"), function("POST", "/a/:id")]);
    assert_eq!(decide("POST /a/new"), found(1, json!({ "id": "new" })));
}

#[test]
fn each_segment_is_decoded_once() {
    let decide = router(&[function("GET", "/a/:id"), function("GET", "/a/b/c")]);
    for (written, meant) in
        [("b%2Fc", "b/c"), ("%2541", "%41"), ("caf%C3%a9", "café"), ("本", "本"), ("a+b", "a+b"), ("%zz%4", "%zz%4")]
    {
        assert_eq!(decide(&format!("GET /%61/{written}")), found(0, json!({ "id": meant })));
    }
    assert_eq!(decide("GET /a/%FF"), not_found());
    assert_eq!(decide("GET /a/.."), found(0, json!({ "id": ".." })));
}

#[test]
fn an_empty_segment_matches_nothing() {
    let decide = router(&[function("GET", "/*rest"), function("GET", "/a/:id/b")]);
    for path in ["/", "//", "//a", "/a//b", "/a/"] {
        assert_eq!(decide(&format!("GET {path}")), not_found(), "{path}");
    }
}

#[test]
fn takes_a_path_or_an_absolute_url() {
    let decide = router(&[function("GET", "/"), function("GET", "/a/:id")]);
    for url in ["/a/7?x=/b", "/a/7#top?x", "https://shop.example:8443/a/7?next=https://other.example/b"] {
        assert_eq!(decide(&format!("GET {url}")), found(1, json!({ "id": "7" })), "{url}");
    }
    for url in ["/", "/?a", "http://shop.example", "wss://shop.example?/a/7"] {
        assert_eq!(decide(&format!("GET {url}")), found(0, json!({})), "{url}");
    }
    for url in ["", "*", "a/7", "?a", "shop.example:443", "a/b://c/a/7"] {
        assert_eq!(decide(&format!("GET {url}")), not_found(), "{url}");
    }
}

#[test]
fn head_goes_where_get_goes_unless_a_function_asks_for_it() {
    let decide = router(&[
        function("GET", "/a/new"),
        page("/a/:id", &[]),
        function("GET", "/b/new"),
        function("HEAD", "/b/:id"),
        page("/b/help", &[]),
    ]);
    assert_eq!(decide("HEAD /a/new"), found(0, json!({})));
    assert_eq!(decide("HEAD /a/7"), found(1, json!({ "id": "7" })));
    assert_eq!(decide("HEAD /b/new"), found(3, json!({ "id": "new" })));
    assert_eq!(decide("HEAD /b/help"), found(4, json!({})));
    assert_eq!(decide("GET /b/7"), allow(&["HEAD"]));
}

#[test]
fn allow_lists_every_matching_pattern_in_the_manifests_order() {
    let decide = router(&[
        function("DELETE", "/*rest"),
        function("GET", "/a/:id"),
        function("POST", "/a/new"),
        function("GET", "/a/new"),
        function("HEAD", "/a/new"),
    ]);
    assert_eq!(decide("PUT /a/new"), allow(&["DELETE", "GET", "HEAD", "POST"]));
    assert_eq!(decide("get /a/7"), allow(&["DELETE", "GET", "HEAD"]));
    assert_eq!(decide("PROPFIND /b"), allow(&["DELETE"]));
}

#[test]
fn every_kind_with_a_path_shares_the_matcher() {
    let decide = router(&[
        job("remind", "0 9 * * *"),
        realtime("ws", "/ws/:room"),
        realtime("sse", "/sse/orders"),
        webhook("/webhooks/stripe"),
        page("/about", &[]),
        page("/cart", &["add"]),
    ]);
    assert_eq!(decide("GET /"), not_found());
    assert_eq!(decide("GET /ws/lobby"), found(1, json!({ "room": "lobby" })));
    assert_eq!(decide("GET /sse/orders"), found(2, json!({})));
    assert_eq!(decide("POST /sse/orders"), allow(&["GET", "HEAD"]));
    assert_eq!(decide("POST /webhooks/stripe?/add"), found(3, json!({})));
    assert_eq!(decide("GET /webhooks/stripe"), allow(&["POST"]));
    assert_eq!(decide("POST /about"), allow(&["GET", "HEAD"]));
    assert_eq!(decide("PUT /cart"), allow(&["GET", "HEAD", "POST"]));
}

#[test]
fn the_query_names_the_action() {
    let decide = router(&[page("/cart", &["add", "default"]), page("/books/:id", &["lend"])]);
    let runs = |action| with(found(0, json!({})), json!({ "action": action }));
    assert_eq!(decide("POST /cart?/add"), runs("add"));
    assert_eq!(decide("POST /cart?/add&count=2"), runs("add"));
    for query in ["", "?", "?/default", "?add", "?count=2&/add"] {
        assert_eq!(decide(&format!("POST /cart{query}")), runs("default"), "{query}");
    }
    for url in ["/cart?/", "/cart?/Add", "/cart?/add=1", "/cart?/constructor", "/books/7", "/books/7?/add"] {
        assert_eq!(decide(&format!("POST {url}")), not_found(), "{url}");
    }
    assert_eq!(decide("GET /cart?/unknown"), found(0, json!({})));
}

#[test]
fn only_a_get_or_head_of_a_page_loses_its_trailing_slash() {
    let decide = router(&[page("/books/:id", &["default"]), function("GET", "/books/feed"), page("/", &[])]);
    assert_eq!(decide("GET /books/a%20b/?x=1&y=%2F\\#top"), redirect("/books/a%20b?x=1&y=%2F\\"));
    assert_eq!(decide("HEAD https://shop.example/books/7/"), redirect("/books/7"));
    assert_eq!(decide("GET //"), redirect("/"));
    for request in ["POST /books/7/", "GET /books/feed/", "GET /books/7//", "GET /books/"] {
        assert_eq!(decide(request), not_found(), "{request}");
    }
}

#[test]
fn version_0_never_redirects() {
    let router = Router::new(&App::minimal().set("artifact.version", json!(0)).parse());
    assert_eq!(["/ping", "/ping/"].map(|url| router.decide("GET", url).status()), [200, 404]);
}

#[test]
fn a_redirect_stays_on_the_origin_and_on_one_line() {
    let decide = router(&[page("/*rest", &[])]);
    assert_eq!(decide("GET //other.example/"), not_found());
    assert_eq!(decide("GET https://shop.example//other.example/"), not_found());
    assert_eq!(decide("GET /\\other.example/"), redirect("/%5Cother.example"));
    assert_eq!(decide("GET /\t/other.example/"), redirect("/%09/other.example"));
    assert_eq!(decide("GET /%2Fother.example/"), redirect("/%2Fother.example"));
    assert_eq!(decide("GET /é\r\n/?a\r\nb: c"), redirect("/%C3%A9%0D%0A?a%0D%0Ab:%20c"));
}

#[test]
fn the_mcp_paths_are_never_a_routes() {
    let decide = router(&[page("/*rest", &["default"])]);
    for request in ["GET /mcp", "POST /mcp?/default", "DELETE /%6Dcp", "GET /.well-known/oauth-protected-resource/mcp"]
    {
        assert_eq!(decide(request), json!({ "status": 200, "reserved": "mcp" }), "{request}");
    }
    assert_eq!(decide("GET /mcp/"), not_found());
    assert_eq!(decide("GET /mcp/a"), found(0, json!({ "rest": ["mcp", "a"] })));
}

#[test]
fn long_paths_and_deep_patterns_do_not_recurse() {
    let deep = "/a".repeat(512);
    let deep_route = with(function("GET", &deep), json!({ "module": "functions/deep" }));
    let decide = router(&[deep_route, function("GET", "/*rest")]);
    assert_eq!(decide(&format!("GET {deep}")), found(0, json!({})));
    assert_eq!(decide(&format!("GET {}", "/a".repeat(100_000))), found(1, json!({ "rest": vec!["a"; 100_000] })));
}

#[test]
fn finds_each_of_ten_thousand_routes() {
    let routes: Vec<Value> = (0..10_000).map(|n| function("GET", &format!("/r{n}/:id"))).collect();
    let decide = router(&routes);
    for n in 0..10_000 {
        assert_eq!(decide(&format!("GET /r{n}/7")), found(n, json!({ "id": "7" })));
    }
}

#[test]
fn htmx_selects_a_fragment_by_its_target() {
    let fragments = json!({ "cart_badge": { "target": "cart-badge" }, "row": { "target": null } });
    let routes = [function("GET", "/ping"), with(page("/cart", &[]), json!({ "template": "pages/cart" }))];
    let app = App::new(&routes).set("templates.pages/cart", json!({ "kind": "page", "fragments": fragments }));
    let router = Router::new(&app.parse());
    assert_eq!([router.page("/cart"), router.page("/ping")], [Some(1), None]);
    assert_eq!(router.fragment(1, Some("true"), Some("cart-badge")), Some("cart_badge"));
    for (route, request, target) in [
        (1, None, Some("cart-badge")),
        (1, Some("false"), Some("cart-badge")),
        (1, Some("true"), None),
        (1, Some("true"), Some("cart_badge")),
        (1, Some("true"), Some("row")),
        (1, Some("true"), Some("")),
        (0, Some("true"), Some("cart-badge")),
        (2, Some("true"), Some("cart-badge")),
    ] {
        assert_eq!(router.fragment(route, request, target), None, "{route} {request:?} {target:?}");
    }
}
