use renox_artifact::When;

use super::*;

const MISSING: &str = "P1 import-missing code/functions/api/ping.js";
const REFUSED: &str = "P1 import-refused code/functions/api/ping.js";
const NOT_EXPORTED: &str = "P1 export-missing code/functions/api/ping.js";

fn importing(specifier: &str) -> Artifact {
    ping(&format!("import {specifier:?};"))
}

#[test]
fn resolves_as_the_worker_does() {
    for specifier in [
        "../../chunks/fares.js",
        "../../../../../chunks/fares.js",
        "/chunks/fares.js",
        "file:///chunks/fares.js",
        "file:/chunks/./f%61res.js",
        "./ping.js",
        "node:path/posix",
        "stream/web",
        "renox:modules",
    ] {
        gives(&importing(specifier), &[]);
    }
}

#[test]
fn refuses_what_the_worker_does() {
    for (specifier, help) in [
        ("zod", "bundle the package"),
        ("@scope/name/x.js", "bundle the package"),
        ("renox", "renox build"),
        ("@renoxium/sdk", "renox build"),
        ("chunks/fares.js", "./"),
        ("node:fs", "only assert, async_hooks"),
        ("process", "only assert"),
        ("node:crypto", "Web Crypto"),
        ("renox:db", "renox:modules"),
        ("npm:zod", "fetches no module"),
        ("https://example.com/a.js", "fetches no module"),
        ("data:text/javascript,", "fetches no module"),
        ("//host/chunks/fares.js", "fetches no module"),
        ("file://host/chunks/fares.js", "fetches no module"),
        ("/chunks/fares.js?v=1", "path alone"),
        ("/chunks/fares.js#", "path alone"),
        ("/chunks/100%.js", "%25"),
        ("/chunks%2Ffares.js", "name a file"),
        ("/chunks/", "name a file"),
        ("", "bundle the package"),
    ] {
        assert_help(&only(&importing(specifier), REFUSED), help);
    }
}

#[test]
fn says_why_a_file_is_missing() {
    for (specifier, help) in [
        ("/chunks/Fares.js", "\"chunks/fares.js\": letter case"),
        ("/Chunks/fares.js", "letter case"),
        ("/chunks/fares", "no extension"),
        ("/lib", "\"lib/index.js\""),
        ("/chunks/fares.ts", "TypeScript; name \"chunks/fares.js\""),
        ("/chunks/a.cjs", "CommonJS"),
        ("/chunks/a.wasm", "nothing else"),
        ("/chunks/fares.mjs", "the file is \"chunks/fares.js\""),
        ("/chunks/fars.js", "did you mean \"chunks/fares.js\""),
        ("/chunks/chunk-4f1a.js", "build again"),
    ] {
        assert_help(&only(&importing(specifier).file("code/lib/index.js", ""), MISSING), help);
    }
    only(&importing("/a.ts").file("code/a.ts", ""), "V6 code-file-type code/a.ts");
}

#[test]
fn a_fault_that_many_share_is_one_finding() {
    let many = |statement: &dyn Fn(usize) -> String| {
        let all: String = (0..50).map(|n| format!("import '/m{n}.js';")).collect();
        (0..50).fold(ping(&all), |app, n| app.file(&format!("code/m{n}.js"), statement(n)))
    };
    only(&many(&|_| "import './chunks/gone.js'; import('./chunks/gone.js')".into()), "P1 import-missing code/m0.js");
    only(&many(&|_| "import 'zod'".into()), "P1 import-refused code/m0.js");
    only(&many(&|_| "import { a, b } from './chunks/fares.js'".into()), "P1 export-missing code/m0.js");
    only(
        &many(&|n| format!("import {{ a{n} }} from './chunks/fares.js'")).file(CHUNK, ""),
        "P1 export-missing code/m0.js",
    );
    only(
        &many(&|_| "import { a } from './chunks/fares.js'".into()).file(CHUNK, "("),
        "P1 code-syntax code/chunks/fares.js",
    );
    let finding = only(&many(&|n| format!("import './lost/c{n}.js'")), "P1 import-missing code/m0.js");
    assert!(finding.reason.ends_with("no folder \"lost\", from which 50 modules are imported"), "{}", finding.reason);
    gives(&ping("import '/chunks/a.js'; import '/chunks/b.js'"), &[MISSING, MISSING]);
}

#[test]
fn json_and_only_json_has_a_type() {
    const ATTRIBUTE: &str = "P1 import-attribute code/functions/api/ping.js";
    let with_json = |head: &str| ping(head).file("code/d.json", "{\"a\":1}");
    gives(
        &with_json("import d, * as all from '/d.json' with { 'type': 'json' }; import '/chunks/fares.js' with {};"),
        &[],
    );
    only(&with_json("import d from '/d.json'"), ATTRIBUTE);
    only(&with_json("import d from '/d.json' with { type: 'text' }"), ATTRIBUTE);
    only(&with_json("import d from '/d.json' with { typ: 'json' }"), ATTRIBUTE);
    only(&with_json("import 'node:path' with { mode: 'lazy' }"), ATTRIBUTE);
    only(&with_json("import '/chunks/fares.js' with { type: 'json' }"), ATTRIBUTE);
    assert_help(&only(&with_json("import { a } from '/d.json' with { type: 'json' }"), NOT_EXPORTED), "default");
}

#[test]
fn each_imported_name_is_exported() {
    let finding = only(&ping("import { fare, chidl as a, adult } from '/chunks/fares.js'"), NOT_EXPORTED);
    assert_eq!((&*finding.reason, finding.column), ("\"/chunks/fares.js\" does not export chidl and adult", Some(16)));
    assert_help(&finding, "did you mean \"child\"");
    assert_help(&only(&ping("import fares from '/chunks/fares.js'"), NOT_EXPORTED), "braces");
    only(&app().file(PING, "export { get as GET } from '/chunks/fares.js'"), NOT_EXPORTED);
    gives(&ping("import * as all from '/chunks/fares.js'; import any, { name } from 'node:util'; all.none"), &[]);
}

#[test]
fn follows_re_exports() {
    let through = |a: &str, b: &str| ping("import { fare } from '/a.js'").file("code/a.js", a).file("code/b.js", b);
    let star = "export * from './chunks/fares.js';";
    for (a, b) in [
        ("export * from './b.js'", star),
        ("export * from './b.js'; export * from './chunks/fares.js'", "export * from './a.js'"),
        ("export * from './b.js'; export * from './chunks/fares.js'", "export { fare } from './chunks/fares.js'"),
        ("export * from './b.js'; export * from './chunks/fares.js'; export let fare", "export let fare"),
        ("import { b } from './b.js'; export { b as fare }", "import { fare } from './a.js'; export let b"),
        ("export * as fare from './b.js'", ""),
        ("export * from 'node:util'", ""),
    ] {
        gives(&through(a, b), &[]);
    }
    only(&through("export * from './b.js'", "export * from './a.js'; export let b"), NOT_EXPORTED);
    only(&through("export { fare } from './b.js'", "export let b"), "P1 export-missing code/a.js");
    only(&through("export { fare } from './b.js'", "export { fare } from './a.js'"), NOT_EXPORTED);
    only(&through("export * from './chunks/gone.js'", ""), "P1 import-missing code/a.js");
    only(
        &through(&format!("{star} export * from './b.js'"), "export let fare"),
        "P1 export-ambiguous code/functions/api/ping.js",
    );
    only(
        &ping("import a from '/a.js'")
            .file("code/a.js", "export * from './b.js'")
            .file("code/b.js", "export default 1"),
        NOT_EXPORTED,
    );
}

#[test]
fn the_platform_module_has_the_installed_ones() {
    const NOT_INSTALLED: &str = "P1 module-not-installed code/functions/api/ping.js";
    gives(&ping("import { crew, weather } from 'renox:modules'; import * as all from 'renox:modules'"), &[]);
    assert_help(&only(&ping("import { crwe } from 'renox:modules'"), NOT_INSTALLED), "\"crew\"");
    only(&ping("import modules from 'renox:modules'"), NOT_INSTALLED);
    for name in ["m", "static"] {
        let mut module = app().manifest["modules"][1].clone();
        (module["name"], module["mount"]) = (name.into(), format!("/{name}").into());
        gives(&app().push("modules", module.clone()), &[]);
        let importing = ping("import { crew } from 'renox:modules'").push("modules", module);
        only(&importing, "P1 module-name-unusable code/functions/api/ping.js");
    }
}

#[test]
fn a_literal_dynamic_import_of_a_missing_file_is_a_violation_unless_the_code_catches_it() {
    let with = |code: &str| ping(&format!("async function later() {{ {} }}", code.replace('@', "import('/gone.js')")));
    for code in [
        "await @",
        "@.then(a)",
        "try { await @ } finally {}",
        "try {} catch { await @ }",
        "try { return @ } catch {}",
        "try { @ } catch {}",
        "try { on(() => @) } catch {}",
    ] {
        assert_eq!(only(&with(code), &format!("P1 dynamic-import-fails {PING}")).when, Some(When::Request), "{code}");
    }
    for code in [
        "try { return await @ } catch {}",
        "try { if (a) { const pending = @; await pending } } catch {}",
        "try { await preload(() => @) } catch {}",
        "try { try { await @ } finally {} } catch {}",
        "@.catch(a)",
        "@.then(a).catch(b)",
        "@.then(a, b)",
        "Promise.allSettled([@])",
        "try { await import('node:sqlite') } catch {}",
        "import('/native.js').catch(a)",
    ] {
        gives(&with(code).file("code/native.js", "import 'node:fs'"), &[]);
    }
}

#[test]
fn a_literal_dynamic_import_of_what_only_another_runtime_has_is_a_warning() {
    for call in ["import(`node:fs`)", "import('/d.json')"] {
        only(
            &ping(&format!("const later = () => {call};")).file("code/d.json", "1"),
            "warning P1 dynamic-import-fails code/functions/api/ping.js",
        );
    }
    let computed = "import(`/${a}.js`), import('/gone' + a), import(a), import('/d.json', { with: { type: 'json' } })";
    gives(&ping(computed).file("code/d.json", "1"), &[]);
}

#[test]
fn follows_dynamic_imports() {
    let later = |source: &str| {
        app()
            .file("code/jobs/tides.js", "export const schedule = '', run = () => import('/a.js')")
            .file("code/a.js", source)
    };
    assert_eq!(only(&later("let a, a"), "P1 code-syntax code/a.js").when, Some(When::Request));
    only(&later("import './chunks/gone.js'"), "P1 import-missing code/a.js");
    only(&later("import 'node:fs'"), "warning P1 import-refused code/a.js");
}

#[test]
fn a_fault_strikes_when_its_module_is_first_evaluated() {
    let when = |artifact: Artifact| only(&artifact, "P1 code-syntax code/chunks/fares.js").when.unwrap();
    let broken = || chunk("let a, a");
    assert_eq!(when(broken()), When::Request);
    assert_eq!(when(broken().set("entries functions/api/ping eager", true)), When::Activation);
    assert_eq!(when(broken().remove("entries")), When::Activation);
    assert_eq!(when(broken().set("routes 0 path", "/:page")), When::Activation);
    let eager = "import 'zod'; export const sse = {};";
    let shared = only(
        &ping("import 'zod'").file("code/functions/sse/trips.js", eager),
        "P1 import-refused code/functions/sse/trips.js",
    );
    assert_eq!(shared.when, Some(When::Activation));
}

#[test]
fn warns_of_a_star_in_an_entry() {
    let starred = || app().file(PING, "export * from '../../a.js'").file("code/a.js", "export function GET() {}");
    only(&starred(), "warning P1 star-in-entry code/functions/api/ping.js");
    gives(&starred().remove("entries"), &[]);
    only(&starred().without("code/a.js"), "V23 export-star-unresolved code/functions/api/ping.js");
}

#[test]
fn a_fault_in_a_chunk_names_the_routes_that_import_it() {
    let shared = chunk("import './gone.js';")
        .file(TRIP, trip("import '/chunks/fares.js'; export const actions = { book() {} };"));
    let finding = only(&shared, "P1 import-missing code/chunks/fares.js");
    assert_eq!(finding.routes.unwrap(), ["GET /trips/:id", "POST /trips/:id", "GET /api/ping"]);
    assert_eq!(only(&ping("import './gone.js';"), "P1 import-missing code/functions/api/ping.js").routes, None);
}
