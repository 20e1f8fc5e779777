use crate::expect::*;

const DEPTH: usize = 100_000;

/// Validates on a stack of 2 MiB, whatever the test runner's is.
fn on_a_small_stack(artifact: Artifact) -> Report {
    let files = artifact.build();
    let validate = move || renox_artifact::validate(&files, &Options::default());
    std::thread::Builder::new().stack_size(2 << 20).spawn(validate).unwrap().join().unwrap()
}

fn nested(open: &str, inner: &str, close: &str, depth: usize) -> String {
    [&open.repeat(depth), inner, &close.repeat(depth)].concat()
}

fn with_code(code: &str) -> Report {
    on_a_small_stack(full().file(PING, format!("export function GET() {{}}\n{code};")))
}

#[test]
fn code_nests_to_its_limit_and_is_refused_past_it() {
    with_code(&nested("(", "1", ")", 4096)).passes();
    with_code(&nested("(", "1", ")", 4097)).gives(&["V23 module-syntax code/functions/api/ping.js"]);
    for (open, close) in [("[", "]"), ("{", "}"), ("(a=", ")"), ("`${", "}`")] {
        with_code(&nested(open, "1", close, DEPTH)).gives(&["V23 module-syntax code/functions/api/ping.js"]);
    }
    let pattern = format!("export const {} = 1", nested("[", "a", "]", DEPTH));
    with_code(&pattern).gives(&["V23 module-syntax code/functions/api/ping.js"]);
}

#[test]
fn code_chains_to_any_length() {
    for link in ["!", "- ", "a=>", "a&&", "a?b:", "if(a);else ", "new ", "a."] {
        with_code(&nested(link, "a", "", DEPTH)).passes();
    }
}

#[test]
fn a_long_chain_of_export_stars_is_followed() {
    let start = full().file(PING, "export * from '../../0.js';").file("code/5000.js", "export function GET() {}");
    let link = |artifact: Artifact, n: usize| {
        artifact.file(&format!("code/{n}.js"), format!("export * from './{}.js';", n + 1))
    };
    on_a_small_stack((0..5000).fold(start, link)).passes();
}

#[test]
fn deep_policies_are_refused_by_a_counted_limit() {
    let depth = 5000;
    for condition in [
        nested("(", "true", ")", depth),
        nested("[", "1", "]", depth),
        nested("{a:", "1", "}", depth),
        nested("!", "true", "", depth),
        nested("true && ", "true", "", depth),
        nested("false || ", "true", "", depth),
        nested("if true then true else ", "true", "", depth),
        nested("", "context", ".a", depth),
        nested("(", "principal", " is Renox::User in principal)", 20),
    ] {
        on_a_small_stack(full().file(POLICY, permit(&condition))).gives(&["V24 policy-limit policies/app/trips.cedar"]);
    }
    let schema = format!("type Deep = {};", nested("Set<", "Long", ">", depth));
    on_a_small_stack(full().file(SCHEMA, schema)).gives(&["V24 schema-limit policies/schema.cedarschema"]);
}

#[test]
fn policies_within_the_limits_are_validated() {
    for condition in
        [nested("(", "resource.full", ")", 25), nested("resource.seats == 1 || ", "resource.full", "", 100)]
    {
        on_a_small_stack(full().file(POLICY, permit(&condition))).passes();
    }
}

#[test]
fn deep_sql_is_read() {
    let depth = 20_000;
    for expression in [
        nested("(", "1", ")", depth),
        nested("- ", "1", "", depth),
        nested("1 + ", "1", "", depth),
        nested("(select ", "1", ")", depth),
        nested("(case when 1 then ", "1", " end)", depth),
    ] {
        let sql = format!("create table app__deep (a check ({expression}));\nselect {expression};");
        let artifact = full().set("realtime feeds app__deep", "deep:{lost}").file("migrations/app/002_deep.sql", sql);
        on_a_small_stack(artifact).gives(&["V26 column-missing realtime.feeds.app__deep"]);
    }
}

#[test]
fn json_nests_128_deep_and_no_further() {
    // The manifest, its routes and the tool are three levels.
    let with_input = |depth: usize| {
        let input = nested("{\"not\":", "true", "}", depth - 3);
        on_a_small_stack(full().set("routes 5 input", "HERE").rewrite(MANIFEST, "\"HERE\"", &input))
    };
    with_input(128).passes();
    with_input(129).gives(&["V3 json-too-deep manifest.json"]);
    with_input(DEPTH).gives(&["V3 json-too-deep manifest.json"]);
    on_a_small_stack(full().file("sbom.cdx.json", "[".repeat(DEPTH))).gives(&["V29 json-too-deep sbom.cdx.json"]);
}
