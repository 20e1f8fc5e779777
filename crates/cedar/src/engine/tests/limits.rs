use super::*;
use crate::limits::*;

const TOO_NESTED: &str = "policy-limit: brackets nest more than 32 deep";
const TOO_CHAINED: &str = "policy-limit: a policy chains more than 128 operations";
const TOO_MANY_STEPS: &str = "policy-limit: validating the policies up to this one takes more than 10,000,000 steps";

fn reasons_when(condition: &str) -> Vec<String> {
    reasons(&job(&[&when(condition)]))
}

fn reasons_of_schema(schema: &str) -> Vec<String> {
    reasons(&with_schema(schema, job(&[])))
}

fn nested(open: &str, inner: &str, close: &str, times: usize) -> String {
    format!("{}{inner}{}", open.repeat(times), close.repeat(times))
}

fn numbered(count: usize, separator: &str, item: impl Fn(usize) -> String) -> String {
    (0..count).map(item).collect::<Vec<_>>().join(separator)
}

fn large_job(actions: usize, entities: usize, policies: &str) -> Job {
    let entities = (0..entities).map(|i| entity(&format!("T{i}"), &[("org", AttributeKind::String)])).collect();
    let actions = (0..actions).map(|i| format!("do.a{i}")).collect();
    Job { owners: vec![Owner { actions, ..owner("app", &[], &[], entities) }], ..job(&[policies]) }
}

/// Each shape puts an unknown attribute at its deepest point, which only a type checker that got there reports.
#[test]
fn every_shape_is_checked_to_the_bottom_at_its_cap_and_refused_past_it() {
    let shapes = [
        ("(", ")", 31),
        ("[", "]", 31),
        ("{a: ", "}", 31),
        ("[true].contains(", ")", 17),
        ("!!(", ")", 24),
        ("", " || resource.used", 121),
        ("", " && resource.used", 121),
        ("", " + 1", 121),
        ("", " * 2", 121),
        ("", ".a", 121),
        ("", "[\"a\"]", 40),
        ("", " } when { resource.used", 40),
        ("if resource.price == 1 then resource.used else ", "", 120),
        ("if ", " then true else false", 121),
    ];
    let test = move || {
        for (open, close, deepest) in shapes {
            let reasons_at = |times| reasons_when(&nested(open, "context.lost", close, times));
            for times in [deepest + 1, 5000] {
                let refusal = if open.contains(['(', '[', '{']) && times > 31 { TOO_NESTED } else { TOO_CHAINED };
                assert_eq!(reasons_at(times), [refusal], "{open}{close}");
            }
            let lost = r#"policy-invalid: attribute `lost` in context for Renox::Action::"ticket.read" not found"#;
            assert!(reasons_at(deepest).iter().any(|reason| reason == lost), "{open}{close}");
        }
    };
    std::thread::Builder::new().stack_size(2 * 1024 * 1024).spawn(test).unwrap().join().unwrap();
}

#[test]
fn chains_add_up_through_brackets_and_names_do_not_end_them() {
    let chain = " || resource.used".repeat(50);
    assert_eq!(reasons_when(&nested("(", "false", &format!("{chain})"), 2)), NOTHING);
    assert_eq!(reasons_when(&nested("(", "false", &format!("{chain})"), 3)), [TOO_CHAINED]);
    assert_eq!(reasons_when(&format!("resource{}", ".then".repeat(5000))), [TOO_CHAINED]);
    assert_eq!(reasons_when(&format!("context has a{}", ".a".repeat(5000))), [TOO_CHAINED]);
    assert_eq!(reasons_when(&format!("{}true", "!".repeat(5000))), [TOO_CHAINED]);
}

#[test]
fn comments_and_strings_count_for_nothing_and_hide_nothing() {
    let brackets = "(".repeat(100);
    assert_eq!(reasons_when(&format!("// {brackets}\n resource.venue == \"\\\";{brackets}\"")), NOTHING);
    assert_eq!(reasons_when(&format!("// ends at a carriage return\r{brackets}")), [TOO_NESTED]);
    assert_eq!(reasons_when(&format!("\"//\\\\\" == {brackets}")), [TOO_NESTED]);
}

#[test]
fn caps_nested_is_in() {
    let is_in =
        |times| nested("(if ", "principal", " is Renox::User in principal then principal else principal)", times);
    assert_eq!(reasons_when(&format!("{} == principal", is_in(3))), NOTHING);
    assert_eq!(reasons_when(&is_in(4)), ["policy-limit: `is … in` tests nest more than 3 deep"]);
    assert_eq!(reasons_when(&["resource is App::Ticket in resource"; 20].join(" || ")), NOTHING);
}

#[test]
fn caps_sizes() {
    let string = |bytes| format!("resource.venue == \"{}\"", "a".repeat(bytes));
    assert_eq!(reasons_when(&string(MAX_CEDAR_STRING_BYTES)), NOTHING);
    assert_eq!(
        reasons_when(&string(MAX_CEDAR_STRING_BYTES + 1)),
        ["policy-limit: a string is longer than 4,096 bytes"]
    );
    assert_eq!(reasons_when(&"A::".repeat(100)), ["policy-limit: a name is longer than 256 bytes"]);
    assert_eq!(reasons_when(&format!("[{}].contains(1)", "1,".repeat(2000))), NOTHING);
    assert_eq!(
        reasons_when(&format!("[{}]", "1,".repeat(25_000))),
        ["policy-limit: a policy has more than 50,000 tokens"]
    );
    assert_eq!(
        reasons(&job(&[&" ".repeat(MAX_POLICY_SET_BYTES), " "])),
        ["policy-limit: the policy files hold more than 4,194,304 bytes"]
    );
    assert_eq!(
        reasons(&job(&[&";".repeat(MAX_POLICY_SET_TOKENS), ";"])),
        ["policy-limit: the policy files hold more than 500,000 tokens"]
    );
}

#[test]
fn stops_after_too_many_errors() {
    let broken = ";".repeat(MAX_POLICY_FAULTS + 1);
    let mut expected = vec!["policy-syntax: unexpected token `;`"; MAX_POLICY_FAULTS + 1];
    expected.push("policy-limit: the policies have more than 5,000 errors; the rest were not read");
    assert_eq!(reasons(&job(&[&broken, "never read"])), expected);
}

#[test]
fn stops_after_too_much_that_does_not_parse() {
    let broken = when(&format!("@{}", " ".repeat(MAX_UNPARSED_POLICY_BYTES / 2)));
    assert_eq!(
        reasons(&job(&[broken.as_str(); 3])),
        [
            "policy-syntax: unexpected token `@`",
            "policy-syntax: unexpected token `@`",
            "policy-limit: more than 65,536 bytes of policies do not parse; the rest were not read",
        ]
    );
}

#[test]
fn accepts_a_chain_of_a_hundred_ordinary_terms() {
    let chain = numbered(100, " || ", |i| format!("[\"v{i}\", principal.org].contains(resource.venue)"));
    assert_eq!(reasons_when(&format!("context.mfa_verified && !({chain})")), NOTHING);
}

#[test]
fn too_many_warnings_are_cut_and_hide_no_error() {
    let files = [when(&format!("[{}].isEmpty()", "\"aб\",".repeat(MAX_POLICY_FAULTS + 1))), when("1")];
    let mut expected = vec!["policy-warning: string `\"aб\"` contains mixed scripts"; MAX_POLICY_FAULTS];
    expected.push("policy-invalid: unexpected type: expected Bool but saw Long");
    assert_eq!(reasons(&job(&[&files[0], &files[1]])), expected);
}

#[test]
fn does_not_spell_out_a_tag_that_doubles_with_each_if() {
    let tag = nested("if true then ", "\"a\"", " else \"b\"", 100);
    assert_eq!(
        reasons_when(&format!("resource.getTag({tag})")),
        ["policy-invalid: unable to guarantee safety of access to tag `\"…\"` on entity type `App::Ticket`"]
    );
}

#[test]
fn accepts_two_thousand_policies_under_a_large_schema() {
    let policies = numbered(2000, "\n", |i| {
        let (action, resource) = (format!("Renox::Action::\"do.a{}\"", i % 200), format!("App::T{}", i % 50));
        match i % 10 {
            0 => "forbid (principal, action, resource) unless { context.mfa_verified };".to_owned(),
            1 => format!(
                "permit (principal is Renox::User, action == {action}, resource) when {{ resource has org && resource.org == principal.org }};"
            ),
            _ => format!(
                "permit (principal in Renox::Role::\"r{i}\", action in [{action}], resource is {resource}) when {{ resource.org == principal.org }};"
            ),
        }
    });
    assert_eq!(reasons(&large_job(200, 50, &policies)), NOTHING);
}

#[test]
fn refuses_a_policy_that_tells_too_many_requests_apart() {
    let actions = numbered(110, " || ", |i| format!("action == Renox::Action::\"do.a{i}\""));
    let policy = format!("permit (principal, action, resource) when {{ principal == resource || {actions} }};");
    assert_eq!(reasons(&large_job(200, 300, &policy)), [TOO_MANY_STEPS]);
}

#[test]
fn refuses_a_search_for_many_long_attributes_among_many_long_keys() {
    let long = "k".repeat(4000);
    let record = numbered(100, ", ", |i| format!("\"{long}{i}\": 1"));
    assert_eq!(reasons_when(&format!("{{{record}}}[\"{long}\"]")), [TOO_MANY_STEPS]);
}

#[test]
fn caps_the_merged_schema() {
    let more_than = |what| [format!("schema-limit: the merged schema has more than {what}")];
    let combinations = more_than("2,000,000 combinations of action, principal type and resource type");
    assert_eq!(reasons(&large_job(1, 2049, "")), more_than("2,048 entity types"));
    assert_eq!(reasons(&large_job(4097, 1, "")), more_than("4,096 actions"));
    assert_eq!(reasons(&large_job(2000, 333, "")), combinations);

    let (types, actions) = (numbered(130, ", ", |i| format!("E{i}")), numbered(130, ", ", |i| format!("a{i}")));
    let cube = format!("entity {types}; action {actions} appliesTo {{ principal: [{types}], resource: [{types}] }};");
    assert_eq!(reasons_of_schema(&cube), combinations);
}

#[test]
fn caps_the_apps_schema() {
    let refusal =
        |schema: &str| reasons_of_schema(schema).join("\n").strip_prefix("schema-limit: ").unwrap().to_owned();
    let record = |count| numbered(count, ", ", |i| format!("a{i}: Long"));
    let names = |count| numbered(count, ", ", |i| format!("E{i}"));
    let types = |count, body: fn(usize) -> String| {
        format!("type T0 = Long; {}", numbered(count, "", |i| format!("type T{} = {};", i + 1, body(i))))
    };
    let parents = |count| format!("entity E0; {}", numbered(count, "", |i| format!("entity E{} in E{i};", i + 1)));
    let doubling: fn(usize) -> String = |i| format!("{{ a: T{i}, b: T{i} }}");
    let expanded = "with its common types expanded,";

    assert_eq!(refusal(&" ".repeat(MAX_SCHEMA_BYTES + 1)), "the schema is larger than 1,048,576 bytes");
    assert_eq!(refusal(&format!("type T = {};", nested("Set<", "Long", ">", 33))), "brackets nest more than 32 deep");
    assert_eq!(refusal(&format!("entity E {{ {} }};", record(2500))), "a declaration has more than 10,000 tokens");
    assert_eq!(
        refusal(&format!("entity {} {{ {} }};", names(300), record(300))),
        "the schema has more than 250,000 tokens"
    );
    assert_eq!(refusal(&types(33, |i| format!("Set<T{i}>"))), format!("{expanded} a type nests more than 32 deep"));
    assert_eq!(refusal(&types(30, doubling)), format!("{expanded} a type has more than 10,000 parts"));
    assert_eq!(
        refusal(&format!("{} entity {} {{ a: T12 }};", types(12, doubling), names(100))),
        format!("{expanded} the schema has more than 500,000 parts")
    );
    assert_eq!(refusal(&parents(MAX_SCHEMA_PARENTS + 1)), "the schema names more than 500 parents after `in`");

    assert_eq!(reasons_of_schema(&format!("type T = {};", nested("Set<", "Long", ">", 32))), NOTHING);
    assert_eq!(reasons_of_schema(&types(2000, |i| format!("T{i}"))), NOTHING);
    assert_eq!(reasons_of_schema(&parents(MAX_SCHEMA_PARENTS)), NOTHING);
}
