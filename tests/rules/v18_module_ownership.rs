use crate::expect::*;

#[test]
fn whatever_names_a_module_names_a_listed_one() {
    let partial = json!({ "kind": "partial" });
    let filler = json!({ "module": "cargo", "template": "modules/cargo/partials/a" });
    let routed = || full().function_in("modules/cargo/functions/a", "GET", "/a");
    routed().gives(&["V18 unlisted-module code.entry.modules/cargo/functions/a"]);
    full()
        .set("templates modules/cargo/partials/a", partial.clone())
        .gives(&["V18 unlisted-module templates.modules/cargo/partials/a"]);
    full().push("slots app.footer", filler.clone()).gives(&["V18 unlisted-module slots.app.footer[1].module"]);
    full().file("policies/cargo/a.cedar", "no policy").gives(&["V18 unlisted-module policies/cargo/a.cedar"]);

    let everywhere = routed().set("templates modules/cargo/partials/a", partial).push("slots app.footer", filler);
    everywhere
        .file("policies/cargo/a.cedar", "no policy")
        .gives(&["V18 unlisted-module code.entry.modules/cargo/functions/a"]);
}

#[test]
fn the_app_is_no_module() {
    let help = full()
        .function_in("modules/app/functions/a", "GET", "/a")
        .help_for("V18 unlisted-module code.entry.modules/app/functions/a");
    assert_eq!(help, "the app's own ids have no modules/ prefix");
}

#[test]
fn code_is_under_its_owners_folder() {
    let stored = |id: &str, path: &str| full().set(&format!("code entry {id}"), path);
    stored("functions/api/ping", "chunks/modules/a.js").passes();
    stored("modules/crew/services", "modules/crew/dist/a.mjs").passes();
    for (id, path) in [
        ("functions/api/ping", "modules/a.js"),
        ("modules/crew/services", "services.js"),
        ("modules/crew/services", "modules/weather/a.js"),
        ("modules/crew/services", "modules/crew.js"),
    ] {
        stored(id, path).gives(&[&format!("V18 code-outside-owner code.entry.{id}")]);
    }
}

#[test]
fn exported_services_have_their_entry() {
    full().set("modules 1 exports services", json!([])).passes();
    full()
        .set("modules 1 exports services", json!(["wind"]))
        .gives(&["V18 services-entry-missing modules[1].exports.services"]);
}

#[test]
fn a_filler_is_a_listed_partial_of_its_own_module() {
    for template in ["partials/trip-row", "modules/crew/pages/roster", "modules/crew/partials/absent"] {
        full()
            .set("slots app.footer 0 template", template)
            .gives(&["V18 filler-template slots.app.footer[0].template"]);
    }
}
