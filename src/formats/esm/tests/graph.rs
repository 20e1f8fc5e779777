use std::borrow::Cow;
use std::cell::RefCell;
use std::fs;
use std::path::Path;
use std::process::Command;

use super::real_code::node_modules;
use crate::formats::esm::specifier::{Unresolvable, resolve};
use crate::formats::esm::{ExportGraph, ModuleFault, ResolvedExport};

fn exports(files: &[(&str, &str)]) -> Result<Vec<ResolvedExport>, ModuleFault> {
    let read = |path: &str| files.iter().find(|file| file.0 == path).map(|file| Cow::Borrowed(file.1.as_bytes()));
    ExportGraph::new(&read).exports(files[0].0)
}

fn joined(exports: Vec<ResolvedExport>) -> String {
    exports.into_iter().map(|export| export.name).collect::<Vec<_>>().join(" ")
}

#[test]
fn follows_stars_through_a_cycle_without_default() {
    let found = exports(&[
        ("api/a.js", "export let z; export * from '../b.js'"),
        (
            "b.js",
            "export * from './api/a.js'; export * from './d.json' with {type:'json'};\
             export let z, b; export default 1",
        ),
        ("d.json", "{}"),
    ]);
    let export = |name: &str, own_offset| ResolvedExport { name: name.into(), own_offset };
    assert_eq!(found.unwrap(), [export("b", None), export("z", Some(11))]);
}

#[test]
fn a_name_is_ambiguous_only_if_it_stands_for_two_things() {
    for (a, b, expected) in [
        ("export let x, y", "export let x", "y"),
        ("export * from './c.js'", "export * from './c.js'", "x y"),
        ("export let x; export * from './c.js'", "", "x y"),
        ("export let x; export * from './c.js'", "export * from './c.js'", "y"),
        ("export let x", "export {x} from './a.js'", "x"),
        ("export {x} from './c.js'", "import {y} from './c.js'; export {y as x}", "x"),
        ("export {x} from './c.js'", "export {default as x} from './c.js'", "x"),
        ("export {x} from './c.js'", "export let x", ""),
        ("export * as x from './c.js'", "export * as x from './c.js'", "x"),
        ("export {x} from 'npm:a'", "export {x} from 'npm:a'", "x"),
        ("export {x} from './npm.js'", "export {x} from './npm.js'", "x"),
        ("export {x} from 'npm:a'", "export {x} from 'npm:b'", ""),
    ] {
        let entry = "export * from './a.js'; export * from './b.js'";
        let c = "export default function x(){}; export {x, x as y}";
        let npm = "export * from 'npm:a'";
        let found = exports(&[("entry.js", entry), ("a.js", a), ("b.js", b), ("c.js", c), ("npm.js", npm)]);
        assert_eq!(joined(found.unwrap()), expected, "{a} with {b}");
    }
}

#[test]
fn agrees_with_bun_on_generated_graphs() {
    const MODULES: usize = 5;
    let mut rng = fastrand::Rng::with_seed(7);
    let folder = tempfile::tempdir().unwrap();
    let mut ours = String::new();
    let read = |path: &str| fs::read(folder.path().join(path)).ok().map(Cow::Owned);
    let mut graph = ExportGraph::new(&read);
    for case in 0..200 {
        for module in 0..MODULES {
            let mut source = format!("export let own{module};");
            for name in ["a", "b", "default"] {
                let other = rng.usize(..MODULES);
                source += &match rng.u8(..6) {
                    0 => format!("export {{own{module} as {name}}};"),
                    1 => format!("export {{own{other} as {name}}} from './{case}-{other}.mjs';"),
                    _ => String::new(),
                };
            }
            for target in (0..MODULES).filter(|_| rng.u8(..3) == 0) {
                source += &format!("export * from './{case}-{target}.mjs';");
            }
            fs::write(folder.path().join(format!("{case}-{module}.mjs")), source).unwrap();
        }
        ours += &format!("{}\n", joined(graph.exports(&format!("{case}-0.mjs")).unwrap()));
    }
    assert_eq!(ours, namespaces_in_bun(folder.path()));
}

/// Bun follows the standard here. V8 keeps some names that are ambiguous further down.
fn namespaces_in_bun(folder: &Path) -> String {
    let script = "for (let i = 0; i < 200; i++) console.log(Object.keys(await import(`./${i}-0.mjs`)).join(' '))";
    fs::write(folder.join("main.mjs"), script).unwrap();
    let output = Command::new(node_modules().join(".bin/bun")).arg(folder.join("main.mjs")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn blames_the_module_at_fault() {
    let unresolved = |problem| ("export-star-unresolved", "b.js", Some(14), problem);
    for (b, expected) in [
        ("export let x = (", ("module-syntax", "b.js", Some(15), r#""(" is never closed"#)),
        ("export * from 'npm:a'", unresolved(r#"export * from "npm:a" is not a relative path"#)),
        ("export * from '../a.js'", unresolved(r#"export * from "../a.js" leads out of the artifact's code"#)),
        ("export * from './d.json'", unresolved(r#"export * from "./d.json" names JSON as if it were JavaScript"#)),
        ("export * from './c'", unresolved(r#"export * from "./c" names "c", which is not in the artifact's code"#)),
    ] {
        let fault = exports(&[("a.js", "export * from './b.js'"), ("b.js", b), ("d.json", "{}")]).unwrap_err();
        assert_eq!((fault.id.as_str(), &*fault.module, fault.offset, &*fault.reason), expected);
    }
    let read = |path: &str| (path == "latin1.js").then_some(Cow::Borrowed(&b"//caf\xE9"[..]));
    let mut graph = ExportGraph::new(&read);
    let faults =
        ["latin1.js", "gone.js"].map(|path| graph.exports(path).map_err(|fault| (fault.id.as_str(), fault.offset)));
    assert_eq!(faults, [Err(("module-not-utf8", Some(5))), Err(("module-missing", None))]);
}

#[test]
fn resolves_specifiers_as_urls() {
    for (specifier, expected) in [
        ("./b.js", Ok("x/%41/b.js")),
        ("../../b.js?v=1#top", Ok("b.js")),
        ("./%2e%2E/caf%C3%A9%20[id].js", Ok("x/café [id].js")),
        ("./..\\y/./b\n.js ", Ok("x/y/b.js")),
        ("./a%2Fb.js", Err(Unresolvable::NotAPath)),
        ("./%FF.js", Err(Unresolvable::NotAPath)),
        (".//b.js", Err(Unresolvable::NotAPath)),
        ("./b.js/.", Err(Unresolvable::NotAPath)),
        ("b.js", Err(Unresolvable::NotRelative)),
        ("https://example.com/b.js", Err(Unresolvable::NotRelative)),
    ] {
        for has_root_urls in [false, true] {
            assert_eq!(resolve("x/%41/a.js", specifier, has_root_urls), expected.map(String::from), "{specifier}");
        }
    }
    let above_root = [false, true].map(|has_root_urls| resolve("x/a.js", "../../x/b.js", has_root_urls));
    assert_eq!(above_root, [Err(Unresolvable::AboveRoot), Ok("x/b.js".to_owned())]);
    for specifier in ["/y/b.js", "file:///y/b.js"] {
        assert_eq!(resolve("x/a.js", specifier, true).as_deref(), Ok("y/b.js"));
        assert_eq!(resolve("x/a.js", specifier, false), Err(Unresolvable::NotRelative));
    }
}

#[test]
fn reads_each_link_of_a_shared_chain_once_and_nothing_else() {
    const LINKS: usize = 20_000;
    let reads = RefCell::new(Vec::new());
    let read = |path: &str| {
        let link: usize = path.parse().unwrap();
        reads.borrow_mut().push(link);
        let source = match link {
            LINKS => "import './unread'; export {GET} from './unread'".to_owned(),
            _ => format!("export * from './{}'", link + 1),
        };
        Some(Cow::Owned(source.into_bytes()))
    };
    let mut graph = ExportGraph::new(&read);
    for entry in 0..20 {
        assert_eq!(joined(graph.exports(&entry.to_string()).unwrap()), "GET");
    }
    assert_eq!(reads.take(), (0..=LINKS).collect::<Vec<_>>());
}

/// How many entries are listed before the graph refuses, and why it does.
fn entries_until_refused(source: impl Fn(&str) -> String) -> (usize, &'static str, String) {
    let read = |path: &str| Some(Cow::Owned(source(path).into_bytes()));
    let mut graph = ExportGraph::new(&read);
    (0..1000)
        .find_map(|entry| graph.exports(&entry.to_string()).err().map(|fault| (entry, fault.id.as_str(), fault.reason)))
        .unwrap()
}

#[test]
fn refuses_past_the_counted_limits() {
    let long_name = |path: &str| match path {
        "shared" => format!("export let {}", "A".repeat(1_000_000)),
        _ => "export * from './shared'".to_owned(),
    };
    let steps = "listing the exports of all entries takes more than 50,000,000 steps";
    assert_eq!(entries_until_refused(long_name), (49, "exports-too-costly", steps.to_owned()));
    let bytes = "listing the exports of all entries reads more than 41,943,040 bytes of code";
    assert_eq!(entries_until_refused(|_| "/".repeat(10 << 20)), (4, "exports-too-costly", bytes.to_owned()));
}
