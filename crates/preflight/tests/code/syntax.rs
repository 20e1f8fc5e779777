use super::*;

const BROKEN: &str = "P1 code-syntax code/chunks/fares.js";

#[test]
fn finds_syntax_errors_and_early_errors() {
    for source in [
        "export const fare = (1",
        "let a = 1 2",
        "let a; let a; let b; let b",
        "export { nothing }",
        "let a; export { a, a }",
        "return",
        "with ({}) {}",
        "delete fare",
        "let mode = 0755",
        "break",
        "class A { f() { this.#x } }",
        "function f() { await 1 }",
        "let r = /(/",
        "let r = /a{2,1}/",
        "let r = /\\p{Nonsense}/u",
        "let r = /a/gg",
        "@sealed class A {}",
        "class A { accessor a }",
        "class A { accessor a() {} }",
        "import d from './d.json' assert { type: 'json' }",
        "<!-- a comment of old",
    ] {
        only(&chunk(source), BROKEN);
    }
}

#[test]
fn accepts_what_v8_does() {
    for source in [
        "",
        "#!/usr/bin/env node",
        "\u{FEFF}export let a\r\nlet b\r\n",
        "await 0; for await (const a of []) {}",
        "var a; var a; function f() { var b; function b() {} }",
        "class A { static { } #a = 1; static has = (o) => #a in o }",
        "let r = [/[(]/, /{/, /\\1/, /(?<a>.)|(?<a>.)/, /[\\p{L}--[a-z]]/v, /(?i:a)/]",
        "let a; export { a as 'a b' }; eval('1'); new Function(''); import.meta.url",
        "{ using a = null }",
        "class A { accessor() {} static /* an accessor */ get a() {} ['accessor']() {} }",
        "let text = `\n<<<<<<< HEAD\n`",
        "let type = 1, as = 2, declare = 3, namespace = 4, async = (a) => async (a)",
    ] {
        gives(&chunk(source), &[]);
    }
}

#[test]
fn says_where_and_what() {
    let finding = only(&chunk("\u{FEFF}let a;\r\nlet é, a;"), BROKEN);
    assert_eq!((finding.line, finding.column), (Some(2), Some(8)));
    assert_eq!(finding.reason, "identifier `a` has already been declared");
}

#[test]
fn names_typescript() {
    let typed = [
        "export function f(request: Request) {}",
        "function f(a?: string) {}",
        "const f = (a: number) => a",
        "const f = (a): number => a",
        "function f(): void {}",
        "const a: number = 1",
        "let a: number",
        "let a = b as C",
        "let a = {} satisfies C",
        "let a = b!.c",
        "interface A { a: 1 }",
        "export interface A {}",
        "type A = string",
        "enum A { B }",
        "const enum A { B }",
        "declare const a",
        "namespace A {}",
        "abstract class A {}",
        "import type { A } from './a.js'",
        "import { type A } from './a.js'",
        "function f<T>(a) {}",
        "class A<T> {}",
        "class A implements B {}",
        "class A { a: string }",
        "class A { private a }",
        "class A { protected f() {} }",
        "class A { override f() {} }",
        "class A { a?; b }",
        "class A { a!; b }",
        "class A { declare a }",
        "class A { [key: string]: 1 }",
        "class A extends B<C> {}",
        "export default abstract class {}",
        "class A { readonly a = 1 }",
        "class A { constructor(private a) {} }",
        "class A { f(): void {} }",
        "let m = new Map<string, number>()",
        "useState<Trip>()",
        "try {} catch (e: unknown) {}",
    ];
    let is_named = |source: &&str| {
        let mut findings = support::preflight(&chunk(source)).violations.into_iter();
        findings
            .any(|finding| finding.id == "code-syntax" && finding.help.is_some_and(|help| help.contains("TypeScript")))
    };
    assert_eq!(Vec::from_iter(typed.into_iter().filter(|source| !is_named(source))), [""; 0]);
    let plain = ["let a = 1 2", "let a; let a", "let a = b ? : c"];
    assert_eq!(Vec::from_iter(plain.into_iter().filter(is_named)), [""; 0]);
}

#[test]
fn names_jsx_and_merge_markers() {
    assert_help(&only(&chunk("let a = <b>c</b>;"), BROKEN), "JSX");
    let merged = "<<<<<<< HEAD\nexport const GET = 1;\n=======\nexport const GET = 2;\n>>>>>>> main\n";
    assert_help(&only(&chunk(merged), BROKEN), "merge");
    assert_help(&only(&chunk("<<<<<<< HEAD\nf();\n=======\ng();\n>>>>>>> main\n"), BROKEN), "merge");
    assert_help(&only(&app().file(PING, merged), "V23 module-syntax code/functions/api/ping.js"), "merge");
}

#[test]
fn names_commonjs_once() {
    const COMMONJS: &str = "module.exports = { fare: 1, child: 2 };";
    let importing = ping("import { fare } from '../../chunks/fares.js'; import { child } from '/chunks/fares.js';");
    assert_help(&only(&importing.file(CHUNK, COMMONJS), "P1 export-missing code/functions/api/ping.js"), "CommonJS");
    assert_help(&only(&app().file(PING, COMMONJS), "V23 exports-differ code/functions/api/ping.js"), "CommonJS");
    for source in
        [COMMONJS, "const { z } = require('zod');", "'use strict'; a(), exports.a = 1", "export const d = __dirname"]
    {
        assert_help(&only(&chunk(source), "P1 commonjs code/chunks/fares.js"), "CommonJS");
    }
}

#[test]
fn leaves_commonjs_that_is_wrapped_or_guarded() {
    for source in [
        "var f = wrap((exports, module) => { module.exports = require('a') });",
        "if (typeof module === 'object') module.exports = 1; typeof exports == 'object' && (exports.a = 1);",
        "var module = { exports: {} }, exports = module.exports; exports.a = 1;",
        "try { require('a') } catch {} var r = typeof require < 'u' ? require : 0;",
        "globalThis.require = () => {}; require('a');",
    ] {
        gives(&chunk(source), &[]);
    }
}

#[test]
fn reads_only_utf8() {
    assert_help(&only(&chunk(b"\xFF\xFEa\0"), "P1 code-not-utf8 code/chunks/fares.js"), "UTF-16");
    only(&app().file(PING, b"//\xE9"), "V23 module-not-utf8 code/functions/api/ping.js");
}

#[test]
fn parses_imported_json() {
    let with = |json: &str| ping("import d from '/d.json' with { type: 'json' };").file("code/d.json", json);
    for json in ["\u{FEFF}{\"a\":1,\"a\":1e999}", "\"\\ud800\"", &("[".repeat(5000) + &"]".repeat(5000))] {
        gives(&with(json), &[]);
    }
    let finding = only(&with("{\n  \"a\": 1 // one\n}"), "P1 code-syntax code/d.json");
    assert_eq!((finding.line, finding.column), (Some(2), Some(10)));
    only(&with(""), "P1 code-syntax code/d.json");
}

#[test]
fn leaves_files_that_no_entry_reaches() {
    gives(&app().file(CHUNK, "import 'zod'; (").file("code/d.json", "{"), &[]);
}

#[test]
fn a_fault_that_the_contract_refuses_is_not_repeated_and_another_is_not_hidden() {
    only(&app().file(PING, "export const GET = ("), "V23 module-syntax code/functions/api/ping.js");
    gives(
        &ping("import 'zod'; export const extra = 1;"),
        &["V23 exports-differ code/functions/api/ping.js", "P1 import-refused code/functions/api/ping.js"],
    );
    only(&app().lose(PING), "V6 entry-file-missing manifest.json");
}

#[test]
fn without_entries_a_syntax_error_is_still_one_violation() {
    only(&app().remove("entries").file(PING, "export const GET = ("), "P1 code-syntax code/functions/api/ping.js");
}
