//! Each kind of name that a call can give.

use super::*;

#[test]
fn names_what_the_app_gets_wrong() {
    for (call, id, says) in [
        ("ctx.render('partials/trip-rows.html')", "no-such-template", "\"partials/trip-row\""),
        ("ctx.render('/partials/trip-row')", "no-such-template", "\"partials/trip-row\""),
        ("ctx.render('pages/_layouts/main')", "no-such-template", "no page or partial"),
        ("ctx.pdf.render('pages/ticket')", "no-such-template", "pages/ticket"),
        ("ctx.realtime.publish('trips', { fragment: 'partials/row' })", "no-such-template", "partials/row"),
        ("ctx.realtime.publish('trips/oslo', {})", "bad-publish-topic", "trips/oslo"),
        ("ctx.authz.require('trip.cancle')", "undeclared-action", "\"trip.cancel\""),
        ("ctx.authz.can('trip.sink')", "warning undeclared-action", "never true"),
        ("ctx.events.emit('crew.signed_on', {})", "undeclared-event", "the app"),
        ("ctx.hooks.run('crew.before_shift')", "undeclared-hook", "only a module"),
        ("ctx.jobs?.enqueue('tide', {})", "unknown-job", "\"tides\""),
        ("ctx.jobs.enqueue('tides')", "job-payload", "{}"),
        ("ctx.jobs.enqueue('tides', [1])", "job-payload", "{}"),
        ("ctx.jobs.retry(1)", "call-forbidden", "jobs.retry"),
        ("ctx.services.crew.offDuty()", "unknown-service", "offDuty"),
        ("ctx.services.crow.onDuty()", "unknown-service", "not installed"),
        ("ctx.storage.get(`tickets/${ctx.url}`)", "bad-storage-key", "start with \"app/\""),
        ("ctx.storage.get('app/Fares.pdf')", "bad-storage-key", "holds \"F\""),
        ("ctx.storage.delete('app/../' + ctx.url)", "bad-storage-key", "segment"),
        ("ctx.storage.sign('app/')", "bad-storage-key", "segment"),
        ("ctx.storage.put('app/a', '', { contentType: 'image/png' })", "type-not-allowed", "image/png"),
        ("ctx.db.prepare('select 1').all()", "no-such-method", "prepare"),
        ("ctx.db.scoped({ userId: 1 })", "unknown-scope-key", "user_id"),
        ("ctx.db.transaction((tx) => tx.transaction(() => {}))", "no-transaction", "handle"),
        ("return ctx.secrets.AI_OPENAI_KY", "warning undeclared-secret", "\"AI_OPENAI_KEY\""),
        ("const { CREW_TOKEN: t } = ctx.secrets; if (!t) throw Error()", "warning undeclared-secret", "the app"),
        ("const { params: p } = ctx; return p['id']", "warning unknown-parameter", "GET /api/ping"),
    ] {
        let finding = only(&ping(call), id);
        assert!(
            format!("{} {:?}", finding.reason, finding.help.as_slice()).replace('\\', "").contains(says),
            "{finding:#?}"
        );
    }
}

#[test]
fn passes_what_the_app_gets_right() {
    let calls = "
        ctx.render('partials/trip-row.html'); ctx.render('pages/index'); ctx.render('modules/crew/partials/on-duty');
        ctx.pdf.render('pages/_layouts/main');
        ctx.realtime.publish('trips:Oslo_1.a-b', { fragment: '/partials/trip-row' });
        ctx.authz.require('sailor.assign'); ctx.authz.can('realtime.subscribe'); ctx.authz.roles.assign(1, 'any');
        ctx.jobs.enqueue('tides', {}); ctx.jobs.enqueue('tides', ...ctx.more); ctx.jobs.enqueue(...ctx.more);
        ctx.services.crew.onDuty();
        ctx.storage.get(`app/${ctx.url}`); ctx.storage.get('app' + ctx.url); ctx.storage.get(`app/..${ctx.url}`);
        ctx.storage.put('app/a', '', { contentType: 'Application/PDF; v=1' });
        ctx.db.transaction(() => ctx.db.transaction((tx) => tx.scoped({ user_id: 1, org_id: 2 })));
        ctx.secrets.hasOwnProperty('A'); return ctx.secrets.AI_OPENAI_KEY;";
    gives(&ping(calls), &[]);
}

#[test]
fn a_module_has_only_what_is_its_own() {
    let right = "
        ctx.render('partials/on-duty'); ctx.render('modules/crew/partials/on-duty.html');
        ctx.events.emit('crew.signed_on', {}); ctx.hooks.run('crew.before_shift'); ctx.authz.roles.assign(1, 'bosun');
        ctx.storage.put('crew/a', '', { contentType: 'image/jpeg' }); return ctx.secrets.CREW_TOKEN + ctx.params.any;";
    gives(&service(right), &[]);
    for (call, id) in [
        ("ctx.render('partials/trip-row')", "no-such-template"),
        ("ctx.events.emit('crew.signed_off', {})", "undeclared-event"),
        ("ctx.hooks.run('crew.after_shift')", "undeclared-hook"),
        ("ctx.authz.roles.assign(1, 'purser')", "undeclared-role"),
        ("ctx.jobs.enqueue('tides', {})", "unknown-job"),
        ("ctx.storage.get('app/a')", "bad-storage-key"),
        ("return ctx.secrets.AI_OPENAI_KEY", "warning undeclared-secret"),
    ] {
        only(&service(call), id);
    }
}

#[test]
fn a_service_needs_no_ctx_but_an_export_and_a_dependency() {
    let calling = |import: &str, call: &str| {
        with(TODAY, &format!("import {import} from 'renox:modules'; export const GET = () => {call};"))
    };
    gives(&calling("{ crew }", "crew.onDuty()"), &[]);
    only(&calling("{ crew as c }", "c.offDuty()"), "unknown-service");
    only(&calling("* as all", "all.crew.offDuty()"), "unknown-service");
    gives(&calling("{ crew }", "crew.offDuty?.()"), &[]);
    gives(&calling("{ crew }", "typeof crew.offDuty === 'function' && crew.offDuty()"), &[]);
    // P1 reports the import.
    gives(&calling("{ crow }", "crow.onDuty()"), &[]);
    only(&calling("{ crew }", "crew.onDuty()").set("modules 1 dependencies", json!([])), "not-a-dependency");
}

#[test]
fn an_action_returns_its_own_fragments() {
    gives(&action("return { id: ctx.params.id, status: 422, fragments: ['seats', ctx.url, ...ctx.more] }"), &[]);
    gives(&action("const result = { fragments: ['seat'] }; result.fragments = []; return result"), &[]);
    gives(&action("return { status: 404, fragments: ['seat'], ...ctx.more }"), &[]);
    gives(&action("[].map(() => ({ status: 404 })); return Response.json({ status: 404 })"), &[]);
    gives(&ping("return { status: 404, fragments: ['seat'] }"), &[]);
    only(&action("return { status: 404 }"), "action-status");
    for body in [
        "return { fragments: ['fare', 'seat'] }",
        "const done = async () => ({ fragments: [ctx.url ? 'fare' : 'seat'] }); return ctx.form ? await done() : {}",
    ] {
        assert_eq!(only(&action(body), "unknown-fragment").help.unwrap(), "did you mean \"seats\"?");
    }
}

#[test]
fn only_some_kinds_of_handler_lack_a_transaction() {
    const RUN: &str = "(ctx) => ctx.db.transaction(() => {})";
    let listening = with(HOOKS, &format!("export const hooks = {{}}, on = {{ 'crew.signed_on': {RUN} }};"));
    for (artifact, kind) in [
        (action("await ctx.db.scoped({ user_id: 1 }).transaction(() => {})"), "an action"),
        (with(JOB, &format!("export const schedule = '30 4 * * *', run = {RUN};")), "a job"),
        (listening.set("entries modules/weather/hooks exports", json!(["hooks", "on"])), "an event listener"),
    ] {
        assert!(only(&artifact, "no-transaction").reason.starts_with(kind));
    }
    gives(&with(HOOKS, &format!("export const hooks = {{ 'crew.before_shift': {{ handle: {RUN} }} }};")), &[]);
    gives(&service("ctx.db.transaction(() => {})"), &[]);
}

#[test]
fn a_listener_of_nothing_is_never_called() {
    let listening = |event: &str| {
        with(HOOKS, &format!("export const hooks = {{}}, on = {{ '{event}'() {{}} }};"))
            .set("entries modules/weather/hooks exports", json!(["hooks", "on"]))
    };
    assert!(only(&listening("crew.signed_in"), "warning never-called").help.unwrap().contains("crew.signed_on"));
    gives(&listening("crew.signed_on"), &[]);
    gives(&listening("not_installed.happened"), &[]);
}

#[test]
fn a_list_with_a_fault_proves_nothing() {
    gives(&ping("return ctx.secrets.OTHER").push("permissions secrets", "other"), &[]);
    gives(&ping("ctx.authz.require('trip.sink')").push("authz actions", 1), &[]);
    gives(&ping("ctx.jobs.enqueue('Tides', {})").set("routes 6 name", 1), &[]);
}

#[test]
fn a_name_that_is_missing_in_many_places_is_one_finding() {
    let finding = only(&ping(&[WRONG; 5].join(";")), "no-such-template");
    assert!(finding.reason.ends_with("(in 5 places)"), "{}", finding.reason);
}
