//! A literal URL should be allowed by the Content Security Policy and, on the app's own origin, lead somewhere.

use std::cell::LazyCell;

use percent_encoding::percent_decode_str;
use renox_artifact::Tree;
use renox_artifact::internal::text::Quoted;
use renox_artifact::internal::{Recorded, covering};
use renox_artifact::manifest::{Csp, List, Text};
use renox_artifact::serving::Router;

use super::repeats::Repeats;
use crate::analysis::Deployment;
use crate::analysis::templates::{Template, Templates};
use crate::formats::address::{self, Address};
use crate::formats::template::{Link, Resource};
use crate::rules::Context;
use crate::worker::platform_path;

pub(super) fn check<'c>(
    cx: &Context<'c>,
    deployment: &Deployment<'_>,
    templates: &Templates<'_>,
    repeats: &mut Repeats<'c>,
) {
    let (manifest, tree) = (deployment.manifest, deployment.tree);
    let knows_every_path = manifest.routes.complete
        && manifest.routes.iter().all(|route| route.path.is_none() || route.known_path().is_some())
        && !deployment.refused.refuses_file("public.json");
    let router = LazyCell::new(|| Router::new(manifest));
    let mut routed = foldhash::HashMap::default();
    for (template, link) in templates.iter().flat_map(|it| it.outline().links.iter().map(move |link| (it, link))) {
        let path = match address::read(link.url) {
            Some(Address::Own(path)) => path,
            Some(Address::Remote { origin, path }) => {
                check_policy(cx, &manifest.security.csp, template, link, (&origin, path), repeats);
                continue;
            }
            Some(Address::Data) => {
                check_policy(cx, &manifest.security.csp, template, link, ("data:", ""), repeats);
                continue;
            }
            None => continue,
        };
        let is_asset = !matches!(link.resource, Resource::Frame | Resource::Form);
        if !is_asset || !knows_every_path || platform_path(path).is_some() {
            continue;
        }
        let file = format!("public{}", percent_decode_str(path).decode_utf8_lossy());
        let is_routed = || router.decide("GET", path).status() < 400;
        if tree.lacks(&file) && !*routed.entry(path).or_insert_with(is_routed) {
            // A build that left the whole folder out is one fault.
            let subject = if tree.starting_with("public/").is_empty() { "" } else { &file };
            repeats.once(&["file", subject], template, &|| {
                let place = template.place(&link.at);
                let finding =
                    caution!(cx, "asset-missing", place, "no file in public/ and no route answers {}", Quoted(path));
                with_help(finding, tree, path)
            });
        }
    }
}

fn with_help<'c>(finding: Recorded<'c>, tree: &Tree<'_>, path: &str) -> Recorded<'c> {
    let served = tree.starting_with("public/");
    let without_folder = || path.strip_prefix("/public").filter(|_| !tree.lacks(path.trim_start_matches('/')));
    finding
        .help_with(|| served.is_empty().then(|| "the artifact has no public/ folder".to_owned()))
        .help_with(|| without_folder().map(|url| format!("public/ is served at the root: write {}", Quoted(url))))
        .suggest(path, served.iter().filter_map(|file| file.path.strip_prefix("public")))
}

/// The manifest's key for the directive that governs a resource, and its sources.
fn directive(csp: &Csp, resource: Resource) -> (&'static str, &List<Text>) {
    match resource {
        Resource::Script => ("script_src", &csp.script_src),
        Resource::Style => ("style_src", &csp.style_src),
        Resource::Image => ("img_src", &csp.img_src),
        Resource::Font => ("font_src", &csp.font_src),
        Resource::Frame => ("frame_src", &csp.frame_src),
        Resource::Form => ("form_action", &csp.form_action),
    }
}

fn check_policy<'c>(
    cx: &Context<'c>,
    csp: &Csp,
    template: &Template<'_>,
    link: &Link<'_>,
    (origin, path): (&str, &str),
    repeats: &mut Repeats<'c>,
) {
    let (key, sources) = directive(csp, link.resource);
    let is_allowed = || covering(sources.names(), &[origin, path].concat()).is_some();
    if csp.report_only || link.may_have_nonce || !sources.complete || is_allowed() {
        return;
    }
    repeats.once(&[key, origin], template, &|| {
        caution!(cx, "url-blocked", template.place(&link.at), "the Content Security Policy blocks {}", Quoted(link.url))
            .help(&format!("add {} to security.csp.{key}, or write a path if the URL is the app's own", Quoted(origin)))
    });
}
