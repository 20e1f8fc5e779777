use crate::expect::*;

const INDEX: &str = "overrides.json";

/// The fixture with `key` as its only override.
fn overriding(key: &str, template: &str) -> Artifact {
    let index = json!({ "version": 0, "files": { key: { "template": template, "original_sha256": sha256("") } } });
    full().without(OVERRIDE).file(&format!("overrides/{key}"), "").file(INDEX, index.to_string())
}

#[test]
fn only_templates_can_be_overridden() {
    overriding("crew/partials/on-duty.html", "modules/crew/partials/on-duty").passes();
    for key in ["crew/services.js", "crew/pages/roster.ts", "crew/policies/a.html", "a.html"] {
        let expected = format!("V20 override-not-template overrides/{key}");
        full().file(&format!("overrides/{key}"), "").gives(&[&expected]);
        overriding(key, "modules/crew/pages/roster").gives(&[&expected]);
    }
}

#[test]
fn the_index_lists_exactly_the_overrides() {
    full().without(INDEX).without(OVERRIDE).passes();
    full().without(INDEX).gives(&["V20 index-missing overrides.json"]);
    full().without(OVERRIDE).gives(&["V20 indexed-file-missing overrides.json files.crew/pages/roster.html"]);
    full()
        .file("overrides/crew/partials/on-duty.html", "")
        .gives(&["V20 file-not-indexed overrides/crew/partials/on-duty.html"]);
}

#[test]
fn an_override_replaces_its_own_template_of_a_listed_module() {
    overriding("crew/pages/roster.html", "modules/crew/partials/on-duty")
        .gives(&["V20 override-template overrides.json files.crew/pages/roster.html.template"]);
    overriding("crew/pages/a.html", "modules/crew/pages/a")
        .gives(&["V20 override-template overrides.json files.crew/pages/a.html"]);
    overriding("cargo/pages/a.html", "modules/cargo/pages/a")
        .gives(&["V20 override-of-unlisted-module overrides.json files.cargo/pages/a.html"]);
}

#[test]
fn the_original_is_the_one_in_the_modules_tree() {
    let options = Options::default().module_tree("crew", &crew_tree());
    assert_eq!(skipped(&full().check_with(&options).passes(), Rule::V20), [""; 0]);
    overriding("crew/pages/roster.html", "modules/crew/pages/roster")
        .check_with(&options)
        .gives(&["V20 override-original overrides.json files.crew/pages/roster.html.original_sha256"]);
    overriding("crew/partials/on-duty.html", "modules/crew/partials/on-duty")
        .check_with(&options)
        .gives(&["V20 override-original overrides.json files.crew/partials/on-duty.html"]);
}

#[test]
fn a_fault_of_the_index_is_v20() {
    full().file(INDEX, r#"{"version":0}"#).gives(&["V20 missing-key overrides.json files"]);
    let alone = |artifact: Artifact| {
        validate_document(DocumentKind::OverridesIndex, artifact.text(INDEX).as_bytes(), &Options::default())
    };
    alone(full()).passes();
    alone(overriding("crew/services.js", "pages/a")).gives(&["V20 bad-format overrides.json files.crew/services.js"]);
    alone(overriding("crew/pages/a.html", "pages/a"))
        .gives(&["V20 override-template overrides.json files.crew/pages/a.html.template"]);
}
