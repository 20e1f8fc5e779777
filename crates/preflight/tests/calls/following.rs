//! Where `ctx` is followed to, and which texts are constant.

use super::*;

#[test]
fn follows_ctx_inside_a_handler() {
    for body in [
        "const { render: show } = ctx; show('partials/none')",
        "var a = ctx, b = await a; b['render']('partials/none')",
        "[].map(() => [].map(function () { WRONG }))",
        "const show = (a, ctx) => WRONG; show(1, ctx)",
        "show({ deps: { ctx } }); function show({ deps: { ctx } }) { WRONG }",
        "const make = (ctx) => ({ show() { WRONG } }); make(ctx).show()",
        "const pick = (it) => { if (!it) return null; return it.render }; pick(ctx)('partials/none')",
        "((ctx) => WRONG)({ ...ctx, user: 1 })",
        "const own = Object.create(ctx); own.user = 1; own.render('partials/none')",
        "Object.assign(Object.create(ctx), { user: 1 }).render('partials/none')",
        "ctx.user = 1; ctx[ctx.url] = 2; WRONG",
        "((given, show = given.render) => show('partials/none'))(ctx)",
        "ctx.db.transaction(async () => WRONG)",
        "(function again(ctx) { again(ctx); WRONG })(ctx)",
        "class Page { show() { WRONG } }",
        "try { await WRONG } catch (error) { ctx.log.error(error); throw error } finally {}",
    ] {
        only(&ping(&body.replace("WRONG", WRONG)), "no-such-template");
    }
}

#[test]
fn finds_handlers_through_wrappers() {
    for source in [
        "async function a({ render: t }) { t('partials/none') } export { a as GET }",
        "const define = (all) => all; export const { GET } = define({ GET(ctx) { WRONG } })",
        "const copy = (all) => Object.freeze({ ...all }); export const GET = copy({ GET: (ctx) => WRONG }).GET",
        "const wrap = (run) => async (ctx) => { await 1; return run(ctx) }; export const GET = wrap(wrap((ctx) => WRONG))",
        "const wrap = (run) => (...all) => run(...all); export const GET = wrap((ctx) => WRONG)",
        "const wrap = (run) => function (...all) { return run.apply(this, all) }; export const GET = wrap((ctx) => WRONG)",
        "const wrap = (o) => (ctx) => o.run.call(o, 1, ctx); export const GET = wrap({ run: (user, ctx) => WRONG })",
    ] {
        only(&with(PING, &source.replace("WRONG", WRONG)), "no-such-template");
    }
    for (path, source) in [
        ("code/functions/ws/deck.js", "export const ws = { close(ctx) { WRONG } }"),
        (
            "code/functions/tools/cancel.js",
            "const tool = (it) => ({ run: it.run }); export default tool({ run: (ctx) => WRONG })",
        ),
        (HOOKS, "export const hooks = { 'crew.before_shift': { handle(ctx) { WRONG } } }"),
    ] {
        only(&with(path, &source.replace("WRONG", WRONG)), "no-such-template");
    }
}

#[test]
fn follows_ctx_and_texts_across_chunks() {
    let chunk = format!("export const show = (ctx) => {WRONG}, ID = 'partials/none'; export default show;");
    for (import, call) in [
        ("import { show as a } from '/chunks/fares.js'", "a(ctx)"),
        ("import a from '/chunks/fares.js'", "a(ctx)"),
        ("import * as all from '/chunks/fares.js'", "all.show(ctx)"),
        ("import { show } from '/chunks/star.js'", "show(ctx)"),
        ("", "(await import('/chunks/fares.js')).show(ctx)"),
        ("import { ID } from '/chunks/fares.js'", "ctx.render(ID)"),
        ("import * as all from '/chunks/fares.js'", "ctx.render(`${all.ID}`)"),
    ] {
        let artifact = with(PING, &format!("{import}; export const GET = async (ctx) => {call};"))
            .file(CHUNK, &chunk)
            .file("code/chunks/star.js", "export * from './fares.js';");
        let finding = only(&artifact, "no-such-template");
        assert_eq!(
            (finding.path.unwrap(), finding.routes.unwrap()),
            (CHUNK.to_owned(), vec!["GET /api/ping".to_owned()])
        );
    }
}

#[test]
fn a_text_is_made_of_literals_and_constants() {
    for (head, text, id) in [
        ("var a = 'partials', b = a + '/' + 'no';", "`${b}ne`", "partials/none"),
        ("const n = 2;", "'partials/' + n + 1", "partials/21"),
        ("const all = Object.freeze({ rows: { id: 'a' } }), { rows } = all;", "rows.id", "a"),
        ("", "!ctx.url ? 'pages/index' : ctx.form ? 'a' : ctx.url", "a"),
        ("", r"'\x61\u{62}\u0063'", "abc"),
    ] {
        let finding = only(&ping(&format!("{head} ctx.render({text})")), "no-such-template");
        assert!(finding.reason.ends_with(&format!("\"{id}\"")), "{}", finding.reason);
    }
}

/// The app with `count` more routes, each of which runs a function of its own through the chunk's wrapper.
fn with_routes(count: usize, chunk: &str, body: impl Fn(usize) -> String) -> Artifact {
    (0..count).fold(with(CHUNK, chunk), |artifact, n| {
        let id = format!("functions/r{n}");
        let source = format!("import {{ wrap, show }} from '/chunks/fares.js'; export const GET = wrap((ctx) => {});", body(n));
        let route = json!({ "kind": "function", "method": "GET", "path": format!("/r{n}/:p{n}"), "module": id, "export": "GET" });
        artifact
            .file(&format!("code/{id}.js"), source)
            .set(&format!("code entry {id}"), format!("{id}.js"))
            .set(&format!("entries {id}"), json!({ "exports": ["GET"] }))
            .push("routes", route)
    })
}

#[test]
fn a_shared_wrapper_keeps_its_routes_apart() {
    let chunk = |shown: &str| format!("export const wrap = (run) => (ctx) => run(ctx), show = (ctx) => {shown};");
    let last =
        only(&with_routes(200, &chunk("1"), |n| format!("ctx.params.p{}", n.min(198))), "warning unknown-parameter");
    assert_eq!(last.routes.unwrap(), ["GET /r199/:p199"]);

    let odd = |n| if n % 2 == 1 { "show(ctx)" } else { "1" }.to_owned();
    let shared = only(&with_routes(40, &chunk(WRONG), odd), "no-such-template");
    assert_eq!(shared.routes.unwrap(), [1, 3, 5, 7, 9, 11, 13, 15].map(|n| format!("GET /r{n}/:p{n}")));
    // A route past the eighth still counts.
    gives(&with_routes(40, &chunk("ctx.params.p39"), odd), &[]);
    only(&with_routes(40, &chunk("ctx.params.p38"), odd), "warning unknown-parameter");
}

#[test]
fn long_chains_and_doubling_values_end() {
    let chain = |link: fn(usize) -> String| (1..5000).map(link).collect::<String>();
    let helpers = chain(|n| format!("function f{n}(ctx) {{ return f{}(ctx) }}", n - 1));
    only(&ping(&format!("function f0(ctx) {{ {WRONG} }} {helpers} f4999(ctx).render('a')")), "no-such-template");
    for (first, links, last) in [
        ("const a0 = 'x';", chain(|n| format!("const a{n} = a{0} + a{0};", n - 1)), "ctx.render(a60)"),
        ("const a0 = 'x';", chain(|n| format!("const a{n} = (ctx.c{n} ? 'a' : 'b') + a{};", n - 1)), "ctx.render(a60)"),
        ("const a0 = ctx;", chain(|n| format!("const a{n} = a{};", n - 1)), "a4999.render('a')"),
        ("const a0 = {};", chain(|n| format!("const a{n} = {{ ...a{0}, ...a{0} }};", n - 1)), "a30.render('a')"),
        (
            "const f0 = (f) => f();",
            chain(|n| format!("const f{n} = (f) => f{0}(() => f()) + f{0}(() => f());", n - 1)),
            "f4999(() => ctx)",
        ),
        (
            "const a = b, b = a, c = `${c}`, d = { d: d.d };",
            String::new(),
            "a.render(c); ctx.render(c); d.d.render('a')",
        ),
    ] {
        gives(&ping(&format!("{first} {links} {last}")), &[]);
    }
}
