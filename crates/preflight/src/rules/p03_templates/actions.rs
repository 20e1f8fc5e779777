//! `can` must name a declared action.

use std::ops::Range;

use renox_artifact::internal::Severity;
use renox_artifact::internal::text::Quoted;
use renox_artifact::manifest::PLATFORM_ACTION;
use renox_artifact::{Manifest, When};

use crate::analysis::templates::{Template, Templates};
use crate::formats::template::{Callee, mentioned_actions};
use crate::rules::Context;
use crate::rules::shared::repeats::Repeats;

pub(super) fn check<'c>(cx: &Context<'c>, manifest: &Manifest, templates: &Templates<'_>, repeats: &mut Repeats<'c>) {
    let lists = || manifest.owners().filter_map(|owner| Some(&owner.authz?.actions));
    if !manifest.modules.complete || lists().any(|actions| !actions.complete) {
        return cx.skip("the actions of templates are not looked up: a list of them could not be read");
    }
    let declared: foldhash::HashSet<&str> = lists().flat_map(|actions| actions.names()).collect();
    let mut require = |template: &Template<'_>, action: &str, at: &Range<usize>, severity| {
        if action == PLATFORM_ACTION || declared.contains(action) {
            return;
        }
        repeats.once(&["action", action], template, &|| {
            let reason = format_args!("no authz.actions declares the action {}", Quoted(action));
            let finding = cx.record(severity, id!("unknown-action"), template.place(at), reason);
            let finding = finding.suggest(action, declared.iter().copied());
            match severity {
                Severity::Violation => finding
                    .when(When::Activation)
                    .help("the worker takes whatever follows can(\" in a {% %} tag, in comments and raw text too"),
                Severity::Warning => finding.help("this check never passes"),
            }
        });
    };
    // The worker searches only if some action is declared.
    for template in templates.iter().filter(|_| !declared.is_empty()) {
        for mention in mentioned_actions(template.text()) {
            require(template, mention.name, &mention.at, Severity::Violation);
        }
    }
    for template in templates.iter() {
        for call in template.outline().calls.iter().filter(|call| call.callee == Callee::Function && call.name == "can")
        {
            if let Some(action) = call.first.as_ref().and_then(|action| action.as_str()) {
                require(template, action, &call.at, Severity::Warning);
            }
        }
    }
}
