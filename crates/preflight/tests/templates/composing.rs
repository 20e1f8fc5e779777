//! Templates together: targets, chains, blocks and fragments.

use renox_artifact::When;
use serde_json::json;

use crate::*;

const EXTENDS: &str = "{% extends \"pages/_layouts/main\" %}";

fn include(n: usize) -> String {
    format!("{{% include \"partials/p{n}\" %}}")
}

/// Adds the partials 1 to `length`, each of which includes the next.
fn with_chain(artifact: Artifact, length: usize) -> Artifact {
    let text = |n| if n < length { include(n + 1) } else { String::new() };
    (1..=length).fold(artifact, |artifact, n| artifact.template(&format!("partials/p{n}"), &text(n)))
}

/// Fifty pages in the layout, each with the fragment `menu`.
fn fifty_pages() -> Artifact {
    (0..50).fold(home(""), |artifact, n| {
        let artifact = artifact.template(&format!("pages/a{n}"), EXTENDS);
        artifact.set(&format!("templates pages/a{n} fragments menu"), json!({ "target": null }))
    })
}

#[test]
fn a_missing_target_strikes_at_load_if_the_search_finds_it() {
    for (text, when) in [
        ("{% include \"partials/a\" %}", When::Activation),
        ("{% raw %}{% extends \"partials/a\" %}{% endraw %}", When::Activation),
        ("{% include 'partials/a' %}", When::Request),
        ("{%- include \"partials/a\" %}", When::Request),
        ("{% include [\"partials/a\", \"partials/b\"] %}", When::Request),
        ("{% import \"partials/a\" as a %}{{ a.row() }}", When::Request),
        ("{% from \"partials/a\" import row %}{{ row() }}", When::Request),
    ] {
        assert_eq!(one(&home("").template("pages/other", text), "unknown-target").when, Some(when), "{text}");
    }
    assert!(one(&home("{# {% include \"a\" %} #}"), "unknown-target").help.unwrap().contains("comments"));
    for text in [
        "{% include \"partials/a\" ignore missing %}",
        "{% include ['partials/a', 'partials/there'] %}",
        "{% include ['partials/a', name] %}{% include \"partials/\" ~ name %}{% extends layout %}",
        "{# {% include 'partials/a' %} {% include \"partials/there\" %} #}",
    ] {
        passes(&home(text).template("partials/there", ""));
    }
}

#[test]
fn a_template_extends_one_other() {
    one(&home(&EXTENDS.repeat(2)).template(LAYOUT, ""), "extends-twice");
    passes(&home(&format!("{{% if a %}}{EXTENDS}{{% else %}}{EXTENDS}{{% endif %}}")).template(LAYOUT, ""));
}

#[test]
fn help_gives_the_whole_id() {
    for name in [
        "main",
        "/pages/_layouts/main",
        "./_layouts/main.html",
        "templates/pages/_layouts/main.jinja",
        "pages/_layouts/Main",
    ] {
        let finding = one(&home(&format!("{{% extends \"{name}\" %}}")).template(LAYOUT, ""), "unknown-target");
        assert!(finding.help.unwrap().contains("\"pages/_layouts/main\""), "{name}");
    }
}

#[test]
fn one_fault_of_a_layout_is_one_finding_for_all_its_pages() {
    let menu = "{% block menu %}{% endblock %}";
    passes(&fifty_pages().template(LAYOUT, menu));
    one(&fifty_pages(), "unknown-target");
    one(&fifty_pages().template(LAYOUT, "{% block menu %}"), "template-syntax");
    one(&fifty_pages().template(LAYOUT, ""), "fragment-not-block");
    one(&fifty_pages().template(LAYOUT, EXTENDS), "template-cycle");
    one(&with_chain(fifty_pages().template(LAYOUT, &(include(1) + menu)), 12), "template-too-deep");
}

#[test]
fn a_cycle_counts_in_a_dead_branch_only_if_the_search_finds_it() {
    let with = |text| home(&include(1)).template("partials/p1", &include(2)).template("partials/p2", text);
    let finding = one(&with("{% if false %}{% include \"partials/p1\" %}{% endif %}"), "template-cycle");
    assert_eq!(finding.reason, "the template comes back to itself: partials/p2 → partials/p1 → partials/p2");
    assert_eq!(finding.when, Some(When::Activation));
    one(&with("{# {% include \"partials/p2\" %} #}"), "template-cycle");
    one(&with("{% include 'partials/p1' %}"), "template-cycle");
    passes(&with("{% for a in b %}{% include 'partials/p1' %}{% endfor %}"));
    passes(&home(&(include(1) + &include(2))).template("partials/p1", &include(2)).template("partials/p2", ""));
}

#[test]
fn a_chain_has_eight_steps_or_four_from_the_error_page() {
    passes(&with_chain(home(&include(1)), 8));
    for length in [9, 30] {
        let finding = one(&with_chain(home(&include(1)), length), "template-too-deep");
        assert_eq!(finding.path.unwrap(), "templates/pages/index.jinja");
    }
    passes(&with_chain(home("{% include 'partials/p1' %}"), 9));
    passes(&with_chain(home("").template("pages/_error", &include(1)), 4));
    one(&with_chain(home("").template("pages/_error", &include(1)), 5), "template-too-deep");
}

#[test]
fn a_fragment_is_a_block_of_the_page_or_a_layout() {
    let block = "{% block body %}{% if a %}{% block menu %}{% endblock %}{% endif %}{% endblock %}";
    let page = |text: &str| home(text).set("templates pages/index fragments menu", json!({ "target": "menu" }));
    passes(&page(block));
    passes(&page("{% extends layout %}"));
    passes(
        &page(EXTENDS).template(LAYOUT, "{% extends 'pages/_layouts/base' %}").template("pages/_layouts/base", block),
    );
    one(&page(&include(1)).template("partials/p1", block), "fragment-not-block");
    let finding = one(&page("{# {% block menu %} #}{% block menus %}{% endblock %}"), "fragment-not-block");
    assert_eq!(finding.path.unwrap(), "manifest.json");
    assert_eq!(finding.help.unwrap(), "did you mean \"menus\"?");
}

#[test]
fn super_self_and_required_need_their_block() {
    let page = |text: &str, layout| home(&format!("{EXTENDS}{text}")).template(LAYOUT, layout);
    let body = "{% block body %}{% endblock %}";
    passes(&page(
        "{% block body %}{{ super() }}{{ self.title() }}{% endblock %}",
        "{% block title %}{% endblock %}{% block body %}{% endblock %}",
    ));
    one(&page("{% block unused %}{{ super() }}{% endblock %}", body), "warning block-not-rendered");
    passes(&page(body, "{{ self.body() }}"));
    passes(&page(body, "{% block body required %}{% endblock %}"));
    one(&page("", "{% block body required %}{% endblock %}"), "unknown-block");
    one(&page("{% block body %}{% block inner %}{{ super() }}{% endblock %}{% endblock %}", body), "unknown-block");
    one(&page("{% block body %}{{ self.title() }}{% endblock %}", body), "unknown-block");
    one(&home("{{ super() }}"), "unknown-block");
}

#[test]
fn a_block_should_be_rendered() {
    const WARNING: &str = "warning block-not-rendered";
    let block = |name: &str, inside: &str| format!("{{% block {name} %}}{inside}{{% endblock %}}");
    let layout = block("body", &block("menu", ""));
    let page = |text: &str| home(&format!("{EXTENDS}{text}")).template(LAYOUT, &layout);
    let finding = one(&page(&block("bodi", &block("inner", ""))), WARNING);
    assert_eq!((marked(&finding).as_str(), finding.help.unwrap().as_str()), ("block", "did you mean \"body\"?"));
    assert!(one(&page(&(block("body", "") + &block("menu", ""))), WARNING).help.unwrap().contains("super()"));
    passes(&page(&(block("body", "{{ super() }}") + &block("menu", ""))));
    passes(&page(&(block("body", "{{ self.row() }}") + &block("row", ""))));
    passes(&page(&block("row", "")).set("templates pages/index fragments row", json!({ "target": null })));
    passes(&page("").template(HOME, &format!("{{% if a %}}{EXTENDS}{{% endif %}}{}", block("row", ""))));
    let text = EXTENDS.to_owned() + &block("content", "");
    one(&(0..50).fold(page(""), |it, n| it.template(&format!("pages/a{n}"), &text)), WARNING);
}

#[test]
fn an_allowed_chain_hides_no_other() {
    let artifact = with_chain(home(&include(2)).template("pages/other", &include(2)), 10);
    let report = support::preflight_allowing(
        &artifact,
        &["template-too-deep:templates/pages/index", "template-too-deep:templates/partials/"],
    );
    support::assert_findings(&report, &["P3 template-too-deep templates/pages/other.jinja"]);
}

#[test]
fn fixed_text_counts_against_the_output_limit() {
    let half = "x".repeat(32 << 10);
    let error = |body: &str| {
        let layout = home("").template(LAYOUT, &format!("{half}{{% block body %}}{half}{half}{{% endblock %}}"));
        layout.template("pages/_error", &format!("{EXTENDS}{{% block body %}}{body}{{% endblock %}}"))
    };
    passes(&error(&half));
    passes(&error(&format!("{{% if a %}}{half}{half}{{% endif %}}")));
    one(&error(&format!("{half}x")), "output-too-large");
}
