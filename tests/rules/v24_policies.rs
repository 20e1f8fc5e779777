use crate::expect::*;

const INVALID: &str = "V24 policy-invalid policies/app/trips.cedar";

fn policy(text: &str) -> Artifact {
    full().file(POLICY, text)
}

#[test]
fn policy_files_have_their_places_and_some_text() {
    full().file("policies/weather/A-1.b_c.cedar", permit("true").replace('\n', "\r\n")).passes();
    for path in [
        "policies/a.cedar",
        "policies/app/a.txt",
        "policies/app/a b.cedar",
        "policies/app/old/a.cedar",
        "policies/app/schema.cedarschema",
    ] {
        full().file(path, permit("true")).gives(&[&format!("V24 policy-file-name {path}")]);
    }
    for path in [POLICY, SCHEMA] {
        full().file(path, "").gives(&[&format!("V24 policy-file-empty {path}")]);
        full().file(path, b"// f\xE6rge").gives(&[&format!("V24 not-utf8 {path}")]);
    }
    policy("\n").gives(&["warning V24 policy-file-blank policies/app/trips.cedar"]);
}

#[test]
fn a_byte_order_mark_is_refused_as_cedar_refuses_it() {
    for (path, text, id) in
        [(POLICY, permit("true"), "policy-syntax"), (SCHEMA, "entity Pier;".into(), "schema-syntax")]
    {
        let report = full().file(path, format!("\u{FEFF}{text}")).gives(&[&format!("V24 {id} {path}")]);
        assert_eq!(report.violations[0].reason, "the file starts with a byte-order mark, which Cedar refuses");
    }
}

#[test]
fn cedars_faults_have_their_place() {
    let finding =
        policy("\npermit (principal, action resource);").gives_only("V24 policy-syntax policies/app/trips.cedar");
    assert_eq!(position(&finding), (2, 27));
    let curly = policy(&permit("resource.pier == “a”")).gives_only("V24 policy-syntax policies/app/trips.cedar");
    assert!(curly.help.unwrap().contains("typographic quote"));
    assert_eq!(position(&policy(&permit("resource.pier == 1")).gives_only(INVALID)), (2, 8));
    policy("permit (principal == ?principal, action, resource);")
        .gives(&["V24 policy-template policies/app/trips.cedar"]);
    let named = format!("@id(\"a\") {}", permit("true"));
    policy(&named).file("policies/app/z.cedar", &named).gives(&["V24 policy-duplicate-id policies/app/z.cedar"]);
    policy(&permit("false")).gives(&["warning V24 policy-warning policies/app/trips.cedar"]);
}

#[test]
fn validation_is_strict_for_the_app_and_its_modules() {
    policy(r#"permit (principal, action == Renox::Action::"trip.sink", resource);"#).gives(&[INVALID]);
    policy(r#"permit (principal, action == Renox::Action::"trip.view", resource) when { resource.full };"#)
        .gives(&[INVALID]);
    policy(r#"forbid (principal, action in Renox::Action::"sensitive", resource) unless { context.mfa_verified };"#)
        .passes();
    let crew = "policies/crew/default.cedar";
    full()
        .rewrite(crew, "resource.ashore", "resource.ashore > 1")
        .gives(&["V24 policy-invalid policies/crew/default.cedar"]);
}

#[test]
fn attributes_take_their_types_from_the_migrations() {
    let typed = |declared: &str, condition| {
        let sql = format!("alter table app__trips add column fare {declared};");
        policy(&permit(condition)).push("authz entities Trip attrs", "fare").file("migrations/app/002_fare.sql", sql)
    };
    typed("bigint", "resource.fare > 1").passes();
    typed("int_bool", "resource.fare").passes();
    typed("real", "resource.fare like \"1*\"").passes();
    typed("real", "resource.fare > 1").gives(&[INVALID]);
    policy(&permit("resource.seats > 1")).remove("authz entities Trip table").gives(&[INVALID]);
}

#[test]
fn a_column_that_the_platform_does_not_see_is_a_string() {
    let with = |column: &str, attr: &str, condition| {
        let sql = format!("alter table app__trips add column {column};");
        policy(&permit(condition)).push("authz entities Trip attrs", attr).file("migrations/app/002_more.sql", sql)
    };
    let help = with("late boolean as (seats > 0)", "late", "!resource.late").help_for(INVALID);
    assert_eq!(help, "late is a generated column, which the platform types as String");

    let misspelt = "warning V26 column-case authz.entities.Trip.attrs[3]";
    let report = with("\"packedAt\" integer", "packedat", "resource.packedat > 1").gives(&[INVALID, misspelt]);
    assert!(report.violations[0].help.as_ref().unwrap().starts_with("the column is spelt \"packedAt\""));
    assert!(report.warnings[0].reason.contains("\"packedAt\""));
}

#[test]
fn an_error_that_depends_on_an_unknown_column_is_a_warning() {
    let copied = |condition| policy(&permit(condition)).file(SQL, "create table app__trips as select * from old;");
    copied("resource.seats > 1").gives(&["warning V24 policy-unknown-column policies/app/trips.cedar"]);
    copied("resource.pier > 1").gives(&[INVALID]);
}

#[test]
fn the_apps_schema_may_replace_its_own_types_and_add_actions() {
    let schema = "namespace App { entity Trip { tags: Set<String> }; }";
    policy(&permit("resource.tags.contains(\"night\")")).file(SCHEMA, schema).passes();
    let schema = "namespace App { action moor appliesTo { principal: Renox::User, resource: Trip }; }";
    let extended = policy(r#"permit (principal, action == App::Action::"moor", resource);"#).file(SCHEMA, schema);
    extended.passes();
    for (schema, id) in [
        ("entity {", "schema-syntax"),
        ("namespace Renox { entity User; }", "schema-duplicate"),
        ("namespace Crew { entity Sailor; }", "schema-duplicate"),
        ("namespace Renox { action \"trip.view\"; }", "schema-duplicate"),
        ("entity Pier { boat: Boat };", "schema-invalid"),
    ] {
        full().file(SCHEMA, schema).gives(&[&format!("V24 {id} {SCHEMA}")]);
    }
}

#[test]
fn an_action_has_one_owner() {
    for action in ["sailor.assign", "realtime.subscribe"] {
        full().push("authz actions", action).gives(&["V24 duplicate-action authz.actions[2]"]);
    }
    minimal(1).set("authz actions", json!(["realtime.subscribe"])).gives(&["V24 duplicate-action authz.actions[0]"]);
}

#[test]
fn policies_are_not_blamed_for_a_schema_that_could_not_be_read() {
    let report = full().set("authz actions 0", "view").gives(&["V3 bad-format authz.actions[0]"]);
    assert_eq!(
        skipped(&report, Rule::V24),
        ["policies are not validated: what their schema is made from could not be read"]
    );
}

#[test]
fn the_code_is_policy_invalid_only_when_cedars_are_the_only_violations() {
    assert_eq!(policy("permit").check().code, Some(ErrorCode::PolicyInvalid));
    assert_eq!(policy("").check().code, Some(ErrorCode::DeployRejected));
    assert_eq!(policy("permit").lose(PUBLIC).check().code, Some(ErrorCode::DeployRejected));
}

#[test]
fn cedars_warnings_about_the_schema_are_warnings() {
    full().file(SCHEMA, "entity Long;").gives(&["warning V24 schema-warning policies/schema.cedarschema"]);
}

#[test]
fn text_past_cedars_caps_is_refused_wherever_the_cap_falls() {
    use renox_artifact::limits::{MAX_POLICY_SET_BYTES, MAX_SCHEMA_BYTES};
    let comment = |bytes: usize| format!("//{}", "a".repeat(bytes - 2));
    let files = |last: &str| {
        let first = minimal(1).file("policies/app/a.cedar", comment(MAX_POLICY_SET_BYTES - 2));
        first.file("policies/app/b.cedar", last)
    };
    files("//").passes();
    for over in [files("//a"), files("//é and more"), files("//").file("policies/app/c.cedar", "//")] {
        let finding = over.gives_only("V24 policy-limit policies/");
        assert_eq!(finding.reason, "the policy files hold more than 4,194,304 bytes");
    }
    let schema = |rest: &str| minimal(1).file(SCHEMA, comment(MAX_SCHEMA_BYTES) + rest);
    schema("").passes();
    let finding = schema("é and more").gives_only("V24 schema-limit policies/schema.cedarschema");
    assert_eq!(finding.reason, "the schema is larger than 1,048,576 bytes");
}
