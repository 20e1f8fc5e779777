//! The texts, parameters and scopes that are found for statements. The tests of P7 cover how `ctx` is followed.

use renox_artifact::internal::Handover;
use renox_artifact::{FileMap, Options, Tree};
use serde_json::json;

use super::platform::ScopeKeys;
use super::*;
use crate::analysis::{Allowed, Analyses, Deployed, EarlierAttempts, Meter, Shared};
use crate::run::native::Unmetered;

/// Runs `check` on the statements of a handler, with the sources by module: the handler's, then that of `/chunk.js`.
fn with_statements(body: &str, chunk: &str, check: impl Fn(&[SqlCall], [&str; 2])) {
    let manifest = json!({
        "artifact": { "version": 0 },
        "app": { "name": "ferry", "timezone": "UTC" },
        "code": { "format": "esm-dir", "entry": { "functions/a": "a.js" } },
        "routes": [{ "kind": "function", "method": "GET", "path": "/", "module": "functions/a", "export": "GET" }],
        "permissions": { "network": [], "secrets": [] },
    });
    let entry =
        format!("import * as chunk from '/chunk.js'; export function GET(ctx) {{ const {{ db }} = ctx; {body} }}");
    let files = [("manifest.json", &*manifest.to_string()), ("code/a.js", &entry), ("code/chunk.js", chunk)]
        .map(|(path, text)| (path.to_owned(), text.as_bytes().to_vec()));
    let files = FileMap::from_iter(files);
    let (tree, options) = (Tree::from_files(&files).unwrap(), Options::default());
    Handover::of(&tree, &options, false).complete(&tree, &options, |facts, findings| {
        let (earlier, refused) = (EarlierAttempts::default(), findings.faults());
        let meter = Meter::new(&Unmetered, &earlier, 0);
        let shared = Shared {
            meter,
            analyses: &Analyses::default(),
            allowed: &Allowed::default(),
            deployed: Deployed::default(),
        };
        let deployment = Deployment::new(facts, &refused, &shared).unwrap();
        check(&deployment.calls().ok().unwrap().1.statements, [&entry, chunk]);
    });
}

/// Asserts each text with its parameters, and a `?` for each statement that can be computed.
#[track_caller]
fn assert_texts(body: &str, expected: &[&str]) {
    with_statements(body, "", |statements, _| {
        let describe = |text: &Text, parameters| {
            Some(match parameters {
                Parameters::Unknown => text.value.clone(),
                Parameters::Count(count) => format!("{} / {count}", text.value),
                Parameters::NotAnArray => format!("{} / no array", text.value),
            })
        };
        let found = statements
            .iter()
            .flat_map(|it| it.faults(describe).into_iter().chain(it.is_computed().then(|| "?".into())));
        assert_eq!(Vec::from_iter(found), expected, "{body}");
    });
}

#[test]
fn parameters_are_counted_where_nothing_can_add_to_them() {
    assert_texts("db.query('a'); db.queryOne('b', null); db.execute('c', [1, x])", &["a / 0", "b / 0", "c / 2"]);
    assert_texts("const p = [1]; db.query('a', p); db.query('b', { id: 1 })", &["a / 1", "b / no array"]);
    assert_texts(
        "const p = [1]; p.push(2); db.query('a', p); db.query('b', [...x]); db.query('c', ...x)",
        &["a", "b", "c"],
    );
    assert_texts("const p = []; p[0] = 1; db.query('a', p); db.query(...x)", &["a", "?"]);
    assert_texts("const p = [1], q = x ? p : [2]; q.push(2); db.query('a', q); db.query('b', p)", &["a", "b"]);
}

#[test]
fn one_condition_pairs_a_text_with_its_parameters() {
    assert_texts("db.query(x ? 'a' : 'b', !x ? [1] : [])", &["a / 0", "b / 1"]);
    assert_texts("const t = `a${x.n > 0 ? 'b' : ''}`, p = x.n > 0 ? [1] : []; db.query(t, p)", &["ab / 1", "a / 0"]);
    assert_texts("db.query(x ? 'a' : 'b', y ? [1] : [])", &["a", "b"]);
    assert_texts("db.query(x ? 'a' : y, [1])", &["a / 1", "?"]);
}

#[test]
fn an_unknown_receiver_needs_a_statement_with_an_owners_prefix() {
    assert_texts("x.query('/* a */ -- b\\n SELECT 1 from app__a', [1])", &["/* a */ -- b\n SELECT 1 from app__a"]);
    assert_texts("x.query('select 1 from other__a'); x.query('{ app__a }'); x.run('select 1 from app__a')", &[]);
}

#[test]
fn a_handle_is_scoped_if_it_is_for_every_caller() {
    let of_user = Scope::Scoped(ScopeKeys::of(&["user_id"]));
    assert!(matches!(of_user, Scope::Scoped(Some(keys)) if keys.has("user_id") && !keys.has("org_id")));
    for (calls, scope) in [
        ("run(db); db.transaction(run)", Some(Scope::Unscoped)),
        ("run(db.scoped({ user_id })); db.transaction((tx) => run(tx.scoped({ user_id: 1 })))", Some(of_user)),
        ("db.scoped({ user_id }).transaction(run)", Some(of_user)),
        ("run(db.scoped({ user_id })); run(db.scoped({ org_id }))", Some(Scope::Scoped(None))),
        ("const scope = {}; scope.user_id = 1; run(db.scoped(scope))", Some(Scope::Scoped(None))),
        ("run(db); run(db.scoped({ user_id }))", Some(Scope::Either)),
        ("run(x ? db : db.scoped({ user_id }))", Some(Scope::Either)),
        ("ctx.db = db.scoped({ user_id }); run(ctx.db)", None),
        ("run(x)", None),
    ] {
        with_statements(
            &format!("const run = (it) => it.query('select 1 from app__a'); {calls}"),
            "",
            |statements, _| {
                let [statement] = statements else { panic!("{calls}") };
                assert!(statement.handle.map(|handle| handle.scope) == scope, "{calls}");
                assert_eq!(statement.callers.owners(), ["app"]);
            },
        );
    }
}

#[test]
fn each_word_of_a_text_leads_back_to_its_source() {
    let chunk =
        "export var COLUMNS = 'one,\\ttwo \\u00e9\\x41\\u{1F600}\\uD83D\\uDE00 three\\\n four \\'é five', N = 77;";
    let body = "db.query(`six\r\n seven ${chunk.COLUMNS} \\` eight ${chunk.N}` + \" nine\")";
    with_statements(body, chunk, |statements, sources| {
        let written = |place: &ModuleRange| sources[place.module].get(place.range.clone()).unwrap();
        assert_eq!(written(&statements[0].place), body);
        let text = statements[0].texts().next().unwrap();
        for word in ["one", "two", "three", "four", "five", "six", "seven", "eight", "77", "nine"] {
            let start = text.value.find(word).unwrap();
            assert_eq!(written(&text.place_of(start..start + word.len()).unwrap()), word);
        }
        assert_eq!(written(&text.place().unwrap()), "six\r\n seven ");
    });
}
