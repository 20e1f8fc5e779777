use serde_json::{Value, json};

use super::{NOTHING, changes};
use crate::app::{App, function, job, module, page, tool, webhook, with};

fn app(routes: &[Value]) -> App {
    App::new(routes).set("authz.actions", json!(["book.read"])).set("modules", json!([module("auth", json!({}))]))
}

#[test]
fn routes_jobs_and_tools_are_listed_as_they_come_and_go() {
    let modules_job = with(job("remind", "0 9 * * *"), json!({ "module": "modules/auth/jobs/remind" }));
    let active = app(&[function("GET", "/a"), job("remind", "0 9 * * *"), tool("find", "book.read")]);
    let next = app(&[function("PUT", "/a"), webhook("/hook"), modules_job, tool("list", "book.read")]);
    assert_eq!(
        changes(&active, &next),
        [
            "listed route-removed: GET /a is removed",
            "listed job-removed: job remind is removed",
            "listed tool-removed: tool find is removed",
            "listed route-added: PUT /a is added",
            "listed route-added: webhook /hook is added",
            "listed job-added: job remind of the module auth is added",
            "listed tool-added: tool list is added",
        ]
    );
}

#[test]
fn their_order_does_not_matter() {
    let active = app(&[function("GET", "/a"), page("/b", &["x", "y"])]);
    assert_eq!(changes(&active, &app(&[page("/b", &["y", "x"]), function("GET", "/a")])), NOTHING);
}

#[test]
fn a_route_that_stays_lists_what_changed_in_it() {
    let active = app(&[page("/books/:id", &[]), job("remind", "0 9 * * *"), tool("find", "book.read")]);
    let next = app(&[
        page("/books/:isbn", &["lend"]),
        with(job("remind", "0 8 * * *"), json!({ "tz": "Asia/Dubai" })),
        with(tool("find", "book.read"), json!({ "description": "Finds it", "input": {}, "confirm": true })),
    ]);
    assert_eq!(
        changes(&active, &next),
        [
            "listed route-changed: the pattern of page /books/:isbn changes from /books/:id to /books/:isbn",
            "listed route-changed: the code of page /books/:isbn changes from pages/at-books-_id to pages/at-books-_isbn",
            "listed route-changed: the list of actions of page /books/:isbn changes from none to lend",
            "listed job-changed: the schedule of job remind changes from 0 9 * * * to 0 8 * * *",
            "listed job-changed: the time zone of job remind changes from UTC to Asia/Dubai",
            "listed tool-changed: tool find has another description",
            "listed tool-changed: tool find has another input schema",
            "listed tool-changed: tool find now asks for confirmation",
        ]
    );
}

#[test]
fn a_webhook_that_moves_is_flagged() {
    let hook = |path: &str, code: &str, more: Value| {
        let route = with(webhook(path), more);
        let file = format!("code/{}.js", route["module"].as_str().unwrap());
        app(&[route]).file(&file, code)
    };
    let moved = ["flagged route-changed: webhook /a moves to /b, and its provider must be given the new address"];
    for (more, code) in [
        (json!({}), "// a"),
        (json!({ "provider": "stripe" }), "// edited"),
        (json!({ "module": "functions/webhooks/paid" }), "// edited"),
    ] {
        assert_eq!(changes(&hook("/a", "// a", more.clone()), &hook("/b", code, more)), moved);
    }
    assert_eq!(
        changes(&hook("/a", "// a", json!({})), &hook("/b", "// another", json!({}))),
        ["listed route-removed: webhook /a is removed", "listed route-added: webhook /b is added"]
    );
}
