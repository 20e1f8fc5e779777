use serde_json::{Value, json};

use super::{NOTHING, changes};
use crate::app::{App, function, page, tool, with};

fn app(routes: &[Value]) -> App {
    let authz = json!({ "actions": ["book.read", "book.edit"], "entities": { "Book": { "attrs": [] } } });
    App::new(routes).set("authz", authz)
}

fn guarded(route: Value, action: &str, id: &str) -> Value {
    with(route, json!({ "guard": { "action": action, "resource": { "type": "Book", "id": id } } }))
}

/// A `GET` that has the same code at every path.
fn books(path: &str) -> Value {
    with(function("GET", path), json!({ "module": "functions/books" }))
}

fn limited(route: Value, requests: u32, window_s: u32) -> App {
    let bucket =
        json!({ "method": "GET", "path": route["path"], "requests": requests, "window_s": window_s, "key": "ip" });
    app(&[route]).set("security.ratelimit", json!([bucket]))
}

/// The changes but those that only list a route.
fn access(active: &App, next: &App) -> Vec<String> {
    changes(active, next).into_iter().filter(|line| !line.starts_with("listed route-")).collect()
}

#[test]
fn a_guard_that_goes_or_changes_is_flagged() {
    let open = app(&[books("/:id")]);
    let [read, edit] = ["book.read", "book.edit"].map(|action| app(&[guarded(books("/:id"), action, ":id")]));
    assert_eq!(
        [access(&open, &read), access(&read, &read), access(&read, &edit), access(&edit, &open)].concat(),
        [
            "listed guard-added: GET /:id is now guarded by book.read on Book :id",
            "flagged guard-changed: the guard of GET /:id changes from book.read on Book :id to book.edit on Book :id",
            "flagged guard-removed: GET /:id is no longer guarded by book.edit on Book :id",
        ]
    );
}

#[test]
fn a_guard_is_read_by_the_place_of_its_parameter() {
    let at = |path, id| app(&[guarded(books(path), "book.read", id)]);
    assert_eq!(access(&at("/:shelf/:id", ":id"), &at("/:shelf/:isbn", ":isbn")), NOTHING);
    assert_eq!(access(&at("/:shelf/:id", ":id"), &at("/v2/:shelf/:id", ":id")), NOTHING);
    assert_eq!(
        access(&at("/:shelf/:id", ":id"), &at("/:id/:shelf", ":id")),
        ["flagged guard-changed: the guard of GET /:id/:shelf now takes its resource from another part of the path"]
    );
}

#[test]
fn a_guard_is_missed_through_a_rename_a_move_and_a_change_of_kind() {
    let route = guarded(books("/books/:id"), "book.read", ":id");
    for (next, label) in [
        (vec![function("GET", "/books/:isbn")], "GET /books/:isbn"),
        (vec![books("/v2/:id")], "GET /v2/:id"),
        (vec![page("/books/:id", &[])], "page /books/:id"),
        (vec![route.clone(), function("HEAD", "/books/:id")], "HEAD /books/:id"),
    ] {
        let expected = format!("flagged guard-removed: {label} is no longer guarded by book.read on Book :id");
        assert_eq!(access(&app(std::slice::from_ref(&route)), &app(&next)), [expected]);
    }
    assert_eq!(access(&app(&[route]), &app(&[function("GET", "/other")])), NOTHING);
}

#[test]
fn a_guard_is_missed_when_its_code_takes_over_an_open_path() {
    let active = app(&[guarded(books("/books/:id"), "book.read", ":id"), function("GET", "/open/:id")]);
    assert_eq!(
        access(&active, &app(&[books("/open/:id")])),
        ["flagged guard-removed: GET /open/:id is no longer guarded by book.read on Book :id"]
    );
}

#[test]
fn a_tools_action_and_confirmation_are_its_guard() {
    let active = app(&[with(tool("burn", "book.edit"), json!({ "confirm": true }))]);
    assert_eq!(
        access(&active, &app(&[tool("burn", "book.read")])),
        [
            "flagged guard-changed: the guard of tool burn changes from book.edit to book.read",
            "flagged confirmation-removed: tool burn no longer asks for confirmation",
        ]
    );
}

#[test]
fn a_rate_limit_is_looser_by_its_burst_or_by_its_rate() {
    for (requests, window_s, level) in [
        (11, 60, "flagged"),
        (10, 59, "flagged"),
        (5, 10, "flagged"),
        (100, 3600, "flagged"),
        (5, 30, "listed"),
        (9, 60, "listed"),
        (10, 61, "listed"),
    ] {
        let expected = format!(
            "{level} ratelimit-changed: the rate limit of GET /a changes from 10 per 60 s to {requests} per {window_s} s"
        );
        assert_eq!(access(&limited(books("/a"), 10, 60), &limited(books("/a"), requests, window_s)), [expected]);
    }
}

#[test]
fn a_rate_limit_is_missed_while_its_route_lives() {
    let active = limited(books("/:id"), 10, 60);
    for next in [
        limited(function("GET", "/:isbn"), 10, 60),
        limited(books("/v2/:id"), 10, 60),
        limited(page("/:id", &[]), 10, 60),
    ] {
        assert_eq!(access(&active, &next), NOTHING);
    }
    for route in [books("/:id"), function("GET", "/:isbn"), books("/v2/:id")] {
        let expected = "flagged ratelimit-removed: the rate limit of GET /:id, 10 per 60 s, is removed";
        assert_eq!(access(&active, &app(&[route])), [expected]);
    }
    assert_eq!(
        access(&active, &limited(function("GET", "/other"), 1, 1)),
        [
            "listed ratelimit-removed: the rate limit of GET /:id, 10 per 60 s, is removed with its route",
            "listed ratelimit-added: GET /other is now limited to 1 per 1 s",
        ]
    );
}

fn flagged(active: &App, next: &App) -> Vec<String> {
    changes(active, next)
        .iter()
        .filter_map(|line| Some(line.strip_prefix("flagged guard-removed: ")?.to_owned()))
        .collect()
}

fn locked(path: &str) -> Value {
    with(function("GET", path), json!({ "guard": { "action": "book.read" } }))
}

#[test]
fn a_url_that_another_route_takes_from_a_guarded_one_is_flagged() {
    let active = app(&[locked("/books/:id"), function("GET", "/:a/:b")]);
    for (routes, url, now) in [
        (vec![function("GET", "/books/*id")], "/books/…", "/books/*id"),
        (vec![locked("/books/:id"), function("GET", "/books/new")], "/books/new", "/books/new"),
        (vec![function("GET", "/:a/:b")], "/books/…", "/:a/:b"),
    ] {
        let expected =
            format!("GET {url} needed book.read under GET /books/:id, and now reaches GET {now}, which has no guard");
        assert_eq!(flagged(&active, &app(&routes)), [expected]);
    }
    for harmless in [
        function("GET", "/books/*rest"),
        function("POST", "/books/new"),
        locked("/books/new"),
        function("GET", "/books"),
    ] {
        assert_eq!(flagged(&active, &app(&[locked("/books/:id"), harmless])), NOTHING);
    }
}

#[test]
fn a_static_file_before_a_guarded_route_is_flagged_once() {
    let row = json!({ "sha256": crate::app::sha256(""), "size": 0, "content_type": "text/plain" });
    let index = json!({ "version": 0, "files": { "/books/a": row, "/books/b": row, "/c": row } });
    let active = app(&[locked("/books/:id")]);
    let next =
        ["public/books/a", "public/books/b", "public/c"].iter().fold(active.clone(), |app, path| app.file(path, ""));
    let next = next.file("public.json", &index.to_string());
    assert_eq!(
        flagged(&active, &next),
        ["GET /books/a needed book.read under GET /books/:id, and is now the static file public/books/a"]
    );
    assert_eq!(flagged(&next, &next), NOTHING);
}

#[test]
fn a_file_that_moves_and_loses_its_guard_is_flagged() {
    let at = |route: Value, module: &str, code: &str| {
        app(&[with(route, json!({ "module": module }))]).file(&format!("code/{module}.js"), code)
    };
    let active = at(locked("/books/:id"), "functions/books/[id]", "guarded");
    let expected = ["GET /titles/:id looks like GET /books/:id moved, and is no longer guarded by book.read"];
    assert_eq!(flagged(&active, &at(function("GET", "/titles/:id"), "functions/title", "guarded")), expected);
    assert_eq!(flagged(&active, &at(function("GET", "/titles/:id"), "functions/titles/[id]", "edited")), expected);
    assert_eq!(flagged(&active, &at(function("GET", "/about"), "functions/about", "other")), NOTHING);
}

#[test]
fn a_guard_is_missed_exactly_when_some_request_loses_it() {
    use renox_artifact::serving::{Decision, Router};

    let mut random = fastrand::Rng::with_seed(7);
    let mut routes = || {
        let mut paths: Vec<String> = (0..random.usize(1..5))
            .map(|_| {
                let length = random.usize(1..4);
                let mut segment = |depth| match random.usize(..4) {
                    0 => "/a".to_owned(),
                    1 => "/b".to_owned(),
                    2 if depth == length => "/*rest".to_owned(),
                    _ => format!("/:p{depth}"),
                };
                (1..=length).map(&mut segment).collect()
            })
            .collect();
        paths.sort();
        paths.dedup();
        paths.iter().map(|path| if random.bool() { locked(path) } else { function("GET", path) }).collect::<Vec<_>>()
    };
    let longer = |urls: &Vec<String>| {
        Some(urls.iter().flat_map(|url| ["/a", "/b", "/z"].map(|last| format!("{url}{last}"))).collect())
    };
    let urls: Vec<String> =
        std::iter::successors(Some(vec![String::new()]), longer).skip(1).take(4).flatten().collect();
    // Its own bytes for each file, so that none looks moved.
    let build = |routes: &[Value]| {
        let modules = routes.iter().map(|route| route["module"].as_str().unwrap());
        modules.fold(app(routes), |app, module| app.file(&format!("code/{module}.js"), module))
    };
    let mut losses = 0;
    for _ in 0..300 {
        let (old, new) = (routes(), routes());
        let (active, next) = (build(&old), build(&new));
        let routers = [&active, &next].map(|app| Router::new(&app.parse()));
        let is_guarded = |router: &Router, routes: &[Value], url: &str| match router.decide("GET", url) {
            Decision::Route { route, .. } => Some(routes[route].get("guard").is_some()),
            _ => None,
        };
        let is_lost = urls.iter().any(|url| {
            is_guarded(&routers[0], &old, url) == Some(true) && is_guarded(&routers[1], &new, url) == Some(false)
        });
        let found = flagged(&active, &next);
        // A route that drops its own guard is flagged even where others take all its URLs.
        assert!(
            if is_lost { !found.is_empty() } else { found.iter().all(|line| !line.contains("needed")) },
            "{old:?} {new:?}"
        );
        losses += usize::from(is_lost);
    }
    assert!(losses > 30, "{losses}");
}
