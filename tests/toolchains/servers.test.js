// Node, Bun and workerd, from the packed tarball.

import assert from "node:assert/strict";
import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "esbuild";
import { ON_SERVER, PREFLIGHTS, VERDICTS } from "./support/expected.js";
import { attempt, createProject, newFolder, run, runJson, tool, writeFiles } from "./support/project.js";
import { assertWorkerWorks, FOR_WORKER } from "./support/workerd.js";

const project = await createProject();
const bun = tool("bun");

for (const [runtime, program] of Object.entries({ Node: process.execPath, Bun: bun })) {
  for (const [way, script] of Object.entries({ import: "server.js", require: "server.cjs" })) {
    test(`${runtime} by ${way}`, async () => {
      assert.deepEqual(await runJson(project, program, script, project), ON_SERVER);
    });
  }
}

/** Runs `use` while the project has nothing at `path` to fall back on. */
async function without(path, use) {
  const [installed, aside] = [join(project, path), join(newFolder(), "aside")];
  renameSync(installed, aside);
  try {
    return await use();
  } finally {
    renameSync(aside, installed);
  }
}

test("a program that does not import preflight does not load its wasm", () =>
  without("node_modules/@renox/artifact/pkg/preflight.wasm", async () => {
    writeFiles(project, {
      "print.cjs": 'require("@renox/artifact").validate({}).then(({ ok }) => console.log(String(ok)));',
    });
    for (const program of [process.execPath, bun]) {
      assert.deepEqual(await runJson(project, program, "print.js"), VERDICTS);
      assert.equal(await runJson(project, program, "print.cjs"), false);
    }
  }));

test("a compiled Bun binary, moved away", async () => {
  const moved = join(newFolder(), "app");
  await run(project, bun, "build", "--compile", "server.js", "--outfile", "app");
  renameSync(join(project, "app"), moved);
  assert.deepEqual(await without("node_modules", () => runJson(newFolder(), moved, project)), ON_SERVER);
  rmSync(moved);
});

test("a Bun bundle, run from another folder", async () => {
  const out = newFolder();
  await run(project, bun, "build", "--target", "bun", "server.js", "--outdir", out);
  const command = [bun, "--no-install", join(out, "server.js"), project];
  assert.deepEqual(await without("node_modules", () => runJson(newFolder(), ...command)), ON_SERVER);
});

test("an esbuild bundle for Node names `init`, which takes a path or a file URL, for a pool too", async () => {
  const out = newFolder();
  writeFiles(project, {
    "with-init.js": `import { init } from "@renox/artifact";
      import { createPool } from "@renox/artifact/pool";
      import { preflights } from "./verdicts.js";
      init({ wasm: process.argv[2], cedarWasm: new URL(process.argv[3]), preflightWasm: process.argv[4] })
        .then(() => preflights(createPool().preflight))
        .then((result) => console.log(JSON.stringify(result)));`,
  });
  const entryPoints = ["print.js", "with-init.js"];
  await build({ absWorkingDir: project, entryPoints, bundle: true, platform: "node", outdir: out, logLevel: "error" });

  const { status, stderr } = await attempt(out, process.execPath, "print.js");
  assert.equal(status, 1);
  assert.match(stderr, /^EngineError: Could not load engine\.wasm: .* to init\(\{ wasm \}\)\.$/m);

  const pkg = join(project, "node_modules/@renox/artifact/pkg");
  const sources = [`${pkg}/engine.wasm`, `file://${pkg}/cedar.wasm`, `${pkg}/preflight.wasm`];
  assert.deepEqual(await runJson(out, process.execPath, "with-init.js", ...sources), PREFLIGHTS);
});

test("workerd", async (t) => {
  const outdir = newFolder();
  await build({ ...FOR_WORKER, absWorkingDir: project, entryPoints: ["worker.js"], outdir });
  await assertWorkerWorks(t, outdir);
});
