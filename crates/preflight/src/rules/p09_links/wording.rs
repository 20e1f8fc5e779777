//! A request that fails, as a finding.

use renox_artifact::internal::text::{Quoted, closest, listed, some_of};
use renox_artifact::internal::{Place, Recorded};
use renox_artifact::manifest::{Route, Segment, segments};

use crate::analysis::site::{Miss, Site, decoded, split_target};
use crate::analysis::templates::Template;
use crate::formats::template::{ANY_SEGMENT, Link};
use crate::rules::Context;
use crate::rules::shared::repeats::Repeats;

#[derive(Clone)]
pub(super) struct Failure<'a> {
    pub miss: Miss<'a>,
    /// The path and query that are asked for.
    pub target: String,
    /// The page that a relative URL was resolved against.
    pub page: Option<&'a Route>,
}

pub(super) fn report<'c>(
    cx: &Context<'c>,
    site: &Site<'_>,
    template: &Template<'_>,
    link: &Link<'_>,
    Failure { miss, target, page }: &Failure<'_>,
    repeats: &mut Repeats<'c>,
) {
    let (path, query) = split_target(target);
    let path = path.replace(ANY_SEGMENT, "{{…}}");
    let path = &*decoded(&path);
    let method = link.method.unwrap_or_default();
    let place = || template.place(&link.spot.at);
    // Group a relative URL by its text: in a component that many pages inline, it resolves to another path in each.
    let subject = if page.is_some() { template.text_at(&link.spot.at) } else { path };
    let on_page = page.map(|page| format!(", where this leads from the {page}")).unwrap_or_default();
    match miss {
        Miss::NoRoute => repeats.once(&["route", subject], template, &|| {
            caution!(cx, "no-route", place(), "no route and no file in public/ answers {}{on_page}", Quoted(path))
                .help_with(|| nearest_path(site, path))
        }),
        Miss::WrongMethod(allowed) => repeats.once(&[method, subject], template, &|| {
            let allowed = listed(&mut allowed.iter().map(|method| method.as_str()), "and");
            caution!(cx, "wrong-method", place(), "no route takes a {method} of {}{on_page}", Quoted(path))
                .help(&format!("the path answers {allowed}"))
        }),
        Miss::NoAction(route) => {
            let action = query.strip_prefix("?/").and_then(|query| query.split('&').next());
            // A relative link to a named action is grouped across pages. Any other link is grouped by its path too.
            let scope = if page.is_none() || action.is_none() { path } else { "" };
            repeats.once(&["action", scope, action.unwrap_or_default()], template, &|| {
                report_action(cx, place(), route, action)
            });
        }
    }
}

fn report_action<'c>(cx: &Context<'c>, place: Place<'_>, route: &Route, action: Option<&str>) -> Recorded<'c> {
    let actions: Vec<&str> = route.page().into_iter().flat_map(|page| page.actions.names()).collect();
    let finding = match action {
        Some(action) => caution!(cx, "no-action", place, "the {route} has no action {}", Quoted(action))
            .suggest(action, actions.iter().copied()),
        None => caution!(cx, "no-action", place, "this POST names no action, and the {route} has no default one"),
    };
    finding.help(&match actions.is_empty() {
        true => "the page has no actions: add one, or post to the path of the page that has it".to_owned(),
        false => format!("after \"?/\", name one of the page's actions: {}", some_of(&actions)),
    })
}

/// The route or file that `path` is a slip for, or else the one that shares the most segments at its start.
fn nearest_path(site: &Site<'_>, path: &str) -> Option<String> {
    let written: Vec<&str> = path.split('/').skip(1).collect();
    // A parameter takes what the link has there, so that only the fixed segments are compared.
    let as_link = |pattern: &str| -> String {
        let text = |(depth, segment)| match segment {
            Segment::Static(text) => ["/", text],
            _ => ["/", written.get(depth).copied().unwrap_or(":value")],
        };
        segments(pattern).enumerate().flat_map(text).collect()
    };
    let candidates: Vec<(String, &str)> = site.paths().map(|pattern| (as_link(pattern), pattern)).collect();
    if let Some(meant) = closest(path, candidates.iter().map(|(link, pattern)| (link.as_str(), pattern))) {
        return Some(format!("did you mean {}?", Quoted(meant)));
    }
    let shared = |link: &str| link.split('/').skip(1).zip(&written).take_while(|(a, b)| a == *b).count();
    let related = candidates.iter().filter(|(link, _)| shared(link) > 0);
    let (_, nearest) = related.min_by_key(|(link, _)| (std::cmp::Reverse(shared(link)), link.len()))?;
    Some(format!("the nearest path is {}", Quoted(nearest)))
}
