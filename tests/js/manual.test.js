// The manual's code and the README's first command work as they are shown, and its versions and rules are the real ones.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as renox from "@renox/artifact";
import { ROOT, run, scratch } from "./support/disk.js";
import { test } from "./support/expect.js";
import { typeErrors } from "./support/typescript.js";

const folderOf = scratch();
const read = (path) => readFileSync(join(ROOT, path), "utf8");

/** The rules' examples are an artifact's code, often faulty on purpose, and no use of the package. */
const PAGES = ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)].filter(
  (page) => page.endsWith(".md") && !page.endsWith("rules.md"),
);

/** What a block may take for granted, by type. */
const GIVEN = {
  Request: ["request"],
  string: ["expectedHash", "html", "nonce", "publicJson", "requestId", "routeTableJson", "sni"],
  'import("@renox/artifact").Files': ["active", "built", "files", "next"],
  'import("@renox/artifact").Manifest': ["manifest"],
  'import("@renox/artifact").Report': ["report"],
};

function declarations() {
  const given = Object.entries(GIVEN).flatMap(([type, names]) => names.map((name) => `${name}: ${type}`));
  // A page need not repeat an import in each block. `open` is the window's, though.
  const exported = Object.keys(renox).filter((name) => name !== "open");
  const imported = exported.map((name) => `${name}: typeof import("@renox/artifact").${name}`);
  const wasm = 'declare module "*.wasm" { const module: WebAssembly.Module; export default module; }';
  return [...[...given, ...imported].map((declaration) => `declare const ${declaration};`), wasm].join("\n");
}

/** Each block as a file, on the lines that it has in its page. */
function* blocksOf(page) {
  const text = read(page);
  for (const { 1: language, 2: code, index } of text.matchAll(
    /^ *```([jt]sx?|javascript|typescript)\n(.*?)^ *```/gms,
  )) {
    const line = text.slice(0, index).split("\n").length;
    yield [`${page}.${line}.${language.endsWith("x") ? "tsx" : "ts"}`, "\n".repeat(line) + code];
  }
}

test("every code block of the manual compiles", () => {
  const blocks = Object.fromEntries(PAGES.flatMap((page) => [...blocksOf(page)]));
  assert.ok(Object.keys(blocks).length > 10);
  assert.deepEqual(typeErrors(folderOf({ ...blocks, "given.d.ts": declarations() })), []);
});

test("the README's first command prints what the README shows", () => {
  const readme = read("README.md");
  const [, line, shown] = /^node pkg\/cli\/main\.cjs (.*?)\n```.*?^```\n(.*?)^```/ms.exec(readme);
  const { status, stdout } = run(line.split(" "), { cwd: ROOT });
  assert.equal(status, 1);
  assert.ok(stdout.startsWith(`${shown}\nwarning P8 [breaks-active-code]`), stdout);
});

test("each rule is on one page, and a link to rules.md finds preflight's too", () => {
  const rulesOn = (page) => read(`docs/${page}`).match(/(?<=^## )[A-Z]\d+$/gm);
  const ofPreflight = rulesOn("preflight-rules.md");
  assert.deepEqual([...rulesOn("rules.md"), ...ofPreflight], renox.ruleNames());
  const pointers = read("docs/rules.md").matchAll(/<a id="(\w+)"><\/a>\[\w+\]\(preflight-rules\.md#\1\)/g);
  assert.deepEqual(
    Array.from(pointers, ([, anchor]) => anchor.toUpperCase()),
    ofPreflight,
  );
});

test("rust.md names the crate's version, its Rust and its Cedar", () => {
  const setting = (key) => new RegExp(`^${key} = "(.+)"$`, "m").exec(read("Cargo.toml"))[1];
  const locked = (name) => new RegExp(`^name = "${name}"\\nversion = "(.+)"$`, "m").exec(read("Cargo.lock"))[1];
  const [, pinned] = /^cedar-policy-core = \{ version = "=(.+?)"/m.exec(read("crates/cedar/Cargo.toml"));
  const page = read("docs/rust.md");
  const expected = [
    `\n${setting("name")} = { version = "${setting("version")}",`,
    `Rust ${setting("rust-version")}.`,
    `Cedar ${pinned}`,
    `\ncedar-policy = "=${locked("cedar-policy")}"\n`,
  ];
  assert.deepEqual(
    expected.filter((text) => !page.includes(text)),
    [],
  );
});
