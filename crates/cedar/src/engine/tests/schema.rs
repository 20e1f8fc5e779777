use super::*;
use crate::merged_schema;

fn faults_of(schema: &str) -> Vec<String> {
    faults(&with_schema(schema, job(&[])))
}

fn as_cedar_reads_it(text: &str) -> cedar_policy::Schema {
    cedar_policy::Schema::from_cedarschema_str(text).unwrap().0
}

#[test]
fn generates_the_schema_of_the_contract() {
    let expected = r#"
        namespace App { entity Ticket { venue: String, price: Long, used: Bool }; }
        namespace Seat_map { entity Seat { row: Long }; }
        namespace Renox {
            entity Role, Anonymous, System, Global;
            entity User in Role {
                id: String, org: String, created_at: Long, email_verified: Bool, phone_verified: Bool, mfa_verified: Bool
            };
            entity Topic { name: String, segments: Set<String> };
            type Request = { method: String, path: String };
            type Context = { mfa_verified: Bool, now: Long, request?: Request };
            action sensitive;
            action "realtime.subscribe" appliesTo { principal: [User, Anonymous, System], resource: Topic, context: Context };
            action "ticket.read", "seat.hold" appliesTo {
                principal: [User, Anonymous, System], resource: [App::Ticket, Seat_map::Seat, Global], context: Context
            };
            action "ticket.void" in sensitive appliesTo {
                principal: [User, Anonymous, System], resource: [App::Ticket, Seat_map::Seat, Global], context: Context
            };
        }"#;
    let merged = merged_schema(&job(&["not read"])).unwrap();
    assert_eq!(as_cedar_reads_it(&merged).as_ref(), as_cedar_reads_it(expected).as_ref());
}

#[test]
fn names_that_cedar_reserves_or_builds_in_still_work() {
    use AttributeKind::{Bool, Long, String};
    let policy =
        when(r#"resource["in"] > 1 && resource["if"] && resource["__cedar"] like "*" && principal.mfa_verified"#);
    let mut job = with_schema("entity Bool;", job(&[&policy]));
    let ticket = entity("Ticket", &[("in", Long), ("if", Bool), ("__cedar", String)]);
    job.owners[0].entities =
        vec![ticket, entity("String", &[]), entity("Long", &[]), entity("Set", &[]), entity("User", &[])];
    assert_eq!(
        reasons(&job),
        [
            "schema-warning: the name `Bool` shadows a builtin Cedar name. You'll have to refer to the builtin as `__cedar::Bool`"
        ]
    );

    let validator = cedar_policy::Validator::new(as_cedar_reads_it(&merged_schema(&job).unwrap()));
    assert!(validator.validate(&policy.parse().unwrap(), cedar_policy::ValidationMode::Strict).validation_passed());
}

#[test]
fn refuses_entity_types_that_cedar_cannot_have() {
    let mut job = job(&[]);
    job.owners.push(owner("renox", &[], &[], vec![entity("User", &[]), entity("Action", &[]), entity("Desk", &[])]));
    assert_eq!(
        faults(&job),
        [
            "schema-invalid renox/Action: an entity type cannot be named `Action` in Cedar | give the entity type another name",
            "schema-duplicate renox/User: the platform already declares `Renox::User` | give the entity type another name",
        ]
    );
    assert_eq!(merged_schema(&job), Err(check(&job)));
}

#[test]
fn the_apps_schema_replaces_its_own_entity_types_and_adds_to_the_rest() {
    let schema = r#"
        namespace App {
            entity Hall;
            entity Ticket in Hall { extras: Set<String>, owner: Renox::User };
            action sweep in Renox::Action::"sensitive" appliesTo { principal: Renox::System, resource: Hall, context: Renox::Context };
        }"#;
    let files = [
        &when(r#"resource.extras.contains("bar") && resource.owner == principal && resource in App::Hall::"a""#),
        r#"permit (principal, action == App::Action::"sweep", resource) when { context.now > 0 };"#,
        &when("resource.used"),
        r#"permit (principal, action == Renox::Action::"ticket.read", resource is App::Hall);"#,
    ];
    assert_eq!(
        reasons(&with_schema(schema, job(&files))),
        [
            "policy-invalid: attribute `used` on entity type `App::Ticket` not found",
            "policy-warning: unable to find an applicable action given the policy scope constraints",
        ]
    );
}

#[test]
fn an_app_without_authz_may_have_a_schema_and_policies() {
    let schema = "namespace App { entity Note; action edit appliesTo { principal: Renox::User, resource: Note }; }";
    let policy = r#"permit (principal, action == App::Action::"edit", resource) when { principal.email_verified };"#;
    assert_eq!(faults(&Job { owners: Vec::new(), ..with_schema(schema, job(&[policy])) }), NOTHING);
}

#[test]
fn redeclaring_anything_else_is_a_duplicate() {
    let schema = r#"
        namespace Renox { entity User; type Context = {}; action "ticket.read"; action sensitive; }
        namespace Seat_map { entity Seat; }"#;
    let help = "the platform or an `authz` block declares it; the schema may replace only the entity types of `App`";
    assert_eq!(
        faults_of(schema),
        [
            "«entity User;»: duplicate entity type `Renox::User`",
            "«type Context = {};»: duplicate type `Renox::Context`",
            r#"«action "ticket.read";»: duplicate action `Renox::Action::"ticket.read"`"#,
            r#"«action sensitive;»: duplicate action `Renox::Action::"sensitive"`"#,
            "«entity Seat;»: duplicate entity type `Seat_map::Seat`",
        ]
        .map(|fault| format!("schema-duplicate schema {fault} | {help}"))
    );
    assert_eq!(faults_of("entity A; entity A;"), ["schema-duplicate schema «A»: `A` is declared twice"]);
}

#[test]
fn a_broken_schema_does_not_hide_a_broken_policy() {
    let job = with_schema("entity A", job(&["permit;", &when("resource.nothing")]));
    assert_eq!(reasons(&job), ["schema-syntax: unexpected end of input", "policy-syntax: unexpected token `;`"]);
    assert_eq!(
        faults_of(r#"{ "App": {} }"#),
        [
            "schema-syntax schema «{»: unexpected token `{` | this looks like a JSON schema; convert it with `cedar translate-schema`"
        ]
    );
}

#[test]
fn reports_every_fault_of_the_schema_in_order_and_cedar_refuses_each_too() {
    let cases = [
        ("entity A, B { x: Nope };", "failed to resolve type: Nope"),
        ("entity C in Missing;", "failed to resolve type: Missing"),
        ("action a in b; action b in a;", r#"cycle in action hierarchy containing `Action::"a"`"#),
        ("action c in nowhere;", r#"undeclared action: Action::"nowhere""#),
        ("entity Role;", "definition of `Renox::Role` illegally shadows the existing definition of `Role`"),
        (
            "action sensitive;",
            r#"definition of `Renox::Action::"sensitive"` illegally shadows the existing definition of `Action::"sensitive"`"#,
        ),
        ("namespace N { entity Action; }", "an entity type cannot be named `Action` in Cedar"),
        ("external entity E;", "schema is incomplete: `E` is declared `external` but not defined"),
        (
            "type N = Long; action d appliesTo { principal: Renox::User, resource: Renox::Global, context: N };",
            r#"context for action Action::"d" is declared with a type other than `Record`"#,
        ),
    ];
    let all = cases.map(|(schema, _)| schema).join("\n");
    assert_eq!(reasons(&with_schema(&all, job(&[]))), cases.map(|(_, reason)| format!("schema-invalid: {reason}")));

    let cycle = ("type T = Set<U>; type U = { t: T };", "cycle in common type references containing `T`");
    assert_eq!(reasons(&with_schema(cycle.0, job(&[]))), [format!("schema-invalid: {}", cycle.1)]);

    let generated = merged_schema(&job(&[])).unwrap();
    for (schema, _) in cases.into_iter().chain([cycle]) {
        let parsed = cedar_policy::Schema::from_cedarschema_str(&format!("{generated}{schema}"));
        assert!(!parsed.is_ok_and(|(schema, _)| schema.as_ref().is_complete()), "{schema}");
    }
}
