//! Translation catalogs.

use crate::*;

fn catalog(name: &str, contents: impl AsRef<[u8]>) -> Artifact {
    home("").file(&format!("code/i18n/{name}.json"), contents)
}

#[test]
fn a_catalog_is_named_by_a_locale() {
    for name in
        ["en", "fil", "zh-Hant-TW", "es-419", "ar-AE-u-nu-arab", "ar-u-ca-islamic-civil-nu-latn", "fa-u-ca-persian"]
    {
        passes(&catalog(name, "{}"));
    }
    let long = format!("en{}", "-abcdefgh".repeat(4));
    for name in ["EN", "e", "messages", "en-", "en-a", "en.min", "ar-u-nu-thai", "ar-u-nu-arab-ca-islamic", &long] {
        one(&catalog(name, "{}"), "catalog-name");
    }
    assert_eq!(one(&catalog("en_US", "{}"), "catalog-name").help.unwrap(), "name it en-US.json");
}

#[test]
fn a_catalog_is_an_object_of_strings() {
    passes(&catalog("en", r#"{ "_meta": { "n": [1] }, "a": "{broken", "b": { "c": {} }, "d": 1, "d": "last wins" }"#));
    let of_size = |size: usize| format!("{{\"a\":\"{}\"}}", "x".repeat(size - 8));
    let nested = |depth: usize| format!("{}\"a\"{}", "{\"a\":".repeat(depth), "}".repeat(depth));
    passes(&catalog("en", of_size(1 << 20)));
    passes(&catalog("en", nested(127)));
    let large = [of_size((1 << 20) + 1), nested(128), nested(100_000)];
    let small = ["", "[]", "{\"a\":\"b\",}", "\u{FEFF}{}", "{\"a\":null}", "{\"a\":[\"b\"]}", "{\"a\":{\"_meta\":1}}"];
    for contents in small.into_iter().chain(large.iter().map(String::as_str)) {
        one(&catalog("en", contents), "catalog-invalid");
    }
    one(&catalog("en", b"{\"a\":\"\xE9\"}"), "catalog-invalid");
    let finding = one(&catalog("en", "{ \"cart\": {\n\"count\": 3 } }"), "catalog-invalid");
    assert_eq!((finding.line, marked(&finding).as_str()), (Some(2), "3"));
    assert!(finding.reason.contains("\"cart.count\""));
}

#[test]
fn only_the_files_that_the_worker_loads_are_catalogs() {
    passes(&catalog("drafts/en_US", "[]"));
    passes(&home("").file("code/chunks/i18n/en_US.json", "[]"));
    passes(&Artifact::minimal(1).file("code/i18n/en_US.json", "[]"));
    let report = support::preflight(&Artifact::full().file("code/modules/crew/i18n/en.json", "[]"));
    assert!(report.violations.iter().any(|finding| finding.id == "catalog-invalid"));
}

#[test]
fn a_literal_key_should_be_in_some_catalog() {
    const WARNING: &str = "warning message-missing";
    let english = r#"{ "_meta": { "a": "" }, "trip": { "title": "Trip" }, "a.b": "" }"#;
    let page = |text| catalog("en", english).file("code/i18n/ar.json", r#"{ "only": "" }"#).template(HOME, text);
    passes(&page("{{ 'trip.title' | t }}{{ 'a.b' | t(n=1) }}{{ 'only' | t }}{{ key | t }}{{ ('trip.' ~ a) | t }}"));
    assert_eq!(one(&page("{{ 'trip.titel' | t }}"), WARNING).help.unwrap(), "did you mean \"trip.title\"?");
    finds(&page("{{ 'trip' | t }}{{ '_meta.a' | t }}"), &[WARNING; 2]);
    one(&home("{{ 'a' | t }}{{ 'b' | t }}"), WARNING);
    one(&page("{{ 'gone' | t }}").file("code/i18n/fr.json", "{"), "catalog-invalid");
}
