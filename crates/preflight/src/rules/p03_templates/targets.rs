//! What `extends`, `include` and `import` name must be a listed template.

use renox_artifact::When;
use renox_artifact::internal::Recorded;
use renox_artifact::internal::text::Quoted;

use crate::analysis::Deployment;
use crate::analysis::templates::{Template, Templates};
use crate::formats::template::{Mention, mentioned_templates};
use crate::rules::Context;
use crate::rules::shared::repeats::Repeats;

pub(super) fn check<'c>(
    cx: &Context<'c>,
    deployment: &Deployment<'_>,
    templates: &Templates<'_>,
    repeats: &mut Repeats<'c>,
) {
    // V14 has spoken of a file that is there and not listed.
    let is_missing =
        |name: &str| templates.listed.lacks(name) && deployment.tree.lacks(&format!("templates/{name}.jinja"));
    // What the worker finds at load comes first, since it strikes first.
    for template in templates.iter() {
        for Mention { name, at } in mentioned_templates(template.text()).filter(|mention| is_missing(mention.name)) {
            repeats.once(&["target", name], template, &|| {
                let finding =
                    fault!(cx, "unknown-target", template.place(&at), "no template has the id {}", Quoted(name));
                let is_parsed = || template.outline().references.iter().any(|reference| reference.spot.at == at);
                let help = "the worker searches the text for this tag, comments and raw text included; remove it";
                with_help(finding.help_with(|| (!is_parsed()).then(|| help.to_owned())), templates, template, name)
                    .when(When::Activation)
            });
        }
    }
    for template in templates.iter() {
        let needed = template.outline().references.iter().filter(|reference| !reference.is_optional);
        for reference in needed.filter(|reference| reference.names.iter().all(|name| is_missing(name))) {
            let Some(name) = reference.names.first() else { continue };
            repeats.once_at(template.when(reference.spot.is_certain()), &["target", name], template, &|| {
                let place = template.place(&reference.spot.at);
                let others = if reference.names.len() > 1 { ", or any other in the list" } else { "" };
                let finding = fault!(cx, "unknown-target", place, "no template has the id {}{others}", Quoted(name));
                with_help(finding, templates, template, name)
            });
        }
        if let Some(second) =
            template.outline().references.iter().filter(|it| it.is_extends && it.spot.is_certain()).nth(1)
        {
            fault!(cx, "extends-twice", template.place(&second.spot.at), "the template already extends another")
                .when(template.when(true));
        }
    }
}

fn with_help<'c>(finding: Recorded<'c>, templates: &Templates<'_>, from: &Template<'_>, name: &str) -> Recorded<'c> {
    let by_ending = || {
        let bare = name.trim_start_matches(['.', '/', '@']).trim_end_matches(".jinja").trim_end_matches(".html");
        let ending = format!("/{}", bare.trim_start_matches("templates/"));
        let alike = templates.listed.keys().filter(|id| ending.strip_prefix('/') == Some(id) || id.ends_with(&ending));
        let meant = alike.max_by_key(|id| id.bytes().zip(from.id.bytes()).take_while(|(a, b)| a == b).count())?;
        Some(format!("write the whole id, with no extension: {}", Quoted(meant)))
    };
    finding.help_with(by_ending).suggest(name, templates.listed.keys())
}
