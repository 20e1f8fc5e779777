import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { createHostTable, validate, validateSync } from "@renox/artifact";
import { inProcess, ROOT, scratch, shell } from "./support/disk.js";
import { test } from "./support/expect.js";
import { artifact, CODE, findings, json, POLICY, routeTable, withModule, withPolicy } from "./support/fixture.js";

const folderOf = scratch();
const MIB = 1 << 20;

test("Cedar is loaded once, and only for policies that are to be validated", () => {
  assert.deepEqual(
    inProcess("loading.js").map((sizes) => sizes.length),
    [1, 0, 1, 0],
  );
});

test("for an artifact without policies, a browser loads at most 750,000 gzipped bytes of wasm and JavaScript", () => {
  const [[wasm]] = inProcess("loading.js");
  const gzipped = (name) => gzipSync(readFileSync(join(ROOT, "pkg/browser", name)), { level: 9 }).length;
  const script = gzipped("index.js") + gzipped("core.js");
  assert.ok(wasm + script <= 750_000, `${wasm} + ${script} bytes`);
});

test("memory is flat over 10,000 validations, and is given back after a huge input", () => {
  const { warm, later, peak, afterHuge } = inProcess("memory.js");
  const measured = json({ warm, later, peak, afterHuge });
  assert.ok(later.wasm - warm.wasm < MIB / 4 && later.heap - warm.heap < 4 * MIB, measured);
  assert.ok(peak > 100 * MIB && afterHuge.wasm < 48 * MIB, measured);
});

test("wasm memory grows in proportion to its size, not page by page", () => {
  const steps = inProcess("growth.js");
  assert.ok(steps < 30, `${steps} steps to 16 MiB`);
});

test("a 97 MiB upload streams through in under 64 MiB of added memory", () => {
  const noise = randomBytes(Math.round((97 * MIB) / 20));
  const folder = folderOf(artifact(Object.fromEntries(Array.from({ length: 20 }, (_, n) => [`public/${n}`, noise]))));
  const reader = `'${process.execPath}' '${join(ROOT, "tests/js/support/processes/upload.js")}'`;
  for (const filter of ["cat", "gzip -1"]) {
    const { ok, sizeBytes, addedBytes } = JSON.parse(shell(`tar -cf - . | ${filter} | ${reader}`, folder));
    assert.deepEqual([ok, Math.round(sizeBytes / MIB)], [true, 97]);
    assert.ok(addedBytes < 64 * MIB, `${addedBytes} bytes through ${filter}`);
  }
});

test("a trap neither passes for valid nor harms the next call or a live router", () => {
  assert.deepEqual(inProcess("traps.js"), [
    ["EngineError", true, 200],
    [false, true, 200],
  ]);
});

test("deep code, policies and SQL leave the engine sound", async () => {
  const nested = (open, inner, close, depth = 20_000) => open.repeat(depth) + inner + close.repeat(depth);
  const limit = [`V24 policy-limit ${POLICY}`];
  for (const [files, expected] of [
    [artifact({ [CODE]: `export const GET = ${nested("(", "1", ")")}` }), [`V23 module-syntax ${CODE}`]],
    [artifact({ [CODE]: `export const GET = ${nested("a=>!a&&", "1", "")}` }), []],
    [withPolicy(nested("(", "true", ")")), limit],
    [withPolicy(nested("if true then true else ", "true", "", 2000)), limit],
    [withPolicy(nested("resource.days == 1 || ", "true", "", 100)), []],
    ...[nested("(", "1", ")"), nested("1 + ", "1", ""), nested("- ", "1", ""), nested("(select ", "1", ")")].map(
      (expression) => [artifact({ "migrations/app/002_a.sql": `create table app__a (a check (${expression}));` }), []],
    ),
  ]) {
    assert.deepEqual(findings({ ...(await validate(files)), warnings: [] }), expected);
    assert.deepEqual(findings(validateSync(withPolicy())), []);
  }
});

test("documents and the lock mean the same however they were saved", async () => {
  const { files, lock } = withModule();
  const DOCUMENTS = ["manifest.json", "public.json", "migrations/checksums.json"];
  const resaved = (save) => ({ ...files, ...Object.fromEntries(DOCUMENTS.map((path) => [path, save(files[path])])) });
  for (const save of [
    (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
    (text) => text.replaceAll("  ", "\t").trimEnd(),
    (text) => text.replace(/[^\n -~]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`),
  ]) {
    const report = validateSync(resaved(save), { lock: save(lock) });
    assert.deepEqual([findings(report), report.manifest], [[], JSON.parse(files["manifest.json"])]);
    assert.equal(createHostTable(save(json(routeTable()))).resolve("late.example.com").displayName, "Café <b>遅</b>");
  }
  const { violations } = validateSync(resaved((text) => Buffer.from(`\ufeff${text}`, "utf16le")));
  assert.deepEqual([...new Set(violations.map(({ id }) => id))], ["not-utf8"]);
});
