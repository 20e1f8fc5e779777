//! Input that is past a limit, or costly below it.

use renox_artifact_preflight::limits::{MAX_ALL_TEMPLATE_URLS, MAX_LAYOUTS, MAX_TEMPLATE_CHAIN, MAX_TEMPLATE_TOKENS};

use crate::*;

#[track_caller]
fn is_not_checked(artifact: &Artifact) {
    let path = one(artifact, "warning not-checked").path.unwrap();
    assert!(support::preflight(artifact).skipped.iter().any(|skipped| skipped.reason.starts_with(&path)));
}

#[test]
fn a_chain_is_counted_before_it_is_parsed() {
    for (start, link, end) in [
        ("{{ a", " + a", " }}"),
        ("{{ a", ".a", " }}"),
        ("{{ a", "[0]", " }}"),
        ("{{ a", "|trim", " }}"),
        ("{{ a", " is defined", " }}"),
        ("{{ a", " if a else a", " }}"),
        ("{{ ", "not ", "a }}"),
        ("{{ ", "- ", "a }}"),
        ("{% if a %}", "{% elif a %}{% if b %}{% endif %}", "{% endif %}"),
    ] {
        let chain = |length| home(&format!("{start}{}{end}", link.repeat(length)));
        passes(&chain(MAX_TEMPLATE_CHAIN - 5));
        is_not_checked(&chain(50_000));
    }
    is_not_checked(&home(&format!("{{% for {} %}}", "(".repeat(50_000))));
    passes(&home(&"{% if a.b %}{% elif c %}{{ d.e }}{% endif %}".repeat(2 * MAX_TEMPLATE_CHAIN)));
    passes(&home(&format!("{{{{ [{}] }}}}", "1, ".repeat(2 * MAX_TEMPLATE_CHAIN))));
}

#[test]
fn nesting_past_the_parsers_own_limit_does_not_compile() {
    for depth in [200, 50_000] {
        one(&home(&format!("{{{{ {}a{} }}}}", "(".repeat(depth), ")".repeat(depth))), "template-syntax");
        one(&home(&("{% if a %}".repeat(depth) + &"{% endif %}".repeat(depth))), "template-syntax");
    }
}

#[test]
fn a_template_of_too_many_tokens_leaves_the_others_checked() {
    let artifact = home(&"{{a}}".repeat(MAX_TEMPLATE_TOKENS / 3 + 1)).template("partials/a", "{{ a | nope }}");
    finds(&artifact, &["unknown-filter", "warning not-checked"]);
}

#[test]
fn urls_have_a_budget() {
    let urls = |count| home(&format!("<img srcset='{}'>", "a, ".repeat(count)));
    passes(&urls(MAX_ALL_TEMPLATE_URLS));
    is_not_checked(&urls(MAX_ALL_TEMPLATE_URLS + 1));
}

#[test]
fn a_tower_of_layouts_is_not_climbed() {
    let extends = |n: usize| format!("{{% extends 'pages/_layouts/a{n}' %}}");
    let tower = |height: usize| {
        let text = |n| if n < height { extends(n + 1) } else { String::new() };
        (1..=height).fold(home(&extends(1)), |artifact, n| artifact.template(&format!("pages/_layouts/a{n}"), &text(n)))
    };
    passes(&tower(MAX_LAYOUTS));
    is_not_checked(&tower(MAX_LAYOUTS + 1));
}

#[test]
fn text_that_never_closes_is_read_once() {
    for piece in ["{% include \"", "{% can(\"", "<img a='", "<!--", "<script>", "<img srcset=',", "<img a "] {
        let text = format!("<img>{{% raw %}}{}{{% endraw %}}", piece.repeat(20_000));
        assert!(support::preflight(&home(&text).remove("authz")).ok, "{piece}");
    }
}
