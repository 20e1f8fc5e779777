use crate::expect::*;

fn with_event(name: &str, event: Value) -> Report {
    minimal(0).set("events", json!({ name: event })).under(Contract::V1_8)
}

#[test]
fn a_payload_keeps_to_the_keywords_of_a_tool_input() {
    with_event("app.paid", json!({ "payload": { "properties": { "sum": { "minimum": 0 } } }, "description": "" }))
        .passes();
    with_event("app.paid", json!({ "payload": { "properties": { "sum": { "multipleOf": 5 } } } }))
        .gives(&["V31 unsupported-keyword events.app.paid.payload.properties.sum.multipleOf"]);
    with_event("app.paid", json!({ "payload": { "anyOf": {} } }))
        .gives(&["V31 bad-payload events.app.paid.payload.anyOf"]);
}

#[test]
fn the_schema_has_the_names_and_the_count() {
    with_event("shop.paid", json!({ "payload": {} })).gives(&["V3 bad-format events.shop.paid"]);
    with_event("app.paid", json!({})).gives(&["V3 missing-key events.app.paid.payload"]);
    let events = |count| (0..count).map(|n| (format!("app.e{n}"), json!({ "payload": {} }))).collect::<Value>();
    minimal(1).set("events", events(64)).under(Contract::V1_8).passes();
    minimal(1).set("events", events(65)).under(Contract::V1_8).gives(&["V3 too-many events"]);
}
