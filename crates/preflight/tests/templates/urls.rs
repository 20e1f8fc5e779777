//! Literal URLs against the policy and `public/`.

use renox_artifact::{Contract, Options, Tree};
use serde_json::json;

use crate::*;

fn page(html: &str) -> Artifact {
    let csp = json!({
        "script_src": ["https://js.example.com", "https://cdn.example.com/lib/", "https://one.example.com/a.js"],
        "img_src": ["https://*.example.org"],
    });
    home(html)
        .set("security csp", csp)
        .file("public/site.css", "")
        .file("public/a b.png", "")
        .function("GET", "/avatars/:id")
}

#[test]
fn a_url_that_the_policy_forbids_is_a_warning() {
    for (html, url) in [
        ("<script src=\"https://other.example.com/a.js\"></script>", "https://other.example.com/a.js"),
        ("<SCRIPT\n{% if a %}defer{% endif %} SRC=//other.example.com/a.js></SCRIPT>", "//other.example.com/a.js"),
        ("<script nonce=abc src='https://cdn.example.com/x.js'></script>", "https://cdn.example.com/x.js"),
        ("<script src=https://one.example.com/a.js.map></script>", "https://one.example.com/a.js.map"),
        ("<script src=https://js.example.com:8443/a.js></script>", "https://js.example.com:8443/a.js"),
        ("<link href=https://js.example.com/a.css rel='alternate stylesheet'>", "https://js.example.com/a.css"),
        ("<img nonce=\"{{ a }}\" src=https://example.org/a.png>", "https://example.org/a.png"),
        ("{% raw %}<img alt='a > b' src=' data:image/png;base64,AA '>{% endraw %}", "data:image/png;base64,AA"),
        ("<img srcset='/a%20b.png 1x, https://example.net/a,b.png 2x'>", "https://example.net/a,b.png"),
        ("<iframe src=https://js.example.com/></iframe>", "https://js.example.com/"),
        ("<video><source src=https://js.example.com/a.mp4></video>", "https://js.example.com/a.mp4"),
        ("<svg><title/></svg><!-- a --!><img src='https://example.net/?a&amp;b'>", "https://example.net/?a&amp;b"),
        ("<p hx-get=https://example.net/a>", "https://example.net/a"),
        ("<a href='javascript:go()'>", "javascript:go()"),
    ] {
        assert_eq!(marked(&one(&page(html), "warning url-blocked")), url);
        passes(&page(html).set("security csp report_only", true));
    }
    one(&page("<img src=https://example.net/a.png><img src=https://example.net/b.png>"), "warning url-blocked");
}

#[test]
fn a_url_that_is_allowed_served_or_unknown_passes() {
    for html in [
        "<script src=HTTPS://JS.example.com:443/a.js?v=1></script><script src=http://js.example.com></script>",
        "<script src=https://cdn.example.com/lib/a/b.js></script><script src=https://one.example.com/a.js#b></script>",
        "<script src=https://cdn.example.com/%6Cib/a.js></script><img src=http://a.example.org:80/ src=//example.net>",
        "<noframes><img src=/gone.png></noframes><a href='javascript:void(0)'><img src='https://{{ a }}/a.png'>",
        "<img src=https://a.b.example.org/a.png><link rel=icon href=data:,>",
        "<script nonce=\"{{ __renox.csp_nonce }}\" src=https://other.example.com/a.js></script>",
        "<link {{ attributes }} rel=stylesheet href=https://other.example.com/a.css>",
        "<img src=\"/{{ a }}.png\"><img src='{% if a %}/a{% else %}/b{% endif %}.png'><img src=\"{{ \"/a\" }}\">",
        "<link rel=stylesheet href='/site.css?v=2&amp;a'><img src='/a b.png'><img src=/a%20b.png>",
        "<img src=/avatars/7><img src=/_img/a.png?w=200><img src=/_files/a><script src=/__renox/htmx.js></script>",
        "<img src=a.png><img src=../a.png><img src=/a/../site.css><img src=''><img src><img data-src=/gone.png>",
        "<!-- <img src=/gone.png> -->{# <img src=/gone.png> #}{{ '<img src=/gone.png>' }}",
        "<script nonce={{ a }}>'<img src=/gone.png>'</script><textarea><img src=/gone.png></textarea>&lt;img src=/gone.png>",
        "<link rel=canonical href=https://other.example.com><script type=text/plain src=/gone></script>",
        "{% filter escape %}<img src=/gone.png>{% endfilter %}",
    ] {
        passes(&page(html));
    }
}

#[test]
fn a_path_that_nothing_answers_is_a_warning() {
    for (html, help) in [
        ("<link rel=stylesheet href=/Site.css>", "did you mean \"/site.css\"?"),
        ("<link rel=stylesheet href=/public/site.css>", "public/ is served at the root: write \"/site.css\""),
        ("<script nonce='{{ a }}' src=/app.js></script><script src=/app.js?v=2></script>", ""),
        ("<img src=/avatars/7/large>", ""),
    ] {
        assert_eq!(one(&page(html), "warning asset-missing").help.unwrap_or_default(), help);
    }
    one(&home("<img src=/a.png><img src=/b.png>"), "warning asset-missing");
    one(&page("<link rel=stylesheet href=/site.css>").lose("public/site.css"), "indexed-file-missing");
}

#[test]
fn a_form_may_post_where_form_action_allows() {
    let form = home("<form action=https://pay.example.com/start>");
    assert!(one(&form, "warning url-blocked").help.unwrap().contains("security.csp.form_action"));
    let files = form.set("security csp form_action", json!(["https://pay.example.com"])).build();
    let options = Options::default().contract(Contract::V1_10);
    let report = renox_artifact_preflight::preflight(&Tree::from_files(&files).unwrap(), &options);
    assert!(report.ok && report.warnings.is_empty(), "{report:?}");
}

#[test]
fn objects_and_frames_of_the_app_are_always_blocked() {
    for html in
        ["<object data='{{ a }}'></object>", "<embed src=/site.css>", "<iframe src='/avatars/{{ a }}'></iframe>"]
    {
        one(&page(html).set("security csp report_only", true), "warning url-blocked");
    }
}

#[test]
fn inline_code_needs_a_nonce() {
    for (html, at) in [
        ("<script>go()</script>", "<script"),
        ("<script type=importmap nonce=abc>{{ a }}</script>", "<script"),
        ("<style>a {}</style>", "<style"),
        ("<p onClick='go()'>", "onClick"),
        ("<p style='top: {{ a }}'><p style='left: 0'>", "style"),
    ] {
        assert_eq!(marked(&one(&page(html), "warning inline-blocked")), at);
        passes(&page(html).set("security csp report_only", true));
    }
    for html in [
        "<script nonce='{{ __renox.csp_nonce }}'>go()</script><style {{ a }}>a {}</style><script> </script>a",
        "<script type=application/json>{}</script><script type='{{ a }}'>go()</script><p once=1 style='' @click=go>",
    ] {
        passes(&page(html));
    }
}

#[test]
fn the_policy_holds_only_for_what_a_page_shows() {
    let email = "{% extends 'pages/_layouts/main' %}{% block body %}<img src=https://example.net/a.png>{% endblock %}";
    let layout = "<body style='margin: 0'>{% block body %}{% endblock %}";
    let with = |html| page(html).template("partials/email", email).template(LAYOUT, layout);
    passes(&with(""));
    finds(&with("{% include 'partials/email' %}"), &["warning inline-blocked", "warning url-blocked"]);
}
