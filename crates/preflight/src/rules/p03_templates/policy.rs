//! What the Content Security Policy blocks on a page: URLs, inline code, objects and frames of the app itself.

use std::borrow::Cow;
use std::cell::LazyCell;

use renox_artifact::internal::covering;
use renox_artifact::internal::text::Quoted;
use renox_artifact::manifest::{Csp, List, Text};

use crate::analysis::showing::Showing;
use crate::analysis::site::{decoded, split_target};
use crate::analysis::templates::{Template, Templates};
use crate::formats::template::{Destination, Inline, InlineKind, Link, Resource, Spot};
use crate::rules::Context;
use crate::rules::shared::repeats::Repeats;
use crate::worker::platform_path;

const USE_A_LISTENER: &str = "no nonce can allow it; use addEventListener in a script instead";

/// Why the policy blocks a link. Links with the same help have the same fault.
struct Block {
    what: &'static str,
    help: String,
}

pub(super) fn check<'c>(cx: &Context<'c>, csp: &Csp, templates: &Templates<'_>, repeats: &mut Repeats<'c>) {
    // What no page shows may be an email or a PDF, which has no policy.
    let shown = LazyCell::new(|| Showing::new(templates).shown());
    for template in templates.iter() {
        let is_shown = |spot: &Spot<'_>| shown.contains(&(template.position, spot.block));
        for link in &template.outline().links {
            let Some(Block { what, help }) = block(csp, link).filter(|_| is_shown(&link.spot)) else { continue };
            repeats.once(&["policy", what, &help], template, &|| {
                let (place, url) = (template.place(&link.spot.at), Quoted(template.text_at(&link.spot.at)));
                caution!(cx, "url-blocked", place, "the Content Security Policy blocks {what}{url}").help(&help)
            });
        }
        let mut has_style_attribute = false;
        for inline in template.outline().inline.iter().filter(|inline| !csp.report_only && is_shown(&inline.spot)) {
            // A template that has one `style` attribute tends to have dozens.
            if inline.kind != InlineKind::StyleAttribute || !std::mem::replace(&mut has_style_attribute, true) {
                report_inline(cx, template, inline, repeats);
            }
        }
    }
}

fn block(csp: &Csp, link: &Link<'_>) -> Option<Block> {
    let blocked = |what, help: &str| Some(Block { what, help: help.to_owned() });
    let (origin, path) = match (link.resource, &link.destination) {
        // `report_only` does not lift these two.
        (Resource::Object, _) => {
            return blocked("the object ", "no setting allows <object> or <embed>; use <img>, <video> or a link");
        }
        (Resource::Frame, Destination::Own(target)) if platform_path(split_target(target).0).is_none() => {
            return blocked("the frame ", "no page may frame one of the app's; include its template, or use hx-get");
        }
        _ if csp.report_only || link.may_have_nonce => return None,
        (Resource::Page, Destination::JavaScript) => return blocked("the script in ", USE_A_LISTENER),
        (Resource::Page, _) => return None,
        (_, Destination::Remote { origin, path }) => (origin.as_str(), path.as_str()),
        (_, Destination::Data) => ("data:", ""),
        _ => return None,
    };
    let Some((key, sources)) = directive(csp, link.resource) else {
        return blocked("", &format!("no setting allows it from {}; serve it from the app itself", Quoted(origin)));
    };
    // A browser compares paths with their escapes decoded.
    let allowed: Vec<Cow<'_, str>> = sources.names().map(decoded).collect();
    if !sources.complete || covering(allowed.iter().map(|it| &**it), &[origin, &decoded(path)].concat()).is_some() {
        return None;
    }
    blocked("", &format!("add {} to security.csp.{key}, or write a path if the URL is the app's own", Quoted(origin)))
}

/// The manifest's key for the directive that governs a resource, and its sources.
fn directive(csp: &Csp, resource: Resource) -> Option<(&'static str, &List<Text>)> {
    Some(match resource {
        Resource::Script => ("script_src", &csp.script_src),
        Resource::Style => ("style_src", &csp.style_src),
        Resource::Image => ("img_src", &csp.img_src),
        Resource::Font => ("font_src", &csp.font_src),
        Resource::Frame => ("frame_src", &csp.frame_src),
        Resource::Form => ("form_action", &csp.form_action),
        Resource::Connection => ("connect_src", &csp.connect_src),
        Resource::Media | Resource::Object | Resource::Page => return None,
    })
}

/// `'unsafe-inline'` changes nothing here: a browser ignores it beside the platform's nonce.
fn report_inline<'c>(cx: &Context<'c>, template: &Template<'_>, inline: &Inline<'_>, repeats: &mut Repeats<'c>) {
    const ADD_NONCE: &str = "add nonce=\"{{ __renox.csp_nonce }}\", or move it to a file in public/";
    let (what, help) = match inline.kind {
        InlineKind::Script => ("an inline script with no nonce", ADD_NONCE),
        InlineKind::Style => ("an inline style with no nonce", ADD_NONCE),
        InlineKind::Handler => ("an event handler in an attribute", USE_A_LISTENER),
        InlineKind::StyleAttribute => ("style attributes", "no nonce can allow them; use a class and a stylesheet"),
    };
    repeats.once(&[what, template.text_at(&inline.code)], template, &|| {
        caution!(cx, "inline-blocked", template.place(&inline.spot.at), "the Content Security Policy blocks {what}")
            .help(help)
    });
}
