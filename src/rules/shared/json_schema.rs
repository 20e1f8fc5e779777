//! The JSON Schema keywords that the cell can enforce on a tool's arguments or an event's payload.

use crate::base::Id;
use crate::base::text::Quoted;
use crate::formats::json::{Node, Value};
use crate::model::manifest::Text;
use crate::rules::Context;

#[rustfmt::skip]
const PLAIN: [&str; 26] = [
    "$schema", "$id", "$comment", "title", "description", "contentEncoding", "format", "examples", "default", "$ref",
    "type", "enum", "const", "required", "minProperties", "maxProperties", "minItems", "maxItems", "uniqueItems",
    "minLength", "maxLength", "pattern", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum",
];
const MAP_OF_SCHEMAS: [&str; 3] = ["properties", "patternProperties", "$defs"];
const ONE_SCHEMA: [&str; 7] = ["additionalProperties", "propertyNames", "items", "not", "if", "then", "else"];
const LIST_OF_SCHEMAS: [&str; 4] = ["prefixItems", "oneOf", "anyOf", "allOf"];

/// What a schema describes.
pub(crate) struct Subject {
    pub malformed: Id,
    pub name: &'static str,
    /// What receives the value.
    pub code: &'static str,
}

/// `schema` is a value of the manifest.
pub(crate) fn check(cx: &Context<'_>, schema: &Text, subject: &Subject) {
    if let Some(node) = cx.facts.document.as_ref().and_then(|document| document.node(schema.at)) {
        check_node(cx, node, subject);
    }
}

/// Recurses no deeper than a JSON document may nest.
fn check_node(cx: &Context<'_>, schema: Node<'_>, subject: &Subject) {
    if !matches!(schema.value(), Value::Object(_) | Value::Flag(_)) {
        fault!(cx, subject.malformed, schema.mark(), "a schema is an object or a boolean");
    }
    for (member, value) in schema.members().filter_map(|member| Some((member, member.value?))) {
        let keyword = member.name;
        let (is_map, is_list) = (MAP_OF_SCHEMAS.contains(&keyword), LIST_OF_SCHEMAS.contains(&keyword));
        match value.value() {
            _ if PLAIN.contains(&keyword) => {}
            _ if ONE_SCHEMA.contains(&keyword) => check_node(cx, value, subject),
            Value::Object(_) if is_map => {
                value.members().filter_map(|member| member.value).for_each(|schema| check_node(cx, schema, subject))
            }
            Value::Array(_) if is_list => value.items().for_each(|schema| check_node(cx, schema, subject)),
            _ if is_map || is_list => {
                fault!(
                    cx,
                    subject.malformed,
                    value.mark(),
                    "{keyword} takes {} of schemas",
                    if is_map { "an object" } else { "an array" }
                );
            }
            _ => {
                let instead = match keyword {
                    "nullable" => Some("add \"null\" to the type instead"),
                    "definitions" => Some("write $defs instead"),
                    _ => None,
                };
                fault!(
                    cx,
                    "unsupported-keyword",
                    member.key,
                    "the platform does not enforce the keyword {} on {}",
                    Quoted(keyword),
                    subject.name
                )
                .help_with(|| instead.map(str::to_owned))
                .suggest(keyword, PLAIN.into_iter().chain(MAP_OF_SCHEMAS).chain(ONE_SCHEMA).chain(LIST_OF_SCHEMAS))
                .help_with(|| Some(format!("remove it, and check the value in the {}'s code", subject.code)));
            }
        }
    }
}
