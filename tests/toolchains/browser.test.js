// The package as a plain browser module: no bundler, only an import map.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { after, test } from "node:test";
import { launchChromium } from "../js/support/chromium.js";
import { IN_PAGE, PLAIN, VERDICTS } from "./support/expected.js";
import { createProject } from "./support/project.js";
import { pageWith, STRICT_POLICY, serve, visit } from "./support/web.js";

const [project, browser] = await Promise.all([createProject(), launchChromium()]);
after(() => browser.close());

const PKG = "node_modules/@renox/artifact/pkg";
const IMPORT_MAP = JSON.stringify({
  imports: {
    "@renox/artifact": `/${PKG}/browser/index.js`,
    "@renox/artifact/preflight": `/${PKG}/browser/preflight.js`,
    "@renox/artifact/preview": `/${PKG}/preview/index.js`,
  },
});
const IMPORT_MAP_HASH = `'sha256-${createHash("sha256").update(IMPORT_MAP).digest("base64")}'`;

async function open(t, { script = "expose.js", policy = STRICT_POLICY, answers = {} } = {}) {
  const module = script ? `<script type="module" src="${script}"></script>` : "";
  answers["index.html"] = pageWith(`<script type="importmap">${IMPORT_MAP}</script>${module}`);
  const host = await serve(t, project, { answers, policy: `${policy} ${IMPORT_MAP_HASH}` });
  return { ...host, page: await visit(t, browser, host.url) };
}

test("the import and the preview element validate, under a strict CSP", async (t) => {
  const { page } = await open(t, { script: "dashboard.js" });
  assert.deepEqual(await page.evaluate(() => useDashboard()), IN_PAGE);
});

test("importing does no work", async (t) => {
  const { page } = await open(t, { script: null });
  const touched = await page.evaluate(async () => {
    const touched = new Set();
    for (const name of ["fetch", "WebAssembly", "Worker"]) {
      const original = globalThis[name];
      Object.defineProperty(globalThis, name, { get: () => touched.add(name) && original });
    }
    const [{ init }] = await Promise.all([import("@renox/artifact"), import("@renox/artifact/preview")]);
    const byImport = [...touched];
    await init();
    return { byImport, byInit: [...touched].sort() };
  });
  assert.deepEqual(touched, { byImport: [], byInit: ["WebAssembly", "fetch"] });
});

test("sync calls need `init`, and `cedar: true` for policies", async (t) => {
  const { page, wasmRequests } = await open(t);
  const before = await page.evaluate(() => {
    const { contentHash, explain, failureOf, pack, plain, seal, validateDocument, validateSync } = exposed;
    const calls = [
      validateSync,
      contentHash,
      seal,
      pack,
      () => validateDocument("manifest", "{}"),
      () => explain("RENOX_OOM"),
    ];
    return Promise.all(calls.map((call) => failureOf(() => call(plain))));
  });
  const notLoaded = "EngineError: The engine is not loaded yet: call `await init()` before a synchronous call.";
  assert.deepEqual(before, Array(6).fill(notLoaded));
  assert.deepEqual(wasmRequests, []);

  const withoutCedar = await page.evaluate(async () => {
    const { brief, failureOf, init, plain, valid, validateSync } = exposed;
    await init();
    return [brief(validateSync(plain)), await failureOf(() => validateSync(valid))];
  });
  assert.deepEqual(withoutCedar, [
    PLAIN,
    "EngineError: This artifact needs Cedar, which is not loaded yet: call `await init({ cedar: true })` before a synchronous call.",
  ]);

  await page.evaluate(() => exposed.init({ cedar: true }));
  assert.deepEqual(await page.evaluate(() => exposed.verdicts(exposed.validateSync)), VERDICTS);
  assert.deepEqual(wasmRequests, ["engine.wasm", "cedar.wasm"]);
});

test("Cedar is fetched only for policies, preflight only when it is called, and each file once", async (t) => {
  const { page, wasmRequests } = await open(t);
  const thrice = (name) =>
    page.evaluate(
      (name) => Promise.all([1, 2, 3].map(() => exposed.validate(exposed[name]).then(exposed.brief))),
      name,
    );
  assert.deepEqual(await thrice("plain"), Array(3).fill(PLAIN));
  assert.deepEqual(wasmRequests, ["engine.wasm"]);
  assert.deepEqual(await thrice("valid"), Array(3).fill(VERDICTS.valid));
  assert.deepEqual(wasmRequests, ["engine.wasm", "cedar.wasm"]);
  await page.evaluate(() => exposed.preflights(exposed.preflight));
  assert.deepEqual(wasmRequests, ["engine.wasm", "cedar.wasm", "preflight.wasm"]);
});

for (const [file, option] of Object.entries({ "engine.wasm": "wasm", "cedar.wasm": "cedarWasm" })) {
  test(`HTML in place of ${file} is explained, and the next call tries again`, async (t) => {
    const answers = { [`${PKG}/${file}`]: "<!doctype html><title>Dashboard</title>" };
    const { page, origin } = await open(t, { answers });
    assert.equal(
      await page.evaluate(() => exposed.failureOf(() => exposed.validate(exposed.valid))),
      `EngineError: Could not load ${file}: ${origin}/${PKG}/${file} answered with text/html that is not wasm. ` +
        `If your bundler does not carry "@renox/artifact/${file}" along, ` +
        `pass its URL, its bytes or its WebAssembly.Module to init({ ${option} }).`,
    );
    delete answers[`${PKG}/${file}`];
    assert.deepEqual(await page.evaluate(() => exposed.verdicts(exposed.validate)), VERDICTS);
  });
}

test("a CSP that forbids wasm is explained", async (t) => {
  const { page } = await open(t, { policy: "script-src 'self'" });
  assert.match(
    await page.evaluate(() => exposed.failureOf(exposed.init)),
    /^EngineError: Could not load engine\.wasm: .* a page's `script-src` must allow 'wasm-unsafe-eval'\.$/s,
  );
});

test("a tarball stream", async (t) => {
  const { page } = await open(t);
  const result = await page.evaluate(async () => {
    const { init, pack, validate, verdicts } = exposed;
    await init();
    const gzipped = (files) => new Blob([pack(files)]).stream().pipeThrough(new CompressionStream("gzip"));
    return verdicts((files) => validate(gzipped(files)));
  });
  assert.deepEqual(result, VERDICTS);
});

for (const [state, options] of [
  ["nothing", null],
  ["the engine", {}],
  ["Cedar too", { cedar: true }],
]) {
  test(`a file map changed right after the call is judged as it was, with ${state} loaded`, async (t) => {
    const { page } = await open(t);
    const results = await page.evaluate(async (options) => {
      const { badPolicy, brief, init, valid, validate } = exposed;
      if (options) await init(options);
      const pending = [valid, badPolicy].map((texts) => {
        const files = new Map(Object.entries(texts).map(([path, text]) => [path, new TextEncoder().encode(text)]));
        const report = validate(files);
        for (const bytes of files.values()) bytes.fill(0x20);
        files.clear();
        return report.then(brief);
      });
      return Promise.all(pending);
    }, options);
    assert.deepEqual(results, [VERDICTS.valid, VERDICTS.badPolicy]);
  });
}
