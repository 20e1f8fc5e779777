//! Holds the choice of requests to Cedar's own validator, which checks them all.

use std::collections::BTreeSet;

use cedar_policy::{Schema, ValidationError, ValidationMode, Validator};
use fastrand::Rng;

use super::*;
use crate::engine::wording::labelled_ranges;
use crate::merged_schema;

const SCHEMA: &str = r#"namespace App {
    entity Hall { open?: Bool } tags Long;
    entity Ticket in Hall { price: Long, used: Bool };
    entity Tier enum ["gold"];
    action upkeep;
    action sweep, mop in upkeep appliesTo { principal: Renox::System, resource: Hall, context: { now: String } };
    action lock in [sweep, Renox::Action::"sensitive"] appliesTo { principal: Renox::User, resource: [Hall, Ticket] };
}"#;

const ACTIONS: [&str; 9] = [
    r#"Renox::Action::"ticket.read""#,
    r#"Renox::Action::"ticket.void""#,
    r#"Renox::Action::"seat.hold""#,
    r#"Renox::Action::"sensitive""#,
    r#"Renox::Action::"realtime.subscribe""#,
    r#"App::Action::"upkeep""#,
    r#"App::Action::"sweep""#,
    r#"App::Action::"mop""#,
    r#"App::Action::"lock""#,
];

fn pick<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    rng.choice(choices).unwrap()
}

fn entity_scope(rng: &mut Rng, types: &[&str]) -> String {
    let (ty, other) = (pick(rng, types), pick(rng, types));
    match rng.u8(..8) {
        0 => format!(" == {ty}::\"a\""),
        1 => format!(" in {ty}::\"a\""),
        2 => format!(" is {ty} in {other}::\"a\""),
        3 | 4 => format!(" is {ty}"),
        _ => String::new(),
    }
}

fn action_test(rng: &mut Rng) -> String {
    match rng.u8(..3) {
        0 => format!("action == {}", pick(rng, &ACTIONS)),
        1 => format!("action in {}", pick(rng, &ACTIONS)),
        _ => format!("action in [{}]", (0..rng.u8(..3)).map(|_| pick(rng, &ACTIONS)).collect::<Vec<_>>().join(", ")),
    }
}

fn condition(rng: &mut Rng, depth: u8) -> String {
    let tests = [
        "true",
        "false",
        "principal is Renox::User",
        "principal has org",
        "principal.mfa_verified",
        r#"principal in Renox::Role::"a""#,
        "resource is App::Ticket",
        "resource has used",
        "resource.used",
        "resource has open",
        "resource.open",
        r#"resource.hasTag("a")"#,
        "context.now > 1",
        "context has request.path",
        r#"App::Tier::"tin" == App::Tier::"gold""#,
        r#"App::Action::"lock" in action"#,
    ];
    let mut inner = || condition(&mut rng.fork(), depth.saturating_sub(1));
    let [a, b] = if depth == 0 { Default::default() } else { [inner(), inner()] };
    match rng.u8(if depth == 0 { 4..8 } else { 0..8 }) {
        0 | 1 => format!("({a} && {b})"),
        2 => format!("({a} || {b})"),
        3 => format!("(if {a} then true else {b})"),
        4 => action_test(rng),
        _ => pick(rng, &tests).to_owned(),
    }
}

fn policy(rng: &mut Rng) -> String {
    let principal = entity_scope(rng, &["Renox::User", "Renox::User", "Renox::Role", "Renox::System"]);
    let action = if rng.bool() { action_test(rng) } else { "action".to_owned() };
    let resource = entity_scope(rng, &["App::Ticket", "App::Hall", "Renox::Global", "Renox::Topic"]);
    format!("permit (principal{principal}, {action}, resource{resource}) when {{ {} }};\n", condition(rng, 2))
}

#[test]
fn finds_errors_at_the_same_places_as_cedars_validator() {
    let mut rng = Rng::with_seed(24);
    let policies: Vec<_> = (0..600).map(|_| policy(&mut rng)).collect();
    let text = policies.concat();
    let job = with_schema(SCHEMA, job(&[&text]));
    let validator = Validator::new(Schema::from_cedarschema_str(&merged_schema(&job).unwrap()).unwrap().0);
    let line_of = |offset: usize| text.get(..offset).unwrap().matches('\n').count();

    let (mut errors, mut warned) = (BTreeSet::new(), BTreeSet::new());
    for fault in check(&job) {
        let Location::File { range: Some(range), .. } = fault.place else { panic!("{fault:?}") };
        if fault.warning {
            warned.insert(line_of(range.0));
        } else {
            errors.insert(range);
        }
    }

    let verdict = validator.validate(&text.parse().unwrap(), ValidationMode::Strict);
    let whole_policy = |error: &ValidationError| {
        let line: usize = error.policy_id().to_string().trim_start_matches("policy").parse().unwrap();
        let start = policies[..line].concat().len();
        (start, start + policies[line].trim_end().len())
    };
    let expected: BTreeSet<_> = (verdict.validation_errors())
        .map(|error| labelled_ranges(error).next().unwrap_or_else(|| whole_policy(error)))
        .collect();
    let invalid: BTreeSet<_> = expected.iter().map(|range| line_of(range.0)).collect();
    let expected_warned: BTreeSet<_> = (verdict.validation_warnings())
        .map(|warning| line_of(labelled_ranges(warning).next().unwrap().0))
        .filter(|line| !invalid.contains(line))
        .collect();

    assert_eq!(errors, expected);
    assert_eq!(warned, expected_warned);
    let valid = policies.len() - invalid.len() - warned.len();
    assert!(invalid.len().min(warned.len()).min(valid) > 75, "{} {} {valid}", invalid.len(), warned.len());
}
