use super::*;

fn faults_of(policy: &str) -> Vec<String> {
    faults(&job(&[policy]))
}

#[test]
fn accepts_policies_over_the_whole_schema() {
    let files = [
        &when("resource.venue == principal.org && resource.price < 90 && !resource.used"),
        r#"forbid (principal, action in Renox::Action::"sensitive", resource) unless { context.mfa_verified };"#,
        r#"permit (principal in Renox::Role::"usher", action, resource is Seat_map::Seat) when { resource.row > 2 };"#,
        r#"permit (principal, action == Renox::Action::"realtime.subscribe", resource)
           when { resource.segments.contains("news") && context has request && context.request.path like "/*" };"#,
        "// Only a comment; with ( and \"\r\n",
    ];
    assert_eq!(faults(&job(&files)), NOTHING);
}

#[test]
fn reports_the_syntax_errors_of_every_file_once_each() {
    let files = [
        "permit (principal, action resource);\npermit (principal, action, resource) when { 'a' };",
        &when("resource.price"),
        "permit (principal, action, resource) when { 1 + + + };\nforbid (principal, action, resource)",
        &when("resource.venue.toTame()"),
    ];
    assert_eq!(
        reasons(&job(&files)),
        [
            "policy-syntax: unexpected token `resource`",
            "policy-syntax: invalid token",
            "policy-invalid: unexpected type: expected Bool but saw Long",
            "policy-syntax: unexpected token `+`",
            "policy-syntax: unexpected end of input",
            "policy-syntax: `toTame` is not a valid method",
        ]
    );
    assert_eq!(
        faults_of("permit (principal, action, resource) when { true ;"),
        [
            "policy-syntax 0.cedar «;»: unexpected token `;` | expected `!=`, `&&`, `(`, `*`, `+`, `-`, `.`, `::`, `<`, `<=`, `==`, `>`, `>=`, `[`, `||`, `}`, `has`, `in`, `is`, or `like`"
        ]
    );
}

#[test]
fn places_faults_far_into_a_file_with_other_scripts_and_crlf() {
    let filler = format!("// تذكرة\r\n{}", when("resource.used")).repeat(400);
    assert_eq!(
        faults_of(&format!("{filler}{}{filler}", when("resource.venue > 1"))),
        ["policy-invalid 0.cedar «resource.venue»: unexpected type: expected Long but saw String"]
    );
    assert_eq!(
        faults_of(&format!("{filler}{}{filler}", when("resource.price / 2 == 1"))),
        ["policy-syntax 0.cedar «resource.price / 2»: division is not supported"]
    );
}

#[test]
fn has_cedars_extensions_and_holds_them_to_their_types() {
    for condition in [
        r#"ip("10.0.0.1").isInRange(ip("10.0.0.0/8"))"#,
        r#"decimal("1.0").lessThan(decimal("2.0"))"#,
        r#"datetime("2026-01-01").offset(duration("1h")) > datetime("2025-01-01")"#,
    ] {
        assert_eq!(faults_of(&when(condition)), [""; 0]);
    }
    for condition in [r#"decimal("one").lessThan(decimal("2.0"))"#, r#"decimal("1.0").lessThan(2)"#] {
        assert!(
            matches!(&faults_of(&when(condition))[..], [only] if only.starts_with("policy-invalid")),
            "{condition}"
        );
    }
    assert_eq!(
        faults_of(&when("resource.venue.isIpv5()")),
        ["policy-syntax 0.cedar «resource.venue.isIpv5()»: `isIpv5` is not a valid method | a policy can call only \
          `contains`, `containsAll`, `containsAny`, `isEmpty`, `hasTag`, `getTag` and the functions of `ip`, \
          `decimal` and `datetime`"]
    );
    let schema = "entity A { at: datetime, for: __cedar::duration, from: ipaddr, sums: Set<decimal> };";
    assert_eq!(reasons(&with_schema(schema, job(&[]))), [""; 0]);
}

#[test]
fn refuses_templates() {
    assert_eq!(
        faults_of("permit (principal in ?principal, action, resource == ?resource);"),
        ["policy-template 0.cedar «?principal»: the slot `?principal` makes this a template, and nothing links \
          templates | name an entity in its place, as in `principal in Renox::Role::\"admin\"`"]
    );
}

#[test]
fn refuses_a_repeated_id_across_files_and_against_a_default_id() {
    let named = |id: &str| format!("@id(\"{id}\") permit (principal, action, resource);");
    assert_eq!(
        faults(&job(&[&(named("a") + &when("true")), &named("a"), &named("0.cedar#1"), &named("0.cedar#0")])),
        [
            r#"policy-duplicate-id 1.cedar «@id("a")»: the policy id "a" is already used in 0.cedar | give each policy its own `@id`"#,
            r#"policy-duplicate-id 2.cedar «@id("0.cedar#1")»: the policy id "0.cedar#1" is already used in 0.cedar | give each policy its own `@id`"#,
        ]
    );
}

#[test]
fn folds_an_attribute_that_only_some_types_have() {
    assert_eq!(
        faults_of("permit (principal, action, resource) when { resource.price > 1 || principal.org == \"\" };"),
        [
            "policy-invalid 0.cedar «resource.price»: attribute `price` on entity type `Renox::Global` not found | \
             the resource may be `Renox::Global` (the request names no resource); write `resource is App::Ticket` in \
             the scope, or test `resource has price` first",
            "policy-invalid 0.cedar «principal.org»: attribute `org` on entity type `Renox::Anonymous` not found | \
             the principal may be `Renox::Anonymous` (nobody is signed in); write `principal is Renox::User` in the \
             scope, or test `principal has org` first",
        ]
    );
    let guarded = "permit (principal, action, resource) when { resource has price && resource.price > 1 };";
    assert_eq!(faults_of(guarded), NOTHING);
}

#[test]
fn suggests_only_names_that_are_close() {
    let policy = r#"permit (principal, action, resource) when {
        principal.orgg == "" || context.nwo > 1 || context.weather || resource is Ticket || resource is App::Coupon
        || action == Action::"seat.hold" || action == Renox::Action::"ticket.raed" || action == Action::"cart.fill"
    };"#;
    assert_eq!(
        faults_of(policy),
        [
            "policy-invalid 0.cedar «principal.orgg»: attribute `orgg` on entity type `Renox::User` not found | did you mean `org`?",
            r#"policy-invalid 0.cedar «context.nwo»: attribute `nwo` in context for Renox::Action::"realtime.subscribe" not found | did you mean `now`?"#,
            r#"policy-invalid 0.cedar «context.weather»: attribute `weather` in context for Renox::Action::"realtime.subscribe" not found"#,
            "policy-invalid 0.cedar «Ticket»: unrecognized entity type `Ticket` | did you mean `App::Ticket`?",
            "policy-invalid 0.cedar «App::Coupon»: unrecognized entity type `App::Coupon` | declare it in `authz.entities` or in the app's schema",
            r#"policy-invalid 0.cedar «Action::"seat.hold"»: unrecognized action `Action::"seat.hold"` | write the action with its namespace: `Renox::Action::"seat.hold"`"#,
            r#"policy-invalid 0.cedar «Renox::Action::"ticket.raed"»: unrecognized action `Renox::Action::"ticket.raed"` | did you mean `Renox::Action::"ticket.read"`?"#,
            r#"policy-invalid 0.cedar «Action::"cart.fill"»: unrecognized action `Action::"cart.fill"` | declare it in `authz.actions` and write it as `Renox::Action::"cart.fill"`"#,
        ]
    );
    assert_eq!(
        faults_of(&when("resource.holder == principal.id")),
        ["policy-invalid 0.cedar «resource.holder»: attribute `holder` on entity type `App::Ticket` not found | a \
          policy sees only the `attrs` of `authz.entities`, or those that the app's schema declares"]
    );
}

#[test]
fn an_unknown_action_in_the_scope_is_one_fault_and_ties_go_to_the_first_name() {
    let mut job = job(&[r#"permit (principal, action == Renox::Action::"a.x", resource) when { resource.used };"#]);
    job.owners[0].actions.extend(('a'..='w').rev().map(|letter| format!("a.{letter}")));
    assert_eq!(
        faults(&job),
        [
            r#"policy-invalid 0.cedar «Renox::Action::"a.x"»: unrecognized action `Renox::Action::"a.x"` | did you mean `Renox::Action::"a.a"`?"#
        ]
    );
}

#[test]
fn cedars_warnings_are_warnings() {
    let files = [
        r#"permit (principal == Renox::Role::"usher", action, resource);"#,
        "permit (principal, action, resource) when { 1 == 2 };",
        &when("resource.venue == \"pаris\""),
    ];
    assert_eq!(
        faults(&job(&files)),
        [
            format!(
                "warning policy-warning 0.cedar «{}»: unable to find an applicable action given the policy scope \
                 constraints | try replacing `==` with `in` in the principal clause",
                files[0]
            ),
            format!(
                "warning policy-warning 1.cedar «{}»: policy is impossible: the policy expression evaluates to false \
                 for all valid requests",
                files[1]
            ),
            "warning policy-warning 2.cedar «\"pаris\"»: string `\"pаris\"` contains mixed scripts".to_owned(),
        ]
    );
}

#[test]
fn only_errors_that_depend_on_an_unknown_column_are_warnings() {
    let unknown = |condition: &str| {
        let mut job = job(&[&when(condition)]);
        job.owners[0].entities[0].attrs.iter_mut().for_each(|attr| attr.kind = AttributeKind::Unknown);
        job
    };
    let expected_long = "policy-unknown-column: unexpected type: expected Long but saw String";
    let expected_bool = "policy-unknown-column: unexpected type: expected Bool but saw String";

    assert_eq!(reasons(&unknown("resource.venue == principal.org")), NOTHING);
    assert_eq!(reasons(&unknown("resource.price < resource.used")), [expected_long, expected_long]);
    let mixed = r#"context has request && resource.price > 1 && resource.used && resource.venue like "a*"
                   && context.request.path == "/""#;
    assert_eq!(reasons(&unknown(mixed)), [expected_long, expected_bool]);
    assert_eq!(check(&unknown(mixed)).iter().map(|fault| fault.warning).collect::<Vec<_>>(), [true, true]);
    assert_eq!(
        reasons(&unknown("resource.price > 1 && principal.org > 1 && resource.seat && resource.venue.isEmpty()")),
        [
            expected_long,
            "policy-invalid: unexpected type: expected Long but saw String",
            "policy-invalid: attribute `seat` on entity type `App::Ticket` not found",
            "policy-invalid: unexpected type: expected Set<__cedar::internal::Any> but saw String",
        ]
    );

    let replaced = with_schema("namespace App { entity Ticket { price: String }; }", unknown("resource.price > 1"));
    assert_eq!(reasons(&replaced), ["policy-invalid: unexpected type: expected Long but saw String"]);
}
