//! Checks a relative URL, such as `?/save`, against each page that shows it.

use foldhash::HashMap;
use renox_artifact::manifest::{Route, Segment, segments};

use super::wording::Failure;
use crate::analysis::Deployment;
use crate::analysis::layouts::Section;
use crate::analysis::showing::{Pages, Showing};
use crate::analysis::site::{Miss, Site};
use crate::analysis::templates::Template;
use crate::formats::template::{Link, resolve};

/// The key of a cached result: the section that holds a link, whether every page that shows the section shows the link,
/// its method and its URL.
type Request<'l> = (Section<'l>, bool, Option<&'static str>, &'l str);

pub(super) struct OnPages<'l, 'a> {
    site: &'l Site<'a>,
    showing: Showing<'l, 'a>,
    /// Whether any template has a `<base>`, which changes what relative URLs resolve against.
    has_base: bool,
    /// The page routes, by the position of their template.
    routes: HashMap<usize, Vec<&'a Route>>,
    pages: HashMap<Section<'l>, Pages>,
    failures: HashMap<Request<'l>, Option<Failure<'a>>>,
}

pub(super) fn stays_on_page(url: &str) -> bool {
    url.is_empty() || url.starts_with('?')
}

impl<'l, 'a> OnPages<'l, 'a> {
    pub(super) fn new(deployment: &'l Deployment<'a>, site: &'l Site<'a>) -> OnPages<'l, 'a> {
        let templates = deployment.templates();
        let mut routes: HashMap<usize, Vec<&Route>> = HashMap::default();
        for route in &deployment.manifest.routes {
            if let Some(position) = route.page().and_then(|page| templates.listed.position(page.template.as_ref()?)) {
                routes.entry(position).or_default().push(route);
            }
        }
        OnPages {
            site,
            showing: Showing::new(templates),
            has_base: templates.iter().any(|template| template.outline().has_base),
            routes,
            pages: HashMap::default(),
            failures: HashMap::default(),
        }
    }

    /// A request fails if it does so on a page that is sure to show it, or on every page that may.
    pub(super) fn failure(&mut self, template: &Template<'_>, link: &Link<'l>, url: &'l str) -> Option<Failure<'a>> {
        let OnPages { site, showing, has_base, routes, pages, failures } = self;
        if *has_base && !url.is_empty() {
            return None;
        }
        let (section, is_for_every_page) =
            ((template.position, link.spot.block), template.is_for_every_page(&link.spot));
        let judge = || {
            let pages = pages.entry(section).or_insert_with(|| showing.pages(section));
            // The error and 404 pages have no route, and are shown at any URL.
            let routes_of = |position: &usize| routes.get(position);
            let failure_on = |route: &&'a Route| failure_on(site, route, link.method, url);
            let mut sure = pages.sure.iter().filter(|_| is_for_every_page).filter_map(routes_of).peekable();
            if sure.peek().is_some() {
                sure.find_map(|routes| first_if_all(routes.iter().map(failure_on)))
            } else if showing.is_complete {
                first_if_all(pages.all.iter().filter_map(routes_of).flatten().map(failure_on))
            } else {
                None
            }
        };
        failures.entry((section, is_for_every_page, link.method, url)).or_insert_with(judge).clone()
    }
}

/// The first failure, if there is nothing but failures.
fn first_if_all<'a>(mut outcomes: impl Iterator<Item = Option<Failure<'a>>>) -> Option<Failure<'a>> {
    outcomes.next()?.filter(|_| outcomes.all(|outcome| outcome.is_some()))
}

fn failure_on<'a>(site: &Site<'a>, page: &'a Route, method: Option<&str>, url: &str) -> Option<Failure<'a>> {
    let pattern = page.known_path()?;
    let has_any_depth = segments(pattern).any(|segment| matches!(segment, Segment::CatchAll(_)));
    if has_any_depth && !stays_on_page(url) {
        return None;
    }
    // The pattern can stand in for the page's URL, since no static segment looks like a parameter.
    let target = resolve(pattern, url)?;
    match site.miss(method, &target)? {
        // As a URL, a catch-all's pattern is a single segment. So it may match another page that has a parameter there,
        // and that page's actions say nothing about this one.
        Miss::NoAction(other) if has_any_depth && other.path != page.path => None,
        miss => Some(Failure { miss, target, page: Some(page) }),
    }
}
