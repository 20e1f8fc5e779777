use super::*;

const NEVER: &str = "warning P2 action-never-permitted manifest.json";
const TOOLS: &str = "policies/app/tools.cedar";

/// Writes `$cancel` and `$view` out as actions.
fn spelt(policies: &str) -> String {
    policies.replace("$cancel", r#"Renox::Action::"trip.cancel""#).replace("$view", r#"Renox::Action::"trip.view""#)
}

#[test]
fn any_permit_that_may_apply_is_enough() {
    for policies in [
        "permit (principal, action, resource);",
        "permit (principal, action in [$view, $cancel], resource);",
        r#"permit (principal, action in Renox::Action::"sensitive", resource);"#,
        "permit (principal is Renox::User, action, resource) when { action == $cancel && principal.mfa_verified };",
        "permit (principal, action, resource) unless { action == $view };",
        "permit (principal, action, resource) when { if context.mfa_verified then true else action == $view };",
        "permit (principal, action, resource); forbid (principal, action == $cancel, resource) unless { context.mfa_verified };",
        "permit (principal, action, resource); forbid (principal is Renox::Anonymous, action, resource);",
    ] {
        gives(&app().file(TOOLS, spelt(policies)), &[]);
    }
}

#[test]
fn a_tool_that_no_policy_can_permit() {
    for (policies, part) in [
        ("// default_roles has it", "no policy can permit trip.cancel, so the route tool cancel_trip denies everyone"),
        (
            "permit (principal, action, resource) when { action == $view || action in [$view] };",
            "can permit trip.cancel,",
        ),
        ("permit (principal, action, resource) unless { action != $view };", "can permit trip.cancel,"),
        ("forbid (principal, action == $cancel, resource) when { context.mfa_verified };", "can permit trip.cancel,"),
        ("permit (principal, action == $cancel, resource is Renox::Global);", "without a resource"),
        ("permit (principal, action, resource); forbid (principal, action == $cancel, resource);", "forbids"),
    ] {
        let finding = only(&app().file(TOOLS, spelt(policies)), NEVER);
        assert!(finding.reason.contains(part), "{}", finding.reason);
        assert_eq!(finding.field.as_deref(), Some("routes[5].action"));
    }
}

#[test]
fn a_guard_is_checked_on_its_own_resource() {
    let viewing = |scope: &str| app().file(POLICY, spelt(&format!("permit (principal, {scope});")));
    only(&viewing(r#"action in Renox::Action::"sensitive", resource"#), NEVER);
    assert!(only(&viewing("action == $view, resource is Crew::Sailor"), NEVER).reason.contains("on a Trip"));
    gives(
        &viewing("action == $view, resource is Crew::Sailor").set("routes 1 guard resource type", "crew:Sailor"),
        &[],
    );
    gives(&viewing(r#"action == $view, resource == App::Trip::"7""#), &[]);
    only(&app().remove("routes 1 guard resource"), NEVER);
}

#[test]
fn the_apps_own_schema_may_give_a_resource_parents() {
    let schema = "namespace App { entity Harbour; entity Trip in [Harbour]; action moor; }";
    let policy = spelt(r#"permit (principal, action == $view, resource in App::Harbour::"oslo");"#);
    gives(&app().file(support::ferry::SCHEMA, schema).file(POLICY, policy), &[]);
}

#[test]
fn no_policy_at_all_is_one_finding() {
    only(&app().without(POLICY).without(TOOLS).without("policies/crew/default.cedar"), NEVER);
}

#[test]
fn what_the_contract_refuses_is_not_reported_again() {
    only(&app().set("routes 5 action", "trip.sink"), "V25 unknown-action manifest.json");
    only(&app().set("routes 1 guard resource type", "Boat"), "V25 unknown-entity-type manifest.json");
    let on_group = app().file(TOOLS, r#"permit (principal, action in Renox::Action::"sensitive", resource);"#);
    let contracts_own = ["V25 unknown-action manifest.json", "warning V24 policy-warning policies/app/tools.cedar"];
    gives(&on_group.set("authz sensitive 0", "trip.cancle"), &contracts_own);
    let report = gives(&app().file(TOOLS, "permit ("), &["V24 policy-syntax policies/app/tools.cedar"]);
    assert!(report.skipped.iter().any(|skipped| skipped.rule == P2));
}

#[test]
fn a_role_one_slip_from_a_declared_one() {
    let naming = |role: &str| {
        let role = format!("Renox::Role::{role:?}");
        let policies = format!(
            "permit (principal in {role}, action, resource);\npermit (principal, action, resource) when {{ principal in [{role}] }};"
        );
        app()
            .set("authz default_roles tier1", json!([]))
            .set("authz default_roles editor", json!([]))
            .file(TOOLS, policies)
    };
    for (role, meant) in [("pursre", "purser"), ("Purser", "purser"), ("pursers", "purser"), ("bosn", "bosun")] {
        let finding = only(&naming(role), "warning P2 role-typo policies/app/tools.cedar");
        assert_eq!((finding.line, finding.column), (Some(1), Some(22)));
        assert_help(&finding, meant);
    }
    for role in ["bosun", "captain", "auditor", "tier2"] {
        gives(&naming(role), &[]);
    }
}
