//! Filters, tests and functions must be the worker's.

use renox_artifact::internal::text::{Quoted, listed};

use super::arguments;
use crate::analysis::templates::Templates;
use crate::formats::template::{Call, Callee};
use crate::rules::Context;
use crate::rules::shared::repeats::Repeats;
use crate::worker::{FILTERS, FUNCTIONS, LOOP_METHODS, STAND_INS, TESTS};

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
                arguments::check(cx, template, call, signature, repeats);
                continue;
            }
            repeats.once_at(template.when(call.is_certain), &[noun, call.name], template, &|| {
                let names = || offered.iter().map(|(name, _)| *name).filter(|name| !name.starts_with("__"));
                fault!(cx, id, template.place(&call.at), "the worker has no {noun} {}", Quoted(call.name))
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
