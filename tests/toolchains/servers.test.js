// Node, Bun and workerd, from the packed tarball.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { build } from "esbuild";
import { badPolicy } from "./consumer/artifacts.js";
import { ON_SERVER, VERDICTS } from "./support/expected.js";
import { attempt, createProject, newFolder, run, runJson, tool, writeFiles } from "./support/project.js";

const project = await createProject();
const bun = tool("bun");

for (const [runtime, program] of Object.entries({ Node: process.execPath, Bun: bun })) {
  for (const [way, script] of Object.entries({ import: "server.js", require: "server.cjs" })) {
    test(`${runtime} by ${way}`, async () => {
      assert.deepEqual(await runJson(project, program, script, project), ON_SERVER);
    });
  }
}

/** Runs `use` while the project has no node_modules to fall back on. */
async function withoutNodeModules(use) {
  const [installed, aside] = [join(project, "node_modules"), join(newFolder(), "aside")];
  renameSync(installed, aside);
  try {
    return await use();
  } finally {
    renameSync(aside, installed);
  }
}

test("a compiled Bun binary, moved away", async () => {
  const moved = join(newFolder(), "app");
  await run(project, bun, "build", "--compile", "server.js", "--outfile", "app");
  renameSync(join(project, "app"), moved);
  assert.deepEqual(await withoutNodeModules(() => runJson(newFolder(), moved, project)), ON_SERVER);
  rmSync(moved);
});

test("a Bun bundle, run from another folder", async () => {
  const out = newFolder();
  await run(project, bun, "build", "--target", "bun", "server.js", "--outdir", out);
  const command = [bun, "--no-install", join(out, "server.js"), project];
  assert.deepEqual(await withoutNodeModules(() => runJson(newFolder(), ...command)), ON_SERVER);
});

test("an esbuild bundle for Node names `init`, which takes a path or a file URL", async () => {
  const out = newFolder();
  writeFiles(project, {
    "with-init.js": `import { init } from "@renox/artifact";
      init({ wasm: process.argv[2], cedarWasm: new URL(process.argv[3]) }).then(() => import("./print.js"));`,
  });
  const entryPoints = ["print.js", "with-init.js"];
  await build({ absWorkingDir: project, entryPoints, bundle: true, platform: "node", outdir: out, logLevel: "error" });

  const { status, stderr } = await attempt(out, process.execPath, "print.js");
  assert.equal(status, 1);
  assert.match(stderr, /^EngineError: Could not load engine\.wasm: .* to init\(\{ wasm \}\)\.$/m);

  const pkg = join(project, "node_modules/@renox/artifact/pkg");
  const sources = [`${pkg}/engine.wasm`, `file://${pkg}/cedar.wasm`];
  assert.deepEqual(await runJson(out, process.execPath, "with-init.js", ...sources), VERDICTS);
});

/** Bundles with a Worker's conditions, and with each imported wasm file as a module of its own. */
async function bundleWorker(out) {
  await build({
    absWorkingDir: project,
    entryPoints: ["worker.js"],
    bundle: true,
    format: "esm",
    conditions: ["workerd", "worker", "browser"],
    loader: { ".wasm": "copy" },
    outdir: out,
  });
  const wasm = readdirSync(out).filter((name) => name.endsWith(".wasm"));
  const modules = wasm.map((name) => `(name = "${name}", wasm = embed "${name}")`);
  writeFiles(out, {
    "config.capnp": `using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (
        services = [(name = "main", worker = (
          modules = [(name = "worker.js", esModule = embed "worker.js"), ${modules.join(", ")}],
          compatibilityDate = "2025-01-01",
        ))],
        sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
      );`,
  });
}

test("workerd", async (t) => {
  const out = newFolder();
  await bundleWorker(out);
  const stdio = ["ignore", "ignore", "inherit", "pipe"];
  const workerd = spawn(tool("workerd"), ["serve", "config.capnp", "--control-fd=3"], { cwd: out, stdio });
  t.after(() => workerd.kill("SIGKILL"));
  const [message] = await Promise.race([once(createInterface(workerd.stdio[3]), "line"), once(workerd, "exit")]);
  assert.equal(typeof message, "string", "workerd ended before it listened");
  const url = `http://127.0.0.1:${JSON.parse(message).port}`;

  assert.deepEqual(await (await fetch(url)).json(), { validateSync: VERDICTS, validate: VERDICTS });

  const { pack } = await import(join(project, "node_modules/@renox/artifact/pkg/node/index.js"));
  const upload = await fetch(url, { method: "POST", body: pack(badPolicy, { gzip: true }) });
  assert.deepEqual(await upload.json(), VERDICTS.badPolicy);
});
