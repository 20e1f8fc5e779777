use crate::expect::*;
use crate::support::listing_hash;

fn third_module(name: &str) -> Artifact {
    let mut module = full().manifest["modules"][1].clone();
    module["name"] = name.into();
    full().push("modules", module)
}

#[test]
fn a_name_is_a_module_name_and_is_used_once() {
    for name in ["a", "tax_gcc", "apps", &"a".repeat(32)] {
        third_module(name).passes();
    }
    for name in ["app", "renox", "authz", "a__b", "a_", "Tax", "tax-gcc", &"a".repeat(33)] {
        third_module(name).gives(&["V17 bad-module-name modules[2].name"]);
    }
    third_module("weather").gives(&["V17 duplicate-module modules[2].name"]);
    full().set("modules 0 name", "app").gives(&["V17 bad-module-name modules[0].name"]);
}

#[test]
fn dependencies_come_first() {
    for (dependency, id) in
        [("weather", "dependency-order"), ("crew", "dependency-order"), ("tides", "unknown-dependency")]
    {
        full().push("modules 0 dependencies", dependency).gives(&[&format!("V17 {id} modules[0].dependencies[0]")]);
    }
}

#[test]
fn tables_and_secrets_have_the_modules_prefix() {
    let both = |key: &str, value: Value| {
        full()
            .set(&format!("modules 0 permissions {key}"), value.clone())
            .set(&format!("modules 0 approved {key}"), value)
    };
    for tables in ["app__*", "crew__sailors", "*", ""] {
        both("tables", json!(tables)).gives(&["V17 module-tables modules[0].permissions.tables"]);
    }
    both("secrets", json!(["CREWS_TOKEN"])).gives(&["V17 module-secret modules[0].permissions.secrets[0]"]);
    full().set("modules 1 approved tables", "crew__*").gives(&["V17 module-tables modules[1].approved.tables"]);
    full()
        .push("modules 1 approved secrets", "CREW_TOKEN")
        .gives(&["V17 module-secret modules[1].approved.secrets[0]"]);
}

fn locked(old: &str, new: &str) -> Report {
    assert!(lock().contains(old), "{old}");
    full().check_with(&Options::default().lock(lock().replacen(old, new, 1)))
}

#[test]
fn every_field_equals_the_locks() {
    let hash = listing_hash(&crew_tree());
    for (old, new, field) in [
        ("2.1.0", "2.1.1", "modules[0].version"),
        (hash.as_str(), "00", "modules[0].hash"),
        ("official", "path:crew", "modules[0].source"),
        ("/crew", "/staff", "modules[0].mount"),
        ("shared", "isolate", "modules[0].isolation"),
        ("[\"crew\"]", "[]", "modules[1].dependencies"),
        ("shifts = 3", "shifts = \"3\"", "modules[0].config.shifts"),
        ("union = true, ", "", "modules[0].config.union"),
        ("config = {}", "config = { unit = \"kn\" }", "modules[1].config"),
        ("tables = \"crew__*\"", "", "modules[0].approved.tables"),
        ("rota.example.com", "a.example", "modules[0].approved.network"),
        ("approved = { ", "approved = { roles = [\"pilot\"], ", "modules[1].approved"),
    ] {
        locked(old, new).gives(&[&format!("V17 lock-mismatch {field}")]);
    }
    let reason = locked("2.1.0", "2.2.0").gives_only("V17 lock-mismatch modules[0].version").reason;
    assert_eq!(reason, "version of crew is \"2.1.0\", but renox.lock has \"2.2.0\"");
}

#[test]
fn lists_compare_as_sets_and_what_only_the_lock_has_is_left_out() {
    locked("roles =", "app_access = \"read\"\napp_tables = [\"app__trips\"]\nroles =").passes();
    let two_hosts = full().push("modules 0 approved network", "a.example");
    let with = |hosts| two_hosts.check_with(&Options::default().lock(lock().replace("\"rota.example.com\"", hosts)));
    with("'a.example', 'rota.example.com'").passes();
    with("'a.example, rota.example.com'").gives(&["V17 lock-mismatch modules[0].approved.network"]);
}

#[test]
fn the_lock_has_the_same_modules_in_the_same_order() {
    let text = lock();
    let [head, crew, weather] = text.split("[[module]]").collect::<Vec<_>>()[..] else { panic!("two modules") };
    let with = |parts: &[&str]| full().check_with(&Options::default().lock(parts.join("[[module]]")));
    with(&[head, weather]).gives(&["V17 lock-mismatch modules[0].name"]);
    with(&[head, weather, crew]).gives(&["V17 lock-mismatch modules[0].name"]);
    with(&[head, crew, weather, &weather.replace("weather", "tides")]).gives(&["V17 lock-mismatch modules"]);
    with(&[head, crew, weather, weather]).gives(&["V17 lock-unreadable renox.lock"]);
    minimal(1).check_with(&Options::default().lock(head)).passes();
    minimal(1)
        .check_with(&Options::default().lock([head, crew].join("[[module]]")))
        .gives(&["V17 lock-mismatch manifest.json"]);
}

#[test]
fn a_slip_of_the_editor_in_a_lock_is_named() {
    for (line, cause) in [
        ("mount = “/crew”", "typographic quote"),
        ("mount = \"/crew”", "typographic quote"),
        ("mount\u{A0}= \"/crew\"", "non-ASCII space"),
        ("mount =\u{A0}\"/crew\"", "non-ASCII space"),
        ("mount ＝ \"/crew\"", "full-width"),
        ("mount = \"..\\modules\"", "backslash"),
        ("<<<<<<< HEAD", "merge conflict"),
        ("```", "Markdown fence"),
    ] {
        let help = locked("mount = \"/crew\"", line).help_for("V17 lock-unreadable renox.lock");
        assert!(help.contains(cause), "{line:?}: {help}");
    }
}

#[test]
fn a_lock_that_cannot_be_read_is_refused_at_its_place() {
    let report = locked("mount = \"/crew\"", "mount = 7").gives(&["V17 lock-unreadable renox.lock"]);
    assert_eq!(position(&report.violations[0]), (9, 9));
    assert_eq!(
        skipped(&report, Rule::V17)[0],
        "the module entries are not matched with renox.lock: it could not be read"
    );
    full().check_with(&Options::default().lock(b"\xFF\xFE".to_vec())).gives(&["V17 not-utf8 renox.lock"]);
}

#[test]
fn a_module_tree_has_the_recorded_hash_without_its_signature() {
    let with = |name: &str, path: &str| {
        let mut tree = weather_tree();
        tree.insert(path.to_owned(), Vec::new());
        full().check_with(&Options::default().module_tree(name, &tree))
    };
    let report = with("weather", "module.sig").passes();
    assert_eq!(skipped(&report, Rule::V17)[1], "the tree hash is not checked where no module tree was given: crew");
    with("weather", "index.ts").gives(&["V17 module-tree-hash modules[1].hash"]);
    with("weather", "a\nb").gives(&["V17 module-tree-hash modules[1].hash"]);
    assert_eq!(
        with("wether", "a").help_for("warning V17 unused-module-tree manifest.json"),
        "did you mean \"weather\"?"
    );
}
