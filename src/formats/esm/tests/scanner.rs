use super::oracle::compare;
use crate::base::limits::{MAX_CODE_NESTING, MAX_MODULE_NAMES};
use crate::formats::esm::scan;

#[test]
fn lists_exports() {
    for (source, expected) in [
        ("", ""),
        ("export const a=1,b=2", "a b"),
        ("export const {x:y}=o", "y"),
        ("export const { POST } = f()", "POST"),
        ("function f(){} export {f as \"GET\"}", "GET"),
        ("export let [a,,[b=(1,2)],{c,[k]:d=3,'e':f,1.5:g,if:h,...i},...j]=o,k", "a b c d f g h i j k"),
        ("export var a=1\nb,c", "a"),
        ("export var a=1\n,b=x\n(y),c\n=2", "a b c"),
        ("export var a=()=>{}\n[x],b", "a"),
        ("export var a=x++\n(y),b", "a"),
        ("export var a=class\nextends\nB\n{},b=async function\n*f()\n{},c=x\nin\ny,d", "a b c d"),
        ("export async function*a(){}export class b{}export default class extends b{}", "a b default"),
        ("export * as ns from 'a';export * from 'b';export * as default from 'c'", "default ns"),
        ("export {default,as as as,from,'x-y',} from 'a' with {type:'json'}", "as default from x-y"),
        (r"export let \u0047ET,a\u{62},größe,𠮷", "GET ab größe 𠮷"),
        ("export {a as '\\ud83d\\ude00',a as 'x\\\r\ny',a as '\\x41\\t'} from 'a'", "A\t xy 😀"),
        ("#!/bin/x '\r\nexport\u{A0}let\u{2003}a\u{2028}export let b", "a b"),
        ("// a\u{2029}export let a/*\n*/export let b", "a b"),
        ("a.export;a?.export;({export:1,import(){}});class A{export\nimport\n#export};`export ${'export'}`", ""),
        ("import('a');import.meta.url;import from from 'a';import b,* as c from 'a';export{b}", "b"),
        ("import defer * as a from 'a';import source from 'a';import source b from 'a';export{a}", "a"),
        ("export @a.b(1,2) @c class A{}\n@d export class B{}", "A B"),
    ] {
        let reading = compare(source, source).unwrap_or_else(|| panic!("oxc refuses {source}"));
        assert_eq!(reading.exports.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(" "), expected);
    }
}

#[test]
fn a_byte_order_mark_only_moves_offsets() {
    let found = scan("\u{FEFF}#!/bin/x '\nexport let a").unwrap();
    assert_eq!(found.exports.iter().map(|export| (&*export.name, export.offset)).collect::<Vec<_>>(), [("a", 25)]);
}

/// Each of `sources` must be valid, with `/a/g` after it, and have `regexes` regular expressions.
fn assert_regexes(regexes: usize, sources: &[(&str, &str)]) {
    for (before, after) in sources {
        let source = format!("{before}/a/g{after}");
        let reading = compare(&source, &source).unwrap_or_else(|| panic!("oxc refuses {source}"));
        assert_eq!(reading.regex_offsets.len(), regexes, "{source}");
    }
}

#[test]
fn finds_a_regex() {
    let statements = [
        "if(0)",
        "while(0)",
        "for await(a of b)",
        "do;while(0)",
        "if(0);else",
        "{}",
        "a:{}",
        "function f(){}",
        "async function f(){}",
        "class A extends class{}{}",
        "try{}catch{}",
        "x=()=>{}\n",
        "var a\n",
        "let a=1,b\n",
        "debugger\n",
        "import 'a'\n",
        "export{}\n",
        "export default function(){}",
        "export default class{}",
        "export default",
        "x=async\nfunction f(){}",
        "a\n++",
        "typeof",
        "await",
        "1. in",
        "x=a?.5:",
        "@d class A{}",
    ];
    assert_regexes(1, &statements.map(|before| (before, ".x")));
    assert_regexes(
        1,
        &[
            ("`${", "}`"),
            ("[...", "]"),
            ("for(of of", ");"),
            ("for(let of of", ");"),
            ("for(await using of of", ");"),
            ("a:for(;;){break a\n", "}"),
            ("switch(a){case b?c:d:{}", "}"),
            ("function f(){return\n{}", "}"),
            ("class A{static{{}", "}}"),
        ],
    );
}

#[test]
fn finds_a_division() {
    let operands = [
        "of",
        "async",
        "a++",
        "a.if(0)",
        "a?.return",
        "1.",
        "1..in",
        "1e+5.in",
        "x={}",
        "x=a?b:{}",
        "x=function(){}",
        "x=async function(){}",
        "x=class{}",
        "x=class extends{}{}",
        "`${a}`",
        "export default{}",
        "var a=b\n",
        "var a\nb,c\n",
        "import('a')",
        "import.meta",
        "a\n",
        "x=@d class{}",
        "éin",
        r"\u{61}in",
    ];
    assert_regexes(0, &operands.map(|before| (before, "")));
    assert_regexes(
        0,
        &[
            ("if(of", "){}"),
            ("for(a of of", ");"),
            ("for(var a in b,c", ");"),
            ("x={a:{}", "}"),
            ("class A{#in;a=this.#in", "}"),
            ("class A{a=1\nclass\nb={}", "}"),
            ("function f(){return{}", "}"),
        ],
    );
}

#[test]
fn says_what_is_wrong_and_where() {
    for (source, offset, reason) in [
        ("export function GET(req: Request): Response {", 44, r#""{" is never closed"#),
        ("f(a]", 3, r#""]" does not close the "(" that is open"#),
        ("a}", 1, r#""}" has nothing to close"#),
        ("x='a\n'", 2, "a string is never closed"),
        ("x='a\\", 2, "a string is never closed"),
        ("x=`a${b}c", 2, "a template literal is never closed"),
        ("x=`a${b", 2, r#""${" is never closed"#),
        ("x=/[/\n/", 2, "a regular expression is never closed"),
        ("x=/a\\\n/", 2, "a regular expression is never closed"),
        ("a/*/", 1, "a comment is never closed"),
        ("a\0", 1, "unexpected character U+0000"),
        ("a\\b", 1, "unexpected character U+005C"),
        ("{export let a}", 1, r#""export" must begin a statement at the top level"#),
        ("export let a;export{b as a}", 25, r#""a" is exported twice"#),
        ("export default 1;export default 2", 24, r#""default" is exported twice"#),
        ("export type A=1", 7, r#"malformed export: expected a declaration, "default", "{" or "*", found "type""#),
        ("export const a:A=1", 14, r#"malformed export: expected "=", found ":""#),
        ("export const a=;", 15, r#"malformed export: expected an expression, found ";""#),
        ("export default", 14, "malformed export: expected an expression, found the end of the file"),
        ("export function(){}", 15, r#"malformed export: expected a name, found "(""#),
        ("export class extends A{}", 13, r#"malformed export: expected a name, found "extends""#),
        ("export{a b}", 9, r#"malformed export: expected "," or "}", found "b""#),
        ("export{'a'};", 11, r#"malformed export: expected "from", found ";""#),
        ("export*'a'", 7, r#"malformed export: expected "from", found a string"#),
        ("export let a b", 13, r#"malformed export: expected ";", found "b""#),
        ("import type{A}from'a'", 11, r#"malformed import: expected "from", found "{""#),
        (r"export{a as'\ud800'}", 11, "an escape does not stand for a whole character"),
    ] {
        let error = scan(source).unwrap_err();
        assert_eq!((error.offset, error.reason.as_str()), (offset, reason), "{source}");
    }
}

#[test]
fn brackets_nest_to_the_limit_and_no_further() {
    for (start, open, close, end) in [
        ("", "(", ")", ""),
        ("", "{", "}", ""),
        ("", "`${", "}`", ""),
        ("export default ", "[", "]", ""),
        ("export let ", "[", "]", "=b"),
        ("export let ", "{a:", "}", "=b"),
    ] {
        let nested = |depth| scan(&format!("{start}{}a{}{end}", open.repeat(depth), close.repeat(depth))).map(drop);
        assert_eq!(nested(MAX_CODE_NESTING), Ok(()));
        assert_eq!(nested(MAX_CODE_NESTING + 1).unwrap_err().reason, "brackets nest more than 4,096 deep");
    }
    let mixed =
        |inner| format!("export let {}a={inner}{}=b", "[".repeat(MAX_CODE_NESTING), "]".repeat(MAX_CODE_NESTING));
    assert_eq!(["1", "(1)"].map(|inner| scan(&mixed(inner)).is_ok()), [true, false]);
}

#[test]
fn chains_without_brackets_have_no_limit() {
    for (link, end) in
        [("!", ""), ("a=>", ""), ("if(a);else ", ""), ("a&&", ""), ("a?", ":a"), ("class extends ", "{}")]
    {
        let source = format!("{}a{};export let b", link.repeat(50_000), end.repeat(50_000));
        assert_eq!(scan(&source).unwrap().exports.len(), 1, "{link}");
    }
}

#[test]
fn names_are_counted() {
    let list = |count| format!("export{{{}}}", (0..count).map(|index| format!("_{index:06},")).collect::<String>());
    assert_eq!(scan(&list(MAX_MODULE_NAMES)).unwrap().exports.len(), MAX_MODULE_NAMES);
    let reason = scan(&list(MAX_MODULE_NAMES + 1)).unwrap_err().reason;
    assert_eq!(reason, "the module imports and exports more than 250,000 names");
}
