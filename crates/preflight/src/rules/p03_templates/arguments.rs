//! A filter, test or function must get arguments that it takes.

use minijinja::Value;
use minijinja::value::ValueKind;
use renox_artifact::internal::text::{Quoted, listed};
use renox_artifact::manifest::TemplateKind;

use crate::analysis::templates::Template;
use crate::formats::template::{Call, Callee, Loop};
use crate::rules::Context;
use crate::rules::shared::repeats::Repeats;
use crate::worker::{DATE_STYLES, Signature, WITH_INTEGER_FIRST, WITH_KEYWORDS};

pub(super) fn check<'c>(
    cx: &Context<'c>,
    template: &Template<'_>,
    call: &Call<'_>,
    signature: &Signature,
    repeats: &mut Repeats<'c>,
) {
    let (name, place, when) = (call.name, || template.place(&call.at), template.when(call.is_certain));
    let reason =
        wrong_count(call, signature).or_else(|| wrong_literal(call).or(wrong_loop(template, call)).map(Into::into));
    if let Some(reason) = reason {
        repeats.once_at(when, &["arguments", name, &reason], template, &|| {
            fault!(cx, "bad-arguments", place(), "{name} {reason}")
                .help_with(|| (name == "can").then(|| "without a resource, write can(\"action\", none)".to_owned()))
                .help_with(|| call.has_keywords.then(|| "give the values in order, without their names".to_owned()))
        });
    }
    let style = call.first.as_ref().and_then(|style| style.as_str()).filter(|_| name == "date");
    if let Some(style) = style.filter(|style| !DATE_STYLES.contains(style)) {
        repeats.once_at(when, &["style", style], template, &|| {
            fault!(cx, "unknown-date-style", place(), "date has no style {}", Quoted(style))
                .suggest(style, DATE_STYLES.into_iter())
                .help_with(|| Some(format!("the styles are {}", listed(&mut DATE_STYLES.into_iter(), "and"))))
        });
    }
}

fn wrong_count(call: &Call<'_>, (_, allowed): &Signature) -> Option<String> {
    let (given, min, max) = (call.positional, *allowed.start(), *allowed.end());
    let plural = |count| if count == 1 { "" } else { "s" };
    if max == 0 {
        (given > 0 || call.has_keywords).then(|| "takes no arguments".to_owned())
    } else if call.has_keywords && !WITH_KEYWORDS.contains(&call.name) {
        Some("takes no keyword arguments".to_owned())
    } else if given > max {
        Some(format!("takes {}{max} argument{}, not {given}", if min == max { "" } else { "at most " }, plural(max)))
    } else if given < min && !call.has_splat {
        Some(format!("takes {}{min} argument{}, not {given}", if min == max { "" } else { "at least " }, plural(min)))
    } else {
        None
    }
}

fn wrong_literal(call: &Call<'_>) -> Option<&'static str> {
    let is_currency = |code: &str| code.len() == 3 && code.bytes().all(|byte| byte.is_ascii_uppercase());
    let is_number =
        |value: &Value| value.is_number() || value.as_str().is_some_and(|it| it.trim().parse::<f64>().is_ok());
    let (input, first) =
        (call.input.as_ref().filter(|it| !it.is_none()), call.first.as_ref().filter(|it| !it.is_none()));
    Some(match (call.name, first.map(Value::kind)) {
        _ if call.callee != Callee::Filter => return None,
        ("money" | "number", _) if input.is_some_and(|input| !is_number(input)) => {
            "takes a number, or a string that holds one"
        }
        ("money", Some(_)) if !first?.as_str().is_some_and(is_currency) => {
            "takes a currency code of three capital letters, such as \"EUR\""
        }
        ("date", Some(kind)) if kind != ValueKind::String => "takes the name of a style, such as \"long\"",
        ("t", Some(kind)) if kind != ValueKind::Map => "takes its values as a map, or as keyword arguments",
        (name, Some(ValueKind::String | ValueKind::Seq | ValueKind::Map)) if WITH_INTEGER_FIRST.contains(&name) => {
            "takes a whole number first, without quotes"
        }
        _ => return None,
    })
}

fn wrong_loop(template: &Template<'_>, call: &Call<'_>) -> Option<&'static str> {
    let may_recurse = match call.innermost_loop {
        Some(innermost) => innermost == Loop::Recursive,
        // The template that includes it may have the loop.
        None => template.kind() == Some(TemplateKind::Partial),
    };
    let is_wrong = call.callee == Callee::Function && call.name == "loop" && !may_recurse;
    is_wrong.then_some("can be called only in a \"for … recursive\"")
}
