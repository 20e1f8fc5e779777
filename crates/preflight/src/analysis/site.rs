//! What answers a request to the app: the platform, a public file, or the route that the router picks.

use std::borrow::Cow;
use std::cell::OnceCell;

use foldhash::HashMap;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use renox_artifact::manifest::{Method, Route, RouteKind, Segment, segments};
use renox_artifact::serving::{Decision, Router};
use renox_artifact::{Manifest, Tree};

use super::Deployment;
use crate::formats::template::ANY_SEGMENT;
use crate::worker::platform_path;

/// Why a request fails.
#[derive(Clone)]
pub(crate) enum Miss<'a> {
    NoRoute,
    /// With the methods that the path has.
    WrongMethod(Vec<Method>),
    /// A POST to this page, which has no such action.
    NoAction(&'a Route),
}

pub(crate) struct Site<'a> {
    manifest: &'a Manifest,
    tree: &'a Tree<'a>,
    router: Router,
    patterns: OnceCell<Patterns<'a>>,
}

/// The patterns of the routes and the paths of the public files, by what they have at each depth.
#[derive(Default)]
struct Patterns<'a> {
    /// No text stands for a parameter.
    by_segment: HashMap<(usize, Option<&'a str>), Vec<&'a str>>,
    with_catch_all: Vec<&'a str>,
}

impl<'a> Deployment<'a> {
    /// `None` if the contract refuses something that decides which requests are answered.
    pub(crate) fn site(&self) -> Option<&Site<'a>> {
        let Deployment { manifest, tree, refused, .. } = *self;
        let site = self.site.get_or_init(|| {
            let is_known = manifest.routes.complete && manifest.routes.iter().all(is_known);
            (is_known && !refused.refuses_file("public.json")).then(|| Site {
                manifest,
                tree,
                router: Router::new(manifest),
                patterns: OnceCell::new(),
            })
        });
        site.as_ref()
    }
}

fn is_known(route: &Route) -> bool {
    let are_methods_known = match &route.kind {
        RouteKind::Function { method, .. } => method.sound().is_some(),
        RouteKind::Page(page) => page.actions.complete,
        _ => true,
    };
    are_methods_known && (route.path.is_none() || route.known_path().is_some())
}

/// The path of a request's target, and its query if it has one.
pub(crate) fn split_target(target: &str) -> (&str, &str) {
    target.split_at_checked(target.find('?').unwrap_or(target.len())).unwrap_or((target, ""))
}

pub(crate) fn decoded(path: &str) -> Cow<'_, str> {
    percent_decode_str(path).decode_utf8_lossy()
}

impl<'a> Site<'a> {
    /// The paths of the public files.
    pub(crate) fn files(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.tree.starting_with("public/").iter().filter_map(|file| file.path.strip_prefix("public"))
    }

    /// The patterns of the routes, and then the paths of the public files.
    pub(crate) fn paths(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.manifest.routes.iter().filter_map(|route| Some(route.known_path()?.as_str())).chain(self.files())
    }

    /// `None` if the request is answered, or would be for some method if none is given. `target` is a path with its
    /// query, and an [`ANY_SEGMENT`] in it may take any value.
    pub(crate) fn miss(&self, method: Option<&str>, target: &str) -> Option<Miss<'a>> {
        // Where the routes have parameters, the stand-in is as good as any value.
        let mut nearest = self.miss_as_written(method, target)?;
        let (path, query) = split_target(target);
        if !path.contains(ANY_SEGMENT) {
            return Some(nearest);
        }
        let written: Vec<&str> = path.split('/').skip(1).collect();
        let literal = written.iter().enumerate().filter(|(_, segment)| !matches!(**segment, "" | ANY_SEGMENT));
        let literal: Vec<(usize, Cow<'_, str>)> = literal.map(|(depth, segment)| (depth, decoded(segment))).collect();
        // A path with no literal segment could be any.
        for pattern in self.patterns.get_or_init(|| Patterns::new(self.paths())).that_may_have(&literal)? {
            let miss = self.miss_as_written(method, &(filled_in(&written, pattern) + query))?;
            if matches!(nearest, Miss::NoRoute) {
                nearest = miss;
            }
        }
        Some(nearest)
    }

    fn miss_as_written(&self, method: Option<&str>, target: &str) -> Option<Miss<'a>> {
        let (path, _) = split_target(target);
        let is_file = !self.tree.lacks(&format!("public{}", decoded(path)));
        if platform_path(path).is_some() || is_file && matches!(method, None | Some("GET")) {
            return None;
        }
        let miss = match self.router.decide(method.unwrap_or("GET"), target) {
            Decision::NotFound if is_file => Miss::WrongMethod(vec![Method::Get, Method::Head]),
            Decision::NotFound => Miss::NoRoute,
            Decision::MethodNotAllowed { allow } if method.is_some() => Miss::WrongMethod(allow),
            _ => return None,
        };
        match (method, self.router.decide("GET", path)) {
            (Some("POST"), Decision::Route { route, .. }) => {
                Some(self.manifest.routes.get(route).filter(|it| it.page().is_some()).map_or(miss, Miss::NoAction))
            }
            _ => Some(miss),
        }
    }
}

/// The path with these segments, where each computed one has the text that `pattern` has there.
fn filled_in(written: &[&str], pattern: &str) -> String {
    let text_of = |segment| match segment {
        Segment::Static(text) => Some(utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()),
        _ => None,
    };
    let (mut path, mut wanted, mut ends_in_text) = (String::new(), segments(pattern), false);
    for &segment in written {
        let text = wanted.next().filter(|_| segment == ANY_SEGMENT).and_then(text_of);
        ends_in_text = text.is_some();
        path.extend(["/", text.as_deref().unwrap_or(segment)]);
    }
    // The last value may hold slashes, as the name of a file in a folder does.
    if ends_in_text {
        wanted.map_while(text_of).for_each(|text| path.extend(["/", &text]));
    }
    path
}

impl<'a> Patterns<'a> {
    fn new(paths: impl Iterator<Item = &'a str>) -> Patterns<'a> {
        let mut patterns = Patterns::default();
        for pattern in paths {
            for (depth, segment) in segments(pattern).enumerate() {
                match segment {
                    Segment::Static(text) => patterns.by_segment.entry((depth, Some(text))).or_default().push(pattern),
                    Segment::Parameter(_) => patterns.by_segment.entry((depth, None)).or_default().push(pattern),
                    Segment::CatchAll(_) => patterns.with_catch_all.push(pattern),
                }
            }
        }
        patterns
    }

    /// The patterns that could match a path with these texts at these depths; `None` if there are no texts. It starts
    /// from the rarest text, so that a link is not compared with every route.
    fn that_may_have<'s>(&'s self, literal: &'s [(usize, Cow<'_, str>)]) -> Option<impl Iterator<Item = &'s str>> {
        let by_segment: &HashMap<(usize, Option<&'s str>), Vec<&'s str>> = &self.by_segment;
        let having =
            |depth: usize, text: Option<&'s str>| by_segment.get(&(depth, text)).map_or(&[][..], Vec::as_slice);
        let choices = literal.iter().map(|(depth, text)| (having(*depth, Some(text)), having(*depth, None)));
        let (fixed, open) = choices.min_by_key(|(fixed, open)| fixed.len() + open.len())?;
        let fits = move |pattern: &&str| {
            literal.iter().all(
                |(depth, text)| !matches!(segments(pattern).nth(*depth), Some(Segment::Static(other)) if other != text),
            )
        };
        Some(fixed.iter().chain(open).chain(&self.with_catch_all).copied().filter(fits))
    }
}
