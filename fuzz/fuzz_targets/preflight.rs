//! H2 and the P rules. The input is a byte of choices, the files of [`PATHS`] and the parts of a source map.
#![cfg_attr(fuzzing, no_main)]

use renox_artifact::internal::Handover;
use renox_artifact::{Options, Report, Tree};
use renox_artifact_fuzz::input::{joined, parts, repeating};
use renox_artifact_fuzz::support::{Artifact, ferry};
use renox_artifact_fuzz::{assert_sound, seed};
use renox_artifact_preflight::{Active, Allowed, Analyses, Attempt, Deployed, EarlierAttempts, Host};
use serde_json::json;

const PAGE: &str = "pages/trips/[id]";
/// The active deployment has every file but this one.
const NEW_MIGRATION: &str = "migrations/app/002_more.sql";
const PATHS: [&str; 10] = [
    ferry::PING,
    "code/b.js",
    "code/pages/trips/[id].js",
    "templates/pages/trips/[id].jinja",
    "templates/pages/_layouts/main.jinja",
    "templates/partials/a.jinja",
    ferry::SQL,
    NEW_MIGRATION,
    "code/i18n/en.json",
    "public/a.js",
];

/// It follows whatever the input has in the files that a report quotes.
const HIDDEN: &str = "Zq7Rw2Kx9Vb4Nm1Ty6Hj3Lc8";

/// As much as the crate's own native calls have. Only the pages that are used cost memory.
const STACK_BYTES: usize = 1 << 30;

// The bits of the input's first byte.
const OVER_ACTIVE: u8 = 1;
const FIRST_DEPLOYMENT: u8 = 2;
/// Scopes are judged only on an owned table. That needs `authz`, for which Cedar runs and slows the target.
const OWNED_TABLE: u8 = 4;

renox_artifact_fuzz::fuzz_target!(init: seed("preflight", seeds()), |input: &[u8]| {
    let Some((&choices, input)) = input.split_first() else { return };
    let [texts @ .., mappings, source_name, source] = parts::<13>(input);
    let artifact = artifact(choices, texts);
    let map = json!({
        "version": 3,
        "names": [],
        "mappings": String::from_utf8_lossy(&mappings),
        "sources": [String::from_utf8_lossy(&source_name)],
        "sourcesContent": [String::from_utf8_lossy(&with_secret(source))],
    });
    let (files, active_files) = (artifact.build(), artifact.without(NEW_MIGRATION).build());
    let (tree, active) = (Tree::from_files(&files).unwrap(), Tree::from_files(&active_files).unwrap());
    let active = match choices {
        _ if choices & OVER_ACTIVE != 0 => Active::Tree(&active),
        _ if choices & FIRST_DEPLOYMENT != 0 => Active::Nothing,
        _ => Active::Unknown,
    };
    let (deployed, analyses, map) = (Deployed { active, database: None }, Analyses::default(), map.to_string());
    let report = preflight(&tree, deployed, &map, &analyses);
    assert_sound(&report);
    // This call reuses the analyses of the first.
    assert_eq!(preflight(&tree, deployed, &map, &analyses), report);
    assert!(!serde_json::to_string(&report).unwrap().contains(HIDDEN), "{report:#?}");
});

fn with_secret(mut text: Vec<u8>) -> Vec<u8> {
    text.extend(format!("/* sk_live_{HIDDEN} */").bytes());
    text
}

fn artifact(choices: u8, texts: [Vec<u8>; PATHS.len()]) -> Artifact {
    let page = json!({
        "kind": "page", "path": "/trips/:id", "module": PAGE, "load": true, "actions": ["book"], "template": PAGE,
    });
    let job = json!({ "kind": "job", "name": "tides", "module": "jobs/tides", "schedule": "0 4 * * *", "tz": "UTC" });
    let templates = json!({
        PAGE: { "kind": "page", "fragments": { "a": { "target": "a" } } },
        "pages/_layouts/main": { "kind": "layout" },
        "partials/a": { "kind": "partial" },
    });
    let mut artifact = Artifact::minimal(1)
        .route(page, &["actions", "load"])
        .route(job, &["run", "schedule"])
        .file("code/jobs/tides.js", "export const run = () => {}, schedule = '0 4 * * *';")
        .set("templates", templates);
    if choices & OWNED_TABLE != 0 {
        artifact = artifact.set("authz", json!({ "ownership": { "app__a": { "owner": "b" } } }));
    }
    for (path, text) in PATHS.into_iter().zip(texts) {
        artifact = artifact.file(path, if path.ends_with(".json") { text } else { with_secret(text) });
    }
    artifact
}

struct Unmetered;

impl Host for Unmetered {
    fn ticks(&self) -> u64 {
        0
    }
    fn charge(&self, _: u64) {}
    fn watch(&self, _: u32, _: u64) {}
    fn stop_watching(&self) {}
    fn limit_memory(&self, _: u64) {}
}

/// Every module has `map` as its source map.
fn preflight(tree: &Tree<'_>, deployed: Deployed<'_>, map: &str, analyses: &Analyses) -> Report {
    let (options, allowed, earlier) = (&Options::default(), &Allowed::default(), &EarlierAttempts::default());
    let source_maps = &|_: &str, _: &str| Some(map.into());
    let attempt = Attempt { tree, options, deployed, allowed, source_maps, host: &Unmetered, earlier, analyses };
    stacker::grow(STACK_BYTES, || attempt.complete(Handover::of(tree, options, false)))
}

/// In the order of [`PATHS`], then the source map's mappings, its source's name and that source.
const PLAIN: [&str; 13] = [
    "export const GET = (ctx) => ctx.db.query(`select id, b, c from app__a where id = ?`, [1]);",
    "export const find = (db, id) => db.queryOne('select c from app__a where id = ?', [id]);",
    "import { find } from '../../b.js'; export const load = ({ db, params }) => find(db, params.id), actions = { book() {} };",
    "{% extends \"pages/_layouts/main\" %}{% block a %}<p id=\"a\">{% include \"partials/a\" %}</p>{% endblock %}",
    "<a href=\"/trips/{{ id }}\"></a>{% block a %}{% endblock %}",
    "<form method=\"post\" action=\"?/book\"></form>",
    "create table app__a (id integer primary key, b text, c text unique); \
     create table app__b (a integer references app__a on delete cascade, n integer check (n > 0));",
    "alter table app__a add d;",
    "{}",
    "",
    "AAAA,aAAa,eAAe",
    "../../functions/api/ping.ts",
    "export const GET = (ctx) => ctx.db.query(`select id, b, c\r\n from app__a where id = ?`, [1]); // 😀",
];

/// Each replaces one text of [`PLAIN`].
const EDITS: &[(usize, &str)] = &[
    // P1 and P2
    (
        0,
        "import b, { c } from '../../b.js'; import j from '/i18n/en.json' with { type: 'json' }; \
         export const GET = () => fetch(`https://a.example/${b}`).then(() => import('node:path')), e = process.env;",
    ),
    (1, "export * as c from './b.js'; export default class { #a = /(?<n>a)+/v; static { let x } }"),
    (0, "«import { a№ } from '/b.js';»«(»1«)»;«!»a«.b»"),
    (1, "«export * from './b.js'; export const a№ = `${1}`;»"),
    // P3 and H2
    (5, "{% for x in y if x is odd %}{{ x | money('AED') }}{% endfor %}{{ t(\"a.b\") }}"),
    (4, "<script src=\"/a.js\"></script>{% if can(\"a.b\", none) %}{% block a %}{% endblock %}{% endif %}{# c #}"),
    (5, "«{% if a %}»{{ «not »a« + b» }}«{% endif %}{% include \"partials/a\" %}»"),
    (8, r#"{ "_meta": 1, "a": { "b": "c" } }"#),
    (9, "const token: T = 'aB3$dE6&gH9(jK2)mN5'; // renox-allow-secret: old\neyJhbGciOiJub25lIn0.e30. AKIA xoxb-"),
    (9, "«key: a »«eyJ-»«-----BEGIN PRIVATE KEY-----»"),
    // P4, on sample rows, and P8
    (
        7,
        "alter table app__a add d not null default \"x\"; create view app__v as select * from app__a; \
         create trigger app__t after insert on app__a begin delete from app__a; end;",
    ),
    (
        7,
        "create table app__n (id integer primary key, b text not null, c text); \
         insert or ignore into app__n select id, c, b from app__a; drop table app__a; alter table app__n rename to app__a;",
    ),
    (7, "create unique index app__i on app__a (lower(b)); update app__a set c = b; insert into app__b values (9, 1);"),
    (7, "alter table app__a rename c to e; create table if not exists app__b (z);\n-- +goose Down\ndrop table app__b;"),
    (7, "«create table app__t№ (a); alter table app__t№ add b;»select «(»1«)»"),
    (7, "with recursive n(i) as (select 1 union all select i + 1 from n limit 9) select «zeroblob(i) || »1 from n"),
    // P6
    (0, "export const GET = (ctx) => ctx.db.query(`select id, x, c\n from app__a where id = :id; vacuum`, 1);"),
    (
        0,
        "const T = 'app__' + 'a'; export async function GET({ db }) { const s = db.scoped({ user_id: 1 }); \
         await s.execute(`insert into ${T} (b) select \"x\" from json_each(?)`, []); \
         try { await db.transaction((tx) => tx.query(s ? 'select 1 a, 2 a' : 'select * from (select 1 from app__a)')); } catch {} }",
    ),
    (0, "export const GET = (ctx) => { «ctx.db.query('select a№ from app__a' + (ctx.a ? ' ' : ''));» };"),
    // P7
    (
        2,
        "const wrap = (f) => (ctx) => f(ctx, ctx.secrets.KEY); export const load = wrap(async (c) => { \
         await c.jobs.enqueue('tide', 1); await c.authz.require('a.b'); c.events.emit('app.e', {}); c.render('partials/b'); \
         c.storage.put('../a', '', { contentType: 'a/b' }); c.realtime.publish('A b', {}); c.modules.crew.a(c.params.x); }), \
         actions = { book: ({ db }) => (db.exec(''), { status: 201, fragments: ['b'] }) };",
    ),
    (2, "«const f№ = (c) => f0({ ...c, a: c }).db;» export const load = (c) => «f1(»c«)», actions = {};"),
    // P9
    (
        5,
        "{#@ partials/a:3 #}<a href=\"/trip/{{ id }}?a#b\"></a><form method=post action=\"?/bok\"><button></button>\
         <button formaction=\"../x\" hx-delete=\"/api/ping\" hx-target=\"#b\"></form><img src='//a.example/%ff'>",
    ),
    (4, "<base href=\"/\">«<a href=\"a№/{{ b }}\" hx-get=\"\" ws-connect=\"/ws\">»{% block a %}{% endblock %}"),
];

fn seeds() -> Vec<Vec<u8>> {
    let edited = |&(place, template): &(usize, &str)| {
        let mut texts = PLAIN.map(Vec::from);
        texts[place] = repeating(template);
        joined(&texts)
    };
    let inputs = [joined(&PLAIN)].into_iter().chain(EDITS.iter().map(edited));
    let choices = [0, OVER_ACTIVE, FIRST_DEPLOYMENT | OWNED_TABLE];
    inputs.flat_map(|input| choices.map(|choice| [&[choice], &input[..]].concat())).collect()
}
