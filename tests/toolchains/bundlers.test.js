// Vite, webpack and esbuild, from the packed tarball and in Chromium.

import assert from "node:assert/strict";
import { cpSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import * as vite from "vite";
import webpack from "webpack";
import { launchChromium } from "../js/support/chromium.js";
import { IN_PAGE, PREFLIGHTS, VERDICTS } from "./support/expected.js";
import { createProject, newFolder, run, tool, writeFiles } from "./support/project.js";
import { listen, pageWith, STRICT_POLICY, serve, visit } from "./support/web.js";
import { FOR_WORKER } from "./support/workerd.js";

const [project, browser] = await Promise.all([createProject(), launchChromium()]);
after(() => browser.close());

async function assertDashboardWorks(t, url) {
  const page = await visit(t, browser, url);
  assert.deepEqual(await page.evaluate(() => useDashboard()), IN_PAGE);
}

/** Vite's defaults, with a logger that keeps what a user would be warned of. */
function viteOptions(warnings) {
  const keep = (message) => warnings.push(message);
  const customLogger = { ...vite.createLogger("silent"), warn: keep, warnOnce: keep, error: keep };
  return { root: project, configFile: false, logLevel: "warn", customLogger };
}

test("Vite's dev server", async (t) => {
  const warnings = [];
  const server = await vite.createServer({ ...viteOptions(warnings), server: { host: "127.0.0.1", port: 0 } });
  t.after(() => server.close());
  await server.listen();
  await assertDashboardWorks(t, server.resolvedUrls.local[0]);
  assert.deepEqual(warnings, []);
});

test("a Vite build, below a base path and under a strict CSP", async (t) => {
  const warnings = [];
  await vite.build({ ...viteOptions(warnings), base: "/console/" });
  assert.deepEqual(warnings, []);
  const { url } = await serve(t, join(project, "dist"), { base: "/console/", policy: STRICT_POLICY });
  await assertDashboardWorks(t, url);
});

test("a webpack build, below a base path and under a strict CSP", async (t) => {
  const path = newFolder();
  const options = { mode: "production", context: project, entry: "./dashboard.js", output: { path } };
  const { compilation } = await promisify(webpack)(options);
  assert.deepEqual(compilation.errors, []);
  // By default webpack warns of any asset over 244 KiB.
  const isAboutSize = ({ name }) => /OverSizeLimit|NoAsyncChunks/.test(name);
  assert.deepEqual(
    compilation.warnings.filter((warning) => !isAboutSize(warning)),
    [],
  );
  writeFiles(path, { "index.html": pageWith('<script defer src="main.js"></script>') });
  await assertDashboardWorks(t, (await serve(t, path, { base: "/console/", policy: STRICT_POLICY })).url);
});

test("a program that does not import preflight bundles none of its wasm", async () => {
  const [byVite, byWebpack, forWorker, byBun] = [newFolder(), newFolder(), newFolder(), newFolder()];
  await vite.build({
    ...viteOptions([]),
    build: { outDir: byVite, rollupOptions: { input: join(project, "print.js") } },
  });
  await promisify(webpack)({
    mode: "development",
    context: project,
    entry: "./print.js",
    output: { path: byWebpack, assetModuleFilename: "[name][ext]" },
  });
  await esbuild.build({ ...FOR_WORKER, absWorkingDir: project, entryPoints: ["print.js"], outdir: forWorker });
  await run(project, tool("bun"), "build", "--target", "bun", "print.js", "--outdir", byBun);
  for (const folder of [byVite, byWebpack, forWorker, byBun]) {
    const wasm = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(".wasm"));
    assert.deepEqual(wasm.map((path) => /^[a-z]+/.exec(basename(path))[0]).sort(), ["cedar", "engine"]);
  }
});

test("a browser's bundle gets the browser's build by `require` too", async () => {
  const contents =
    'require("@renox/artifact"); require("@renox/artifact/preflight"); require("@renox/artifact/preview");';
  const options = { stdin: { contents, resolveDir: project }, bundle: true, write: false, metafile: true };
  const { metafile } = await esbuild.build({ ...options, logLevel: "silent" });
  const folders = Object.keys(metafile.inputs).flatMap((path) => /\/pkg\/(\w+)\//.exec(path)?.[1] ?? []);
  assert.deepEqual(new Set(folders), new Set(["browser", "preview"]));
});

test("esbuild", async (t) => {
  const outdir = newFolder();
  await esbuild.build({ absWorkingDir: project, entryPoints: ["expose.js"], bundle: true, format: "esm", outdir });
  writeFiles(outdir, { "index.html": pageWith('<script type="module" src="expose.js"></script>') });
  for (const name of ["engine.wasm", "cedar.wasm"]) {
    cpSync(join(project, "node_modules/@renox/artifact/pkg", name), join(outdir, "static", name));
  }
  const { origin, url } = await serve(t, outdir);

  await t.test("does not carry the wasm along, and the errors name `init`", async (t) => {
    const page = await visit(t, browser, url);
    const failures = await page.evaluate(async () => {
      const { failureOf, init, validate, valid } = exposed;
      const engine = await failureOf(() => validate(valid));
      await init({ wasm: "static/engine.wasm" });
      return [engine, await failureOf(() => validate(valid))];
    });
    const failure = (file, option) =>
      `EngineError: Could not load ${file}: ${origin}/${file} answered 404. If your bundler does not carry ` +
      `"@renox/artifact/${file}" along, pass its URL, its bytes or its WebAssembly.Module to init({ ${option} }).`;
    assert.deepEqual(failures, [failure("engine.wasm", "wasm"), failure("cedar.wasm", "cedarWasm")]);
  });

  for (const forms of [
    ["URL", "Module"],
    ["Module", "Uint8Array"],
    ["ArrayBuffer", "Response"],
    ["promise", "URL"],
  ]) {
    await t.test(`\`init\` takes the engine as ${forms[0]} and Cedar as ${forms[1]}`, async (t) => {
      const page = await visit(t, browser, url);
      const result = await page.evaluate(async ([engineForm, cedarForm]) => {
        const formsOf = async (path) => {
          const bytes = await (await fetch(path)).arrayBuffer();
          return {
            URL: new URL(path, location.href),
            Response: new Response(bytes),
            promise: Promise.resolve(new Response(bytes)),
            ArrayBuffer: bytes,
            Uint8Array: new Uint8Array(bytes),
            Module: await WebAssembly.compile(bytes),
          };
        };
        const [engine, cedar] = await Promise.all(["static/engine.wasm", "static/cedar.wasm"].map(formsOf));
        await exposed.init({ wasm: engine[engineForm], cedarWasm: cedar[cedarForm] });
        return exposed.verdicts(exposed.validate);
      }, forms);
      assert.deepEqual(result, VERDICTS);
    });
  }

  await t.test("`init` rescues a call that is still waiting for the default URL", async (t) => {
    const page = await visit(t, browser, url);
    const result = await page.evaluate(() => {
      const pending = exposed.verdicts(exposed.validate);
      return exposed.init({ wasm: "static/engine.wasm", cedarWasm: "static/cedar.wasm" }).then(() => pending);
    });
    assert.deepEqual(result, VERDICTS);
  });

  await t.test("`init` explains a wrong source, and can be called again", async (t) => {
    const page = await visit(t, browser, url);
    const withoutCors = await listen(t, (_request, response) => response.end());
    const { failures, result } = await page.evaluate(async (withoutCors) => {
      const { failureOf, init, validate, verdicts } = exposed;
      const failures = [];
      for (const wasm of ["static/cedar.wasm", new Uint8Array(8), Promise.resolve(1), withoutCors]) {
        failures.push((await failureOf(() => init({ wasm }))).split(". If your bundler")[0]);
      }
      await init({ wasm: "static/engine.wasm", cedarWasm: "static/cedar.wasm" });
      return { failures, result: await verdicts(validate) };
    }, withoutCors);
    const reasons = [
      "a different wasm file was given",
      "the bytes are not wasm",
      "the promise did not give a Response",
      `${withoutCors} could not be fetched`,
    ];
    assert.deepEqual(
      failures,
      reasons.map((reason) => `EngineError: Could not load engine.wasm: ${reason}`),
    );
    assert.deepEqual(result, VERDICTS);
  });
});

test("esbuild with its file loader", async (t) => {
  const outdir = newFolder();
  const contents = `import "./expose.js";
    import cedarWasm from "@renox/artifact/cedar.wasm";
    import preflightWasm from "@renox/artifact/preflight.wasm";
    import wasm from "@renox/artifact/engine.wasm";
    globalThis.sources = { wasm, cedarWasm, preflightWasm };`;
  const loader = { ".wasm": "file" };
  await esbuild.build({ stdin: { contents, resolveDir: project }, bundle: true, loader, outdir });
  writeFiles(outdir, { "index.html": pageWith('<script src="stdin.js"></script>') });
  const page = await visit(t, browser, (await serve(t, outdir)).url);
  await page.evaluate(() => exposed.init(sources));
  assert.deepEqual(await page.evaluate(() => exposed.verdicts(exposed.validate)), VERDICTS);
  assert.deepEqual(await page.evaluate(() => exposed.preflights(exposed.preflight)), PREFLIGHTS);
});
