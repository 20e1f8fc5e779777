//! P9: something answers each link, form and htmx request of the templates.

mod on_pages;
mod wording;

use foldhash::HashMap;

use self::on_pages::OnPages;
use self::wording::Failure;
use crate::analysis::Deployment;
use crate::formats::template::{Destination, Link, Resource};
use crate::rules::Context;
use crate::rules::shared::repeats::Repeats;

pub(super) fn check(cx: &Context<'_>, deployment: &Deployment<'_>) {
    let templates = deployment.templates();
    let mut requests = templates.links().filter(|(_, link)| is_request(link)).peekable();
    if requests.peek().is_none() {
        return;
    }
    let Some(site) = deployment.site() else {
        return cx.skip("links and forms are not followed: the routes or the public index are at fault");
    };
    let mut on_pages = None;
    let mut misses = HashMap::default();
    let mut repeats = Repeats::default();
    for (template, link) in requests {
        let failure = match &link.destination {
            Destination::Own(target) => {
                let miss = misses.entry((link.method, target)).or_insert_with(|| site.miss(link.method, target));
                miss.clone().map(|miss| Failure { miss, target: target.clone(), page: None })
            }
            Destination::Relative(url) => {
                on_pages.get_or_insert_with(|| OnPages::new(deployment, site)).failure(template, link, url)
            }
            _ => None,
        };
        if let Some(failure) = failure {
            wording::report(cx, site, template, link, &failure, &mut repeats);
        }
    }
    repeats.count_in_reasons();
}

fn is_request(link: &Link<'_>) -> bool {
    let is_to_app = match &link.destination {
        Destination::Own(_) => true,
        // A GET of the current page always has a route.
        Destination::Relative(url) if on_pages::stays_on_page(url) => !matches!(link.method, None | Some("GET")),
        Destination::Relative(_) => true,
        _ => false,
    };
    is_to_app && matches!(link.resource, Resource::Page | Resource::Form | Resource::Connection)
}
