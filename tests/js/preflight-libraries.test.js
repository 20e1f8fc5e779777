// Real libraries, as three bundlers write them, raise no false alarm.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { preflight } from "@renox/artifact/preflight";
import { contents, ROOT, scratch } from "./support/disk.js";
import { test } from "./support/expect.js";
import { findings } from "./support/fixture.js";

const folder = scratch();
const ENTRIES = ["page.js", "api.js"];

/** ES modules and CommonJS, a chunk that both entries share, one that is loaded later, and `actions` in a chunk. */
const project = folder({
  "shared.js": `
    import { parse } from "acorn";
    import { marked } from "marked";
    export const render = (text) => marked.parse(text) + parse(text, { ecmaVersion: 2024 }).type;
    export const actions = { save: async (request) => new Response(render(await request.text())) };`,
  "page.js": `
    import Ajv from "ajv";
    export { actions } from "./shared.js";
    export const load = () => ({ ok: new Ajv().validate({ type: "string" }, "") });`,
  "api.js": `
    import highlight from "highlight.js";
    import { render } from "./shared.js";
    export const GET = () => new Response(highlight.highlightAuto(render("a")).value);
    export const POST = async (request) => Response.json(await (await import("terser")).minify(await request.text()));`,
});
symlinkSync(join(ROOT, "node_modules"), join(project, "node_modules"));

const VITE_BUILD = `
  const [outDir, minify] = process.argv.slice(1);
  const lib = { entry: ${JSON.stringify(ENTRIES)}, formats: ["es"], fileName: (_, name) => name + ".js" };
  const build = { outDir, lib, minify: Boolean(minify), rolldownOptions: { output: { minify: Boolean(minify) } } };
  await (await import("vite")).build({ configFile: false, logLevel: "error", build });`;

const bin = (name) => join(ROOT, "node_modules/.bin", name);
const flags = (outdir, minify) => [...ENTRIES, "--format=esm", "--splitting", `--outdir=${outdir}`, ...minify];
const BUNDLERS = {
  Bun: (...options) => [bin("bun"), "build", "--target=browser", ...flags(...options)],
  esbuild: (...options) => [bin("esbuild"), "--bundle", ...flags(...options)],
  Vite: (outdir, minify) => ["node", "--input-type=module", "-e", VITE_BUILD, outdir, ...minify.map(() => "minify")],
};

function artifact(code, actions) {
  const route = (method) => ({ kind: "function", method, path: "/api", module: "functions/api", export: method });
  const manifest = {
    artifact: { version: 1 },
    app: { name: "notes", timezone: "UTC" },
    code: { format: "esm-dir", entry: { "pages/index": "page.js", "functions/api": "api.js" } },
    entries: { "pages/index": { exports: ["actions", "load"] }, "functions/api": { exports: ["GET", "POST"] } },
    routes: [{ kind: "page", path: "/", module: "pages/index", load: true, actions }, route("GET"), route("POST")],
    permissions: { network: [], secrets: [] },
  };
  const files = Object.entries(code).map(([path, text]) => [`code/${path}`, text]);
  return { "manifest.json": JSON.stringify(manifest), ...Object.fromEntries(files) };
}

for (const [name, command] of Object.entries(BUNDLERS)) {
  for (const minify of [[], ["--minify"]]) {
    test(["libraries bundled by", name, ...minify].join(" "), async () => {
      const outdir = folder();
      const [program, ...args] = command(outdir, minify);
      execFileSync(program, args, { cwd: project, stdio: "pipe" });
      const code = contents(outdir);
      assert.ok(Object.keys(code).length >= 4 && Object.values(code).join("").length > 1_000_000);
      assert.deepEqual(findings(await preflight(artifact(code, ["save"]))), []);

      // The silence counts only if the chunks are read, and `actions` is followed into one.
      const spoilt = Object.entries(code).map(([path, text]) => [
        path,
        ENTRIES.includes(path) ? text : `${text}\nbreak`,
      ]);
      const ids = async (files) => new Set((await preflight(files)).violations.map(({ id }) => id));
      assert.deepEqual(await ids(artifact(Object.fromEntries(spoilt), ["save"])), new Set(["code-syntax"]));
      assert.deepEqual(await ids(artifact(code, ["save", "erase"])), new Set(["action-missing"]));
    });
  }
}
