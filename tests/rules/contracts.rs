//! What contracts 1.6 to 1.13 add to the rules that were there before.

use renox_artifact::Contract::*;

use crate::expect::*;

const HOOKS: &str = "entries modules/weather/hooks";

fn latest(artifact: Artifact) -> Report {
    artifact.under(Contract::LATEST)
}

fn app_filler(template: &str) -> Artifact {
    full().push("slots app.footer", json!({ "module": "app", "template": template }))
}

fn lazy_hooks(hooks: &[&str], on: &[&str]) -> Artifact {
    full().set(HOOKS, json!({ "exports": ["hooks"], "eager": false, "hooks": hooks, "on": on }))
}

#[test]
fn an_addition_passes_from_its_version_and_is_refused_before_with_help_that_names_it() {
    for (since, artifact, refusal) in [
        (V1_6, templates_alone(), "V3 too-few code.entry"),
        (V1_8, minimal(1).entry("hooks", &[]), "V3 bad-format code.entry.hooks"),
        (V1_8, app_filler("partials/trip-row"), "V18 unlisted-module slots.app.footer[1].module"),
        (V1_8, full().set("events app.sailed payload", json!({})), "V9 unknown-key events"),
        (
            V1_9,
            full().set("entries modules/crew/services eager", false),
            "V23 lazy-broker-entry entries.modules/crew/services.eager",
        ),
        (V1_9, full().set(&format!("{HOOKS} on"), json!([])), "V9 unknown-key entries.modules/weather/hooks.on"),
        (
            V1_10,
            full().set("security csp form_action", json!(["https://pay.example.com:8443"])),
            "V9 unknown-key security.csp.form_action",
        ),
        (
            V1_11,
            full().set("modules 0 exports errors", json!(["OFF_DUTY"])),
            "V9 unknown-key modules[0].exports.errors",
        ),
        (V1_12, full().set("authz user_attrs", json!(["vip"])), "V9 unknown-key authz.user_attrs"),
        (V1_12, full().file(POLICY, permit("principal.has_password")), "V24 policy-invalid policies/app/trips.cedar"),
        (V1_13, full().set("routes 1 guard deny_redirect", "/"), "V9 unknown-key routes[1].guard.deny_redirect"),
    ] {
        for &contract in Contract::ALL {
            if contract < since {
                let help = artifact.under(contract).help_for(refusal);
                assert!(
                    help.starts_with(&format!("contract {since} allows"))
                        && help.ends_with(&format!("(--contract {since})")),
                    "{help}"
                );
            } else {
                artifact.under(contract).passes();
            }
        }
    }
}

#[test]
fn a_later_key_is_not_offered_for_a_typo_under_an_earlier_contract() {
    let artifact = minimal(1).set("event", json!({}));
    assert_eq!(artifact.under(V1_8).help_for("V9 unknown-key event"), "did you mean \"events\"?");
    assert!(!artifact.under(V1_7).help_for("V9 unknown-key event").contains("events"));
}

#[test]
fn names_parse_and_an_unknown_one_lists_them() {
    assert_eq!(["1.5.2", "1.10", "latest"].map(str::parse), [Ok(Contract::default()), Ok(V1_10), Ok(V1_13)]);
    assert_eq!(
        "1.1".parse::<Contract>().unwrap_err().to_string(),
        "\"1.1\" is not a contract version; use 1.5.2, 1.6, 1.7, 1.8, 1.9, 1.10, 1.11, 1.12, 1.13 or latest"
    );
}

#[test]
fn the_apps_filler_is_a_partial_of_its_own() {
    for template in ["modules/crew/partials/on-duty", "pages/_layouts/main", "partials/gone"] {
        latest(app_filler(template)).gives(&["V18 filler-template slots.app.footer[1].template"]);
    }
}

#[test]
fn the_apps_hooks_are_no_routes_module() {
    let routed = minimal(1).function_in("hooks", "GET", "/hooks");
    latest(routed).gives(&["V7 wrong-module-folder routes[1].module"]);
}

#[test]
fn a_lazy_hooks_entry_lists_what_it_handles() {
    let at = |key: &str| format!("entries.modules/weather/hooks.{key}");
    latest(lazy_hooks(&["crew.before_shift"], &[])).passes();
    latest(lazy_hooks(&[], &[]).remove(&format!("{HOOKS} on")))
        .gives(&[&format!("V23 hook-lists-missing {}", at("eager"))]);
    latest(lazy_hooks(&[], &["crew.signed_on"])).gives(&[&format!("V23 handler-not-recorded {}", at("exports"))]);
    latest(lazy_hooks(&["crew.after_shift"], &[])).gives(&[&format!("V23 hook-not-approved {}", at("hooks[0]"))]);
    latest(full().set("entries jobs/tides on", json!([]))).gives(&["V23 hook-list-misplaced entries.jobs/tides.on"]);

    let own = full().entry("hooks", &["hooks"]).set("entries hooks eager", false);
    own.under(V1_8).gives(&["V23 lazy-broker-entry entries.hooks.eager"]);
    latest(own.set("entries hooks hooks", json!(["any.hook"])).set("entries hooks on", json!([]))).passes();
}

#[test]
fn roles_that_are_left_out_only_warn() {
    let left_out = full().remove("modules 0 permissions roles").remove("modules 0 approved roles");
    assert!(left_out.clone().help_for("V22 roles-differ modules[0].authz.default_roles.bosun").contains("1.6"));
    left_out.under(V1_6).gives(&["warning V22 roles-differ modules[0].authz.default_roles"]);
    latest(full().set("modules 0 permissions roles", json!([])))
        .gives(&["V22 roles-differ modules[0].authz.default_roles.bosun"]);
}

#[test]
fn the_module_name_mcp_warns() {
    let mut module = full().manifest["modules"][1].clone();
    (module["name"], module["mount"]) = ("mcp".into(), "/tools".into());
    full().push("modules", module.clone()).passes();
    full().push("modules", module).under(V1_6).gives(&["warning V17 bad-module-name modules[2].name"]);
}

#[test]
fn a_later_lock_may_approve_csp_sources() {
    let with = |csp: &str, contract| {
        let lock = lock().replace("roles = ", &format!("csp = {csp}\nroles = "));
        full().check_with(&Options::default().lock(lock).contract(contract))
    };
    let sources = "{ script_src = [\"https://a.example.com\"] }";
    with(sources, V1_6).passes();
    assert!(with(sources, V1_5_2).help_for("V17 lock-unreadable renox.lock").contains("1.6"));
    with("{ script_src = 1 }", V1_6).gives(&["V17 lock-unreadable renox.lock"]);
}

#[test]
fn user_attributes_are_the_apps_and_become_booleans() {
    let with = |names: Value| full().set("authz user_attrs", names);
    latest(with(json!(["vip"])).file(POLICY, permit("principal.vip"))).passes();
    latest(with(json!(["vip"])).file(POLICY, permit("principal.vip > 1")))
        .gives(&["V24 policy-invalid policies/app/trips.cedar"]);
    for name in ["org", "has_password"] {
        assert_eq!(
            latest(with(json!([name]))).gives(&["V24 user-attribute authz.user_attrs[0]"]).code,
            Some(ErrorCode::PolicyInvalid)
        );
    }
    latest(with(json!(["v"]))).gives(&["V24 bad-format authz.user_attrs[0]"]);
    let of_module = |names: Value| latest(full().set("modules 0 authz user_attrs", names));
    of_module(json!(["vip"])).gives(&["V24 user-attribute modules[0].authz.user_attrs"]);
    of_module(json!([])).gives(&["warning V24 user-attribute modules[0].authz.user_attrs"]);
}

#[test]
fn only_a_page_redirects_whom_it_denies_and_only_to_another_path_of_the_app() {
    let to = |target: &str| latest(full().set("routes 1 guard deny_redirect", target));
    for target in ["/", "/a/", "/my/orders?tab=open", "/a/b#c", "/é"] {
        to(target).passes();
    }
    for target in ["", "//x", "/a//b", "my", "/a\\b", "/a b", "/\u{FEFF}", "/\u{85}", &"/a".repeat(101)] {
        to(target).gives(&["V3 bad-format routes[1].guard.deny_redirect"]);
    }
    to("/trips/:id").gives(&["V25 bad-deny-redirect routes[1].guard.deny_redirect"]);
    let function = full()
        .entry("functions/api/ping", &["GET", "guard"])
        .set("routes 2 guard", json!({ "action": "trip.view", "deny_redirect": "/" }));
    latest(function).gives(&["V25 bad-deny-redirect routes[2].guard.deny_redirect"]);
}

#[test]
fn form_targets_and_error_codes_have_their_forms() {
    for source in ["http://pay.example.com", "https://*.example.com", "https://pay.example.com/", "'self'"] {
        latest(full().set("security csp form_action", json!([source])))
            .gives(&["V3 bad-format security.csp.form_action[0]"]);
    }
    for code in ["NO", "RENOX_OOM", "off_duty"] {
        latest(full().set("modules 0 exports errors", json!([code])))
            .gives(&["V3 bad-format modules[0].exports.errors[0]"]);
    }
}

#[test]
fn every_call_that_reads_a_manifest_takes_the_contract_and_knows_the_fields() {
    use renox_artifact::serving::effective_settings;
    use renox_artifact::{Manifest, Tree, cedar_schema_with, diff, inspect, load, load_with, seal};

    let later = app_filler("partials/trip-row")
        .set("events app.sailed payload", json!({}))
        .set("security csp form_action", json!(["https://pay.example.com"]))
        .set("modules 0 exports errors", json!(["OFF_DUTY"]))
        .set("authz user_attrs", json!(["vip"]))
        .set("routes 1 guard deny_redirect", "/");
    let (options, files, earlier) = (Options::default().contract(Contract::LATEST), later.build(), full().build());
    let tree = Tree::from_files(&files).unwrap();

    assert!(load(files.clone(), &later.hash(), None).is_err() && Manifest::parse(&files[MANIFEST]).is_err());
    assert!(load_with(files.clone(), &later.hash(), &options).is_ok() && seal(files.clone(), &options).is_ok());
    assert!(cedar_schema_with(&tree, &options).unwrap().contains("vip: Bool"));

    let settings = effective_settings(&Manifest::parse_with(&files[MANIFEST], &options).unwrap(), Tier::Free);
    assert!(settings.response_headers.0[0].1.contains("; form-action 'self' https://pay.example.com;"));

    let summary = inspect::inspect_with(&tree, &options).unwrap();
    assert_eq!(
        [&summary.events, &summary.user_attrs, &summary.modules[0].errors],
        [&["app.sailed"], &["vip"], &["OFF_DUTY"]]
    );
    assert_eq!(summary.routes[1].guard.as_ref().unwrap().deny_redirect.as_deref(), Some("/"));

    let changes = diff::diff_with(&Tree::from_files(&earlier).unwrap(), &tree, &options).unwrap().changes;
    let shown = changes
        .iter()
        .filter(|change| change.subject != MANIFEST)
        .map(|change| format!("{:?}: {}", change.level, change.message));
    assert_eq!(
        shown.collect::<Vec<_>>(),
        [
            "Flagged: csp.form_action gains https://pay.example.com",
            "Listed: events.app.sailed.payload changes from none to {}",
            "Listed: slots.app.footer.app changes from none to partials/trip-row",
            "Listed: the list of error codes of the module crew changes from none to OFF_DUTY",
            "Listed: the app now gives users the attribute vip",
            "Listed: the redirect for the denied of page /trips/:id changes from none to /",
        ]
    );
}
