//! One template at a time: its syntax, and what it calls.

use renox_artifact::When;
use serde_json::json;

use crate::*;

#[test]
fn a_syntax_error_is_shown_where_it_can_be_fixed() {
    for (text, at, help) in [
        ("<ul>\n{% if a %}{% for b in c %}{% endfor %}\n</ul>\n", "if", ""),
        ("\u{FEFF}{% block a %}\r\n{{ b }}", "block", ""),
        ("{% for a in b %}{% if c %}{% endfor %}", "endfor", "needs endif first"),
        ("{% endif %}", "endif", "no statement that it belongs to"),
        ("{% macro row() %}{% endmacro %}", "macro", "no macros"),
        ("{% for a in b %}{% break %}{% endfor %}", "break", "no loop controls"),
        ("{% if a %}{% elseif b %}{% endif %}", "elseif", "write elif"),
        ("{% inclde \"a\" %}", "inclde", "did you mean \"include\""),
        ("{{ größe }}", "ö", "only ASCII"),
        ("{% block a %}{% endblock %}{% block a %}{% endblock %}", "a", ""),
        ("{% if a %}{% if b", "b", ""),
    ] {
        let finding = one(&home(text), "template-syntax");
        assert_eq!((marked(&finding).as_str(), finding.when), (at, Some(When::Activation)), "{text}");
        assert!(finding.help.unwrap_or_default().contains(help), "{text}");
    }
    one(&home(r#"{{ "\u12" }}"#), "template-syntax");
    one(&home("").template("partials/unused", "{{ a"), "template-syntax");
}

#[test]
fn a_file_that_the_contract_refuses_gets_no_second_finding() {
    one(&home("").file("templates/pages/index.jinja", b"{{ \xFF"), "not-utf8");
    one(&home("{% include \"partials/a\" %}").file("templates/partials/a.jinja", "{{"), "template-not-listed");
    let lost = home("{% include \"partials/a\" %}").template("partials/a", "").lose("templates/partials/a.jinja");
    one(&lost, "template-file-missing");
    one(&home("{% if can(\"a.b\", none) %}{% endif %}").set("authz actions", 7), "wrong-type");
}

#[test]
fn an_unknown_name_is_found_in_every_position() {
    for text in [
        "{% if a %}{% elif b %}{% else %}{{ c | nope }}{% endif %}",
        "{% for a in b if a | nope %}{% endfor %}",
        "{% for a in b %}{% else %}{{ a[b | nope:] }}{% endfor %}",
        "{% with a = {'b': [(c | nope, 1)]} %}{% endwith %}",
        "{% set a | nope %}{% endset %}",
        "{% filter upper | nope %}{% endfilter %}",
        "{{ a | t(name=b | nope) }}",
        "{{ a if 1 < 2 < b | nope else c }}",
        "{% include a | nope %}",
        "{% block a %}{% autoescape false %}{{ not -(b | nope).c }}{% endautoescape %}{% endblock %}",
    ] {
        assert_eq!(marked(&one(&home(text), "unknown-filter")), "nope", "{text}");
    }
}

#[test]
fn help_names_what_the_worker_has() {
    for (text, id, at, help) in [
        ("{{ a | mony }}", "unknown-filter", "mony", "did you mean \"money\""),
        ("{{ a | tojson }}", "unknown-filter", "tojson", "use the filter json"),
        ("{{ a | capitalize }}", "unknown-filter", "capitalize", "the filters are money, date"),
        ("{{ a is iterable }}", "unknown-test", "iterable", "the tests are"),
        ("{% for a in range(3) %}{% endfor %}", "unknown-function", "range", "in load"),
        ("{{ t('hello') }}", "unknown-function", "t", "value | t"),
        ("{{ a.b.upper() }}", "unknown-function", "upper", "value | upper"),
        ("{% for a, b in c.items() %}{% endfor %}", "unknown-function", "items", "in load"),
    ] {
        let finding = one(&home(text), id);
        assert_eq!(marked(&finding), at);
        assert!(finding.help.unwrap().contains(help), "{text}");
    }
}

#[test]
fn what_only_looks_odd_passes() {
    for text in [
        "{% raw %}{{ a | nope }}{% endraw %}{# {{ b | nope }} #}{#@ pages/index:3 #}",
        "{{ '{{ a | nope }}' }} {{ nope }} {{ a.range }} {{ __renox.csp_nonce }}",
        "{% for a in b | __loop recursive %}{{ loop.cycle(1, 2) }}{{ loop.changed(a) }}{{ loop(a.c) }}{% endfor %}",
        "{% set may = can %}{{ may('trip.view', none) }}",
        "{{ a | money }}{{ a | money('EUR') }}{{ a | money(code) }}{{ a | money(none) }}{{ 3 | number(2) }}",
        "{{ a | truncate(40, '…') }}{{ a | round(precision=1) }}{{ a | t(b=1) }}{{ a | date('long') }}",
        "{{ '12.50' | money }}{{ '-3' | number }}{{ none | money }}{{ a | t({'b': 1}) }}{{ a | truncate(**b) }}",
        "{{ can(*a) }}{{ can(a, b) }}{{ a is divisibleby 3 }}{{ a is not in [1] }}{{ a | __img_url(200) }}",
    ] {
        passes(&home(text));
    }
}

#[test]
fn arguments_must_fit() {
    for text in [
        "{{ can('trip.view') }}",
        "{{ a | upper(1) }}",
        "{{ a | json(indent=2) }}",
        "{{ a | truncate(1, 2, 3) }}",
        "{{ a is divisibleby }}",
        "{{ a | money('eur') }}",
        "{{ a | money(2) }}",
        "{{ 'twelve' | number }}",
        "{{ true | money }}",
        "{{ [1] | money }}",
        "{{ a | truncate('40') }}",
        "{{ a | truncate(length=40) }}",
        "{{ a | date(1) }}",
        "{{ can('trip.view', resource=none) }}",
        "{% for a in b %}{{ loop.cycle() }}{% endfor %}",
        "{% for a in b recursive %}{% for c in a %}{{ loop(c) }}{% endfor %}{% endfor %}",
        "{{ loop(a) }}",
    ] {
        one(&home(text), "bad-arguments");
    }
    one(&home("{{ a | date('%Y') }}"), "unknown-date-style");
}

#[test]
fn an_action_is_refused_where_the_worker_looks_for_it() {
    for text in [
        "{% if can(\"trip.veiw\", none) %}{% endif %}{{ can('trip.veiw', none) }}",
        "{%- if a and can(\"trip.\" ~ verb, none) -%}{% endif %}",
        "{# {% if can(\"trip.burn\", none) %} #}",
    ] {
        assert_eq!(one(&home(text), "unknown-action").when, Some(When::Activation));
    }
    one(&home("{{ can(\"trip.burn\", none) }}"), "warning unknown-action");
    one(&home("{% if can('trip.burn', none) %}{% endif %}"), "warning unknown-action");
    one(&home("{% if can(\"trip.burn\", none) %}{% endif %}").remove("authz"), "warning unknown-action");
    passes(&home("can(\"a\") {% if can(\"realtime.subscribe\", a) %}{% set b = 'scan(\"c\")' %}{% endif %}"));
}

#[test]
fn a_fault_strikes_at_activation_only_if_the_probe_must_meet_it() {
    let when = |artifact: Artifact| one(&artifact.template("partials/a", "{{ a | nope }}"), "unknown-filter").when;
    assert_eq!(when(home("{% include \"partials/a\" %}")), Some(When::Activation));
    assert_eq!(when(home("{% if b %}{% include \"partials/a\" %}{% endif %}")), Some(When::Request));
    assert_eq!(when(home("").template("pages/other", "{% include \"partials/a\" %}")), Some(When::Request));
    assert_eq!(one(&home("{{ a and b | nope }}"), "unknown-filter").when, Some(When::Request));
}

#[test]
fn a_repeated_fault_strikes_at_its_earliest_moment() {
    for (fault, id) in [
        ("{{ a | nope }}", "unknown-filter"),
        ("{{ a | upper(1, 2) }}", "bad-arguments"),
        ("{{ a | date('nope') }}", "unknown-date-style"),
        ("{{ self.nope() }}", "unknown-block"),
        ("{% include 'partials/nope' %}", "unknown-target"),
    ] {
        let text = ["{% if b %}", fault, "{% endif %}", fault].concat();
        assert_eq!(one(&home(&text), id).when, Some(When::Activation), "{fault}");
    }
}

#[test]
fn a_fault_that_templates_share_is_one_finding() {
    let text = "{{ a | nope }}{{ b | nope }}";
    let artifact = (0..50).fold(home(text), |artifact, n| artifact.template(&format!("pages/a{n}"), text));
    let finding = one(&artifact, "unknown-filter");
    assert_eq!(finding.path.unwrap(), "templates/pages/index.jinja");
    assert_eq!(finding.reason, "the worker has no filter \"nope\" (in 51 templates)");
    finds(&home("{{ a | nope | never }}"), &["unknown-filter"; 2]);
}

#[test]
fn a_date_in_a_zone_that_the_worker_lacks_is_a_warning() {
    let in_zone = |zone: &str, text| home(text).set("app timezone", zone);
    let finding = one(&in_zone("Asia/Tokyo", "{{ a | date }}"), "warning date-in-utc");
    assert_eq!((finding.path.unwrap(), finding.field.unwrap()), ("manifest.json".into(), "app.timezone".into()));
    one(&in_zone("Europe/London", "{{ a | date('time') }}"), "warning date-in-utc");
    passes(&in_zone("Europe/London", "{{ a | date('long') }}"));
    passes(&in_zone("Asia/Tokyo", "{{ a | ago }}{{ date }}"));
    for zone in ["Asia/Riyadh", "Etc/UTC", "Africa/Accra"] {
        passes(&in_zone(zone, "{{ a | date('time') }}"));
    }
    one(&in_zone("Asia/Tokio", "{{ a | date }}"), "unknown-zone");
}

#[test]
fn a_slot_tag_and_a_modules_error_page_are_warnings() {
    one(&home("<r-slot name=\"app.header\"></r-slot>"), "warning slot-not-compiled");
    passes(&home("<!-- <r-slot> -->{# <r-slot> #}"));
    let with_page = Artifact::full().set("templates modules/crew/pages/_error", json!({ "kind": "error" }));
    let warns = |artifact| support::preflight(artifact).warnings.iter().any(|it| it.id == "module-error-page");
    assert!(!warns(&with_page));
    let alone = with_page.clone().remove("templates pages/_error");
    assert!(warns(&alone));
}
