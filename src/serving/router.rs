//! One matcher for page, function, ws, sse and webhook routes (artifact contract, section 3).

use std::borrow::Cow;

use foldhash::HashMap;

use super::target::Target;
use super::trie::Trie;
use super::{Decision, Pairs, Param};
use crate::model::decode::strings;
use crate::model::manifest::{Manifest, Method, Route, Segment, segments};

const MCP_PATHS: [&[&str]; 2] = [&["mcp"], &[".well-known", "oauth-protected-resource", "mcp"]];
const DEFAULT_ACTION: &str = "default";

/// The matcher of one manifest. A decision costs the length of the URL and the patterns that match a start of it,
/// however many other routes there are.
///
/// ```
/// use renox_artifact::Manifest;
/// use renox_artifact::serving::{Decision, Param, Router};
///
/// let manifest = Manifest::parse(br#"{
///     "artifact": { "version": 1 },
///     "app": { "name": "library", "timezone": "UTC" },
///     "code": { "format": "esm-dir", "entry": { "functions/book": "book.js" } },
///     "routes": [
///         { "kind": "function", "method": "GET", "path": "/books/:id", "module": "functions/book", "export": "GET" }
///     ],
///     "permissions": { "network": [], "secrets": [] }
/// }"#)?;
/// let router = Router::new(&manifest);
/// let Decision::Route { route, params, .. } = router.decide("GET", "/books/7") else { panic!() };
/// assert_eq!((route, params.get("id")), (0, Some(&Param::One("7".into()))));
/// assert_eq!(router.decide("PUT", "/books/7").status(), 405);
/// # Ok::<(), Box<renox_artifact::Report>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Router {
    trie: Trie,
    /// In the order of `manifest.routes`.
    endpoints: Vec<Endpoint>,
    pages: HashMap<String, usize>,
}

/// What a decision needs of a route.
#[derive(Clone, Debug)]
struct Endpoint {
    index: usize,
    pattern: String,
    methods: Vec<Method>,
    is_page: bool,
    actions: Vec<String>,
    /// The fragment for each element id.
    fragments: HashMap<String, String>,
}

impl Router {
    /// Builds the matcher.
    pub fn new(manifest: &Manifest) -> Router {
        let mut router = Router { trie: Trie::default(), endpoints: Vec::new(), pages: HashMap::default() };
        for (index, route) in manifest.routes.iter().enumerate() {
            let endpoint = Endpoint::new(manifest, index, route);
            if route.path.is_some() {
                router.trie.insert(&endpoint.pattern, index);
            }
            if endpoint.is_page {
                router.pages.insert(endpoint.pattern.clone(), index);
            }
            router.endpoints.push(endpoint);
        }
        router
    }

    /// Decides a request. `method` is case-sensitive; `url` is a path with an optional query, or an absolute URL.
    pub fn decide(&self, method: &str, url: &str) -> Decision<'_> {
        let Some(target) = Target::parse(url) else { return Decision::NotFound };
        let Some(path) = target.segments() else {
            return self.redirect(method, target).unwrap_or(Decision::NotFound);
        };
        if is_reserved(&path) {
            return Decision::Mcp;
        }
        let matches = self.matches(&path);
        match choose(&matches, method) {
            Some(endpoint) => endpoint.decide(method, &path, target.query),
            None if matches.is_empty() => Decision::NotFound,
            None => Decision::MethodNotAllowed { allow: allowed_methods(matches) },
        }
    }

    /// The fragment that a `GET` of the page at `route` renders, given the values of `HX-Request` and `HX-Target`.
    /// `None` means the whole page.
    pub fn fragment(&self, route: usize, hx_request: Option<&str>, hx_target: Option<&str>) -> Option<&str> {
        let target = hx_target.filter(|_| hx_request == Some("true"))?;
        self.endpoints.get(route)?.fragments.get(target).map(String::as_str)
    }

    /// The position in `manifest.routes` of the page whose pattern is written as `pattern`.
    pub fn page(&self, pattern: &str) -> Option<usize> {
        self.pages.get(pattern).copied()
    }

    fn matches(&self, path: &[Cow<'_, str>]) -> Vec<&Endpoint> {
        self.counted_matches(path, &mut 0)
    }

    fn counted_matches(&self, path: &[Cow<'_, str>], steps: &mut usize) -> Vec<&Endpoint> {
        self.trie.matches(path, steps).into_iter().filter_map(|index| self.endpoints.get(index)).collect()
    }

    /// The position of the route that takes a request, whatever its query. Adds the work to `steps`.
    pub(crate) fn route_for(&self, method: Method, path: &[Cow<'_, str>], steps: &mut usize) -> Option<usize> {
        *steps += path.len();
        choose(&self.counted_matches(path, steps), method.as_str())
            .filter(|_| !is_reserved(path))
            .map(|endpoint| endpoint.index)
    }

    /// Version 0 never redirects, and needs no test here: it has no pages.
    fn redirect(&self, method: &str, target: Target<'_>) -> Option<Decision<'_>> {
        let target = target.without_trailing_slash().filter(|_| matches!(method, "GET" | "HEAD"))?;
        let path = target.segments().filter(|path| !is_reserved(path))?;
        choose(&self.matches(&path), "GET")?.is_page.then(|| Decision::Redirect { location: target.location() })
    }
}

fn is_reserved(path: &[Cow<'_, str>]) -> bool {
    MCP_PATHS.iter().any(|reserved| path == *reserved)
}

/// The route for a method, among those that match the path, best first.
fn choose<'a>(matches: &[&'a Endpoint], method: &str) -> Option<&'a Endpoint> {
    // Unless a function asks for HEAD, it goes where GET goes, so that both describe the same resource.
    let follows_get = method == "HEAD" && !matches.iter().any(|endpoint| !endpoint.is_page && endpoint.claims("HEAD"));
    matches.iter().copied().find(|endpoint| endpoint.claims(if follows_get { "GET" } else { method }))
}

fn allowed_methods(mut matches: Vec<&Endpoint>) -> Vec<Method> {
    matches.sort_by_key(|endpoint| endpoint.index);
    let mut allow = Vec::new();
    for &claimed in matches.iter().flat_map(|endpoint| &endpoint.methods) {
        for method in [Some(claimed), (claimed == Method::Get).then_some(Method::Head)].into_iter().flatten() {
            if !allow.contains(&method) {
                allow.push(method);
            }
        }
    }
    allow
}

impl Endpoint {
    fn new(manifest: &Manifest, index: usize, route: &Route) -> Endpoint {
        let page = route.page();
        let template = page.and_then(|page| manifest.templates.get(page.template.as_ref()?));
        let fragments = template.into_iter().flat_map(|template| &template.fragments);
        Endpoint {
            index,
            pattern: route.path.as_deref().cloned().unwrap_or_default(),
            methods: route.methods().to_vec(),
            is_page: page.is_some(),
            actions: page.map(|page| strings(&page.actions)).unwrap_or_default(),
            fragments: fragments
                .filter_map(|(name, target)| Some((target.as_deref()?.clone(), name.value.clone())))
                .collect(),
        }
    }

    fn claims(&self, method: &str) -> bool {
        self.methods.iter().any(|claimed| claimed.as_str() == method)
    }

    fn decide(&self, method: &str, path: &[Cow<'_, str>], query: Option<&str>) -> Decision<'_> {
        let runs_action = self.is_page && method == "POST";
        match runs_action.then(|| self.action(query)) {
            Some(None) => Decision::NotFound,
            action => Decision::Route { route: self.index, params: self.params(path), action: action.flatten() },
        }
    }

    fn action(&self, query: Option<&str>) -> Option<&str> {
        let named = query.and_then(|query| query.strip_prefix('/')?.split('&').next());
        self.actions.iter().map(String::as_str).find(|action| *action == named.unwrap_or(DEFAULT_ACTION))
    }

    fn params(&self, path: &[Cow<'_, str>]) -> Pairs<'_, Param> {
        let param = |(depth, segment)| match segment {
            Segment::Static(_) => None,
            Segment::Parameter(name) => Some((name, Param::One(Cow::to_string(path.get::<usize>(depth)?)))),
            Segment::CatchAll(name) => Some((name, Param::Many(path.iter().skip(depth).map(Cow::to_string).collect()))),
        };
        Pairs(segments(&self.pattern).enumerate().filter_map(param).collect())
    }
}
