//! URLs that needed a guard and no longer do, because another route or a static file now answers them.
//!
//! Two patterns that overlap have a most general URL of each length, whose free segments no static one equals. Any
//! route that takes that URL takes all the others of its length too, so asking both routers about it settles them all.

use std::borrow::Cow;

use foldhash::HashSet;

use super::routes::{Entry, Routes};
use super::{ChangeKind, Changes, Deployment, Level};
use crate::base::limits::MAX_GUARD_STEPS;
use crate::base::text::Grouped;
use crate::model::manifest::{Method, Segment, segments};
use crate::serving::Router;

/// No pattern has this as a static segment.
const ANY: &str = "…";

/// Building a router costs far more for each segment than comparing two does.
const STEPS_PER_ROUTER_NODE: usize = 32;

type Url<'a> = Vec<Cow<'a, str>>;

struct Side<'a> {
    routes: &'a Routes<'a>,
    router: Router,
    deployment: &'a Deployment<'a>,
}

struct Search<'a> {
    active: Side<'a>,
    next: Side<'a>,
    /// Segments of the longest pattern. Longer URLs all fare alike.
    depth: usize,
    steps: usize,
}

/// `reported` holds the identities of the next routes whose lost guard has been flagged, and gains those found here.
pub(super) fn compare<'a>(
    changes: &mut Changes,
    sides: [(&'a Deployment<'a>, &'a Routes<'a>); 2],
    reported: &mut HashSet<&'a str>,
) {
    let [(_, active), (_, next)] = sides;
    let guarded = patterns(active, true);
    if guarded.is_empty() {
        return;
    }
    let open: Vec<_> =
        patterns(next, false).into_iter().filter(|(entry, _)| !reported.contains(entry.identity.as_str())).collect();
    let lengths =
        || [active, next].into_iter().flat_map(|side| &side.entries).map(|entry| segments(&entry.shape).count());
    let steps = lengths().sum::<usize>() * STEPS_PER_ROUTER_NODE;
    if steps > MAX_GUARD_STEPS {
        return report_unchecked(changes);
    }
    let [active_side, next_side] =
        sides.map(|(deployment, routes)| Side { routes, router: Router::new(routes.manifest), deployment });
    let mut search = Search { active: active_side, next: next_side, depth: lengths().max().unwrap_or(0), steps };

    // Where both routes were there before and still are, so is the order between them.
    let (lost, kept): (Vec<_>, Vec<_>) = guarded.iter().partition(|(entry, _)| !entry.is_also_in(next));
    for (after, pattern) in &open {
        let rivals = lost.iter().chain(if after.is_also_in(active) { &[][..] } else { &kept });
        if let Some((before, method, url)) =
            rivals.into_iter().find_map(|(_, rival)| search.exposed_by(after, pattern, rival))
        {
            let (guard, title) = (before.guard_text(), after.title());
            let message = format_args!(
                "{method} {} needed {guard} under {}, and now reaches {title}, which has no guard",
                shown(&url),
                before.title()
            );
            changes.add(Level::Flagged, ChangeKind::GuardRemoved, &after.summary.label, message).before(&guard);
            reported.insert(&after.identity);
        }
    }
    search.report_static_files(changes);
    if search.is_spent() {
        report_unchecked(changes);
    }
}

fn report_unchecked(changes: &mut Changes) {
    let message =
        format_args!("not every guarded URL was followed: that takes more than {} steps", Grouped(MAX_GUARD_STEPS));
    changes.add(Level::Flagged, ChangeKind::GuardsUnchecked, "routes", message);
}

fn patterns<'a>(routes: &'a Routes<'a>, is_guarded: bool) -> Vec<(&'a Entry<'a>, Vec<Segment<'a>>)> {
    let chosen = routes.entries.iter().filter(|entry| entry.summary.guard.is_some() == is_guarded);
    chosen.filter_map(|entry| Some((entry, segments(entry.summary.path.as_deref()?).collect()))).collect()
}

fn shown(url: &Url<'_>) -> String {
    format!("/{}", url.join("/"))
}

impl<'a> Side<'a> {
    /// The route that answers, unless a static file does.
    fn route_for(&self, method: Method, url: &Url<'_>, steps: &mut usize) -> Option<&'a Entry<'a>> {
        let is_file = matches!(method, Method::Get | Method::Head) && self.deployment.public.get(&shown(url)).is_some();
        self.routes.entries.get(self.router.route_for(method, url, steps).filter(|_| !is_file)?)
    }
}

impl<'a> Search<'a> {
    fn is_spent(&self) -> bool {
        self.steps > MAX_GUARD_STEPS
    }

    fn guarded_before(&mut self, method: Method, url: &Url<'_>) -> Option<&'a Entry<'a>> {
        self.active.route_for(method, url, &mut self.steps).filter(|before| before.summary.guard.is_some())
    }

    /// A request that both patterns match, that needed a guard, and that now reaches `after`.
    fn exposed_by(
        &mut self,
        after: &Entry<'_>,
        pattern: &[Segment<'a>],
        rival: &[Segment<'a>],
    ) -> Option<(&'a Entry<'a>, Method, Url<'a>)> {
        if self.is_spent() {
            return None;
        }
        let (mut url, is_endless) = overlap(pattern, rival, &mut self.steps)?;
        loop {
            for &method in after.route.methods() {
                if let Some(before) = self.guarded_before(method, &url)
                    && self
                        .next
                        .route_for(method, &url, &mut self.steps)
                        .is_some_and(|now| now.identity == after.identity)
                {
                    return Some((before, method, url));
                }
            }
            if !is_endless || url.len() > self.depth || self.is_spent() {
                return None;
            }
            url.push(ANY.into());
        }
    }

    /// One change for each guarded route, however many files now stand before it.
    fn report_static_files(&mut self, changes: &mut Changes) {
        let mut seen = HashSet::default();
        for path in self.next.deployment.public.keys() {
            let url: Url<'_> = path.split('/').skip(1).map(Cow::Borrowed).collect();
            let before = (!self.is_spent()).then(|| self.guarded_before(Method::Get, &url)).flatten();
            if let Some(before) = before.filter(|before| seen.insert(&before.identity)) {
                let (guard, file) = (before.guard_text(), format!("public{path}"));
                let message = format_args!(
                    "GET {path} needed {guard} under {}, and is now the static file {file}",
                    before.title()
                );
                changes.add(Level::Flagged, ChangeKind::GuardRemoved, &file, message).before(&guard);
            }
        }
    }
}

/// The shortest of the most general URLs that both patterns match, and whether there are longer ones.
fn overlap<'a>(a: &[Segment<'a>], b: &[Segment<'a>], steps: &mut usize) -> Option<(Url<'a>, bool)> {
    let is_endless = |pattern: &[Segment<'_>]| matches!(pattern.last(), Some(Segment::CatchAll(_)));
    let (short, long) = if a.len() <= b.len() { (a, b) } else { (b, a) };
    *steps += 1;
    if short.len() < long.len() && !is_endless(short) {
        return None;
    }
    let mut pairs = short.iter().zip(long).inspect(|_| *steps += 1);
    if pairs.any(|pair| matches!(pair, (Segment::Static(a), Segment::Static(b)) if a != b)) {
        return None;
    }
    let segment = |(depth, own): (usize, &Segment<'a>)| match (*own, short.get(depth).copied()) {
        (Segment::Static(text), _) | (_, Some(Segment::Static(text))) => Cow::Borrowed(text),
        _ => Cow::Borrowed(ANY),
    };
    Some((long.iter().enumerate().map(segment).collect(), is_endless(a) && is_endless(b)))
}
