//! Code that needs a global which the worker lacks.

use renox_artifact::When;

use super::*;

const MISSING: &str = "P1 global-missing code/functions/api/ping.js";
const UNRESOLVED: &str = "P1 require-unresolved code/functions/api/ping.js";
const IN_HANDLER: &str = "warning P1 global-missing code/functions/api/ping.js";

/// A bundler's helpers, as `stub`, `cjs` and `esm`.
const HELPERS: &str = r#"
    var stub = (a => typeof require < "u" ? require : a)(function (a) {
        if (typeof require < "u") return require.apply(this, arguments);
        throw Error('Dynamic require of "' + a + '" is not supported');
    });
    var cjs = (a, b) => () => (b || a((b = { exports: {} }).exports, b), b.exports);
    var esm = (a, b) => function () { return a && (b = (0, a[Object.keys(a)[0]])(a = 0)), b; };
"#;

fn handler(body: &str) -> Artifact {
    app().file(PING, format!("const isNode = 'process' in globalThis;\nexport async function GET(ctx) {{\n{body}\n}}"))
}

#[test]
fn a_use_that_is_sure_to_run_at_load_is_a_violation() {
    for source in [
        "const port = Number(process.env.PORT) || 80;",
        "const options = { list: [`${process?.version}`] };",
        "if (process.env.DEBUG) console.log(1);",
        "if (Math.random()) console.log(1); for (const a of []) { if (a) continue; } process.title;",
        "function read() { return process.env; } const alias = read; alias();",
        "(function () { process.title; }).call(this);",
        "const start = async () => { await 0; process.title; }; await start();",
        "class A { static home = process.cwd(); }",
        "try { 1; } finally { process.title; }",
        "const g = globalThis; class A { b() { this.process = g; } } process.title;",
    ] {
        let finding = only(&ping(source), MISSING);
        assert_eq!(finding.column, source.rfind("process").map(|at| at + 1), "{source}");
        assert_eq!(finding.when, Some(When::Request));
    }
    assert!(only(&ping("class Live extends WebSocket {}"), MISSING).reason.contains("no global WebSocket"));
}

#[test]
fn each_global_is_one_finding() {
    gives(&ping("process.env.A; process.env.B; localStorage.clear();"), &[MISSING, MISSING]);
    only(&app().file(PING, "process.title; export const GET = () => process.title;"), MISSING);
}

#[test]
fn a_use_that_may_not_run_passes() {
    for source in [
        "typeof process; globalThis.process?.title; typeof process < 'u' && process.title;",
        "const title = typeof process === 'object' ? process.title : '';",
        "try { process.title; } catch {}",
        "(() => { if (typeof process === 'undefined') return; process.title; })();",
        "(() => { for (const a of [1]) { if (a) return; } process.title; })();",
        "a: { if (!globalThis.process) break a; process.title; }",
        "do { if (!globalThis.process) break; process.title; } while (false);",
        "switch (typeof process) { case 'object': process.title; }",
        "function unused() { process.title; } function* lazy() { process.title; } lazy();",
        "async function start() { process.title; } start().catch(() => {});",
        "const { a = process.title } = { a: 1 }; ((b = process.title) => {})(1); class A { c = process.title; }",
        "let f = () => process.title; f = () => {}; f();",
        "let a = 1; a ??= process.title; globalThis.log?.(process.title);",
        "const process = {}; process.title;",
        "const later = (run, ms) => () => setTimeout(run, ms); later(() => process.title)();",
        "function a(n) { b(n); } function b(n) { a(n); } a(1);",
    ] {
        gives(&ping(source), &[]);
    }
}

#[test]
fn a_shim_in_any_module_defines_the_global() {
    for shim in [
        "globalThis.process ??= { env: {} };",
        "self['process'] = { env: {} };",
        "Object.assign(globalThis, { process: { env: {} } });",
        "Object.defineProperty(globalThis, 'process', { value: { env: {} } });",
        "((root) => { root.process = { env: {} }; })(globalThis);",
        "for (const name of ['process']) globalThis[name] = { env: {} };",
    ] {
        gives(&ping("import '../../chunks/fares.js'; process.env.A;").file(CHUNK, shim), &[]);
        only(&ping("import '../../chunks/fares.js'; Deno.env;").file(CHUNK, shim), MISSING);
    }
}

#[test]
fn follows_the_wrappers_that_are_called() {
    let inner = "var inner = cjs(function (exports, module) { module.exports = stub('node:events'); });";
    let outer = "var outer = esm({ 'lib/a.js'() { inner(); } });";
    let local = |rest: &str| ping(&format!("{HELPERS}{inner}{outer}{rest}"));
    let imported = |rest: &str| {
        ping(&format!("import {{ a as stub, cjs, esm }} from '../../chunks/fares.js';{inner}{outer}{rest}"))
            .file(CHUNK, format!("{HELPERS}export {{ stub as a, cjs, esm }};"))
    };
    for with in [&local as &dyn Fn(&str) -> Artifact, &imported] {
        let finding = only(&with("var a = Object(outer());"), UNRESOLVED);
        assert!(finding.reason.contains("require(\"node:events\")"), "{}", finding.reason);
        assert_help(&finding, "only for import");
        gives(&with(""), &[]);
        gives(&with("try { outer(); } catch {}"), &[]);
        gives(&with("globalThis.require = () => ({}); outer();"), &[]);
    }
    gives(&local("const require = () => ({}); outer();"), &[]);
}

#[test]
fn a_wrapper_in_a_chunk_names_the_routes_that_call_it() {
    let artifact = ping("import { inner } from '../../chunks/fares.js'; inner();")
        .file(TRIP, trip("import '../../chunks/fares.js'; export const actions = { book() {} };"))
        .file(CHUNK, format!("{HELPERS}export var inner = cjs(() => process.version);"));
    assert_eq!(only(&artifact, "P1 global-missing code/chunks/fares.js").routes.unwrap(), ["GET /api/ping"]);
}

#[test]
fn a_module_that_only_a_dynamic_import_reaches_is_a_warning() {
    let importing = |head| ping(head).file(CHUNK, "process.title;");
    only(&importing("const f = () => import('/chunks/fares.js');"), "warning P1 global-missing code/chunks/fares.js");
    gives(&importing("import('/chunks/fares.js').catch(() => {});"), &[]);
}

#[test]
fn a_use_in_a_handler_is_a_warning() {
    for body in [
        "return new Response(process.env.A + process.env.B);",
        "const user = await find(ctx); if (!user) return null; return process.env.A;",
        "const url = new URL(ctx.url); if (url.search) return process.env.A;",
        "const key = () => process.env.A; return key();",
    ] {
        assert_eq!(only(&handler(body), IN_HANDLER).routes.unwrap(), ["GET /api/ping"], "{body}");
    }
    let wrapped =
        "const guarded = (run) => (ctx) => run(ctx); export const GET = guarded((ctx) => ctx.a || process.env);";
    only(&app().file(PING, wrapped), IN_HANDLER);
    let action = trip("export const actions = { book() { localStorage.clear(); } };");
    only(&app().file(TRIP, action), "warning P1 global-missing code/pages/trips/[id].js");
}

#[test]
fn a_guarded_use_in_a_handler_passes() {
    for body in [
        "if (typeof process !== 'undefined') process.title;",
        "if (!isNode) return null; process.title;",
        "const here = isNode; return here && process.title;",
        "let here = false; if (isNode) here = true; if (here) process.title;",
        "try { process.title; } catch {}",
        "return { later: () => process.title };",
    ] {
        gives(&handler(body), &[]);
    }
}
