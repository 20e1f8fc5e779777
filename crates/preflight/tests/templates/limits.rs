//! Input that is past a limit, or costly below it.

use renox_artifact_preflight::limits::MAX_TEMPLATE_CHAIN;

use crate::*;

#[track_caller]
fn is_not_checked(artifact: &Artifact) {
    let path = one(artifact, "not-checked").path.unwrap();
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
fn items_side_by_side_are_no_chain_and_one_inside_another_is() {
    let (members, half) = ("'a': x.y.z, ".repeat(MAX_TEMPLATE_CHAIN), ".a".repeat(MAX_TEMPLATE_CHAIN / 2 + 1));
    one(&home(&format!("{{% set d = {{{members}}} %}}{{{{ d | nope }}}}")), "unknown-filter");
    passes(&home(&format!("{{{{ [x{half}, x{half}] }}}}")));
    is_not_checked(&home(&format!("{{{{ [x{half}, x]{half} }}}}")));
}

#[test]
fn a_template_that_is_not_checked_leaves_the_others_checked() {
    let artifact = home(&format!("{{{{ a{} }}}}", ".a".repeat(5000))).template("partials/a", "{{ a | nope }}");
    finds(&artifact, &["not-checked", "unknown-filter"]);
}

#[test]
fn a_tower_of_layouts_is_climbed_to_its_top() {
    let extends = |n: usize| format!("{{% extends 'pages/_layouts/a{n}' %}}");
    let text = |n: usize| if n < 40 { extends(n + 1) } else { "{% block top %}{% endblock %}".to_owned() };
    let tower = (1..=40).fold(home(&extends(1)), |it, n| it.template(&format!("pages/_layouts/a{n}"), &text(n)));
    let with_fragment =
        |name: &str| tower.clone().set(&format!("templates {HOME} fragments {name}"), json!({ "target": name }));
    passes(&with_fragment("top"));
    one(&with_fragment("gone"), "fragment-not-block");
}

#[test]
fn text_that_never_closes_is_read_once() {
    for piece in ["{% include \"", "{% can(\"", "<img a='", "<!--", "<script>", "<img srcset=',", "<img a "] {
        let text = format!("<img>{{% raw %}}{}{{% endraw %}}", piece.repeat(20_000));
        assert!(support::preflight(&home(&text).remove("authz")).ok, "{piece}");
    }
}
