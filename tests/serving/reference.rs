//! The router against a matcher that tries every pattern in turn.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use renox_artifact::serving::Router;
use serde_json::{Value, json};

use crate::app::{App, function, page, realtime, to_json};

struct Naive {
    pattern: Vec<String>,
    methods: Vec<&'static str>,
    is_page: bool,
}

impl Naive {
    /// The rank of each segment, and the parameters.
    fn fit(&self, path: &[&str]) -> Option<(Vec<u8>, Value)> {
        let (mut ranks, mut params) = (Vec::new(), json!({}));
        for (depth, segment) in self.pattern.iter().enumerate() {
            let given = path.get(depth)?;
            if let Some(name) = segment.strip_prefix('*') {
                params[name] = json!(path[depth..]);
                ranks.push(2);
                return Some((ranks, params));
            } else if let Some(name) = segment.strip_prefix(':') {
                params[name] = json!(given);
                ranks.push(1);
            } else if segment == given {
                ranks.push(0);
            } else {
                return None;
            }
        }
        (path.len() == self.pattern.len()).then_some((ranks, params))
    }
}

fn decide(table: &[Naive], method: &str, url: &str) -> Value {
    let path: Vec<&str> = if url == "/" { Vec::new() } else { url.split('/').skip(1).collect() };
    let fits = |route: &&Naive| !path.contains(&"") && route.fit(&path).is_some();
    let matching: Vec<(usize, &Naive)> = table.iter().enumerate().filter(|(_, route)| fits(route)).collect();
    if matching.is_empty() {
        let bare = url.strip_suffix('/').filter(|bare| !bare.is_empty() && matches!(method, "GET" | "HEAD"));
        let is_page =
            |bare: &&str| decide(table, "GET", bare)["route"].as_u64().is_some_and(|n| table[n as usize].is_page);
        return bare
            .filter(is_page)
            .map_or(json!({ "status": 404 }), |bare| json!({ "status": 308, "location": bare }));
    }
    let has_head_function = matching.iter().any(|(_, route)| route.methods == ["HEAD"]);
    let wanted = if method == "HEAD" && !has_head_function { "GET" } else { method };
    let candidates = matching.iter().filter(|(_, route)| route.methods.contains(&wanted));
    if let Some((index, route)) = candidates.min_by_key(|(_, route)| route.fit(&path).unwrap().0) {
        let mut decision = json!({ "status": 200, "route": index, "params": route.fit(&path).unwrap().1 });
        if route.is_page && method == "POST" {
            decision["action"] = json!("default");
        }
        return decision;
    }
    let claimed = matching.iter().flat_map(|(_, route)| &route.methods);
    let mut allow: Vec<&str> = claimed.flat_map(|&m| if m == "GET" { vec![m, "HEAD"] } else { vec![m] }).collect();
    let mut seen = BTreeSet::new();
    allow.retain(|method| seen.insert(*method));
    json!({ "status": 405, "allow": allow })
}

fn random_table(rng: &mut Rng) -> (Vec<Value>, Vec<Naive>) {
    let mut claimed = BTreeSet::new();
    let mut routes = Vec::new();
    for _ in 0..rng.usize(1..30) {
        let length = rng.usize(0..=4);
        let segment = |depth: usize| match rng.u8(0..7) {
            0 | 1 => format!(":p{depth}"),
            2 if depth + 1 == length => format!("*p{depth}"),
            _ => rng.choice(["a", "b", "c"]).unwrap().to_owned(),
        };
        let pattern: Vec<String> = (0..length).map(segment).collect();
        let path = format!("/{}", pattern.join("/"));
        let method = rng.choice(["GET", "HEAD", "POST", "PUT"]).unwrap();
        let (route, methods) = match rng.u8(0..7) {
            0 => (page(&path, &[]), vec!["GET", "HEAD"]),
            1 => (page(&path, &["default"]), vec!["GET", "HEAD", "POST"]),
            2 => (realtime("ws", &path), vec!["GET"]),
            _ => (function(method, &path), vec![method]),
        };
        if methods.iter().all(|method| !claimed.contains(&(*method, path.clone()))) {
            claimed.extend(methods.iter().map(|method| (*method, path.clone())));
            let is_page = route["kind"] == "page";
            routes.push((route, Naive { pattern, methods, is_page }));
        }
    }
    routes.into_iter().unzip()
}

#[test]
fn agrees_with_a_naive_matcher_on_random_tables() {
    let mut statuses = BTreeMap::<u16, usize>::new();
    for seed in 0..150 {
        let mut rng = Rng::with_seed(seed);
        let (routes, table) = random_table(&mut rng);
        let router = Router::new(&App::new(&routes).parse());
        for _ in 0..100 {
            let path: Vec<&str> =
                (0..rng.usize(0..=5)).map(|_| rng.choice(["a", "a", "b", "b", "c", "x", ""]).unwrap()).collect();
            let url = format!("/{}", path.join("/"));
            let method = rng.choice(["GET", "HEAD", "POST", "PUT", "DELETE"]).unwrap();
            let decision = router.decide(method, &url);
            assert_eq!(to_json(&decision), decide(&table, method, &url), "seed {seed}: {method} {url}");
            *statuses.entry(decision.status()).or_default() += 1;
        }
    }
    statuses.retain(|_, count| *count >= 50);
    assert_eq!(statuses.into_keys().collect::<Vec<_>>(), [200, 308, 404, 405], "every outcome is exercised");
}
