// The code and the first command of the README and the manual work as they are shown.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as renox from "@renox/artifact";
import { ROOT, run, scratch } from "./support/disk.js";
import { test } from "./support/expect.js";
import { typeErrors } from "./support/typescript.js";

const folderOf = scratch();

/** The rules' examples are an artifact's code, often faulty on purpose, and no use of the package. */
const PAGES = ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)].filter(
  (page) => page.endsWith(".md") && page !== "docs/rules.md",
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
  const text = readFileSync(join(ROOT, page), "utf8");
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
  const readme = readFileSync(join(ROOT, "README.md"), "utf8");
  const [, line, shown] = /^node pkg\/cli\/main\.cjs (.*?)\n```.*?^```\n(.*?)^```/ms.exec(readme);
  const { status, stdout } = run(line.split(" "), { cwd: ROOT });
  assert.equal(status, 1);
  assert.ok(stdout.startsWith(`${shown}\nwarning P8 [breaks-active-code]`), stdout);
});
