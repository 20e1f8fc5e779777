//! Filters, tests and functions must be the worker's, and get arguments that they take.

use minijinja::value::ValueKind;
use renox_artifact::internal::text::{Quoted, listed};

use super::repeats::Repeats;
use crate::analysis::templates::{Template, Templates};
use crate::formats::template::{Call, Callee};
use crate::rules::Context;
use crate::worker::{DATE_STYLES, FILTERS, FUNCTIONS, LOOP_METHODS, STAND_INS, Signature, TESTS};

pub(super) fn check<'c>(cx: &Context<'c>, templates: &Templates<'_>, repeats: &mut Repeats<'c>) {
    for template in templates.iter() {
        for call in &template.outline().calls {
            let (noun, offered, id) = match call.callee {
                Callee::Filter => ("filter", FILTERS, id!("unknown-filter")),
                Callee::Test => ("test", TESTS, id!("unknown-test")),
                Callee::Function | Callee::Super(_) => ("function", FUNCTIONS, id!("unknown-function")),
                Callee::Method => ("method", LOOP_METHODS, id!("unknown-function")),
                Callee::Block => continue,
            };
            if let Some(signature) = offered.iter().find(|(name, _)| *name == call.name) {
                check_arguments(cx, template, call, signature, repeats);
                continue;
            }
            repeats.once(&[noun, call.name], template, &|| {
                let names = || offered.iter().map(|(name, _)| *name).filter(|name| !name.starts_with("__"));
                fault!(cx, id, template.place(&call.at), "the worker has no {noun} {}", Quoted(call.name))
                    .when(template.when(call.is_certain))
                    .help_with(|| stand_in(call))
                    .suggest(call.name, names())
                    .help_with(|| match call.callee {
                        Callee::Filter | Callee::Test => {
                            Some(format!("the {noun}s are {}", listed(&mut names(), "and")))
                        }
                        _ => Some("template data has no functions or methods; work the value out in load".to_owned()),
                    })
            });
        }
    }
}

fn stand_in(call: &Call<'_>) -> Option<String> {
    if call.callee == Callee::Filter {
        STAND_INS.iter().find(|(absent, _)| *absent == call.name).map(|(_, filter)| format!("use the filter {filter}"))
    } else {
        let is_filter = call.callee != Callee::Test && FILTERS.iter().any(|(name, _)| *name == call.name);
        is_filter.then(|| format!("it is a filter: write \"value | {}\"", call.name))
    }
}

fn check_arguments<'c>(
    cx: &Context<'c>,
    template: &Template<'_>,
    call: &Call<'_>,
    signature: &Signature,
    repeats: &mut Repeats<'c>,
) {
    let name = call.name;
    if let Some(reason) = wrong_count(call, signature).or_else(|| wrong_literal(call)) {
        repeats.once(&["arguments", name, &reason], template, &|| {
            fault!(cx, "bad-arguments", template.place(&call.at), "{name} {reason}")
                .when(template.when(call.is_certain))
                .help_with(|| (name == "can").then(|| "without a resource, write can(\"action\", none)".to_owned()))
        });
    }
    let style = call.first.as_ref().and_then(|style| style.as_str()).filter(|_| name == "date");
    if let Some(style) = style.filter(|style| !DATE_STYLES.contains(style)) {
        repeats.once(&["style", style], template, &|| {
            caution!(cx, "unknown-date-style", template.place(&call.at), "date has no style {}", Quoted(style))
                .suggest(style, DATE_STYLES.into_iter())
                .help_with(|| Some(format!("the styles are {}", listed(&mut DATE_STYLES.into_iter(), "and"))))
        });
    }
}

fn wrong_count(call: &Call<'_>, (_, allowed): &Signature) -> Option<String> {
    let (given, min, max) = (call.positional, *allowed.start(), *allowed.end());
    let is_wrong = given > max || if call.has_keywords { max == 0 } else { given < min && !call.has_splat };
    is_wrong.then(|| match max {
        0 => "takes no arguments".to_owned(),
        _ => {
            let (bound, plural) = (if min == max { "" } else { "at most " }, if max == 1 { "" } else { "s" });
            format!("takes {bound}{max} argument{plural}, not {given}")
        }
    })
}

fn wrong_literal(call: &Call<'_>) -> Option<String> {
    let is_currency = |code: &str| code.len() == 3 && code.bytes().all(|byte| byte.is_ascii_uppercase());
    let code = call.first.as_ref().filter(|code| !code.is_none());
    let reason = match (call.name, call.input) {
        ("money", _) if code.is_some_and(|code| !code.as_str().is_some_and(is_currency)) => {
            "takes a currency code of three capital letters, such as \"EUR\""
        }
        ("money" | "number", Some(ValueKind::String)) => "fails on anything but a number, and this is a string",
        _ => return None,
    };
    Some(reason.to_owned())
}
