//! P9.

use serde_json::json;

use crate::*;

const TRIP: &str = "pages/trip";
const EXTENDS: &str = "{% extends \"pages/_layouts/main\" %}";
const BOOK: &str = "<form method=post action='?/book'></form>";

/// `/` has no actions, and `/trips/:id` has `book`.
fn site(home_text: &str, trip_text: &str) -> Artifact {
    let page = json!({ "kind": "page", "path": "/trips/:id", "module": TRIP, "template": TRIP, "actions": ["book"] });
    let listed = home(home_text).set(&format!("templates {TRIP}"), json!({ "kind": "page", "fragments": {} }));
    let artifact = listed.template(TRIP, trip_text).route(page, &["actions"]);
    artifact
        .file("code/pages/trip.js", "export const actions = { book() {} };")
        .function("GET", "/api/tides")
        .function_in("functions/notes", "POST", "/api/notes")
        .function_in("functions/note", "DELETE", "/api/notes/:id")
        .file("code/functions/notes.js", "export function POST() {}")
        .file("code/functions/note.js", "export function DELETE() {}")
        .function("GET", "/guide/print/*rest")
        .file("public/maps/north/bay.pdf", "")
}

fn in_body(html: &str) -> String {
    format!("{EXTENDS}{{% block body %}}{html}{{% endblock %}}")
}

#[test]
fn a_request_that_nothing_answers_is_a_warning() {
    for (html, id, at, help) in [
        ("<a href=/api/tide>", "no-route", "/api/tide", "did you mean \"/api/tides\"?"),
        ("<a HREF = '/trip/{{ a.id }}'>", "no-route", "/trip/{{ a.id }}", "did you mean \"/trips/:id\"?"),
        ("<a href='/trips/{#@ a:1 #}{{ a }}/crew'>", "no-route", "/trips/{#@ a:1 #}{{ a }}/crew", "\"/trips/:id\""),
        ("<a href='/{{ a }}/notes/1/b'>", "no-route", "/{{ a }}/notes/1/b", ""),
        ("é\r\n<a href='/gone?a={{ a }}&amp;b'>", "no-route", "/gone?a={{ a }}&amp;b", ""),
        ("<a href=/api/tides/>", "no-route", "/api/tides/", "\"/api/tides\""),
        ("<a href=www.example.com>", "no-route", "www.example.com", ""),
        ("<p data-hx-get=/gone>", "no-route", "/gone", ""),
        ("<form method='{{ a }}' action=/gone>", "no-route", "/gone", ""),
        ("<p hx-post=/maps/north/bay.pdf>", "wrong-method", "/maps/north/bay.pdf", "GET and HEAD"),
        ("<a href=/api/notes>", "wrong-method", "/api/notes", "answers POST"),
        ("<form action=/api/notes></form>", "wrong-method", "/api/notes", "answers POST"),
        ("<p hx-put='/api/notes/{{ a }}'>", "wrong-method", "/api/notes/{{ a }}", "answers DELETE"),
        ("<p hx-patch='/api/{{ a }}'>", "wrong-method", "/api/{{ a }}", "answers"),
        ("<form method=POST><input type=submit formaction=/api/tides>", "wrong-method", "/api/tides", "GET and HEAD"),
        ("<p hx-post='/trips/1?/bok'>", "no-action", "/trips/1?/bok", "did you mean \"book\"?"),
        ("<p hx-post='/trips/{{ a }}'>", "no-action", "/trips/{{ a }}", "actions: book"),
        ("<form method=post><button></form>", "no-action", "<form", "has no actions"),
        ("<button formaction='?/book'>", "no-action", "?/book", "has no actions"),
    ] {
        let finding = one(&site(html, ""), &format!("warning {id}"));
        assert_eq!(marked(&finding), at);
        assert!(finding.help.clone().unwrap_or_default().contains(help), "{finding:?}");
    }
}

#[test]
fn a_request_that_is_answered_or_unknown_passes() {
    for html in [
        "<a href=/><a href=/trips/1/><a href=/maps/north/bay.pdf><a href=/_files/a><a href=/mcp><a href=/a/../api/tides>",
        "<a href><a href=''><a href=#top><a href='?page=2'><a href=../api/tides><a href=2><a href=tel:1>",
        "<a href='{{ a }}/gone'><a href='/gone-{{ a }}'><a href='/{{ a }}'><a href='/gone{% if a %}/b{% endif %}'>",
        "<a href='/api/{{ a }}'><a href='/{{ a }}/tides'><a href='/maps/{{ a }}'><a href='/maps/{{ a }}/bay.pdf'>",
        "<a href='/guide/{{ a }}/b/c'><a href=https://example.com/gone><a href=//example.com/gone><a :href=/gone>",
        "<link rel=webmention href=/api/notes><svg><use href=#icon /></svg>",
        "<a href=/api/notes/1 hx-delete=/api/notes/1><form action=/api/notes hx-post=/api/notes></form>",
        "<p hx-post='?/book&a={{ a }}'><p hx-post='?/{{ a }}'><p hx-post='/trips/1?{{ a }}'>",
        "<form method=post><button formaction='?/book'><button type=button></form>",
        "<form action=/api/notes><button formmethod=post></form><form method=dialog action=/gone></form>",
        "<form method=post hx-post='?/book'></form><form method=post @submit.prevent=go></form>",
        "<form method=post {{ more }}></form><form method=post>{% include 'partials/buttons' %}</form>",
        "<form {% if a %} method=get {% else %} method=post {% endif %} action=/api/notes></form>",
        "<base href=/api/><a href=tides/../notes/../tides>",
    ] {
        passes(&site("", html).template("partials/buttons", "<button formaction='?/book'>"));
    }
}

#[test]
fn an_action_belongs_to_the_pages_that_show_it() {
    let layout = |text: &str, home_text: &str| site(home_text, &in_body("")).template(LAYOUT, text);
    let body = "{% block body %}{% endblock %}";
    let finding = one(&layout(&format!("{BOOK}{body}"), EXTENDS), "warning no-action");
    assert_eq!(finding.reason, "the page / has no action \"book\"");
    assert_eq!(finding.path.unwrap(), "templates/pages/_layouts/main.jinja");
    passes(&layout(&format!("{BOOK}{body}"), ""));

    let conditional = format!("{{% if trip %}}{BOOK}{{% endif %}}{body}");
    passes(&layout(&conditional, EXTENDS));
    one(&layout(&conditional.replace("book", "bok"), EXTENDS), "warning no-action");
    passes(&layout(&conditional.replace("book", "bok"), "{% extends name %}"));

    let in_block = format!("{{% block body %}}{BOOK}{{% endblock %}}");
    passes(&layout(&in_block, &in_body("")));
    one(&layout(&in_block, &in_body("{{ super() }}")), "warning no-action");

    let include = "{% for a in b %}{% include 'partials/form' %}{% endfor %}";
    passes(&site("", include).template("partials/form", BOOK));
    one(&site(include, include).template("partials/form", BOOK), "warning no-action");
    passes(&site("", "").template("partials/form", BOOK).template("pages/_error", BOOK));
}

#[test]
fn a_mistake_is_one_finding_and_an_allowed_one_hides_no_other() {
    let html = "<a href=/gone><form method=post action='?/go' hx-post='?/go'></form>";
    let expected = ["warning no-route", "warning no-action"];
    let pages = |text: &str| (0..50).fold(site("", ""), |it, n| it.template(&format!("pages/a{n}"), text));
    finds(&pages(EXTENDS).template(LAYOUT, html), &expected);
    assert!(finds(&pages(html), &expected).unwrap().reason.ends_with("(in 50 templates)"));
    let report = support::preflight_allowing(&site(html, html), &["no-route:templates/pages/index", "no-action"]);
    support::assert_findings(&report, &["warning P9 no-route templates/pages/trip.jinja"]);
}

#[test]
fn a_route_that_the_contract_refuses_leaves_links_alone() {
    let report = support::preflight(&site("<a href=/gone>", "").set("routes 0 path", "gone"));
    assert!(!report.ok && report.warnings.is_empty(), "{report:?}");
    assert!(report.skipped.iter().any(|skipped| skipped.rule.as_str() == "P9"));
}
