//! The JSON Schema keywords that the cell can enforce on a tool's arguments.

use crate::base::text::Quoted;
use crate::formats::json::{Node, Value};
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

/// Recurses no deeper than a JSON document may nest.
pub(crate) fn check(cx: &Context<'_>, schema: Node<'_>) {
    if !matches!(schema.value(), Value::Object(_) | Value::Flag(_)) {
        fault!(cx, "bad-tool-input", schema.mark(), "a schema is an object or a boolean");
    }
    for (member, value) in schema.members().filter_map(|member| Some((member, member.value?))) {
        let keyword = member.name;
        let (is_map, is_list) = (MAP_OF_SCHEMAS.contains(&keyword), LIST_OF_SCHEMAS.contains(&keyword));
        match value.value() {
            _ if PLAIN.contains(&keyword) => {}
            _ if ONE_SCHEMA.contains(&keyword) => check(cx, value),
            Value::Object(_) if is_map => {
                value.members().filter_map(|member| member.value).for_each(|schema| check(cx, schema))
            }
            Value::Array(_) if is_list => value.items().for_each(|schema| check(cx, schema)),
            _ if is_map || is_list => {
                fault!(
                    cx,
                    "bad-tool-input",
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
                    "the platform does not enforce the keyword {} on a tool's input",
                    Quoted(keyword)
                )
                .help_with(|| instead.map(str::to_owned))
                .suggest(keyword, PLAIN.into_iter().chain(MAP_OF_SCHEMAS).chain(ONE_SCHEMA).chain(LIST_OF_SCHEMAS))
                .help("remove it, and check the value in the tool's code");
            }
        }
    }
}
