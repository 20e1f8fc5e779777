use super::*;

const BLOCKED: &str = "warning P1 fetch-not-allowed code/functions/api/ping.js";

fn calling(call: &str) -> Artifact {
    let network = json!(["api.openai.com", "*.example.net", "http://plain.example.com:8080", "10.0.0.1", "[::1]"]);
    ping(&format!("const call = (a) => ({call});")).set("permissions network", network)
}

#[test]
fn the_scheme_the_host_and_the_port_must_match() {
    for (call, entry) in [
        ("fetch('https://example.net/')", "example.net"),
        ("fetch('http://api.openai.com')", "http://api.openai.com"),
        ("fetch('https://api.openai.com:8443/')", "api.openai.com:8443"),
        ("fetch('http://plain.example.com/')", "http://plain.example.com"),
        ("fetch('https://api.openai.com@evil.example.com/')", "evil.example.com"),
        ("fetch('https://rota.example.com/')", "rota.example.com"),
        ("fetch(`https://a.example.com/${a}`)", "a.example.com"),
        ("globalThis.fetch('https://a.example.com?' + a + 1)", "a.example.com"),
        ("fetch(new URL('https://10.0.0.2/'))", "10.0.0.2"),
        ("[fetch('https://a.example.com/1'), fetch('https://A.example.com:443/2')]", "a.example.com"),
    ] {
        assert_help(&only(&calling(call), BLOCKED), &format!("add \"{entry}\""));
    }
}

#[test]
fn says_nothing_of_what_is_allowed_or_not_known() {
    for call in [
        "fetch('HTTPS://user:word@API.openai.com.:443/v1')",
        "fetch('https://a.b.example.net#x')",
        "fetch('http://plain.example.com:8080')",
        "fetch('https://[::1]/'), fetch('https://[0::1]/')",
        "fetch(`https://a.example.com${a}`), fetch(`https://${a}.example.com/`), fetch('https://api.' + a)",
        "fetch('/own'), fetch('data:,'), fetch(a), fetch()",
        "a.fetch('https://a.example.com/')",
        "((fetch) => fetch('https://a.example.com/'))(a)",
        "((self) => self.fetch('https://a.example.com/'))(a)",
    ] {
        gives(&calling(call), &[]);
    }
}

#[test]
fn a_host_is_compared_as_a_url_parser_spells_it() {
    for (written, host) in [("10.2", "10.0.0.2"), ("bücher.example.com", "xn--bcher-kva.example.com")] {
        let finding =
            only(&calling(&format!("fetch('https://{written}/')")), &format!("warning P1 fetch-not-allowed {PING}"));
        assert!(finding.reason.ends_with(host), "{}", finding.reason);
    }
}

#[test]
fn a_host_is_followed_through_constants() {
    let using = |call: &str| {
        let source = format!("import {{ RATES }} from '/chunks/fares.js'; export const GET = (ctx) => {{ {call} }};");
        app().file(PING, source).file(CHUNK, "var HOST = 'rates.example.com'; export var RATES = 'https://' + HOST;")
    };
    for call in [
        "fetch(`${RATES}/${ctx.url}`)",
        "const { fetch: get } = ctx; get(new Request(RATES))",
        "const url = new URL('/eur', RATES); url.searchParams.set('a', 1); fetch(url)",
        "fetch(ctx.url ? 'https://api.openai.com/' : RATES)",
    ] {
        let finding = only(&using(call), "warning P1 fetch-not-allowed code/chunks/fares.js");
        assert_help(&finding, "add \"rates.example.com\"");
        assert_eq!(finding.routes.unwrap(), ["GET /api/ping"]);
    }
    for call in [
        "fetch(RATES + ctx.url); fetch(ctx.config.url ?? RATES); fetch(new URL(ctx.url, RATES))",
        "const url = new URL(RATES); url.host = ctx.config.host; fetch(url)",
    ] {
        gives(&using(call), &[]);
    }
}

#[test]
fn a_module_has_only_its_own_list() {
    let crew = |host: &str| {
        let services = "import '/chunks/fares.js'; export function onDuty() {}";
        app().file("code/modules/crew/services.js", services).file(CHUNK, format!("() => fetch('https://{host}/')"))
    };
    gives(&crew("rota.example.com"), &[]);
    let finding = only(&crew("api.openai.com"), "warning P1 fetch-not-allowed code/chunks/fares.js");
    assert!(finding.reason.contains("module crew"), "{}", finding.reason);
    gives(&crew("api.openai.com").file(PING, "import '/chunks/fares.js'; export function GET() {}"), &[]);
}

#[test]
fn a_list_with_a_fault_proves_nothing() {
    let faulty = calling("fetch('https://a.example.com/')").push("permissions network", "https://a.example.com");
    only(&faulty, "V9 bad-network-entry manifest.json");
}

#[test]
fn an_eager_module_cannot_fetch_as_it_loads() {
    let eager = |source: &str| chunk(source).set("entries functions/api/ping eager", true);
    const LOADING: &str = "export const rates = await (await fetch(url)).json();";
    only(&eager(LOADING), "P1 fetch-before-request code/chunks/fares.js");
    gives(&chunk(LOADING), &[]);
    gives(&eager("await fetch(url).catch(() => {}); try { await fetch(url) } catch {}"), &[]);
}
