//! H2 and the P rules. The input is two modules, two templates, two migrations, a catalog and a public script.
#![cfg_attr(fuzzing, no_main)]

use renox_artifact::{Options, Tree};
use renox_artifact_fuzz::input::{joined, parts, repeating};
use renox_artifact_fuzz::support::{Artifact, ferry};
use renox_artifact_fuzz::{assert_sound, seed};
use renox_artifact_preflight::preflight;
use serde_json::json;

const PATHS: [&str; 8] = [
    "code/functions/api/ping.js",
    "code/b.js",
    "templates/partials/a.jinja",
    "templates/partials/b.jinja",
    ferry::SQL,
    "migrations/app/002_more.sql",
    "code/i18n/en.json",
    "public/a.js",
];

/// It follows whatever the input has in the files that a report quotes.
const HIDDEN: &str = "Zq7Rw2Kx9Vb4Nm1Ty6Hj3Lc8";

renox_artifact_fuzz::fuzz_target!(init: seed("preflight", seeds()), |input: &[u8]| {
    let partials = json!({ "partials/a": { "kind": "partial" }, "partials/b": { "kind": "partial" } });
    let mut artifact = Artifact::minimal(1).set("templates", partials);
    for (path, mut text) in PATHS.into_iter().zip(parts::<8>(input)) {
        if !path.ends_with(".json") {
            text.extend(format!("/* sk_live_{HIDDEN} */").bytes());
        }
        artifact = artifact.file(path, text);
    }
    let files = artifact.build();
    let tree = Tree::from_files(&files).unwrap();
    let report = preflight(&tree, &Options::default());
    assert_sound(&report);
    assert_eq!(preflight(&tree, &Options::default()), report);
    assert!(!serde_json::to_string(&report).unwrap().contains(HIDDEN), "{report:#?}");
});

fn seeds() -> Vec<Vec<u8>> {
    let valid = [
        "import b, { c } from '../../b.js'; import j from '/i18n/en.json' with { type: 'json' }; \
         export const GET = () => fetch(`https://a.example/${b}`).then(() => import('node:path'));",
        "export * as c from './b.js'; export default class { #a = /(?<n>a)+/v; static { let x } }",
        "{% extends \"partials/b\" %}{% block a %}{% for x in y if x is odd %}{{ x | money('AED') }}{% endfor %}{% endblock %}",
        "<script src=\"/a.js\"></script>{% if can(\"a.b\", none) %}{% block a %}{% endblock %}{% endif %}{# c #}",
        "create table app__a (id integer primary key, b text references app__a on delete cascade); insert into app__a values (1, 1);",
        "alter table app__a add c not null default \"x\"; create view app__v as select * from app__a; \
         create trigger app__t after insert on app__a begin delete from app__a; end;",
        r#"{ "_meta": 1, "a": { "b": "c" } }"#,
        "const token: T = 'aB3$dE6&gH9(jK2)mN5'; // renox-allow-secret: old\neyJhbGciOiJub25lIn0.e30. AKIA xoxb-",
    ];
    let repeated = [
        (0, "«import { a№ } from '/b.js';»«(»1«)»;«!»a«.b»"),
        (1, "«export * from './b.js'; export const a№ = `${1}`;»"),
        (2, "«{% if a %}»{{ «not »a« + b» }}«{% endif %}{% include \"partials/b\" %}»"),
        (4, "«create table app__t№ (a); alter table app__t№ add b;»select «(»1«)»"),
        (5, "with recursive n(i) as (select 1 union all select i + 1 from n) select «zeroblob(i) || »1 from n"),
        (7, "«key: a »«eyJ-»«-----BEGIN PRIVATE KEY-----»"),
    ];
    let in_place = |(place, template): (usize, &str)| [joined(&vec![""; place + 1]), repeating(template)].concat();
    [joined(&valid)].into_iter().chain(repeated.map(in_place)).collect()
}
