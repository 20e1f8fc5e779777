//! Code that resembles a fault, and is none.

use super::*;

#[test]
fn says_nothing_of_a_value_that_is_not_ctx() {
    for body in [
        "((ctx) => WRONG)({ render() {} })",
        "const same = (it) => it; same(ctx); same(canvas).render('frame')",
        "let own = ctx; own = canvas; own.render('frame')",
        "((ctx) => { ctx = canvas; WRONG })(ctx)",
        "var own = ctx; var own = canvas; own.render('frame')",
        "(ctx.url ? canvas : ctx).render('frame'); (canvas ?? ctx).render('frame')",
        "({ ...ctx, render() {} }).render('frame'); ({ ...ctx, ...canvas }).render('frame')",
        "const own = Object.create(ctx); own.render = draw; own.render('frame')",
        "const own = Object.create(ctx); Object.assign(own, canvas); own.render('frame')",
        "Object.create(ctx, { render: { value: draw } }).render('frame')",
        "const extend = (it) => { it.render = draw }; extend(ctx); WRONG",
        "Object.assign(ctx, { render: draw }); WRONG",
        "const extra = {}; extra.render = draw; ({ ...ctx, ...extra }).render('frame')",
        "((...all) => { all.unshift(canvas); ((ctx) => WRONG)(...all) })(ctx)",
        "((_, ctx) => WRONG)(...canvas, ctx)",
        "(function* () { return ctx })().render('frame')",
        "((it) => it.length + it.params.page)(ctx.params); (({ params }) => params.size)({ params: ctx.params, ctx })",
        "ctx.params.page = 1; return ctx.params.page",
    ] {
        gives(&ping(&body.replace("WRONG", WRONG)), &[]);
    }
    for source in [
        "const wrap = (run) => (ctx) => run(canvas, ctx); export const GET = wrap((ctx) => WRONG)",
        "export const GET = library((ctx) => WRONG)",
        "export const GET = () => {}; function unused(ctx) { WRONG }",
    ] {
        gives(&with(PING, &source.replace("WRONG", WRONG)), &[]);
    }
}

#[test]
fn says_nothing_of_a_text_that_is_not_known() {
    for body in [
        "let id = 'partials/'; id += 'trip-row'; ctx.render(id)",
        "ctx.render('partials/' + ctx.url); ctx.render(ctx.url ?? 'a'); ctx.render(String.raw`a`); ctx.render(1 + 2)",
        "((id) => id === 'none' || ctx.render(id))('none')",
        "const all = { id: 'a' }; all.id = 'pages/index'; ctx.render(all.id)",
        "const all = { id: 'a' }; configure(all); ctx.render(all.id)",
        "for (const id of []) ctx.render(id)",
        "const a = ctx.url; ctx.render((a ? 'pages/' : 'partials/') + (!a ? 'trip-row' : 'index'))",
        "const a = ctx.url, b = !!a; ctx.render((a ? 'pages/' : 'partials/') + (b ? 'index' : 'trip-row'))",
    ] {
        gives(&ping(body), &[]);
    }
    let changed =
        "import { all } from '/chunks/fares.js'; all.id = 'pages/index'; export { GET } from '/chunks/fares.js';";
    gives(&with(PING, changed).file(CHUNK, "export const all = { id: 'a' }, GET = (ctx) => ctx.render(all.id);"), &[]);
}

#[test]
fn code_that_handles_the_failure_has_none() {
    for body in [
        "try { await WRONG } catch {}",
        "try { await WRONG } catch (error) { if (error.name === 'TypeError') return null; throw error }",
        "await WRONG.then(String).catch(() => '')",
        "await Promise.allSettled([WRONG])",
        "const show = (ctx) => WRONG; try { await show(ctx) } catch {}",
        "const attempt = async (run) => { try { await run() } catch {} }; await attempt(() => WRONG)",
        "return (ctx.secrets.A ?? '') + (ctx.params.a || 1) + ctx.secrets.B?.trim() + Boolean(ctx.secrets.C)",
        "const { A = '', B } = ctx.secrets; if (B !== undefined) send(B)",
        "if (ctx.url && ctx.secrets.A) send(ctx.secrets.A); if ('B' in ctx.secrets) send(ctx.secrets.B)",
        "ctx.services.audit?.log(); ctx.db.batch?.([]); if (typeof ctx.db.exec === 'function') ctx.db.exec('')",
    ] {
        gives(&ping(&body.replace("WRONG", WRONG)), &[]);
    }
    only(
        &ping(&format!("const show = (ctx) => {WRONG}; try {{ await show(ctx) }} catch {{}} show(ctx)")),
        "no-such-template",
    );
}

#[test]
fn a_transaction_that_an_action_may_not_reach_is_no_fault() {
    const RUN: &str = "ctx.db.transaction(() => {})";
    for body in [
        "ctx.db.transaction ? RUN : 1",
        "ctx.db.transaction?.(() => {})",
        "if (ctx.action) return; RUN",
        "const run = (ctx) => RUN; if ('transaction' in ctx.db) run(ctx)",
        "((ctx, { atomic }) => { if (atomic) RUN })(ctx, { atomic: false })",
        "const make = (ctx) => ({ one() {}, all() { RUN } }); make(ctx).one()",
    ] {
        gives(&action(&body.replace("RUN", RUN)), &[]);
    }
    let sharing = |load: &str| {
        with(
            TRIP,
            &trip(&format!("const run = (ctx) => {RUN}; export const load = {load}, actions = {{ book: run }};")),
        )
    };
    gives(&sharing("(ctx) => run(ctx)"), &[]);
    assert_eq!(only(&sharing("() => ({})"), "no-transaction").routes.unwrap(), ["POST /trips/:id"]);
    only(&action(&format!("((ctx, id) => {{ if (!id) throw Error(); {RUN} }})(ctx, 1)")), "no-transaction");
}

#[test]
fn a_call_that_is_right_for_one_owner_is_no_fault() {
    let artifact = with(CHUNK, "export const emit = (ctx) => ctx.events.emit('crew.signed_on', {});")
        .file(PING, "export { emit as GET } from '/chunks/fares.js';");
    only(&artifact, "undeclared-event");
    gives(&artifact.file(SERVICES, "export { emit as onDuty } from '/chunks/fares.js';"), &[]);
}
